//! Statistics for each kind of game, and the sheet that asks before they are reset.

use serde::{Deserialize, Serialize};

use super::daily::DailyPage;
use super::history::HistoryPage;
use crate::app::flows::games;
use crate::app::page::{Handled, Kind, PageState, Turn};
use crate::generate::Level;
use crate::play::{GameInProgress, Origin};

#[derive(Default)]
pub struct StatisticsPage {
    /// Until one is chosen, that of the latest win.
    pub kind: Option<GameKind>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameKind {
    Level(Level),
    /// With those of the path, which are made to order too.
    Custom,
    Imported,
}

impl GameKind {
    /// `None` for a replay.
    pub const fn of(origin: Origin) -> Option<Self> {
        match origin {
            Origin::Level(level) | Origin::Daily(level, _) => Some(Self::Level(level)),
            Origin::Custom(_) | Origin::Path(_) => Some(Self::Custom),
            Origin::Imported(_) => Some(Self::Imported),
            Origin::Replay => None,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum StatisticsCommand {
    Choose(GameKind),
    Calendar,
    History,
    Reset,
}

impl PageState for StatisticsPage {
    const ID: &'static str = "statistics";
    type Command = StatisticsCommand;

    fn run(&mut self, command: StatisticsCommand, turn: &mut Turn) -> Handled {
        match command {
            StatisticsCommand::Choose(kind) => self.kind = Some(kind),
            StatisticsCommand::Calendar => turn.show(DailyPage::default()),
            StatisticsCommand::History => turn.show(HistoryPage::default()),
            StatisticsCommand::Reset => turn.show(ResetPage),
        }
        Ok(())
    }
}

pub struct ResetPage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ResetCommand {
    Confirm,
}

impl PageState for ResetPage {
    const ID: &'static str = "reset";
    const KIND: Kind = Kind::Sheet;
    type Command = ResetCommand;

    fn run(&mut self, command: ResetCommand, turn: &mut Turn) -> Handled {
        match command {
            ResetCommand::Confirm => {
                let was_won = turn.state.library.current().is_some_and(GameInProgress::is_solved);
                turn.state.library.reset_results();
                if was_won {
                    games::take_up_current(turn.state);
                }
                turn.report.is_milestone = true;
                turn.close::<Self>();
            }
        }
        Ok(())
    }
}
