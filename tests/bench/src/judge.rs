//! The judge's wall time, from start to exit, beside the programs in `baselines/`.

use std::io::Read;
use std::path::PathBuf;
use std::process::Command;

use crate::programs;
use crate::race::{Times, race, two_figures};
use crate::streams::Streams;
use crate::workload::{Format, Layout, Workload};

/// Queries, and rounds.
type Size = (usize, usize);

/// For each of [`Format::JUDGES`]. Either moves about 150 MB in all.
const BULK: [Size; 2] = [(20_000_000, 41), (3_000_000, 41)];
const BULK_FOR_BFS: Size = (1_000_000, 3);
/// The most that SPOJ sends.
const CONTEST: Size = (4_096, 501);

pub fn report() {
    let (judge, empty) = ([programs::judge()], [programs::empty_rust()]);
    println!("| format | streams | ms | over C table | over C++ BFS |\n|---|---|--:|--:|--:|");
    for (format, size) in Format::JUDGES.into_iter().zip(BULK) {
        let (tables, bfs) = (programs::c_tables(format), [programs::bfs(format)]);
        for streams in Streams::ALL {
            let [own, table] = heat(format, size, streams, [&judge, &tables]);
            let [beside_bfs, bfs] = heat(format, BULK_FOR_BFS, streams, [&judge, &bfs]);
            let ratios = [own.over(&table), beside_bfs.over(&bfs)];
            print_row(format, streams, &own, ratios);
        }
    }

    println!("\n| format | streams | C table, ms | judge | empty Rust | C++ BFS |");
    println!("|---|---|--:|--:|--:|--:|");
    for format in Format::JUDGES {
        let (tables, bfs) = (programs::c_tables(format), [programs::bfs(format)]);
        for streams in Streams::ALL {
            let teams = [&tables[..], &judge, &empty, &bfs];
            let [table, others @ ..] = heat(format, CONTEST, streams, teams);
            print_row(format, streams, &table, others.map(|it| it.over(&table)));
        }
    }
}

fn print_row<const N: usize>(format: Format, streams: Streams, times: &Times, ratios: [f64; N]) {
    let (format, streams) = (format.name(), streams.name());
    let ms = two_figures(times.median() * 1e3);
    let ratios = ratios.map(two_figures).join(" | ");
    println!("| {format} | {streams} | {ms} | {ratios} |");
}

/// Checks every program and races them all. A team is the builds of one program, and its fastest
/// build counts.
fn heat<const N: usize>(
    format: Format,
    (queries, rounds): Size,
    streams: Streams,
    teams: [&[PathBuf]; N],
) -> [Times; N] {
    let workload = &Workload::new(format, queries, Layout::PLAIN);
    streams.prepare(workload);
    let contestants: Vec<_> = teams.into_iter().flatten().collect();
    let is_silent = |program: &PathBuf| program.ends_with(programs::EMPTY);
    for program in contestants.iter().filter(|it| !is_silent(it)) {
        streams.run(Command::new(program), workload, |it| workload.check(it));
    }
    let time = |program: &&PathBuf| {
        let expected = workload.output_bytes() * usize::from(!is_silent(program));
        streams.run(Command::new(program), workload, |output| {
            assert_eq!(drain(output), expected);
        })
    };
    let mut times = race(rounds, &contestants, time).into_iter();
    teams.map(|team| {
        let builds = times.by_ref().take(team.len());
        builds
            .min_by(|one, other| one.median().total_cmp(&other.median()))
            .unwrap()
    })
}

/// Reads to the end, a full pipe at a time, and counts the bytes.
fn drain(output: &mut dyn Read) -> usize {
    let mut buffer = vec![0; 64 * 1024];
    let mut total = 0;
    loop {
        match output.read(&mut buffer).unwrap() {
            0 => return total,
            length => total += length,
        }
    }
}
