//! The registers through which each board sees its UART, as the data sheets describe them.

use std::collections::HashMap;

use knight_checks::Board;

use crate::uart::{FRAMING_ERROR, OVERRUN, Uart};

// The nRF51's, from the start of its peripherals.
const HFCLKSTARTED: u64 = 0x0100;
const RXDRDY: u64 = 0x2108;
const TXDRDY: u64 = 0x211C;
const ERRORSRC: u64 = 0x2480;
const RXD: u64 = 0x2518;
const TXD: u64 = 0x251C;

// The 16550's.
const DATA: u64 = 0;
const LCR: u64 = 3;
const LSR: u64 = 5;
const DLAB: u8 = 0x80;

// The ATmega328P's.
pub const UCSR0A: u64 = 0xC0;
pub const UDR0: u64 = 0xC6;

pub struct Registers {
    board: Board,
    pub uart: Uart,
    /// What was last written to each register that has no other meaning here.
    written: HashMap<u64, u8>,
}

impl Registers {
    pub fn new(board: Board, uart: Uart) -> Self {
        let written = HashMap::new();
        Self {
            board,
            uart,
            written,
        }
    }

    pub fn read(&mut self, address: u64) -> u8 {
        let (has_byte, can_send) = (self.uart.has_byte(), self.uart.can_send());
        let errors = self.uart.errors();
        let (overrun, framing) = (errors & OVERRUN != 0, errors & FRAMING_ERROR != 0);
        match (self.board, address) {
            (Board::Microbit, HFCLKSTARTED) => 1,
            (Board::Microbit, RXDRDY) if !has_byte => {
                self.uart.end_turn();
                0
            }
            // An event that has been cleared comes again only with the next byte.
            (Board::Microbit, RXDRDY) => (!self.written.contains_key(&RXDRDY)).into(),
            (Board::Microbit, TXDRDY) => (can_send && !self.written.contains_key(&TXDRDY)).into(),
            (Board::Microbit, ERRORSRC) => bits(&[(0, overrun), (2, framing)]),
            (Board::Microbit, RXD) | (Board::Virt, DATA) | (Board::Uno, UDR0) => {
                self.written.remove(&RXDRDY);
                self.uart.receive().map_or(0, |(byte, _)| byte)
            }
            (Board::Virt, LSR) => {
                // This clears the oldest byte's errors. Bit 7 stays set for any byte behind it.
                let in_fifo = self.uart.holds_errors();
                self.uart.clear(errors);
                bits(&[(0, has_byte), (1, overrun), (3, framing), (7, in_fifo)])
                    | bits(&[(5, can_send), (6, can_send)])
            }
            (Board::Uno, UCSR0A) => {
                bits(&[(7, has_byte), (5, can_send), (4, framing), (3, overrun)])
            }
            _ => self.written.get(&address).copied().unwrap_or(0),
        }
    }

    pub fn write(&mut self, address: u64, value: u8) {
        match (self.board, address) {
            (Board::Microbit, ERRORSRC) => {
                // Writing 1 to a flag clears it.
                for (bit, error) in [(0, OVERRUN), (2, FRAMING_ERROR)] {
                    if value & (1 << bit) != 0 {
                        self.uart.clear(error);
                    }
                }
            }
            // These have no FIFO to send from, so a byte that is written too soon is lost.
            (Board::Microbit, TXD) | (Board::Uno, UDR0) if self.uart.can_send() => {
                self.written.remove(&TXDRDY);
                self.uart.send(value);
            }
            (Board::Virt, DATA) if self.read(LCR) & DLAB == 0 => self.uart.send(value),
            _ => drop(self.written.insert(address, value)),
        }
    }
}

fn bits(flags: &[(u8, bool)]) -> u8 {
    flags.iter().map(|&(bit, on)| u8::from(on) << bit).sum()
}
