//! The README's transcripts are what the binary prints.

mod common;

use common::binary::run;

/// Runs `knight-moves ARGUMENTS` or `printf 'INPUT' | knight-moves ARGUMENTS`.
fn terminal_output(command: &str) -> String {
    let (input, command) = match command.strip_prefix("printf '") {
        Some(rest) => rest.split_once("' | ").unwrap(),
        None => ("", command),
    };
    let run = run(
        command.strip_prefix("knight-moves").unwrap(),
        input.replace(r"\n", "\n"),
    );
    run.stdout + &run.stderr
}

#[test]
fn every_transcript_is_true() {
    let readme = include_str!("../README.md");
    let blocks = readme
        .split("```")
        .filter_map(|block| block.strip_prefix("console\n$ "));
    let mut checked = 0;
    for exchange in blocks.flat_map(|block| block.split("$ ")) {
        let (command, output) = exchange.split_once('\n').unwrap();
        assert_eq!(terminal_output(command), output, "{command}");
        checked += 1;
    }
    assert!(checked > 0 && checked == readme.matches("\n$ ").count());
}
