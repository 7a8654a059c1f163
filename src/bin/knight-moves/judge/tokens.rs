//! Text to tokens: skips separators and comments, and counts lines.

/// The most bytes in a token. The largest count has 20 digits.
pub const LONGEST_TOKEN: usize = 32;

/// Each character that is skipped as a space.
const SEPARATORS: &[&str] = &[
    " ",        // space
    "\t",       // tab
    ",",        // between CSV fields
    ";",        // the same, where the comma is a decimal point
    "\"",       // around CSV fields
    "\x0B",     // vertical tab
    "\x0C",     // form feed
    "\x1A",     // Ctrl-Z, which ends old DOS files
    "\u{A0}",   // no-break space
    "\u{FEFF}", // byte order mark
];

pub enum Item<'a> {
    /// A token that is too long is cut off one byte past [`LONGEST_TOKEN`].
    Token(&'a [u8]),
    LineEnd,
}

#[derive(Default)]
pub struct Scanner {
    lines_ended: u64,
    skips_to_line_end: bool,
}

impl Scanner {
    /// The number of the line that is being read, from 1.
    pub fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    /// Counts whole lines that were read without the scanner.
    pub fn count_lines(&mut self, lines: u64) {
        self.lines_ended += lines;
    }

    pub fn skip_rest_of_line(&mut self) {
        self.skips_to_line_end = true;
    }

    /// Takes the next item off the front of `text`.
    ///
    /// `None` means that more input is needed. What is left of `text` is then the start of an
    /// item or of a separator, and must be passed again with that input.
    pub fn next_item<'a>(&mut self, text: &mut &'a [u8]) -> Option<Item<'a>> {
        // A CR that ends the text may be half of a CRLF.
        while !matches!(text, [] | [b'\r']) {
            if let [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] = *text {
                *text = rest;
                self.lines_ended += 1;
                self.skips_to_line_end = false;
                return Some(Item::LineEnd);
            } else if self.skips_to_line_end || text.starts_with(b"//") {
                *text = &text[1..];
                self.skip_rest_of_line();
            } else if let Some(rest) = strip_separator(text) {
                *text = rest;
            } else {
                let word = text.split_off(..token_length(text)?)?;
                if !starts_comment(word) {
                    return Some(Item::Token(word));
                }
                self.skip_rest_of_line();
            }
        }
        None
    }
}

/// A `#` starts a comment, unless a capital, a `?` or a non-ASCII byte follows it in its word.
///
/// That is how a spreadsheet's error value starts, as in `#N/A` or `#溢出!`, which Windows turns
/// into `#??!` if the encoding lacks those characters. To take one for a comment would drop its
/// row, and put each later answer beside the wrong row.
fn starts_comment(word: &[u8]) -> bool {
    match word {
        [b'#', b'A'..=b'Z' | b'?' | 0x80.., ..] => false,
        _ => word.starts_with(b"#"),
    }
}

fn strip_separator(text: &[u8]) -> Option<&[u8]> {
    SEPARATORS
        .iter()
        .find_map(|separator| text.strip_prefix(separator.as_bytes()))
}

/// The length of the token that starts `text`, or `None` if that depends on more input.
fn token_length(text: &[u8]) -> Option<usize> {
    for length in 1..=LONGEST_TOKEN {
        let rest = &text[length..];
        if matches!(rest, [b'\n' | b'\r' | b'#', ..]) || strip_separator(rest).is_some() {
            return Some(length);
        }
        // The text may end here, or in the middle of a separator.
        if SEPARATORS.iter().any(|it| it.as_bytes().starts_with(rest)) {
            return None;
        }
    }
    Some(LONGEST_TOKEN + 1)
}
