//! Each export holds the right table. `tests/firmware/checks` compiles and runs them.

mod common;

use common::binary::run;
use common::oracle;
use knight_moves::Square;

/// What stands before, between and after the distances of a row that is a string of digits.
const STRING: [&str; 3] = ["\"", "", "\","];

#[test]
fn each_export_is_its_own_program_around_all_the_distances() {
    for (target, [open, gap, close], own_text) in [
        (
            "c-header",
            ["{", ",", "},"],
            "static inline uint8_t knight_distance(int from, int to)",
        ),
        ("spoj", STRING, r#"printf("%c\n""#),
        (
            "uva",
            STRING,
            "To get from %c%d to %c%d takes %c knight moves.",
        ),
    ] {
        let export = run(&format!("export {target}"), "");
        assert_eq!((export.status, &export.stderr[..]), (0, ""));
        assert!(export.stdout.contains(own_text), "{target}");

        let lines = export.stdout.lines();
        let rows = lines.filter_map(|line| line.trim().strip_prefix(open)?.strip_suffix(close));
        let expected = Square::ALL.map(|from| {
            let row = Square::ALL.map(|to| oracle::distance(from, to).to_string());
            row.join(gap)
        });
        assert!(rows.eq(expected), "{target}");
    }
}

#[test]
fn the_programs_for_the_judges_are_under_10_000_bytes() {
    for arguments in ["export spoj", "export uva"] {
        assert!((4_096..10_000).contains(&run(arguments, "").stdout.len()));
    }
}
