//! Measures the product on a folder of other people's puzzles or pictures: `make measure FOLDER=...`.
//!
//! docs/puzzles.md and docs/scanning.md say what the folder should hold. The exit status is 1 if anything was false.

#[path = "../rust/support/checker.rs"]
mod checker;
mod pictures;
mod puzzles;
#[allow(dead_code, reason = "it is shared with the tests, which use more of it")]
#[path = "../rust/support/referee.rs"]
mod referee;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

type Fallible<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "Give a folder, and optionally a number N to measure only every Nth puzzle or picture.";

fn main() -> ExitCode {
    match measure() {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

/// Prints the figures, and returns how many results were false.
fn measure() -> Fallible<usize> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or(USAGE)?);
    let every = match arguments.next() {
        Some(number) => number.parse::<NonZeroUsize>().map_err(|_| USAGE)?.get(),
        None => 1,
    };
    let mut lists = vec![];
    for entry in folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "jsonl") {
            lists.push(path);
        }
    }
    lists.sort();
    if folder.join(pictures::LABELS).exists() {
        pictures::measure(&folder, every)
    } else if lists.is_empty() {
        Err(format!("{} has no .jsonl file of puzzles and no {}.", folder.display(), pictures::LABELS).into())
    } else {
        puzzles::measure(&lists, every)
    }
}
