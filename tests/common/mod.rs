//! What the test files share.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod binary;
pub mod oracle;
