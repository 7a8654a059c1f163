//! A UART that keeps time, and the sender at the other end of its wire.

use std::collections::VecDeque;
use std::ops::Range;

pub const OVERRUN: u8 = 1;
pub const FRAMING_ERROR: u8 = 2;

/// How many byte times of silence the sender waits for before each burst, and after the last.
const SILENCE: u64 = 20;

/// The first burst starts after this many byte times, when the greeting is over.
const START: u64 = 50;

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
    /// The errors that a byte carries through the FIFO, and that show only once it is the oldest.
    /// The byte after the gap carries an overrun. Other errors show at once.
    pub carried: u8,
}

impl Chip {
    /// The tick in which the byte at this place in the first burst arrives.
    pub fn arrival(self, place: usize) -> u64 {
        (START + 1 + place as u64) * self.byte_time + 1
    }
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
    /// The place of a byte that arrives with a framing error.
    pub garbled: Option<usize>,
    arrivals: usize,
    /// Each byte that waits, with the errors that it carries.
    fifo: VecDeque<(u8, u8)>,
    /// The errors that no byte carries.
    errors: u8,
    /// The end of the last byte that was sent, or of the last stall.
    busy_until: u64,
    /// The tick in which the receiver was last found empty.
    last_empty: Option<u64>,
    /// The most ticks from one such moment to the next.
    pub longest_turn: u64,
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
            last_arrival: (START - SILENCE) * chip.byte_time,
            stalls: VecDeque::new(),
            garbled: None,
            arrivals: 0,
            fifo: VecDeque::new(),
            errors: 0,
            busy_until: 0,
            last_empty: None,
            longest_turn: 0,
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
        if self.garbled == Some(self.arrivals) {
            self.errors |= FRAMING_ERROR;
        }
        self.arrivals += 1;
        if self.fifo.len() == self.chip.depth {
            self.errors |= OVERRUN;
            self.lost_bytes += 1;
            if !self.chip.replaces_last {
                return;
            }
            self.fifo.pop_back();
        }
        self.fifo.push_back((byte, self.errors & self.chip.carried));
        self.errors &= !self.chip.carried;
    }

    /// The errors that the status register shows.
    pub fn errors(&self) -> u8 {
        let carried = self.fifo.front().map_or(0, |&(_, errors)| errors);
        (self.errors & !self.chip.carried) | carried
    }

    /// Clears these errors, where the status register shows them.
    pub fn clear(&mut self, errors: u8) {
        self.errors &= !errors | self.chip.carried;
        if let Some((_, carried)) = self.fifo.front_mut() {
            *carried &= !errors;
        }
    }

    /// Whether any byte in the FIFO carries an error.
    pub fn holds_errors(&self) -> bool {
        self.fifo.iter().any(|&(_, errors)| errors != 0)
    }

    /// Notes that the receiver was found empty, which happens once in each turn of `poll`.
    pub fn end_turn(&mut self) {
        let start = self.last_empty.replace(self.now).unwrap_or(self.now);
        self.longest_turn = self.longest_turn.max(self.now - start);
    }

    pub fn has_byte(&self) -> bool {
        !self.fifo.is_empty()
    }

    /// Takes the oldest byte, with the errors that it carries.
    pub fn receive(&mut self) -> Option<(u8, u8)> {
        self.fifo.pop_front()
    }

    pub fn can_send(&self) -> bool {
        self.busy_until <= self.now
    }

    pub fn send(&mut self, byte: u8) {
        self.busy_until = self.busy_until.max(self.now) + self.chip.byte_time;
        self.output.push(byte);
    }
}
