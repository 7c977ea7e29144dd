//! Reading a puzzle from a picture.

use super::editor::clue_of;
use super::{Voice, Words};
use crate::generate::Level;
use crate::puzzle::WrittenCage;
use crate::scan::{Scan, ScanFailure};
use crate::solve::search::Answers;

messages! {
    pub fn picture_unread(reason: ScanFailure);
    pub fn picture_format_unknown();
    pub fn picture_needs_too_much_memory();
    fn other_grids_cut_off(count: usize);
    fn other_grids_too_large(count: usize);
    fn other_grids_illegible(count: usize);
    pub fn no_camera();
    pub fn take_a_photo();
    pub fn take_a_photo_body();
    pub fn choose_a_picture();
    pub fn choose_a_picture_body();
    pub fn grids_title();
    pub fn grids_found(count: usize);
    pub fn numbered_grid(number: usize);
    pub fn needs_correcting(size: u8);
    pub fn scan_title();
    pub fn edit();
    fn scan_sound(level: Level);
    fn scan_unsound();
    fn scan_ambiguous();
    fn scan_uncounted();
    fn scan_changed();
    fn scan_doubts(count: usize);
    fn scan_hides_signs();
    pub fn spoken_scan(size: u8, cages: usize);
    fn clue_read_as(clue: &str);
    fn clue_worked_out(clue: &str);
    fn clue_changed_to(clue: &str);
    fn clue_not_read();
    pub fn doubtful_place(row: u8, column: u8, count: usize);
}

impl Words {
    /// What was made of a picture: whether the puzzle has one answer, and what is worth checking.
    pub(crate) fn scan_status(self, scan: &Scan, level: Option<Level>, is_changed: bool) -> String {
        let answers = match (level, scan.answers) {
            _ if is_changed => return self.scan_changed(),
            (Some(level), _) => self.scan_sound(level),
            (None, Answers::Several(_)) => self.scan_ambiguous(),
            (None, Answers::Unknown) => self.scan_uncounted(),
            (None, _) => self.scan_unsound(),
        };
        let mut sentences = vec![answers];
        if scan.cages.iter().any(WrittenCage::hides_its_sign) {
            sentences.push(self.scan_hides_signs());
        }
        let doubts = scan.doubtful_cages().count();
        if doubts > 0 {
            sentences.push(self.scan_doubts(doubts));
        }
        self.sentences(sentences)
    }

    /// Where a cage's clue came from: the picture, the rest of the puzzle, or the player.
    pub(crate) fn read_as(self, cage: &WrittenCage, scan: &Scan, voice: Voice) -> String {
        if cage.target.is_none() {
            return self.clue_not_read();
        }
        let is_spoken = matches!(voice, Voice::Spoken);
        let clue = if is_spoken { self.spoken_clue_within(clue_of(cage)) } else { clue_of(cage).to_string() };
        if !scan.cages.contains(cage) {
            self.clue_changed_to(&clue)
        } else if cage.squares.touches(scan.worked_out) {
            self.clue_worked_out(&clue)
        } else if is_spoken {
            self.spoken_clue(clue_of(cage))
        } else {
            self.clue_read_as(&clue)
        }
    }

    /// What became of a picture's grids that were not read, if it has any.
    pub(crate) fn other_grids(self, unread: &[ScanFailure]) -> Option<String> {
        let sentence = |reason: ScanFailure, say: fn(Self, usize) -> String| {
            let count = unread.iter().filter(|&&each| each == reason).count();
            (count > 0).then(|| say(self, count))
        };
        let sentences = [
            sentence(ScanFailure::Illegible, Self::other_grids_illegible),
            sentence(ScanFailure::CutOff, Self::other_grids_cut_off),
            sentence(ScanFailure::GridTooLarge, Self::other_grids_too_large),
        ];
        (!unread.is_empty()).then(|| self.sentences(sentences.into_iter().flatten()))
    }

    /// For a program that learns a picture's size before it has the pixels.
    #[must_use]
    pub fn picture_has_too_many_pixels(self) -> String {
        self.picture_unread(ScanFailure::TooManyPixels)
    }
}
