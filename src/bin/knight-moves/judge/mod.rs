//! The judge: reads pairs of squares and writes their answers, as a stream.
//!
//! Data flows one way, and only this file and [`answers`] touch I/O:
//!
//! ```text
//! bytes ─ decode ─ text ─┬─ tokens ─ grammar ─ pairs ─┬─ answers
//!                        └─────────── fast ───────────┘
//! ```

mod answers;
mod decode;
mod fast;
mod fault;
mod grammar;
#[cfg(test)]
mod properties;
mod quote;
mod tokens;

use std::io::{self, ErrorKind, Read, Write};

use self::answers::Answers;
use self::decode::Decoder;
use self::grammar::{Grammar, Item};
use self::tokens::Tokenizer;

pub use self::answers::Format;
pub use self::fault::{Fault, SplitPair};
pub use self::quote::{escape, quote};

/// As much as a Linux pipe holds. Smaller reads cost more in system calls than in scanning.
const READ_BYTES: usize = 64 * 1024;

/// Aligned to a cache line, to which the kernel copies fastest.
#[repr(align(64))]
struct ReadBuffer([u8; READ_BYTES]);

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The output format, if it is not to follow from the input.
    pub format: Option<Format>,
    /// A person is typing, so a counted input ends with its last answer.
    pub interactive: bool,
    /// Changes only the size of the writes.
    pub output_is_pipe: bool,
}

/// Why the judge stopped early.
#[derive(Debug)]
pub enum Error {
    Input(Fault),
    Read(io::Error),
    Write(io::Error),
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Input(fault)
    }
}

/// Answers all of `input`. If that fails, the answers to all earlier pairs have been written.
pub fn run(
    input: impl Read,
    output: impl Write,
    options: Options,
    warn: impl FnOnce(SplitPair),
) -> Result<(), Error> {
    let mut judge = Judge::new(output, options, warn);
    let outcome = judge.answer_stream(input);
    judge.answers.flush().map_err(Error::Write)?;
    outcome
}

struct Judge<W, F> {
    options: Options,
    tokenizer: Tokenizer,
    grammar: Grammar,
    answers: Answers<W>,
    /// Taken by the first warning, which is the only one.
    warn: Option<F>,
}

impl<W: Write, F: FnOnce(SplitPair)> Judge<W, F> {
    fn new(output: W, options: Options, warn: F) -> Self {
        Self {
            options,
            tokenizer: Tokenizer::new(),
            grammar: Grammar::default(),
            answers: Answers::new(
                output,
                options.output_is_pipe,
                options.format.unwrap_or(Format::Uva),
            ),
            warn: Some(warn),
        }
    }

    fn answer_stream(&mut self, mut input: impl Read) -> Result<(), Error> {
        #[expect(clippy::large_stack_arrays, reason = "a `Box` would be built here too")]
        let mut buffer = ReadBuffer([0; READ_BYTES]);
        let mut decoder = Decoder::default();
        while !(self.options.interactive && self.grammar.pairs_allowed() == 0) {
            // Whoever sends the input may be waiting for these before sending more.
            self.answers.flush().map_err(Error::Write)?;
            match input.read(&mut buffer.0) {
                Ok(0) => return self.finish(&decoder.finish()),
                Ok(length) => self.answer_text(decoder.decode(&buffer.0[..length]))?,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::Read(error)),
            }
        }
        Ok(())
    }

    /// Hands the text back and forth between the fast path and the general scanner.
    fn answer_text(&mut self, mut text: &[u8]) -> Result<(), Error> {
        while !text.is_empty() {
            if self.tokenizer.is_at_line_start() && self.grammar.is_between_pairs() {
                let allowed = self.grammar.pairs_allowed();
                let lines =
                    fast::answer(&mut text, allowed, &mut self.answers).map_err(Error::Write)?;
                self.tokenizer.skip_lines(lines);
                self.grammar.skip_pairs(lines);
            }
            let irregular;
            (irregular, text) = text.split_at(fast::next_attempt(text));
            self.scan(irregular)?;
        }
        Ok(())
    }

    /// The general scanner, which alone defines what input means.
    fn scan(&mut self, mut text: &[u8]) -> Result<(), Error> {
        while let Some(token) = self.tokenizer.next_token(&mut text)? {
            match self.grammar.accept(token)? {
                Item::Count => self
                    .answers
                    .set_format(self.options.format.unwrap_or(Format::Spoj)),
                Item::FirstSquare => {}
                Item::Pair {
                    from,
                    to,
                    from_line,
                } => {
                    if from_line != token.line
                        && let Some(warn) = self.warn.take()
                    {
                        // On a terminal, the warning then stands just above its answer.
                        self.answers.flush().map_err(Error::Write)?;
                        warn(SplitPair {
                            from_line,
                            from,
                            to,
                        });
                    }
                    self.answers.push(from, to).map_err(Error::Write)?;
                }
            }
        }
        Ok(())
    }

    fn finish(&mut self, last_text: &[u8]) -> Result<(), Error> {
        self.scan(last_text)?;
        // The end of the input ends a token, as a space does.
        self.scan(b" ")?;
        Ok(self.grammar.finish()?)
    }
}
