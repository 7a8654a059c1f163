//! The judge's peak memory, which must stay small however long the input or its lines are.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

use crate::programs;
use crate::workload::{Format, Layout, Workload};

/// 4 MB.
const LIMIT_KIB: u64 = 4_000_000 / 1024;

const INPUTS: [(&str, usize, Layout); 4] = [
    ("plain lines", 4_096, Layout::PLAIN),
    ("plain lines", 100_000_000, Layout::PLAIN),
    ("all on one line", 20_000_000, Layout::ONE_LINE),
    ("UTF-16", 20_000_000, Layout::utf16(u16::to_le_bytes)),
];

pub fn report() {
    let judge = programs::judge();
    println!("| input | queries | SPOJ, KiB | UVa, KiB |\n|---|--:|--:|--:|");
    for (name, queries, layout) in INPUTS {
        let [spoj, uva] =
            Format::BOTH.map(|format| peak_kib(&judge, &Workload::new(format, queries, layout)));
        println!("| {name} | {queries} | {spoj} | {uva} |");
        assert!(spoj.max(uva) < LIMIT_KIB, "the peak is over its limit");
    }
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
