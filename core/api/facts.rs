//! The current game without its picture.

use super::explain::ExplainedStep;
use super::numbers;
use super::review::ReviewedDigit;
use crate::app::App;
use crate::app::board::{Flags, Hint};
use crate::app::pages::{PlayPage, ReviewPage};
use crate::explain::Narrator;
use crate::play::Topic;
use crate::view::Marks;
use crate::words::{Voice, Words};

/// Squares are numbered from 0, row by row. Lists ascend, and a cage is named by its first square.
/// With checking off, nothing is listed as repeated, wrong or done.
#[derive(Clone, Debug, Default, PartialEq, Eq, uniffi::Record)]
pub struct GameFacts {
    /// `None` before any game, when the lists are empty.
    pub code: Option<String>,
    /// A digit for each square, with 0 for empty.
    pub digits: String,
    /// The notes shown in each square.
    pub notes: Vec<Vec<i32>>,
    /// The selected squares.
    pub selected: Vec<i32>,
    /// Squares whose digit is also elsewhere in their row or column.
    pub repeated: Vec<i32>,
    /// Full cages that miss their target.
    pub wrong_cages: Vec<i32>,
    /// Full cages that make their target.
    pub done_cages: Vec<i32>,
    /// Whether the pad writes notes.
    pub notes_mode: bool,
    /// Whether the player has paused.
    pub paused: bool,
    /// Whether the game is won.
    pub solved: bool,
    /// Time spent looking at the board.
    pub elapsed_ms: i64,
    /// Over all levels and all time.
    pub games_solved: i64,
    /// Whether the player has had a hint, a check or a reveal in this game.
    pub helped: bool,
    /// 0 with no hint open, 1 for where to look, 2 for why.
    pub hint_stage: i32,
    /// The squares that the open hint points at.
    pub hint_cites: Vec<i32>,
    /// Those that it calls "this square" or "these squares".
    pub hint_subject: Vec<i32>,
    /// The steps left to the open hint's digit, this one included. 0 with no hint open.
    pub hint_steps: i32,
    /// After `Action::WhyNot`, steps of which the last removes that digit or places another there. Otherwise empty.
    pub proof: Vec<ExplainedStep>,
    /// While a review is open, as after `Action::Review`, each digit that was entered, in order. Otherwise empty.
    pub review: Vec<ReviewedDigit>,
    /// Whether there is a checkpoint to go back to.
    pub checkpoint: bool,
    /// While a proof or the reasons for mistakes are open, all their pages, with squares called b3 and the like. Otherwise empty.
    pub whole_hint: String,
}

impl GameFacts {
    pub(super) fn of(app: &App) -> Self {
        let state = app.state();
        let games_solved = state.library.results().wins() as i64;
        let Some(game) = state.library.current() else { return Self { games_solved, ..Self::default() } };
        let (size, verdict) = (game.puzzle.size(), Flags::of(game, &state.settings).verdict);
        let hint = state.board.hint.as_ref().filter(|hint| !hint.is_over());
        let marks =
            if hint.is_none() { Marks::default() } else { Marks::of(&state.board, &game.puzzle, Words::usual()) };
        let cited = (marks.evidence() | marks.asked.into_iter().collect()) & game.puzzle.squares();
        let proof = hint
            .and_then(Hint::advice)
            .filter(|advice| matches!(advice.topic, Topic::WhyNot(..)))
            .map_or(&[][..], |advice| &advice.steps);
        let whole_hint = match hint {
            Some(Hint::Telling(advice, _)) if !matches!(advice.topic, Topic::Digit | Topic::Cage(_)) => {
                Narrator::new(Words::usual(), &game.puzzle, Voice::Named).every_screen(advice)
            }
            _ => String::new(),
        };
        let study = app.stack().on_top::<ReviewPage>().and_then(|page| page.study.as_ref());
        let notes = |square| game.shown_notes(square).into_iter().map(i32::from).collect();
        Self {
            code: Some(game.puzzle.code().to_owned()),
            digits: game.grid().to_text(size),
            notes: game.puzzle.squares().into_iter().map(notes).collect(),
            selected: numbers(state.board.selection(), size),
            repeated: numbers(verdict.repeated, size),
            wrong_cages: numbers(verdict.wrong_cages, size),
            done_cages: numbers(verdict.done_cages, size),
            notes_mode: state.board.notes_mode,
            paused: app.stack().find::<PlayPage>().is_some_and(|play| play.is_paused),
            solved: game.is_solved(),
            elapsed_ms: game.elapsed_ms,
            games_solved,
            helped: game.is_helped,
            hint_stage: match hint {
                None | Some(Hint::Entered(_) | Hint::Found(_)) => 0,
                Some(Hint::Asking(_) | Hint::WhichDigit) => 1,
                Some(Hint::Telling(..) | Hint::Checked(_)) => 2,
            },
            hint_cites: numbers(cited, size),
            hint_subject: numbers(marks.subject(), size),
            hint_steps: match hint {
                Some(Hint::Asking(advice)) => advice.steps.len().max(1) as i32,
                Some(Hint::Telling(advice, screen)) => {
                    advice.steps.len().saturating_sub(advice.screen(*screen).steps_before).max(1) as i32
                }
                _ => 0,
            },
            proof: proof.iter().map(|step| ExplainedStep::of(step, &game.puzzle)).collect(),
            checkpoint: game.has_checkpoint() && !game.is_solved(),
            whole_hint,
            review: study.map_or(vec![], |study| ReviewedDigit::all_of(&study.review)),
        }
    }
}
