//! A connection's error means that the reader has left only if the output is a pipe or a socket.
//!
//! A network or FUSE file system can give the same errors. A preloaded `write` stands in for one.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

mod common;

use std::fs::{self, File};
use std::io;
use std::process::Command;

use common::binary::{Run, command, scratch_dir};
use rustix::io::Errno;

/// Fails every write with the error in the variable `ERRNO`, except those to standard error.
const FAILING_WRITE: &str = r#"
    use std::ffi::c_void;
    use std::io::IoSlice;

    unsafe extern "C" {
        fn __errno_location() -> *mut i32;
        fn writev(fd: i32, slices: *const IoSlice, count: i32) -> isize;
    }

    #[unsafe(no_mangle)]
    unsafe extern "C" fn write(fd: i32, bytes: *const c_void, length: usize) -> isize {
        if fd == 2 {
            let bytes = unsafe { std::slice::from_raw_parts(bytes.cast(), length) };
            return unsafe { writev(fd, &IoSlice::new(bytes), 1) };
        }
        let errno = std::env::var("ERRNO").unwrap().parse().unwrap();
        unsafe { *__errno_location() = errno };
        -1
    }"#;

#[test]
fn they_are_reported_for_a_file_and_not_for_a_pipe() {
    let dir = scratch_dir("connection-errors");
    fs::write(dir.join("in.txt"), "a1 h8").unwrap();
    fs::write(dir.join("failing.rs"), FAILING_WRITE).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", "failing.rs"]);
    assert!(rustc.current_dir(&dir).status().unwrap().success());

    for errno in [Errno::CONNRESET, Errno::CONNREFUSED, Errno::PIPE] {
        for operand in ["in.txt", "a1h8"] {
            let mut program = command([operand]);
            program
                .current_dir(&dir)
                // The path is relative, because the loader would split it at a space.
                .env("LD_PRELOAD", "./libfailing.so")
                .env("ERRNO", errno.raw_os_error().to_string());
            assert_eq!(Run::of(&mut program), Run::success(""), "{errno}");

            program.stdout(File::create(dir.join("out.txt")).unwrap());
            let message = format!("<stdout>: {}", io::Error::from(errno));
            assert_eq!(Run::of(&mut program), Run::with_message("", &message, 1));
        }
    }
}
