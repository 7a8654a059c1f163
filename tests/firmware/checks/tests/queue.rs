//! The queue example answers no pair that was never sent, on seeded models of both kinds of UART.

#[path = "../../app/examples/queue.rs"]
mod queue;

use std::collections::VecDeque;
use std::{iter, mem};

use fastrand::Rng;
use knight_app::App;
use knight_moves::{Square, path};

const ERROR: &str = "error: expected two squares, such as a1 h8";

#[derive(Default)]
struct Uart {
    /// Each byte, and whether it carries the overrun flag.
    fifo: VecDeque<(bool, u8)>,
    depth: usize,
    /// The flag rises at once, as on a 16550. Otherwise the byte after the gap carries it.
    flags_at_once: bool,
    overrun: bool,
}

impl Uart {
    fn receive(&mut self, bytes: impl Iterator<Item = u8>) {
        for byte in bytes {
            if self.fifo.len() == self.depth {
                self.overrun = true;
            } else {
                let flag = !self.flags_at_once && mem::take(&mut self.overrun);
                self.fifo.push_back((flag, byte));
            }
        }
    }

    fn read(&mut self) -> Option<Result<u8, ()>> {
        let is_flagged = self.flags_at_once && mem::take(&mut self.overrun);
        if is_flagged || mem::take(&mut self.fifo.front_mut()?.0) {
            return Some(Err(()));
        }
        self.fifo.pop_front().map(|(_, byte)| Ok(byte))
    }
}

/// Sends 40 lines, with bursts between interrupts and while the handler runs. The main loop takes
/// up to `pace` bytes between interrupts. Returns the numbers of routes and of errors.
fn converse(mut uart: Uart, pace: usize, rng: &mut Rng) -> (usize, usize) {
    let pairs = iter::repeat_with(|| [0; 2].map(|_| Square::ALL[rng.usize(..64)]));
    let pairs: Vec<_> = pairs.take(40).collect();
    let lines = pairs.iter().map(|[from, to]| format!("{from} {to}\n"));
    let mut input = lines.flat_map(String::into_bytes).peekable();

    let (mut app, mut replies) = (App::new(), Vec::new());
    let mut main_loop = |turns| {
        (0..turns).for_each(|_| replies.extend(queue::poll(&mut app).unwrap_or_default()));
    };
    while input.peek().is_some() {
        let mut burst = |uart: &mut Uart| {
            let most = if rng.u8(..32) == 0 {
                uart.depth + 16
            } else {
                1
            };
            uart.receive(input.by_ref().take(rng.usize(..=most)));
        };
        burst(&mut uart);
        queue::on_interrupt(|| {
            let result = uart.read();
            burst(&mut uart);
            result
        });
        main_loop(rng.usize(..=pace));
    }
    // This leaves the example's statics as they were at the start.
    for last in [None, Some(b'\n')] {
        uart.receive(last.into_iter());
        queue::on_interrupt(|| uart.read());
        main_loop(32);
    }

    let replies = String::from_utf8(replies).unwrap();
    let (errors, routes): (Vec<_>, Vec<_>) = replies.lines().partition(|&it| it == ERROR);
    let mut sent = pairs.iter().map(|&[from, to]| path(from, to));
    for reply in &routes {
        let was_sent = sent.any(|route| *reply == format!("{} {route}", route.moves()));
        assert!(was_sent, "{reply}, from a FIFO of {}", uart.depth);
    }
    (routes.len(), errors.len())
}

/// Runs the main loop until the queue is empty, and returns what it sends.
fn drain(app: &mut App) -> String {
    let replies = iter::from_fn(|| queue::poll(app).map(<[u8]>::to_vec));
    String::from_utf8(replies.flatten().collect()).unwrap()
}

/// The replies to a burst of lines that all arrive before the main loop runs.
fn replies_to_burst(lines: usize) -> String {
    let (mut app, mut replies) = (App::new(), String::new());
    for input in ["a1 e1\n".repeat(lines), "\n".to_owned()] {
        let mut bytes = input.bytes().map(Ok::<_, ()>);
        queue::on_interrupt(|| bytes.next());
        replies += &drain(&mut app);
    }
    replies
}

/// The reply when `a1 h8` and `b1 c2` are sent, and a full FIFO keeps only `a1 ` and `c2`.
fn reply_to_a_gap(driver_hides_losses: bool) -> String {
    let mut uart = Uart {
        depth: 3,
        ..Uart::default()
    };
    for burst in ["a1 h8\nb1 ", "c2", "\n"] {
        uart.receive(burst.bytes());
        let mut reads = iter::from_fn(|| uart.read());
        queue::on_interrupt(|| reads.find(|it| it.is_ok() || !driver_hides_losses));
    }
    drain(&mut App::new())
}

/// One test, because the example's queue is a `static`.
#[test]
fn five_lines_fit_and_every_route_belongs_to_a_line_that_was_sent() {
    let five_routes = "2 a1 c2 e1\r\n".repeat(5);
    assert_eq!(replies_to_burst(5), five_routes);
    assert_eq!(replies_to_burst(6), format!("{five_routes}{ERROR}\r\n"));

    // The queue learns of a loss only if it reads the UART itself.
    assert_eq!(reply_to_a_gap(false), format!("{ERROR}\r\n"));
    assert_eq!(reply_to_a_gap(true), "1 a1 c2\r\n");

    let rng = &mut Rng::with_seed(439);
    for flags_at_once in [false, true] {
        for depth in [1, 2, 3, 16, 64] {
            let uart = || Uart {
                depth,
                flags_at_once,
                ..Uart::default()
            };
            // At the slower pace the queue overflows too.
            for pace in [2, 200] {
                let counts = (0..100).map(|_| converse(uart(), pace, rng));
                let (routes, errors): (Vec<_>, Vec<_>) = counts.unzip();
                // The model must cause losses, and still let many lines through.
                assert!(
                    [routes, errors]
                        .iter()
                        .all(|it| it.iter().sum::<usize>() > 100)
                );
            }
        }
    }
}
