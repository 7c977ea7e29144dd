//! Goes through the places where a grid might be, and accounts for every grid: it is read, or it has a reason.

use super::grid::{self, Miss, Scan, ScanFailure};
use super::lattice::Lattice;
use super::outline::Outline;
use super::picture::Picture;
use super::ruling::Ruling;
use super::survey::{Survey, survey};
use crate::puzzle::LARGEST_SIZE;
use crate::solve::Progress;

const MOST_TRIES_AT_ONE_PLACE: usize = 3;
/// The lattices are tried from the best down, so after this many that are no grid at all, the rest are none either.
const MOST_FALSE_GRIDS: usize = 10;
const MOST_ENDS: usize = 6;
const MOST_RULINGS: usize = 100;

/// What is in a picture that has at least one puzzle.
pub struct ScannedPicture {
    /// In reading order.
    pub scans: Vec<Scan>,
    /// Why each of its other grids was not read.
    pub unread: Vec<ScanFailure>,
}

/// The error is the most telling reason why no puzzle was read.
pub fn read_all(picture: &Picture, progress: &Progress) -> Result<ScannedPicture, ScanFailure> {
    let Survey { outlines, rulings } = survey(picture);
    let mut search = Search::default();
    search.try_all(picture, &outlines, progress);
    // An outline may have taken in a keypad or a heading beside the grid.
    let ends = search.unsettled().flat_map(Outline::square_ends).take(MOST_ENDS).collect::<Vec<_>>();
    search.tried.clear();
    search.try_all(picture, &ends, progress);
    for ruling in rulings.iter().take(MOST_RULINGS).take_while(|_| !progress.is_cancelled()) {
        search.account_for(ruling, picture);
    }
    search.findings()
}

/// The two best sizes of each outline, from the best of all down.
fn lattices(picture: &Picture, outlines: &[Outline], progress: &Progress) -> Vec<Lattice> {
    let mut lattices = vec![];
    for (index, &outline) in outlines.iter().enumerate().take_while(|_| !progress.is_cancelled()) {
        progress.reach(index as u64 + 1, 3 * outlines.len() as u64);
        lattices.extend(Lattice::all_in(picture, outline).into_iter().take(2));
    }
    lattices.sort_by(|one, other| other.score.total_cmp(&one.score));
    lattices
}

#[derive(Default)]
struct Search {
    tried: Vec<Outline>,
    false_grids: usize,
    /// Each with the score of its lattice.
    scans: Vec<(Scan, f32)>,
    /// The most telling first. There may be several at one place, and some where a grid was read after all.
    misses: Vec<Miss>,
    /// Where a grid was found to be cut off, and the score of that lattice.
    cuts: Vec<(Outline, f32)>,
}

impl Search {
    fn try_all(&mut self, picture: &Picture, outlines: &[Outline], progress: &Progress) {
        for lattice in lattices(picture, outlines, progress) {
            if self.is_worth_trying(&lattice) && !progress.is_cancelled() {
                let tries = self.tried.len() as u64;
                progress.reach(tries + 1, tries + 2);
                self.record(&lattice, grid::read(picture, &lattice, progress));
            }
        }
    }

    /// Whether a puzzle with one answer has been read there.
    fn is_settled(&self, outline: &Outline) -> bool {
        self.scans.iter().any(|(scan, _)| scan.is_sound() && scan.outline.overlaps(outline))
    }

    fn unsettled(&self) -> impl Iterator<Item = &Outline> {
        self.tried.iter().filter(|outline| !self.is_settled(outline))
    }

    fn is_worth_trying(&self, lattice: &Lattice) -> bool {
        let here = &lattice.outline;
        let tries_here = self.tried.iter().filter(|tried| tried.is_at_the_same_place(here)).count();
        let is_hopeless = self.false_grids >= MOST_FALSE_GRIDS && !lattice.is_likely();
        !self.is_settled(here) && tries_here < MOST_TRIES_AT_ONE_PLACE && !is_hopeless
    }

    fn record(&mut self, lattice: &Lattice, result: Result<Scan, Miss>) {
        if lattice.size <= LARGEST_SIZE.into() {
            self.tried.push(lattice.outline);
        }
        match result {
            Ok(scan) => self.add(scan, lattice.score),
            Err(miss) if miss.reason == ScanFailure::NoGrid => self.false_grids += 1,
            Err(miss) => {
                if miss.reason == ScanFailure::CutOff {
                    self.cuts.push((miss.outline, lattice.score));
                    // What was read with a worse fit, and has no answer, was of this same cut grid.
                    self.scans.retain(|(scan, score)| {
                        scan.is_sound() || *score > lattice.score || !scan.outline.overlaps(&miss.outline)
                    });
                }
                self.misses.push(miss);
            }
        }
    }

    fn add(&mut self, scan: Scan, score: f32) {
        let fits_better = |outline: &Outline, other: f32| outline.overlaps(&scan.outline) && other >= score;
        // A worse fit to a grid that is cut off must not be mended into a puzzle.
        let is_cut_off = self.cuts.iter().any(|(outline, other)| fits_better(outline, *other));
        let is_best = !self.scans.iter().any(|(known, other)| fits_better(&known.outline, *other));
        if scan.is_plain() || (!is_cut_off && (is_best || scan.is_sound())) {
            self.scans.retain(|(other, _)| !other.outline.overlaps(&scan.outline));
            self.scans.push((scan, score));
        }
    }

    /// Gives a reason for ruled squares where no puzzle with one answer was read.
    fn account_for(&mut self, ruling: &Ruling, picture: &Picture) {
        let outline = ruling.outline;
        if self.is_settled(&outline) {
            return;
        }
        let clues = ruling.clues(picture);
        let is_like_a_puzzle = clues >= 2;
        if ruling.is_too_large() {
            self.scans.retain(|(scan, _)| !scan.outline.is_at_the_same_place(&outline));
            self.misses.insert(0, Miss { reason: ScanFailure::GridTooLarge, outline, is_like_a_puzzle });
        } else if clues > 0 {
            let reason = if ruling.reaches_the_edge { ScanFailure::CutOff } else { ScanFailure::Illegible };
            self.misses.push(Miss { reason, outline, is_like_a_puzzle });
        }
    }

    fn findings(mut self) -> Result<ScannedPicture, ScanFailure> {
        // A crossword beside a blurred puzzle is not what the player meant.
        self.misses.sort_by_key(|miss| !miss.is_like_a_puzzle);
        if self.scans.is_empty() {
            return Err(self.misses.first().map_or(ScanFailure::NoGrid, |miss| miss.reason));
        }
        let scans: Vec<Scan> = self.scans.into_iter().map(|(scan, _)| scan).collect();
        let mut counted: Vec<Outline> = scans.iter().map(|scan| scan.outline).collect();
        let mut unread = vec![];
        for miss in self.misses.iter().filter(|miss| miss.is_like_a_puzzle) {
            if !counted.iter().any(|outline| outline.overlaps(&miss.outline)) {
                counted.push(miss.outline);
                unread.push(miss.reason);
            }
        }
        Ok(ScannedPicture { scans: in_reading_order(scans), unread })
    }
}

fn in_reading_order(mut scans: Vec<Scan>) -> Vec<Scan> {
    let tops: Vec<f32> = scans.iter().map(|scan| scan.outline.middle().1).collect();
    scans.sort_by_key(|scan| {
        let (x, y) = scan.outline.middle();
        (tops.iter().filter(|&&other| other < y - scan.outline.side() / 2.0).count(), x as i32)
    });
    scans
}
