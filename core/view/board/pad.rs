//! The pad.

use super::layout::Layout;
use super::scene::Scene;
use crate::app::ReadAloud;
use crate::app::board::{BoardCommand, EntryCommand, Hint, NotesCommand, SelectionCommand, TapMode};
use crate::frame::{Area, Control, Drawing, Tile};
use crate::view::context::View;
use crate::view::draw::Pen;

const KEY_RADIUS: f32 = 14.0;

impl View<'_> {
    /// `repeats_notes` marks the answer keys whose notes the selected square has.
    pub(super) fn pad(&self, scene: &Scene, layout: &Layout, repeats_notes: bool) -> Vec<Tile> {
        let (words, board) = (self.words, scene.board);
        let is_ringed = matches!(board.mode, TapMode::Ring { .. });
        let key = |(digit, &area): (u8, &Area)| {
            let number = digit.into();
            let when_held = |text| Some(self.on_board(EntryCommand::HeldKey(number), text));
            let (mut key, hold) = match board.hint.as_ref().filter(|hint| hint.is_a_question() && !is_ringed) {
                Some(hint) => {
                    let mut key = self.answer_key(scene, digit, area, repeats_notes, EntryCommand::Answer(number));
                    if matches!(hint, Hint::WhichDigit) {
                        key.control.spoken = words.why_not_key(digit);
                    }
                    (key, None)
                }
                None if scene.has_ring || is_ringed => {
                    let answer = self.on_board(EntryCommand::Answer(number), words.enter_digit(digit));
                    (
                        self.note_key(scene, digit, area, NotesCommand::Key(number).into()),
                        Some(answer).filter(|_| !is_ringed),
                    )
                }
                None if (if board.lit == Some(digit) { board.stamps_notes() } else { board.writes_notes() }) => {
                    let other = if board.holding_recolours() {
                        words.note_in_other_colour(digit)
                    } else {
                        words.enter_digit(digit)
                    };
                    (self.note_key(scene, digit, area, EntryCommand::Key(number).into()), when_held(other))
                }
                None => (
                    self.answer_key(scene, digit, area, repeats_notes, EntryCommand::Key(number)),
                    when_held(words.spoken_note_key(digit)),
                ),
            };
            if self.state.surroundings.screen_reader {
                key.actions
                    .push(self.on_board(SelectionCommand::Read(ReadAloud::Digit(digit)), words.find_every(digit)));
                key.actions.extend(hold.clone());
            }
            Tile { hold, ..key }
        };
        (1..).zip(&layout.keys).map(key).collect()
    }

    pub fn key_face(&self, area: Area, fill: i32) -> Drawing {
        let mut face = Drawing::sized(area.width, area.height);
        face.fill(face.area(), KEY_RADIUS, fill);
        if self.theme.is_high_contrast {
            face.outline(face.area(), KEY_RADIUS - 0.5, 1.0, self.theme.wall);
        }
        face
    }

    /// An answer key is filled, and counts what is left.
    fn answer_key(&self, scene: &Scene, digit: u8, area: Area, repeats_notes: bool, command: EntryCommand) -> Tile {
        let (theme, left, is_lit) = (self.theme, scene.game.digits_left(digit), scene.board.lit == Some(digit));
        let is_noted = repeats_notes && scene.game.all_have_note(scene.board.selection(), digit, false);
        let (fill, ink, small_ink) = match (is_lit, left) {
            (true, _) => (theme.lit, theme.on_lit, theme.on_lit),
            (_, 0) => (theme.key, theme.faded, theme.note),
            _ => (if is_noted { theme.cage } else { theme.key }, theme.answer, theme.note),
        };
        let mut face = self.key_face(area, fill);
        if is_noted {
            face.fill(Area::around((12.0, 12.0), 8.0, 8.0), 4.0, ink);
        }
        face.text(
            digit.to_string(),
            face.area().point(0.5, 0.48),
            Pen { size: digit_size(area), bold: is_lit, color: ink },
        );
        face.text(
            left.to_string(),
            (area.width - 11.0, area.height - 11.5),
            Pen { size: 11.0, bold: false, color: small_ink },
        );
        let control =
            Control { spoken: self.words.spoken_key(digit, left), selected: is_lit, ..self.on_board(command, "") };
        Tile::new(area, control, Some(face))
    }

    /// A note key is outlined, and shaded when it would take its note out. Its digit looks as the note will.
    fn note_key(&self, scene: &Scene, digit: u8, area: Area, command: BoardCommand) -> Tile {
        let (theme, is_second, is_lit) = (self.theme, scene.board.is_second_colour, scene.board.lit == Some(digit));
        let meant = scene.game.meant_by_key(scene.board.selection(), digit, is_second);
        let selected = is_lit || scene.game.all_have_note(meant, digit, is_second);
        let mut face = Drawing::sized(area.width, area.height);
        let (whole, size) = (face.area(), 0.68 * digit_size(area));
        let (fill, ink, edge, width) = match (is_lit, selected) {
            (true, _) => (theme.lit, theme.on_lit, theme.answer, 2.5),
            (_, true) => (theme.cage, theme.note, theme.answer, 2.5),
            _ => (theme.square, theme.note, theme.faded, 1.0),
        };
        face.fill(whole, KEY_RADIUS, fill);
        face.outline(whole, KEY_RADIUS - width / 2.0, width, edge);
        if is_second {
            face.fill(Area::around(whole.point(0.5, 0.5), 1.4 * size, 1.4 * size), 0.7 * size, theme.second_mark);
        }
        let pen = Pen { size, bold: selected, color: if is_second { theme.square } else { ink } };
        face.text(digit.to_string(), whole.point(0.5, 0.5), pen);
        let spoken =
            if is_second { self.words.note_in_second_colour(digit) } else { self.words.spoken_note_key(digit) };
        Tile::new(area, Control { spoken, selected, ..self.on_board(command, "") }, Some(face))
    }
}

fn digit_size(key: Area) -> f32 {
    (0.46 * key.height).clamp(24.0, 30.0)
}
