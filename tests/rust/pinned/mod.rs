//! What must never change by accident: the command's JSON, the names in saves, and the puzzles that seeds give.
//!
//! Other people's programs and players' files depend on these. When a test here fails, mend the code. Add to the
//! expected values when you add a field or a name, but change one only together with a line in the changelog.

mod json;
mod puzzles;
mod saved_names;

use std::path::Path;

use serde_json::Value;

use crate::command::run;

/// Runs a subcommand with `--json`, and returns the objects that it prints.
fn json_of(arguments: &[&str], input: &str) -> Vec<Value> {
    let ran = run(&[arguments, &["--json"]].concat(), input);
    assert_eq!(ran.status, 0, "{arguments:?}: {}", ran.errors);
    ran.objects()
}

/// Types these lines into `play`, with its save in `folder`, and returns the object that answers each line.
fn play_in(folder: &Path, lines: &[&str]) -> Vec<Value> {
    let answers = json_of(&["play", "--dir", folder.to_str().unwrap()], &lines.join("\n"));
    assert_eq!(answers.len(), lines.len());
    answers
}

/// Types these lines into `play`, with an empty save.
fn play(lines: &[&str]) -> Vec<Value> {
    play_in(tempfile::tempdir().unwrap().path(), lines)
}
