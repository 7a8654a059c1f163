//! What each call costs, and what it may cost. The figures repeat exactly for one compiler.

#[path = "../../../common/recipes.rs"]
#[expect(dead_code, reason = "`clear_route` has no budget")]
mod recipes;

use std::sync::OnceLock;

use knight_checks::{Board, Elf, Image, pairs, readme};
use knight_moves::{Square, Squares, distance, next_squares, paths, squares_at};

/// Flash, instructions and stack.
type Cost = [u64; 3];

/// Each call, its budget, and the flood fill's call for the same job.
const BUDGETS: [(&str, Cost, Option<&str>); 9] = [
    ("distance", [4_128, 8, 8], Some("flood_distance")),
    ("compact_distance", [192, 40, 16], Some("flood_distance")),
    ("squares_at", [320, 1_600, 80], Some("flood_squares_at")),
    ("next_squares", [448, 600, 96], Some("flood_next_squares")),
    ("path", [512, 1_250, 96], Some("flood_path")),
    ("paths", [640, 100_000, 144], Some("flood_paths")),
    ("as_str", [224, 32, 32], None),
    ("attacks", [544, 16, 8], None),
    ("next_move", [640, 1_000, 96], None),
];
const UNO_RAM_BUDGET: u64 = 80;

const MAIN_README: &str = include_str!("../../../../README.md");

/// The flash and the static RAM that a call adds to a program.
fn size(board: Board, call: &'static str) -> (u64, u64) {
    static WITHOUT: [OnceLock<Elf>; Board::ALL.len()] = [const { OnceLock::new() }; _];
    let with = Image::new(board, call).prove();
    let without = WITHOUT[board as usize].get_or_init(|| Image::new(board, "nothing").prove());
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
    match call.trim_start_matches("flood_") {
        "paths" => paths(from, to).count() as u64,
        "next_squares" => checksum(next_squares(from, to)),
        "squares_at" => checksum(squares_at(from, to.file())),
        "as_str" => from.to_ascii()[0].into(),
        "attacks" => checksum(recipes::attacks(from)),
        "next_move" => {
            let next = recipes::next_move(from, to, Square::B3.bit() | Square::C2.bit());
            next.map_or(64, u8::from).into()
        }
        _ => distance(from, to).into(),
    }
}

/// Measures a call on Cortex-M0 and prints its row, after checking the method and the results.
fn cost(call: &'static str) -> Cost {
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

    println!("{call:<18} {flash:>6} {instructions:>12} {stack:>6}");
    [flash, instructions, stack]
}

#[test]
fn each_call_keeps_to_its_budget_on_cortex_m0() {
    println!("\nCortex-M0           flash instructions  stack");
    let costs = BUDGETS.map(|(call, _, rival)| (cost(call), rival.map(cost)));
    for ((call, budget, _), (cost, rival)) in BUDGETS.into_iter().zip(costs) {
        let within = cost.iter().zip(budget).all(|(&cost, limit)| cost <= limit);
        assert!(
            within,
            "{call} costs {cost:?}, but its budget is {budget:?}"
        );
        let cells = [0, 1, 2].map(|column| format!("{} ({})", cost[column], budget[column]));
        let row = format!("`{call}` | {} |", cells.join(" | "));
        assert_published(readme::TEXT, &row);

        // The flood fill calls helpers in `core`, which differ when that is built from source.
        if let Some([flash, instructions, stack]) = rival
            && Board::Microbit.has_prebuilt_core()
        {
            let row = format!("{row} {flash} / {instructions} / {stack} |");
            assert_published(readme::TEXT, &row);
            let headline = format!("{} ({instructions}) | {} ({flash})", cost[1], cost[0]);
            assert_published(MAIN_README, &format!("`{call}` | {headline} |"));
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
fn the_other_calls_take_the_ram_that_their_docs_say_on_the_uno() {
    assert_eq!(size(Board::Uno, "as_str").1, 128);
    assert_eq!(size(Board::Uno, "all_squares").1, 64);
    assert_eq!(size(Board::Uno, "attacks").1, 512);
    assert_eq!(size(Board::Uno, "next_move").1, 0);
}

#[test]
fn distance_is_right_on_the_uno_from_the_compact_table_alone() {
    assert_eq!(size(Board::Uno, "distance").1, 64);
    let answers: [String; 64 * 64] = Image::new(Board::Uno, "distance").run("uno");
    for ((from, to), answer) in pairs().zip(answers) {
        assert_eq!(answer, distance(from, to).to_string(), "{from} {to}");
    }
}
