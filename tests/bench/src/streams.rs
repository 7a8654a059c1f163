//! Running a program with files or pipes as its standard streams.

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

use crate::programs;
use crate::workload::Workload;

const INPUT: &str = "input.txt";
const OUTPUT: &str = "output.txt";

#[derive(Clone, Copy, PartialEq)]
pub enum Streams {
    FileToFile,
    FileToPipe,
    PipeToPipe,
}

impl Streams {
    pub const ALL: [Self; 3] = [Self::FileToFile, Self::FileToPipe, Self::PipeToPipe];

    pub fn name(self) -> &'static str {
        match self {
            Self::FileToFile => "file to file",
            Self::FileToPipe => "file to pipe",
            Self::PipeToPipe => "pipe to pipe",
        }
    }

    /// Saves the input, if it is to be read from a file.
    pub fn prepare(self, workload: &Workload) {
        if self != Self::PipeToPipe {
            let file = File::create(programs::scratch_dir().join(INPUT)).unwrap();
            workload.write_to(&file).unwrap();
            // Otherwise the kernel would write it back in the middle of a race.
            file.sync_all().unwrap();
        }
    }

    /// Runs a program on the prepared workload, and returns the seconds from start to exit.
    ///
    /// `consume` reads the output: a pipe while the program runs, and a file after it.
    pub fn run(
        self,
        mut command: Command,
        workload: &Workload,
        consume: impl Fn(&mut dyn Read),
    ) -> f64 {
        let [input, output] = [INPUT, OUTPUT].map(|name| programs::scratch_dir().join(name));
        command.args(workload.option);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        if self != Self::PipeToPipe {
            command.stdin(File::open(input).unwrap());
        }
        if self == Self::FileToFile {
            command.stdout(File::create(&output).unwrap());
        }

        let start = Instant::now();
        let mut child = command.spawn().unwrap();
        thread::scope(|scope| {
            if let Some(pipe) = child.stdin.take() {
                // The empty program may exit first. Any other would give too little output.
                scope.spawn(|| workload.write_to(pipe).ok());
            }
            if let Some(mut pipe) = child.stdout.take() {
                consume(&mut pipe);
            }
        });
        assert!(child.wait().unwrap().success(), "{command:?}");
        let seconds = start.elapsed().as_secs_f64();

        if self == Self::FileToFile {
            consume(&mut File::open(&output).unwrap());
            // Each run writes a new file, and none is left for the kernel to write back.
            fs::remove_file(output).unwrap();
        }
        seconds
    }
}
