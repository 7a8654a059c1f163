//! Timing one run of a program, from start to exit.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use std::thread;
use std::time::Instant;

use crate::workload::Workload;

/// A program, and what it must print.
pub enum Program {
    /// The right answers.
    Solution(PathBuf),
    /// As many bytes as the answers take.
    IoOnly(PathBuf),
    /// Nothing.
    Empty(PathBuf),
}

/// Panics if a solution's answers are wrong.
pub fn check(program: &Program, workload: &Workload, file: Option<&Path>) {
    if let Program::Solution(path) = program {
        run(path, workload, file, |output| {
            workload.check(&mut *output);
            assert_eq!(drain(output), 0);
        });
    }
}

/// Times one run on the saved `file`, or without one on a pipe.
pub fn seconds(program: &Program, workload: &Workload, file: Option<&Path>) -> f64 {
    let bytes = workload.output_bytes();
    let (path, expected) = match program {
        Program::Solution(path) => (path, bytes..=bytes),
        // It may take the count for one more pair.
        Program::IoOnly(path) => (path, bytes..=bytes + 2),
        Program::Empty(path) => (path, 0..=0),
    };
    let start = Instant::now();
    run(path, workload, file, |output| {
        assert!(expected.contains(&drain(output)));
    });
    start.elapsed().as_secs_f64()
}

fn run(
    program: &Path,
    workload: &Workload,
    file: Option<&Path>,
    consume: impl FnOnce(&mut ChildStdout),
) {
    let stdin = file.map_or_else(Stdio::piped, |path| File::open(path).unwrap().into());
    let mut child = Command::new(program)
        .stdin(stdin)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    thread::scope(|scope| {
        if let Some(pipe) = child.stdin.take() {
            // The empty program may exit first. Any other that stops early gives too little output.
            scope.spawn(|| workload.write_to(pipe).ok());
        }
        consume(&mut child.stdout.take().unwrap());
    });
    assert!(child.wait().unwrap().success());
}

/// Reads to the end, a full pipe at a time, and counts the bytes.
fn drain(output: &mut ChildStdout) -> usize {
    let mut buffer = vec![0; 64 * 1024];
    let mut total = 0;
    loop {
        match output.read(&mut buffer).unwrap() {
            0 => return total,
            length => total += length,
        }
    }
}
