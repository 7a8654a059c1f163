//! The judge's wall time beside the programs in `baselines/`, from start to exit.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use std::thread::{self};
use std::time::Instant;

use crate::programs::{self, Baselines};
use crate::race::{Times, race};
use crate::workload::{Format, Workload};

/// Queries, and rounds.
type Size = (usize, usize);

const BULK: Size = (20_000_000, 21);
const BULK_FOR_BFS: Size = (1_000_000, 3);
/// The most that SPOJ sends.
const CONTEST: Size = (4_096, 501);

pub fn report() {
    let judge = programs::judge();
    println!("| format | queries | from | ms | over C table | over I/O only | over C++ BFS |");
    println!("|---|--:|---|--:|--:|--:|--:|");
    for format in Format::BOTH {
        let Baselines {
            tables,
            io_only,
            bfs,
        } = programs::baselines(format);
        let fast: Vec<&PathBuf> = [&judge].into_iter().chain(&tables).collect();
        for (size, bfs_size) in [(BULK, BULK_FOR_BFS), (CONTEST, CONTEST)] {
            for source in ["file", "pipe"] {
                let times = heat(format, size, source, &fast, &io_only);
                let (own, others) = times.split_first().unwrap();
                let (of_tables, of_io_only) = others.split_at(tables.len());
                let with_bfs = heat(format, bfs_size, source, &[&judge, &bfs], &[]);
                println!(
                    "| {} | {} | {source} | {:.1} | {:.2} | {:.2} | {:.3} |",
                    format.name(),
                    size.0,
                    own.median() * 1e3,
                    own.over(fastest(of_tables)),
                    own.over(fastest(of_io_only)),
                    with_bfs[0].over(&with_bfs[1]),
                );
            }
        }
    }
}

fn fastest(builds: &[Times]) -> &Times {
    builds
        .iter()
        .min_by(|one, other| one.median().total_cmp(&other.median()))
        .unwrap()
}

/// Checks the answers of the `solutions`, then races them and the programs that give none.
fn heat(
    format: Format,
    (queries, rounds): Size,
    source: &str,
    solutions: &[&PathBuf],
    io_only: &[PathBuf],
) -> Vec<Times> {
    let workload = Workload::new(format, queries, &["\n"]);
    let file = (source == "file").then(|| workload.save());
    for solution in solutions {
        run(solution, &workload, file.as_deref(), |output| {
            workload.check(&mut *output);
            assert_eq!(drain(output), 0);
        });
    }
    let contestants: Vec<&PathBuf> = solutions.iter().copied().chain(io_only).collect();
    race(rounds, &contestants, |program| {
        seconds(program, &workload, file.as_deref())
    })
}

/// Times one run on the saved `file`, or without one on a pipe.
pub fn seconds(program: &Path, workload: &Workload, file: Option<&Path>) -> f64 {
    let start = Instant::now();
    run(program, workload, file, |output| {
        // The program that only does I/O takes the count for one more pair.
        assert!((0..=2).contains(&(drain(output) - workload.output_bytes())));
    });
    start.elapsed().as_secs_f64()
}

fn run(
    program: &Path,
    workload: &Workload,
    file: Option<&Path>,
    consume: impl FnOnce(&mut ChildStdout),
) {
    let stdin = file.map_or_else(Stdio::piped, |path| File::open(path).unwrap().into());
    let mut child = Command::new(program)
        .stdin(stdin)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    thread::scope(|scope| {
        if let Some(pipe) = child.stdin.take() {
            scope.spawn(|| workload.write_to(pipe).unwrap());
        }
        consume(&mut child.stdout.take().unwrap());
    });
    assert!(child.wait().unwrap().success());
}

/// Reads to the end, a full pipe at a time, and counts the bytes.
fn drain(output: &mut ChildStdout) -> usize {
    let mut buffer = vec![0; 64 * 1024];
    let mut total = 0;
    loop {
        match output.read(&mut buffer).unwrap() {
            0 => return total,
            length => total += length,
        }
    }
}
