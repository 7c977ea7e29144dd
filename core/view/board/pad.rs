//! The pad: a key for each digit, which writes either an answer or a note.

use super::layout::Layout;
use super::scene::Scene;
use crate::app::ReadAloud;
use crate::app::board::{BoardCommand, EntryCommand, Hint, NotesCommand, SelectionCommand, TapMode};
use crate::frame::{Area, Control, Drawing, Tile};
use crate::view::context::View;
use crate::view::draw::Pen;

const KEY_RADIUS: f32 = 14.0;
/// The size of a note key's digit, as a share of an answer key's.
const NOTE_KEY_DIGIT: f32 = 0.68;

impl View<'_> {
    /// The keys of the pad. With `repeats_notes`, an answer key is marked when the selection has its digit as a note.
    pub(super) fn pad(&self, scene: &Scene, layout: &Layout, repeats_notes: bool) -> Vec<Tile> {
        let mut pad = vec![];
        for (digit, &area) in (1..).zip(&layout.keys) {
            let mut key = self.key(scene, digit, area, repeats_notes);
            if self.state.surroundings.screen_reader {
                let find = self.on_board(SelectionCommand::Read(ReadAloud::Digit(digit)), self.words.find_every(digit));
                key.actions = [Some(find), key.hold.clone()].into_iter().flatten().collect();
            }
            pad.push(key);
        }
        pad
    }

    /// One key. A long press does whichever of answering and noting a tap does not.
    fn key(&self, scene: &Scene, digit: u8, area: Area, repeats_notes: bool) -> Tile {
        let words = self.words;
        let board = scene.board;
        let number = digit.into();
        let is_ring_open = matches!(board.mode, TapMode::Ring { .. });

        if !is_ring_open && board.hint.as_ref().is_some_and(Hint::is_a_question) {
            let mut key = self.answer_key(scene, digit, area, repeats_notes, EntryCommand::Answer(number));
            if matches!(board.hint, Some(Hint::WhichDigit)) {
                key.control.spoken = words.why_not_key(digit);
            }
            return key;
        }
        if scene.has_ring || is_ring_open {
            let mut key = self.note_key(scene, digit, area, NotesCommand::Key(number).into());
            if !is_ring_open {
                key.hold = Some(self.on_board(EntryCommand::Answer(number), words.enter_digit(digit)));
            }
            return key;
        }
        let when_held = |text| Some(self.on_board(EntryCommand::HeldKey(number), text));
        let writes_a_note = if board.lit == Some(digit) { board.stamps_notes() } else { board.writes_notes() };
        if writes_a_note {
            let text =
                if board.holding_recolours() { words.note_in_other_colour(digit) } else { words.enter_digit(digit) };
            Tile { hold: when_held(text), ..self.note_key(scene, digit, area, EntryCommand::Key(number).into()) }
        } else {
            let key = self.answer_key(scene, digit, area, repeats_notes, EntryCommand::Key(number));
            Tile { hold: when_held(words.spoken_note_key(digit)), ..key }
        }
    }

    /// A filled key with nothing on it yet.
    pub fn key_face(&self, area: Area, fill: i32) -> Drawing {
        let mut face = Drawing::sized(area.width, area.height);
        face.fill(face.area(), KEY_RADIUS, fill);
        if self.theme.is_high_contrast {
            face.outline(face.area(), KEY_RADIUS - 0.5, 1.0, self.theme.wall);
        }
        face
    }

    /// A key that writes an answer. It is filled, and its corner counts how many of the digit are left to place.
    fn answer_key(&self, scene: &Scene, digit: u8, area: Area, repeats_notes: bool, command: EntryCommand) -> Tile {
        let theme = self.theme;
        let left = scene.game.digits_left(digit);
        let is_lit = scene.board.lit == Some(digit);
        let is_noted = repeats_notes && scene.game.all_have_note(scene.board.selection(), digit, false);
        let (fill, ink) = if is_lit {
            (theme.lit, theme.on_lit)
        } else if left == 0 {
            (theme.key, theme.faded)
        } else if is_noted {
            (theme.cage, theme.digit)
        } else {
            (theme.key, theme.digit)
        };
        let mut face = self.key_face(area, fill);
        if is_noted {
            let dot = Area::around((12.0, 12.0), 8.0, 8.0);
            face.fill(dot, dot.width / 2.0, ink);
        }
        let pen = Pen { size: digit_size(area), bold: is_lit, color: ink };
        face.text(digit.to_string(), face.area().point(0.5, 0.48), pen);
        let count_pen = Pen::medium(11.0, if is_lit { theme.on_lit } else { theme.note });
        face.text(left.to_string(), (area.width - 11.0, area.height - 11.5), count_pen);
        let spoken = self.words.spoken_key(digit, left);
        Tile::new(area, Control { spoken, selected: is_lit, ..self.on_board(command, "") }, Some(face))
    }

    /// A key that writes a note. It is outlined, and shaded when it would take its note out. Its digit looks as the note
    /// will.
    fn note_key(&self, scene: &Scene, digit: u8, area: Area, command: BoardCommand) -> Tile {
        let theme = self.theme;
        let is_second = scene.board.is_second_colour;
        let is_lit = scene.board.lit == Some(digit);
        let affected = scene.game.meant_by_key(scene.board.selection(), digit, is_second);
        let selected = is_lit || scene.game.all_have_note(affected, digit, is_second);
        let (fill, ink) = if is_lit {
            (theme.lit, theme.on_lit)
        } else if selected {
            (theme.cage, theme.note)
        } else {
            (theme.square, theme.note)
        };
        let edge = if selected { theme.digit } else { theme.faded };
        let edge_width = if selected { 2.5 } else { 1.0 };
        let size = NOTE_KEY_DIGIT * digit_size(area);

        let mut face = Drawing::sized(area.width, area.height);
        let whole = face.area();
        face.fill(whole, KEY_RADIUS, fill);
        face.outline(whole, KEY_RADIUS - edge_width / 2.0, edge_width, edge);
        if is_second {
            face.fill(Area::around(whole.middle(), 1.4 * size, 1.4 * size), 0.7 * size, theme.second_mark);
        }
        let pen = Pen { size, bold: selected, color: if is_second { theme.square } else { ink } };
        face.text(digit.to_string(), whole.middle(), pen);
        let spoken =
            if is_second { self.words.note_in_second_colour(digit) } else { self.words.spoken_note_key(digit) };
        Tile::new(area, Control { spoken, selected, ..self.on_board(command, "") }, Some(face))
    }
}

/// The font size of the digit on an answer key.
fn digit_size(key: Area) -> f32 {
    (0.46 * key.height).clamp(24.0, 30.0)
}
