//! The `knight-moves` command: picks a command, runs it, and reports what went wrong.

#![forbid(unsafe_code)]

mod arguments;
mod board;
mod export;
mod failure;
mod judge;
mod pair;
mod quote;
mod streams;

use std::env;
use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use knight_moves::{distance, path, paths};

use crate::arguments::Command;
use crate::failure::Failure;
use crate::judge::{Format, Options};
use crate::streams::{Input, report};

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("knight-moves ", env!("CARGO_PKG_VERSION"), "\n");

fn main() -> ExitCode {
    match arguments::parse(env::args_os().skip(1)).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(command: Command) -> Result<(), Failure> {
    let text = match command {
        Command::Judge(None, format) => return run_judge(Input::stdin()?, format),
        Command::Judge(Some(file), format) => return run_judge(Input::file(&file)?, format),
        Command::Distance(from, to) => line(distance(from, to)),
        Command::Path(from, to) => line(path(from, to)),
        Command::AllPaths(from, to) => paths(from, to).map(line).collect(),
        Command::Board(from) => board::distances(from),
        Command::BoardRoute(from, to) => board::route(from, to),
        Command::Export(target) => export::source(target),
        Command::Help => HELP.to_owned(),
        Command::Version => VERSION.to_owned(),
    };
    let (mut stdout, _) = streams::stdout()?;
    stdout.write_all(text.as_bytes()).map_err(Failure::Write)
}

fn line(value: impl Display) -> String {
    format!("{value}\n")
}

fn run_judge(input: Input, format: Option<Format>) -> Result<(), Failure> {
    let Input {
        name,
        mut reader,
        interactive,
    } = input;
    if interactive {
        report(hint(env::consts::OS));
    } else {
        // Nobody types UTF-16, and peeking for its mark would consume a first Ctrl-D.
        reader = judge::decode(reader).map_err(|error| Failure::Read(name.clone(), error))?;
    }
    let (stdout, output_is_pipe) = streams::stdout()?;
    let options = Options {
        name: &name,
        format,
        interactive,
        output_is_pipe,
    };
    judge::run(reader, stdout, options, report)
}

/// What a person at a terminal is told first.
fn hint(os: &str) -> String {
    let keys = match os {
        "windows" => "Ctrl-Z and Enter",
        _ => "Ctrl-D",
    };
    format!("type pairs of squares such as 'a1 h8', one to a line; press {keys} to stop")
}

#[test]
fn the_hint_names_the_keys_that_end_the_input() {
    assert!(hint("windows").ends_with("press Ctrl-Z and Enter to stop"));
    assert!(hint("macos").ends_with("press Ctrl-D to stop"));
}
