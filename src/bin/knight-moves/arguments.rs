//! The command line, as `help.txt` describes it.

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind::{InvalidFilename, NotFound};
use std::{fs, io, mem};

use knight_moves::Square;

use crate::failure::Failure;
use crate::judge::Format;
use crate::quote::{file_name, quote};
use crate::{export, pair};

const STRAY_FORMAT: &str = "--format only with a judge's input";

#[derive(Debug)]
pub enum Command {
    /// Without a file, the judge reads standard input.
    Judge(Option<OsString>, Option<Format>),
    Distance(Square, Square),
    Path(Square, Square),
    AllPaths(Square, Square),
    Board(Square),
    BoardRoute(Square, Square),
    /// Holds the function that makes the source.
    Export(fn() -> String),
    Help,
    Version,
}

/// The options given. A command takes out those that it uses, and any left over are an error.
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
                return Err(expected("--format, --all, --help or --version", &[bytes]));
            }
            _ => operands.push(argument),
        }
    }

    match command(&operands, &mut flags)? {
        Command::Help => Ok(Command::Help),
        _ if flags.format.is_some() => Err(expected(STRAY_FORMAT, &[])),
        _ if flags.all => Err(expected("--all only with path", &[])),
        command => Ok(command),
    }
}

fn command(operands: &[OsString], flags: &mut Flags) -> Result<Command, Failure> {
    let words: Vec<_> = operands.iter().map(|it| it.as_encoded_bytes()).collect();
    let is_square = |word: &[u8]| Square::from_ascii(word).is_some();
    let has_square = words.iter().any(|word| is_square(word));
    let is_file = |name| fs::metadata(name).is_ok_and(|it| !it.is_dir());
    match words.as_slice() {
        [b"path", word] if pair::parse(word).is_none() && is_file(&operands[1]) => {
            let what = "two squares after path (to read a file, replace path with --format path)";
            Err(expected(what, &[word]))
        }
        [b"path", rest @ ..] => match two_squares(rest, "two squares from a1 to h8 after path")? {
            (from, to) if mem::take(&mut flags.all) => Ok(Command::AllPaths(from, to)),
            (from, to) => Ok(Command::Path(from, to)),
        },
        [b"board", from] if is_square(from) => square(from).map(Command::Board),
        [b"board", rest @ ..] => {
            let (from, to) = two_squares(rest, "one or two squares from a1 to h8 after board")?;
            Ok(Command::BoardRoute(from, to))
        }
        [b"export", b"c-header"] => Ok(Command::Export(export::c_header)),
        [b"export", b"spoj"] => Ok(Command::Export(export::spoj)),
        [b"export", b"uva"] => Ok(Command::Export(export::uva)),
        [b"export", rest @ ..] => Err(expected("one of c-header, spoj or uva after export", rest)),
        [] | [b"-"] => Ok(Command::Judge(None, flags.format.take())),
        [_] => lone_operand(&operands[0], flags),
        _ if flags.format.is_some() && has_square => Err(expected(STRAY_FORMAT, &[])),
        words if flags.format.is_some() => Err(expected("only one file with --format", words)),
        words if !has_square => {
            let what = "only one file, or two squares from a1 to h8";
            Err(expected(what, words))
        }
        [first, ..] if !is_square(first) => {
            let what = "path, board, export or a square from a1 to h8";
            Err(expected(what, &[first]))
        }
        words => {
            let (from, to) = two_squares(words, "only two squares, or one file")?;
            Ok(Command::Distance(from, to))
        }
    }
}

/// A lone operand is a file first. Only if nothing has that name can it mean something else.
fn lone_operand(operand: &OsStr, flags: &mut Flags) -> Result<Command, Failure> {
    let word = operand.as_encoded_bytes();
    let has_dot_or_slash = word.iter().any(|byte| br"./\".contains(byte));
    // No file can have an invalid name, such as one with a tab on Windows.
    if let Err(error) = fs::symlink_metadata(operand)
        && matches!(error.kind(), NotFound | InvalidFilename)
    {
        if word == b"help" {
            return Ok(Command::Help);
        } else if let Some((from, to)) = pair::parse(word) {
            return Ok(Command::Distance(from, to));
        } else if Square::from_ascii(word).is_some() {
            let word = quote(word);
            let what = match flags.format {
                Some(_) => format!("a file with --format, but none is named {word}"),
                None => format!("a second square after {word}, as no file has that name"),
            };
            return Err(expected(&what, &[]));
        } else if !has_dot_or_slash && flags.format.is_none() && !flags.all {
            // A stray `--all` is wrong usage, which `parse` reports instead.
            let (name, word) = (file_name(word), quote(word));
            let why = format!("{error}; nor is {word} a pair: squares run from a1 to h8");
            return Err(Failure::Read(name, io::Error::other(why)));
        }
    }
    Ok(Command::Judge(Some(operand.into()), flags.format.take()))
}

/// Reads FROM and TO from two operands, or from one such as `b1-d5`.
fn two_squares(words: &[&[u8]], what: &str) -> Result<(Square, Square), Failure> {
    match words {
        [from, to] => Ok((square(from)?, square(to)?)),
        [both] => pair::parse(both).ok_or_else(|| expected(what, words)),
        _ => Err(expected(what, words)),
    }
}

fn square(word: &[u8]) -> Result<Square, Failure> {
    Square::from_ascii(word).ok_or_else(|| expected("a square from a1 to h8", &[word]))
}

fn format(word: Option<&[u8]>) -> Result<Format, Failure> {
    match word {
        Some(b"spoj") => Ok(Format::Spoj),
        Some(b"uva") => Ok(Format::Uva),
        Some(b"path") => Ok(Format::Path),
        _ => Err(expected("spoj, uva or path for --format", word.as_slice())),
    }
}

/// A usage error. It quotes only the first few words, as `*.in` can expand to thousands.
fn expected(what: &str, found: &[&[u8]]) -> Failure {
    let quoted: Vec<_> = found.iter().take(3).map(|word| quote(word)).collect();
    Failure::Usage(match found.len() {
        0 => what.to_owned(),
        1..=3 => format!("{what}, found {}", quoted.join(" ")),
        _ => format!("{what}, found {} and more", quoted.join(" ")),
    })
}
