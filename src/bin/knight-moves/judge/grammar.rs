//! Tokens to pairs. There is one grammar: an optional count, then pairs of squares.
//!
//! Each pair stands on one line, or else one missing square would shift every later answer.

use knight_moves::Square;

use super::tokens::LONGEST_TOKEN;
use crate::pair;
use crate::quote::quote;

/// What is wrong with the input, and on which line.
pub struct Fault {
    pub line: u64,
    pub message: String,
}

/// What a token completed.
pub enum Parsed {
    Nothing,
    Count,
    Pair(Square, Square),
}

#[derive(Clone, Copy)]
struct Count {
    pairs: u64,
    line: u64,
}

#[derive(Default)]
pub struct Grammar {
    count: Option<Count>,
    /// The first square of an unfinished pair, and its line.
    pending_square: Option<(Square, u64)>,
    pairs_seen: u64,
}

impl Grammar {
    /// Takes the next token. A fault also drops any unfinished pair, so that parsing can go on.
    pub fn accept(&mut self, token: &[u8], line: u64) -> Result<Parsed, Fault> {
        if let Some(square) = Square::from_ascii(token) {
            self.accept_square(square, line)
        } else if let Some((from, to)) = pair::parse(token)
            && self.pending_square.is_none()
        {
            self.accept_square(from, line)?;
            self.accept_square(to, line)
        } else if self.is_at_start() && is_integer(token) {
            self.accept_count(token, line)
        } else {
            let message = self.describe_bad_token(token);
            self.pending_square = None;
            Err(Fault { line, message })
        }
    }

    /// Checks that a line may end here. A fault drops the square that is left over.
    pub fn end_line(&mut self) -> Result<(), Fault> {
        match self.pending_square.take() {
            Some((square, line)) => {
                let message = format!("{square} has no partner on its line");
                Err(Fault { line, message })
            }
            None => Ok(()),
        }
    }

    /// Checks that the input may end here, after the end of a line.
    pub fn finish(&self) -> Result<(), Fault> {
        let seen = self.pairs_seen;
        if let Some(Count { pairs, line }) = self.count.filter(|count| seen < count.pairs) {
            let noun = if seen == 1 { "pair" } else { "pairs" };
            let message = format!("the count is {pairs}, but the input ends after {seen} {noun}");
            Err(Fault { line, message })
        } else {
            Ok(())
        }
    }

    /// The number of pairs so far, or `None` before the first pair and in the middle of one.
    pub fn whole_pairs(&self) -> Option<u64> {
        (self.pairs_seen > 0 && self.pending_square.is_none()).then_some(self.pairs_seen)
    }

    /// Counts pairs that were read without the grammar.
    pub fn count_pairs(&mut self, pairs: u64) {
        self.pairs_seen += pairs;
    }

    /// How many more pairs may come.
    pub fn pairs_allowed(&self) -> u64 {
        self.count
            .map_or(u64::MAX, |count| count.pairs - self.pairs_seen)
    }

    fn is_at_start(&self) -> bool {
        self.count.is_none() && self.pairs_seen == 0 && self.pending_square.is_none()
    }

    #[cold]
    fn accept_count(&mut self, token: &[u8], line: u64) -> Result<Parsed, Fault> {
        let Ok(pairs) = String::from_utf8_lossy(token).parse() else {
            let message = format!("{} is not a count from 0 to {}", quote(token), u64::MAX);
            return Err(Fault { line, message });
        };
        self.count = Some(Count { pairs, line });
        Ok(Parsed::Count)
    }

    fn accept_square(&mut self, square: Square, line: u64) -> Result<Parsed, Fault> {
        if let Some((from, _)) = self.pending_square.take() {
            self.pairs_seen += 1;
            Ok(Parsed::Pair(from, square))
        } else if self.pairs_allowed() == 0 {
            let count = self.pairs_seen;
            let message = format!("the count is {count}, but {square} starts another pair");
            Err(Fault { line, message })
        } else {
            self.pending_square = Some((square, line));
            Ok(Parsed::Nothing)
        }
    }

    /// The message for a bad token, with each likely cause.
    #[cold]
    fn describe_bad_token(&self, token: &[u8]) -> String {
        let mut message = quote(token);
        if token.starts_with(b"#") {
            return message + " is not a square; if it is a comment, put a space after the #";
        }
        if token.len() > LONGEST_TOKEN {
            return format!("{message} is over {LONGEST_TOKEN} bytes long");
        }
        message += " is not a square: squares run from a1 to h8";
        if let (Some(_), Some((square, _))) = (pair::parse(token), self.pending_square) {
            message += "; it is a whole pair, but a second square is due after ";
            message += square.as_str();
        }
        if !token.is_ascii() {
            message += "; it holds a character that is not ASCII";
        }
        if token.contains(&0) {
            message += "; it holds a NUL, so if this is UTF-16, save it with a byte order mark";
        }
        if self.pairs_seen == 0 && is_word(token) {
            message += "; a heading must start with # and a space";
        }
        message
    }
}

/// Whether the token is an integer that the scanner read whole. It may still be no valid count.
fn is_integer(token: &[u8]) -> bool {
    let digits = token.strip_prefix(b"-").unwrap_or(token);
    token.len() <= LONGEST_TOKEN && !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// Whether the token looks like prose. A mistyped square or count has a digit near its start.
fn is_word(token: &[u8]) -> bool {
    let text = String::from_utf8_lossy(token);
    let has_early_digit = text.chars().take(2).any(char::is_numeric);
    text.contains(char::is_alphabetic) && !text.contains(char::is_control) && !has_early_digit
}
