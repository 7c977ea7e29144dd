//! The first game, a square at a time.

use serde::{Deserialize, Serialize};

use crate::app::board::{BoardCommand, HintCommand, PageBoard};
use crate::app::flows::page_board::Coaching;
use crate::app::page::{Handled, Input, PageState, Turn};
use crate::app::report::Event;
use crate::learn::{TutorialTask, example, tutorial_task};
use crate::play::{GameInProgress, Move};

pub struct TutorialPage {
    pub side: PageBoard,
    pub aside: Option<TutorialRemark>,
}

/// What is said before the task, or in its place.
#[derive(Clone, Copy)]
pub enum TutorialRemark {
    /// A move was taken back, since it would have passed a rule by.
    NotYet,
    /// The player asked for a hint.
    Answer,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum TutorialCommand {
    Skip,
}

impl TutorialPage {
    pub fn open(turn: &mut Turn) {
        if let Some(game) = example() {
            turn.show(Self { side: PageBoard::of(game.clone()), aside: None });
        }
    }
}

impl PageState for TutorialPage {
    const ID: &'static str = "tutorial";
    type Command = TutorialCommand;

    fn run(&mut self, command: TutorialCommand, turn: &mut Turn) -> Handled {
        match command {
            TutorialCommand::Skip => {
                turn.state.settings.offers_tutorial = false;
                turn.close::<Self>();
            }
        }
        Ok(())
    }

    fn page_board(&self) -> Option<&PageBoard> {
        Some(&self.side)
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        let is_scripted = tutorial_task(&self.side.game).is_some_and(|(task, _)| task != TutorialTask::OnYourOwn);
        match input.on_a_board() {
            // A real hint would lead wherever is easiest, and so past the script.
            Some(BoardCommand::Hint(HintCommand::Next | HintCommand::Advance))
                if is_scripted && self.side.board.hint.is_none() =>
            {
                (self.aside, turn.report.event) = (Some(TutorialRemark::Answer), Some(Event::Coached));
                Ok(())
            }
            Some(command) => self.play(command, turn),
            None => Ok(()),
        }
    }
}

impl Coaching for TutorialPage {
    fn side(&mut self) -> &mut PageBoard {
        &mut self.side
    }

    fn answer(&mut self, before: GameInProgress, turn: &mut Turn) {
        let standing = |game: &GameInProgress| (game.mistaken_squares(), tutorial_task(game));
        let (game, was) = (&self.side.game, standing(&before));
        let entered = game.filled().filter(|square| game.entry(square).digit != before.entry(square).digit);
        let is_early =
            |(task, squares)| !entered.is_within(squares) || task == TutorialTask::Notes && !entered.is_empty();
        let is_ahead = matches!(game.moves().last(), Some(Move::Set(_))) && was.1.is_some_and(is_early);
        if is_ahead {
            self.side.take_back(before);
            (self.aside, turn.report.has_new_error) = (Some(TutorialRemark::NotYet), true);
        } else if standing(game) != was {
            self.aside = None;
        } else {
            return;
        }
        turn.report.event = Some(Event::Coached);
        if self.side.game.is_solved() {
            (turn.state.settings.offers_tutorial, turn.state.settings.is_tutorial_done) = (false, true);
        }
    }
}
