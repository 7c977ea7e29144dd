//! Clues with no labels, which follow the grid in the order of its labels.

use super::TextLine;
use super::scanner::Scanner;
use crate::puzzle::Sign;

/// A typed clue, and where it was found.
#[derive(Clone, Copy)]
pub(super) struct ClueOnLine {
    pub line_number: usize,
    pub sign: Option<Sign>,
    pub target: u64,
}

/// Reads one clue a line, or all of them from a single line. Returns `None` when the lines have anything else.
pub(super) fn read(lines: &[TextLine]) -> Option<Vec<ClueOnLine>> {
    // Rows of digits are an answer.
    if lines.iter().all(|line| line.text.chars().all(|found| found.is_ascii_digit() || found == ' ')) {
        return None;
    }
    if let [line] = lines {
        let words = line.text.split([' ', ',', ';']).filter(|word| !word.is_empty());
        words.map(|word| read_clue(word, line.number)).collect()
    } else {
        lines.iter().map(|line| read_clue(line.text, line.number)).collect()
    }
}

/// Reads a text that is just one clue, with its sign on either side.
fn read_clue(text: &str, line_number: usize) -> Option<ClueOnLine> {
    let mut scanner = Scanner::new(text);
    let sign_before = scanner.sign();
    scanner.skip_gaps();
    let target = scanner.target()?;
    scanner.skip_gaps();
    let sign = sign_before.or_else(|| scanner.sign_after_target());
    if sign.is_none() {
        scanner.skip_mark_for_no_sign();
    }
    if scanner.is_done() { Some(ClueOnLine { line_number, sign, target }) } else { None }
}
