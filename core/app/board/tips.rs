//! Notices a chore that has a shortcut, so that the shortcut can be mentioned once, when it would have helped.

use std::collections::{BTreeSet, VecDeque};

use super::checkpoint::CheckpointCommand;
use super::command::BoardCommand;
use super::entry::EntryCommand;
use super::notes::{NotesCommand, Scope};
use super::selection::SelectionCommand;
use super::state::BoardState;
use crate::app::input::Surroundings;
use crate::app::settings::{InputStyle, Settings, Switch, Tip};
use crate::play::GameInProgress;

/// A tip stays at least this long, so that a quick player's next tap does not take it away unread.
const SHOWN_FOR_MS: i64 = 6000;
const BETWEEN_TIPS_MS: i64 = 45_000;
/// How many of the latest commands are looked at.
const COMMANDS_REMEMBERED: usize = 4;
/// Fill notes is suggested once the player has noted this many squares by hand, and has as many still to do.
const MANY_SQUARES: usize = 10;
/// Entering lone notes in one go is suggested once there are this many.
const MANY_LONE_NOTES: usize = 3;
/// Notes are small enough to be worth zooming from this size of board.
const LARGE_BOARD: u8 = 8;

/// Watches the commands of one game, and holds the tip that is on show.
#[derive(Default)]
pub struct Tips {
    /// The latest commands, newest first, without the taps on squares.
    recent: VecDeque<BoardCommand>,
    pub shown: Option<Tip>,
    /// When the last tip appeared, by the game's timer.
    last_shown_ms: Option<i64>,
}

impl Tips {
    /// Looks at a command that has just run. Returns the tips that the player needs no more: any whose shortcut they have
    /// just used, and any that has just been put on show.
    pub fn watch(
        &mut self,
        command: BoardCommand,
        game: &GameInProgress,
        board: &BoardState,
        settings: &Settings,
        screen: &Surroundings,
    ) -> BTreeSet<Tip> {
        let since_last_ms = self.last_shown_ms.map_or(i64::MAX, |shown_ms| game.elapsed_ms - shown_ms);
        let used = shortcut_in(command, board);
        let mut seen: BTreeSet<Tip> = used.into_iter().collect();
        if since_last_ms >= SHOWN_FOR_MS || self.shown == used {
            self.shown = None;
        }
        if matches!(command, BoardCommand::Selection(SelectionCommand::Tap(_))) {
            return seen;
        }
        self.recent.push_front(command);
        self.recent.truncate(COMMANDS_REMEMBERED);

        let is_line_free = board.hint.is_none() && board.sets_of.is_empty() && !settings.is_on(Switch::DigitSets);
        if since_last_ms < BETWEEN_TIPS_MS || !is_line_free || !can_show_tips(screen) {
            return seen;
        }
        let helpful = helpful_tips(self.recent.make_contiguous(), game, board, settings);
        if let Some(tip) = helpful.into_iter().find(|tip| !settings.tips_seen.contains(tip) && !seen.contains(tip)) {
            self.shown = Some(tip);
            self.last_shown_ms = Some(game.elapsed_ms);
            seen.insert(tip);
        }
        seen
    }
}

/// Tips go in the line under the board, which only a tall or a wide screen with ordinary text is sure to have. They speak
/// of touches, which work differently with a screen reader.
fn can_show_tips(screen: &Surroundings) -> bool {
    let is_tall = screen.height - screen.width >= 264.0 && screen.width >= 340.0;
    let is_wide = screen.width - screen.height >= 320.0 && screen.height >= 300.0;
    (is_tall || is_wide) && screen.text_scale <= 1.15 && !screen.screen_reader
}

/// The tip whose shortcut this command is.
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

/// The tips that would have shortened the `recent` commands, most useful first.
fn helpful_tips(recent: &[BoardCommand], game: &GameInProgress, board: &BoardState, settings: &Settings) -> Vec<Tip> {
    use BoardCommand::{Entry, Notes, Selection};
    use EntryCommand::{Key, Undo};
    use NotesCommand::Toggle;

    let style = settings.input_style();
    let is_noting = board.writes_notes();
    let pressed_a_key = matches!(recent, [Entry(Key(_)), ..]);
    let wrote_a_note = pressed_a_key && is_noting;
    let wrote_an_answer = pressed_a_key && !is_noting;
    let pressed_two_keys = matches!(recent, [Entry(Key(_)), Entry(Key(_)), ..]);
    let pressed_one_key_three_times =
        matches!(recent, [Entry(Key(one)), Entry(Key(two)), Entry(Key(three)), ..] if one == two && two == three);
    let turned_notes_on_briefly = matches!(
        recent,
        [Notes(Toggle), Entry(Key(_)), Notes(Toggle), ..]
            | [Notes(Toggle), Entry(Key(_)), Entry(Key(_)), Notes(Toggle)]
    );
    let swept = matches!(recent, [Selection(SelectionCommand::Sweep { .. }), ..]);
    let filled_the_board = matches!(recent, [Notes(NotesCommand::Fill(Scope::Board)), ..]);
    let kept_undoing = recent == [Entry(Undo); COMMANDS_REMEMBERED];
    let is_on_a_whole_cage = board.is_on_a_whole_cage(game) && board.selection().has_several();
    let has_much_to_note = game.noted().len() >= MANY_SQUARES && game.bare().len() >= MANY_SQUARES;

    let tips = [
        (Tip::HoldKey, turned_notes_on_briefly && !is_noting),
        (Tip::DigitFirst, pressed_one_key_three_times && !is_noting && style == InputStyle::Square),
        (Tip::SelectCage, swept && is_on_a_whole_cage && style != InputStyle::Ring),
        (Tip::DigitSets, pressed_two_keys && is_on_a_whole_cage),
        (Tip::SecondColour, wrote_a_note && game.has_checkpoint()),
        (Tip::LiftNotes, wrote_a_note && has_copied_notes_by_hand(game, board)),
        (Tip::FillNotes, wrote_a_note && has_much_to_note),
        (Tip::LoneNotes, wrote_an_answer && game.lone_notes().count() >= MANY_LONE_NOTES),
        (Tip::Checkpoint, kept_undoing && !game.has_checkpoint()),
        (Tip::Zoom, filled_the_board && game.puzzle.size() >= LARGE_BOARD && !board.zoom.is_close()),
    ];
    tips.into_iter().filter(|&(_, would_help)| would_help).map(|(tip, _)| tip).collect()
}

/// Whether the selected square has three or more notes, and another in its row or column has just the same.
fn has_copied_notes_by_hand(game: &GameInProgress, board: &BoardState) -> bool {
    let Some(square) = board.selection().single() else { return false };
    let notes = game.shown_notes(square);
    let noted_peers = square.peers() & game.noted();
    notes.len() > 2 && noted_peers.into_iter().any(|other| game.shown_notes(other) == notes)
}
