//! The rows of a grid of labels, and what is wrong with rows that make no square.

use std::collections::BTreeMap;

use super::labelled_clues::{CageLabels, LONGEST_LABEL};
use super::scanner::Scanner;
use super::{TextLine, is_gap, is_in_label};
use crate::puzzle::{Fault, LARGEST_SIZE, SMALLEST_SIZE};

/// A line that is read as a row of labels.
pub(super) struct LabelRow<'a> {
    pub labels: Vec<&'a str>,
    /// The text to the right of the labels, which may be clues.
    pub beside: &'a str,
}

impl<'a> LabelRow<'a> {
    /// Reads up to `most` labels from the start of a line: with gaps between them, or else a character each.
    pub fn of(line: &'a str, most: usize) -> Self {
        let mut scanner = Scanner::new(line);
        let mut words = Vec::new();
        while words.len() < most {
            let Some(word) = scanner.attempt(word_of_labels) else { break };
            words.push(word);
        }
        let length = |word: &str| word.chars().count();
        match words[..] {
            [first, ..] if length(first) > LONGEST_LABEL || length(first) == most || words.len() == 1 => {
                let characters = first.split_inclusive(|_| true).collect();
                Self { labels: characters, beside: line.split_once(first).map_or("", |(_, rest)| rest) }
            }
            _ if words.iter().any(|word| length(word) > LONGEST_LABEL) => Self { labels: vec![], beside: line },
            _ => Self { labels: words, beside: scanner.rest },
        }
    }

    /// The labels of a line that has nothing else. Any other line has none.
    pub fn labels_alone_in(line: &'a str) -> Vec<&'a str> {
        let row = Self::of(line, usize::MAX);
        if row.beside.is_empty() { row.labels } else { vec![] }
    }
}

/// Reads the next word, if all its characters could be in a label.
fn word_of_labels<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    scanner.skip_gaps();
    let word = scanner.take_while(|found| !is_gap(found));
    if !word.is_empty() && word.chars().all(is_in_label) { Some(word) } else { None }
}

/// Rows of labels that were meant as a grid, but are not a square of a size that can be played.
pub(super) struct MisshapenBlock {
    /// How many labels the rows have in all.
    pub labels: usize,
    pub fault: Fault,
}

/// How many labels one line has.
#[derive(Clone, Copy)]
struct RowWidth {
    line_number: usize,
    labels: usize,
}

/// Finds what is wrong with the largest block of rows. Returns `None` when there is no such block, or it is square.
pub(super) fn misshapen_block(lines: &[TextLine]) -> Option<MisshapenBlock> {
    let widths: Vec<RowWidth> = lines.iter().map(RowWidth::of).collect();
    let labels_in = |block: &[RowWidth]| block.iter().map(|row| row.labels).sum::<usize>();
    let mut block = widths.split(|row| row.labels < SMALLEST_SIZE.into()).max_by_key(|block| labels_in(block))?;

    let mut rows_by_width = BTreeMap::<usize, usize>::new();
    for row in block {
        *rows_by_width.entry(row.labels).or_default() += 1;
    }
    let (usual, usual_rows) = rows_by_width.into_iter().max_by_key(|&(_, rows)| rows)?;
    if usual_rows < 2 {
        return None;
    }
    // With enough rows besides, an odd first line is a title.
    if block[0].labels != usual && block.len() > usual {
        block = &block[1..];
    }
    let fault = match block.iter().find(|row| row.labels != usual) {
        _ if usual > LARGEST_SIZE.into() => Fault::Size(usual as u64),
        Some(odd) if usual_rows < usual => Fault::RowLength { found: odd.labels, usual }.on_line(odd.line_number),
        _ if usual_rows == usual => return None,
        _ => Fault::NotSquare { rows: usual_rows, columns: usual }.on_line(block[0].line_number),
    };
    Some(MisshapenBlock { labels: labels_in(block), fault })
}

impl RowWidth {
    fn of(line: &TextLine) -> Self {
        let clues = CageLabels::default().clues_in(line.text).unwrap_or_default();
        let is_a_clue = clues.first().is_some_and(|clue| clue.sign.is_some());
        let labels = if is_a_clue { 0 } else { LabelRow::labels_alone_in(line.text).len() };
        Self { line_number: line.number, labels }
    }
}
