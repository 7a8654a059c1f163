//! A program holds one copy of each large table, however many of its crates read it.

use std::fs;
use std::path::Path;
use std::process::Command;

use knight_moves::{DISTANCES, Square, squares_at};

/// Each crate compiles its own copy of these calls.
const CALLER: &str = "
    use knight_moves::*;
    #[inline(never)]
    pub fn ask(from: Square, to: Square) -> [usize; 5] {
        let moves = distance(from, to);
        let sets = [squares_at(from, moves).len(), next_squares(from, to).len()];
        [moves.into(), sets[0], sets[1], path(from, to).len(), paths(from, to).count()]
    }";

const MAIN: &str = "
    fn main() {
        let (from, to) = std::hint::black_box((Square::A1, Square::H8));
        print!(\"{:?}{:?}{:?}\", ask(from, to), first::ask(from, to), second::ask(from, to));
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
fn three_calling_crates_share_each_table() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("one-copy");
    for name in ["first", "second"] {
        write_package(&root.join(name), name, "", "lib.rs", CALLER);
    }
    let callers = "first.path = 'first'\nsecond.path = 'second'\n[workspace]";
    let source = [CALLER, MAIN].concat();
    write_package(&root, "program", callers, "main.rs", &source);
    // The lock file names the versions that are already downloaded.
    let lock = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock");
    fs::copy(lock, root.join("Cargo.lock")).unwrap();

    let run = Command::new(env!("CARGO"))
        .args(["run", "--release", "--offline", "--target-dir", "target"])
        .current_dir(&root)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&run.stderr);
    assert_eq!(run.stdout, b"[6, 1, 2, 7, 108]".repeat(3), "{errors}");

    let program = root.join("target/release/program");
    let image = fs::read(program.with_extension(std::env::consts::EXE_EXTENSION)).unwrap();
    let copies = |table: &[u8]| image.windows(table.len()).filter(|&it| it == table).count();

    let rings = Square::ALL.map(|from| (0..8).map(move |moves| squares_at(from, moves).bits()));
    let rings = rings.into_iter().flatten();
    let rings: Vec<_> = rings.flat_map(u64::to_ne_bytes).collect();
    assert_eq!(copies(&rings), 1);
    assert_eq!(copies(DISTANCES.as_flattened()), 1);
}
