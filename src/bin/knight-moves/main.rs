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
use std::io::{self, ErrorKind::ConnectionReset, IsTerminal, Read, Write};
use std::process::ExitCode;

use knight_moves::{distance, path, paths};

use crate::arguments::Command;
use crate::failure::Failure;
use crate::judge::{Format, Options};
use crate::streams::report;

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
        Command::Judge(None, format) => return run_judge("<stdin>", streams::stdin(), format),
        Command::Judge(Some(file), format) => {
            let name = quote::file_name(file.as_encoded_bytes());
            return run_judge(&name, streams::open(file), format);
        }
        Command::Distance(from, to) => line(distance(from, to)),
        Command::Path(from, to) => line(path(from, to)),
        Command::AllPaths(from, to) => paths(from, to).map(line).collect(),
        Command::Board(from) => board::distances(from),
        Command::BoardRoute(from, to) => board::route(from, to),
        Command::Export(source) => source(),
        Command::Help => HELP.to_owned(),
        Command::Version => VERSION.to_owned(),
    };
    let mut stdout = streams::stdout().map_err(Failure::Write)?;
    stdout.write_all(text.as_bytes()).map_err(Failure::Write)
}

fn line(value: impl Display) -> String {
    format!("{value}\n")
}

fn run_judge(
    name: &str,
    opened: io::Result<impl Read + IsTerminal>,
    format: Option<Format>,
) -> Result<(), Failure> {
    let unreadable = |error| Failure::Read(name.to_owned(), error);
    let input = opened.map_err(unreadable)?;
    let interactive = input.is_terminal();
    let text = if interactive {
        report(hint(env::consts::OS));
        // Nobody types UTF-16, and peeking for its mark would consume a first Ctrl-D.
        Box::new(input)
    } else {
        judge::decode(input).map_err(unreadable)?
    };
    let mut stdout = streams::stdout().map_err(Failure::Write)?;
    let options = Options {
        name,
        format,
        interactive,
        into_pipe: streams::stdout_is_pipe(),
    };
    let result = judge::run(text, &mut stdout, options, report);
    if matches!(&result, Err(Failure::Read(_, error)) if error.kind() == ConnectionReset) {
        // An empty write fails if the output is the same socket, whose reader has then left.
        stdout.write(&[]).map_err(Failure::Write)?;
    }
    result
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
