//! Reading the puzzles in a picture, for a program with a screen of its own.

use super::puzzle_error::PuzzleError;
use super::puzzles::count_of;
use crate::scan::{Scan, ScannedPicture, scan};
use crate::solve::Progress;
use crate::words::Words;

/// A puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct ScannedPuzzle {
    /// `None` when a clue could not be read at all, and the rest of the puzzle does not give it away.
    pub code: Option<String>,
    /// From 3 to 9.
    pub size: i32,
    /// 0, 1, or 2 for several. `None` when counting would take too long.
    pub solutions: Option<i32>,
    /// The first squares of the cages that the player should check. There are some whenever there is not one answer.
    pub doubtful: Vec<i32>,
    /// How many other grids in the picture could not be read. It is the same for each of the picture's puzzles.
    pub unread_grids: i32,
    /// When there are such grids, sentences that tell the player so, and why.
    pub warning: Option<String>,
}

/// The puzzles in a photo, a scan or a screenshot, in reading order. It may be any way up. `greys` has a byte for each pixel,
/// row by row, with 0 for black.
///
/// # Errors
/// When the bytes are not such a picture, or it has no puzzle that can be read. The reason says what to do differently.
#[uniffi::export]
pub fn scan_picture(width: i32, height: i32, greys: Vec<u8>) -> Result<Vec<ScannedPuzzle>, PuzzleError> {
    let ScannedPicture { scans, unread } = scan(width.into(), height.into(), greys, Progress::unwatched())
        .map_err(|unread| PuzzleError::UnreadablePicture { reason: Words::usual().picture_unread(unread) })?;
    let puzzle = |scan: &Scan| ScannedPuzzle {
        code: scan.puzzle().map(|puzzle| puzzle.code().to_owned()),
        size: scan.size.into(),
        solutions: count_of(scan.answers),
        doubtful: scan.doubtful_cages().map(|cage| cage.first_square().number(scan.size).into()).collect(),
        unread_grids: unread.len() as i32,
        warning: Words::usual().other_grids(&unread),
    };
    Ok(scans.iter().map(puzzle).collect())
}
