//! The current game as plain data, for programs that draw no frames.

use super::review::ReviewedDigit;
use crate::api::explain::ExplainedStep;
use crate::api::numbers;
use crate::app::App;
use crate::app::board::{BoardFlags, BoardState, Hint};
use crate::app::pages::{OpenPage, ReviewPage};
use crate::explain::Narrator;
use crate::play::Topic;
use crate::puzzle::Puzzle;
use crate::view::Marks;
use crate::words::{Voice, Words};

/// The current game as plain data. Squares are numbered from 0, row by row. Lists ascend, and a cage is named by its first square.
/// With checking off, nothing is listed as repeated, wrong or done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    /// After `Command::WhyNot`, steps of which the last removes that digit or places another there. Otherwise empty.
    pub proof: Vec<ExplainedStep>,
    /// While a review is open, as after `Command::Review`, each digit that was entered, in order. Otherwise empty.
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
        let size = game.puzzle.size();
        let verdict = BoardFlags::of(game, &state.settings).verdict;
        let notes = |square| game.shown_notes(square).into_iter().map(i32::from).collect();
        let mut facts = Self {
            code: Some(game.puzzle.code().to_owned()),
            digits: game.grid().to_text(size),
            notes: game.puzzle.squares().into_iter().map(notes).collect(),
            selected: numbers(state.board.selection(), size),
            repeated: numbers(verdict.repeated, size),
            wrong_cages: numbers(verdict.wrong_cages, size),
            done_cages: numbers(verdict.done_cages, size),
            notes_mode: state.board.notes_mode,
            paused: app.stack().play_page().is_some_and(|page| page.is_paused),
            solved: game.is_solved(),
            elapsed_ms: game.elapsed_ms,
            games_solved,
            helped: game.is_helped,
            checkpoint: game.has_checkpoint() && !game.is_solved(),
            ..Self::default()
        };
        if let OpenPage::Review(ReviewPage { study: Some(study), .. }) = &app.stack().top().page {
            facts.review = ReviewedDigit::all_of(&study.review);
        }
        facts.add_open_hint(&state.board, &game.puzzle);
        facts
    }

    /// Fills in the facts about the open hint, if there is one.
    fn add_open_hint(&mut self, board: &BoardState, puzzle: &Puzzle) {
        let Some(hint) = board.hint.as_ref().filter(|hint| !hint.is_over()) else { return };
        let marks = Marks::of(board, puzzle, Words::usual());
        let cited = marks.evidence() | marks.asked.into_iter().collect();
        self.hint_cites = numbers(cited & puzzle.squares(), puzzle.size());
        self.hint_subject = numbers(marks.subject(), puzzle.size());
        self.hint_stage = if hint.is_a_question() { 1 } else { 2 };

        let Some(advice) = hint.advice() else { return };
        let mut steps_left = advice.steps.len();
        if let Hint::Telling(_, screen) = hint {
            steps_left = steps_left.saturating_sub(advice.screen(*screen).steps_before);
            if !matches!(advice.topic, Topic::Digit | Topic::Cage(_)) {
                self.whole_hint = Narrator::new(Words::usual(), puzzle, Voice::Named).every_screen(advice);
            }
        }
        self.hint_steps = steps_left.max(1) as i32;
        if matches!(advice.topic, Topic::WhyNot(..)) {
            self.proof = advice.steps.iter().map(|step| ExplainedStep::of(step, puzzle)).collect();
        }
    }
}
