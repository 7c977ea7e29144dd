//! Play on the current game's board, and the finger that touches it.

use super::{Handled, Navigation, Turn};
use crate::app::board::{BoardCommand, BoardInput, HelpRequest};
use crate::app::input::{BoardPoint, Drag, Finger, Gesture, TouchPhase, TouchSurface};
use crate::app::messages::{Complaint, Event};
use crate::app::state::AppState;

impl Turn<'_> {
    /// Runs input on the current game, and saves what comes of it. Returns any help that must now be worked out.
    pub fn play_on_current_board(&mut self, input: BoardInput) -> Result<Option<HelpRequest>, Complaint> {
        let AppState { library, board, settings, now, .. } = self.state;
        let outcome = library.play(*now, |game| input.run(board, game, settings)).ok_or(Complaint::NoGame)??;
        self.report_outcome(&outcome);
        if self.state.current_game()?.is_solved() {
            self.announce(Event::Won);
            self.report.is_milestone = true;
            // The pause on the solved board is there to be looked at, so a screen reader goes straight on.
            if self.state.surroundings.screen_reader {
                self.go(Navigation::ToGame);
            } else {
                self.state.timing.schedule_win_page();
            }
        }
        Ok(outcome.help_wanted)
    }

    /// Answers a command for the board on a page that has none. It does nothing, but whatever is wrong with it is still named.
    pub fn refuse_board_command(&self, command: BoardCommand) -> Handled {
        command.check(self.state.current_game()?)
    }

    /// Counts the current game as helped, unless it is already won.
    pub fn count_as_helped(&mut self) {
        self.state.library.play(self.state.now, |game| game.is_helped |= !game.is_solved());
    }

    /// Notes that the player has been told what a hint would cost in the current game.
    pub const fn note_warning_of_help(&mut self) {
        self.state.board.is_warned_of_help = true;
    }

    /// Whether the solved board has been on show for long enough. It is true once, and asks for a frame.
    pub fn take_due_win(&mut self) -> bool {
        let is_due = self.state.timing.take_due_win();
        self.report.needs_a_frame |= is_due;
        is_due
    }

    /// Zooms the current board. An open hint shows the whole board, so a pinch does nothing then.
    pub fn pinch(&mut self, factor: f32, from: BoardPoint, to: BoardPoint) {
        let board = &mut self.state.board;
        if !board.has_open_hint() {
            board.zoom = board.zoom.pinched(factor, from, to);
        }
    }

    /// Follows a finger on a board, and returns its gesture once the touch has ended.
    pub fn follow_finger(&mut self, phase: TouchPhase, at: BoardPoint, surface: TouchSurface) -> Option<Gesture> {
        if phase == TouchPhase::Held {
            self.lift_notes_if_due();
        }
        let drag_before = self.state.finger.and_then(|finger| finger.drag);
        let gesture = Finger::follow(&mut self.state.finger, phase, at, surface, self.state.timing.now_ms);
        let drag = self.state.finger.and_then(|finger| finger.drag);
        // Carried notes follow the finger, but a selection changes only as it crosses into another square.
        let is_carrying = matches!(drag_before, Some(Drag::Carrying { .. }));
        self.report.needs_a_frame |= gesture.is_some() || drag != drag_before || is_carrying;
        gesture
    }

    /// Lifts the notes under a finger that has rested long enough.
    pub fn lift_notes_if_due(&mut self) {
        let now_ms = self.state.timing.now_ms;
        if self.state.finger.as_mut().is_some_and(|finger| finger.lift_notes_if_due(now_ms)) {
            self.announce(Event::Lifted);
            self.report.needs_a_frame = true;
        }
    }

    pub const fn cancel_touch(&mut self) {
        self.state.finger = None;
    }
}
