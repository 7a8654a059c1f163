//! What the example promises a sender. `run` runs a board or a loop until the UART is finished.

use std::collections::VecDeque;
use std::iter;
use std::ops::Range;

use fastrand::Rng;
use knight_checks::in_each_encoding;
use knight_moves::{Square, distance, path};

use crate::uart::{Chip, Uart};

const UVA_SAMPLE: &str = "e2 e4,a1 b2,b2 c3,a1 h8,a1 h7,h8 a1,b1 c3,f6 f6";
const REFUSAL: &str = "error: too many lines at once";
const LOSS: &str = "error: input was lost";

pub type Run<'a> = &'a dyn Fn(Uart) -> Uart;

fn random_pairs(count: usize, rng: &mut Rng) -> Vec<String> {
    let mut square = || Square::ALL[rng.usize(..64)];
    let pairs = iter::repeat_with(|| format!("{} {}", square(), square()));
    pairs.take(count).collect()
}

fn reply_to(line: &str) -> String {
    match line.split_once(' ').map(|(a, b)| (a.parse(), b.parse())) {
        Some((Ok(from), Ok(to))) => format!("{} {}", distance(from, to), path(from, to)),
        _ => "error: expected two squares, such as a1 h8".to_owned(),
    }
}

/// A UART whose sender sends `bytes`, ends any broken line, and then asks for one more route.
fn send(chip: Chip, bytes: &[u8]) -> Uart {
    // An AVR reports a loss only with the next byte, so the first newline is a burst of its own.
    Uart::new(chip, &[bytes, b"\n", b"\na1 e1\n"])
}

fn paste(chip: Chip, lines: &[String], ending: &str) -> Uart {
    send(chip, (lines.join(ending) + ending).as_bytes())
}

/// The replies between the greeting and the last route. That route must be right, which shows that
/// the board has recovered.
fn replies(uart: &Uart) -> Vec<&str> {
    let output = str::from_utf8(&uart.output).unwrap();
    let mut lines: Vec<_> = output.split_terminator("\r\n").collect();
    assert_eq!(lines.pop(), Some("2 a1 c2 e1"), "{output}");
    lines.retain(|line| !line.ends_with("knight-moves ready"));
    lines
}

fn each_of_256_lines_gets_its_reply(chip: Chip, run: Run) {
    let mut mixed = random_pairs(256, &mut Rng::with_seed(256));
    mixed
        .iter_mut()
        .step_by(9)
        .for_each(|line| line.truncate(4));
    for (lines, ending) in [
        (UVA_SAMPLE.split(',').map(String::from).collect(), "\r\n"),
        (mixed.clone(), "\r\n"),
        (mixed, "\r"),
        // The first has the longest route, and the second the longest reply for its length.
        (vec!["a1 h8".to_owned(); 256], "\n"),
        (vec!["x".to_owned(); 256], "\n"),
    ] {
        let uart = run(paste(chip, &lines, ending));
        let expected: Vec<_> = lines.iter().map(|line| reply_to(line)).collect();
        assert_eq!(uart.lost_bytes, 0, "{chip:?}");
        assert_eq!(replies(&uart), expected, "{chip:?}");
    }
}

fn further_lines_are_refused_in_their_places(chip: Chip, run: Run) {
    let lines = random_pairs(600, &mut Rng::with_seed(600));
    let uart = run(paste(chip, &lines, "\n"));
    let replies = replies(&uart);
    assert_eq!((replies.len(), uart.lost_bytes), (600, 0), "{chip:?}");
    assert!(replies.contains(&REFUSAL) && !replies[..256].contains(&REFUSAL));
    for (line, reply) in iter::zip(&lines, replies) {
        assert!(
            reply == REFUSAL || reply == reply_to(line),
            "{line}: {reply}"
        );
    }
}

/// Sorts the routes among `replies` into those that answer `lines`, in order, and the others.
fn sort_routes<'a>(lines: &[String], replies: &[&'a str]) -> (Vec<&'a str>, Vec<&'a str>) {
    let mut unanswered = lines;
    let routes = replies.iter().filter(|it| !it.starts_with("error"));
    routes.partition(|&&route| {
        let place = unanswered.iter().position(|line| reply_to(line) == route);
        unanswered = &unanswered[place.map_or(0, |place| place + 1)..];
        place.is_some()
    })
}

/// Pastes 40 lines, `rounds` times, while the processor stalls at random. Returns each fault.
pub fn faults_when_starved(chip: Chip, run: Run, rounds: usize) -> Vec<String> {
    let rng = &mut Rng::with_seed(439);
    let (mut faults, mut right_routes, mut lossy_rounds) = (Vec::new(), 0, 0);
    for ending in ["\n", "\r\n", "\r"].iter().cycle().take(rounds) {
        let mut lines = random_pairs(40, rng);
        // A bad line such as `a1 h80` becomes a pair if it loses its last character.
        lines.iter_mut().step_by(3).for_each(|line| line.push('0'));
        let mut uart = paste(chip, &lines, ending);
        uart.stalls = random_stalls(chip, rng);
        let uart = run(uart);
        let replies = replies(&uart);

        let (right, invented) = sort_routes(&lines, &replies);
        right_routes += right.len();
        faults.extend(invented.iter().map(|route| format!("invented {route}")));
        if replies.contains(&LOSS) != (uart.lost_bytes > 0) {
            faults.push(format!("lost {} bytes: {replies:?}", uart.lost_bytes));
        }
        lossy_rounds += usize::from(uart.lost_bytes > 0);
    }
    // The stalls must cause losses, and still let many lines through.
    assert!(lossy_rounds > rounds / 4, "{chip:?}");
    assert!(right_routes > rounds * 2, "{chip:?}");
    faults
}

fn random_stalls(chip: Chip, rng: &mut Rng) -> VecDeque<Range<u64>> {
    let ticks = |bytes| bytes * chip.byte_time;
    let (mut stalls, mut start) = (VecDeque::new(), chip.arrival(0) - ticks(10));
    while start < chip.arrival(180) {
        let end = start + rng.u64(..ticks(chip.depth as u64 + 16));
        stalls.push_back(start..end);
        // Some come while the bytes from the last stall are still being read.
        let longest_pause = if rng.bool() { ticks(60) } else { ticks(1) / 4 };
        start = end + rng.u64(1..=longest_pause);
    }
    stalls
}

fn a_loss_is_shown_and_invents_no_pair(chip: Chip, run: Run, rounds: usize) {
    for replaces_last in [false, true] {
        let chip = Chip {
            replaces_last,
            ..chip
        };
        assert_eq!(faults_when_starved(chip, run, rounds), [""; 0], "{chip:?}");
    }
}

fn a_framing_error_spoils_its_line(chip: Chip, run: Run) {
    // Each would get a route if its garbled byte were trusted, or in the second case, dropped.
    for (line, place) in [("a1 e2\n", 4), ("a1 xe2\n", 3), ("a1 e2\nb1 c3\n", 5)] {
        let mut uart = send(chip, line.as_bytes());
        uart.garbled = Some(place);
        let uart = run(uart);
        let replies = replies(&uart);
        assert!(replies.contains(&LOSS), "{chip:?}: {replies:?}");
        assert!(
            replies.iter().all(|&it| it == LOSS),
            "{chip:?}: {replies:?}"
        );
    }
}

fn a_garbled_byte_anywhere_in_a_paste_leaves_later_lines_answered(chip: Chip, run: Run) {
    let lines = random_pairs(5, &mut Rng::with_seed(5));
    for place in 1..5 * "a1 h8\n".len() {
        // A stall of this length keeps the byte before the garbled one in the FIFO.
        for stall in [0, 2 * chip.byte_time] {
            let mut uart = paste(chip, &lines, "\n");
            let end = chip.arrival(place) + chip.byte_time / 2;
            uart.garbled = Some(place);
            uart.stalls.push_back(end - stall..end);
            let uart = run(uart);
            let replies = replies(&uart);
            let (right, invented) = sort_routes(&lines, &replies);
            let case = format!("{chip:?}, byte {place}: {replies:?}");
            assert!(replies.contains(&LOSS) && invented.is_empty(), "{case}");
            assert!(!right.contains(&&*reply_to(&lines[place / 6])), "{case}");
            // The board recovers within the paste, if enough of it is left.
            assert!(
                place >= 12 || right.contains(&&*reply_to(&lines[4])),
                "{case}"
            );
        }
    }
}

fn a_byte_order_mark_changes_no_reply(chip: Chip, run: Run) {
    for file in in_each_encoding("a1 e1\r\nb1 c3\r\n") {
        assert_eq!(replies(&run(send(chip, &file))), ["2 a1 c2 e1", "1 b1 c3"]);
    }
}

pub fn all(chip: Chip, run: Run, rounds: usize) {
    each_of_256_lines_gets_its_reply(chip, run);
    further_lines_are_refused_in_their_places(chip, run);
    a_loss_is_shown_and_invents_no_pair(chip, run, rounds);
    a_framing_error_spoils_its_line(chip, run);
    a_garbled_byte_anywhere_in_a_paste_leaves_later_lines_answered(chip, run);
    a_byte_order_mark_changes_no_reply(chip, run);
}
