//! The editor's draft.

use serde::{Deserialize, Serialize};

use super::{numbers_of, squares_numbered};
use crate::edit::Draft;
use crate::puzzle::{Sign, WrittenCage, checked_size};

/// How each sign is stored, and the lack of one.
const SIGNS: [(Option<Sign>, &str); 5] = [
    (None, ""),
    (Some(Sign::Add), "+"),
    (Some(Sign::Subtract), "-"),
    (Some(Sign::Multiply), "x"),
    (Some(Sign::Divide), "/"),
];

/// A line of `draft.json`.
#[derive(Serialize, Deserialize)]
pub struct SavedDrafts {
    /// The last is the draft, and Undo brings back the others.
    drafts: Vec<SavedDraft>,
}

/// One state of the editor's draft.
#[derive(Serialize, Deserialize)]
struct SavedDraft {
    size: u8,
    cages: Vec<SavedCage>,
    /// The first squares of the cages whose target really is 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    zeros: Vec<u8>,
}

/// The numbers of a cage's squares, its target or 0 for none, and its sign.
#[derive(Serialize, Deserialize)]
struct SavedCage(Vec<u8>, u64, String);

impl SavedDrafts {
    pub fn of(drafts: &[Draft]) -> Self {
        Self { drafts: drafts.iter().map(SavedDraft::of).collect() }
    }

    pub fn restore(self) -> Option<Vec<Draft>> {
        self.drafts.into_iter().map(SavedDraft::restore).collect()
    }
}

impl SavedDraft {
    fn of(draft: &Draft) -> Self {
        let size = draft.size();
        let mut saved = Self { size, cages: vec![], zeros: vec![] };
        for cage in draft.cages() {
            let sign = SIGNS.iter().find(|&&(sign, _)| sign == cage.sign).map_or("", |&(_, text)| text);
            saved.cages.push(SavedCage(numbers_of(cage.squares, size), cage.target.unwrap_or(0), sign.to_owned()));
            if cage.target == Some(0) {
                saved.zeros.push(cage.first_square().number(size));
            }
        }
        saved
    }

    fn restore(self) -> Option<Draft> {
        let mut draft = Draft::empty(checked_size(self.size.into()).ok()?);
        for SavedCage(numbers, target, sign_text) in self.cages {
            let squares = squares_numbered(&numbers, self.size)?;
            let &(sign, _) = SIGNS.iter().find(|&&(_, text)| text == sign_text)?;
            // A target must fit the signed numbers of Kotlin and Swift.
            i64::try_from(target).ok()?;
            let is_really_zero = numbers.first().is_some_and(|first| self.zeros.contains(first));
            let target = if target > 0 || is_really_zero { Some(target) } else { None };
            draft.put(WrittenCage { squares, sign, target });
        }
        Some(draft)
    }
}
