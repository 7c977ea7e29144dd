//! Text that is no one puzzle of ours, where any complaint about a row or a clue would mislead.

use std::collections::BTreeSet;

use super::labelled_clues::LONGEST_LABEL;
use super::{TextLine, read_typed};
use crate::puzzle::Fault;

/// The most lines in a typed puzzle: a 9×9 with a line for each square, and a title.
const MOST_LINES: usize = 100;
/// The most bytes that are tried as one of several puzzles.
const MOST_BYTES: usize = 4096;
/// The fewest lines in a typed puzzle: a list of two cages.
const FEWEST_LINES: usize = 2;

/// For a text that could not be read, finds whether it has several puzzles, or is something else altogether.
pub(super) fn better_fault(lines: &[TextLine]) -> Option<Fault> {
    if let Some(length) = length_of_puzzle(lines) {
        if length_of_puzzle(&lines[length..]).is_some() {
            return Some(Fault::SeveralPuzzles(lines[length].number));
        }
    }
    if lines.len() > 2 * MOST_LINES || is_structured(lines) { Some(Fault::NoPuzzle) } else { None }
}

/// The fewest lines from the start that make a puzzle.
fn length_of_puzzle(lines: &[TextLine]) -> Option<usize> {
    let is_short = |&length: &usize| lines[..length].iter().map(|line| line.text.len()).sum::<usize>() <= MOST_BYTES;
    (FEWEST_LINES..=lines.len().min(MOST_LINES))
        .take_while(is_short)
        .find(|&length| read_typed(&lines[..length]).is_ok())
}

/// Whether the text is JSON, XML, or records whose field names repeat, as in YAML.
pub(super) fn is_structured(lines: &[TextLine]) -> bool {
    let has_markup = |line: &TextLine| line.text.starts_with(['{', '<']) || line.text.contains("\":");
    let mut seen = BTreeSet::new();
    lines.first().is_some_and(has_markup) || lines.iter().filter_map(field_name).any(|name| !seen.insert(name))
}

/// The word before a line's colon, in lower case, if it is too long to be a label.
fn field_name(line: &TextLine) -> Option<String> {
    let (name, _) = line.text.trim_start_matches(['-', ' ', '{', '"']).split_once(':')?;
    let name = name.trim_end_matches('"');
    let is_a_word = name.chars().all(|found| found.is_ascii_alphabetic() || found == '_');
    if is_a_word && name.len() > LONGEST_LABEL { Some(name.to_ascii_lowercase()) } else { None }
}
