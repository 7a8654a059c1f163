//! The exported C compiles without a warning, as C and as C++, and answers all pairs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use knight_checks::{Elf, Serial, output_of, pairs};
use knight_moves::{DISTANCES, distance};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");
const STRICT: &str = "-O2 -pedantic-errors -Wall -Wextra -Wshadow -Werror";
const HOST_CPP: [&str; 2] = [
    "g++ -x c++ -std=c++98 -Wconversion -Wold-style-cast",
    "g++ -x c++ -std=c++20 -Wconversion -Wold-style-cast",
];

/// Saves an export in a directory of its own, which it gives.
fn export(target: &str, dir: &str, file: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(dir);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(format!("{PACKAGE}/../../.."));
    let source = output_of(cargo.args(["run", "--quiet", "--locked", "export", target]));
    fs::create_dir_all(&dir).unwrap();
    fs::write(dir.join(file), source).unwrap();
    dir
}

fn compile(compiler: &str, dir: &Path, source: &str) -> PathBuf {
    let mut words = compiler.split(' ').chain(STRICT.split(' '));
    let mut command = Command::new(words.next().unwrap());
    output_of(
        command
            .args(words)
            .args(["-I.", "-o", "program", source])
            .current_dir(dir),
    );
    dir.join("program")
}

/// What `knight_distance` owes for all pairs of indices up to `last`.
fn header_answers(last: usize) -> impl Iterator<Item = u8> {
    let answer = |from: usize, to: usize| DISTANCES.get(from)?.get(to).copied();
    (0..=last).flat_map(move |from| (0..=last).map(move |to| answer(from, to).unwrap_or(255)))
}

#[test]
fn the_header_on_the_host() {
    let dir = export("c-header", "host", "knight_distance.h");
    fs::write(
        dir.join("unused.c"),
        "#include \"knight_distance.h\"\nint main(void) { return 0; }\n",
    )
    .unwrap();
    for compiler in ["gcc -std=c99 -Wconversion", HOST_CPP[0], HOST_CPP[1]] {
        compile(compiler, &dir, "unused.c");
        let program = compile(compiler, &dir, &format!("{PACKAGE}/c/header_host.c"));
        let output = output_of(&mut Command::new(program));
        let answers = output.lines().map(|line| line.parse::<u8>().unwrap());
        assert!(answers.eq(header_answers(255)), "{compiler}");
    }
}

#[test]
fn the_header_on_the_uno_with_its_table_in_flash() {
    let dir = export("c-header", "uno", "knight_distance.h");
    for compiler in ["avr-gcc -std=c99", "avr-g++ -x c++ -std=gnu++11"] {
        let compiler = format!("{compiler} -mmcu=atmega328p");
        let program = compile(&compiler, &dir, &format!("{PACKAGE}/c/header_uno.c"));
        let size = Elf::read(&program);
        assert!(size.static_ram == 0 && size.flash > 4_096, "{compiler}");

        let arguments = "-M uno -nodefaults -display none -serial stdio -bios".split(' ');
        let serial = Serial::open(Command::new("qemu-system-avr").args(arguments).arg(program));
        for expected in header_answers(64) {
            assert_eq!(serial.receive(), format!("{expected:03}"), "{compiler}");
        }
    }
}

fn check_judge_program(target: &str, count: &str, answers: &[String]) {
    let dir = export(target, target, "program.c");
    let lines: Vec<_> = pairs().map(|(from, to)| format!("{from} {to}\n")).collect();
    let clean = count.to_owned() + &lines.concat();
    let inputs = [
        clean.replace('\n', "\r\n"),
        format!("\n{clean}").replace('\n', " \n\r\n\n"),
        clean.trim_end().to_owned(),
        clean,
    ];
    for compiler in ["gcc -std=c89 -Wconversion", HOST_CPP[0], HOST_CPP[1]] {
        let program = compile(compiler, &dir, "program.c");
        for input in &inputs {
            fs::write(dir.join("input"), input).unwrap();
            let output =
                output_of(Command::new(&program).stdin(File::open(dir.join("input")).unwrap()));
            assert!(output == answers.concat(), "{compiler}: {:?}", &input[..20]);
        }
    }
}

#[test]
fn the_program_for_spoj() {
    let answers = pairs().map(|(from, to)| format!("{}\n", distance(from, to)));
    check_judge_program("spoj", "4096\n", &answers.collect::<Vec<_>>());
}

#[test]
fn the_program_for_uva() {
    let answers = pairs().map(|(from, to)| {
        let moves = distance(from, to);
        format!("To get from {from} to {to} takes {moves} knight moves.\n")
    });
    check_judge_program("uva", "", &answers.collect::<Vec<_>>());
}
