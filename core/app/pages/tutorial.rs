//! The first game, a square at a time.

use serde::{Deserialize, Serialize};

use super::coached::Coached;
use super::page_state::{PageInput, PageState};
use crate::app::board::{BoardCommand, HintCommand, PageBoard};
use crate::app::messages::Event;
use crate::app::turn::{Handled, Turn};
use crate::learn::{TutorialTask, example, tutorial_task};
use crate::play::{GameInProgress, Move};

pub struct TutorialPage {
    pub own_board: PageBoard,
    pub aside: Option<TutorialRemark>,
}

/// What the tutorial says before its task, or in its place.
#[derive(Clone, Copy)]
pub enum TutorialRemark {
    /// A move was taken back, since it would have skipped the teaching of a rule.
    NotYet,
    /// The player asked for a hint, and is told the answer.
    Answer,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum TutorialCommand {
    Skip,
}

impl TutorialPage {
    pub fn open(turn: &mut Turn) {
        if let Some(game) = example() {
            turn.show(Self { own_board: PageBoard::of(game.clone()), aside: None });
        }
    }
}

impl PageState for TutorialPage {
    const ID: &'static str = "tutorial";
    type Command = TutorialCommand;

    fn run(&mut self, TutorialCommand::Skip: TutorialCommand, turn: &mut Turn) -> Handled {
        turn.settings_mut().offers_tutorial = false;
        turn.close::<Self>();
        Ok(())
    }

    fn page_board(&self) -> Option<&PageBoard> {
        Some(&self.own_board)
    }

    fn take(&mut self, input: PageInput, turn: &mut Turn) -> Handled {
        let Some(command) = input.board_command() else { return Ok(()) };
        let PageBoard { game, board } = &self.own_board;
        let is_scripted = tutorial_task(game).is_some_and(|(task, _)| task != TutorialTask::OnYourOwn);
        let opens_a_hint =
            matches!(command, BoardCommand::Hint(HintCommand::Next | HintCommand::Advance)) && board.hint.is_none();
        // A real hint would lead wherever is easiest, and so past the script.
        if is_scripted && opens_a_hint {
            self.aside = Some(TutorialRemark::Answer);
            turn.announce(Event::Coached);
            return Ok(());
        }
        self.play(command, turn)
    }
}

impl Coached for TutorialPage {
    fn own_board(&mut self) -> &mut PageBoard {
        &mut self.own_board
    }

    /// A digit ahead of the script is taken back. Otherwise the tutorial speaks whenever the task or the mistakes have changed.
    fn answer_move(&mut self, before: GameInProgress, turn: &mut Turn) {
        let game = &self.own_board.game;
        let has_news =
            game.mistaken_squares() != before.mistaken_squares() || tutorial_task(game) != tutorial_task(&before);
        if is_ahead_of_the_script(game, &before) {
            self.own_board.take_back(before);
            self.aside = Some(TutorialRemark::NotYet);
            turn.signal_error();
        } else if has_news {
            self.aside = None;
        } else {
            return;
        }
        turn.announce(Event::Coached);
        if self.own_board.game.is_solved() {
            let settings = turn.settings_mut();
            settings.offers_tutorial = false;
            settings.is_tutorial_done = true;
        }
    }
}

/// Whether the last move entered a digit that the task did not ask for.
fn is_ahead_of_the_script(game: &GameInProgress, before: &GameInProgress) -> bool {
    let Some((task, asked_for)) = tutorial_task(before) else { return false };
    let entered = game.filled().filter(|square| game.entry(square).digit != before.entry(square).digit);
    let is_early = if task == TutorialTask::Notes { !entered.is_empty() } else { !entered.is_within(asked_for) };
    // Undo and Redo may bring back any digit.
    is_early && matches!(game.moves().last(), Some(Move::Set(_)))
}
