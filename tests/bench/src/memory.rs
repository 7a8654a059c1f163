//! The judge's peak memory, which must stay small however long the input or its lines are.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::programs;
use crate::streams::Streams::{self, FileToFile, PipeToPipe};
use crate::workload::{Format, Layout, Workload};

/// 4 MB.
const LIMIT_KIB: u64 = 4_000_000 / 1024;

/// Routes are slower to make, and the output for this many is already five times the limit.
const MOST_ROUTES: usize = 2_000_000;

const UTF16: Layout = Layout::utf16(u16::to_le_bytes);

/// Only files fill the judge's buffers, and pipes carry the longest inputs.
const INPUTS: [(&str, usize, Layout, Streams); 5] = [
    ("plain lines", 100_000_000, Layout::PLAIN, PipeToPipe),
    ("all on one line", 20_000_000, Layout::ONE_LINE, PipeToPipe),
    ("UTF-16", 20_000_000, UTF16, PipeToPipe),
    ("plain lines", 1_000_000, Layout::PLAIN, FileToFile),
    ("UTF-16", 1_000_000, UTF16, FileToFile),
];

pub fn report() {
    let judge = programs::judge();
    println!("| input | queries | streams | SPOJ | UVa | routes |\n|---|--:|---|--:|--:|--:|");
    for (name, queries, layout, streams) in INPUTS {
        let peak =
            |format, queries| peak_kib(&judge, &Workload::new(format, queries, layout), streams);
        let [spoj, uva] = Format::JUDGES.map(|format| peak(format, queries));
        let routes = peak(Format::Path, queries.min(MOST_ROUTES));
        let streams = streams.name();
        println!("| {name} | {queries} | {streams} | {spoj} | {uva} | {routes} |");
        assert!(
            spoj.max(uva).max(routes) < LIMIT_KIB,
            "the peak is over its limit"
        );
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
