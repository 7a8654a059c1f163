//! Showing untrusted bytes in a message, on one line and with no power over the terminal.

/// The most bytes in a token, and so in a quotation. The largest count has 20 digits.
pub const LONGEST_TOKEN: usize = 32;

/// The start of `bytes`, escaped and in quotation marks.
pub fn quote(bytes: &[u8]) -> String {
    match bytes.split_at_checked(LONGEST_TOKEN) {
        Some((start, [_, ..])) => format!("'{}...'", escape(start)),
        _ => format!("'{}'", escape(bytes)),
    }
}

/// All of `bytes`, with escapes for what is invisible, a control character or not UTF-8.
pub fn escape(bytes: &[u8]) -> String {
    let mut escaped = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            // `escape_debug` would also escape quotation marks, and a Windows path's backslashes.
            if character.is_ascii_graphic() {
                escaped.push(character);
            } else {
                escaped.extend(character.escape_debug());
            }
        }
        escaped.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    escaped
}
