//! Text that is no one puzzle of ours, where any complaint about a row or a clue would mislead.

use std::collections::BTreeSet;

use super::{Line, read_typed};
use crate::puzzle::Fault;

/// A 9×9 with a line for each square, and a title.
const MOST_LINES: usize = 100;
const MOST_BYTES: usize = 4096;
/// A list of two cages.
const FEWEST_LINES: usize = 2;

/// For a text that could not be read.
pub(super) fn better_fault(lines: &[Line]) -> Option<Fault> {
    let second =
        length_of_puzzle(lines).and_then(|length| lines.get(length..)).filter(|rest| length_of_puzzle(rest).is_some());
    match second {
        Some([first, ..]) => Some(Fault::SeveralPuzzles(first.number)),
        _ => (lines.len() > 2 * MOST_LINES || is_structured(lines)).then_some(Fault::NoPuzzle),
    }
}

/// The fewest lines from the start that make a puzzle.
fn length_of_puzzle(lines: &[Line]) -> Option<usize> {
    let is_short = |&length: &usize| lines[..length].iter().map(|line| line.text.len()).sum::<usize>() <= MOST_BYTES;
    (FEWEST_LINES..=lines.len().min(MOST_LINES))
        .take_while(is_short)
        .find(|&length| read_typed(&lines[..length]).is_ok())
}

/// JSON, XML, or records whose field names repeat, as in YAML.
pub(super) fn is_structured(lines: &[Line]) -> bool {
    let field = |line: &Line| {
        let (name, _) = line.text.trim_start_matches(['-', ' ', '{', '"']).split_once(':')?;
        let name = name.trim_end_matches('"').to_ascii_lowercase();
        (name.len() > 3 && name.chars().all(|found| found.is_ascii_alphabetic() || found == '_')).then_some(name)
    };
    let mut seen = BTreeSet::new();
    let has_marks = |line: &Line| line.text.starts_with(['{', '<']) || line.text.contains("\":");
    lines.first().is_some_and(has_marks) || lines.iter().filter_map(field).any(|name| !seen.insert(name))
}
