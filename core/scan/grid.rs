//! Reads one grid, from its lines to its puzzle, or says why it cannot be read.

use super::corner::Corners;
use super::flat::Flat;
use super::frame::{Cut, Frame};
use super::lattice::Lattice;
use super::options::Mending;
use super::outline::Outline;
use super::picture::Picture;
use super::preview::GridPreview;
use super::verdict::{Verdict, judge};
use super::walls;
use super::way_up::{WayUp, ways_up};
use crate::puzzle::{LARGEST_SIZE, Puzzle, Squares, WrittenCage};
use crate::solve::Progress;
use crate::solve::search::Answers;

const ABOUT_TWO_CLUES: f32 = 1.8;

/// Why a picture, or one grid in it, was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum ScanFailure {
    NotAPicture,
    TooManyPixels,
    TooSmall,
    NoGrid,
    GridTooLarge,
    CutOff,
    Illegible,
}

/// A puzzle as it was read.
pub struct Scan {
    pub size: u8,
    /// A clue that could not be read at all has no target.
    pub cages: Vec<WrittenCage>,
    pub answers: Answers,
    /// The cages that the player should check. There are some whenever there is not one answer.
    pub doubtful: Squares,
    /// The cage whose clue was not read, but worked out from the rest of the puzzle.
    pub worked_out: Squares,
    pub preview: GridPreview,
    pub(super) outline: Outline,
    pub(super) mending: Mending,
}

impl Scan {
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.size, self.cages.iter().map(|cage| cage.checked().ok()).collect::<Option<_>>()?).ok()
    }

    pub fn doubtful_cages(&self) -> impl Iterator<Item = &WrittenCage> {
        self.cages.iter().filter(|cage| cage.squares.touches(self.doubtful))
    }

    /// It has one answer much as it looks.
    pub(super) fn is_plain(&self) -> bool {
        self.is_sound() && self.mending == Mending::Slight
    }

    pub(super) const fn is_sound(&self) -> bool {
        matches!(self.answers, Answers::One(_))
    }
}

/// A grid that was seen but not read.
#[derive(Clone, Copy)]
pub struct Miss {
    pub reason: ScanFailure,
    pub outline: Outline,
    /// It has walls or clues, so it is no table, keypad or grid of answers.
    pub is_like_a_puzzle: bool,
}

/// The puzzle in this lattice, or why there is none.
pub fn read(picture: &Picture, lattice: &Lattice, progress: &Progress) -> Result<Scan, Miss> {
    let miss = |reason, is_like_a_puzzle| Miss { reason, outline: lattice.outline, is_like_a_puzzle };
    if lattice.size > LARGEST_SIZE.into() {
        return Err(miss(if lattice.is_plain() { ScanFailure::GridTooLarge } else { ScanFailure::NoGrid }, false));
    }
    let Some(flat) = Flat::of(picture, lattice) else { return Err(miss(ScanFailure::NoGrid, false)) };
    let frame = Frame::of(picture, &flat);
    let cut = frame.cut();
    let has_walls = walls::has_thick_and_thin_lines(&flat) && !flat.is_filled_in();
    let ways_up = ways_up(flat);
    let has_clues = ways_up.first().is_some_and(|way| way.clues > ABOUT_TWO_CLUES);
    match best_reading(ways_up, lattice, may_mend(frame, lattice.size), progress) {
        Some(scan) if is_whole(&scan, frame) => Ok(scan),
        Some(_) => Err(miss(ScanFailure::CutOff, true)),
        None if cut >= Cut::Possible && has_clues => Err(miss(ScanFailure::CutOff, has_walls)),
        None if !lattice.is_likely() => Err(miss(ScanFailure::NoGrid, false)),
        None if cut == Cut::Likely || frame.has_short_squares() => Err(miss(ScanFailure::CutOff, has_walls)),
        None => Err(miss(ScanFailure::Illegible, has_walls)),
    }
}

/// Whether the reading is of the whole puzzle. A small part of a grid can nearly always be mended into some puzzle with
/// one answer, and now and then it has one as it stands. So the smaller the grid and the worse its frame, the less is allowed.
fn is_whole(scan: &Scan, frame: Frame) -> bool {
    match (frame.cut(), scan.size) {
        (Cut::No, _) | (Cut::Unlikely, 5..) => true,
        (Cut::Unlikely, _) => scan.mending < Mending::AgainstThePicture,
        (Cut::Likely, ..=4) => false,
        (_, size) if may_mend(frame, size.into()) => scan.is_sound() && scan.worked_out.is_empty(),
        _ => scan.is_plain(),
    }
}

/// Whether a reading that departs from the picture could still be trusted. A part of a large grid is too hard to mend by chance.
fn may_mend(frame: Frame, size: usize) -> bool {
    frame.cut() <= Cut::Unlikely || (size >= 6 && !frame.has_short_squares())
}

/// The first reading with one answer, or else the likeliest.
fn best_reading(ways_up: Vec<WayUp>, lattice: &Lattice, may_mend: bool, progress: &Progress) -> Option<Scan> {
    let mut unsound = None;
    for way in ways_up {
        match read_upright(way.flat, lattice, may_mend, progress) {
            Some(scan) if scan.is_sound() => return Some(scan),
            scan => unsound = unsound.or(scan),
        }
    }
    unsound
}

fn read_upright(flat: Flat, lattice: &Lattice, may_mend: bool, progress: &Progress) -> Option<Scan> {
    let corners = Corners::read(&flat);
    let layouts = walls::layouts(&flat, &corners);
    let cages = &layouts.first()?.cages;
    let legibility = cages.iter().map(|&cage| corners.of_cage(cage).legibility()).sum::<f32>() / cages.len() as f32;
    // A crossword, a keypad or a grid of answers has no cages to speak of.
    let has_cages =
        cages.len() >= flat.size && 4 * cages.iter().filter(|cage| cage.has_several()).count() >= cages.len();
    if !has_cages || legibility <= 0.4 {
        return None;
    }
    let Verdict { cages, answers, doubtful, worked_out, mending } = judge(&layouts, &corners, may_mend, progress)?;
    let preview = GridPreview::of(flat);
    let outline = lattice.outline;
    let scan = Scan { size: corners.size, cages, answers, doubtful, worked_out, preview, outline, mending };
    (scan.is_sound() || legibility > 0.65).then_some(scan)
}
