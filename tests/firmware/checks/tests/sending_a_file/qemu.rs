//! A board's real image answers all pairs through the script, until QEMU is frozen.

use knight_checks::{Board, build_without_warnings, firmware_dir, pairs};
use knight_moves::{distance, path};

use crate::shell::{guides_command, plug_in, run};

#[test]
fn a_board_answers_every_pair_and_fails_once_it_is_frozen() {
    let (file, replies): (String, Vec<_>) = pairs()
        .map(|(from, to)| {
            let reply = format!("{} {}\n", distance(from, to), path(from, to));
            (format!("{from} {to}\n"), reply)
        })
        .unzip();

    let package = firmware_dir().join(Board::Virt.folder());
    let cargo = |subcommand| Board::Virt.cargo(&package, subcommand);
    build_without_warnings(&mut cargo("build"));
    let (port, far_end) = plug_in();
    let mut qemu = cargo("run")
        .stdin(far_end.try_clone().unwrap())
        .stdout(far_end)
        .spawn()
        .unwrap();
    // QEMU changes the port's settings as it starts, so the script must wait for the greeting.
    run("head -n 1 /dev/ttyACM0", &port.name, "");

    let whole = run(guides_command(), &port.name, &file);
    let freeze = format!("{{ sed -u 300q; kill -STOP {}; cat; }}", qemu.id());
    let frozen = run(
        &format!("{} | {freeze}", guides_command()),
        &port.name,
        &file,
    );
    qemu.kill().and_then(|()| qemu.wait()).unwrap();

    whole.assert_answered(&replies.concat());
    let answered = frozen.printed.lines().count();
    assert!(answered >= 300, "{frozen:?}");
    let reason = format!("line {} went unanswered", answered + 1);
    frozen.assert_failed(&replies[..answered].concat(), &reason);
}
