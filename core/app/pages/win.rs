//! The page for a solved game.

use serde::{Deserialize, Serialize};

use super::review::ReviewPage;
use crate::app::flows::{games, study};
use crate::app::page::{Handled, PageState, Turn};
use crate::app::report::SystemRequest;
use crate::app::work::Purpose;
use crate::generate::{Level, Order};
use crate::hints::hardest_step;
use crate::learn::Lesson;
use crate::play::Day;
use crate::techniques::Technique;

#[derive(Default)]
pub struct WinPage {
    /// `None` until it is worked out.
    pub hardest: Option<(Technique, Option<Lesson>)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum WinCommand {
    Resume(Level),
    Custom(Order),
    Daily(Level, Day),
    ShareResult,
    Review,
}

impl PageState for WinPage {
    const ID: &'static str = "win";
    type Command = WinCommand;

    fn run(&mut self, command: WinCommand, turn: &mut Turn) -> Handled {
        match command {
            WinCommand::Resume(level) => games::resume(level, turn),
            WinCommand::Custom(order) => games::start_custom(order, None, turn)?,
            WinCommand::Daily(level, day) => games::open_daily(level, day, turn)?,
            WinCommand::ShareResult => turn.report.system_requests.push(SystemRequest::ShareResult),
            WinCommand::Review => {
                if let Some(game) = turn.state.library.current() {
                    ReviewPage::of_result(game.id, turn);
                }
            }
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        study::catch_up(turn);
        let is_due = self.hardest.is_none() && !turn.tasks.has(Purpose::Preparing);
        if let Some(puzzle) = turn.state.library.current().filter(|_| is_due).map(|game| game.puzzle.clone()) {
            turn.work_for_page(
                Purpose::Preparing,
                move |progress| hardest_step(&puzzle, progress),
                |win: &mut Self, hardest, _| {
                    win.hardest =
                        Some(hardest.map_or((Technique::Trial, None), |step| (step.technique, step.lesson())));
                    Ok(())
                },
            );
        }
    }
}
