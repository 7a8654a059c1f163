//! Tokens to pairs. There is one grammar: an optional count, then pairs of squares.

use knight_moves::Square;

use super::fault::{Fault, Problem};
use super::tokens::Token;

/// What a token turned out to be.
#[repr(C)] // With Rust's own layout, the scanner would pack and unpack each pair.
pub enum Item {
    Count,
    FirstSquare,
    Pair {
        from: Square,
        to: Square,
        from_line: u64,
    },
}

/// A value, and the line where it was read.
#[derive(Clone, Copy)]
struct Placed<T> {
    value: T,
    line: u64,
}

#[derive(Default)]
pub struct Grammar {
    count: Option<Placed<u64>>,
    pairs_seen: u64,
    pending_square: Option<Placed<Square>>,
}

impl Grammar {
    pub fn accept(&mut self, token: Token<'_>) -> Result<Item, Fault> {
        let Token { text, line } = token;
        if let Some(square) = Square::from_ascii(text) {
            self.accept_square(square, line)
        } else if let Some((from, to)) = joined_pair(text) {
            if self.pending_square.is_some() {
                return Err(Problem::PairForSquare(text.into()).at(line));
            }
            self.accept_square(from, line)?;
            self.accept_square(to, line)
        } else if self.is_at_start() && is_integer(text) {
            let value = parse_count(text).ok_or_else(|| Problem::BadCount(text.into()).at(line))?;
            self.count = Some(Placed { value, line });
            Ok(Item::Count)
        } else {
            Err(Problem::NotASquare(text.into()).at(line))
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), Fault> {
        match (self.pending_square, self.count) {
            (Some(square), _) => Err(Problem::NoPartner(square.value).at(square.line)),
            (None, Some(Placed { value: count, line })) if self.pairs_seen < count => {
                let seen = self.pairs_seen;
                Err(Problem::TooFewPairs { count, seen }.at(line))
            }
            _ => Ok(()),
        }
    }

    /// Whether the next token can only start a pair.
    pub fn is_between_pairs(&self) -> bool {
        self.pending_square.is_none() && !self.is_at_start()
    }

    /// How many more pairs may come.
    pub fn pairs_allowed(&self) -> u64 {
        self.count
            .map_or(u64::MAX, |count| count.value - self.pairs_seen)
    }

    /// Passes over pairs, no more than are allowed, that were answered elsewhere.
    pub fn skip_pairs(&mut self, pairs: u64) {
        self.pairs_seen += pairs;
    }

    fn is_at_start(&self) -> bool {
        self.count.is_none() && self.pairs_seen == 0 && self.pending_square.is_none()
    }

    fn accept_square(&mut self, square: Square, line: u64) -> Result<Item, Fault> {
        if let Some(first) = self.pending_square.take() {
            self.pairs_seen += 1;
            Ok(Item::Pair {
                from: first.value,
                to: square,
                from_line: first.line,
            })
        } else if self.pairs_allowed() == 0 {
            let count = self.pairs_seen;
            Err(Problem::PastCount { square, count }.at(line))
        } else {
            self.pending_square = Some(Placed {
                value: square,
                line,
            });
            Ok(Item::FirstSquare)
        }
    }
}

/// Reads `a1h8` or `a1-h8`.
fn joined_pair(text: &[u8]) -> Option<(Square, Square)> {
    let (from, rest) = text.split_at_checked(2)?;
    let to = rest.strip_prefix(b"-").unwrap_or(rest);
    Square::from_ascii(from).zip(Square::from_ascii(to))
}

/// Whether the text was meant as a count, be it a valid one or not.
fn is_integer(text: &[u8]) -> bool {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

fn parse_count(text: &[u8]) -> Option<u64> {
    str::from_utf8(text).ok()?.parse().ok()
}
