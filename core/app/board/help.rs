//! Help that has to be worked out away from the board, since solving can take longer than a frame.

use super::state::BoardState;
use crate::play::{Advice, GameId, GameInProgress, Question};
use crate::puzzle::Square;
use crate::solve::Progress;

/// Help that a command has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpRequest {
    /// A hint, which opens with a question that spoils nothing.
    Hint(Question),
    /// Reasons, which open at their first screen.
    Reasons(Question),
    /// Why not? for the digit in a square. That square becomes the selection.
    WhyNotEntered(Square, u8),
    /// Why not? in the terminal, which prints every screen at once.
    WholeProof(Square, u8),
    /// What can be said of a square's cage. That square becomes the selection.
    Cage(Square),
    /// Which squares differ from the answer.
    Check,
    /// The answer's digit for a square.
    Reveal(Square),
}

/// Help that has been worked out, with enough to tell whether it is still wanted.
pub struct HelpAnswer {
    pub(super) request: HelpRequest,
    /// `None` if the request needs only the puzzle's answer, or if nothing could be said.
    pub(super) advice: Option<Advice>,
    game: GameId,
    /// How many moves had been made when it was asked for.
    moves: usize,
    /// The square that was selected then.
    selected: Option<Square>,
}

impl HelpRequest {
    /// The slow part, as a function that owns all that it needs.
    pub fn work(
        self,
        game: &GameInProgress,
        board: &BoardState,
    ) -> impl FnOnce(&Progress) -> HelpAnswer + Send + use<> {
        // A game's clones share its answer, so solving this one serves the original too.
        let game = game.clone();
        let ruled_out = board.ruled_out;
        let selected = board.selected;
        move |progress| {
            game.solve(progress);
            let advice = self.question().and_then(|question| game.advise(question, &ruled_out, progress));
            HelpAnswer { request: self, advice, game: game.id, moves: game.moves().len(), selected }
        }
    }

    const fn question(self) -> Option<Question> {
        match self {
            Self::Hint(question) | Self::Reasons(question) => Some(question),
            Self::WhyNotEntered(square, digit) | Self::WholeProof(square, digit) => {
                Some(Question::WhyNot(square, digit))
            }
            Self::Cage(square) => Some(Question::Cage(square)),
            Self::Check | Self::Reveal(_) => None,
        }
    }
}

impl HelpAnswer {
    /// Whether the board is still the one that it was asked of. Help for the selected square also needs that to have stayed.
    pub fn is_still_for(&self, game: &GameInProgress, board: &BoardState) -> bool {
        let is_for_the_selection = matches!(self.request, HelpRequest::Reveal(_) | HelpRequest::WhyNotEntered(..));
        let has_moved_on = is_for_the_selection && board.selected != self.selected;
        self.game == game.id && self.moves == game.moves().len() && !has_moved_on
    }
}
