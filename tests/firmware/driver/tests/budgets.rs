//! What each call costs, and what it may cost. The figures repeat exactly for one compiler.

use knight_firmware_driver::{Board, Image, pairs};
use knight_moves::{Square, distance, paths};

/// Flash, instructions and stack.
const BUDGETS: [(&str, [u64; 3]); 4] = [
    ("distance", [4_128, 8, 8]),
    ("compact_distance", [192, 40, 16]),
    ("path", [512, 1_700, 96]),
    ("paths", [768, 190_000, 144]),
];
const UNO_RAM_BUDGET: u64 = 80;

/// Measures a call on Cortex-M0 and prints its row, after checking the method and the results.
fn cost(call: &'static str) -> [u64; 3] {
    let probe = Image::example(Board::Microbit, "probe_size");
    let size = probe.calling(call).size().over(probe.size());
    assert_eq!(size.static_ram, 0, "{call}");

    let serial = Image::example(Board::Microbit, "probe_run")
        .calling(call)
        .run(&["-icount", "shift=10"]);
    assert_eq!(serial.receive(), "10005 12 0", "the routine of known cost");
    let report: Vec<u64> = serial
        .receive()
        .split(' ')
        .map(|it| it.parse().unwrap())
        .collect();
    let [instructions, stack, sum] = report[..] else {
        panic!("{report:?}")
    };

    let result = |(from, to): (Square, Square)| match call {
        "paths" => paths(from, to).count() as u64,
        _ => distance(from, to).into(),
    };
    assert_eq!(sum, pairs().map(result).sum(), "{call}");

    println!("{call:<16} {:>6} {instructions:>12} {stack:>6}", size.flash);
    [size.flash, instructions, stack]
}

#[test]
fn each_call_keeps_to_its_budget_on_cortex_m0() {
    println!("\nCortex-M0         flash instructions  stack");
    let costs = BUDGETS.map(|(call, _)| cost(call));
    cost("bfs");
    for ((call, budget), cost) in BUDGETS.into_iter().zip(costs) {
        let within = cost.iter().zip(budget).all(|(&cost, limit)| cost <= limit);
        assert!(
            within,
            "{call} costs {cost:?}, but its budget is {budget:?}"
        );
    }
}

#[test]
fn the_compact_calls_keep_to_their_budget_of_ram_on_the_uno() {
    let empty = Image::example(Board::Uno, "probe_size").size();
    let size = Image::example(Board::Uno, "proof_compact")
        .size()
        .over(empty);
    println!("\nUno: {} bytes of static RAM", size.static_ram);
    assert!(size.static_ram <= UNO_RAM_BUDGET);
}
