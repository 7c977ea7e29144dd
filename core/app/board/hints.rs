//! The commands for hints, checks and reveals. They ask for whatever needs solving, and `give` shows it when it comes.

use serde::{Deserialize, Serialize};

use super::context::BoardContext;
use super::help::HelpRequest;
use super::hint::Hint;
use crate::app::messages::{Complaint, Event};
use crate::play::{Advice, Move, Question, Topic};
use crate::puzzle::{Square, Squares};
use crate::techniques::Step;

/// A request for help, or a button of an open hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintCommand {
    /// Opens a hint, shows its next screen, or after the last screen carries it out.
    Next,
    /// Shows the screen before.
    Previous,
    /// The terminal's `hint`, which takes one step at a time: where to look, why, and then the step is applied.
    Advance,
    /// Puts right the mistakes that the hint has found.
    Fix,
    /// Undoes every move since the first mistake.
    Rewind,
    /// Asks Why not? about the selected square's digit. In an empty square, the next key says which digit.
    AskWhyNot,
    /// Asks Why not? about the square with this number, and this digit.
    WhyNot(i32, i32),
    /// Asks what can be said of the selected square's cage.
    Cage,
    /// Marks the squares that differ from the answer.
    Check,
    /// Fills in the selected square from the answer.
    Reveal,
}

impl HintCommand {
    pub(super) fn run(self, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
        match self {
            Self::Next => Ok(next(on)),
            Self::Previous => Ok(previous(on)),
            Self::Advance => Ok(advance(on)),
            Self::Fix if open_mistakes(on) => Ok(on.make(on.game.move_to_fix_mistakes(), Event::Followed)),
            Self::Fix => Ok(None),
            Self::Rewind => Ok(rewind(on)),
            Self::AskWhyNot => ask_why_not(on),
            Self::WhyNot(number, digit) => {
                let square = on.square_numbered(number)?;
                let digit = digit as u8;
                // Without the question before it, this can only have been typed in the terminal.
                if matches!(on.hint, Some(Hint::WhichDigit)) {
                    on.ask_for(HelpRequest::Reasons(Question::WhyNot(square, digit)));
                } else {
                    on.ask_for(HelpRequest::WholeProof(square, digit));
                }
                Ok(None)
            }
            Self::Cage => {
                on.ask_for(HelpRequest::Cage(square_in_mind(on)?));
                Ok(None)
            }
            Self::Check => give_once_solved(HelpRequest::Check, on),
            Self::Reveal => give_once_solved(HelpRequest::Reveal(on.selected()?), on),
        }
    }
}

/// Shows the help that was asked for, now that it has been worked out.
pub(super) fn give(
    request: HelpRequest,
    advice: Option<Advice>,
    on: &mut BoardContext,
) -> Result<Option<Event>, Complaint> {
    let advice = advice.ok_or(Complaint::NoHint);
    if advice.is_ok() {
        on.board.forget_rest_of_hint();
    }
    let hint = match request {
        HelpRequest::Hint(_) => return Ok(Some(open_with_a_question(advice?, on))),
        HelpRequest::Reveal(square) => return Ok(reveal(square, on)),
        HelpRequest::Check => Hint::Checked(on.game.mistaken_squares()),
        HelpRequest::Reasons(_) => Hint::Telling(advice?, 0),
        HelpRequest::WholeProof(..) => return Ok(Some(show_every_screen(advice?, on))),
        HelpRequest::WhyNotEntered(square, _) | HelpRequest::Cage(square) => {
            on.board.select(Some(square));
            Hint::Telling(advice?, 0)
        }
    };
    Ok(Some(show(hint, on)))
}

/// Gives help that needs nothing but the puzzle's answer. That is nearly always known already.
fn give_once_solved(request: HelpRequest, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
    if on.game.needs_solving() {
        on.ask_for(request);
        return Ok(None);
    }
    give(request, None, on)
}

fn next(on: &mut BoardContext) -> Option<Event> {
    match on.hint.take() {
        Some(Hint::Asking(advice)) if advice.is_obvious() => enter_obvious_digit(&advice, on),
        Some(Hint::Asking(advice)) => Some(show(Hint::Telling(advice, 0), on)),
        Some(Hint::Telling(advice, screen)) if screen + 1 < advice.screens().len() => {
            Some(show(Hint::Telling(advice, screen + 1), on))
        }
        Some(Hint::Telling(advice, _)) => match advice.topic {
            Topic::Digit | Topic::Cage(_) => follow(&advice.steps, on),
            Topic::Mistakes(_) => on.make(on.game.move_to_fix_mistakes(), Event::Followed),
            Topic::WhyNot(..) | Topic::WhyWrong(..) => None,
        },
        other => {
            on.hint = other;
            start_a_hint(on)
        }
    }
}

fn previous(on: &mut BoardContext) -> Option<Event> {
    let hint = match on.hint.take()? {
        Hint::Telling(advice, screen) => Hint::Telling(advice, screen.saturating_sub(1)),
        other => other,
    };
    Some(show(hint, on))
}

fn advance(on: &mut BoardContext) -> Option<Event> {
    match on.hint.take() {
        Some(Hint::Asking(advice @ Advice { topic: Topic::Mistakes(_), .. })) => Some(show_every_screen(advice, on)),
        Some(Hint::Asking(advice)) => {
            // A step's last screen sums it up.
            let screen = match (advice.topic, advice.steps.first()) {
                (Topic::Digit, Some(first_step)) => first_step.screens().count() - 1,
                _ => 0,
            };
            Some(show(Hint::Telling(advice, screen), on))
        }
        Some(Hint::Telling(Advice { topic: Topic::Mistakes(mistakes), .. }, _)) => {
            on.make(vec![Move::Undo; mistakes.moves_ago], Event::Undid)
        }
        Some(Hint::Telling(mut advice @ Advice { topic: Topic::Digit | Topic::Cage(_), .. }, screen)) => {
            let steps_shown = advice.steps.len().min(advice.screen(screen).steps_before + 1);
            let taken: Vec<Step> = advice.steps.drain(..steps_shown).collect();
            let event = follow(&taken, on);
            if !advice.steps.is_empty() {
                on.board.keep_rest_of_hint(advice, on.game);
            }
            event
        }
        other => {
            on.hint = other;
            start_a_hint(on)
        }
    }
}

/// Goes on with a hint that was applied in part, or else asks for a new one.
fn start_a_hint(on: &mut BoardContext) -> Option<Event> {
    if let Some(advice) = on.board.take_rest_of_hint(on.game) {
        return Some(open_with_a_question(advice, on));
    }
    on.ask_for(HelpRequest::Hint(Question::Next(on.board.selected)));
    None
}

fn ask_why_not(on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
    let square = square_in_mind(on)?;
    let digit = on.game.entry(square).digit;
    if digit == 0 {
        on.board.select(Some(square));
        return Ok(Some(show(Hint::WhichDigit, on)));
    }
    on.ask_for(HelpRequest::WhyNotEntered(square, digit));
    Ok(None)
}

/// The square that This cage and Why not? are about. A hint's question selects its own square, but the player still means the
/// one that they chose, unless they have chosen another since.
fn square_in_mind(on: &BoardContext) -> Result<Square, Complaint> {
    let is_displaced = matches!(on.hint, Some(Hint::Asking(_))) && on.board.is_selected_by_hint;
    match on.board.chosen_before_hint {
        Some(square) if is_displaced => Ok(square),
        _ => on.selected(),
    }
}

/// Opens a hint at its first stage. The selection moves so that one key answers the question, and none overwrites a digit.
fn open_with_a_question(advice: Advice, on: &mut BoardContext) -> Event {
    let own = on.board.selected;
    on.board.chosen_before_hint = if on.board.is_selected_by_hint { None } else { own };
    let is_on_a_digit = own.is_some_and(|square| on.game.entry(square).digit != 0);
    let kept = if is_on_a_digit && advice.digit().is_some() { None } else { own };
    on.board.select(advice.square_asked_about().or(kept));
    on.board.is_selected_by_hint = true;
    show(Hint::Asking(advice), on)
}

fn open_mistakes(on: &BoardContext) -> bool {
    on.hint.as_ref().and_then(Hint::mistakes).is_some()
}

fn rewind(on: &mut BoardContext) -> Option<Event> {
    let mistakes = on.hint.as_ref()?.mistakes()?;
    on.make(vec![Move::Undo; mistakes.moves_ago], Event::Undid)
}

fn reveal(square: Square, on: &mut BoardContext) -> Option<Event> {
    let revealing = on.game.revealing(square, on.tidies_notes());
    on.game.is_helped = true;
    on.game.hinted |= Squares::only(square);
    on.make(revealing, Event::Square)
}

/// Applies a hint's steps to the board, as one move.
fn follow(steps: &[Step], on: &mut BoardContext) -> Option<Event> {
    for &(square, digits) in steps.iter().flat_map(|step| step.conclusion.removals()) {
        on.board.ruled_out[square] |= digits;
    }
    let last = steps.last()?;
    on.board.select(last.placed().map(|(square, _)| square).or(last.conclusion.squares().first()));
    let event = on.make([on.game.following(steps, on.tidies_notes())], Event::Followed);
    on.board.is_selected_by_hint = true;
    event
}

/// Enters an obvious digit at once. Its reason is short enough to go under the board afterwards.
fn enter_obvious_digit(advice: &Advice, on: &mut BoardContext) -> Option<Event> {
    let event = follow(&advice.steps, on);
    on.board.hint = advice.steps.last().map(|step| Hint::Entered(Box::new(step.clone())));
    event
}

/// Shows advice in the terminal, which prints all its screens at once and so gives all of it away.
fn show_every_screen(advice: Advice, on: &mut BoardContext) -> Event {
    on.game.hinted |= advice.given_away_by(usize::MAX);
    show(Hint::Telling(advice, 0), on)
}

/// Puts a hint on show, and counts it as help.
fn show(hint: Hint, on: &mut BoardContext) -> Event {
    on.game.is_helped = true;
    on.game.hinted |= hint.leads_to();
    on.board.lit = None;
    on.board.hint = Some(hint);
    Event::Hint
}
