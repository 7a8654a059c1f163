//! What the linker proves. A proof image has no allocator, and a panic handler that cannot be
//! linked, so building it is the first check.

use knight_firmware_driver::{Board, Image};

const BOARDS: [Board; 3] = [Board::Microbit, Board::Virt, Board::Uno];

#[test]
fn the_compact_calls_link_without_a_panic_a_heap_or_the_large_table() {
    for board in BOARDS {
        let image = Image::example(board, "proof_compact");
        assert_eq!(image.copies_of_the_large_table(), 0, "{board:?}");
    }
}

#[test]
fn every_call_links_without_a_panic_or_a_heap_and_with_one_large_table_where_it_fits() {
    for (board, copies) in BOARDS.into_iter().zip([1, 1, 0]) {
        let image = Image::example(board, "proof_full");
        assert_eq!(image.copies_of_the_large_table(), copies, "{board:?}");
    }
}

#[test]
fn an_image_that_can_panic_does_not_link() {
    for board in BOARDS {
        let image = Image::example(board, "probe_size").calling("panic");
        let errors = String::from_utf8(image.cargo("build").output().unwrap().stderr).unwrap();
        let refused =
            |line: &str| line.contains("undefined") && line.contains("a_panic_is_reachable");
        assert!(errors.lines().any(refused), "{board:?}: {errors}");
    }
}
