//! The current game.

use serde::{Deserialize, Serialize};

use super::abandon::AbandonPage;
use super::how_to_play::HowToPlayPage;
use super::page_state::{PageInput, PageState};
use super::print::PrintPage;
use super::record::RecordAtStakePage;
use super::settings::SettingsPage;
use super::tools::ToolsPage;
use crate::app::board::{BoardCommand, BoardInput, HelpAnswer, HelpRequest, HintCommand, Tips, game_keys};
use crate::app::input::{KeyStroke, TouchSurface};
use crate::app::messages::{Complaint, Event};
use crate::app::settings::Switch;
use crate::app::state::AppState;
use crate::app::turn::{Handled, Navigation, Purpose, ShownWork, Turn, WorkResult};
use crate::learn::Coaching;
use crate::play::{GameInProgress, Origin, Question, SetState};
use crate::solve::DigitSet;

/// The hardware key that pauses the game, and goes on with it.
pub const PAUSE_KEY: char = 'p';

/// The play page. The game is in the library, and its selection and hint are in `AppState`, since they outlast the page.
#[derive(Default)]
pub struct PlayPage {
    pub is_paused: bool,
    /// The selected cage's digit sets, while they are on show.
    pub digit_sets: Option<ListedSets>,
    pub tips: Tips,
    /// The player has done something on the board since the page opened.
    pub has_had_input: bool,
    /// In the coached game, what the coach advises.
    pub coaching: Option<Coaching>,
}

/// A cage's digit sets, or `None` for a cage that has too many to list.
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
        let game = turn.state().current_game()?;
        // The win page is about to open.
        if game.is_solved() {
            return Ok(());
        }
        match command {
            PlayCommand::Pause if self.is_paused => {}
            PlayCommand::Pause => {
                self.is_paused = true;
                turn.cancel_work(ShownWork::Help);
                turn.announce(Event::Paused);
            }
            PlayCommand::Unpause => self.is_paused = false,
            PlayCommand::Tools => turn.show(ToolsPage),
            PlayCommand::Abandon if game.holds_work() => turn.show(AbandonPage),
            PlayCommand::Abandon => turn.abandon_game()?,
            PlayCommand::Share => turn.share_puzzle()?,
            PlayCommand::Print => turn.show(PrintPage::of_game(game)),
            PlayCommand::Help => turn.show(HowToPlayPage),
            PlayCommand::Settings => turn.show(SettingsPage),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        self.coach(turn);
        let AppState { library, board, settings, .. } = turn.state();
        let Some(game) = library.current() else { return };
        let shows_sets = settings.is_on(Switch::DigitSets) || !board.sets_of.is_empty();
        self.digit_sets = match board.selected_cage(game) {
            Some(cage) if shows_sets && cage.squares.has_several() => {
                Some(ListedSets(game.digit_sets(cage.first_square())))
            }
            _ => None,
        };
        // The answer is found before it is needed, so that checking and hints seldom have to wait for it.
        if game.needs_rating() && !turn.is_working_on(Purpose::Preparing) {
            let game = game.clone();
            turn.start_work(Purpose::Preparing, move |progress| {
                game.rate(progress);
                WorkResult::GameRated
            });
        }
    }

    /// The menu's New puzzle gives another at the same level.
    fn puzzles_on_offer(&self, state: &AppState) -> Vec<Origin> {
        let origin = state.library.current().map(GameInProgress::origin);
        origin.filter(|origin| matches!(origin, Origin::Level(_))).into_iter().collect()
    }

    fn touch_surface(&self, state: &AppState) -> Option<TouchSurface> {
        Some(state.board.touch_surface(state.library.current()?))
    }

    fn take(&mut self, input: PageInput, turn: &mut Turn) -> Handled {
        let command = match &input {
            PageInput::Key(stroke) if *stroke == KeyStroke::of(PAUSE_KEY) => {
                return self.run(if self.is_paused { PlayCommand::Unpause } else { PlayCommand::Pause }, turn);
            }
            PageInput::Key(stroke) => stroke.look_up(game_keys()).or_else(|| input.board_command()),
            _ => input.board_command(),
        };
        let game = turn.state().current_game()?;
        let Some(command) = command else { return Ok(()) };
        // A quick tap after the last digit must do nothing.
        if game.is_solved() {
            return Ok(());
        }
        let command = command.as_meant_on(&turn.state().board, game);
        command.check(game)?;
        if self.is_paused {
            return Err(Complaint::Paused);
        }
        if command == HintCommand::Next.into() && RecordAtStakePage::show_if_due(turn) {
            return Ok(());
        }
        self.has_had_input = true;
        run_on_board(command.into(), self.coaching.as_ref().and_then(Coaching::question), turn)?;
        // The terminal has no use for tips, which are about touches, nor for a pause on the solved board.
        if !matches!(input, PageInput::Typed(_)) {
            self.offer_tip(command, turn);
        } else if turn.state().current_game()?.is_solved() {
            turn.go(Navigation::ToGame);
        }
        Ok(())
    }
}

impl PlayPage {
    /// Shows help that has been worked out, unless the board has moved on.
    pub fn take_help(answer: HelpAnswer, turn: &mut Turn) -> Handled {
        let state = turn.state();
        if answer.is_still_for(state.current_game()?, &state.board) {
            run_on_board(answer.into(), None, turn)
        } else {
            Ok(())
        }
    }

    /// In the coached game, works out the advice for a board that has changed.
    fn coach(&mut self, turn: &mut Turn) {
        let AppState { library, board, surroundings, .. } = turn.state();
        let Some(game) = library.current().filter(|game| game.is_coached()) else { return };
        if self.coaching.as_ref().is_some_and(|coaching| coaching.moves == game.moves().len()) {
            return;
        }
        let was_about_notes = self.coaching.as_ref().is_some_and(Coaching::is_about_notes);
        self.coaching = if game.is_solved() { None } else { Coaching::of(game) };
        // The key that answers the coach must not overwrite the last digit. A screen reader keeps its own place.
        let is_free = board.selected.is_none_or(|square| game.entry(square).digit != 0) && !surroundings.screen_reader;
        if let (true, Some(step)) = (is_free, self.coaching.as_ref().and_then(|coaching| coaching.step.as_ref())) {
            turn.select(step.placed_squares().first().filter(|_| !step.is_about_finding_a_place()));
        }
        // The coach had Notes turned on, and now asks for a digit.
        if was_about_notes && !self.coaching.as_ref().is_some_and(Coaching::is_about_notes) {
            turn.turn_notes_off();
        }
    }

    fn offer_tip(&mut self, command: BoardCommand, turn: &mut Turn) {
        let AppState { library, board, settings, surroundings, .. } = turn.state();
        if let Some(game) = library.current().filter(|game| !game.is_coached()) {
            let seen = self.tips.watch(command, game, board, settings, surroundings);
            turn.settings_mut().tips_seen.extend(seen);
        }
    }
}

/// Runs input on the current game, and starts on any help that it asks for. A hint answers what the coach has `asked`.
fn run_on_board(input: BoardInput, asked: Option<Question>, turn: &mut Turn) -> Handled {
    let Some(request) = turn.play_on_current_board(input)? else { return Ok(()) };
    // A second press of Hint waits for the first, and does not start it again.
    if matches!(request, HelpRequest::Hint(_)) && turn.is_working_on(ShownWork::Help) {
        return Ok(());
    }
    let request =
        if let (HelpRequest::Hint(_), Some(asked)) = (request, asked) { HelpRequest::Hint(asked) } else { request };
    let work = request.work(turn.state().current_game()?, &turn.state().board);
    turn.start_work(ShownWork::Help, |progress| WorkResult::Help(work(progress)));
    Ok(())
}
