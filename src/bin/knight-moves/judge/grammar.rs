//! Tokens to pairs. There is one grammar: an optional count, then pairs of squares.
//!
//! A pair may span lines, but with no count, a line that holds just two squares is always a pair.
//! Otherwise one missing square would shift every later answer, and nothing would show it.

use knight_moves::Square;

use super::tokens::LONGEST_TOKEN;
use crate::pair;
use crate::quote::quote;

/// What is wrong with the input, and on which line.
pub struct Fault {
    pub line: u64,
    pub message: String,
}

#[derive(Clone, Copy)]
pub struct Pair {
    pub from: Square,
    pub to: Square,
    /// The line of `from`.
    pub line: u64,
}

/// What a token completed.
pub enum Parsed {
    Nothing,
    Count,
    /// Any held pair is now settled, as its line has a third square, and must be answered first.
    Pair(Pair),
}

#[derive(Clone, Copy)]
struct Count {
    pairs: u64,
    line: u64,
}

#[derive(Default)]
pub struct Grammar {
    /// At a terminal no pair is held, because the user is told at once of a square with no partner.
    is_typed: bool,
    count: Option<Count>,
    /// The first square of an unfinished pair, and its line.
    pending_square: Option<(Square, u64)>,
    /// A pair that spans lines, while its second line may yet turn out to hold just two squares.
    held_pair: Option<Pair>,
    pairs_seen: u64,
}

impl Grammar {
    pub fn new(is_typed: bool) -> Self {
        Self {
            is_typed,
            ..Self::default()
        }
    }

    /// Takes the next token. A fault also drops any unfinished pair, so that parsing can go on.
    pub fn accept(&mut self, token: &[u8], line: u64) -> Result<Parsed, Fault> {
        self.parse(token, line).map_err(|message| {
            self.pending_square = None;
            Fault { line, message }
        })
    }

    pub fn take_held_pair(&mut self) -> Option<Pair> {
        self.held_pair.take()
    }

    pub fn holds_pair(&self) -> bool {
        self.held_pair.is_some()
    }

    /// Ends a line, and returns the pair that was held until then, if any.
    pub fn end_line(&mut self) -> Result<Option<Pair>, Fault> {
        match (self.held_pair.take(), self.pending_square) {
            (Some(Pair { from, line, .. }), Some((_, this_line))) => {
                let message = format!("{from} has no partner: line {this_line} is a whole pair");
                Err(Fault { line, message })
            }
            (held_pair, _) => Ok(held_pair),
        }
    }

    /// Checks that the input may end here, after the end of a line.
    pub fn finish(&self) -> Result<(), Fault> {
        let seen = self.pairs_seen;
        if let Some((square, line)) = self.pending_square {
            let message = format!("the input ends after {square}, which has no partner");
            Err(Fault { line, message })
        } else if let Some(Count { pairs, line }) = self.count.filter(|count| seen < count.pairs) {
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

    /// The first square of an unfinished pair, if it stands on this line.
    pub fn square_pending_on(&self, line: u64) -> Option<Square> {
        self.pending_square
            .and_then(|(square, on)| (on == line).then_some(square))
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

    fn parse(&mut self, token: &[u8], line: u64) -> Result<Parsed, String> {
        let is_first =
            self.count.is_none() && self.pairs_seen == 0 && self.pending_square.is_none();
        if let Some(square) = Square::from_ascii(token) {
            self.accept_square(square, line)
        } else if let Some((from, to)) = pair::parse(token)
            && self.pending_square.is_none()
        {
            self.accept_square(from, line)?;
            self.accept_square(to, line)
        } else if token.len() > LONGEST_TOKEN {
            let start = quote(token);
            Err(format!("{start} is over {LONGEST_TOKEN} bytes long"))
        } else if is_first && is_integer(token) {
            let pairs = String::from_utf8_lossy(token)
                .parse()
                .map_err(|_| format!("{} is not a count from 0 to {}", quote(token), u64::MAX))?;
            self.count = Some(Count { pairs, line });
            Ok(Parsed::Count)
        } else {
            Err(self.not_a_square(token))
        }
    }

    fn accept_square(&mut self, square: Square, line: u64) -> Result<Parsed, String> {
        if let Some((from, first_line)) = self.pending_square.take() {
            self.pairs_seen += 1;
            let pair = Pair {
                from,
                to: square,
                line: first_line,
            };
            if first_line != line && self.count.is_none() && !self.is_typed {
                self.held_pair = Some(pair);
                Ok(Parsed::Nothing)
            } else {
                Ok(Parsed::Pair(pair))
            }
        } else if self.pairs_allowed() == 0 {
            let count = self.pairs_seen;
            Err(format!(
                "the count is {count}, but {square} starts another pair"
            ))
        } else {
            self.pending_square = Some((square, line));
            Ok(Parsed::Nothing)
        }
    }

    /// The message for a bad token, with each likely cause.
    fn not_a_square(&self, token: &[u8]) -> String {
        let mut message = quote(token) + " is not a square: squares run from a1 to h8";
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
    let has_early_digit = text.chars().take(2).any(char::is_numeric);
    text.contains(char::is_alphabetic) && !text.contains(char::is_control) && !has_early_digit
}
