//! The judge refuses to read the file that it writes to, and refuses nothing else.

#![cfg(unix)]

mod common;

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::Path;

use common::binary::{Run, command, scratch_dir};

fn append_to(file: impl AsRef<Path>) -> File {
    File::options().append(true).open(file).unwrap()
}

#[test]
fn the_input_is_refused_by_any_name_and_stays_as_it_was() {
    let dir = scratch_dir("own-output");
    let file = dir.join("f");
    // If the judge did read this, it would stop at the fault, long before the disk is full.
    let text = "a1 h8\nx\n";
    fs::write(&file, text).unwrap();
    fs::hard_link(&file, dir.join("hard")).unwrap();
    symlink(&file, dir.join("soft")).unwrap();
    for format in ["spoj", "uva", "path"] {
        for (operand, name) in [
            ("f", "f"),
            ("hard", "hard"),
            ("soft", "soft"),
            ("-", "<stdin>"),
        ] {
            let mut judge = command(["--format", format, operand]);
            judge.stdin(File::open(&file).unwrap());
            judge.stdout(append_to(&file)).current_dir(&dir);
            let message = format!("{name}: the input is also the output");
            assert_eq!(Run::of(&mut judge), Run::with_message("", &message, 1));
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }
}

#[test]
fn a_standard_input_that_is_not_read_may_be_the_output() {
    let dir = scratch_dir("unread-input");
    let file = dir.join("f");
    fs::write(&file, "").unwrap();
    fs::write(dir.join("other"), "1 a1 c2").unwrap();
    for operand in ["a1h8", "other"] {
        let mut program = command([operand]);
        program.stdin(File::open(&file).unwrap());
        program.stdout(append_to(&file)).current_dir(&dir);
        assert_eq!(Run::of(&mut program), Run::success(""));
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), "6\n1\n");
}

#[test]
fn dev_null_may_be_both_the_input_and_the_output() {
    let mut judge = command(["/dev/null"]);
    assert_eq!(
        Run::of(judge.stdout(append_to("/dev/null"))),
        Run::success("")
    );
}
