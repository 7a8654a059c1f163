//! The judge's wall time beside the programs in `baselines/`.

use crate::programs;
use crate::race::{Times, race, two_figures};
use crate::streams::Streams;
use crate::timing::{self, Program};
use crate::workload::{Format, Layout, Workload};

/// Queries, and rounds.
type Size = (usize, usize);

/// For each of [`Format::JUDGES`]. Either moves about 150 MB in all.
const BULK: [Size; 2] = [(20_000_000, 41), (3_000_000, 41)];
const BULK_FOR_BFS: Size = (1_000_000, 3);
/// The most that SPOJ sends.
const CONTEST: Size = (4_096, 501);

pub fn report() {
    let judge = [Program::Solution(programs::judge())];
    report_bulk(&judge);
    report_contest(&judge);
}

fn report_bulk(judge: &[Program]) {
    println!("| format | streams | ms | over C table | over I/O only | over C++ BFS |");
    println!("|---|---|--:|--:|--:|--:|");
    for (format, size) in Format::JUDGES.into_iter().zip(BULK) {
        let tables = programs::c_baseline("table.c", format).map(Program::Solution);
        let io_only = programs::c_baseline("io_only.c", format).map(Program::IoOnly);
        let bfs = [Program::Solution(programs::bfs(format))];
        for streams in Streams::ALL {
            let [own, table, io_only] = heat(format, size, streams, [judge, &tables, &io_only]);
            let [beside_bfs, bfs] = heat(format, BULK_FOR_BFS, streams, [judge, &bfs]);
            let ratios = [own.over(&table), own.over(&io_only), beside_bfs.over(&bfs)];
            print_row(format, streams, &own, ratios);
        }
    }
}

fn report_contest(judge: &[Program]) {
    let empty = [Program::Empty(programs::empty_rust())];
    println!("\n| format | streams | C table, ms | judge | empty Rust | C++ BFS |");
    println!("|---|---|--:|--:|--:|--:|");
    for format in Format::JUDGES {
        let tables = programs::c_baseline("table.c", format).map(Program::Solution);
        let bfs = [Program::Solution(programs::bfs(format))];
        for streams in Streams::ALL {
            let teams = [&tables, judge, &empty, &bfs];
            let [table, others @ ..] = heat(format, CONTEST, streams, teams);
            print_row(format, streams, &table, others.map(|it| it.over(&table)));
        }
    }
}

fn print_row(format: Format, streams: Streams, times: &Times, ratios: [f64; 3]) {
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
    teams: [&[Program]; N],
) -> [Times; N] {
    let workload = Workload::new(format, queries, Layout::PLAIN);
    streams.prepare(&workload);
    let contestants: Vec<_> = teams.into_iter().flatten().collect();
    for program in &contestants {
        timing::check(program, &workload, streams);
    }
    let time = |program: &&Program| timing::seconds(program, &workload, streams);
    let mut times = race(rounds, &contestants, time).into_iter();
    teams.map(|team| {
        let builds = times.by_ref().take(team.len());
        builds
            .min_by(|one, other| one.median().total_cmp(&other.median()))
            .unwrap()
    })
}
