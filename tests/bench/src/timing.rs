//! Timing one run of a program, from start to exit.

use std::io::Read;
use std::path::PathBuf;
use std::process::Command;

use crate::streams::Streams;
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
pub fn check(program: &Program, workload: &Workload, streams: Streams) {
    if let Program::Solution(path) = program {
        streams.run(Command::new(path), workload, |output| {
            workload.check(output);
        });
    }
}

pub fn seconds(program: &Program, workload: &Workload, streams: Streams) -> f64 {
    let bytes = workload.output_bytes();
    let (path, expected) = match program {
        Program::Solution(path) => (path, bytes..=bytes),
        // It may take the count for one more pair.
        Program::IoOnly(path) => (path, bytes..=bytes + 2),
        Program::Empty(path) => (path, 0..=0),
    };
    streams.run(Command::new(path), workload, |output| {
        assert!(expected.contains(&drain(output)));
    })
}

/// Reads to the end, a full pipe at a time, and counts the bytes.
fn drain(output: &mut dyn Read) -> usize {
    let mut buffer = vec![0; 64 * 1024];
    let mut total = 0;
    loop {
        match output.read(&mut buffer).unwrap() {
            0 => return total,
            length => total += length,
        }
    }
}
