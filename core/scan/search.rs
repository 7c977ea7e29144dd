//! Goes through the places where a grid might be, and accounts for every grid: it is read, or it has a reason.
//!
//! Many outlines are of the same grid, or of none. So the lattices of all of them are ranked together, and tried from
//! the best down. A place is settled once a puzzle with one answer has been read there, and is given up after a few
//! tries. A second round tries the square ends of the oblong outlines that are still unsettled. Last, each ruled area
//! where nothing was read is given a reason, so that the player can be told what to do differently.

use super::grid::{Scan, ScanFailure, UnreadGrid, read_grid};
use super::lattice::Lattice;
use super::outline::Outline;
use super::pyramid::Pyramid;
use super::ruled_area::{CLUES_OF_A_PUZZLE, RuledArea};
use super::shapes::{GridShapes, find_shapes};
use crate::puzzle::LARGEST_SIZE;
use crate::solve::Progress;

const SIZES_PER_OUTLINE: usize = 2;
const MOST_TRIES_AT_ONE_PLACE: usize = 3;
/// The lattices are tried from the best down, so after this many that are no grid at all, only likely ones are tried.
const MOST_FALSE_GRIDS: usize = 10;
const MOST_SQUARE_ENDS: usize = 6;
const MOST_RULED_AREAS: usize = 100;

/// What was found in a picture that has at least one puzzle.
pub struct ScannedPicture {
    /// The puzzles, in reading order.
    pub scans: Vec<Scan>,
    /// Why each of the picture's other grids was not read.
    pub unread: Vec<ScanFailure>,
}

/// Reads all the puzzles in a picture. The error is the most telling reason why there is none.
pub fn read_all(picture: &Pyramid, progress: &Progress) -> Result<ScannedPicture, ScanFailure> {
    let GridShapes { outlines, ruled_areas } = find_shapes(picture);
    let mut search = GridSearch::default();
    search.try_all(picture, &outlines, progress);

    // An outline may have taken in a keypad or a heading beside the grid.
    let unsettled = search.tried.iter().filter(|outline| !search.is_settled(outline));
    let square_ends: Vec<Outline> = unsettled.flat_map(Outline::square_ends).take(MOST_SQUARE_ENDS).collect();
    search.tried.clear();
    search.try_all(picture, &square_ends, progress);

    for area in ruled_areas.iter().take(MOST_RULED_AREAS).take_while(|_| !progress.is_cancelled()) {
        search.account_for(area, picture);
    }
    search.finish()
}

/// The best few lattices of each outline, from the best of all down.
fn ranked_lattices(picture: &Pyramid, outlines: &[Outline], progress: &Progress) -> Vec<Lattice> {
    let mut lattices = vec![];
    for (index, &outline) in outlines.iter().enumerate().take_while(|_| !progress.is_cancelled()) {
        // This is about the first third of the work.
        progress.reach(index as u64 + 1, 3 * outlines.len() as u64);
        lattices.extend(Lattice::all_in(picture, outline).into_iter().take(SIZES_PER_OUTLINE));
    }
    lattices.sort_by(|one, other| other.score.total_cmp(&one.score));
    lattices
}

/// Where a lattice was, and how well it fitted.
#[derive(Clone, Copy)]
struct LatticeFit {
    outline: Outline,
    score: f32,
}

impl LatticeFit {
    /// Whether this is a fit to the same grid as `other`, and at least as good.
    fn matches_or_beats(self, other: Self) -> bool {
        self.outline.overlaps(&other.outline) && self.score >= other.score
    }
}

/// All that has been found in a picture so far.
#[derive(Default)]
struct GridSearch {
    /// The outlines that have been tried in this round.
    tried: Vec<Outline>,
    /// How many lattices have turned out to be no grid.
    false_grids: usize,
    /// The best reading at each place.
    scans: Vec<(Scan, LatticeFit)>,
    /// The failures, with the most telling first. There may be several at one place, and some where a grid was read
    /// after all.
    unread: Vec<UnreadGrid>,
    /// The lattices whose grids were found to be cut off.
    cut_off: Vec<LatticeFit>,
}

impl GridSearch {
    fn try_all(&mut self, picture: &Pyramid, outlines: &[Outline], progress: &Progress) {
        for lattice in ranked_lattices(picture, outlines, progress) {
            if !self.is_worth_trying(&lattice) || progress.is_cancelled() {
                continue;
            }
            // The number of tries is not known, so each takes the progress part of the way that is left.
            let tries = self.tried.len() as u64;
            progress.reach(tries + 1, tries + 2);
            if lattice.size <= LARGEST_SIZE.into() {
                self.tried.push(lattice.outline);
            }
            let fit = LatticeFit { outline: lattice.outline, score: lattice.score };
            match read_grid(picture, &lattice, progress) {
                Ok(scan) => self.add_scan(scan, fit),
                Err(unread) => self.add_unread(unread, fit),
            }
        }
    }

    /// Whether a puzzle with one answer has been read there.
    fn is_settled(&self, outline: &Outline) -> bool {
        self.scans.iter().any(|(scan, _)| scan.has_one_answer() && scan.outline.overlaps(outline))
    }

    fn is_worth_trying(&self, lattice: &Lattice) -> bool {
        let here = &lattice.outline;
        let tries_here = self.tried.iter().filter(|tried| tried.is_at_the_same_place(here)).count();
        let is_hopeless = self.false_grids >= MOST_FALSE_GRIDS && !lattice.is_likely();
        !self.is_settled(here) && tries_here < MOST_TRIES_AT_ONE_PLACE && !is_hopeless
    }

    /// Keeps a reading in place of any other at its place, if it is better.
    fn add_scan(&mut self, scan: Scan, fit: LatticeFit) {
        // A worse fit to a grid that is cut off must not be mended into a puzzle.
        let is_cut_off = self.cut_off.iter().any(|known| known.matches_or_beats(fit));
        let is_best_fit = !self.scans.iter().any(|(_, known)| known.matches_or_beats(fit));
        if scan.has_one_answer_as_it_looks() || (!is_cut_off && (is_best_fit || scan.has_one_answer())) {
            self.scans.retain(|(other, _)| !other.outline.overlaps(&scan.outline));
            self.scans.push((scan, fit));
        }
    }

    fn add_unread(&mut self, unread: UnreadGrid, fit: LatticeFit) {
        if unread.reason == ScanFailure::NoGrid {
            self.false_grids += 1;
            return;
        }
        if unread.reason == ScanFailure::CutOff {
            self.cut_off.push(fit);
            // What was read with a worse fit, and has no single answer, was of this same cut grid.
            self.scans.retain(|(scan, known)| scan.has_one_answer() || !fit.matches_or_beats(*known));
        }
        self.unread.push(unread);
    }

    /// Gives a reason for a ruled area where no puzzle with one answer was read.
    fn account_for(&mut self, area: &RuledArea, picture: &Pyramid) {
        let outline = area.outline;
        if self.is_settled(&outline) {
            return;
        }
        let clues = area.count_clues(picture);
        let is_like_a_puzzle = clues >= CLUES_OF_A_PUZZLE;
        if area.is_too_large() {
            self.scans.retain(|(scan, _)| !scan.outline.is_at_the_same_place(&outline));
            self.unread.insert(0, UnreadGrid { reason: ScanFailure::GridTooLarge, outline, is_like_a_puzzle });
        } else if clues > 0 {
            let reason = if area.reaches_the_edge { ScanFailure::CutOff } else { ScanFailure::Illegible };
            self.unread.push(UnreadGrid { reason, outline, is_like_a_puzzle });
        }
    }

    /// The puzzles, and one reason for each other place that looks like a puzzle.
    fn finish(mut self) -> Result<ScannedPicture, ScanFailure> {
        // A crossword beside a blurred puzzle is not what the player meant.
        self.unread.sort_by_key(|grid| !grid.is_like_a_puzzle);
        if self.scans.is_empty() {
            return Err(self.unread.first().map_or(ScanFailure::NoGrid, |grid| grid.reason));
        }
        let scans: Vec<Scan> = self.scans.into_iter().map(|(scan, _)| scan).collect();
        let mut accounted_for: Vec<Outline> = scans.iter().map(|scan| scan.outline).collect();
        let mut reasons = vec![];
        for grid in self.unread.iter().filter(|grid| grid.is_like_a_puzzle) {
            if !accounted_for.iter().any(|outline| outline.overlaps(&grid.outline)) {
                accounted_for.push(grid.outline);
                reasons.push(grid.reason);
            }
        }
        Ok(ScannedPicture { scans: in_reading_order(scans), unread: reasons })
    }
}

/// Sorts grids by how many others lie above them, which is the same along a slightly tilted row, and then from the left.
fn in_reading_order(mut scans: Vec<Scan>) -> Vec<Scan> {
    let heights: Vec<f32> = scans.iter().map(|scan| scan.outline.middle().y).collect();
    scans.sort_by_key(|scan| {
        let middle = scan.outline.middle();
        let top = middle.y - scan.outline.mean_side() / 2.0;
        let grids_above = heights.iter().filter(|&&height| height < top).count();
        (grids_above, middle.x as i32)
    });
    scans
}
