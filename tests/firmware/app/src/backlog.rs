//! The replies that wait to be sent.

use knight_moves::Square;

use crate::reply::Reply;

/// How many lines a sender may be ahead. Each takes two bytes of RAM.
const CAPACITY: usize = 256;
const _: () = assert!(size_of::<Reply>() == 2);

/// A ring buffer. `heapless::Deque` would link the panic handler if overflow checks are on.
#[derive(Debug)]
pub struct Backlog {
    ring: [Reply; CAPACITY],
    oldest: usize,
    length: usize,
    /// How many refusals are due after the replies in the ring. At 115200 baud, this saturates only
    /// after a week of unbroken input.
    refused: u32,
}

impl Backlog {
    pub const fn new() -> Self {
        Self {
            // Any reply would do. This one is all zeros, which need no copy in flash.
            ring: [Reply::Route(Square::A1, Square::A1); CAPACITY],
            oldest: 0,
            length: 0,
            refused: 0,
        }
    }

    /// How many replies are in the ring.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Turns all replies but the oldest `count` into [`Reply::Lost`].
    pub fn distrust_after(&mut self, count: usize) {
        for place in count..self.length {
            self.set(place, Reply::Lost);
        }
    }

    pub fn push(&mut self, reply: Reply) {
        // A reply must not overtake the refusals before it, even if the ring has room again.
        if self.length == CAPACITY || self.refused > 0 {
            self.refused = self.refused.saturating_add(1);
        } else {
            self.set(self.length, reply);
            self.length = self.length.wrapping_add(1);
        }
    }

    pub fn pop(&mut self) -> Option<Reply> {
        if let Some(length) = self.length.checked_sub(1) {
            let reply = self.ring[self.oldest % CAPACITY];
            self.oldest = self.oldest.wrapping_add(1) % CAPACITY;
            self.length = length;
            Some(reply)
        } else {
            self.refused = self.refused.checked_sub(1)?;
            Some(Reply::TooManyLines)
        }
    }

    /// `place` counts from the oldest reply.
    fn set(&mut self, place: usize, reply: Reply) {
        self.ring[self.oldest.wrapping_add(place) % CAPACITY] = reply;
    }
}
