//! Running the guide's command on a pseudo-terminal.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::os::unix::fs::symlink;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use knight_checks::{firmware_dir, readme};
use rustix::pty::{self, OpenptFlags};

/// A pseudo-terminal. It starts with a terminal's usual settings, such as echo.
pub struct Port {
    pub name: String,
    /// Unlike a serial port, a pseudo-terminal hangs up whenever nobody has it open.
    pub file: File,
}

/// A port, and the board's end of it.
pub fn plug_in() -> (Port, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let master = pty::openpt(flags).unwrap();
    pty::unlockpt(&master).unwrap();
    let name = pty::ptsname(&master, []).unwrap().into_string().unwrap();
    let file = pty::ioctl_tiocgptpeer(&master, flags).unwrap().into();
    (Port { name, file }, master.into())
}

/// All that was written to the port. The read ends only once no process has the port open.
pub fn all_sent(port: Port, far_end: File) -> Vec<u8> {
    drop(port);
    let (sender, receiver) = mpsc::channel();
    let bytes = BufReader::new(far_end).bytes();
    thread::spawn(move || sender.send(bytes.map_while(Result::ok).collect()));
    let sent = receiver.recv_timeout(Duration::from_secs(10));
    sent.expect("a port that nobody holds")
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub printed: String,
    pub message: String,
}

impl Outcome {
    #[track_caller]
    pub fn assert_answered(&self, replies: &str) {
        assert_eq!((self.status, &*self.message), (Some(0), ""), "{self:?}");
        assert_eq!(self.printed, replies);
    }

    #[track_caller]
    pub fn assert_failed(&self, replies: &str, reason: &str) {
        assert_eq!(self.status, Some(1), "{self:?}");
        assert_eq!(self.printed, replies);
        assert!(self.message.contains(reason), "{reason}: {self:?}");
    }
}

/// Runs `command` in a folder that holds only `send` and `pairs.txt`. It must add no file there.
/// In `command`, `SEND` stands for the guide's command, and `PORT` for `port`.
pub fn run(command: &str, port: &str, file: impl AsRef<[u8]>) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    symlink(firmware_dir().join("send"), folder.path().join("send")).unwrap();
    fs::write(folder.path().join("pairs.txt"), file).unwrap();
    let send = readme::code_block("./send").replace("/dev/ttyACM0", "PORT");
    // If stderr were a pipe, a process that outlived the script would hang the test.
    let errors = tempfile::NamedTempFile::new().unwrap();
    let output = Command::new("timeout")
        .args(["120", "bash", "-o", "pipefail", "-c"])
        .arg(command.replace("SEND", send.trim()).replace("PORT", port))
        // The script must not depend on the values that these two have in the environment.
        .envs([("LC_ALL", "C.UTF-8"), ("SECONDS", "1000")])
        .stderr(errors.reopen().unwrap())
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "a new file");
    Outcome {
        status: output.status.code(),
        printed: String::from_utf8_lossy(&output.stdout).into(),
        message: fs::read_to_string(errors).unwrap(),
    }
}
