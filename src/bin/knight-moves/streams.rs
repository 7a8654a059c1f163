//! The standard streams, and the judge's input file.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

use crate::failure::Failure;
use crate::quote;

/// The judge's input.
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub reader: Box<dyn Read>,
    /// Whether a person is typing it.
    pub interactive: bool,
}

impl Input {
    pub fn stdin() -> Result<Self, Failure> {
        let name = "<stdin>".to_owned();
        let stdin = direct(io::stdin()).map_err(|error| Failure::Read(name.clone(), error))?;
        Ok(Self {
            name,
            interactive: stdin.is_terminal(),
            reader: Box::new(stdin),
        })
    }

    pub fn file(path: &OsStr) -> Result<Self, Failure> {
        let name = quote::file_name(path.as_encoded_bytes());
        let file = File::open(path).map_err(|error| Failure::Read(name.clone(), error))?;
        Ok(Self {
            name,
            interactive: false,
            reader: Box::new(file),
        })
    }
}

/// Standard output, and whether it is a pipe.
pub fn stdout() -> Result<(impl Write, bool), Failure> {
    let stdout = direct(io::stdout()).map_err(Failure::Write)?;
    #[cfg(unix)]
    let is_pipe = stdout
        .metadata()
        .is_ok_and(|metadata| std::os::unix::fs::FileTypeExt::is_fifo(&metadata.file_type()));
    #[cfg(not(unix))]
    let is_pipe = false;
    Ok((stdout, is_pipe))
}

/// Puts one line on standard error, in one write.
pub fn report(message: impl Display) {
    // If this fails too, there is nowhere left to say so, and `eprintln!` would panic.
    let _ = io::stderr().write_all(format!("knight-moves: {message}\n").as_bytes());
}

/// A standard stream as a plain file. The standard library's own handles treat a bad descriptor
/// as an empty input or a successful write, which would lose answers silently.
#[cfg(unix)]
fn direct(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "matches the Unix version")]
fn direct<T>(stream: T) -> io::Result<T> {
    Ok(stream)
}
