//! A program holds one copy of the large table, however many of its crates call `distance`.

use std::fs;
use std::path::Path;
use std::process::Command;

use knight_moves::DISTANCES;

const CALLER: &str = "
    use knight_moves::{Square, distance};
    #[inline(never)]
    pub fn ask(from: Square, to: Square) -> u8 { distance(from, to) }";

const PROGRAM: &str = "
    use knight_moves::{Square, distance};
    fn main() {
        let (from, to) = std::hint::black_box((Square::A1, Square::H8));
        print!(\"{} {} {}\", distance(from, to), first::ask(from, to), second::ask(from, to));
    }";

fn write_package(dir: &Path, name: &str, more_manifest: &str, file: &str, source: &str) {
    let library = env!("CARGO_MANIFEST_DIR");
    let manifest = format!(
        "package = {{ name = '{name}', edition = '2024' }}
        [dependencies]
        knight-moves.path = '{library}'
        {more_manifest}"
    );
    fs::create_dir_all(dir.join("src")).unwrap();
    fs::write(dir.join("Cargo.toml"), manifest).unwrap();
    fs::write(dir.join("src").join(file), source).unwrap();
}

#[test]
fn three_calling_crates_share_one_table() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("one-copy");
    for name in ["first", "second"] {
        write_package(&root.join(name), name, "", "lib.rs", CALLER);
    }
    let callers = "first.path = 'first'\nsecond.path = 'second'\n[workspace]";
    write_package(&root, "program", callers, "main.rs", PROGRAM);
    // The lock file names the versions that are already downloaded.
    let lock = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock");
    fs::copy(lock, root.join("Cargo.lock")).unwrap();

    let run = Command::new(env!("CARGO"))
        .args(["run", "--release", "--offline", "--target-dir", "target"])
        .current_dir(&root)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&run.stderr);
    assert_eq!(run.stdout, b"6 6 6", "{errors}");

    let program = root.join("target/release/program");
    let image = fs::read(program.with_extension(std::env::consts::EXE_EXTENSION)).unwrap();
    let table = DISTANCES.concat();
    let copies = image.windows(table.len()).filter(|&bytes| bytes == table);
    assert_eq!(copies.count(), 1);
}
