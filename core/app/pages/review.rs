//! The review of a game: its key moments, and the way into all the rest.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moment::{MomentIndex, MomentPage};
use crate::app::flows::{games, study};
use crate::app::page::{Handled, PageState, Turn};
use crate::app::report::Complaint;
use crate::app::work::ShownWork;
use crate::learn::Study;
use crate::play::{DigitLog, GameId, GameInProgress};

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
    pub fn of_result(id: GameId, turn: &mut Turn) {
        match turn.state.library.digit_log(id).cloned() {
            Some(digit_log) => study::review(digit_log, turn, Self::show),
            None => turn.show(Self { id, study: None }),
        }
    }

    /// It tells right digits from wrong, so before the win it counts as help.
    pub fn of_current(turn: &mut Turn) -> Handled {
        let help = |game: &mut GameInProgress| {
            game.is_helped |= !game.is_solved() && game.has_progress();
            game.clone()
        };
        let game = turn.state.library.play(turn.state.now, help).ok_or(Complaint::NoGame)?;
        let work = move |progress: &_| {
            game.solve(progress);
            Some(Study::of(Arc::new(DigitLog::of(&game, *game.answer()?)), progress))
        };
        turn.work(ShownWork::Review, work, |study, turn| {
            Self::show(Arc::new(study.ok_or(Complaint::TooHardToCheck)?), turn);
            Ok(())
        });
        Ok(())
    }

    fn show(study: Arc<Study>, turn: &mut Turn) {
        turn.show(Self { id: study.review.digit_log.id, study: Some(study) });
    }
}

impl PageState for ReviewPage {
    const ID: &'static str = "review";
    type Command = ReviewCommand;

    fn run(&mut self, command: ReviewCommand, turn: &mut Turn) -> Handled {
        match (command, &self.study) {
            (ReviewCommand::Open(position), Some(study)) => MomentPage::open(study.clone(), position, turn),
            (ReviewCommand::Open(_), None) => {}
            (ReviewCommand::PlayAgain, _) => games::replay(self.id, turn)?,
        }
        Ok(())
    }
}
