//! What the test files share.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod binary;
pub mod oracle;
pub mod recipes;

pub fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(byte_order).collect()
}
