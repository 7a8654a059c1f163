//! Running the real binary.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

/// Everything that a user sees of a run.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub status: i32,
}

impl Run {
    pub fn success(stdout: &str) -> Self {
        Self {
            stdout: stdout.to_owned(),
            stderr: String::new(),
            status: 0,
        }
    }

    pub fn with_message(stdout: &str, message: &str, status: i32) -> Self {
        Self {
            stdout: stdout.to_owned(),
            stderr: format!("knight-moves: {message}\n"),
            status,
        }
    }

    pub fn wait_for(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
            status: output.status.code().expect("killed by a signal"),
        }
    }

    pub fn of(command: &mut Command) -> Self {
        Self::wait_for(command.spawn().unwrap())
    }
}

/// The binary, with pipes for all three streams.
pub fn command(arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight-moves"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs with these space-separated arguments, and this on standard input.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let input = input.as_ref();
    let mut child = command(arguments.split_whitespace()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The write fails if the binary stops at a fault, which is its right.
        scope.spawn(move || stdin.write_all(input).ok());
        Run::wait_for(child)
    })
}

/// Turns a hang into a failure. It is no measure of speed.
pub fn unless_stuck(test: impl FnOnce() + Send + 'static) {
    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        test();
        done.send(()).unwrap();
    });
    finished.recv_timeout(Duration::from_secs(60)).unwrap();
}

/// An empty directory for one test.
pub fn scratch_dir(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&dir).ok();
    fs::create_dir_all(&dir).unwrap();
    dir
}
