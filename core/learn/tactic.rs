//! The coached game, in which the coach says where to look first and when to write notes.

use crate::generate::PathPuzzle;
use crate::hints::{Goal, steps_of_tier};
use crate::play::{GameInProgress, Origin, Question};
use crate::puzzle::PerSquare;
use crate::solve::Progress;
use crate::techniques::{Evidence, Step};

/// A habit of a good solver.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Tactic {
    FindTheMistake,
    SingleSquares,
    FinishACage,
    CheckTheLines,
    CheckTheNotes,
    FollowADigit,
    ReadAClue,
    WriteNotes,
    CrossOut,
}

/// What the coach advises on one board.
pub struct Coaching {
    pub tactic: Tactic,
    /// The step that the tactic would find.
    pub step: Option<Step>,
    /// How many moves had been made on that board.
    pub moves: usize,
}

impl GameInProgress {
    /// Whether this is the path's coached game. Its board is small, so advice takes no time to work out.
    pub fn is_coached(&self) -> bool {
        self.origin() == Origin::Path(PathPuzzle::Coached) && self.puzzle.size() <= PathPuzzle::Coached.order().size
    }
}

impl Coaching {
    /// The advice follows the hint that the player would get. But once no digit is obvious, the clues with one set come
    /// first, since noting those is the habit that the game teaches.
    pub fn of(game: &GameInProgress) -> Option<Self> {
        let question = Question::Next(game.last_touched());
        let hinted = game.advise(question, &PerSquare::default(), Progress::unwatched())?.steps.into_iter().next();
        let step = hinted.map(|step| if step.is_obvious() { step } else { set_to_note(game).unwrap_or(step) });
        Some(Self { tactic: step.as_ref().map_or(Tactic::FindTheMistake, tactic_for), step, moves: game.moves().len() })
    }

    pub const fn is_about_notes(&self) -> bool {
        matches!(self.tactic, Tactic::WriteNotes | Tactic::CrossOut)
    }

    /// What a hint must answer, to be about the same thing as the coach.
    pub fn question(&self) -> Option<Question> {
        let step = self.step.as_ref()?;
        match step.placed() {
            Some((square, _)) => Some(Question::Square(square)),
            None => step.conclusion.squares().first().map(Question::Cage),
        }
    }
}

/// A pair that has one set, no notes, and no digit that follows at once.
fn set_to_note(game: &GameInProgress) -> Option<Step> {
    let (position, notes) = game.position(Goal::Digit(None), &PerSquare::default());
    let is_worth_noting = |step: &Step| {
        let is_unsettled = step.cages.into_iter().all(|square| step.left_in(square).len() > 1);
        step.lists_one_digit_set() && step.cages.len() == 2 && is_unsettled
    };
    let step = steps_of_tier(&position, 1).into_iter().find(is_worth_noting)?;
    Some(Step { notes, ..step })
}

fn tactic_for(step: &Step) -> Tactic {
    match (&step.evidence, step.placed()) {
        (_, None) if step.unnoted(step.conclusion.squares()).is_empty() => Tactic::CrossOut,
        (_, None) => Tactic::WriteNotes,
        (Evidence::SingleSquare, _) => Tactic::SingleSquares,
        (Evidence::LastSquare { .. }, _) => Tactic::FinishACage,
        (Evidence::OnlyDigit, Some((square, _))) if !step.notes[square].is_empty() => Tactic::CheckTheNotes,
        (Evidence::OnlyPlace { .. }, _) => Tactic::FollowADigit,
        (evidence, _) if evidence.cage().is_some() => Tactic::ReadAClue,
        _ => Tactic::CheckTheLines,
    }
}
