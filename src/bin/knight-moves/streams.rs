//! Opening what the commands read and write.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

use knight_moves::Square;

use crate::failure::Failure;
use crate::judge::escape;

/// The judge's input.
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub reader: Box<dyn Read>,
    pub interactive: bool,
}

impl Input {
    /// Opens the file at `path`, or else standard input.
    pub fn open(path: Option<&OsStr>) -> Result<Self, Failure> {
        path.map_or_else(Self::stdin, Self::file)
    }

    fn stdin() -> Result<Self, Failure> {
        let name = "<stdin>".to_owned();
        match direct(io::stdin()) {
            Ok(stdin) => Ok(Self {
                name,
                interactive: stdin.is_terminal(),
                reader: Box::new(stdin),
            }),
            Err(error) => Err(Failure::Read { name, error }),
        }
    }

    fn file(path: &OsStr) -> Result<Self, Failure> {
        let name = escape(path.as_encoded_bytes());
        match File::open(path) {
            Ok(file) => Ok(Self {
                name,
                interactive: false,
                reader: Box::new(file),
            }),
            Err(error)
                if error.kind() == io::ErrorKind::NotFound && name.parse::<Square>().is_ok() =>
            {
                Err(Failure::Usage(format!(
                    "expected a second square after '{name}', as no file has that name"
                )))
            }
            Err(error) => Err(Failure::Read { name, error }),
        }
    }
}

pub fn stdout() -> Result<impl Write, Failure> {
    direct(io::stdout()).map_err(Failure::Write)
}

pub fn stdout_is_pipe() -> bool {
    #[cfg(unix)]
    if let Ok(metadata) = direct(io::stdout()).and_then(|stdout| stdout.metadata()) {
        return std::os::unix::fs::FileTypeExt::is_fifo(&metadata.file_type());
    }
    false
}

/// Puts one line on standard error, in one write.
pub fn report(message: impl Display) {
    // If this fails too, there is nowhere left to say so; `eprintln!` would panic.
    let _ = io::stderr().write_all(format!("knight-moves: {message}\n").as_bytes());
}

/// A standard stream as a plain file. The standard library's own handles take a bad descriptor
/// for an empty input or a successful write, which would lose answers without a word.
#[cfg(unix)]
fn direct(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "matches the Unix version")]
fn direct<Stream>(stream: Stream) -> io::Result<Stream> {
    Ok(stream)
}
