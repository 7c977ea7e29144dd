//! The finished pictures of a board: in play, in the editor, plain, and as a thumbnail.

use super::clues::ClueState;
use super::faces::{DigitStyle, Faces};
use super::marks::Marks;
use super::painter::BoardPainter;
use crate::explain::Tint;
use crate::frame::{Area, Drawing};
use crate::puzzle::{Grid, Square, Squares, WrittenCage};
use crate::view::theme::Theme;
use crate::words::Words;

const THUMBNAIL_WALL: f32 = 1.5;
/// The width of the dot in a square that is in no cage.
const UNCAGED_DOT: f32 = 4.0;

impl<'a> BoardPainter<'a> {
    /// The shapes of the cages with no clues, and with some squares shaded.
    pub fn thumbnail(
        size: u8,
        cages: impl Iterator<Item = WrittenCage>,
        shaded: Squares,
        theme: &'a Theme,
        width: f32,
    ) -> Drawing {
        let mut painter = Self::of_cages(size, cages.collect(), theme, width, THUMBNAIL_WALL);
        painter.shade(shaded, theme.cage);
        painter.draw_lines();
        painter.drawing
    }

    /// The puzzle with these digits in it, and no marks of play.
    pub fn plain(mut self, grid: &Grid) -> Drawing {
        self.draw_lines();
        for cage in self.cages.clone() {
            self.draw_clue(cage, ClueState::Open, None);
        }
        for square in self.squares().filter(|square| grid[square] != 0) {
            self.draw_digit(square, grid[square], DigitStyle::default());
        }
        self.drawing
    }

    /// A draft, with a dot in each square that is in no cage. `impossible` holds the first squares of the cages whose
    /// clues cannot be met.
    pub fn in_editor(mut self, marks: &Marks, impossible: Squares) -> Drawing {
        let theme = self.theme;
        let uncaged = self.squares().filter(|square| self.cage_at(square).is_empty());
        let being_edited = match marks.selected {
            Some(cursor) => self.cage_at(cursor),
            None => marks.tinted(Tint::Subject),
        };
        self.shade(uncaged, theme.page);
        self.shade(being_edited, theme.selected);
        self.shade(marks.wrong, theme.mistake);
        self.draw_lines();
        for square in uncaged {
            let dot = Area::around(self.area_of(square).middle(), UNCAGED_DOT, UNCAGED_DOT);
            self.drawing.fill(dot, UNCAGED_DOT / 2.0, theme.faded);
        }
        self.draw_frames(marks.wrong, theme.error);
        self.draw_frames(marks.chosen(), theme.digit);
        for cage in self.cages.clone() {
            if cage != WrittenCage::blank(cage.squares) {
                let state = if impossible.contains(cage.first_square()) { ClueState::Missed } else { ClueState::Open };
                self.draw_clue(cage, state, None);
            }
        }
        self.drawing
    }

    /// A game with its selection, its errors and any hint. The layers go from the shading up to the digits.
    pub(super) fn in_play(mut self, faces: &Faces, words: Words) -> Drawing {
        let Faces { game, marks, .. } = *faces;
        let theme = self.theme;
        let chosen = marks.chosen();
        if let Some(selected) = faces.highlighted_square() {
            let cage = self.cage_at(selected);
            self.shade((selected.peers() & self.squares()) - cage, theme.line);
            self.shade(cage - chosen, theme.cage);
        }
        self.shade(marks.dimmed, theme.page);
        self.shade_evidence(marks);
        self.shade(marks.wrong - chosen, theme.mistake);
        self.shade(chosen, theme.selected);
        self.draw_lines();

        let noted = self.squares().filter(|square| !game.shown_notes(square).is_empty());
        let changed_by_step = marks.step.map_or(Squares::NONE, |step| step.conclusion.squares());
        self.outline_evidence(marks, chosen, noted | marks.cited.read | changed_by_step, words);
        self.draw_frames(marks.wrong - chosen, theme.error);
        self.draw_frames(marks.selected.map_or(chosen, Squares::only), theme.digit);

        self.draw_clues_in_play(faces);
        for square in self.squares() {
            self.draw_face(square, faces.of(square));
        }
        if let Some(square) = marks.asked.filter(|&square| needs_question_badge(faces, square)) {
            self.badge_asked(square);
        }
        self.drawing
    }

    fn draw_clues_in_play(&mut self, faces: &Faces) {
        let checked = faces.flags.verdict;
        for cage in faces.game.puzzle.cages() {
            let first = cage.first_square();
            let state = if (checked.done_cages | faces.marks.dimmed).contains(first) {
                ClueState::Met
            } else if checked.wrong_cages.contains(first) {
                ClueState::Missed
            } else {
                ClueState::Open
            };
            let is_in_step = faces.marks.step.is_some_and(|step| step.cages.contains(first));
            let sign_from_step = if is_in_step { cage.clue.sign() } else { None };
            self.draw_clue(cage.as_written(), state, faces.game.found_sign(cage).or(sign_from_step));
        }
    }
}

/// Whether the square that a hint asks about is still open, but has no room for a question mark in its middle.
fn needs_question_badge(faces: &Faces, square: Square) -> bool {
    match faces.marks.step {
        Some(step) => step.placed().is_none() && !faces.marks.is_blank_and_asked(square, step.notes[square]),
        None => !faces.marks.is_blank_and_asked(square, faces.game.shown_notes(square)),
    }
}
