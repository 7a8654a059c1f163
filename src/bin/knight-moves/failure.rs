//! The ways a run can fail, each with its message and exit status.

use std::io;
use std::io::ErrorKind::{BrokenPipe, ConnectionRefused, ConnectionReset};
use std::process::ExitCode;

use crate::streams::{report, stdout_is_pipe};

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
            Self::Write(error) if reader_has_left(&error) => return ExitCode::SUCCESS,
            Self::Write(error) => report(format!("<stdout>: {error}")),
            Self::Read(name, error) => report(format!("{name}: {error}")),
            Self::BadInput => {}
        }
        ExitCode::from(1)
    }
}

/// Whether a write failed only because nobody reads the output any more, as with `| head`.
fn reader_has_left(error: &io::Error) -> bool {
    match error.kind() {
        // Only on Unix can we tell a pipe from a file.
        BrokenPipe if cfg!(not(unix)) => true,
        // A file on a network or FUSE file system can fail with these too, and then data is lost.
        BrokenPipe | ConnectionReset | ConnectionRefused => stdout_is_pipe(),
        _ => false,
    }
}
