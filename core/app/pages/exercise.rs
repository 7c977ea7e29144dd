//! The tutorial, or a lesson's practice: a board of its own, which is never saved and touches no game.

use serde::{Deserialize, Serialize};

use crate::app::board::{BoardCommand, BoardState, Flags, Hint};
use crate::app::flows::games;
use crate::app::page::{Handled, Input, PageState, Turn};
use crate::app::report::{Complaint, Event};
use crate::app::settings::{Settings, Switch};
use crate::app::shared::Shared;
use crate::app::touch::Surface;
use crate::generate::Level;
use crate::learn::{Lesson, PRACTICES, Practice, Task, example, tutorial_task};
use crate::play::{Advice, Attempt, Question, Topic};
use crate::puzzle::Squares;
use crate::solve::Progress;

pub struct Exercise {
    pub game: Attempt,
    pub board: BoardState,
    /// `None` in the tutorial.
    pub practice: Option<Practice>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ExerciseCommand {
    SkipTutorial,
    Practise(Lesson, usize),
    PlayEasy,
}

impl PageState for Exercise {
    const ID: &'static str = "drill";
    type Command = ExerciseCommand;

    fn run(&mut self, command: ExerciseCommand, turn: &mut Turn) -> Handled {
        match command {
            ExerciseCommand::SkipTutorial => {
                turn.shared.settings.offers_tutorial = false;
                turn.close::<Self>();
            }
            ExerciseCommand::Practise(lesson, number) => Self::start_practice(lesson, number, turn),
            ExerciseCommand::PlayEasy => games::resume(Level::Easy, turn),
        }
        Ok(())
    }

    fn surface(&self, _: &Shared) -> Option<Surface> {
        Some(self.board.surface(&self.game))
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        let Some(command) = input.on_a_board() else { return Ok(()) };
        let command = command.in_reply(&self.board, &self.game);
        command.check(&self.game)?;
        if self.is_done() {
            return Ok(());
        }
        let standing = |page: &Self| (page.is_done(), page.game.mistaken_squares(), page.task());
        let errors = |page: &Self| Flags::of(&page.game, &turn.shared.settings).errors();
        let (before, errors_before, was_covered) = (standing(self), errors(self), self.board.is_covered());
        let event = self.run_on_board(command)?;
        turn.report.event = if standing(self) == before { event } else { Some(Event::Coached) };
        turn.report.has_new_error |= !errors(self).is_within(errors_before);
        turn.report.is_uncovered |= was_covered && !self.board.is_covered();
        match &self.practice {
            _ if !self.is_done() => {}
            None => turn.shared.settings.offers_tutorial = false,
            Some(practice) => {
                turn.shared.settings.lessons_done.extend((practice.number == PRACTICES).then_some(practice.lesson))
            }
        }
        Ok(())
    }
}

impl Exercise {
    pub(super) fn start_tutorial(turn: &mut Turn) {
        if let Some(game) = example() {
            turn.show(Self { game: game.clone(), board: BoardState::default(), practice: None });
        }
    }

    pub(super) fn start_practice(lesson: Lesson, number: usize, turn: &mut Turn) {
        let Some(practice) = Practice::of(lesson, number) else { return };
        let mut board = BoardState::default();
        board.notes_mode = practice.argument.effect.placed().is_none();
        turn.show(Self { game: practice.start.clone(), board, practice: Some(practice) });
        turn.report.event = Some(Event::Coached);
    }

    pub fn is_done(&self) -> bool {
        self.practice.as_ref().map_or(self.game.is_solved(), |practice| practice.is_done(&self.game))
    }

    pub fn task(&self) -> Option<(Task, Squares)> {
        self.practice.is_none().then(|| tutorial_task(&self.game))?
    }

    fn run_on_board(&mut self, command: BoardCommand) -> Result<Option<Event>, Complaint> {
        if let Some(question) =
            if let BoardCommand::Hint(help) = command { help.question(&self.board, &self.game) } else { None }
        {
            // The place to look is already lit, and the step to show is the lesson's own.
            if let (Some(practice), Question::Next(_), true) =
                (&self.practice, question, self.game.mistaken_squares().is_empty())
            {
                self.board.hint =
                    Some(Hint::Telling(Advice { topic: Topic::Digit, steps: vec![practice.argument.clone()] }, 0));
                return Ok(Some(Event::Hint));
            }
            // The puzzles here are small.
            let advice = self.game.advise(question, &self.board.ruled_out, Progress::unwatched());
            self.board.leave_advice(advice, &self.game);
        }
        // The coaching describes the usual controls, and talks about notes that tidying would take away.
        let mut settings = Settings::default();
        settings.set(Switch::TidyNotes, false);
        command.run(&mut self.board, &mut self.game, &settings)
    }
}
