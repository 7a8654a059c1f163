//! How the judge's time follows the size of its input, from pipe to pipe.

use crate::programs;
use crate::race::race;
use crate::streams::Streams;
use crate::timing::{self, Program};
use crate::workload::{Format, Layout, Workload};

const QUERIES: [usize; 4] = [4_096, 2_000_000, 20_000_000, 100_000_000];
const ROUNDS: usize = 7;

pub fn report() {
    let judge = Program::Solution(programs::judge());
    let [spoj, uva] = Format::JUDGES.map(|format| {
        let workloads = QUERIES.map(|queries| Workload::new(format, queries, Layout::PLAIN));
        for workload in &workloads {
            timing::check(&judge, workload, Streams::PipeToPipe);
        }
        race(ROUNDS, &workloads, |workload| {
            timing::seconds(&judge, workload, Streams::PipeToPipe) * 1e9 / workload.queries as f64
        })
    });
    println!("| queries | SPOJ, ns a query | UVa, ns a query |\n|--:|--:|--:|");
    for (row, queries) in QUERIES.into_iter().enumerate() {
        let (spoj, uva) = (spoj[row].median(), uva[row].median());
        println!("| {queries} | {spoj:.1} | {uva:.1} |");
    }
}
