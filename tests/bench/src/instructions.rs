//! The judge's instructions per query, by callgrind. They repeat, so CI enforces their limits.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::programs;
use crate::workload::{Format, Layout, Workload};

const QUERIES: usize = 1_000_000;

/// For each of [`Format::BOTH`], on x86-64.
const BLOCK_LIMITS: [f64; 2] = [11.0, 16.0];
const SHORTCUT_LIMITS: [f64; 2] = [150.0, 170.0];
const SCANNER_LIMITS: [f64; 2] = [550.0, 570.0];

const ANY_ENDING: &[&str] = &["\n", "\r\n", "\r", " \n", " \r\n"];
const CAPITALS: Layout = Layout {
    upper_case: &[true],
    ..Layout::ending_in(&[" \r\n"])
};
const MIXED: Layout = Layout {
    upper_case: &[false, true],
    gaps: &[" ", "\t", ",", ";", "-"],
    endings: ANY_ENDING,
};

#[rustfmt::skip]
const INPUTS: [(&str, Layout, [f64; 2]); 8] = [
    ("`a1 h8` and LF", Layout::REGULAR, BLOCK_LIMITS),
    ("`a1 h8` and CRLF", Layout::ending_in(&["\r\n"]), BLOCK_LIMITS),
    ("`a1 h8`, a space and LF", Layout::ending_in(&[" \n"]), BLOCK_LIMITS),
    ("`a1 h8`, a space and CRLF", Layout::ending_in(&[" \r\n"]), BLOCK_LIMITS),
    ("`A1 H8`, a space and CRLF", CAPITALS, SHORTCUT_LIMITS),
    ("`a1 h8` with mixed endings", Layout::ending_in(ANY_ENDING), SHORTCUT_LIMITS),
    ("mixed case, separators and endings", MIXED, SHORTCUT_LIMITS),
    ("all pairs on one line", Layout::ONE_LINE, SCANNER_LIMITS),
];

pub fn report() {
    let judge = programs::judge();
    let mut within_limits = true;
    println!("| input | SPOJ | UVa | limits |\n|---|--:|--:|--:|");
    for (name, layout, [spoj_limit, uva_limit]) in INPUTS {
        let [spoj, uva] =
            Format::BOTH.map(|format| per_query(&judge, &Workload::new(format, QUERIES, layout)));
        println!("| {name} | {spoj:.1} | {uva:.1} | {spoj_limit}, {uva_limit} |");
        within_limits &= spoj <= spoj_limit && uva <= uva_limit;
    }
    assert!(within_limits, "a count is over its limit");
}

/// Counts the whole process, start-up included.
fn per_query(judge: &Path, workload: &Workload) -> f64 {
    let profile = programs::scratch_dir().join("callgrind.out");
    let run = Command::new("valgrind")
        .arg("--tool=callgrind")
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .args([judge, &workload.save()])
        .output()
        .expect("valgrind");
    assert!(run.status.success(), "{}", run.stderr.escape_ascii());
    assert_eq!(run.stdout.len(), workload.output_bytes());
    workload.check(&run.stdout[..]);

    let profile = fs::read_to_string(profile).unwrap();
    let total = profile
        .lines()
        .find_map(|line| line.strip_prefix("summary: "))
        .unwrap();
    total.parse::<f64>().unwrap() / workload.queries as f64
}
