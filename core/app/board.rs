//! Sends input to the board that is on show, and saves what comes of it.

use super::{App, BoardCommand, Checking, Complaint, Desk, Drag, Event, Mode, Report, Screen};
use crate::play::Attempt;
use crate::puzzle::{Square, Squares, Verdict};

/// What the board owns up to, under the player's choice of checking.
#[derive(Clone, Copy, Default)]
pub struct Flags {
    pub verdict: Verdict,
    /// Digits that differ from the answer.
    pub wrong: Squares,
}

impl App {
    /// The exercise while it is on top, and otherwise the current game.
    pub fn board(&self) -> Option<(&Attempt, &Desk)> {
        match &self.drill {
            Some(drill) if self.top() == Screen::Drill => Some((&drill.game, &drill.desk)),
            _ => Some((self.current()?, &self.desk)),
        }
    }

    /// An exercise always shows what breaks the rules.
    pub fn flags(&self, game: &Attempt) -> Flags {
        let is_exercise = game.is_exercise();
        match self.settings.checking {
            Checking::Off if !is_exercise => Flags::default(),
            Checking::Answer if !is_exercise => {
                Flags { verdict: *game.verdict(), wrong: game.mistaken_squares() & game.filled() }
            }
            _ => Flags { verdict: *game.verdict(), wrong: Squares::NONE },
        }
    }

    /// Seeing even one digit checked against the answer is help.
    pub(super) fn count_checking_as_help(&mut self) {
        if self.settings.checking == Checking::Answer && self.is_timing() {
            self.library.play(self.now, |game| game.is_helped |= !game.filled().is_empty());
        }
    }

    /// A drag given square by square, rather than by a finger.
    pub(super) fn drag_through(&self, numbers: &[i32]) -> Result<BoardCommand, Complaint> {
        let (game, desk) = self.board().ok_or(Complaint::NoGame)?;
        let size = game.puzzle.size();
        let squares: Option<Vec<Square>> = numbers.iter().map(|&number| Square::numbered(number, size)).collect();
        let (&first, rest) = squares.as_deref().and_then(<[_]>::split_first).ok_or(Complaint::NoSuchSquare { size })?;
        Ok(BoardCommand::Drop(
            rest.iter().fold(Drag::starting(first, desk.carriable(game)), |drag, &square| drag.reaching(Some(square))),
        ))
    }

    pub(super) fn run_on_board(&mut self, command: BoardCommand, report: &mut Report) -> Result<(), Complaint> {
        // A tool on a sheet closes it.
        self.close(Screen::NotesTools);
        let (game, desk) = self.board().ok_or(Complaint::NoGame)?;
        let (size, was_covered) =
            (game.puzzle.size(), desk.hint.is_some() || desk.mode == Mode::Ring { is_by_reader: true });
        let errors = self.flags(game).errors();
        // Wrong input is named as such whatever the state of the game.
        match command {
            BoardCommand::Select(number) if Square::numbered(number, size).is_none() => {
                return Err(Complaint::NoSuchSquare { size });
            }
            BoardCommand::Digit(digit) | BoardCommand::Answer(digit) | BoardCommand::Note(digit)
                if !(1..=size.into()).contains(&digit) =>
            {
                return Err(Complaint::NoSuchDigit { size });
            }
            _ if game.is_solved() => return Err(Complaint::AlreadySolved),
            _ => {}
        }
        match (self.top(), &mut self.drill) {
            (Screen::Drill, Some(drill)) => {
                report.event = drill.run(command)?;
                self.note_progress();
            }
            (Screen::Play, _) if self.paused => return Err(Complaint::Paused),
            (Screen::Play, _) => self.run_in_game(command, report)?,
            _ => {}
        }
        if let Some((game, desk)) = self.board() {
            report.has_new_error = !self.flags(game).errors().is_within(errors);
            report.is_uncovered = was_covered && desk.hint.is_none();
        }
        Ok(())
    }

    fn run_in_game(&mut self, command: BoardCommand, report: &mut Report) -> Result<(), Complaint> {
        let deeds = self.library.play(self.now, |game| self.desk.run(game, command, &self.settings));
        report.event = deeds.ok_or(Complaint::NoGame)??.event;
        if self.current().is_some_and(Attempt::is_solved) {
            (report.event, report.is_milestone) = (Some(Event::Won), true);
            self.show_current();
        }
        Ok(())
    }
}

impl Flags {
    /// Each wrong cage by its first square.
    fn errors(self) -> Squares {
        self.verdict.repeated | self.verdict.wrong_cages | self.wrong
    }
}
