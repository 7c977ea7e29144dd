//! What every kind of board command works with.

use super::help::HelpRequest;
use super::hint::Hint;
use super::state::{BoardState, TapMode};
use crate::app::input::Tap;
use crate::app::messages::{Complaint, Event};
use crate::app::settings::{InputStyle, Settings, Switch};
use crate::play::{GameInProgress, Move};
use crate::puzzle::{Square, Squares};

/// A board while one command runs on it.
///
/// Most commands close the hint and end the tap mode, so `begin` takes those off the board and holds them here. A command
/// that keeps one of them puts it back.
pub struct BoardContext<'a> {
    pub board: &'a mut BoardState,
    pub game: &'a mut GameInProgress,
    pub settings: &'a Settings,
    /// The tap mode before the command.
    pub mode: TapMode,
    /// The hint that was open before the command.
    pub hint: Option<Hint>,
    /// Whether the pad wrote notes before the command.
    pub wrote_notes: bool,
    /// The command before this one, if it was a tap.
    pub previous_tap: Option<Tap>,
    selected_before: Option<Square>,
    help_wanted: Option<HelpRequest>,
}

impl<'a> BoardContext<'a> {
    pub fn begin(board: &'a mut BoardState, game: &'a mut GameInProgress, settings: &'a Settings) -> Self {
        Self {
            wrote_notes: board.writes_notes(),
            mode: std::mem::take(&mut board.mode),
            hint: board.hint.take(),
            previous_tap: board.latest_tap.take(),
            selected_before: board.selected,
            help_wanted: None,
            board,
            game,
            settings,
        }
    }

    /// Does what follows any command, and returns the help that the command asked for.
    pub fn end(self, event: Option<Event>) -> Option<HelpRequest> {
        let Self { board, game, settings, .. } = self;
        let is_move = event.is_some_and(Event::is_move);
        if settings.is_on(Switch::FinishLoneNotes) && is_move && event != Some(Event::Undid) {
            if let Some(finishing) = game.move_to_finish() {
                game.apply(&finishing);
            }
        }
        // A cage's digit sets close when the selection leaves it.
        if board.selected_cage(game).is_none_or(|cage| cage.squares != board.sets_of) {
            board.sets_of = Squares::NONE;
        }
        if let Some(square) = board.selected {
            if is_move || board.selected != self.selected_before {
                board.zoom = board.zoom.showing(square, game.puzzle.size());
            }
        }
        self.help_wanted
    }

    /// Asks for help that needs solving. The hint and the tap mode stay as they were until it comes.
    pub fn ask_for(&mut self, request: HelpRequest) {
        self.help_wanted = Some(request);
        self.board.hint = self.hint.take();
        self.board.mode = self.mode;
    }

    /// Keeps a hint's question open, so that the player can look round the board for its answer.
    pub fn keep_question(&mut self) {
        self.board.hint = self.hint.take().filter(Hint::is_a_question);
    }

    pub fn is_digit_first(&self) -> bool {
        self.settings.input_style() == InputStyle::Digit
    }

    pub fn tidies_notes(&self) -> bool {
        self.settings.is_on(Switch::TidyNotes)
    }

    pub fn square_numbered(&self, number: i32) -> Result<Square, Complaint> {
        let size = self.game.puzzle.size();
        Square::numbered(number, size).ok_or(Complaint::NoSuchSquare { size })
    }

    /// The square that the player is on.
    pub fn selected(&self) -> Result<Square, Complaint> {
        self.board.selected.ok_or(Complaint::NothingSelected)
    }

    /// All the selected squares, of which there must be at least one.
    pub fn selection(&self) -> Result<Squares, Complaint> {
        self.selected()?;
        Ok(self.board.selection())
    }

    /// Notes a digit in the selection, or takes the note out again.
    pub fn note(&mut self, digit: u8, is_second_colour: bool) -> Result<Option<Event>, Complaint> {
        Ok(self.write(self.game.move_to_toggle_note(self.selection()?, digit, is_second_colour)))
    }

    /// The same as `note`, but only in those selected squares that the player can mean by a key of the pad.
    pub fn note_by_key(&mut self, digit: u8, is_second_colour: bool) -> Result<Option<Event>, Complaint> {
        let squares = self.game.meant_by_key(self.selection()?, digit, is_second_colour);
        Ok(self.write(self.game.move_to_toggle_note(squares, digit, is_second_colour)))
    }

    /// Enters a digit in the selected square, or with 0 takes its digit out.
    pub fn answer(&mut self, digit: u8) -> Result<Option<Event>, Complaint> {
        let change = self.game.move_to_enter(self.selected()?, digit, self.tidies_notes());
        Ok(self.write(change))
    }

    /// Makes a move in the selection. If it enters the digit that a hint asked for, the hint says so.
    pub fn write(&mut self, change: Move) -> Option<Event> {
        // Picked squares stay selected while they are written in.
        if self.mode == TapMode::Picking {
            self.board.mode = self.mode;
        }
        let event = self.make([change], Event::Square);
        match self.hint.as_ref().and_then(|hint| hint.advice()?.digit()) {
            Some((square, digit)) if self.game.entry(square).digit == digit => {
                self.board.hint = Some(Hint::Found(digit));
                Some(Event::Followed)
            }
            _ => event,
        }
    }

    /// Copies one square's notes to another. Ending on the same square, on a filled one or off the board cancels the copy.
    pub fn copy_notes(&mut self, from: Square, to: Option<Square>) -> Option<Event> {
        let to = to?;
        if to == from || self.game.entry(to).digit != 0 {
            return None;
        }
        self.board.select(Some(to));
        self.make([self.game.move_to_copy_notes(from, to)], Event::Square)
    }

    /// Makes each of the moves. Returns the event, unless none of them changed anything.
    pub fn make(&mut self, moves: impl IntoIterator<Item = Move>, event: Event) -> Option<Event> {
        let is_undo_or_redo = matches!(event, Event::Undid | Event::Redid);
        let mut happened = None;
        for change in moves {
            let digits_before = self.game.grid();
            let had_checkpoint = self.game.has_checkpoint();
            let changed = self.game.apply(&change);
            if changed.is_empty() {
                continue;
            }
            let changed_only_the_checkpoint =
                had_checkpoint != self.game.has_checkpoint() && digits_before == self.game.grid();
            if is_undo_or_redo && changed_only_the_checkpoint {
                happened = Some(Event::Checkpoint);
                continue;
            }
            // The selection goes to a change that the player did not make there themselves, so that they see it.
            let is_selected = self.board.selected.is_some() && self.board.selection().is_within(changed);
            if (is_undo_or_redo || event == Event::Followed) && !is_selected {
                self.board.select(changed.first());
            }
            happened = Some(event);
        }
        happened
    }
}
