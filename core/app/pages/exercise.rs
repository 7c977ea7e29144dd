//! The tutorial, or a lesson's practice: a board of its own, which is never saved and touches no game.

use serde::{Deserialize, Serialize};

use crate::app::board::{BoardCommand, BoardState, Flags, Hint, HintCommand};
use crate::app::flows::games;
use crate::app::page::{Handled, Input, PageState, Turn};
use crate::app::report::{Complaint, Event};
use crate::app::settings::{Settings, Switch};
use crate::app::shared::Shared;
use crate::app::touch::Surface;
use crate::generate::Level;
use crate::learn::{Lesson, PRACTICES, Practice, Task, example, tutorial_task};
use crate::play::{Advice, Attempt};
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
        turn.report.is_uncovered |= was_covered && self.board.hint.is_none();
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
        let board = BoardState { notes_mode: practice.argument.effect.placed().is_none(), ..BoardState::default() };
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
        if command == HintCommand::Next.into() && HintCommand::Next.needs_a_route(&self.board, &self.game) {
            // The place to look is already lit, and the step to show is the lesson's own.
            if let Some(practice) = &self.practice {
                self.board.hint = Some(Hint::Why(Advice::Step(Box::new(practice.argument.clone()))));
                return Ok(Some(Event::Hint));
            }
            // The tutorial's puzzle is tiny.
            self.board.route = self.game.plan(self.board.selected, Progress::unwatched());
        }
        // The coaching describes the usual controls, and talks about notes that tidying would take away.
        let mut settings = Settings::default();
        settings.set(Switch::TidyNotes, false);
        command.run(&mut self.board, &mut self.game, &settings)
    }
}
