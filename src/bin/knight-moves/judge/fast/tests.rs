//! Which lines the fast path takes. Without these tests, it could agree with the scanner by
//! taking none. The benchmark's limits on instructions show that the judge hands the lines over.

use super::*;

/// Every width, case and place of the squares. A `?` is a file and a `*` is a rank.
const LAYOUTS: [&str; 12] = [
    "?*?*\n",
    "?* ?*\n",
    "?*\t?*\n",
    "?*-?*\r\n",
    "?*,?*\r\n",
    "?*, ?*\r\n",
    "?* ?* \r\n",
    "?*\u{2013}?*\n",
    "  ?*;?*\n",
    "\u{FEFF}?*?*\n",
    "\"?* ?*\"\n",
    "?*?*#b2\n",
];

fn lines_taken(model: &[u8], mut text: &[u8]) -> u64 {
    let length = text.len();
    let mut answers = Answers::new(io::sink(), Format::Uva, true);
    let lines = answer(model, &mut text, u64::MAX, &mut answers).unwrap();
    assert_eq!((length - text.len()) as u64, lines * model.len() as u64);
    lines
}

#[test]
fn a_block_is_checked_in_every_byte_for_every_value() {
    for layout in LAYOUTS {
        let model = layout
            .replacen('?', "C", 1)
            .replace('?', "h")
            .replace('*', "4");
        let block = model.repeat(BLOCK_LINES) + "   ";
        for place in 0..BLOCK_LINES * model.len() {
            let column = place % model.len();
            let fitting = match (layout.as_bytes()[column], model.as_bytes()[column]) {
                (b'?', b'C') => b'A'..=b'H',
                (b'?', _) => b'a'..=b'h',
                (b'*', _) => b'1'..=b'8',
                (fixed, _) => fixed..=fixed,
            };
            let mut text = block.clone().into_bytes();
            for byte in 0..=u8::MAX {
                text[place] = byte;
                let fits = lines_taken(model.as_bytes(), &text) > 0;
                assert_eq!(fits, fitting.contains(&byte), "{}", text.escape_ascii());
            }
        }
    }
}
