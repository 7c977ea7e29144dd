//! The board itself on a stage: its picture, a control for each square, and what a finger is doing there.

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
    pub(super) fn shown_board(
        &self,
        window: Area,
        scene: &Scene,
        painter: BoardPainter,
        viewport: Viewport,
    ) -> ShownBoard {
        let mut shown = ShownBoard::default();
        let Scene { game, board, mut marks, .. } = *scene;
        let flags = BoardFlags::of(game, &self.state.settings);
        if let (TapMode::Ring { is_by_reader }, Some(square)) = (board.mode, board.selected) {
            self.add_ring(&mut shown, window, game, viewport.area_of(square), is_by_reader);
        } else {
            for square in game.puzzle.squares() {
                let area = if self.state.surroundings.screen_reader {
                    viewport.frame_for_reader(square)
                } else {
                    viewport.area_of(square)
                };
                shown.squares.push(self.square(scene, &flags, square, area));
            }
        }
        shown.drag_area = board.selected.map(|square| Area { x: 0.0, width: window.width, ..viewport.area_of(square) });
        if let Some(finger) = self.state.finger {
            match finger.drag {
                Some(Drag::Sweeping { squares, .. }) => marks = Marks::on(squares, Tint::Subject),
                Some(Drag::Carrying { from, over }) => {
                    marks.cited.tinted[Tint::First as usize] =
                        over.filter(|&to| game.entry(to).digit == 0).into_iter().collect();
                    let at = viewport.seen((finger.at.0 * painter.side, finger.at.1 * painter.side));
                    shown.overlay = Some(carried_notes(game.shown_notes(from), at, window, self.theme));
                }
                None => {}
            }
        }
        // Repeats and finished cages are those of the present board.
        let drawn_flags = if marks.is_earlier_board { BoardFlags::default() } else { flags };
        shown.drawing = viewport.crop(painter.in_play(game, &marks, &drawn_flags, self.words), self.theme);
        shown
    }

    fn square(&self, scene: &Scene, flags: &BoardFlags, square: Square, area: Area) -> Tile {
        let number = square.number(scene.game.puzzle.size()).into();
        let control = Control {
            spoken: self.words.spoken_square(scene.game, flags, square),
            selected: scene.board.selection().contains(square),
            ..self.on_board(SelectionCommand::Offer(number), "")
        };
        let mut tile = Tile::new(area, control, None);
        // Eight for each square would more than double the frame for everyone else.
        if self.state.surroundings.screen_reader {
            let digit = Some(scene.game.entry(square).digit).filter(|&digit| digit != 0);
            let jumps = [Jump::Up, Jump::Down, Jump::NextCage, Jump::NextEmpty];
            let readings = [ReadAloud::Row(number), ReadAloud::Column(number), ReadAloud::Cage(number)]
                .into_iter()
                .chain(digit.map(ReadAloud::Digit));
            tile.actions.extend(
                jumps.map(|jump| self.on_board(SelectionCommand::Jump(jump, number), self.words.jump_to(jump))),
            );
            tile.actions.extend(
                readings
                    .map(|reading| self.on_board(SelectionCommand::Read(reading), self.words.reading_name(reading))),
            );
        }
        tile
    }
}
