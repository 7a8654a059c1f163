//! The judge's instructions per query, by callgrind. They repeat, so CI enforces their limits.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::programs;
use crate::workload::{Format, Workload};

const QUERIES: usize = 1_000_000;

/// For each of [`Format::BOTH`], on x86-64.
const FAST_PATH_LIMITS: [f64; 2] = [11.0, 16.0];
const SCANNER_LIMITS: [f64; 2] = [275.0, 295.0];

const LINES: [(&str, &[&str], [f64; 2]); 5] = [
    ("LF", &["\n"], FAST_PATH_LIMITS),
    ("CRLF", &["\r\n"], FAST_PATH_LIMITS),
    ("a space and LF", &[" \n"], FAST_PATH_LIMITS),
    ("a space and CRLF", &[" \r\n"], FAST_PATH_LIMITS),
    (
        "the first three, at random",
        &["\n", "\r\n", " \n"],
        SCANNER_LIMITS,
    ),
];

pub fn report() {
    let judge = programs::judge();
    let mut within_limits = true;
    println!("| lines end in | SPOJ | UVa | limits |\n|---|--:|--:|--:|");
    for (name, endings, [spoj_limit, uva_limit]) in LINES {
        let [spoj, uva] =
            Format::BOTH.map(|format| per_query(&judge, &Workload::new(format, QUERIES, endings)));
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
