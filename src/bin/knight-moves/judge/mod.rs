//! The judge: reads pairs of squares and writes their answers, as a stream.
//!
//! ```text
//! bytes ─ decode ─ text ─┬─ tokens ─ grammar ─ pairs ─┬─ answers
//!                        └─────────── fast ───────────┘
//! ```

mod answers;
mod decode;
mod fast;
mod grammar;
#[cfg(test)]
mod properties;
mod tokens;

use std::io::{self, ErrorKind, Read, Write};

use self::answers::Answers;
use self::grammar::{Fault, Grammar, Parsed};
use self::tokens::{Item, LONGEST_TOKEN, Scanner};
use crate::failure::Failure;

pub use self::answers::Format;
pub use self::decode::decode;

/// The judge flushes after each read, so this also limits the size of a write.
const READ_BYTES: usize = 512 * 1024;

/// Room for the unfinished token and separator that one read leaves to the next.
const CARRY_BYTES: usize = 2 * LONGEST_TOKEN;

/// Trying the fast path in vain costs about as much as scanning a line, so tries are spaced out.
const PAIRS_BETWEEN_TRIES: u64 = 16;

/// The kernel copies fastest to an address that is aligned to a cache line.
const ALIGNMENT: usize = 64;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// What messages call the input.
    pub name: &'a str,
    /// The output format, if it is not to follow from the input.
    pub format: Option<Format>,
    /// A person is typing. The judge then reads on after a fault, and stops at the end of a count.
    pub interactive: bool,
    /// The output is a pipe, which is fastest with small writes, or a socket, which may need them.
    pub into_pipe: bool,
}

/// Answers UTF-8 `input`. Each fault goes to `report`, after the answers before it.
pub fn run(
    input: impl Read,
    output: impl Write,
    options: Options<'_>,
    report: impl FnMut(String),
) -> Result<(), Failure> {
    // The added newline ends a last token that has none.
    let mut input = input.chain(&b"\n"[..]);
    let mut judge = Judge::new(output, options, report);
    let storage = &mut vec![0; ALIGNMENT + CARRY_BYTES + READ_BYTES];
    let padding = storage[CARRY_BYTES..].as_ptr().align_offset(ALIGNMENT);
    let buffer = &mut storage[padding..][..CARRY_BYTES + READ_BYTES];
    let mut start = CARRY_BYTES;
    while judge.wants_input() {
        let end = match input.read(&mut buffer[CARRY_BYTES..]) {
            Ok(0) => {
                judge.finish().map_err(Failure::Write)?;
                break;
            }
            Ok(length) => CARRY_BYTES + length,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(Failure::Read(options.name.to_owned(), error)),
        };
        let unfinished = judge.answer(&buffer[start..end]).map_err(Failure::Write)?;
        start = CARRY_BYTES - unfinished;
        buffer.copy_within(end - unfinished..end, start);
    }
    if judge.found_fault {
        Err(Failure::BadInput)
    } else {
        Ok(())
    }
}

/// The state that lasts from one read to the next. Its methods fail only when a write does.
struct Judge<'a, W, F> {
    options: Options<'a>,
    scanner: Scanner,
    grammar: Grammar,
    answers: Answers<W>,
    report: F,
    found_fault: bool,
    /// How many pairs must have come before the fast path is tried again.
    next_try: u64,
}

impl<'a, W: Write, F: FnMut(String)> Judge<'a, W, F> {
    fn new(output: W, options: Options<'a>, report: F) -> Self {
        let format = options.format.unwrap_or(Format::Uva);
        Self {
            options,
            scanner: Scanner::default(),
            grammar: Grammar::default(),
            answers: Answers::new(output, format, options.into_pipe),
            report,
            found_fault: false,
            next_try: 0,
        }
    }

    fn wants_input(&self) -> bool {
        if self.options.interactive {
            self.grammar.pairs_allowed() > 0
        } else {
            !self.found_fault
        }
    }

    /// Writes the answers to `text`, and returns how many bytes at its end need more input.
    fn answer(&mut self, mut text: &[u8]) -> io::Result<usize> {
        let (mut line_start, mut pairs_before) = (text, self.grammar.whole_pairs());
        while let Some(item) = self.scanner.next_item(&mut text) {
            match item {
                Item::Token(token) => self.accept(token)?,
                Item::LineEnd => {
                    self.end_line()?;
                    // The fast path must not copy the layout of a faulty line, so a fault ends it.
                    if let Some(pairs_before) = pairs_before
                        && !self.found_fault
                    {
                        let line = &line_start[..line_start.len() - text.len()];
                        self.hand_over(line, pairs_before, &mut text)?;
                    }
                    (line_start, pairs_before) = (text, self.grammar.whole_pairs());
                }
            }
            if self.found_fault && !self.options.interactive {
                return Ok(0);
            }
        }
        // The scanner keeps a last CR until it sees whether an LF follows. The line has ended
        // either way, so its fault need not wait.
        if text == b"\r" {
            self.end_line()?;
        }
        // Whoever sends the input may be waiting for these answers before sending more.
        self.answers.flush()?;
        Ok(text.len())
    }

    /// If the `line` just scanned held one pair and no other token, lets the fast path answer the
    /// lines of the same layout at the start of `text`.
    fn hand_over(&mut self, line: &[u8], pairs_before: u64, text: &mut &[u8]) -> io::Result<()> {
        let is_one_pair = self.grammar.whole_pairs() == Some(pairs_before + 1);
        if is_one_pair && pairs_before >= self.next_try {
            let lines = fast::answer(line, text, self.grammar.pairs_allowed(), &mut self.answers)?;
            self.scanner.count_lines(lines);
            self.grammar.count_pairs(lines);
            self.next_try = pairs_before + PAIRS_BETWEEN_TRIES;
        }
        Ok(())
    }

    fn accept(&mut self, token: &[u8]) -> io::Result<()> {
        match self.grammar.accept(token, self.scanner.line()) {
            Ok(Parsed::Count) => self.answers.format = self.options.format.unwrap_or(Format::Spoj),
            Ok(Parsed::Nothing) => {}
            Ok(Parsed::Pair(from, to)) => self.answers.push(from, to)?,
            Err(fault) => {
                // At a terminal, reading goes on from the next line.
                self.scanner.skip_rest_of_line();
                self.refuse(&fault)?;
            }
        }
        Ok(())
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.grammar.end_line().or_else(|fault| self.refuse(&fault))
    }

    fn finish(&mut self) -> io::Result<()> {
        self.grammar.finish().or_else(|fault| self.refuse(&fault))
    }

    #[cold]
    fn refuse(&mut self, Fault { line, message }: &Fault) -> io::Result<()> {
        self.found_fault = true;
        self.answers.flush()?;
        (self.report)(format!("{}:{line}: {message}", self.options.name));
        Ok(())
    }
}
