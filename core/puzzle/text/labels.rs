//! Reads a puzzle that is typed as a grid of labels, with a clue for each label.
//!
//! A title can look like a row, and so can a clue. So each run of lines that could be the grid is tried, and the text
//! is a puzzle only if those that work agree.

use std::cmp::Reverse;

use super::TextLine;
use super::label_grid::LabelGrid;
use super::label_rows::misshapen_block;
use super::passed_over::TypedPuzzle;
use crate::puzzle::{Fault, LARGEST_SIZE, SMALLEST_SIZE};

/// How many of the likeliest grids are tried. The true grid has the most equal neighbours, or nearly, and the limit keeps a
/// long text quick.
const MOST_GRIDS_TRIED: usize = 6;

/// Reads the text's one puzzle, or says what is wrong with its likeliest grid.
pub(super) fn read<'a>(lines: &[TextLine<'a>]) -> Result<TypedPuzzle<'a>, Fault> {
    let grids = likeliest_grids(lines);
    let readings: Vec<Result<TypedPuzzle, Fault>> = grids.iter().map(|grid| grid.read(lines)).collect();

    let mut sound: Vec<(&LabelGrid, &TypedPuzzle)> =
        grids.iter().zip(&readings).filter_map(|(grid, reading)| Some((grid, reading.as_ref().ok()?))).collect();
    // Almost any two numbers could be a clue with a hidden sign, so a reading that needs none comes first.
    let shows_every_sign = |typed: &TypedPuzzle| typed.puzzle.hidden_cages().next().is_none();
    if sound.iter().any(|(_, typed)| shows_every_sign(typed)) {
        sound.retain(|(_, typed)| shows_every_sign(typed));
    }
    if let Some(&(grid, typed)) = sound.first() {
        // Where labels are numbers, a corner of the grid can pass for a smaller one, with the rest of its rows as clues.
        // It is no rival if it leaves more of the text unread.
        let is_a_corner = |other_grid: &LabelGrid, other: &TypedPuzzle| {
            other_grid.lies_within(grid) && other.passed_over.len() > typed.passed_over.len()
        };
        let mut rivals = sound.iter().filter(|(other_grid, other)| !is_a_corner(other_grid, other));
        return match rivals.find(|(_, other)| other.puzzle.code() != typed.puzzle.code()) {
            Some((other, _)) => Err(Fault::TwoGrids(lines[grid.start].number, lines[other.start].number)),
            None => Ok(typed.clone()),
        };
    }

    // A grid with a row too many holds a smaller square one, which is not what was meant.
    let likeliest_squares = grids.first().map_or(0, |grid| grid.size().pow(2));
    match misshapen_block(lines) {
        Some(block) if block.labels > likeliest_squares => Err(block.fault),
        _ => readings.into_iter().next().unwrap_or(Err(Fault::NoPuzzle)),
    }
}

/// The runs of lines that could be the grid, the likeliest first.
fn likeliest_grids<'a>(lines: &[TextLine<'a>]) -> Vec<LabelGrid<'a>> {
    // Only a grid's place is kept, since a long text can have a great many.
    let mut places = Vec::new();
    for size in usize::from(SMALLEST_SIZE)..=usize::from(LARGEST_SIZE) {
        for start in 0..lines.len() {
            if let Some(grid) = LabelGrid::at(lines, start, size) {
                places.push((Reverse(grid.squares_with_an_equal_neighbour()), start, size));
            }
        }
    }
    places.sort_unstable();
    places.truncate(MOST_GRIDS_TRIED);
    places.into_iter().filter_map(|(_, start, size)| LabelGrid::at(lines, start, size)).collect()
}
