//! Statistics for each kind of game, and the sheet that asks before they are reset.

use serde::{Deserialize, Serialize};

use super::daily::DailyPage;
use super::history::HistoryPage;
use super::page_state::{PageKind, PageState};
use crate::app::turn::{Handled, Turn};
use crate::generate::Level;
use crate::play::Origin;

#[derive(Default)]
pub struct StatisticsPage {
    /// The kind of game that the player has chosen. Until they choose, the page shows the kind of their latest win.
    pub kind: Option<GameKind>,
}

/// Games whose statistics are kept together.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameKind {
    Level(Level),
    /// Custom games, and the path's, which are made to order too.
    Custom,
    Imported,
}

impl GameKind {
    /// The kind of a game with this origin. A replay counts towards none.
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
    const KIND: PageKind = PageKind::Sheet;
    type Command = ResetCommand;

    fn run(&mut self, ResetCommand::Confirm: ResetCommand, turn: &mut Turn) -> Handled {
        turn.reset_results();
        turn.close::<Self>();
        Ok(())
    }
}
