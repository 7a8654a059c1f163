//! The judge's wall time beside the programs in `baselines/`.

use crate::programs;
use crate::race::{Times, race};
use crate::timing::{self, Program};
use crate::workload::{Format, Layout, Workload};

/// Queries, and rounds.
type Size = (usize, usize);

const BULK: Size = (20_000_000, 21);
const BULK_FOR_BFS: Size = (1_000_000, 3);
/// The most that SPOJ sends.
const CONTEST: Size = (4_096, 501);

const SOURCES: [&str; 2] = ["file", "pipe"];

pub fn report() {
    let judge = [Program::Solution(programs::judge())];
    report_bulk(&judge);
    report_contest(&judge);
}

fn report_bulk(judge: &[Program]) {
    println!("| format | from | ms | over C table | over I/O only | over C++ BFS |");
    println!("|---|---|--:|--:|--:|--:|");
    for format in Format::BOTH {
        let tables = programs::c_baseline("table.c", format).map(Program::Solution);
        let io_only = programs::c_baseline("io_only.c", format).map(Program::IoOnly);
        let bfs = [Program::Solution(programs::bfs(format))];
        for source in SOURCES {
            let [own, table, io_only] = heat(format, BULK, source, [judge, &tables, &io_only]);
            let [beside_bfs, bfs] = heat(format, BULK_FOR_BFS, source, [judge, &bfs]);
            println!(
                "| {} | {source} | {:.1} | {:.2} | {:.2} | {:.3} |",
                format.name(),
                own.median() * 1e3,
                own.over(&table),
                own.over(&io_only),
                beside_bfs.over(&bfs),
            );
        }
    }
}

fn report_contest(judge: &[Program]) {
    let static_judge = [Program::Solution(programs::static_judge())];
    let empty = [Program::Empty(programs::empty_rust())];
    println!("\n| format | from | C table, ms | judge | static judge | empty Rust | C++ BFS |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for format in Format::BOTH {
        let tables = programs::c_baseline("table.c", format).map(Program::Solution);
        let bfs = [Program::Solution(programs::bfs(format))];
        for source in SOURCES {
            let teams = [&tables, judge, &static_judge, &empty, &bfs];
            let [table, others @ ..] = heat(format, CONTEST, source, teams);
            let ratios = others.map(|times| format!("{:.2}", times.over(&table)));
            let (name, ms) = (format.name(), table.median() * 1e3);
            println!("| {name} | {source} | {ms:.2} | {} |", ratios.join(" | "));
        }
    }
}

/// Checks every program and races them all. A team is the builds of one program, and its fastest
/// build counts.
fn heat<const N: usize>(
    format: Format,
    (queries, rounds): Size,
    source: &str,
    teams: [&[Program]; N],
) -> [Times; N] {
    let workload = Workload::new(format, queries, Layout::PLAIN);
    let file = (source == "file").then(|| workload.save());
    let contestants: Vec<_> = teams.into_iter().flatten().collect();
    for program in &contestants {
        timing::check(program, &workload, file.as_deref());
    }
    let time = |program: &&Program| timing::seconds(program, &workload, file.as_deref());
    let mut times = race(rounds, &contestants, time).into_iter();
    teams.map(|team| {
        let builds = times.by_ref().take(team.len());
        builds
            .min_by(|one, other| one.median().total_cmp(&other.median()))
            .unwrap()
    })
}
