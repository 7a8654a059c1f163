//! The two duties that `App::receive` gives a driver are enough, and neither can be dropped.
//!
//! No UART is modelled. The app gets a short paste with every possible gap, with the report of that
//! loss in every place, and with these reads cut into calls in every way.

use std::iter;

use knight_app::{App, Lost, Reply};
use knight_moves::Square::{A1, B2, C3, D4};

/// The lines of a paste, each with its reply.
type Paste = &'static [(&'static str, Reply)];

/// Each paste, and how many gaps it gets. Each further byte would double the number of runs.
const CASES: [(Paste, usize); 2] = [
    (&[("x\n", Reply::NotAPair), FIRST_PAIR, SECOND_PAIR], 1),
    (&[FIRST_PAIR, ALMOST_A_PAIR], 2),
];
const FIRST_PAIR: (&str, Reply) = ("a1 b2\n", Reply::Route(A1, B2));
const SECOND_PAIR: (&str, Reply) = ("c3 d4\n", Reply::Route(C3, D4));
/// A gap within this line can make it a pair.
const ALMOST_A_PAIR: (&str, Reply) = ("c3 d45\n", Reply::NotAPair);

/// Every set of places below `length`, as a bit mask.
fn subsets(length: usize) -> impl Iterator<Item = u32> {
    0..1 << length
}

fn has(set: u32, place: usize) -> bool {
    set >> place & 1 == 1
}

/// The places from `start` up to `end`, or none if `end` comes first.
fn span(start: usize, end: usize) -> u32 {
    (start..end).map(|place| 1 << place).sum()
}

/// What arrives of a paste.
struct Remains {
    bytes: Vec<u8>,
    /// How many of those bytes come before each gap.
    gaps: Vec<usize>,
}

impl Remains {
    fn new(text: &str, lost: u32) -> Self {
        let (mut bytes, mut gaps) = (Vec::new(), Vec::new());
        for (place, byte) in text.bytes().enumerate() {
            if has(lost, place) {
                gaps.push(bytes.len());
            } else {
                bytes.push(byte);
            }
        }
        gaps.dedup();
        Self { bytes, gaps }
    }

    /// The bytes, with a report for each gap in every place. Two gaps may also share one report.
    fn with_any_reports(self) -> impl Iterator<Item = Reads> {
        let bytes = self.bytes.len();
        (1..=self.gaps.len())
            .flat_map(move |count| {
                subsets(bytes + count).filter(move |it| it.count_ones() as usize == count)
            })
            .map(move |reports| Reads::new(&self, reports))
    }
}

/// What a driver returns.
#[derive(Debug)]
struct Reads {
    results: Vec<Result<u8, Lost>>,
    /// For each duty, a set of places in `results`. To run out just after one breaks that duty.
    forbidden: [u32; 2],
}

impl Reads {
    fn new(remains: &Remains, reports: u32) -> Self {
        let length = remains.bytes.len() + reports.count_ones() as usize;
        let (report_places, byte_places): (Vec<_>, Vec<_>) =
            (0..length).partition(|&place| has(reports, place));
        let mut results = vec![Err(Lost); length];
        for (&place, &byte) in iter::zip(&byte_places, &remains.bytes) {
            results[place] = Ok(byte);
        }
        let mut forbidden = [0, 0];
        // Each gap has its own report, in order, unless there is only one to share.
        for (&gap, &report) in iter::zip(&remains.gaps, report_places.iter().cycle()) {
            let (before, after) = byte_places.split_at(gap);
            forbidden[0] |= before.last().map_or(0, |&last| span(report, last));
            forbidden[1] |= after.first().map_or(0, |&first| span(first, report));
        }
        Self { results, forbidden }
    }

    /// The app's replies, if the driver runs out after each place in `cuts`, and at the end.
    fn replies(&self, cuts: u32) -> impl Iterator<Item = Reply> {
        let (mut app, mut start) = (App::new(), 0);
        let length = self.results.len();
        for end in (1..=length).filter(|&end| end == length || has(cuts, end - 1)) {
            let (mut results, mut has_run_out) = (self.results[start..end].iter(), false);
            // `receive` returns early after two errors in a row.
            while !has_run_out {
                app.receive(iter::from_fn(|| {
                    has_run_out = results.len() == 0;
                    results.next().copied()
                }));
            }
            start = end;
        }
        iter::from_fn(move || app.next_reply()).skip(1)
    }
}

#[derive(Debug, PartialEq)]
enum Fault {
    InventedPair,
    SilentLoss,
}

/// The replies must be those of `paste`, in order, with `Lost` wherever any are left out.
/// Returns how many lines were answered.
fn check(paste: Paste, replies: impl Iterator<Item = Reply>) -> Result<usize, Fault> {
    let (mut due, mut answered, mut follows_loss) = (paste.iter(), 0, false);
    for reply in replies {
        if reply != Reply::Lost {
            match due.position(|&(_, expected)| expected == reply) {
                None if matches!(reply, Reply::Route(..)) => return Err(Fault::InventedPair),
                Some(skipped) if skipped == 0 || follows_loss => answered += 1,
                _ => return Err(Fault::SilentLoss),
            }
        }
        follows_loss = reply == Reply::Lost;
    }
    // Every paste here has a gap, which must cost at least one line.
    let shows_loss = answered < paste.len() && (due.len() == 0 || follows_loss);
    shows_loss.then_some(answered).ok_or(Fault::SilentLoss)
}

/// Every way for a driver to return `paste` with that many `gaps`.
fn all_reads(paste: Paste, gaps: usize) -> impl Iterator<Item = Reads> {
    let text: String = paste.iter().map(|&(line, _)| line).collect();
    subsets(text.len())
        .map(move |lost| Remains::new(&text, lost))
        .filter(move |remains| remains.gaps.len() == gaps)
        .flat_map(Remains::with_any_reports)
}

/// Every way to cut `reads` into calls. `kept` says which duties are kept, and which are broken.
fn all_cuts(reads: &Reads, kept: [bool; 2]) -> impl Iterator<Item = u32> {
    subsets(reads.results.len() - 1)
        .filter(move |cuts| reads.forbidden.map(|places| cuts & places == 0) == kept)
}

#[test]
fn with_both_duties_kept_no_pair_is_invented_and_no_loss_is_silent() {
    for (paste, gaps) in CASES {
        let (mut runs, mut most_answered) = (0, 0);
        for reads in all_reads(paste, gaps) {
            for cuts in all_cuts(&reads, [true, true]) {
                let answered = check(paste, reads.replies(cuts))
                    .unwrap_or_else(|fault| panic!("{fault:?}: {reads:?}, cut at {cuts:#b}"));
                most_answered = most_answered.max(answered);
                runs += 1;
            }
        }
        println!("gaps: {gaps}, runs: {runs}");
        // Without this check, an app that answers nothing would pass.
        assert_eq!(most_answered, paste.len() - 1);
    }
}

#[test]
fn with_either_duty_broken_some_pair_is_invented() {
    for (paste, gaps) in CASES {
        for kept in [[false, true], [true, false]] {
            let invents_a_pair = all_reads(paste, gaps).any(|reads| {
                all_cuts(&reads, kept)
                    .any(|cuts| check(paste, reads.replies(cuts)) == Err(Fault::InventedPair))
            });
            assert!(invents_a_pair, "{gaps} gaps, duties kept: {kept:?}");
        }
    }
}
