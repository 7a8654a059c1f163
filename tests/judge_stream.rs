//! The judge behaves as a stream: in a dialogue, in a pipeline, on a full disk.

mod common;

use std::io::{self, Read, Write};
use std::process::Child;

use common::binary::{Run, command, unless_stuck};

fn spawn_judge() -> Child {
    command(["--format=spoj"]).spawn().unwrap()
}

fn send(child: &mut Child, input: &str) {
    write!(child.stdin.as_mut().unwrap(), "{input}").unwrap();
}

#[test]
fn each_answer_comes_before_the_next_question() {
    unless_stuck(|| {
        let mut child = spawn_judge();
        for (question, answer) in [
            ("a1 h8\n", b"6\n"),
            ("a1 c2\r", b"1\n"),
            ("h8 c3 a", b"4\n"),
            ("1 a1#", b"0\n"),
        ] {
            let mut reply = [0; 2];
            send(&mut child, question);
            let stdout = child.stdout.as_mut().unwrap();
            stdout.read_exact(&mut reply).unwrap();
            assert_eq!(&reply, answer);
        }
        assert_eq!(Run::wait_for(child), Run::success(""));
    });
}

#[test]
fn a_row_that_lacks_a_square_is_refused_without_reading_on() {
    for question in ["a1\n", "a1\r", "a1\r\n", "2\na1\n", "#N/A,", "a1,#N/A\r"] {
        unless_stuck(move || {
            let mut child = spawn_judge();
            send(&mut child, question);
            let _still_open = child.stdin.take();
            assert_eq!(Run::wait_for(child).status, 1);
        });
    }
}

#[test]
fn a_long_token_is_refused_without_reading_on() {
    for token in [
        "x".repeat(33),
        "x".to_owned() + &"é".repeat(16),
        "x".repeat(32) + "é",
    ] {
        unless_stuck(move || {
            let mut child = spawn_judge();
            let mut still_open = child.stdin.take().unwrap();
            still_open.write_all(token.as_bytes()).unwrap();
            assert_eq!(Run::wait_for(child).status, 1);
        });
    }
}

#[test]
fn a_reader_that_leaves_ends_an_endless_input_quietly() {
    unless_stuck(|| {
        let mut child = spawn_judge();
        let mut stdin = child.stdin.take().unwrap();
        drop(child.stdout.take());
        while stdin.write_all(b"a1 h8\n").is_ok() {}
        assert_eq!(Run::wait_for(child), Run::success(""));
    });
}

#[test]
fn a_closed_standard_error_changes_no_status() {
    let (_, closed) = io::pipe().unwrap();
    assert_eq!(Run::of(command(["missing"]).stderr(closed)).status, 1);
}

#[test]
fn a_message_comes_after_the_answers_before_it() {
    let (mut reader, writer) = io::pipe().unwrap();
    let mut child = command(["--format=spoj"])
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    send(&mut child, "a1 h8 b1\n");
    assert_eq!(child.wait().unwrap().code(), Some(1));
    let both = io::read_to_string(&mut reader).unwrap();
    assert!(both.starts_with("6\nknight-moves: "), "{both}");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::{BufRead, BufReader};
    use std::os::{fd::OwnedFd, unix::net::UnixStream};
    use std::path::Path;
    use std::process::{Command, Stdio};

    use rustix::net::{AddressFamily, SocketFlags, SocketType, socketpair};

    use super::*;
    use crate::common::binary::scratch_dir;

    fn system_error(stream: &str, code: i32) -> Run {
        let reason = io::Error::from_raw_os_error(code);
        Run::with_message("", &format!("{stream}: {reason}"), 1)
    }

    /// Linux adds a child's count of write calls to that of the shell that waited for it.
    fn judge_and_count_writes(input: &Path, stdout: impl Into<Stdio>) -> (String, usize) {
        let run = Run::of(
            Command::new("sh")
                .args(["-c", r#""$0" "$1" && grep syscw /proc/$$/io >&2"#])
                .arg(env!("CARGO_BIN_EXE_knight-moves"))
                .arg(input)
                .stdout(stdout)
                .stderr(Stdio::piped()),
        );
        let writes = run.stderr.strip_prefix("syscw:").expect(&run.stderr);
        (run.stdout, writes.trim().parse().unwrap())
    }

    #[test]
    fn writes_are_large_into_a_file_and_small_into_a_pipe() {
        let dir = scratch_dir("writes");
        let (input, output) = (dir.join("in.txt"), dir.join("out.txt"));
        for (count, answer) in [
            ("500000\n", "6\n"),
            ("", "To get from a1 to h8 takes 6 knight moves.\n"),
        ] {
            fs::write(&input, count.to_owned() + &"a1 h8\n".repeat(500_000)).unwrap();
            let answers = answer.repeat(500_000);

            let (_, writes) = judge_and_count_writes(&input, File::create(&output).unwrap());
            assert!(fs::read_to_string(&output).unwrap() == answers);
            assert!(answers.len() / writes > 64 * 1024, "{writes} writes");

            let (piped, writes) = judge_and_count_writes(&input, Stdio::piped());
            assert!(piped == answers);
            assert!(answers.len() / writes <= 8 * 1024, "{writes} writes");
        }
    }

    /// Starts the judge on `lines` queries, and returns it with the far end of its output.
    fn judge_into_socket(kind: SocketType, lines: usize) -> (Child, File) {
        let input = scratch_dir(&format!("socket-{lines}")).join("in.txt");
        fs::write(&input, "a1 h8\n".repeat(lines)).unwrap();
        let (reader, writer) =
            socketpair(AddressFamily::UNIX, kind, SocketFlags::CLOEXEC, None).unwrap();
        (
            command([input]).stdout(writer).spawn().unwrap(),
            reader.into(),
        )
    }

    #[test]
    fn a_reader_that_leaves_a_socket_ends_the_judge_quietly() {
        for kind in [SocketType::STREAM, SocketType::SEQPACKET, SocketType::DGRAM] {
            let (child, mut reader) = judge_into_socket(kind, 1_000_000);
            reader.read_exact(&mut [0; 2]).unwrap();
            // Only a write that is already waiting sees a reset, so wait until the judge sleeps.
            let status = format!("/proc/{}/status", child.id());
            while fs::read_to_string(&status).unwrap().contains("(running)") {}
            drop(reader);
            assert_eq!(Run::wait_for(child), Run::success(""), "{kind:?}");
        }
    }

    #[test]
    fn a_reset_of_the_input_is_a_fault_unless_that_socket_is_the_output_too() {
        for is_output in [true, false] {
            let (mut client, mut socket) = UnixStream::pair().unwrap();
            client.write_all(b"1 a1 h8\n").unwrap();
            let mut judge = command(["-"]);
            if is_output {
                judge.stdout(OwnedFd::from(socket.try_clone().unwrap()));
            } else {
                socket.write_all(b"6\n").unwrap();
            }
            let child = judge.stdin(OwnedFd::from(socket)).spawn().unwrap();
            // Closing a socket with a byte unread resets it.
            client.read_exact(&mut [0]).unwrap();
            drop(client);
            assert_eq!(Run::wait_for(child).status, i32::from(!is_output));
        }
    }

    #[test]
    fn a_socket_of_packets_gets_every_answer() {
        let (child, reader) = judge_into_socket(SocketType::SEQPACKET, 20_000);
        // A read must have room for a whole packet.
        let lines = BufReader::with_capacity(1 << 20, reader).lines();
        let answers = lines
            .map(Result::unwrap)
            .filter(|line| line.contains("takes 6"));
        assert_eq!(answers.count(), 20_000);
        assert_eq!(Run::wait_for(child), Run::success(""));
    }

    #[test]
    fn a_full_disk_is_reported() {
        let many = "a1 h8\n".repeat(5_000);
        for (arguments, input) in [
            ("-", "a1 h8"),
            ("-", "a1 h8 x "),
            ("-", &many),
            ("--help", ""),
        ] {
            let full = File::create("/dev/full").unwrap();
            let mut child = command([arguments]).stdout(full).spawn().unwrap();
            send(&mut child, input);
            assert_eq!(Run::wait_for(child), system_error("<stdout>", 28));
        }
    }

    #[test]
    fn a_stream_that_is_open_the_wrong_way_is_reported() {
        let (read_only, write_only) = io::pipe().unwrap();
        assert_eq!(
            Run::of(command(["a1", "h8"]).stdout(read_only)),
            system_error("<stdout>", 9)
        );
        assert_eq!(
            Run::of(command(["-"]).stdin(write_only)),
            system_error("<stdin>", 9)
        );
    }
}
