//! The ways a run can fail, each with its message and exit status.

use std::io;
use std::io::ErrorKind::{BrokenPipe, ConnectionRefused, ConnectionReset};
use std::process::ExitCode;

use crate::streams::report;

#[derive(Debug)]
pub enum Failure {
    /// Holds what was expected instead.
    Usage(String),
    /// The judge has already reported each fault, where it found it.
    BadInput,
    /// Holds the input's name.
    Read(String, io::Error),
    Write(io::Error),
}

impl Failure {
    /// Says what went wrong on standard error, and returns the exit status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(expected) => {
                report(format!("expected {expected}; see 'knight-moves --help'"));
                return ExitCode::from(2);
            }
            Self::Write(error) => match error.kind() {
                // The reader has left, as with `| head`. A socket has more than one error for that.
                BrokenPipe | ConnectionReset | ConnectionRefused => return ExitCode::SUCCESS,
                _ => report(format!("<stdout>: {error}")),
            },
            Self::Read(name, error) => report(format!("{name}: {error}")),
            Self::BadInput => {}
        }
        ExitCode::from(1)
    }
}
