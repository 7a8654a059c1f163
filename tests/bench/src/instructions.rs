//! The judge's instructions per query, by Cachegrind. They repeat, so CI enforces their limits.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::programs;
use crate::streams::Streams;
use crate::workload::{Format, Layout, Workload};

/// The number of queries, and the limit on x86-64 for each of [`Format::JUDGES`].
type Trial = (usize, [f64; 2]);

const ONE_LAYOUT: Trial = (1_000_000, [13.0, 22.0]);
// Fewer queries suffice here to keep start-up under 1% of the count.
const NO_LAYOUT: Trial = (200_000, [570.0, 595.0]);
const QUOTED: Trial = (200_000, [650.0, 670.0]);
const UTF16: Trial = (200_000, [450.0, 470.0]);
const ROUTE_LIMIT: f64 = 1_500.0;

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

/// `a1 h8`, `A1 H8`, other separators and a space after the pair, each with LF and with CRLF.
fn regular_lines() -> Vec<Layout> {
    let mut layouts = vec![Layout::ending_in(&[" \n"]), Layout::ending_in(&[" \r\n"])];
    for plain in [Layout::PLAIN, Layout::ending_in(&["\r\n"])] {
        let gaps = [" ", ",", ", ", "-", "", "\t"].chunks(1);
        layouts.extend(gaps.map(|gaps| Layout { gaps, ..plain }));
        let upper_case = &[true];
        layouts.push(Layout {
            upper_case,
            ..plain
        });
    }
    layouts
}

/// The rows of the table. Each shows the highest count among its layouts.
#[rustfmt::skip]
fn rows() -> Vec<(&'static str, Vec<Layout>, Trial)> {
    let ending_in = Layout::ending_in;
    vec![
        ("lines of one layout", regular_lines(), ONE_LAYOUT),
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
    println!("| input | SPOJ | UVa | routes | limits |\n|---|--:|--:|--:|--:|");
    for (name, layouts, (queries, [spoj_limit, uva_limit])) in rows() {
        let [spoj, uva] = Format::JUDGES.map(|format| {
            let count = |&layout| per_query(&judge, &Workload::new(format, queries, layout));
            layouts.iter().map(count).fold(0.0, f64::max)
        });
        println!("| {name} | {spoj:.1} | {uva:.1} | | {spoj_limit}, {uva_limit} |");
        within_limits &= spoj <= spoj_limit && uva <= uva_limit;
    }
    let routes = per_query(&judge, &Workload::new(Format::Path, 200_000, Layout::PLAIN));
    println!("| plain lines, with `--format path` | | | {routes:.1} | {ROUTE_LIMIT} |");
    assert!(
        within_limits && routes <= ROUTE_LIMIT,
        "a count is over its limit"
    );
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
