//! The exported programs compile without a warning, answer all pairs, refuse bad input and report
//! failed I/O.

use std::fs::{self, File};
use std::io::Write;
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::path::Path;
use std::process::{Command, Stdio};

use knight_checks::c::{self, HOST_CPP};
use knight_checks::{output_of, pairs};
use knight_moves::{Square, distance};

const README: &str = include_str!("../../../../README.md");

const COMPILERS: [&str; 4] = [
    "gcc -std=c89 -Wconversion",
    // On kernels that randomise more address bits, the sanitizer can crash without `-no-pie`.
    "gcc -std=c89 -fsanitize=address,undefined -fno-sanitize-recover=all -no-pie",
    HOST_CPP[0],
    HOST_CPP[1],
];

/// Each stands where a second pair is due.
const BAD_PAIRS: [&[u8]; 17] = [
    b"i1 h8",
    b"`1 h8",
    b"I1 H8",
    b"@1 h8",
    b"a0 h8",
    b"a1 h9",
    b"a1 h80",
    b"a10 h8",
    b"a1+h8",
    b"a1h80",
    b"a 1 h8",
    b"a1",
    b"a1 h",
    b"a1,\0",
    b"\xFF\xFF \x80\x80",
    b"\xEF\xBB\xBFa1 h8",
    &[b'a'; 5_000],
];

/// What may stand before a square, or after the last.
const SEPARATORS: [&str; 11] = [
    "", "\x0B\x0C", " \t", ",", ";", "\"", "-", "\x1A", "\0", "\",\"", " - ",
];

fn command(program: &Path, input: &[u8]) -> Command {
    let file = program.with_file_name("input");
    fs::write(&file, input).unwrap();
    let mut command = Command::new(program);
    // The leak checker cannot run in some containers, and these programs never allocate.
    command.env("ASAN_OPTIONS", "detect_leaks=0");
    command.stdin(File::open(file).unwrap());
    command
}

/// Checks the output. A refusal has status 1 and one line, which no sanitizer's report matches.
#[track_caller]
fn assert_run(program: &Path, input: &[u8], answers: &str, refused: bool) {
    let run = command(program, input).output().unwrap();
    let errors = String::from_utf8(run.stderr).unwrap();
    let context = format!("{:.40}: {errors}", input.escape_ascii().to_string());
    assert!(run.stdout == answers.as_bytes(), "{context}");
    assert_eq!(run.status.code(), Some(refused.into()), "{context}");
    assert_eq!(errors.lines().count(), refused.into(), "{context}");
    assert_eq!(errors.starts_with("bad input: "), refused, "{context}");
}

/// Without its check for the end of a line, a program would still refuse these, but would blame
/// the wrong thing.
fn assert_missing_partner_is_named(program: &Path, header: &str) {
    for rest in ["", " ", "\nh8", "\rh8", ",\r\nh8"] {
        let input = format!("{header}a1{rest}");
        let run = command(program, input.as_bytes()).output().unwrap();
        let expected = "bad input: expected a second square on the same line\n";
        assert_eq!(
            String::from_utf8(run.stderr).unwrap(),
            expected,
            "{input:?}"
        );
    }
}

fn assert_full_disk_is_reported(program: &Path, input: &str) {
    let full = File::create("/dev/full").unwrap();
    let run = command(program, input.as_bytes())
        .stdout(full)
        .output()
        .unwrap();
    let expected = b"cannot write the answers: No space left on device\n";
    assert_eq!(
        (run.status.code(), &run.stderr[..]),
        (Some(1), &expected[..])
    );
}

#[track_caller]
fn assert_read_fails(program: &Path, stdin: impl Into<Stdio>, answers: &str, reason: &str) {
    let run = command(program, b"").stdin(stdin).output().unwrap();
    let printed = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let message = format!("cannot read the input: {reason}\n");
    assert_eq!(printed, [answers, &message]);
    assert_eq!(run.status.code(), Some(1));
}

/// Makes a read fail before each byte of `input` in turn. The input holds two pairs. The first,
/// `a1 h8`, must be answered only if its newline was read, and the second never.
fn assert_failed_reads_are_reported(program: &Path, input: &str, first_answer: &str) {
    assert_read_fails(program, File::open("/").unwrap(), "", "Is a directory");
    for length in 0..input.len() {
        // A non-blocking socket fails once it is empty, for as long as its other end is open.
        let (mut sender, socket) = UnixStream::pair().unwrap();
        socket.set_nonblocking(true).unwrap();
        let sent = &input[..length];
        sender.write_all(sent.as_bytes()).unwrap();
        let answers = if sent.contains("h8\n") {
            first_answer
        } else {
            ""
        };
        let reason = "Resource temporarily unavailable";
        assert_read_fails(program, OwnedFd::from(socket), answers, reason);
    }
}

fn joined_as_the_changelog_says(input: &str) -> String {
    let step = r"tr '\r\n' '  '";
    assert!(README.contains(step));
    let script = format!(r#"printf %s "$0" | {step}"#);
    output_of(Command::new("sh").args(["-c", &script, input]))
}

/// Each of `own_cases` is an input, its answers, and whether it is refused.
fn check(
    target: &str,
    header: fn(usize) -> String,
    answer: fn(Square, Square) -> String,
    own_cases: &[(&str, &str, bool)],
) {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(target);
    c::export(target, &dir.join("program.c"));
    let lines: Vec<_> = pairs().map(|(from, to)| format!("{from} {to}\n")).collect();
    let clean = header(lines.len()) + &lines.concat();
    let answers: String = pairs().map(|(from, to)| answer(from, to)).collect();
    let first_answer = answer(Square::A1, Square::H8);

    for compiler in COMPILERS {
        let program = c::compile(compiler, &dir, &["program.c"]);
        for input in [
            &clean,
            &clean.to_uppercase(),
            &clean.replace('\n', "\r\n").replace(' ', "\t"),
            &format!("\n{clean}").replace('\n', " \n\r\n\n"),
            clean.trim_end(),
        ] {
            assert_run(&program, input.as_bytes(), &answers, false);
        }
        for separator in SEPARATORS {
            let input = header(2) + &" a1 h8 B1 c3 ".replace(' ', separator);
            let answers = first_answer.clone() + &answer(Square::B1, Square::C3);
            assert_run(&program, input.as_bytes(), &answers, false);
            // A line ending is allowed between pairs, but not within one.
            for ending in ["\n", "\r\n", "\r"] {
                let save = |text: String| text.replace(' ', separator).replace('\n', ending);
                let whole = save(header(2) + " \n a1 h8 \n \n B1 c3 \n ");
                assert_run(&program, whole.as_bytes(), &answers, false);
                let half_rows = save(header(3) + "a1 h8\nb1 \nc3 d4\n e5\n");
                assert_run(&program, half_rows.as_bytes(), &first_answer, true);
            }
        }
        let blank_rows = header(1) + "-,-\n\0\na1 h8\n";
        assert_run(&program, blank_rows.as_bytes(), &first_answer, false);
        let joined = joined_as_the_changelog_says(&(header(1) + "a1\r\nh8\r\n"));
        assert_run(&program, joined.as_bytes(), &first_answer, false);
        for input in ["", " \r\n", "\x1A", &header(0)] {
            assert_run(&program, input.as_bytes(), "", false);
        }
        for pair in BAD_PAIRS {
            let input = [header(2).as_bytes(), b"a1 h8\n", pair].concat();
            assert_run(&program, &input, &first_answer, true);
        }
        assert_missing_partner_is_named(&program, &header(1));
        for input in [&clean, &(header(1) + "a1 h8"), &(header(2) + "a1 h8 x")] {
            assert_full_disk_is_reported(&program, input);
        }
        let input = header(2) + "a1 h8\nb1 c3\n";
        assert_failed_reads_are_reported(&program, &input, &first_answer);
        for &(input, answers, refused) in own_cases {
            assert_run(&program, input.as_bytes(), answers, refused);
        }
    }
}

#[test]
fn the_program_for_spoj() {
    check(
        "spoj",
        |count| format!("{count}\n"),
        |from, to| format!("{}\n", distance(from, to)),
        &[
            ("+1\na1 h8", "6\n", false),
            ("1a1h8", "6\n", false),
            ("\"01\"\r\n\"a1\",\"h8\"\r\n", "6\n", false),
            ("1\na1 h8.", "6\n", false),
            ("1\na1 h8\nb1 c3\nthe end", "6\n", false),
            ("1000000000\na1 h8", "6\n", true),
            ("\u{FEFF}1\na1 h8", "", true),
            ("a1 h8", "", true),
            ("-1\na1 h8", "", true),
            ("+\na1 h8", "", true),
            ("++1\na1 h8", "", true),
            ("1x\na1 h8", "", true),
            ("1\n", "", true),
            ("9223372036854775808\na1 h8", "", true),
            ("18446744073709551617\na1 h8", "", true),
        ],
    );
}

#[test]
fn the_program_for_uva() {
    check(
        "uva",
        |_| String::new(),
        |from, to| {
            let moves = distance(from, to);
            format!("To get from {from} to {to} takes {moves} knight moves.\n")
        },
        &[
            ("\u{FEFF}a1 h8", "", true),
            ("1\na1 h8", "", true),
            (
                "a1 h8.",
                "To get from a1 to h8 takes 6 knight moves.\n",
                true,
            ),
        ],
    );
}

#[test]
fn the_readme_gives_the_command_for_these_tests() {
    let manifest = "tests/firmware/checks/Cargo.toml";
    assert!(env!("CARGO_MANIFEST_PATH").ends_with(manifest));
    let test = env!("CARGO_CRATE_NAME");
    let command = format!("cargo test --manifest-path {manifest} --test {test}\n");
    assert!(README.contains(&command), "the README lacks {command}");
}
