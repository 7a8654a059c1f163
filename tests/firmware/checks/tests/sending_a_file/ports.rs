//! The script copes with what other programs do to its port, and leaves nothing running on it.

use rustix::termios::{Action, tcflow, tcgetattr};

use crate::board::CLEAN;
use crate::shell::{all_sent, plug_in, run};
use crate::{NO_REPLY, PAIR, ROUTE, check_each};

/// uutils' `stty` does not name the port, so `stty` is silenced here, and the script must name it.
#[test]
fn a_missing_port_is_named_and_no_file_takes_its_name() {
    let command = r#"stty() { command stty "$@" 2>/dev/null; }; export -f stty; SEND"#;
    run(command, "ttyACM0", PAIR).assert_failed("", "ttyACM0");
}

#[test]
fn nothing_is_sent_from_a_file_that_the_judge_refuses() {
    let (port, far_end) = plug_in();
    run("SEND", &port.name, "a1 e1\na1 h80\n").assert_failed("", ":2: 'h80' is not a square");
    assert_eq!(all_sent(port, far_end), b"");
}

#[test]
fn a_locked_port_is_refused_and_keeps_its_baud_rate() {
    let (port, far_end) = plug_in();
    port.file.lock().unwrap();
    let outcome = run("stty -F PORT 300 && SEND", &port.name, PAIR);
    outcome.assert_failed("", &format!("{} is locked", port.name));
    assert_eq!(tcgetattr(&port.file).unwrap().output_speed(), 300);
    assert_eq!(all_sent(port, far_end), b"");
}

/// A pseudo-terminal always has `cread`, `cs8` and `-parenb`, so `stty` here prints its arguments.
/// It never waits for a carrier either, so a FIFO stands in for the port until `clocal` is set.
#[test]
fn the_control_flags_are_set_and_clocal_is_set_before_the_open() {
    let command = r#"stty -F PORT -clocal cstopb crtscts && mkfifo port
        stty() { echo "$@"; [[ $* != *' clocal'* ]] || ln -sf PORT port; command stty "$@"; }
        (export -f stty; ./send port 9600 <pairs.txt) && rm port && command stty -F PORT -a"#;
    let printed = CLEAN.run(command, PAIR).printed;
    let (arguments, settings) = printed.split_once(ROUTE).expect(&printed);
    for flag in "9600 clocal cread cs8 -parenb -cstopb -crtscts".split(' ') {
        let has_flag = |text: &str| text.split_whitespace().any(|word| word == flag);
        assert!(has_flag(arguments) && has_flag(settings), "{flag}");
    }
}

/// The two readers race for each byte, so sooner or later the other takes part of a reply.
#[test]
fn a_second_reader_is_a_failure_and_not_a_hang() {
    check_each(0..8, |_| {
        let command = "cat PORT &>/dev/null & trap 'kill $!' EXIT; SEND";
        let outcome = CLEAN.run(command, PAIR.repeat(500));
        let answered = outcome.printed.lines().count();
        outcome.assert_failed(&ROUTE.repeat(answered), "a1 e1 should get");
    });
}

/// Another writer is already blocked on the port, so `stty` would hang without `-drain`.
#[test]
fn a_write_that_blocks_is_a_failure_and_is_never_finished() {
    let (port, far_end) = plug_in();
    tcflow(&port.file, Action::OOff).unwrap();
    let command = "echo >PORT & trap 'kill $!; wait' EXIT; SEND";
    run(command, &port.name, PAIR).assert_failed("", NO_REPLY);
    tcflow(&port.file, Action::OOn).unwrap();
    assert_eq!(all_sent(port, far_end), b"");
}

/// The signal comes while the script waits for a reset, for old output, or for a reply.
#[test]
fn a_killed_script_sends_no_more_and_frees_its_lock_at_once() {
    let cases = [1, 3, 6].map(|seconds| [("TERM", seconds), ("KILL", seconds)]);
    check_each(cases.concat(), |(signal, seconds)| {
        let (port, far_end) = plug_in();
        let command = format!(
            "SEND & until [[ $(stty -F PORT -a) == *115200* ]]; do sleep 0.1; done
            sleep {seconds}; kill -{signal} $!; wait $!; flock -n PORT printf end >PORT"
        );
        assert_eq!(run(&command, &port.name, PAIR).status, Some(0));
        assert!(all_sent(port, far_end).ends_with(b"end"));
    });
}
