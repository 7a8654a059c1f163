//! The command line, as `help.txt` describes it.

use std::ffi::{OsStr, OsString};
use std::mem;

use knight_moves::Square;

use crate::export::Target;
use crate::failure::Failure;
use crate::judge::{Format, quote};

#[derive(Debug)]
pub enum Command {
    /// Without a file, the judge reads standard input.
    Judge {
        file: Option<OsString>,
        format: Option<Format>,
    },
    Distance {
        from: Square,
        to: Square,
    },
    Path {
        from: Square,
        to: Square,
        all: bool,
    },
    Board {
        from: Square,
    },
    BoardRoute {
        from: Square,
        to: Square,
    },
    Export(Target),
    Help,
    Version,
}

/// The options given. A command takes out those that it uses, and any left are an error.
#[derive(Default)]
struct Flags {
    format: Option<Format>,
    all: bool,
}

pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Command, Failure> {
    let mut flags = Flags::default();
    let mut operands = Vec::new();
    while let Some(argument) = arguments.next() {
        let bytes = argument.as_encoded_bytes();
        if let Some(value) = bytes.strip_prefix(b"--format=") {
            flags.format = Some(format(Some(value))?);
            continue;
        }
        match bytes {
            b"-h" | b"--help" => return Ok(Command::Help),
            b"-V" | b"--version" => return Ok(Command::Version),
            b"--format" => {
                let value = arguments.next();
                flags.format = Some(format(value.as_deref().map(OsStr::as_encoded_bytes))?);
            }
            b"--all" => flags.all = true,
            b"--" => operands.extend(&mut arguments),
            [b'-', _, ..] => {
                return Err(expected(
                    "--format, --all, --help or --version",
                    Some(bytes),
                ));
            }
            _ => operands.push(argument),
        }
    }

    let command = command(&operands, &mut flags)?;
    match flags {
        Flags {
            format: Some(_), ..
        } => Err(expected("--format only with a judge's input", None)),
        Flags { all: true, .. } => Err(expected("--all only with path", None)),
        _ => Ok(command),
    }
}

fn command(operands: &[OsString], flags: &mut Flags) -> Result<Command, Failure> {
    let words: Vec<&[u8]> = operands
        .iter()
        .map(|operand| operand.as_encoded_bytes())
        .collect();
    Ok(match words[..] {
        [b"path", from, to] => Command::Path {
            from: square(from)?,
            to: square(to)?,
            all: mem::take(&mut flags.all),
        },
        [b"path", ..] => return Err(expected("two squares after path", None)),
        [b"board", from] => Command::Board {
            from: square(from)?,
        },
        [b"board", from, to] => Command::BoardRoute {
            from: square(from)?,
            to: square(to)?,
        },
        [b"board", ..] => return Err(expected("one or two squares after board", None)),
        [b"export", b"c-header"] => Command::Export(Target::CHeader),
        [b"export", b"spoj"] => Command::Export(Target::Spoj),
        [b"export", b"uva"] => Command::Export(Target::Uva),
        [b"export", ref rest @ ..] => {
            // With too many operands, no single one is to blame.
            let found = if let [word] = *rest { Some(word) } else { None };
            return Err(expected("one of c-header, spoj or uva after export", found));
        }
        [] | [b"-"] => Command::Judge {
            file: None,
            format: flags.format.take(),
        },
        [_] => Command::Judge {
            file: operands.first().cloned(),
            format: flags.format.take(),
        },
        [first, ..] if Square::from_ascii(first).is_none() => {
            return Err(expected(
                "path, board, export or a square from a1 to h8",
                Some(first),
            ));
        }
        [from, to] => Command::Distance {
            from: square(from)?,
            to: square(to)?,
        },
        [_, _, extra, ..] => return Err(expected("only two squares", Some(extra))),
    })
}

fn square(word: &[u8]) -> Result<Square, Failure> {
    Square::from_ascii(word).ok_or_else(|| expected("a square from a1 to h8", Some(word)))
}

fn format(word: Option<&[u8]>) -> Result<Format, Failure> {
    match word {
        Some(b"spoj") => Ok(Format::Spoj),
        Some(b"uva") => Ok(Format::Uva),
        _ => Err(expected("spoj or uva after --format", word)),
    }
}

fn expected(what: &str, found: Option<&[u8]>) -> Failure {
    Failure::Usage(match found {
        Some(found) => format!("expected {what}, found {}", quote(found)),
        None => format!("expected {what}"),
    })
}
