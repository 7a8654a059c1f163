//! What can be wrong with an input, and how that is worded.

use std::fmt;

use knight_moves::Square;

use super::quote::{LONGEST_TOKEN, quote};

const SQUARES: &str = "squares run from a1 to h8";

/// Input that is refused. It displays as `LINE: what is wrong`.
#[derive(Debug)]
pub struct Fault {
    line: u64,
    /// Boxed, to keep the scanner's results small.
    problem: Box<Problem>,
}

#[derive(Debug)]
pub enum Problem {
    NotASquare(Box<[u8]>),
    PairForSquare(Box<[u8]>),
    BadCount(Box<[u8]>),
    /// Holds the token's start.
    TokenTooLong(Box<[u8]>),
    PastCount {
        square: Square,
        count: u64,
    },
    NoPartner(Square),
    TooFewPairs {
        count: u64,
        seen: u64,
    },
}

impl Problem {
    #[cold]
    pub fn at(self, line: u64) -> Fault {
        Fault {
            line,
            problem: Box::new(self),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match &*self.problem {
            Problem::NotASquare(token) => format!("{} is not a square: {SQUARES}", quote(token)),
            Problem::PairForSquare(token) => {
                let token = quote(token);
                format!("{token} is a pair, but a second square is due: {SQUARES}")
            }
            Problem::BadCount(token) => {
                let token = quote(token);
                format!("{token} is not a count: counts run from 0 to {}", u64::MAX)
            }
            Problem::TokenTooLong(start) => {
                let start = quote(start);
                format!("the token that starts {start} is over {LONGEST_TOKEN} bytes long")
            }
            Problem::PastCount { square, count } => {
                format!("the count is {count}, but {square} starts another pair")
            }
            Problem::NoPartner(square) => {
                format!("the input ends after {square}, which has no partner")
            }
            Problem::TooFewPairs { count, seen } => {
                let pairs = if *seen == 1 { "pair" } else { "pairs" };
                format!("the count is {count}, but the input ends after {seen} {pairs}")
            }
        };
        write!(f, "{}: {message}", self.line)
    }
}

/// A pair that spans lines. It is answered, but a missing square looks just the same.
///
/// It displays as `LINE: warning: …`.
#[derive(Clone, Copy, Debug)]
pub struct SplitPair {
    pub from_line: u64,
    pub from: Square,
    pub to: Square,
}

impl fmt::Display for SplitPair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            from_line,
            from,
            to,
        } = self;
        write!(
            f,
            "{from_line}: warning: {from} is paired with {to} from a later line; is a square missing?"
        )
    }
}
