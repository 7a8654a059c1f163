//! The README's transcripts are what a shell shows, and its recipe for routes works.

#![cfg(unix)]

mod common;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use common::binary::{run, scratch_dir};

const README: &str = include_str!("../README.md");

fn terminal_output(command: &str, dir: &Path) -> String {
    let binary = Path::new(env!("CARGO_BIN_EXE_knight-moves"));
    let path = format!(
        "{}:{}",
        binary.parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let run = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", path)
        .current_dir(dir)
        .output();
    String::from_utf8(run.unwrap().stdout).unwrap()
}

#[test]
fn every_transcript_is_true() {
    let dir = scratch_dir("transcripts");
    let blocks = README
        .split("```")
        .filter_map(|block| block.strip_prefix("console\n$ "));
    let mut checked = 0;
    for exchange in blocks.flat_map(|block| block.split("$ ")) {
        let (command, output) = exchange.split_once('\n').unwrap();
        assert_eq!(terminal_output(command, &dir), output, "{command}");
        checked += 1;
    }
    assert!(checked > 0 && checked == README.matches("\n$ ").count());
}

#[test]
fn the_recipe_for_routes_takes_an_untidy_file_and_one_with_no_pairs() {
    let dir = scratch_dir("routes");
    for (file, routes) in [
        ("3 \r\na1 e1 \r\nA1,C2\r\nh8 h8", "a1 c2 e1\na1 c2\nh8\n"),
        ("0\n", ""),
        ("", ""),
    ] {
        fs::write(dir.join("FILE"), file).unwrap();
        for text in [README, &run("--help", "").stdout] {
            let recipe = text.lines().find(|line| line.contains("xargs")).unwrap();
            let output = terminal_output(&format!("{recipe}; echo status $?"), &dir);
            assert_eq!(output, format!("{routes}status 0\n"));
        }
    }
}
