//! Starting, switching and dropping games.

use super::{App, Complaint, Desk, Screen};
use crate::generate::{Level, Order};
use crate::play::{GameId, Origin};
use crate::puzzle::Puzzle;

impl App {
    pub(super) fn start_level(&mut self, level: Level) -> Result<(), Complaint> {
        let puzzle = self.make_puzzle(Order::usual(level))?;
        let replaced = self.library.unfinished(Origin::Level(level)).map(|game| game.id);
        self.begin(Origin::Level(level), puzzle);
        if let Some(id) = replaced {
            self.library.remove(id);
        }
        Ok(())
    }

    pub(super) fn abandon(&mut self) -> Result<(), Complaint> {
        let game = self.current().ok_or(Complaint::NoGame)?;
        let id = game.id;
        match game.origin() {
            Origin::Level(level) => self.start_level(level)?,
            Origin::Custom(order) => {
                let puzzle = self.make_puzzle(order)?;
                self.library.remove(id);
                self.begin(Origin::Custom(order), puzzle);
            }
            // A day keeps its puzzle.
            Origin::Daily(..) => self.close(Screen::ConfirmAbandon),
            Origin::Imported(_) | Origin::Replay => {
                self.library.remove(id);
                self.take_up_current();
                self.screens = vec![Screen::Home];
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, id: GameId) {
        let was_current = self.current().is_some_and(|game| game.id == id);
        if self.library.open(id) {
            if !was_current {
                self.take_up_current();
            }
            self.show_current();
        }
    }

    pub(super) fn begin(&mut self, origin: Origin, puzzle: Puzzle) {
        self.library.begin(origin, puzzle, self.now, &mut self.random);
        self.take_up_current();
        self.show_current();
    }

    pub(super) fn take_up_current(&mut self) {
        self.desk = Desk::at(self.current());
    }
}
