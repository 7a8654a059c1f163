//! If the judge, a subshell or bash itself dies, the script fails with a message.

use std::fs;

use tempfile::NamedTempFile;

use crate::board::CLEAN;
use crate::shell::{all_sent, plug_in, run};
use crate::{NO_JUDGE, PAIR, ROUTE, check_each};

/// A function stands in for Cargo. It runs the judge, and is killed once the routes are printed.
#[test]
fn a_judge_that_is_killed_gets_a_message_and_nothing_is_sent() {
    let (port, far_end) = plug_in();
    let command = r#"cargo() { command cargo "$@"; kill -KILL $BASHPID; }; export -f cargo; SEND"#;
    run(command, &port.name, PAIR).assert_failed("", NO_JUDGE);
    assert_eq!(all_sent(port, far_end), b"");
}

/// Bash runs this before the script. Each subshell then appends its process ID to the file `$LOG`,
/// and the one whose ID lands on line `$VICTIM` kills itself.
const KILL_A_SUBSHELL: &str = r#"
    log_subshell() {
        logged=$BASHPID
        echo $BASHPID >>"$LOG"
        mapfile -t -O 1 lines <"$LOG"
        [[ ${lines[VICTIM]-} != $BASHPID ]] || kill -KILL $BASHPID
    }
    logged=$BASHPID
    set -o functrace
    trap '((logged == BASHPID)) || log_subshell' DEBUG
"#;

#[test]
fn whichever_subshell_is_killed_the_script_fails_with_a_message() {
    let hook = NamedTempFile::new().unwrap();
    fs::write(&hook, KILL_A_SUBSHELL).unwrap();
    let run_killing = |victim| {
        let log = NamedTempFile::new().unwrap();
        let [hook_path, log_path] = [&hook, &log].map(|file| file.path().display());
        let command = format!("BASH_ENV='{hook_path}' LOG='{log_path}' VICTIM={victim} SEND");
        let outcome = CLEAN.run(&command, PAIR);
        (outcome, fs::read_to_string(log).unwrap().lines().count())
    };
    let (unharmed, subshells) = run_killing(0);
    unharmed.assert_answered(ROUTE);
    assert!(subshells > 0);
    check_each(1..=subshells, |victim| {
        run_killing(victim).0.assert_failed("", "send: ");
    });
}

/// Within this limit, bash can read these 10 MB of routes, but cannot split them into lines.
/// Functions stand in for Cargo and rustc, which could not run within the limit.
#[test]
fn running_out_of_memory_is_a_failure() {
    let (port, _far_end) = plug_in();
    let routes = "a1 c2 e1 g2 f4 g6 h8\n".repeat(500_000);
    let command = "cargo() { cat; }; rustc() { :; }; export -f cargo rustc; ulimit -v 50000; SEND";
    let outcome = run(command, &port.name, routes);
    assert_eq!(outcome.status, Some(2), "{outcome:?}");
    assert!(outcome.message.contains("cannot allocate"), "{outcome:?}");
}
