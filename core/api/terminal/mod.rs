//! What the `calcudoku` command needs besides frames: its words as commands, the game as plain facts, and the core's ways of
//! reading text and speaking the player's language. None of it goes to Kotlin or Swift.

mod facts;
mod review;

use std::time::Duration;

pub use facts::GameFacts;
pub use review::{ReviewedDigit, Verdict};

pub use crate::app::Command;
pub use crate::puzzle::text::{JoinedLine, Joiner, LARGEST_TEXT, could_end_a_code, decode, encoding_of, holds_code};
pub use crate::save::holds_all_of;
pub use crate::scan::MOST_PIXELS;
pub use crate::words::{Words, tags as languages};

use super::game::Game;
use super::update::Update;
use crate::generate::Signs;
use crate::puzzle::Sign;

/// What a [`Command`] led to.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// What a shell would have been given.
    pub update: Update,
    /// Why the command did nothing, in the player's language.
    pub complaint: Option<String>,
    /// Whether the command itself was wrong, such as a square off the board, rather than badly timed.
    pub is_rejected: bool,
}

impl Game {
    /// Carries out one of the terminal's words. Unlike `send`, it waits for any slow work that the word asks for.
    pub fn run(&self, command: Command) -> Reply {
        let mut engine = self.engine();
        let (update, complaint) = engine.run(command);
        let words = Words::of(&engine.app().state().locale);
        Reply {
            update,
            is_rejected: complaint.as_ref().is_some_and(crate::app::Complaint::is_rejection),
            complaint: complaint.map(|complaint| words.complaint(&complaint)),
        }
    }

    /// The current game as plain facts, as of the last action.
    pub fn facts(&self) -> GameFacts {
        GameFacts::of(self.engine().app())
    }

    /// Waits until every win has been studied, or for at most `longest`. A study that is not finished is begun again at a
    /// later launch.
    pub fn finish_studies(&self, longest: Duration) {
        self.engine().finish_studies(longest);
    }
}

/// Reads a list of signs such as `+-x/`, in any order and any usual spelling.
///
/// # Errors
/// The first character that is not a sign.
pub fn parse_signs(text: &str) -> Result<Vec<Sign>, char> {
    Ok(Signs::parse(text)?.iter().collect())
}
