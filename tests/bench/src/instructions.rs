//! The judge's instructions per query, by Cachegrind. They repeat, so CI enforces their limits.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::programs;
use crate::streams::Streams;
use crate::workload::{Format, Layout, Workload};

/// The number of queries, and the limit on x86-64 for each of [`Format::BOTH`].
type Trial = (usize, [f64; 2]);

const ONE_LAYOUT: Trial = (1_000_000, [13.0, 22.0]);
// Fewer queries suffice here to keep start-up under 1% of the count.
const NO_LAYOUT: Trial = (200_000, [550.0, 570.0]);
const QUOTED: Trial = (200_000, [650.0, 670.0]);
const UTF16: Trial = (200_000, [450.0, 470.0]);

const ANY_ENDING: &[&str] = &["\n", "\r\n", "\r", " \n", " \r\n"];
const MIXED: Layout = Layout {
    upper_case: &[false, true],
    gaps: &[" ", "\t", ",", ";", "-"],
    ..Layout::PLAIN
};
const CSV: Layout = Layout {
    upper_case: &[true],
    opening: "\"",
    gaps: &["\",\""],
    ..Layout::ending_in(&["\"\r\n"])
};

/// One pair a line in this style, with LF and with CRLF.
fn lines(upper_case: &'static [bool], gaps: &'static [&'static str]) -> Vec<Layout> {
    let layout = |endings| Layout {
        upper_case,
        gaps,
        ..Layout::ending_in(endings)
    };
    vec![layout(&["\n"]), layout(&["\r\n"])]
}

/// The rows of the table. Each shows the highest count among its layouts.
#[rustfmt::skip]
fn rows() -> Vec<(&'static str, Vec<Layout>, Trial)> {
    let ending_in = Layout::ending_in;
    vec![
        ("`a1 h8`", lines(&[false], &[" "]), ONE_LAYOUT),
        ("`A1 H8`", lines(&[true], &[" "]), ONE_LAYOUT),
        ("`a1,h8`", lines(&[false], &[","]), ONE_LAYOUT),
        ("`a1, h8`", lines(&[false], &[", "]), ONE_LAYOUT),
        ("`a1-h8`", lines(&[false], &["-"]), ONE_LAYOUT),
        ("`a1h8`", lines(&[false], &[""]), ONE_LAYOUT),
        ("a tab between the squares", lines(&[false], &["\t"]), ONE_LAYOUT),
        ("a space after the pair", vec![ending_in(&[" \n"]), ending_in(&[" \r\n"])], ONE_LAYOUT),
        ("lines that end in a lone CR", vec![ending_in(&["\r"])], NO_LAYOUT),
        ("random line endings", vec![ending_in(&["\n", "\r\n"]), ending_in(ANY_ENDING)], NO_LAYOUT),
        ("random case and separators", vec![MIXED], NO_LAYOUT),
        ("blank lines between pairs", vec![ending_in(&["\n\n"]), ending_in(&["\r\n\r\n"])], NO_LAYOUT),
        ("all pairs on one line", vec![Layout::ONE_LINE], NO_LAYOUT),
        ("quoted CSV", vec![CSV], QUOTED),
        ("UTF-16", [u16::to_le_bytes, u16::to_be_bytes].map(Layout::utf16).into(), UTF16),
    ]
}

pub fn report() {
    let judge = programs::judge();
    let mut within_limits = true;
    println!("| input | SPOJ | UVa | limits |\n|---|--:|--:|--:|");
    for (name, layouts, (queries, [spoj_limit, uva_limit])) in rows() {
        let [spoj, uva] = Format::BOTH.map(|format| {
            let count = |&layout| per_query(&judge, &Workload::new(format, queries, layout));
            layouts.iter().map(count).fold(0.0, f64::max)
        });
        println!("| {name} | {spoj:.1} | {uva:.1} | {spoj_limit}, {uva_limit} |");
        within_limits &= spoj <= spoj_limit && uva <= uva_limit;
    }
    assert!(within_limits, "a count is over its limit");
}

/// Counts the whole process, start-up included.
fn per_query(judge: &Path, workload: &Workload) -> f64 {
    let profile = programs::scratch_dir().join("cachegrind.out");
    let mut valgrind = Command::new("valgrind");
    valgrind
        .args([
            "--tool=cachegrind",
            "--cache-sim=no",
            "--log-file=/dev/null",
        ])
        .arg(format!("--cachegrind-out-file={}", profile.display()))
        .arg(judge);
    Streams::FileToPipe.prepare(workload);
    Streams::FileToPipe.run(valgrind, workload, |output| workload.check(output));

    let profile = fs::read_to_string(profile).unwrap();
    let total = profile
        .lines()
        .find_map(|line| line.strip_prefix("summary: "))
        .unwrap();
    total.parse::<f64>().unwrap() / workload.queries as f64
}
