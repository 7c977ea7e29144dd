//! What moves after a move. The board is already drawn as it now stands, so none of this holds anything up.

use super::board::{ANSWER_MIDDLE, ANSWER_SIZE, Viewport};
use super::draw::Pen;
use super::theme::Theme;
use crate::app::board::BoardFlags;
use crate::app::{App, Event, LatestMove, Report};
use crate::frame::{Drawing, Frame, Motion, Pose};
use crate::play::GameInProgress;
use crate::puzzle::{Lines, Square, Squares};

/// A move that changes more squares than this, such as Fill notes, is plain enough without any motion.
const MOST_SQUARES_SHOWN: usize = 12;
const LANDING_MS: i32 = 160;
const TAKEN_BACK_MS: i32 = 450;
const SWEEP_MS: i32 = 380;
/// A sweep spreads from the square that set it off, and reaches each next square this much later.
const SWEEP_MS_A_SQUARE: i32 = 30;

const fn pose(opacity: f32, scale: f32) -> Pose {
    Pose { opacity, scale, right: 0.0, down: 0.0 }
}

/// The motions for the move that was just made, or `None` if there was no move or the player wants no motion.
pub fn motions(app: &App, report: &Report, frame: &Frame) -> Option<Vec<Motion>> {
    let state = app.state();
    if state.surroundings.reduces_motion {
        return None;
    }
    let LatestMove { before, squares } = report.moved?;
    let board_area = frame.pages.last()?.stage()?.board_area;
    let (game, board) = app.stack().board(state)?;
    let after = game.grid();
    let maker = MotionMaker {
        viewport: Viewport::of(board_area, board.shown_zoom(), game.puzzle.size()),
        theme: Theme::chosen(&state.settings, state.surroundings.dark),
    };
    let is_taken_back = matches!(report.event, Some(Event::Undid | Event::Redid | Event::WentBack));
    let with_new_digit = squares.filter(|square| after[square] != 0 && after[square] != before[square]);

    let mut motions = vec![];
    if squares.len() <= MOST_SQUARES_SHOWN {
        for square in squares {
            if is_taken_back {
                let removed_digit = if after[square] == 0 { before[square] } else { 0 };
                motions.push(maker.taken_back(square, removed_digit));
            }
            if with_new_digit.contains(square) {
                motions.push(maker.landing(square, after[square]));
            }
        }
    }
    if let (false, Some(from)) = (is_taken_back, with_new_digit.first()) {
        for square in finished_by(with_new_digit, game, &BoardFlags::of(game, &state.settings)) {
            motions.push(maker.sweep(square, from));
        }
    }
    Some(motions.into_iter().flatten().collect())
}

/// The squares of the cages and lines that these digits have finished, as far as the player's checking reveals.
fn finished_by(entered: Squares, game: &GameInProgress, flags: &BoardFlags) -> Squares {
    let puzzle = &game.puzzle;
    if game.is_solved() {
        return puzzle.squares();
    }
    // With Checking off, no cage is ever shown as done.
    if flags.verdict.done_cages.is_empty() {
        return Squares::NONE;
    }
    let sound = game.filled() - flags.errors();
    let cages = puzzle.cages().iter().map(|cage| cage.squares).filter(|cage| cage.has_several());
    let lines = Lines::board(puzzle.size()).iter().map(|line| line.squares() & puzzle.squares());
    let finished = cages.chain(lines).filter(|squares| squares.touches(entered) && squares.is_within(sound));
    finished.fold(Squares::NONE, |all, squares| all | squares)
}

/// Makes the motions over a board's squares. Each method gives `None` for a square that is not wholly on show.
struct MotionMaker<'a> {
    viewport: Viewport,
    theme: &'a Theme,
}

impl MotionMaker<'_> {
    /// A motion over a square, whose drawing is still empty.
    fn over(&self, square: Square, duration_ms: i32, from: Pose, to: Pose) -> Option<Motion> {
        let area = self.viewport.on_stage(square)?;
        Some(Motion { area, drawing: Drawing::sized(area.width, area.height), delay_ms: 0, duration_ms, from, to })
    }

    fn draw_digit(&self, drawing: &mut Drawing, digit: u8) {
        let pen = Pen::medium(ANSWER_SIZE * drawing.width, self.theme.digit);
        drawing.text(digit.to_string(), drawing.area().point(0.5, ANSWER_MIDDLE), pen);
    }

    /// A faint copy of a new digit, which shrinks onto it.
    fn landing(&self, square: Square, digit: u8) -> Option<Motion> {
        let mut motion = self.over(square, LANDING_MS, pose(0.5, 1.4), pose(0.0, 1.0))?;
        self.draw_digit(&mut motion.drawing, digit);
        Some(motion)
    }

    /// A frame that fades away from a square that Undo or Redo has changed, with the digit that has gone, if not 0.
    fn taken_back(&self, square: Square, removed_digit: u8) -> Option<Motion> {
        let mut motion = self.over(square, TAKEN_BACK_MS, pose(0.9, 1.0), pose(0.0, 1.25))?;
        motion.drawing.outline(motion.drawing.area().inset(2.0), 4.0, 2.5, self.theme.digit);
        if removed_digit != 0 {
            self.draw_digit(&mut motion.drawing, removed_digit);
        }
        Some(motion)
    }

    /// One square's part in the tint that passes over a finished cage or line.
    fn sweep(&self, square: Square, from: Square) -> Option<Motion> {
        let mut motion = self.over(square, SWEEP_MS, pose(0.22, 1.0), pose(0.0, 1.0))?;
        motion.drawing.fill(motion.drawing.area(), 0.0, self.theme.hint_mark);
        let distance = square.row().abs_diff(from.row()) + square.column().abs_diff(from.column());
        motion.delay_ms = SWEEP_MS_A_SQUARE * i32::from(distance);
        Some(motion)
    }
}
