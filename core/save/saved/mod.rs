//! The stored form of things. It is kept apart from the types of play, which are free to change.
//!
//! Each type's `of` makes the stored form. Its `restore` checks all that was read, and returns `None` if any of it is
//! impossible. The names of the fields are the format, so they must not change.

mod digit_log;
mod drafts;
mod game;
mod help;
mod origin;
mod result;
mod resume_point;
mod settings;
mod skill_record;

pub use digit_log::SavedDigitLog;
pub use drafts::SavedDrafts;
pub use game::{SavedHeader, SavedMove};
pub use help::SavedHelp;
pub use result::SavedResult;
pub use resume_point::{Inventory, SavedResumePoint};
pub use settings::SavedSettings;
pub use skill_record::SavedSkillRecord;

use super::version::{Record, RecordKind};
use crate::play::GameId;
use crate::puzzle::{Digits, Square, Squares};

impl Record for SavedHeader {
    const KIND: RecordKind = RecordKind::Header;
}

impl Record for SavedMove {
    const KIND: RecordKind = RecordKind::Move;
}

impl Record for SavedResult {
    const KIND: RecordKind = RecordKind::Result;
}

impl Record for SavedDigitLog {
    const KIND: RecordKind = RecordKind::DigitLog;
}

impl Record for SavedSkillRecord {
    const KIND: RecordKind = RecordKind::SkillRecord;
}

impl Record for SavedHelp {
    const KIND: RecordKind = RecordKind::Help;
}

impl Record for SavedResumePoint {
    const KIND: RecordKind = RecordKind::ResumePoint;
}

impl Record for SavedSettings {
    const KIND: RecordKind = RecordKind::Settings;
}

impl Record for SavedDrafts {
    const KIND: RecordKind = RecordKind::Drafts;
}

/// Squares are stored by their numbers, counting row by row from 0.
fn numbers_of(squares: Squares, size: u8) -> Vec<u8> {
    squares.into_iter().map(|square| square.number(size)).collect()
}

/// Reads the numbers of squares. Returns `None` when one is off the board.
fn squares_numbered(numbers: &[u8], size: u8) -> Option<Squares> {
    numbers.iter().map(|&number| Square::numbered(number, size)).collect()
}

/// Reads a set of notes. Returns `None` when it has a digit that is too large for the board.
fn digits_from_bits(bits: u16, size: u8) -> Option<Digits> {
    if bits >> size == 0 { Some(Digits::from_bits(bits.into())) } else { None }
}

/// Writes an id in hexadecimal, since not every JSON reader keeps 64 bits.
pub fn id_text(id: GameId) -> String {
    format!("{:016x}", id.0)
}

/// Reads an id, which must be exactly as [`id_text`] writes it.
pub fn parse_id(text: &str) -> Option<GameId> {
    u64::from_str_radix(text, 16).ok().map(GameId).filter(|&id| id_text(id) == text)
}
