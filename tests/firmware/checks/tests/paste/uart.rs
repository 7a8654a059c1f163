//! A UART that keeps time, and the sender at the other end of its wire.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;

pub const OVERRUN: u8 = 1;
pub const FRAMING_ERROR: u8 = 2;

/// A byte that is sent with this bit arrives without it, and with a framing error.
pub const GARBLED: u8 = 0x80;

/// How many byte times of silence the sender waits for before each burst, and after the last.
const SILENCE: u64 = 20;

/// More output than any test expects. It turns a board that never stops sending into a failure.
const MOST_OUTPUT: usize = 100_000;

#[derive(Clone, Copy, Debug)]
pub struct Chip {
    /// How many ticks a byte takes, in either direction.
    pub byte_time: u64,
    /// How many received bytes can wait.
    pub depth: usize,
    /// In an overrun, the new byte replaces the last one. Otherwise it is dropped.
    pub replaces_last: bool,
    /// An error shows at once, as on a 16550. Otherwise the next byte carries it, as on an AVR.
    pub flags_at_once: bool,
}

pub struct Uart {
    chip: Chip,
    now: u64,
    /// What the sender has yet to start.
    bursts: VecDeque<Vec<u8>>,
    /// What it is sending, at full speed.
    burst: VecDeque<u8>,
    last_arrival: u64,
    /// The ticks in which other work keeps the processor from the UART, in order.
    pub stalls: VecDeque<Range<u64>>,
    /// Each byte that waits, with the errors that it carries.
    fifo: VecDeque<(u8, u8)>,
    /// The errors that no byte carries.
    errors: u8,
    /// The end of the last byte that was sent, or of the last stall.
    busy_until: u64,
    pub lost_bytes: usize,
    pub output: Vec<u8>,
}

impl Uart {
    pub fn new(chip: Chip, bursts: &[&[u8]]) -> Self {
        Self {
            chip,
            now: 0,
            bursts: bursts.iter().map(|burst| burst.to_vec()).collect(),
            burst: VecDeque::new(),
            last_arrival: 0,
            stalls: VecDeque::new(),
            fifo: VecDeque::new(),
            errors: 0,
            busy_until: 0,
            lost_bytes: 0,
            output: Vec::new(),
        }
    }

    pub fn tick(&mut self) {
        self.now += 1;
        if let Some(stall) = self.stalls.pop_front_if(|stall| stall.start <= self.now) {
            self.now = self.now.max(stall.end);
            self.busy_until = self.busy_until.max(self.now);
        }
        while self.last_arrival + self.chip.byte_time <= self.now
            && let Some(byte) = self.burst.pop_front()
        {
            self.last_arrival += self.chip.byte_time;
            self.arrive(byte);
        }
        if self.is_silent()
            && let Some(burst) = self.bursts.pop_front()
        {
            (self.burst, self.last_arrival) = (burst.into(), self.now);
        }
    }

    pub fn is_finished(&self) -> bool {
        self.is_silent() && self.bursts.is_empty() || self.output.len() > MOST_OUTPUT
    }

    fn is_silent(&self) -> bool {
        self.last_arrival.max(self.busy_until) + SILENCE * self.chip.byte_time < self.now
    }

    fn arrive(&mut self, byte: u8) {
        if byte & GARBLED != 0 {
            self.errors |= FRAMING_ERROR;
        }
        if self.fifo.len() == self.chip.depth {
            self.errors |= OVERRUN;
            self.lost_bytes += 1;
            if !self.chip.replaces_last {
                return;
            }
            self.fifo.pop_back();
        }
        let carried = if self.chip.flags_at_once {
            0
        } else {
            mem::take(&mut self.errors)
        };
        self.fifo.push_back((byte & !GARBLED, carried));
    }

    /// The errors that the status register shows, for a driver to read or to clear.
    pub fn errors(&mut self) -> Option<&mut u8> {
        if self.chip.flags_at_once {
            Some(&mut self.errors)
        } else {
            self.fifo.front_mut().map(|(_, errors)| errors)
        }
    }

    pub fn carries_errors(&self) -> bool {
        self.fifo.front().is_some_and(|&(_, errors)| errors != 0)
    }

    pub fn has_byte(&self) -> bool {
        !self.fifo.is_empty()
    }

    pub fn receive(&mut self) -> Option<u8> {
        self.fifo.pop_front().map(|(byte, _)| byte)
    }

    pub fn can_send(&self) -> bool {
        self.busy_until <= self.now
    }

    pub fn send(&mut self, byte: u8) {
        self.busy_until = self.busy_until.max(self.now) + self.chip.byte_time;
        self.output.push(byte);
    }
}
