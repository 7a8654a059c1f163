//! The exported header compiles without a warning, as C and as C++, and answers all pairs.
//! It refuses an `int` that is off the board, even one whose low byte is on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use knight_checks::c::{self, HOST_CPP};
use knight_checks::{Elf, output_of};
use knight_moves::DISTANCES;

const HOST_MAIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/c/header_host.c");
const AVR_MAIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/c/header_avr.c");
const FILLER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/c/filler.c");
const STAND_IN: &str = concat!("-isystem", env!("CARGO_MANIFEST_DIR"), "/c/avr-libc-2.3");
const AVR_COMPILERS: [&str; 2] = [
    "avr-gcc -std=c99 -Wsign-conversion",
    "avr-g++ -x c++ -std=gnu++11 -Wsign-conversion -Wold-style-cast",
];

/// These fit an AVR's `int`, which has 16 bits.
const OFF_THE_BOARD: [i32; 11] = [
    -32_768, -256, -200, -64, -1, 64, 255, 256, 319, 1024, 32_767,
];

fn dir_with_header(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    c::export("c-header", &dir.join("knight_distance.h"));
    dir
}

/// The flag that gives a test program its arguments.
fn define(arguments: &[i32]) -> String {
    let list: Vec<_> = arguments.iter().map(i32::to_string).collect();
    format!("-DARGUMENTS={}", list.join(","))
}

/// What `knight_distance` must return for all pairs of these arguments.
fn answers(arguments: &[i32]) -> impl Iterator<Item = u8> {
    let indices = || arguments.iter().map(|&it| usize::try_from(it).ok());
    let answer = |from: Option<usize>, to: Option<usize>| DISTANCES.get(from?)?.get(to?).copied();
    indices().flat_map(move |from| indices().map(move |to| answer(from, to).unwrap_or(255)))
}

#[test]
fn on_the_host() {
    let dir = dir_with_header("host");
    let unused = "#include \"knight_distance.h\"\nint main(void) { return 0; }\n";
    fs::write(dir.join("unused.c"), unused).unwrap();
    let wide = [i32::MIN, -65_536, 65_536, i32::MAX];
    let arguments: Vec<_> = (0..=255).chain(OFF_THE_BOARD).chain(wide).collect();
    for compiler in ["gcc -std=c99 -Wconversion", HOST_CPP[0], HOST_CPP[1]] {
        c::compile(compiler, &dir, &["unused.c"]);
        let program = c::compile(compiler, &dir, &[&define(&arguments), HOST_MAIN]);
        let output = output_of(&mut Command::new(program));
        let printed = output.lines().map(|line| line.parse::<u8>().unwrap());
        assert!(printed.eq(answers(&arguments)), "{compiler}");
    }
}

fn table_address(program: &Path) -> u32 {
    let symbols = output_of(Command::new("avr-nm").arg(program));
    let symbol = symbols.lines().find(|line| line.contains("distances"));
    u32::from_str_radix(&symbol.unwrap()[..8], 16).unwrap()
}

/// Runs the header with its table in flash below, across and past 64 KiB. This uses simavr, because
/// QEMU 7.2 gets far reads wrong.
fn check_on_avr(dir: &Path, flags: &[&str]) {
    let arguments: Vec<_> = (0..64).chain(OFF_THE_BOARD).collect();
    let define = define(&arguments);
    let sources = [flags, &[&define, FILLER, AVR_MAIN]].concat();
    for compiler in AVR_COMPILERS {
        for (chip, filler, table_starts) in [
            ("atmega328p", 3, 0..0x7000),
            ("atmega2560", 3, 0..0xF000),
            ("atmega2560", 63_000, 0xF001..0x1_0000),
            ("atmega2560", 72_000, 0x1_0000..0x4_0000),
        ] {
            let compiler = format!("{compiler} -mmcu={chip} -DFILLER_BYTES={filler}");
            let program = c::compile(&compiler, dir, &sources);
            assert!(
                table_starts.contains(&table_address(&program)),
                "{compiler}"
            );
            // Only the test's arguments take RAM, at 2 bytes each.
            let static_ram = Elf::read(&program).static_ram;
            assert_eq!(static_ram, 2 * arguments.len() as u64, "{compiler}");

            let simavr = ["60", "simavr", "-m", chip, "-f", "16000000"];
            let run = Command::new("timeout").args(simavr).arg(program).output();
            // It shows the UART on standard error, in colour and with a dot for each newline.
            let shown = String::from_utf8(run.unwrap().stderr).unwrap();
            let lines = shown.lines().filter_map(|line| line.strip_suffix('.'));
            let printed = lines.map(|line| line[line.len() - 3..].parse::<u8>().unwrap());
            assert!(printed.eq(answers(&arguments)), "{compiler}");
        }
    }
}

#[test]
fn on_avr_with_the_installed_avr_libc() {
    check_on_avr(&dir_with_header("avr"), &[]);
}

#[test]
fn on_avr_with_a_pgmspace_h_that_does_not_include_io_h() {
    let dir = dir_with_header("avr-stand-in");
    // The installed header would define `FLASHEND` as a macro, so only the stand-in compiles here.
    let control = "#include <avr/pgmspace.h>\nint FLASHEND;\nint main(void) { return 0; }\n";
    fs::write(dir.join("control.c"), control).unwrap();
    c::compile("avr-gcc -mmcu=atmega2560", &dir, &[STAND_IN, "control.c"]);

    check_on_avr(&dir, &[STAND_IN]);
}
