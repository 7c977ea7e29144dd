//! The page for a solved game.

use serde::{Deserialize, Serialize};

use super::page_state::PageState;
use crate::app::library::Library;
use crate::app::state::AppState;
use crate::app::turn::{Handled, Purpose, Turn, WorkResult};
use crate::generate::{Level, Order};
use crate::hints::hardest_step;
use crate::learn::Lesson;
use crate::play::{Day, Origin};
use crate::techniques::Technique;

#[derive(Default)]
pub struct WinPage {
    /// `None` until it has been worked out.
    pub hardest: Option<HardestStep>,
}

/// The hardest technique that a puzzle needs, and the lesson that teaches it.
#[derive(Clone, Copy)]
pub struct HardestStep {
    pub technique: Technique,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum WinCommand {
    /// Goes on to the level's unfinished game, or a new one.
    Resume(Level),
    /// Starts another custom game.
    Custom(Order),
    Daily(Level, Day),
    Share,
    Review,
}

impl PageState for WinPage {
    const ID: &'static str = "win";
    type Command = WinCommand;

    fn run(&mut self, command: WinCommand, turn: &mut Turn) -> Handled {
        match command {
            WinCommand::Resume(level) => turn.resume_level(level),
            WinCommand::Custom(order) => turn.start_custom_game(order, None)?,
            WinCommand::Daily(level, day) => turn.open_daily(level, day)?,
            WinCommand::Share => turn.share_puzzle()?,
            WinCommand::Review => turn.review_win(turn.state().current_game()?.id),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        turn.study_next_win();
        turn.rate_next_wins();
        if self.hardest.is_some() || turn.is_working_on(Purpose::Preparing) {
            return;
        }
        let Some(puzzle) = turn.state().library.current().map(|game| game.puzzle.clone()) else { return };
        turn.start_work(Purpose::Preparing, move |progress| {
            WorkResult::HardestStep(match hardest_step(&puzzle, progress) {
                Some(step) => HardestStep { technique: step.technique, lesson: step.lesson() },
                None => HardestStep { technique: Technique::Trial, lesson: None },
            })
        });
    }

    fn puzzles_on_offer(&self, state: &AppState) -> Vec<Origin> {
        next_game(&state.library).into_iter().collect()
    }
}

/// The game that the page's main button leads to, after a level's own puzzle or a day's.
fn next_game(library: &Library) -> Option<Origin> {
    match library.current()?.begun_as {
        Origin::Level(level) => Some(Origin::Level(level)),
        Origin::Daily(level, day) => match library.next_daily_level(day, level) {
            Some(next) => Some(Origin::Daily(next, day)),
            None => Some(Origin::Level(level)),
        },
        _ => None,
    }
}
