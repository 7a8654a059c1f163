//! Two squares written as one token or one operand.

use knight_moves::Square;

const EN_DASH: &[u8] = "\u{2013}".as_bytes();

/// Reads `b1d5`, `b1-d5` or `b1–d5`, or two squares with spaces, tabs, commas or semicolons between
/// them. Only an operand can hold those, as the judge splits its input there.
pub fn parse(text: &[u8]) -> Option<(Square, Square)> {
    let (from, rest) = text.split_first_chunk::<2>()?;
    let (gap, to) = rest.split_last_chunk::<2>()?;
    if matches!(gap, b"-" | EN_DASH) || gap.iter().all(|byte| b" \t,;".contains(byte)) {
        Square::from_ascii(from).zip(Square::from_ascii(to))
    } else {
        None
    }
}
