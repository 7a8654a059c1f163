//! How the judge's time and memory follow the size of its input, from pipe to pipe.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::{self};

use crate::race::race;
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
    let judge = programs::judge();
    let [spoj, uva] = Format::BOTH.map(|format| cells(&judge, format));
    println!("| queries | SPOJ, ns a query | SPOJ, peak KiB | UVa, ns a query | UVa, peak KiB |");
    println!("|--:|--:|--:|--:|--:|");
    for (row, queries) in QUERIES.into_iter().enumerate() {
        println!("| {queries} | {} | {} |", spoj[row], uva[row]);
    }
}

fn cells(judge: &Path, format: Format) -> Vec<String> {
    let workloads = QUERIES.map(|queries| Workload::new(format, queries, &["\n"]));
    let peaks: Vec<u64> = workloads
        .iter()
        .map(|workload| peak_kib(judge, workload))
        .collect();
    let times = race(ROUNDS, &workloads, |workload| {
        judge::seconds(judge, workload, None) * 1e9 / workload.queries as f64
    });
    times
        .iter()
        .zip(peaks)
        .map(|(time, peak)| format!("{:.1} | {peak}", time.median()))
        .collect()
}

/// Checks the answers, and reads the peak resident size while the judge waits for more input.
fn peak_kib(judge: &Path, workload: &Workload) -> u64 {
    let mut child = Command::new(judge)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let input = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| workload.write_to(&input).unwrap());
        workload.check(child.stdout.take().unwrap());
    });
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}
