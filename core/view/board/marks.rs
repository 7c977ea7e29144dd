//! Which squares stand out on a board, and why.

use crate::app::board::{BoardState, Hint};
use crate::explain::{Citations, Narrator, Tint};
use crate::play::{Screen, Topic};
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, Square, Squares};
use crate::techniques::{Evidence, Step};
use crate::words::{Voice, Words};

/// All that a board marks, besides the player's own digits and notes.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The selected square. Its cage, row and column light up, unless something is cited.
    pub selected: Option<Square>,
    /// A digit that is lit wherever it stands, in place of the selected square's.
    pub lit: Option<u8>,
    /// What the words beside the board name.
    pub cited: Citations,
    /// The board is drawn as it stands before this step, with what the step changes.
    pub step: Option<&'a Step>,
    /// The square that a question is about.
    pub asked: Option<Square>,
    /// The digits that the step's hint starts from.
    pub first_board: Option<&'a Grid>,
    /// Whether the step is about the board as it stood some moves ago, so nothing of the present one is drawn.
    pub is_earlier_board: bool,
    /// A digit that is being shown not to fit.
    pub denied: Option<(Square, u8)>,
    /// Mistakes, which are marked as errors and never as a selection.
    pub wrong: Squares,
    /// The squares that fade, since a lesson has no use for them.
    pub dimmed: Squares,
}

impl<'a> Marks<'a> {
    /// Marks that only tint these squares.
    pub fn on(squares: Squares, tint: Tint) -> Self {
        let mut marks = Self::default();
        marks.cited.tinted[tint as usize] = squares;
        marks
    }

    /// The marks for a board in play: those of its hint, or else of its selection.
    pub fn of(board: &'a BoardState, puzzle: &Puzzle, words: Words) -> Self {
        let selection = board.selection();
        let in_play = if selection.has_several() {
            Self::on(selection, Tint::Subject)
        } else {
            Self { selected: board.selected, lit: board.lit, ..Self::default() }
        };
        let Some(hint) = &board.hint else { return in_play };
        let cited = Narrator::new(words, puzzle, Voice::Written).hint(hint).cited;
        match hint {
            Hint::Asking(advice) => {
                Self { cited, asked: advice.square_asked_about(), selected: board.selected, ..Self::default() }
            }
            Hint::Telling(advice, screen) => {
                let Screen { step, first_board, denied, is_earlier_board, .. } = advice.screen(*screen);
                let told = Self { cited, step, first_board, is_earlier_board, denied, ..Self::default() };
                match advice.topic {
                    Topic::Digit | Topic::Cage(_) => Self { asked: advice.square_asked_about(), ..told },
                    Topic::WhyNot(..) | Topic::WhyWrong(..) => Self { wrong: advice.left_out, ..told },
                    Topic::Mistakes(found) => Self { wrong: found.squares, ..told },
                }
            }
            Hint::Entered(_) => Self { cited, ..in_play },
            Hint::WhichDigit | Hint::Found(_) => in_play,
            Hint::Checked(wrong) => Self { wrong: *wrong, ..Self::default() },
        }
    }

    /// The marks that go with one step's reason.
    pub fn explaining(step: &'a Step, puzzle: &Puzzle, words: Words) -> Self {
        Self {
            cited: Narrator::new(words, puzzle, Voice::Written).why(step).cited,
            step: Some(step),
            ..Self::default()
        }
    }

    /// The squares that have this tint.
    pub const fn tinted(&self, tint: Tint) -> Squares {
        self.cited.tinted[tint as usize]
    }

    /// The squares that are drawn as selected: the player's selection, or what the words call "this square".
    pub fn chosen(&self) -> Squares {
        self.tinted(Tint::Subject) | self.selected.into_iter().collect()
    }

    /// What the words call "this square" or "these squares".
    pub fn subject(&self) -> Squares {
        self.tinted(Tint::Subject) | self.wrong
    }

    /// What a step rests on. Some of it may lie off a small board.
    pub fn evidence(&self) -> Squares {
        self.tinted(Tint::First) | self.tinted(Tint::Second) | self.cited.lines.squares() | self.cited.digits
    }

    /// Whether the hint has done without the player's digit here. Any digit that it shows is then its own, even if the
    /// same.
    pub fn is_empty_at_first(&self, square: Square) -> bool {
        self.first_board.is_some_and(|grid| grid[square] == 0)
    }

    /// Whether nothing is drawn in the square but the question mark.
    pub fn is_blank_and_asked(&self, square: Square, notes: Digits) -> bool {
        let is_in_step = self
            .step
            .is_some_and(|step| (self.cited.read | (step.conclusion.squares() - step.passed_over)).contains(square));
        let has_notes = !notes.is_empty() || self.step.is_some_and(|step| !step.retraced[square].is_empty());
        self.asked == Some(square) && !has_notes && !is_in_step
    }

    /// The digits and candidates to draw the step on. A trial is summed up on the board where it breaks.
    pub fn shown_board(&self) -> Option<(&'a Grid, &'a PerSquare<Digits>)> {
        self.step.map(|step| match &step.evidence {
            Evidence::Trial { last_board, .. } => {
                let (grid, candidates) = &**last_board;
                (grid, candidates)
            }
            _ => (&step.grid, &step.candidates),
        })
    }
}
