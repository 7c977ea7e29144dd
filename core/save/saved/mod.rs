//! The stored form of things. It is kept apart from the types of play, which are free to change.

mod digit_log;
mod drafts;
mod game;
mod help;
mod origin;
mod place;
mod result;
mod settings;
mod showing;

pub use digit_log::SavedDigitLog;
pub use drafts::SavedDrafts;
pub use game::{SavedHeader, SavedMove};
pub use help::SavedHelp;
pub use place::{Inventory, SavedPlace};
pub use result::SavedResult;
pub use settings::SavedSettings;
pub use showing::SavedSkillRecord;

use super::version::{Kind, Record};
use crate::play::GameId;
use crate::puzzle::{Digits, Square, Squares};

impl Record for SavedHeader {
    const KIND: Kind = Kind::Header;
}

impl Record for SavedMove {
    const KIND: Kind = Kind::Move;
}

impl Record for SavedResult {
    const KIND: Kind = Kind::Result;
}

impl Record for SavedDigitLog {
    const KIND: Kind = Kind::DigitLog;
}

impl Record for SavedSkillRecord {
    const KIND: Kind = Kind::Showing;
}

impl Record for SavedHelp {
    const KIND: Kind = Kind::Help;
}

impl Record for SavedPlace {
    const KIND: Kind = Kind::ResumePoint;
}

impl Record for SavedSettings {
    const KIND: Kind = Kind::Settings;
}

impl Record for SavedDrafts {
    const KIND: Kind = Kind::Drafts;
}

fn numbers_of(squares: Squares, size: u8) -> Vec<u8> {
    squares.into_iter().map(|square| square.number(size)).collect()
}

/// `None` when one is off the board.
fn squares_numbered(numbers: &[u8], size: u8) -> Option<Squares> {
    numbers.iter().map(|&number| Square::numbered(number, size)).collect()
}

/// Reads a set of notes. Returns `None` when it has a digit that is too large for the board.
fn digits_from_bits(bits: u16, size: u8) -> Option<Digits> {
    if bits >> size == 0 { Some(Digits::from_bits(bits.into())) } else { None }
}

/// In hexadecimal, since not every JSON reader keeps 64 bits.
pub fn id_text(id: GameId) -> String {
    format!("{:016x}", id.0)
}

pub fn parse_id(text: &str) -> Option<GameId> {
    u64::from_str_radix(text, 16).ok().map(GameId).filter(|&id| id_text(id) == text)
}
