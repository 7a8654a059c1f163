//! The ways a run can fail, each with its message and exit status.

use std::process::ExitCode;
use std::{fmt, io};

use crate::judge::Fault;

#[derive(Debug)]
pub enum Failure {
    /// Holds what was expected instead.
    Usage(String),
    Input {
        name: String,
        fault: Fault,
    },
    Read {
        name: String,
        error: io::Error,
    },
    Write(io::Error),
}

impl Failure {
    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Usage(_) => ExitCode::from(2),
            Self::Input { .. } | Self::Read { .. } | Self::Write(_) => ExitCode::from(1),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(message) => write!(f, "{message}; see 'knight-moves --help'"),
            Self::Input { name, fault } => write!(f, "{name}:{fault}"),
            Self::Read { name, error } => write!(f, "{name}: {error}"),
            Self::Write(error) => write!(f, "<stdout>: {error}"),
        }
    }
}
