//! How the judge's time and memory follow the size of its input, from pipe to pipe.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::thread::{self, Scope};

use crate::race::{Times, race};
use crate::workload::{Format, Workload};
use crate::{judge, programs};

const QUERIES: [usize; 6] = [
    4_096,
    2_000_000,
    5_000_000,
    10_000_000,
    20_000_000,
    100_000_000,
];
const ROUNDS: usize = 7;

pub fn report() {
    let judge: PathBuf = programs::judge();
    let [spoj, uva]: [Vec<String>; 2] = Format::BOTH.map(|format: Format| cells(&judge, format));
    println!("| queries | SPOJ, ns a query | SPOJ, peak KiB | UVa, ns a query | UVa, peak KiB |");
    println!("|--:|--:|--:|--:|--:|");
    for (row, queries) in QUERIES.into_iter().enumerate() {
        println!("| {queries} | {} | {} |", spoj[row], uva[row]);
    }
}

fn cells(judge: &Path, format: Format) -> Vec<String> {
    let workloads: [Workload; 6] =
        QUERIES.map(|queries: usize| Workload::new(format, queries, &["\n"]));
    let peaks: Vec<u64> = workloads
        .iter()
        .map(|workload: &Workload| peak_kib(judge, workload))
        .collect();
    let times: Vec<Times> = race(ROUNDS, &workloads, |workload: &Workload| {
        judge::seconds(judge, workload, None) * 1e9 / workload.queries as f64
    });
    times
        .iter()
        .zip(peaks)
        .map(|(time, peak): (&Times, u64)| format!("{:.1} | {peak}", time.median()))
        .collect()
}

/// Checks the answers, and reads the peak resident size while the judge waits for more input.
fn peak_kib(judge: &Path, workload: &Workload) -> u64 {
    let mut child: Child = Command::new(judge)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let input: ChildStdin = child.stdin.take().unwrap();
    thread::scope(|scope: &Scope<'_, '_>| {
        scope.spawn(|| workload.write_to(&input).unwrap());
        workload.check(child.stdout.take().unwrap());
    });
    let status: String = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
    let peak: &str = status
        .lines()
        .find_map(|line: &str| line.strip_prefix("VmHWM:"))
        .unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}
