//! The README's transcripts are what a shell shows.

#![cfg(unix)]

use std::env;
use std::path::Path;
use std::process::Command;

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
