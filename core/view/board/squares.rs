//! The board itself on a stage: its picture, a control for each square, and what a finger is doing there.

use super::faces::Faces;
use super::marks::Marks;
use super::notes::carried_notes;
use super::painter::BoardPainter;
use super::scene::Scene;
use super::viewport::Viewport;
use crate::app::board::{BoardFlags, Jump, SelectionCommand, TapMode};
use crate::app::{Drag, ReadAloud};
use crate::explain::Tint;
use crate::frame::{Area, Control, ShownBoard, Tile};
use crate::puzzle::Square;
use crate::view::context::View;

impl View<'_> {
    /// The board of a scene, to go in `window`.
    pub(super) fn shown_board(
        &self,
        window: Area,
        scene: &Scene,
        painter: BoardPainter,
        viewport: Viewport,
    ) -> ShownBoard {
        let Scene { game, board, mut marks, .. } = *scene;
        let mut shown = ShownBoard::default();
        if let Some(finger) = self.state.finger {
            match finger.drag {
                Some(Drag::Sweeping { squares, .. }) => marks = Marks::on(squares, Tint::Subject),
                Some(Drag::Carrying { from, over }) => {
                    let drop_target = over.filter(|&to| game.entry(to).digit == 0);
                    marks.cited.tinted[Tint::First as usize] = drop_target.into_iter().collect();
                    let (squares_across, squares_down) = finger.at;
                    let at = viewport.in_window((squares_across * painter.side, squares_down * painter.side));
                    shown.overlay = Some(carried_notes(game.shown_notes(from), at, window, self.theme));
                }
                None => {}
            }
        }
        let faces = Faces::new(game, &marks, BoardFlags::of(game, &self.state.settings));
        if let (TapMode::Ring { is_by_reader }, Some(square)) = (board.mode, board.selected) {
            let (backing, keys) = self.ring(window, game, viewport.area_of(square), is_by_reader);
            shown.overlay.get_or_insert(backing);
            shown.ring = keys;
        } else {
            let tile = |square| self.square_tile(scene, &faces, square, viewport);
            shown.squares = game.puzzle.squares().into_iter().map(tile).collect();
        }
        shown.drag_area = board.selected.map(|square| Area { x: 0.0, width: window.width, ..viewport.area_of(square) });
        shown.drawing = viewport.crop(painter.in_play(&faces, self.words), self.theme);
        shown
    }

    /// The control by which a screen reader reads and presses a square.
    fn square_tile(&self, scene: &Scene, faces: &Faces, square: Square, viewport: Viewport) -> Tile {
        let number = square.number(scene.game.puzzle.size()).into();
        let spoken = if scene.is_step_done {
            self.words.spoken_square(scene.game, &faces.flags, square)
        } else {
            faces.spoken(square, self.words)
        };
        let control = Control {
            spoken,
            selected: scene.board.selection().contains(square),
            ..self.on_board(SelectionCommand::Offer(number), "")
        };
        if self.state.surroundings.screen_reader {
            let actions = self.reader_actions(number, scene.game.entry(square).digit);
            Tile { actions, ..Tile::new(viewport.frame_for_reader(square), control, None) }
        } else {
            // Eight actions for each square would more than double the frame, so only a screen reader gets them.
            Tile::new(viewport.area_of(square), control, None)
        }
    }

    /// A screen reader's custom actions on the square with this number and this digit.
    fn reader_actions(&self, number: i32, digit: u8) -> Vec<Control> {
        let mut actions = vec![];
        for jump in [Jump::Up, Jump::Down, Jump::NextCage, Jump::NextEmpty] {
            actions.push(self.on_board(SelectionCommand::Jump(jump, number), self.words.jump_to(jump)));
        }
        let mut readings = vec![ReadAloud::Row(number), ReadAloud::Column(number), ReadAloud::Cage(number)];
        if digit != 0 {
            readings.push(ReadAloud::Digit(digit));
        }
        for reading in readings {
            actions.push(self.on_board(SelectionCommand::Read(reading), self.words.reading_name(reading)));
        }
        actions
    }
}
