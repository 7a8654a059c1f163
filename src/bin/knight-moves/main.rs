//! The `knight-moves` command: picks a command, runs it, and reports what went wrong.

#![forbid(unsafe_code)]

mod arguments;
mod board;
mod export;
mod failure;
mod judge;
mod streams;

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use knight_moves::{distance, path, paths};

use crate::arguments::Command;
use crate::failure::Failure;
use crate::judge::{Format, Options};
use crate::streams::{Input, report};

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("knight-moves ", env!("CARGO_PKG_VERSION"), "\n");
const PROMPT: &str = "type pairs of squares such as 'a1 h8', one to a line; Ctrl-D ends the input";

fn main() -> ExitCode {
    match arguments::parse(env::args_os().skip(1)).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            report(&failure);
            failure.exit_code()
        }
    }
}

fn run(command: Command) -> Result<(), Failure> {
    let text = match command {
        Command::Judge { file, format } => return run_judge(Input::open(file.as_deref())?, format),
        Command::Distance { from, to } => line(distance(from, to)),
        Command::Path {
            from,
            to,
            all: true,
        } => paths(from, to).map(line).collect(),
        Command::Path { from, to, .. } => line(path(from, to)),
        Command::Board { from } => board::distances(from),
        Command::BoardRoute { from, to } => board::route(from, to),
        Command::Export(target) => export::source(target),
        Command::Help => HELP.to_owned(),
        Command::Version => VERSION.to_owned(),
    };
    streams::stdout()?
        .write_all(text.as_bytes())
        .map_err(Failure::Write)
}

fn line(value: impl Display) -> String {
    format!("{value}\n")
}

fn run_judge(input: Input, format: Option<Format>) -> Result<(), Failure> {
    let Input {
        name,
        reader,
        interactive,
    } = input;
    if interactive {
        report(PROMPT);
    }
    let options = Options {
        format,
        interactive,
        output_is_pipe: streams::stdout_is_pipe(),
    };
    let warn = |warning| report(format!("{name}:{warning}"));
    match judge::run(reader, streams::stdout()?, options, warn) {
        Ok(()) => Ok(()),
        Err(judge::Error::Input(fault)) => Err(Failure::Input { name, fault }),
        Err(judge::Error::Read(error)) => Err(Failure::Read { name, error }),
        Err(judge::Error::Write(error)) => Err(Failure::Write(error)),
    }
}
