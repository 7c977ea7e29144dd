//! The keys: the pad, and the ring that can open round a square.

use crate::app::Reading;
use crate::app::board::{BoardCommand, BoardState, EntryCommand, SelectionCommand};
use crate::play::Attempt;
use crate::view::context::View;
use crate::view::draw::Pen;
use crate::view::frame::{Area, Control, Drawing, Stage, Tile};
use std::f32::consts::TAU;

const KEY_RADIUS: f32 = 14.0;
const RING_KEY: f32 = 48.0;

impl View<'_> {
    pub fn key_face(&self, area: Area, fill: i32) -> Drawing {
        let mut face = Drawing::sized(area.width, area.height);
        face.fill(face.area(), KEY_RADIUS, fill);
        if self.theme.is_high_contrast {
            face.outline(face.area(), KEY_RADIUS - 0.5, 1.0, self.theme.wall);
        }
        face
    }

    /// An answer key is filled and counts what is left. `repeats_notes` also marks it when the square has its note.
    pub fn answer_key(&self, game: &Attempt, board: &BoardState, digit: u8, area: Area, repeats_notes: bool) -> Tile {
        let (theme, left) = (self.theme, game.digits_left(digit));
        let is_noted = repeats_notes && game.all_have_note(board.selection(), digit);
        let mut face = self.key_face(area, if is_noted { theme.cage } else { theme.key });
        let whole = face.area();
        if is_noted {
            face.fill(Area::around((12.0, 12.0), 8.0, 8.0), 4.0, theme.answer);
        }
        let color = if left == 0 { theme.faded } else { theme.answer };
        face.text(digit.to_string(), whole.point(0.5, 0.48), Pen { size: digit_size(area), bold: false, color });
        face.text(
            left.to_string(),
            (area.width - 11.0, area.height - 11.5),
            Pen { size: 11.0, bold: false, color: theme.note },
        );
        let control = Control {
            spoken: self.words.spoken_key(digit, left),
            ..self.on_board(EntryCommand::Digit(digit.into()), "")
        };
        Tile { area, control, face: Some(face), actions: self.key_actions(digit) }
    }

    /// A note key is outlined, and shaded when the selection has its note.
    pub fn note_key(&self, game: &Attempt, board: &BoardState, digit: u8, area: Area, command: BoardCommand) -> Tile {
        let (theme, selected) = (self.theme, game.all_have_note(board.selection(), digit));
        let mut face = Drawing::sized(area.width, area.height);
        let whole = face.area();
        let (fill, edge, width) =
            if selected { (theme.cage, theme.answer, 2.5) } else { (theme.square, theme.faded, 1.0) };
        face.fill(whole, KEY_RADIUS, fill);
        face.outline(whole, KEY_RADIUS - width / 2.0, width, edge);
        face.text(
            digit.to_string(),
            whole.point(0.5, 0.5),
            Pen { size: 0.68 * digit_size(area), bold: selected, color: theme.note },
        );
        let control = Control { spoken: self.words.spoken_note_key(digit), selected, ..self.on_board(command, "") };
        Tile { area, control, face: Some(face), actions: self.key_actions(digit) }
    }

    fn key_actions(&self, digit: u8) -> Vec<Control> {
        let find = || self.on_board(SelectionCommand::Read(Reading::Digit(digit)), self.words.find_every(digit));
        self.shared.surroundings.screen_reader.then(find).into_iter().collect()
    }

    /// The digits clockwise from the top, then Erase, and for a screen reader Close in the middle.
    /// `centre` counts from the board's corner.
    pub fn add_ring(&self, stage: &mut Stage, game: &Attempt, centre: (f32, f32), has_close: bool) {
        let (theme, board, size) = (self.theme, stage.board_area, game.puzzle.size());
        let offsets = ring_offsets(size + 1);
        let reach = (-offsets[0].1 + RING_KEY / 2.0 + 3.0).min(board.width / 2.0);
        let inside = |at: f32| at.max(reach).min(board.width - reach);
        let centre = (inside(centre.0), inside(centre.1));
        let mut backing = Drawing::sized(board.width, board.height);
        let disc = Area::around(centre, 2.0 * reach, 2.0 * reach);
        // A band, so that the square and its clue show through the middle.
        let band = RING_KEY + 6.0;
        backing.outline(disc, reach - band / 2.0, band, theme.faded);
        backing.outline(disc.inset(1.0), reach - band / 2.0, band - 2.0, theme.page);
        stage.overlay = Some(backing);

        let area = |(right, down): (f32, f32)| {
            Area::around((board.x + centre.0 + right, board.y + centre.1 + down), RING_KEY, RING_KEY)
        };
        let mut places = offsets.into_iter().chain(has_close.then_some((0.0, 0.0))).map(area);
        for (digit, area) in (1..=size).zip(&mut places) {
            let (mut face, left) = (Drawing::sized(RING_KEY, RING_KEY), game.digits_left(digit));
            let color = if left == 0 { theme.faded } else { theme.answer };
            face.fill(face.area().inset(1.0), RING_KEY / 2.0 - 1.0, theme.cage);
            face.text(digit.to_string(), face.area().point(0.5, 0.5), Pen { size: 25.0, bold: false, color });
            let control = Control {
                spoken: self.words.spoken_key(digit, left),
                ..self.on_board(EntryCommand::Answer(digit.into()), "")
            };
            stage.ring.push(Tile::new(area, control, Some(face)));
        }
        let others = [
            self.on_board(EntryCommand::EraseFromRing, self.words.erase()).icon_only("erase"),
            self.on_board(SelectionCommand::Close, self.words.close()).icon_only("close"),
        ];
        stage.ring.extend(others.into_iter().zip(places).map(|(control, area)| Tile::new(area, control, None)));
    }
}

fn digit_size(key: Area) -> f32 {
    (0.46 * key.height).clamp(24.0, 30.0)
}

/// The tightest circle on which no key's square touches another's, or the one in the middle.
fn ring_offsets(count: u8) -> Vec<(f32, f32)> {
    let directions: Vec<(f32, f32)> =
        (0..count).map(|index| (TAU * f32::from(index) / f32::from(count)).sin_cos()).collect();
    let apart = |one: (f32, f32), other: (f32, f32)| (one.0 - other.0).abs().max((one.1 - other.1).abs());
    let next = directions.iter().zip(directions.iter().cycle().skip(1));
    let closest = next.map(|(&one, &other)| apart(one, other).min(apart(one, (0.0, 0.0)))).fold(1.0, f32::min);
    let radius = (RING_KEY + 0.5) / closest;
    directions.into_iter().map(|(sin, cos)| (radius * sin, -radius * cos)).collect()
}
