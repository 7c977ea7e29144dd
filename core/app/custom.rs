//! The Custom page: choosing a size, a level and signs, with a puzzle to match on show.

use serde::{Deserialize, Serialize};

use super::{App, Complaint};
use crate::generate::{Level, Made, Order, generate};
use crate::play::Origin;
use crate::puzzle::{Puzzle, Sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Size(u8),
    Level(Level),
    Sign(Sign),
}

impl Choice {
    /// Any size can be chosen, and the rest gives way to it.
    pub fn applied_to(self, order: Order) -> Order {
        match self {
            Self::Size(size) => Order { size, ..order }.nearest_on_offer(),
            Self::Level(level) => Order { level, ..order },
            Self::Sign(sign) => Order { signs: order.signs.toggled(sign), ..order },
        }
    }
}

impl App {
    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Complaint> {
        let order = choice.applied_to(self.settings.custom);
        if order != self.settings.custom {
            self.preview = Some(self.make_puzzle(order)?);
            self.settings.custom = order;
        }
        Ok(())
    }

    /// Plays the very puzzle that was on show.
    pub(super) fn play_preview(&mut self) {
        if let Some(puzzle) = self.preview.take() {
            self.begin(Origin::Custom(self.settings.custom), puzzle);
        }
    }

    /// One that the player has not won, unless there are too few of its kind.
    pub(super) fn make_puzzle(&mut self, order: Order) -> Result<Puzzle, Complaint> {
        for _ in 0..8 {
            let puzzle = self.make(order)?.puzzle;
            if !self.library.results().has_puzzle(puzzle.code()) {
                return Ok(puzzle);
            }
        }
        Ok(self.make(order)?.puzzle)
    }

    pub(super) fn make(&mut self, order: Order) -> Result<Made, Complaint> {
        order.check().map_err(Complaint::NotOnOffer)?;
        generate(order, &mut self.random).ok_or(Complaint::CouldNotGenerate)
    }
}
