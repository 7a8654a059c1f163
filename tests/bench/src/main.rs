//! Measures the judge and the library beside their rivals, and prints Markdown tables.

#[path = "../../common/closed_form.rs"]
mod closed_form;
#[path = "../../common/flood_fill.rs"]
mod flood_fill;
mod instructions;
mod judge;
mod library;
mod memory;
mod programs;
mod race;
#[path = "../../common/recipes.rs"]
#[expect(dead_code, reason = "the flood fill uses only `spread`")]
mod recipes;
mod streams;
mod workload;

use std::env;
use std::process::ExitCode;

const PARTS: [(&str, fn()); 4] = [
    ("library", library::report),
    ("judge", judge::report),
    ("instructions", instructions::report),
    ("memory", memory::report),
];

fn main() -> ExitCode {
    let chosen: Vec<String> = env::args().skip(1).collect();
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("expected any of {}, found {unknown:?}", names.join(", "));
        return ExitCode::from(2);
    }
    for (name, report) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            println!("\n{name}:\n");
            report();
        }
    }
    ExitCode::SUCCESS
}
