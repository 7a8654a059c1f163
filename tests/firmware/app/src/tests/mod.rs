extern crate std;

mod port;

use std::format;
use std::prelude::rust_2024::*;

use embedded_io::ErrorKind;

use self::port::Port;
use super::{App, serve};

const ROUTE: &str = "2 a1 c2 e1\r\n";
const ERROR: &str = "error: expected two squares, such as a1 h8\r\n";

/// What follows the greeting.
fn replies(input: &str) -> String {
    let mut port = Port::new(input);
    serve(&mut port).unwrap();
    let output = String::from_utf8(port.output).unwrap();
    output
        .strip_prefix("knight-moves ready\r\n")
        .unwrap()
        .to_owned()
}

#[test]
fn case_line_endings_and_extra_spaces_change_nothing() {
    for line in ["A1 E1\r", "a1 e1\r\n", "a1 e1 \n", "  a1   e1  \n"] {
        assert_eq!(replies(line), ROUTE, "{line:?}");
    }
}

#[test]
fn a_blank_or_unfinished_line_gets_no_reply() {
    assert_eq!(replies("\n\r\n   \na1 e1"), "");
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_answered() {
    for line in [
        "a1", "a1 ", "a1e1", "i1 e1", "a1 e9", "a1 e10", "a1 e1 b1", "a1 e1 x", "a 1 e1", "\x1B",
    ] {
        let input = format!("{line}\na1 e1\n");
        assert_eq!(replies(&input), [ERROR, ROUTE].concat(), "{line:?}");
    }
}

#[test]
fn a_line_over_32_bytes_is_an_error_wherever_its_pair_stands() {
    assert_eq!(replies(&format!("{:32}\n", "a1 e1")), ROUTE);
    for width in 33..100 {
        for line in [
            format!("{:<width$}", "a1 e1"),
            format!("{:>width$}", "a1 e1"),
            format!("{:>width$}", "a1 e10"),
        ] {
            let input = format!("{line}\na1 e1\n");
            assert_eq!(replies(&input), [ERROR, ROUTE].concat(), "{line:?}");
        }
    }
}

#[test]
fn a_tab_is_a_space_and_a_nul_is_ignored() {
    assert_eq!(replies("\ta1\te1\t\n\t\n"), ROUTE);
    assert_eq!(replies("a1 e1\r\0a1 e1\r\0\r\0"), ROUTE.repeat(2));
    assert_eq!(replies(&format!("a{}1 e1\n", "\0".repeat(40))), ROUTE);
}

#[test]
fn backspace_and_del_remove_the_last_byte_of_the_line() {
    for key in ["\x08", "\x7F"] {
        let typed = |keys: &str| replies(&keys.replace('<', key));
        assert_eq!(typed("a1 e2<1\n"), ROUTE);
        assert_eq!(typed("a1 e1\n<<a1 e1\n"), ROUTE.repeat(2));
        assert_eq!(typed("a1<<<\n"), "");
        assert_eq!(typed("a1 e1<\n"), ERROR);
        assert_eq!(typed("a1 e1x\0<\n"), ROUTE);
        for excess in [1, 2, 300] {
            let line = format!("{:>32}{}", "a1 e1", "x".repeat(excess));
            assert_eq!(typed(&format!("{line}{}\n", "<".repeat(excess))), ROUTE);
            assert_eq!(typed(&format!("{line}{}\n", "<".repeat(excess - 1))), ERROR);
        }
    }
}

#[test]
fn a_failed_read_spoils_its_own_line_and_no_other() {
    for line in ["a1 e1", "", "x\x08a1 e1"] {
        for failure in 0..=line.len() {
            let (mut app, mut sent) = (App::new(), Vec::<u8>::new());
            for (place, byte) in format!("{line}\r\na1 e1\n").bytes().enumerate() {
                if place == failure {
                    app.read_failed();
                }
                sent.extend(app.receive(byte).unwrap_or_default());
            }
            assert_eq!(
                sent,
                [ERROR, ROUTE].concat().as_bytes(),
                "{line:?} {failure}"
            );
        }
    }
}

#[test]
fn a_failed_read_is_returned_and_its_line_gets_no_answer() {
    let mut port = Port::new("a1 e1\na1 !h8\n");
    assert_eq!(serve(&mut port), Err(ErrorKind::Other));
    assert!(port.output.ends_with(ROUTE.as_bytes()));
}

#[test]
fn a_failed_write_is_returned_wherever_it_comes() {
    for room in 0.."knight-moves ready\r\n".len() + ROUTE.len() + ERROR.len() {
        let mut port = Port::new("a1 e1\nx\n");
        port.room = room;
        assert_eq!(serve(&mut port), Err(ErrorKind::BrokenPipe), "{room}");
    }
}
