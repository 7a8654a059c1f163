//! The standard streams, and the file that the judge may read instead.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

pub fn stdin() -> io::Result<impl Read + IsTerminal> {
    direct(io::stdin()).and_then(unless_stdout)
}

pub fn open(path: impl AsRef<Path>) -> io::Result<File> {
    File::open(path).and_then(unless_stdout)
}

pub fn stdout() -> io::Result<impl Write> {
    direct(io::stdout())
}

/// Whether standard output is a pipe or a socket. Some shells build their pipelines from sockets.
/// The standard library can tell only on Unix.
pub fn stdout_is_pipe() -> bool {
    #[cfg(unix)]
    if let Ok(metadata) = direct(io::stdout()).and_then(|file| file.metadata()) {
        use std::os::unix::fs::FileTypeExt;
        return metadata.file_type().is_fifo() || metadata.file_type().is_socket();
    }
    false
}

/// Puts one line on standard error, in one write.
pub fn report(message: impl Display) {
    // If this fails too, there is nowhere left to say so, and `eprintln!` would panic.
    let _ = io::stderr().write_all(format!("knight-moves: {message}\n").as_bytes());
}

/// Refuses a regular file that is also standard output, as the judge would read its own answers.
#[cfg(unix)]
fn unless_stdout(input: File) -> io::Result<File> {
    use std::os::unix::fs::MetadataExt;
    let output = direct(io::stdout()).and_then(|file| file.metadata());
    if let (Ok(read), Ok(written)) = (input.metadata(), output)
        && written.is_file()
        && (read.dev(), read.ino()) == (written.dev(), written.ino())
    {
        return Err(io::Error::other("the input is also the output"));
    }
    Ok(input)
}

/// The standard library can tell whether two files are the same only on Unix.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "matches the Unix version")]
fn unless_stdout<T>(input: T) -> io::Result<T> {
    Ok(input)
}

/// A standard stream as a plain file, so that one that is open in the wrong direction gives an
/// error. The standard library's handles would take that for an empty input or a successful write.
/// A closed stream goes unnoticed, because Rust replaces it with `/dev/null` before `main`.
#[cfg(unix)]
fn direct(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(Into::into)
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "matches the Unix version")]
fn direct<T>(stream: T) -> io::Result<T> {
    Ok(stream)
}
