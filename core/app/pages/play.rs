//! The current game.

use serde::{Deserialize, Serialize};

use super::abandon::Abandon;
use super::help::Help;
use super::notes_tools::NotesTools;
use super::print::Print;
use super::settings::SettingsPage;
use crate::app::board::{BoardCommand, Flags, HintCommand};
use crate::app::flows::games;
use crate::app::keyboard::KeyStroke;
use crate::app::page::{Handled, Input, Navigation, PageState, Turn};
use crate::app::report::{Complaint, Event, Handover};
use crate::app::settings::Switch;
use crate::app::shared::Shared;
use crate::app::touch::Surface;
use crate::app::work::{Purpose, ShownWork};
use crate::play::{Attempt, Question};
use crate::solve::DigitSet;

pub const PAUSE_KEY: &str = "p";

#[derive(Default)]
pub struct Play {
    pub is_paused: bool,
    /// The selected cage's, each with whether it is struck out. `None` when they are off, or too many to list.
    pub digit_sets: Option<Vec<(DigitSet, bool)>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PlayCommand {
    Pause,
    Unpause,
    NotesTools,
    Abandon,
    Share,
    Print,
    Help,
    Settings,
}

impl PageState for Play {
    const ID: &'static str = "play";
    type Command = PlayCommand;

    fn run(&mut self, command: PlayCommand, turn: &mut Turn) -> Handled {
        match command {
            PlayCommand::Pause if self.is_paused => {}
            PlayCommand::Pause => {
                self.is_paused = true;
                turn.tasks.cancel(ShownWork::Help.into());
                turn.report.event = Some(Event::Paused);
            }
            PlayCommand::Unpause => self.is_paused = false,
            PlayCommand::NotesTools => turn.show(NotesTools),
            PlayCommand::Abandon if current(turn)?.holds_work() => turn.show(Abandon),
            PlayCommand::Abandon => games::abandon(turn)?,
            PlayCommand::Share => turn.report.handovers.push(Handover::SharePuzzle),
            PlayCommand::Print => turn.show(Print::of_game(current(turn)?)),
            PlayCommand::Help => turn.show(Help),
            PlayCommand::Settings => turn.show(SettingsPage),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        let Shared { library, board, settings, .. } = &*turn.shared;
        let Some(game) = library.current() else { return };
        self.digit_sets =
            board.selected.filter(|_| settings.is_on(Switch::DigitSets)).and_then(|square| game.digit_sets(square));
        if game.needs_solving() && !turn.tasks.has(Purpose::Preparing) {
            let game = game.clone();
            turn.work(Purpose::Preparing, move |progress| game.solve(progress), |(), _| Ok(()));
        }
    }

    fn surface(&self, shared: &Shared) -> Option<Surface> {
        Some(shared.board.surface(shared.library.current()?))
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        if matches!(&input, Input::Key(stroke) if *stroke == KeyStroke::of(PAUSE_KEY)) {
            return self.run(if self.is_paused { PlayCommand::Unpause } else { PlayCommand::Pause }, turn);
        }
        let Some(command) = input.on_a_board() else { return Ok(()) };
        let game = current(turn)?;
        let command = command.in_reply(&turn.shared.board, game);
        command.check(game)?;
        match command {
            _ if self.is_paused => Err(Complaint::Paused),
            BoardCommand::Hint(help) if game.needs_solving() || help.question(&turn.shared.board, game).is_some() => {
                work_out(help, turn)
            }
            _ => run_on_board(command, turn),
        }
    }
}

fn current<'a>(turn: &'a Turn) -> Result<&'a Attempt, Complaint> {
    turn.shared.library.current().ok_or(Complaint::NoGame)
}

/// Gives the help once the solving is done, unless the board has moved on by then.
fn work_out(help: HintCommand, turn: &mut Turn) -> Handled {
    let (game, board) = (current(turn)?.clone(), &turn.shared.board);
    let (question, selected, ruled_out) = (help.question(board, &game), board.selected, board.ruled_out);
    if turn.tasks.has(ShownWork::Help.into()) && matches!(question, Some(Question::Next(_))) {
        return Ok(());
    }
    let asked_of = (game.id, game.moves().len());
    let solve = move |progress: &_| {
        game.solve(progress);
        question.and_then(|question| game.advise(question, &ruled_out, progress))
    };
    turn.work(ShownWork::Help, solve, move |advice, turn| {
        let Shared { library, board, .. } = turn.shared;
        let is_elsewhere = matches!(help, HintCommand::Reveal | HintCommand::AskWhyNot) && board.selected != selected;
        let Some(game) = library.current().filter(|game| (game.id, game.moves().len()) == asked_of && !is_elsewhere)
        else {
            return Ok(());
        };
        board.leave_advice(advice, game);
        run_on_board(help.into(), turn)
    });
    Ok(())
}

fn run_on_board(command: BoardCommand, turn: &mut Turn) -> Handled {
    let Shared { library, board, settings, now, .. } = turn.shared;
    let before = library.current().map(|game| (Flags::of(game, settings), board.is_covered()));
    let event = library.play(*now, |game| command.run(board, game, settings)).ok_or(Complaint::NoGame)??;
    let (Some((flags, was_covered)), Some(game)) = (before, library.current()) else { return Ok(()) };
    turn.report.has_new_error |= !Flags::of(game, settings).errors().is_within(flags.errors());
    turn.report.is_uncovered |= was_covered && !board.is_covered();
    turn.report.event = event.or(turn.report.event);
    if event.is_some_and(Event::is_move) {
        turn.tasks.cancel(ShownWork::Help.into());
    }
    if game.is_solved() {
        (turn.report.event, turn.report.is_milestone) = (Some(Event::Won), true);
        turn.go(Navigation::ToGame);
    }
    Ok(())
}
