//! The proofs cover what `images/src/every_call.rs` calls, so it must call every public function.

use std::fs;
use std::path::Path;

use knight_checks::CLONE;

const EVERY_CALL: &str = include_str!("../images/src/every_call.rs");

/// The library's functions under `path`, as `name` or `Type::name`. The library denies
/// `unreachable_pub`, so each `pub fn` is public.
fn public_functions(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let children = fs::read_dir(path).unwrap().map(|it| it.unwrap().path());
        let library = children.filter(|child| !child.ends_with("bin"));
        return library.flat_map(|child| public_functions(&child)).collect();
    }
    let (mut owner, mut functions) = (String::new(), Vec::new());
    for line in fs::read_to_string(path).unwrap().lines() {
        let words: Vec<_> = line
            .split([' ', '(', '<'])
            .filter(|it| !it.is_empty())
            .collect();
        match words[..] {
            ["impl", name, "{"] => owner = format!("{name}::"),
            ["}"] if line == "}" => owner.clear(),
            ["pub", "fn", name, ..] | ["pub", "const", "fn", name, ..] => {
                functions.push(format!("{owner}{name}"));
            }
            _ => {}
        }
    }
    functions
}

#[test]
fn no_public_function_is_left_out() {
    let code = EVERY_CALL
        .lines()
        .filter_map(|line| line.split("//").next());
    let is_in_a_path = |it: char| it.is_alphanumeric() || "_:.".contains(it);
    let words = code.flat_map(|line| line.split_inclusive(|it| !is_in_a_path(it)));
    let calls: Vec<_> = words.filter_map(|word| word.strip_suffix('(')).collect();

    let functions = public_functions(&Path::new(CLONE).join("src"));
    for known in ["next_squares", "path", "Squares::is_empty"] {
        assert!(functions.iter().any(|it| it == known), "{functions:?}");
    }
    for function in functions {
        assert!(calls.contains(&&*function), "nothing calls {function}");
    }
}
