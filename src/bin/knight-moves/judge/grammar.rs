//! Tokens to pairs. There is one grammar: an optional count, then pairs of squares.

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
    Count,
    FirstSquare,
    /// The squares, and the line of the first.
    Pair(Square, Square, u64),
}

#[derive(Default)]
pub struct Grammar {
    /// The count, and its line.
    count: Option<(u64, u64)>,
    /// The first square of an unfinished pair, and its line.
    pending_square: Option<(Square, u64)>,
    pub pairs_seen: u64,
}

impl Grammar {
    /// Takes the next token. A fault also drops any unfinished pair, so that parsing can go on.
    pub fn accept(&mut self, token: &[u8], line: u64) -> Result<Parsed, Fault> {
        self.parse(token, line).map_err(|message| {
            self.pending_square = None;
            Fault { line, message }
        })
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), Fault> {
        let seen = self.pairs_seen;
        if let Some((square, line)) = self.pending_square {
            let message = format!("the input ends after {square}, which has no partner");
            Err(Fault { line, message })
        } else if let Some((count, line)) = self.count.filter(|&(count, _)| seen < count) {
            let pairs = if seen == 1 { "pair" } else { "pairs" };
            let message = format!("the count is {count}, but the input ends after {seen} {pairs}");
            Err(Fault { line, message })
        } else {
            Ok(())
        }
    }

    pub fn is_between_pairs(&self) -> bool {
        self.pending_square.is_none()
    }

    /// How many more pairs may come.
    pub fn pairs_allowed(&self) -> u64 {
        self.count
            .map_or(u64::MAX, |(count, _)| count - self.pairs_seen)
    }

    fn parse(&mut self, token: &[u8], line: u64) -> Result<Parsed, String> {
        let is_first = self.count.is_none() && self.pairs_seen == 0 && self.is_between_pairs();
        if let Some(square) = Square::from_ascii(token) {
            self.accept_square(square, line)
        } else if let Some((from, to)) = pair::parse(token)
            && self.is_between_pairs()
        {
            self.accept_square(from, line)?;
            self.accept_square(to, line)
        } else if token.len() > LONGEST_TOKEN {
            let start = quote(token);
            Err(format!("{start} is over {LONGEST_TOKEN} bytes long"))
        } else if is_first && is_integer(token) {
            let count = String::from_utf8_lossy(token)
                .parse()
                .map_err(|_| format!("{} is not a count from 0 to {}", quote(token), u64::MAX))?;
            self.count = Some((count, line));
            Ok(Parsed::Count)
        } else {
            Err(self.not_a_square(token))
        }
    }

    fn accept_square(&mut self, square: Square, line: u64) -> Result<Parsed, String> {
        if let Some((from, from_line)) = self.pending_square.take() {
            self.pairs_seen += 1;
            Ok(Parsed::Pair(from, square, from_line))
        } else if self.pairs_allowed() == 0 {
            let count = self.pairs_seen;
            Err(format!(
                "the count is {count}, but {square} starts another pair"
            ))
        } else {
            self.pending_square = Some((square, line));
            Ok(Parsed::FirstSquare)
        }
    }

    /// The message for a bad token, with each likely cause.
    fn not_a_square(&self, token: &[u8]) -> String {
        let mut message = quote(token) + " is not a square: squares run from a1 to h8";
        if pair::parse(token).is_some() {
            message += "; it is a whole pair, but a second square is due";
        }
        if !token.is_ascii() {
            message += "; it holds a character that is not ASCII";
        }
        if token.contains(&0) {
            message += "; it holds a NUL, so if this is UTF-16, save it with a byte order mark";
        }
        if self.pairs_seen == 0 && is_word(token) {
            message += "; a heading must start with #";
        }
        message
    }
}

/// Whether the token was meant as a count, valid or not.
fn is_integer(token: &[u8]) -> bool {
    let digits = token.strip_prefix(b"-").unwrap_or(token);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// Whether the token looks like prose. A mistyped square or count has a digit near its start.
fn is_word(token: &[u8]) -> bool {
    let text = String::from_utf8_lossy(token);
    !text.chars().take(2).any(char::is_numeric) && !text.contains(char::is_control)
}
