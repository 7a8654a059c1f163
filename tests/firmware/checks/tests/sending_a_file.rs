//! The README's commands for sending a file work on a pseudo-terminal, with the app at its far end.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::os::fd::OwnedFd;
use std::process::Command;
use std::sync::mpsc::{self, TryRecvError};
use std::time::Duration;
use std::{iter, mem, thread};

use knight_app::{App, Lost, Text};
use knight_checks::{output_of, readme};
use rustix::pty::{self, OpenptFlags};

/// What happened to the board before the commands, or as they opened its port.
#[derive(Clone, Copy)]
enum Start<'a> {
    /// It has sent its greeting, and has then received this.
    After(&'a str),
    /// It has received this, and its UART has then overrun. Both of the RP2040's drivers return
    /// that error in place of the next byte.
    AfterOverrun(&'a str),
    /// It resets, and greets after its bootloader has waited a second.
    Reset,
}

const CLEAN: Start = Start::After("");

const ROUTE: &str = "2 a1 c2 e1\r\n";
const ERROR: &str = "error: expected two squares, such as a1 h8\r\n";
const FAILED: &str = "failed";

/// A pseudo-terminal has no baud rate, so this board moves at most one byte each way in the time of
/// ten bits.
fn board(
    mut port: File,
    baud: u32,
    mut app: App,
    boot_time: Duration,
    mut has_overrun: bool,
) -> io::Result<()> {
    let (sender, wire) = mpsc::channel();
    let mut input = BufReader::new(port.try_clone()?).bytes();
    thread::spawn(move || input.try_for_each(|byte| sender.send(byte.ok()?).ok()));

    thread::sleep(boot_time);
    let (mut text, mut unsent) = (Text::new(), VecDeque::new());
    loop {
        thread::sleep(Duration::from_secs(10) / baud);
        match wire.try_recv() {
            Err(TryRecvError::Disconnected) => return Ok(()),
            Ok(_) if mem::take(&mut has_overrun) => {
                // A busy board reads the error together with any bytes that came soon after it.
                thread::sleep(Duration::from_millis(100));
                app.receive(iter::once(Err(Lost)).chain(wire.try_iter().map(Ok)));
            }
            byte => app.receive(byte.ok().map(Ok)),
        }
        if unsent.is_empty()
            && let Some(reply) = app.next_reply()
        {
            reply.write_to(&mut text);
            unsent.extend(&text);
        }
        port.write_all(unsent.pop_front().as_slice())?;
    }
}

/// The board's end of a pseudo-terminal, the port's name, and a handle that keeps the port open.
/// Unlike a serial port, a pseudo-terminal hangs up whenever nobody has it open.
fn plug_in() -> (File, String, OwnedFd) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let master = pty::openpt(flags).unwrap();
    pty::unlockpt(&master).unwrap();
    let port = pty::ptsname(&master, []).unwrap().into_string().unwrap();
    let open = pty::ioctl_tiocgptpeer(&master, flags).unwrap();
    (master.into(), port, open)
}

/// What `commands` print in `shell`, and then [`FAILED`] if they fail. They run in a folder that
/// holds only `pairs.txt`, and must add no file to it.
fn run(shell: &str, commands: &str, port: &str, file: impl AsRef<[u8]>) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pairs.txt"), file).unwrap();
    let commands = commands.replace("/dev/ttyACM0", port);
    let script = format!("{{ ({commands}) || printf {FAILED}; }} | head -n 1000");
    let mut timeout = Command::new("timeout");
    // This stands for a login shell with another syntax, such as tcsh.
    timeout.env("SHELL", "/bin/false").current_dir(&folder);
    let printed = output_of(timeout.args(["60", shell, "-c", &script]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a new file");
    printed
}

/// Runs `commands` with a board. The port starts with a terminal's usual settings, such as echo.
fn send(commands: &str, baud: u32, start: Start, file: impl AsRef<[u8]>) -> String {
    let (far_end, port, _open) = plug_in();
    let mut app = App::new();
    let boot_time = match start {
        Start::After(input) | Start::AfterOverrun(input) => {
            app.next_reply().unwrap();
            app.receive(input.bytes().map(Ok));
            Duration::ZERO
        }
        Start::Reset => Duration::from_secs(1),
    };
    let has_overrun = matches!(start, Start::AfterOverrun(_));
    thread::spawn(move || board(far_end, baud, app, boot_time, has_overrun));
    let commands = commands.replace("115200", &baud.to_string());
    run("sh", &commands, &port, file)
}

/// Sent all at once, these lines would be more than 256 ahead of their replies.
#[test]
fn a_long_file_with_crlf_and_no_last_ending_is_answered_at_the_unos_baud_rate() {
    let file = ["a1 h8"; 400].join("\r\n");
    let replies = send(readme::code_block("stty"), 9600, CLEAN, file);
    assert_eq!(replies, "6 a1 c2 e1 g2 f4 g6 h8\r\n".repeat(400));
}

#[test]
fn no_line_is_refused_even_if_all_are_as_short_as_can_be() {
    let replies = send(
        readme::code_block("stty"),
        115_200,
        CLEAN,
        "x\r".repeat(600),
    );
    assert_eq!(replies, ERROR.repeat(600));
}

#[test]
fn a_file_from_powershell_is_answered() {
    let text = "\u{FEFF}".to_owned() + &"a1 e1\r\n".repeat(50);
    let file: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let replies = send(readme::code_block("stty"), 115_200, CLEAN, file);
    assert_eq!(replies, ROUTE.repeat(50));
}

fn assert_only_the_file_is_answered(start: Start) {
    let replies = send(readme::code_block("stty"), 9600, start, "a1 e1\nb1 c3\n");
    assert_eq!(replies, "2 a1 c2 e1\r\n1 b1 c3\r\n");
}

#[test]
fn a_greeting_after_a_reset_is_not_printed() {
    assert_only_the_file_is_answered(Start::Reset);
}

#[test]
fn half_a_line_on_the_board_does_not_spoil_the_first() {
    assert_only_the_file_is_answered(Start::After("h8 "));
}

/// These inputs leave no reply waiting. The port would echo one, and the overrun would then cost a
/// byte of that echo instead of the first newline.
#[test]
fn an_overrun_at_the_end_of_an_earlier_paste_does_not_spoil_the_first_line() {
    for input in ["", "h8 "] {
        assert_only_the_file_is_answered(Start::AfterOverrun(input));
    }
}

/// The board takes longer to send these than the commands sleep.
#[test]
fn the_replies_of_an_interrupted_run_are_not_printed() {
    assert_only_the_file_is_answered(Start::After(&"a1 h8\n".repeat(150)));
}

/// The first piece ends inside line 86, so the echo of that piece's replies lands in that line.
#[test]
fn with_echo_the_replies_come_back_as_input() {
    let commands = readme::code_block("stty").replace("-echo", "echo");
    let replies = send(&commands, 115_200, CLEAN, "a1 e1\n".repeat(100));
    assert_eq!(replies, ROUTE.repeat(85) + ERROR + &ROUTE.repeat(14));
}

#[test]
fn a_missing_port_is_a_failure_and_no_file_takes_its_name() {
    for shell in ["sh", "bash"] {
        let printed = run(shell, readme::code_block("stty"), "ttyACM0", "a1 e1\n");
        assert_eq!(printed, FAILED);
    }
}

#[test]
fn a_missing_file_is_a_failure() {
    let commands = readme::code_block("stty").replace("pairs.txt", "missing.txt");
    assert_eq!(send(&commands, 115_200, CLEAN, ""), FAILED);
}

#[test]
fn a_board_that_is_unplugged_before_the_file_is_sent_is_a_failure() {
    let (mut far_end, port, _open) = plug_in();
    // The far end closes once the commands have opened the port and sent their first byte.
    thread::spawn(move || far_end.read_exact(&mut [0]));
    let printed = run("sh", readme::code_block("stty"), &port, "a1 e1\n");
    assert_eq!(printed, FAILED);
}
