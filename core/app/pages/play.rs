//! The current game.

use serde::{Deserialize, Serialize};

use super::abandon::AbandonPage;
use super::help::HowToPlayPage;
use super::print::PrintPage;
use super::record::RecordAtStakePage;
use super::settings::SettingsPage;
use super::tools::ToolsPage;
use crate::app::board::{BoardCommand, Flags, HintCommand, game_keys};
use crate::app::flows::games;
use crate::app::keyboard::KeyStroke;
use crate::app::page::{Handled, Input, Navigation, PageState, Turn};
use crate::app::report::{Complaint, Event, Moved, SystemRequest};
use crate::app::settings::Switch;
use crate::app::state::AppState;
use crate::app::tips::Tips;
use crate::app::touch::Surface;
use crate::app::work::{Purpose, ShownWork};
use crate::play::{GameInProgress, Question, SetState};
use crate::solve::DigitSet;

pub const PAUSE_KEY: &str = "p";

#[derive(Default)]
pub struct PlayPage {
    pub is_paused: bool,
    /// The selected cage's, while they are on show.
    pub digit_sets: Option<ListedSets>,
    pub tips: Tips,
}

/// `None` for a cage that is too large to list.
pub struct ListedSets(pub Option<Vec<(DigitSet, SetState)>>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PlayCommand {
    Pause,
    Unpause,
    Tools,
    Abandon,
    Share,
    Print,
    Help,
    Settings,
}

impl PageState for PlayPage {
    const ID: &'static str = "play";
    type Command = PlayCommand;

    fn run(&mut self, command: PlayCommand, turn: &mut Turn) -> Handled {
        match command {
            // The win is about to be shown.
            _ if current(turn)?.is_solved() => {}
            PlayCommand::Pause if self.is_paused => {}
            PlayCommand::Pause => {
                self.is_paused = true;
                turn.tasks.cancel(ShownWork::Help.into());
                turn.report.event = Some(Event::Paused);
            }
            PlayCommand::Unpause => self.is_paused = false,
            PlayCommand::Tools => turn.show(ToolsPage),
            PlayCommand::Abandon if current(turn)?.holds_work() => turn.show(AbandonPage),
            PlayCommand::Abandon => games::abandon(turn)?,
            PlayCommand::Share => turn.report.system_requests.push(SystemRequest::SharePuzzle),
            PlayCommand::Print => turn.show(PrintPage::of_game(current(turn)?)),
            PlayCommand::Help => turn.show(HowToPlayPage),
            PlayCommand::Settings => turn.show(SettingsPage),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        let AppState { library, board, settings, .. } = &*turn.state;
        let Some(game) = library.current() else { return };
        let is_wanted = settings.is_on(Switch::DigitSets) || !board.sets_of.is_empty();
        let cage = board.selected_cage(game).filter(|cage| is_wanted && cage.squares.has_several());
        self.digit_sets = cage.map(|cage| ListedSets(game.digit_sets(cage.first_square())));
        if game.needs_solving() && !turn.tasks.has(Purpose::Preparing) {
            let game = game.clone();
            turn.work(Purpose::Preparing, move |progress| game.solve(progress), |(), _| Ok(()));
        }
    }

    fn surface(&self, state: &AppState) -> Option<Surface> {
        Some(state.board.surface(state.library.current()?))
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        if matches!(&input, Input::Key(stroke) if *stroke == KeyStroke::of(PAUSE_KEY)) {
            return self.run(if self.is_paused { PlayCommand::Unpause } else { PlayCommand::Pause }, turn);
        }
        let own = game_keys().into_iter().find(|(key, _)| matches!(&input, Input::Key(stroke) if stroke == key));
        let game = current(turn)?;
        let command = own.map(|(_, command)| command).or_else(|| input.on_a_board()).filter(|_| !game.is_solved());
        let Some(command) = command.map(|command| command.in_reply(&turn.state.board, game)) else { return Ok(()) };
        command.check(game)?;
        if self.is_paused {
            return Err(Complaint::Paused);
        }
        let needs_work = |help: &HintCommand| game.needs_solving() || help.question(&turn.state.board, game).is_some();
        let slow_help = if let BoardCommand::Hint(help) = command { Some(help).filter(needs_work) } else { None };
        if let Some(warning) =
            (command == HintCommand::Next.into()).then(|| RecordAtStakePage::if_due(turn.state)).flatten()
        {
            turn.show(warning);
            return Ok(());
        }
        match slow_help {
            Some(help) => work_out(help, turn)?,
            None => run_on_board(command, turn)?,
        }
        self.tips.watch(command, turn.state);
        Ok(())
    }
}

fn current<'a>(turn: &'a Turn) -> Result<&'a GameInProgress, Complaint> {
    turn.state.library.current().ok_or(Complaint::NoGame)
}

/// Gives the help once the solving is done, unless the board has moved on by then.
fn work_out(help: HintCommand, turn: &mut Turn) -> Handled {
    let (game, board) = (current(turn)?.clone(), &turn.state.board);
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
        let AppState { library, board, .. } = turn.state;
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
    let AppState { library, board, settings, now, pulse, surroundings, .. } = turn.state;
    let before = library.current().map(|game| (Flags::of(game, settings), board.is_covered(), game.grid()));
    let event = library.play(*now, |game| command.run(board, game, settings)).ok_or(Complaint::NoGame)??;
    let (Some((flags, was_covered, before)), Some(game)) = (before, library.current()) else { return Ok(()) };
    turn.report.has_new_error |= !Flags::of(game, settings).errors().is_within(flags.errors());
    turn.report.is_uncovered |= was_covered && !board.is_covered();
    turn.report.event = event.or(turn.report.event);
    if event.is_some_and(Event::is_move) {
        turn.tasks.cancel(ShownWork::Help.into());
        turn.report.moved = Some(Moved { before, squares: game.last_changed() });
    }
    if game.is_solved() {
        (turn.report.event, turn.report.is_milestone) = (Some(Event::Won), true);
        if pulse.is_live && !surroundings.screen_reader {
            pulse.linger_on_win();
        } else {
            turn.go(Navigation::ToGame);
        }
    }
    Ok(())
}
