//! Compiling the exported C.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{CLONE, output_of};

const STRICT: &str = "-O2 -pedantic-errors -Wall -Wextra -Wshadow -Wundef -Werror";

/// The oldest and a recent standard.
pub const HOST_CPP: [&str; 2] = [
    "g++ -x c++ -std=c++98 -Wconversion -Wold-style-cast",
    "g++ -x c++ -std=c++20 -Wconversion -Wold-style-cast",
];

/// Saves the output of `knight-moves export TARGET` as `file`.
pub fn export(target: &str, file: &Path) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(CLONE);
    let source = output_of(cargo.args(["run", "--quiet", "--locked", "export", target]));
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, source).unwrap();
}

/// Builds a program in `dir` with every warning as an error, and returns its path.
pub fn compile(compiler: &str, dir: &Path, sources: &[&str]) -> PathBuf {
    let mut words = compiler.split(' ').chain(STRICT.split(' '));
    let mut command = Command::new(words.next().unwrap());
    command.args(words).args(["-I.", "-o", "program"]);
    output_of(command.args(sources).current_dir(dir));
    dir.join("program")
}
