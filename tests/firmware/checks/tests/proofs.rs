//! What the linker proves. An image has no allocator, and a panic handler that cannot be linked.

use knight_checks::{Board, Image, Profile};
use knight_moves::{DISTANCES, Square};

/// The Cortex-M0 rows of the table on the library's front page.
fn promised_profiles() -> Vec<Profile> {
    let mut profiles = Vec::new();
    for (opt_level, lto) in [
        ("3", "fat"),
        ("3", "thin"),
        ("3", "false"),
        ("3", "off"),
        ("s", "fat"),
        ("s", "thin"),
        ("s", "false"),
        ("s", "off"),
        ("z", "fat"),
    ] {
        for overflow_checks in [false, true] {
            // Cargo's default is 16, and firmware usually sets 1.
            profiles.extend([1, 16].map(|codegen_units| Profile {
                opt_level,
                lto,
                overflow_checks,
                codegen_units,
            }));
        }
    }
    profiles
}

#[test]
fn on_cortex_m0_no_call_can_panic_in_any_promised_profile() {
    for profile in promised_profiles() {
        let image = |call| Image::new(Board::Microbit, call).with_profile(profile);
        image("every_call").prove();
        if profile.lto == "fat" && profile.codegen_units == 1 && !profile.overflow_checks {
            image("every_call").with_bitboards(true).prove();
        }

        // The controls show that the checks are on just when asked, and that a panic is found.
        let overflow_is_found = image("subtraction").can_panic();
        assert_eq!(overflow_is_found, profile.overflow_checks, "{profile:?}");
        if !overflow_is_found {
            assert!(image("division").can_panic(), "{profile:?}");
        }
    }
}

#[test]
fn on_each_board_no_call_can_panic_and_each_table_is_linked_only_where_it_is_read() {
    let names = Square::ALL.map(Square::to_ascii);
    for board in Board::ALL {
        assert!(Image::new(board, "division").can_panic(), "{board:?}");
        let large = usize::from(board != Board::Uno);
        for (call, bitboards, expected) in [
            ("compact_calls", false, [0, 0, 0]),
            ("formatting", false, [0, 0, 0]),
            ("every_call", false, [large, 1, 0]),
            ("every_call", true, [large, 1, large]),
        ] {
            let image = Image::new(board, call).with_bitboards(bitboards);
            let elf = image.prove();
            let copies = [
                elf.copies_of(DISTANCES.as_flattened()),
                elf.copies_of(names.as_flattened()),
                elf.copies_of_bitboards(),
            ];
            assert_eq!(copies, expected, "{image:?}");
        }
    }
}
