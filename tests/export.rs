//! Each export holds the right table. `tests/firmware/checks` compiles and runs them.

mod common;

use common::binary::run;
use common::oracle;

#[test]
fn each_export_is_its_own_program_around_all_the_distances() {
    let expected: Vec<u8> = oracle::pairs()
        .map(|(from, to)| oracle::distance(from, to))
        .collect();
    for (target, own_text) in [
        (
            "c-header",
            "static inline uint8_t knight_distance(uint8_t from, uint8_t to)",
        ),
        ("spoj", r#"printf("%c\n""#),
        ("uva", "To get from %c%d to %c%d takes %c knight moves."),
    ] {
        let export = run(&format!("export {target}"), "");
        assert_eq!((export.status, &export.stderr[..]), (0, ""));
        assert!(export.stdout.contains(own_text), "{target}");

        // The header's rows are arrays, and those of the programs are strings.
        let rows = export.stdout.lines().filter_map(|line| {
            let row = line.trim().strip_prefix(['{', '"'])?.strip_suffix(',')?;
            row.strip_suffix(['}', '"'])
        });
        let digits = rows.flat_map(str::bytes).filter(|&byte| byte != b',');
        let table: Vec<u8> = digits.map(|digit| digit - b'0').collect();
        assert!(table == expected, "{target}");
    }
}

#[test]
fn the_programs_for_the_judges_are_under_10_000_bytes() {
    for arguments in ["export spoj", "export uva"] {
        assert!((4_096..10_000).contains(&run(arguments, "").stdout.len()));
    }
}
