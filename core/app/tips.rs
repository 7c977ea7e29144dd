//! Notices a chore that has a shortcut, so that it can be mentioned once, when it would have helped.

use std::collections::VecDeque;

use super::board::{BoardCommand, BoardState, CheckpointCommand, EntryCommand, NotesCommand, Scope, SelectionCommand};
use super::settings::{InputStyle, Settings, Switch, Tip};
use super::state::AppState;
use super::surroundings::Surroundings;
use crate::play::GameInProgress;

/// A quick player's next tap must not take it away unread.
const SHOWN_FOR_MS: i64 = 6000;
const BETWEEN_TIPS_MS: i64 = 45_000;
const REMEMBERED: usize = 4;

#[derive(Default)]
pub struct Tips {
    /// The latest first, without the taps on squares.
    recent: VecDeque<BoardCommand>,
    pub shown: Option<Tip>,
    /// By the game's timer.
    last_ms: Option<i64>,
}

impl Tips {
    /// Called after each command.
    pub fn watch(&mut self, command: BoardCommand, state: &mut AppState) {
        let AppState { library, board, settings, surroundings, pulse, .. } = state;
        let Some(game) = library.current().filter(|_| pulse.is_live) else { return };
        let since_ms = self.last_ms.map_or(i64::MAX, |last_ms| game.elapsed_ms - last_ms);
        let used = shortcut_in(command, board);
        settings.tips_seen.extend(used);
        self.shown = self.shown.filter(|&tip| since_ms < SHOWN_FOR_MS && used != Some(tip));
        if matches!(command, BoardCommand::Selection(SelectionCommand::Tap(_))) {
            return;
        }
        self.recent.push_front(command);
        self.recent.truncate(REMEMBERED);
        if since_ms >= BETWEEN_TIPS_MS
            && can_show_tips(surroundings)
            && board.hint.is_none()
            && board.sets_of.is_empty()
            && !settings.is_on(Switch::DigitSets)
        {
            let chores = chores(self.recent.make_contiguous(), game, board, settings);
            if let Some(tip) = chores.into_iter().find(|&tip| settings.tips_seen.insert(tip)) {
                (self.shown, self.last_ms) = (Some(tip), Some(game.elapsed_ms));
            }
        }
    }
}

/// They go in the line under the board, which only these screens are sure to have. They speak of touches, which a screen
/// reader changes.
fn can_show_tips(screen: &Surroundings) -> bool {
    let is_tall = screen.height - screen.width >= 264.0 && screen.width >= 340.0;
    let is_wide = screen.width - screen.height >= 320.0 && screen.height >= 300.0;
    (is_tall || is_wide) && screen.text_scale <= 1.15 && !screen.screen_reader
}

/// The tip that a player who does this has no need of.
fn shortcut_in(command: BoardCommand, board: &BoardState) -> Option<Tip> {
    Some(match command {
        BoardCommand::Entry(EntryCommand::HeldKey(_)) => Tip::HoldKey,
        BoardCommand::Selection(SelectionCommand::Tap(_)) if board.selection().has_several() => Tip::SelectCage,
        BoardCommand::Selection(SelectionCommand::Zoom) => Tip::Zoom,
        BoardCommand::Notes(NotesCommand::OpenSets) => Tip::DigitSets,
        BoardCommand::Notes(NotesCommand::Carry { .. }) => Tip::LiftNotes,
        BoardCommand::Notes(NotesCommand::Fill(_)) => Tip::FillNotes,
        BoardCommand::Notes(NotesCommand::EnterLone) => Tip::LoneNotes,
        BoardCommand::Notes(NotesCommand::ToggleColour) => Tip::SecondColour,
        BoardCommand::Checkpoint(CheckpointCommand::Set) => Tip::Checkpoint,
        _ => return None,
    })
}

fn chores(recent: &[BoardCommand], game: &GameInProgress, board: &BoardState, settings: &Settings) -> Vec<Tip> {
    use BoardCommand::{Entry, Notes, Selection};
    use EntryCommand::{Key, Undo};
    let is_whole_cage = board.is_on_a_whole_cage(game) && board.selection().has_several();
    let (has_key, is_noting) = (matches!(recent, [Entry(Key(_)), ..]), board.writes_notes());
    let has_twin = board.selection().single().is_some_and(|square| {
        let notes = game.shown_notes(square);
        notes.len() > 2 && (square.peers() & game.noted()).into_iter().any(|other| game.shown_notes(other) == notes)
    });
    let repeats =
        matches!(recent, [Entry(Key(one)), Entry(Key(two)), Entry(Key(three)), ..] if one == two && two == three);
    let is_one_note = matches!(
        recent,
        [Notes(NotesCommand::Toggle), Entry(Key(_)), Notes(NotesCommand::Toggle), ..]
            | [Notes(NotesCommand::Toggle), Entry(Key(_)), Entry(Key(_)), Notes(NotesCommand::Toggle)]
    );
    let is_filled = matches!(recent, [Notes(NotesCommand::Fill(Scope::Board)), ..]);
    [
        (Tip::HoldKey, is_one_note && !is_noting),
        (Tip::DigitFirst, repeats && !is_noting && settings.input_style() == InputStyle::Square),
        (
            Tip::SelectCage,
            is_whole_cage
                && matches!(recent, [Selection(SelectionCommand::Sweep { .. }), ..])
                && settings.input_style() != InputStyle::Ring,
        ),
        (Tip::DigitSets, is_whole_cage && matches!(recent, [Entry(Key(_)), Entry(Key(_)), ..])),
        (Tip::SecondColour, has_key && is_noting && game.has_checkpoint()),
        (Tip::LiftNotes, has_key && is_noting && has_twin),
        (Tip::FillNotes, has_key && is_noting && game.noted().len() >= 10 && game.bare().len() >= 10),
        (Tip::LoneNotes, has_key && !is_noting && game.lone_notes().count() >= 3),
        (Tip::Checkpoint, recent == [Entry(Undo); REMEMBERED] && !game.has_checkpoint()),
        (Tip::Zoom, is_filled && game.puzzle.size() >= 8 && !board.zoom.is_close()),
    ]
    .into_iter()
    .filter_map(|(tip, is_due)| is_due.then_some(tip))
    .collect()
}
