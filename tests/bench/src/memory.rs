//! The judge's peak memory, which must stay small however long the input or its lines are.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::programs;
use crate::streams::Streams::{self, FileToFile, PipeToPipe};
use crate::workload::{Format, Layout, Workload};

/// 4 MB.
const LIMIT_KIB: u64 = 4_000_000 / 1024;

const UTF16: Layout = Layout::utf16(u16::to_le_bytes);

/// Only files fill the judge's buffers, and pipes carry the longest inputs.
const INPUTS: [(&str, usize, Layout, Streams); 6] = [
    ("plain lines", 4_096, Layout::PLAIN, PipeToPipe),
    ("plain lines", 100_000_000, Layout::PLAIN, PipeToPipe),
    ("all on one line", 20_000_000, Layout::ONE_LINE, PipeToPipe),
    ("UTF-16", 20_000_000, UTF16, PipeToPipe),
    ("plain lines", 1_000_000, Layout::PLAIN, FileToFile),
    ("UTF-16", 1_000_000, UTF16, FileToFile),
];

pub fn report() {
    let judge = programs::judge();
    println!("| input | queries | streams | SPOJ, KiB | UVa, KiB |\n|---|--:|---|--:|--:|");
    for (name, queries, layout, streams) in INPUTS {
        let [spoj, uva] = Format::BOTH
            .map(|format| peak_kib(&judge, &Workload::new(format, queries, layout), streams));
        println!(
            "| {name} | {queries} | {} | {spoj} | {uva} |",
            streams.name()
        );
        assert!(spoj.max(uva) < LIMIT_KIB, "the peak is over its limit");
    }
}

/// Checks the answers, and returns the peak resident size that GNU time reports.
fn peak_kib(judge: &Path, workload: &Workload, streams: Streams) -> u64 {
    let report = programs::scratch_dir().join("peak.txt");
    let mut time = Command::new("time");
    time.args(["--format=%M", "--output"])
        .args([&report, judge]);
    streams.prepare(workload);
    streams.run(time, workload, |output| workload.check(output));
    fs::read_to_string(report).unwrap().trim().parse().unwrap()
}
