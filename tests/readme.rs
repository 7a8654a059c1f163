//! The README's transcripts are what a shell shows, and its `find` command finds the table.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use knight_moves::DISTANCES;

const README: &str = include_str!("../README.md");

fn terminal_output(command: &str) -> String {
    let binary = Path::new(env!("CARGO_BIN_EXE_knight-moves"));
    let path = format!(
        "{}:{}",
        binary.parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let run = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", path)
        .output();
    String::from_utf8(run.unwrap().stdout).unwrap()
}

#[test]
fn every_transcript_is_true() {
    let blocks = README
        .split("```")
        .filter_map(|block| block.strip_prefix("console\n$ "));
    let mut checked = 0;
    for exchange in blocks.flat_map(|block| block.split("$ ")) {
        let (command, output) = exchange.split_once('\n').unwrap();
        assert_eq!(terminal_output(command), output, "{command}");
        checked += 1;
    }
    assert!(checked > 0 && checked == README.matches("\n$ ").count());
}

#[test]
fn the_generated_table_can_be_found() {
    let command = "find target -name distances.rs";
    assert!(README.contains(&format!("`{command}`")));
    // These tests may have been built somewhere other than in `target`.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let found = terminal_output(&command.replace("target", &format!("'{}'", target.display())));
    let table = format!("{DISTANCES:?}\n");
    let mut files = found.lines().flat_map(fs::read_to_string);
    assert!(files.any(|text| text == table), "{found}");
}
