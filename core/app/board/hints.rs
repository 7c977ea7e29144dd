//! Hints, checks and reveals. None of them solves anything: the page sees to that first.

use serde::{Deserialize, Serialize};

use super::handling::Handling;
use super::state::{BoardState, Hint};
use crate::app::report::{Complaint, Event};
use crate::play::{Advice, Attempt, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintCommand {
    /// Opens a hint, or goes on to its next stage. The last applies it, or rewinds a mistake.
    Next,
    /// Puts right the mistake that the open hint shows.
    Fix,
    Check,
    Reveal,
}

impl HintCommand {
    /// Whether the board's route must be planned again before this can run.
    pub fn needs_a_route(self, board: &BoardState, game: &Attempt) -> bool {
        self == Self::Next && matches!(board.hint, None | Some(Hint::Checked(_))) && game.advice(&board.route).is_none()
    }

    pub(super) fn run(self, on: &mut Handling) -> Result<Option<Event>, Complaint> {
        Ok(match self {
            Self::Next => match on.hint.take() {
                None | Some(Hint::Checked(_)) => {
                    show(on, Hint::Where(on.game.advice(&on.board.route).ok_or(Complaint::NoHint)?))
                }
                Some(Hint::Where(advice)) => show(on, Hint::Why(advice)),
                Some(Hint::Why(Advice::Step(argument))) => {
                    on.board.select(argument.effect.squares().first());
                    on.make([on.game.following(&argument, on.tidies())], Event::Followed)
                }
                Some(Hint::Why(Advice::Mistake(mistake))) => on.make(vec![Move::Undo; mistake.moves_ago], Event::Undid),
            },
            Self::Fix => match on.hint {
                Some(Hint::Why(Advice::Mistake(mistake))) => on.make(on.game.fixing(mistake), Event::Followed),
                None | Some(Hint::Where(_) | Hint::Why(Advice::Step(_)) | Hint::Checked(_)) => None,
            },
            Self::Check => show(on, Hint::Checked(on.game.mistaken_squares())),
            Self::Reveal => {
                let revealing = on.game.revealing(on.selected()?, on.tidies());
                on.game.is_helped = true;
                on.make(revealing, Event::Square)
            }
        })
    }
}

#[allow(clippy::unnecessary_wraps, reason = "it ends an arm, like `make`")]
fn show(on: &mut Handling, hint: Hint) -> Option<Event> {
    on.game.is_helped = true;
    on.board.hint = Some(hint);
    Some(Event::Hint)
}
