//! The review of a game: its key moments, and the way into all its other digits.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moment::{MomentIndex, MomentPage};
use super::page_state::PageState;
use crate::app::turn::{Handled, Turn};
use crate::learn::Study;
use crate::play::GameId;

pub struct ReviewPage {
    pub id: GameId,
    /// `None` when the game's moves were not kept.
    pub study: Option<Arc<Study>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ReviewCommand {
    Open(MomentIndex),
    PlayAgain,
}

impl ReviewPage {
    pub fn of(study: Arc<Study>) -> Self {
        Self { id: study.review.digit_log.id, study: Some(study) }
    }
}

impl PageState for ReviewPage {
    const ID: &'static str = "review";
    type Command = ReviewCommand;

    fn run(&mut self, command: ReviewCommand, turn: &mut Turn) -> Handled {
        match command {
            ReviewCommand::Open(position) => {
                if let Some(study) = &self.study {
                    MomentPage::open(study.clone(), position, turn);
                }
            }
            ReviewCommand::PlayAgain => turn.replay(self.id)?,
        }
        Ok(())
    }
}
