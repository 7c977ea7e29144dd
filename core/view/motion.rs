//! What moves after a move. The board is already drawn as it now stands, so none of this holds anything up.

use super::board::{ANSWER_MIDDLE, ANSWER_SIZE, Viewport};
use super::draw::Pen;
use super::theme::Theme;
use crate::app::board::BoardFlags;
use crate::app::{App, Event, LatestMove, Report};
use crate::frame::{Drawing, Frame, Motion, Pose};
use crate::play::GameInProgress;
use crate::puzzle::{Lines, Square, Squares};

/// A move that changes more, such as Fill notes, is plain enough without.
const MOST_SQUARES_SHOWN: usize = 12;
/// A sweep spreads from the square that finished it.
const SWEEP_MS_A_SQUARE: i32 = 30;

const fn pose(opacity: f32, scale: f32) -> Pose {
    Pose { opacity, scale, right: 0.0, down: 0.0 }
}

pub fn motions(app: &App, report: &Report, frame: &Frame) -> Option<Vec<Motion>> {
    let state = app.state();
    let LatestMove { before, squares } = report.moved.filter(|_| !state.surroundings.reduces_motion)?;
    let (stage, (game, board)) = (frame.pages.last()?.stage()?, app.stack().board(state)?);
    let (theme, grid) = (Theme::chosen(&state.settings, state.surroundings.dark), game.grid());
    let mover = Mover { viewport: Viewport::of(stage.board_area, board.shown_zoom(), game.puzzle.size()), theme };
    let is_taken_back = matches!(report.event, Some(Event::Undid | Event::Redid | Event::WentBack));
    let mut motions = vec![];
    for square in squares.filter(|_| squares.len() <= MOST_SQUARES_SHOWN) {
        motions.extend(
            is_taken_back.then(|| mover.where_it_was(square, before[square] * u8::from(grid[square] == 0))).flatten(),
        );
        motions.extend(
            (grid[square] != 0 && grid[square] != before[square])
                .then(|| mover.landing(square, grid[square]))
                .flatten(),
        );
    }
    let entered = (squares & game.filled()).filter(|square| grid[square] != before[square] && !is_taken_back);
    if let Some(from) = entered.first() {
        let swept = finished_by(entered, game, &BoardFlags::of(game, &state.settings));
        motions.extend(swept.into_iter().filter_map(|square| mover.sweep(square, from)));
    }
    Some(motions)
}

/// The cages and lines that these digits have finished, as far as the player's checking owns up to.
fn finished_by(entered: Squares, game: &GameInProgress, flags: &BoardFlags) -> Squares {
    let (puzzle, is_checked) = (&game.puzzle, !flags.verdict.done_cages.is_empty());
    let is_sound = |squares: &Squares| squares.touches(entered) && squares.is_within(game.filled() - flags.errors());
    let cages = puzzle.cages().iter().filter(|cage| cage.squares.has_several()).map(|cage| cage.squares);
    let lines = Lines::board(puzzle.size()).iter().map(|line| line.squares() & puzzle.squares());
    let finished = cages.chain(lines).filter(|squares| is_checked && is_sound(squares));
    if game.is_solved() { puzzle.squares() } else { finished.fold(Squares::NONE, |all, squares| all | squares) }
}

struct Mover<'a> {
    viewport: Viewport,
    theme: &'a Theme,
}

impl Mover<'_> {
    /// `None` for a square that is not wholly on show.
    fn over(
        &self,
        square: Square,
        duration_ms: i32,
        [from, to]: [Pose; 2],
        draw: impl FnOnce(&mut Drawing),
    ) -> Option<Motion> {
        let area = self.viewport.on_stage(square)?;
        let mut drawing = Drawing::sized(area.width, area.height);
        draw(&mut drawing);
        Some(Motion { area, drawing, delay_ms: 0, duration_ms, from, to })
    }

    fn digit(&self, drawing: &mut Drawing, digit: u8) {
        let pen = Pen { size: ANSWER_SIZE * drawing.width, bold: false, color: self.theme.answer };
        drawing.text(digit.to_string(), drawing.area().point(0.5, ANSWER_MIDDLE), pen);
    }

    fn landing(&self, square: Square, digit: u8) -> Option<Motion> {
        self.over(square, 160, [pose(0.5, 1.4), pose(0.0, 1.0)], |drawing| self.digit(drawing, digit))
    }

    /// With the digit that has gone, if one has.
    fn where_it_was(&self, square: Square, digit: u8) -> Option<Motion> {
        self.over(square, 450, [pose(0.9, 1.0), pose(0.0, 1.25)], |drawing| {
            drawing.outline(drawing.area().inset(2.0), 4.0, 2.5, self.theme.answer);
            if digit != 0 {
                self.digit(drawing, digit);
            }
        })
    }

    fn sweep(&self, square: Square, from: Square) -> Option<Motion> {
        let distance = square.row().abs_diff(from.row()) + square.column().abs_diff(from.column());
        let tint = self.over(square, 380, [pose(0.22, 1.0), pose(0.0, 1.0)], |drawing| {
            drawing.fill(drawing.area(), 0.0, self.theme.hint_mark)
        });
        tint.map(|motion| Motion { delay_ms: SWEEP_MS_A_SQUARE * i32::from(distance), ..motion })
    }
}
