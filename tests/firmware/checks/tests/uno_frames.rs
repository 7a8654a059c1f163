//! What the Uno does after an overrun or a framing error, neither of which QEMU can cause.

#[path = "../../uno/src/frame.rs"]
mod frame;

use knight_app::App;

const ROUTE: &str = "2 a1 c2 e1\r\n";
const ERROR: &str = "error: expected two squares, such as a1 h8\r\n";

/// The replies to `input`, in which the byte at `place` comes with these flags.
fn replies(input: &str, place: usize, overrun: bool, framing_error: bool) -> String {
    let (mut app, mut sent) = (App::new(), Vec::new());
    for (index, byte) in input.bytes().enumerate() {
        let frame = frame::Frame {
            byte,
            overrun: overrun && index == place,
            framing_error: framing_error && index == place,
        };
        sent.extend(frame.deliver(&mut app));
    }
    String::from_utf8(sent).unwrap()
}

#[test]
fn an_overrun_spoils_the_line_but_its_byte_still_ends_it() {
    let replies = replies("a1 e1\na1 e1\n", 5, true, false);
    assert_eq!(replies, [ERROR, ROUTE].concat());
}

#[test]
fn a_framing_error_spoils_the_line_and_its_byte() {
    for overrun in [false, true] {
        assert_eq!(replies("a1 e1\na1 e1\n", 5, overrun, true), ERROR);
        assert_eq!(replies("a1 xe1\n", 3, overrun, true), ERROR);
    }
}
