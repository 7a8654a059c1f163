//! The README's commands for sending a file work on a pseudo-terminal, with the app at its far end.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::Command;
use std::thread;

use knight_app::{App, Text};
use knight_checks::{output_of, readme};
use rustix::pty::{self, OpenptFlags};

/// A board that has sent its greeting before the port was opened.
fn board(mut port: File) -> io::Result<()> {
    let (mut app, mut text, mut byte) = (App::new(), Text::new(), [0]);
    app.next_reply().unwrap();
    loop {
        port.read_exact(&mut byte)?;
        app.receive(byte.map(Ok));
        while let Some(reply) = app.next_reply() {
            reply.write_to(&mut text);
            port.write_all(&text)?;
        }
    }
}

/// What `commands` print. The port starts with a terminal's usual settings, such as echo.
fn send(commands: &str, file: &str) -> String {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY;
    let master = pty::openpt(flags).unwrap();
    pty::unlockpt(&master).unwrap();
    let port = pty::ptsname(&master, []).unwrap().into_string().unwrap();
    // Unlike a serial port, a pseudo-terminal hangs up whenever nobody has it open.
    let _open = pty::ioctl_tiocgptpeer(&master, flags).unwrap();
    thread::spawn(|| board(master.into()));

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pairs.txt"), file).unwrap();
    let script = format!(
        "({}) | head -n 300",
        commands.replace("/dev/ttyACM0", &port)
    );
    let mut shell = Command::new("timeout");
    output_of(shell.args(["60", "sh", "-c", &script]).current_dir(&folder))
}

#[test]
fn each_line_gets_one_reply_even_with_crlf_and_no_last_ending() {
    let file = ["a1 e1"; 256].join("\r\n");
    let replies = send(readme::code_block("stty"), &file);
    assert_eq!(replies, "2 a1 c2 e1\r\n".repeat(256));
}

#[test]
fn without_stty_the_replies_come_back_as_input() {
    let (stty, rest) = readme::code_block("stty").split_once('\n').unwrap();
    assert!(stty.starts_with("stty"));
    assert!(send(rest, "a1 e1\n").matches("error").count() > 10);
}
