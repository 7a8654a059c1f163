//! What each call costs, and what it may cost. The figures repeat exactly for one compiler.

#[path = "../../../common/recipes.rs"]
#[expect(dead_code, reason = "only `next_move` has a budget")]
mod recipes;

use knight_checks::{Board, Image, pairs, readme};
use knight_moves::{Square, Squares, distance, next_squares, paths, squares_at};

/// Flash, instructions and stack.
const BUDGETS: [(&str, [u64; 3]); 8] = [
    ("distance", [4_128, 8, 8]),
    ("compact_distance", [192, 40, 16]),
    ("path", [448, 1_250, 96]),
    ("paths", [640, 100_000, 144]),
    ("next_squares", [448, 1_000, 96]),
    ("squares_at", [320, 2_400, 80]),
    ("as_str", [224, 32, 32]),
    ("next_move", [1_024, 4_000, 96]),
];
const UNO_RAM_BUDGET: u64 = 80;

const MAIN_README: &str = include_str!("../../../../README.md");

/// The flash and the static RAM that a call adds to a program.
fn size(board: Board, call: &'static str) -> (u64, u64) {
    let [with, without] = [call, "nothing"].map(|call| Image::new(board, call).prove());
    (
        with.flash - without.flash,
        with.static_ram - without.static_ram,
    )
}

fn assert_published(readme: &str, figures: &str) {
    let text = readme.replace(',', "");
    assert!(text.contains(figures), "the README lacks {figures}");
}

/// What the image's wrapper returns for a pair.
fn result(call: &str, from: Square, to: Square) -> u64 {
    let checksum = |set: Squares| (set.bits() & 0xFFFF_FFFF) ^ (set.bits() >> 32);
    match call {
        "paths" => paths(from, to).count() as u64,
        "next_squares" => checksum(next_squares(from, to)),
        "squares_at" => checksum(squares_at(from, to.file())),
        "as_str" => from.to_ascii()[0].into(),
        "next_move" => {
            let next = recipes::next_move(from, to, Square::B3.bit() | Square::C2.bit());
            next.map_or(64, u8::from).into()
        }
        _ => distance(from, to).into(),
    }
}

/// Measures a call on Cortex-M0 and prints its row, after checking the method and the results.
fn cost(call: &'static str) -> [u64; 3] {
    let (flash, static_ram) = size(Board::Microbit, call);
    assert_eq!(static_ram, 0, "{call}");

    let [known, report] = Image::new(Board::Microbit, call).run("measure");
    assert_eq!(known, "10005 12 0", "the routine of known cost");
    let numbers: Vec<u64> = report.split(' ').flat_map(str::parse).collect();
    let [instructions, stack, sum] = numbers[..] else {
        panic!("{report:?}")
    };
    let results = pairs().map(|(from, to)| result(call, from, to));
    assert_eq!(sum, results.sum(), "{call}");

    println!("{call:<16} {flash:>6} {instructions:>12} {stack:>6}");
    [flash, instructions, stack]
}

#[test]
fn each_call_keeps_to_its_budget_on_cortex_m0() {
    println!("\nCortex-M0         flash instructions  stack");
    let costs = BUDGETS.map(|(call, _)| cost(call));
    let [flash, instructions, stack] = cost("bfs");
    // This one calls `memset`, whose size differs when `core` is built from source.
    if Board::Microbit.has_prebuilt_core() {
        let row = format!("`bfs` | {flash} | {instructions} | {stack} |");
        assert_published(readme::TEXT, &row);
        assert_published(
            MAIN_README,
            &format!("distance | {flash} | {instructions} |"),
        );
    }
    for ((call, budget), cost) in BUDGETS.into_iter().zip(costs) {
        let within = cost.iter().zip(budget).all(|(&cost, limit)| cost <= limit);
        assert!(
            within,
            "{call} costs {cost:?}, but its budget is {budget:?}"
        );
        let cells = [0, 1, 2].map(|column| format!("{} ({})", cost[column], budget[column]));
        assert_published(readme::TEXT, &format!("`{call}` | {} |", cells.join(" | ")));
        if matches!(call, "distance" | "compact_distance" | "path") {
            assert_published(
                MAIN_README,
                &format!("`{call}` | {} | {} |", cost[0], cost[1]),
            );
        }
    }
}

#[test]
fn the_queries_keep_to_their_budget_of_ram_on_the_uno() {
    let (_, static_ram) = size(Board::Uno, "queries");
    println!("\nUno: {static_ram} bytes of static RAM");
    assert!(static_ram <= UNO_RAM_BUDGET);
    assert_published(
        readme::TEXT,
        &format!("{static_ram} ({UNO_RAM_BUDGET}) bytes of static RAM"),
    );
}

#[test]
fn the_other_tables_take_the_ram_that_their_docs_say_on_the_uno() {
    assert_eq!(size(Board::Uno, "as_str").1, 128);
    assert_eq!(size(Board::Uno, "all_squares").1, 64);
    assert_eq!(size(Board::Uno, "next_move").1, 512);
}

#[test]
fn distance_is_right_on_the_uno_from_the_compact_table_alone() {
    assert_eq!(size(Board::Uno, "distance").1, 64);
    let answers: [String; 64 * 64] = Image::new(Board::Uno, "distance").run("uno");
    for ((from, to), answer) in pairs().zip(answers) {
        assert_eq!(answer, distance(from, to).to_string(), "{from} {to}");
    }
}
