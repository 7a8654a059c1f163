//! Showing untrusted bytes in a message, on one line and without control characters.

/// Longer input is cut to this many bytes.
const QUOTED_BYTES: usize = 32;

/// The start of `bytes` in quotation marks, as plain ASCII, so that a Cyrillic `а1` cannot pass
/// for `a1`.
pub fn quote(bytes: &[u8]) -> String {
    match bytes.split_at_checked(QUOTED_BYTES) {
        Some((start, [_, ..])) => format!("'{}...'", escape(start, char::escape_default)),
        _ => format!("'{}'", escape(bytes, char::escape_default)),
    }
}

/// A file name in full. Letters of any script stay readable.
pub fn file_name(bytes: &[u8]) -> String {
    escape(bytes, char::escape_debug)
}

fn escape<I: Iterator<Item = char>>(bytes: &[u8], escape_char: fn(char) -> I) -> String {
    let mut escaped = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            // Quotation marks, and the backslashes of a Windows path, read better unescaped.
            if character.is_ascii_graphic() {
                escaped.push(character);
            } else {
                escaped.extend(escape_char(character));
            }
        }
        escaped.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    escaped
}
