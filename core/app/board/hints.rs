//! Hints, checks and reveals. None of them solves anything: the page answers a command's `question` first.

use serde::{Deserialize, Serialize};

use super::handling::Handling;
use super::state::{BoardState, Hint};
use crate::app::report::{Complaint, Event};
use crate::play::{Advice, GameInProgress, Move, Question, Topic};
use crate::puzzle::{Square, Squares};
use crate::techniques::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintCommand {
    /// Opens a hint, shows its next screen, or after the last carries it out.
    Next,
    Previous,
    /// `Action::Hint`, which takes a step at a time: where, why, and then it is applied or the mistakes are rewound.
    Advance,
    Fix,
    Rewind,
    /// About the selected square's digit, or else the one whose key is pressed next.
    AskWhyNot,
    /// In the square with this number.
    WhyNot(i32, i32),
    /// The selected square's.
    Cage,
    Check,
    Reveal,
}

impl HintCommand {
    /// What must be worked out, and left in the board's `advice`, before this can run.
    pub fn question(self, board: &BoardState, game: &GameInProgress) -> Option<Question> {
        let goes_on = match &board.hint {
            Some(Hint::Asking(_)) => true,
            Some(Hint::Telling(advice, _)) => {
                self == Self::Next || !matches!(advice.topic, Topic::WhyNot(..) | Topic::WhyWrong(..))
            }
            Some(Hint::WhichDigit | Hint::Entered(_) | Hint::Found(_) | Hint::Checked(_)) | None => {
                board.has_advice_for(game)
            }
        };
        match self {
            Self::Next | Self::Advance => (!goes_on).then_some(Question::Next(board.selected)),
            Self::AskWhyNot => square_in_mind(board, board.hint.as_ref())
                .map(|square| (square, game.entry(square).digit))
                .filter(|&(_, digit)| digit != 0)
                .map(|(square, digit)| Question::WhyNot(square, digit)),
            Self::WhyNot(number, digit) => {
                Some(Question::WhyNot(Square::numbered(number, game.puzzle.size())?, digit as u8))
            }
            Self::Cage => square_in_mind(board, board.hint.as_ref()).map(Question::Cage),
            Self::Previous | Self::Fix | Self::Rewind | Self::Check | Self::Reveal => None,
        }
    }

    pub(super) fn run(self, on: &mut Handling) -> Result<Option<Event>, Complaint> {
        if let Self::AskWhyNot | Self::Cage = self {
            on.board.select(square_in_mind(on.board, on.hint.as_ref()));
        }
        Ok(match self {
            Self::Next => match on.hint.take() {
                Some(Hint::Asking(advice)) if advice.is_obvious() => enter(on, &advice),
                Some(Hint::Asking(advice)) => show(on, Hint::Telling(advice, 0)),
                Some(Hint::Telling(advice, screen)) if screen + 1 < advice.screens().len() => {
                    show(on, Hint::Telling(advice, screen + 1))
                }
                Some(Hint::Telling(advice, _)) => match advice.topic {
                    Topic::Digit | Topic::Cage(_) => follow(on, &advice.steps),
                    Topic::Mistakes(_) => on.make(on.game.move_to_fix_mistakes(), Event::Followed),
                    Topic::WhyNot(..) | Topic::WhyWrong(..) => None,
                },
                Some(Hint::WhichDigit | Hint::Entered(_) | Hint::Found(_) | Hint::Checked(_)) | None => open(on)?,
            },
            Self::Previous => match on.hint.take() {
                Some(Hint::Telling(advice, screen)) => show(on, Hint::Telling(advice, screen.saturating_sub(1))),
                other => other.and_then(|hint| show(on, hint)),
            },
            Self::Advance => advance(on)?,
            Self::Fix => on
                .hint
                .as_ref()
                .and_then(Hint::mistakes)
                .and_then(|_| on.make(on.game.move_to_fix_mistakes(), Event::Followed)),
            Self::Rewind => rewind(on),
            Self::AskWhyNot if on.game.entry(on.selected()?).digit == 0 => show(on, Hint::WhichDigit),
            Self::AskWhyNot | Self::WhyNot(..) | Self::Cage => {
                let advice = on.board.take_advice_for(on.game).ok_or(if on.board.selected.is_none() {
                    Complaint::NothingSelected
                } else {
                    Complaint::NoHint
                })?;
                let is_typed = matches!(self, Self::WhyNot(..)) && !matches!(on.hint, Some(Hint::WhichDigit));
                if is_typed { show_all(on, advice) } else { show(on, Hint::Telling(advice, 0)) }
            }
            Self::Check => show(on, Hint::Checked(on.game.mistaken_squares())),
            Self::Reveal => {
                let revealing = on.game.revealing(on.selected()?, on.tidies());
                on.game.is_helped = true;
                on.game.hinted |= Squares::only(on.selected()?);
                on.make(revealing, Event::Square)
            }
        })
    }
}

/// The square that This cage and Why not? are about. A hint's question selects its own square, but the player still means the
/// one that they chose, unless they have chosen another since.
fn square_in_mind(board: &BoardState, hint: Option<&Hint>) -> Option<Square> {
    let is_displaced = matches!(hint, Some(Hint::Asking(_))) && board.is_selected_by_hint;
    if is_displaced { board.chosen_before_hint.or(board.selected) } else { board.selected }
}

fn open(on: &mut Handling) -> Result<Option<Event>, Complaint> {
    let advice = on.board.take_advice_for(on.game).ok_or(Complaint::NoHint)?;
    on.board.chosen_before_hint = if on.board.is_selected_by_hint { None } else { on.board.selected };
    // So that one key answers it, and none overwrites a digit.
    on.board.select(
        advice
            .square_asked_about()
            .or(on.board.selected.filter(|&square| advice.digit().is_none() || on.game.entry(square).digit == 0)),
    );
    on.board.is_selected_by_hint = true;
    Ok(show(on, Hint::Asking(advice)))
}

fn advance(on: &mut Handling) -> Result<Option<Event>, Complaint> {
    Ok(match on.hint.take() {
        Some(Hint::Asking(advice @ Advice { topic: Topic::Mistakes(_), .. })) => show_all(on, advice),
        Some(Hint::Asking(advice)) => {
            let summing_up = advice
                .steps
                .first()
                .filter(|_| matches!(advice.topic, Topic::Digit))
                .map_or(0, |first| first.screens().count() - 1);
            show(on, Hint::Telling(advice, summing_up))
        }
        Some(Hint::Telling(Advice { topic: Topic::Mistakes(mistakes), .. }, _)) => {
            on.make(vec![Move::Undo; mistakes.moves_ago], Event::Undid)
        }
        Some(Hint::Telling(mut advice @ Advice { topic: Topic::Digit | Topic::Cage(_), .. }, screen)) => {
            let steps_shown = advice.steps.len().min(advice.screen(screen).steps_before + 1);
            let taken: Vec<Step> = advice.steps.drain(..steps_shown).collect();
            let event = follow(on, &taken);
            if !advice.steps.is_empty() {
                on.board.leave_advice(Some(advice), on.game);
            }
            event
        }
        Some(Hint::Telling(..) | Hint::WhichDigit | Hint::Entered(_) | Hint::Found(_) | Hint::Checked(_)) | None => {
            open(on)?
        }
    })
}

fn rewind(on: &mut Handling) -> Option<Event> {
    let mistakes = on.hint.as_ref()?.mistakes()?;
    on.make(vec![Move::Undo; mistakes.moves_ago], Event::Undid)
}

fn follow(on: &mut Handling, steps: &[Step]) -> Option<Event> {
    for &(square, digits) in steps.iter().flat_map(|step| step.conclusion.removals()) {
        on.board.ruled_out[square] |= digits;
    }
    let last = steps.last()?;
    on.board.select(last.placed().map(|(square, _)| square).or(last.conclusion.squares().first()));
    let event = on.make([on.game.following(steps, on.tidies())], Event::Followed);
    on.board.is_selected_by_hint = true;
    event
}

/// The reason for an obvious digit fits under the board, after the move.
fn enter(on: &mut Handling, advice: &Advice) -> Option<Event> {
    let event = follow(on, &advice.steps);
    on.board.hint = advice.steps.last().cloned().map(Box::new).map(Hint::Entered);
    event
}

/// The terminal prints every screen of a proof at once.
fn show_all(on: &mut Handling, advice: Advice) -> Option<Event> {
    on.game.hinted |= advice.given_away_by(usize::MAX);
    show(on, Hint::Telling(advice, 0))
}

#[allow(clippy::unnecessary_wraps, reason = "it ends an arm, like `make`")]
fn show(on: &mut Handling, hint: Hint) -> Option<Event> {
    (on.game.is_helped, on.board.lit) = (true, None);
    on.game.hinted |= hint.leads_to();
    on.board.hint = Some(hint);
    Some(Event::Hint)
}
