//! Input on a draft, with undo.
//!
//! There are no modes. A cage takes taps until it has a clue, and Erase takes the clue away again.

use serde::{Deserialize, Serialize};

use super::{Diagnosis, Draft, Flaw};
use crate::puzzle::{Sign, Square, Squares, WrittenCage};

const MOST_UNDO_STEPS: usize = 500;
/// The largest target that can be typed. It is far beyond any printed clue, and within what a code can hold.
const LARGEST_TARGET: u64 = 999_999_999_999;
/// The size of the first draft, before the player has chosen one.
const USUAL_SIZE: u8 = 6;

/// One input to the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    /// A tap on the square with this number.
    Tap(u8),
    /// A drag across these squares, which ended on `last`.
    #[serde(skip)]
    Draw {
        squares: Squares,
        last: Square,
    },
    /// An arrow key, which moves the cursor. With `extends`, the cage grows to the new square.
    Nudge {
        down: i8,
        right: i8,
        extends: bool,
    },
    Digit(u8),
    Sign(Sign),
    Erase,
    Undo,
    Redo,
    /// Ends the typing. The caller makes the diagnosis, which can take seconds, and then calls `show`.
    Check,
    CloseCheck,
    /// Corrects the slip that the check found, and checks again.
    Mend,
}

/// The draft that is being edited, with its cursor and its undo.
pub struct Editor {
    pub draft: Draft,
    /// The drafts that Undo brings back, the latest last.
    earlier: Vec<Draft>,
    /// The drafts that Redo brings back.
    later: Vec<Draft>,
    /// The last draft that another took the place of.
    displaced: Option<Draft>,
    /// The square in whose cage the keys write.
    pub cursor: Option<Square>,
    /// The next digit adds to the target, rather than starting it again.
    pub is_typing: bool,
    /// Undo already has the draft from before this clue, since a whole clue is one step.
    is_clue_in_undo: bool,
    /// What the check found, while that is on show.
    pub diagnosis: Option<Diagnosis>,
    /// The draft that was checked last, and what was found.
    last_checked: Option<(Draft, Diagnosis)>,
}

impl Editor {
    /// Opens the editor on the last of these drafts. Undo brings back the others.
    pub fn restore(mut drafts: Vec<Draft>) -> Self {
        let draft = drafts.pop().unwrap_or(Draft::empty(USUAL_SIZE));
        Self {
            draft,
            earlier: drafts,
            later: vec![],
            displaced: None,
            cursor: None,
            is_typing: false,
            is_clue_in_undo: false,
            diagnosis: None,
            last_checked: None,
        }
    }

    /// The drafts to store for [`Self::restore`]. A draft that was displaced stays among them, however much has been
    /// done since.
    pub fn latest_drafts(&self, count: usize) -> Vec<Draft> {
        let start = (self.earlier.len() + 1).saturating_sub(count);
        let too_old = &self.earlier[..start.min(self.earlier.len())];
        let mut drafts = vec![];
        if let Some(displaced) = self.displaced.as_ref().filter(|&displaced| too_old.contains(displaced)) {
            drafts.push(displaced.clone());
        }
        drafts.extend(self.earlier.iter().chain([&self.draft]).skip(start).cloned());
        drafts
    }

    /// The cage at the cursor.
    pub fn cage(&self) -> Option<WrittenCage> {
        self.draft.cage_at(self.cursor?)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Puts another draft in the editor. Undo brings the old one back.
    pub fn replace(&mut self, draft: Draft) {
        let old = std::mem::replace(&mut self.draft, draft);
        if !old.is_empty() {
            self.displaced = Some(old.clone());
            self.remember(old);
        }
        self.later.clear();
        self.cursor = None;
        self.is_typing = false;
        self.diagnosis = None;
    }

    /// A draft from elsewhere takes the place of an empty one, and otherwise lies one Undo back. Returns whether it is new.
    pub fn take_in(&mut self, draft: &Draft) -> bool {
        if draft.is_empty() || self.draft == *draft || self.earlier.contains(draft) {
            return false;
        }
        if self.draft.is_empty() {
            self.replace(draft.clone());
        } else {
            self.remember(draft.clone());
        }
        true
    }

    /// Carries out one edit. Any edit closes the diagnosis.
    pub fn run(&mut self, edit: Edit) {
        let was_typing = std::mem::take(&mut self.is_typing);
        let diagnosis = self.diagnosis.take();
        let before = self.draft.clone();
        match edit {
            Edit::Tap(number) => {
                if let Some(square) = Square::numbered(number, self.draft.size()) {
                    self.tap(square);
                }
            }
            Edit::Draw { squares, last } => self.draw(squares, last),
            Edit::Nudge { down, right, extends } => self.nudge(down, right, extends),
            Edit::Digit(digit) => self.type_digit(digit, was_typing),
            Edit::Sign(sign) => {
                if let Some(cage) = self.cage_to_write_in() {
                    self.draft.put(WrittenCage { sign: Some(sign), ..cage });
                }
            }
            Edit::Erase => self.erase(),
            Edit::Undo => return self.undo(),
            Edit::Redo => return self.redo(),
            Edit::Mend => {
                if let Some(Diagnosis::Slip { meant, .. }) = diagnosis {
                    self.draft.put(meant.as_written());
                }
            }
            Edit::Check | Edit::CloseCheck => {}
        }
        let continues_a_clue = was_typing && matches!(edit, Edit::Digit(_) | Edit::Sign(_));
        if !continues_a_clue {
            self.is_clue_in_undo = false;
        }
        if self.draft != before && !self.is_clue_in_undo {
            self.is_clue_in_undo = true;
            self.remember(before);
        }
    }

    /// The cage at the cursor, or a new one of just that square.
    fn cage_to_write_in(&self) -> Option<WrittenCage> {
        let cursor = self.cursor?;
        Some(self.cage().unwrap_or(WrittenCage::blank(Squares::only(cursor))))
    }

    fn nudge(&mut self, down: i8, right: i8, extends: bool) {
        let to = self.cursor.map_or(Square::FIRST, |from| from.moved(down, right, self.draft.size()));
        if let (Some(cage), true) = (self.cage_to_write_in(), extends) {
            self.reshape(cage, cage.squares | Squares::only(to));
        }
        self.cursor = Some(to);
    }

    /// Adds a digit to the target that is being typed, or starts a new target with it.
    fn type_digit(&mut self, digit: u8, was_typing: bool) {
        let (Some(cage), 0..=9) = (self.cage_to_write_in(), digit) else { return };
        let typed_so_far = if was_typing { cage.target.unwrap_or(0) } else { 0 };
        let target = 10 * typed_so_far + u64::from(digit);
        // Only a − on three or more squares can make 0.
        self.is_typing = target > 0 || cage.squares.len() > 2;
        if self.is_typing && target <= LARGEST_TARGET {
            self.draft.put(WrittenCage { target: Some(target), ..cage });
        }
    }

    /// Erases the clue at the cursor, or the cage itself if it has none.
    fn erase(&mut self) {
        let Some(cage) = self.cage_to_write_in() else { return };
        let blank = WrittenCage::blank(cage.squares);
        if cage == blank {
            self.draft.free(cage.squares);
        } else {
            self.draft.put(blank);
        }
    }

    /// Whether taps add squares to this cage and take them from it.
    fn takes_taps(&self, cage: &WrittenCage) -> bool {
        matches!(self.draft.flaw_in(cage), Some(Flaw::NoTarget | Flaw::SignOnSingle))
    }

    /// Adds a square to an unfinished cage or takes it out, or else starts a cage there, or just moves the cursor.
    fn tap(&mut self, square: Square) {
        let tapped = Squares::only(square);
        let is_free = self.draft.cage_at(square).is_none();
        match self.cage().filter(|cage| self.takes_taps(cage)) {
            Some(cage) if cage.squares.contains(square) => {
                self.draft.free(tapped);
                self.cursor = (cage.squares - self.draft.uncaged()).first();
                return;
            }
            Some(cage) if is_free && cage.squares.neighbours().contains(square) => {
                self.reshape(cage, cage.squares | tapped);
            }
            _ if is_free => self.draft.put(WrittenCage::blank(tapped)),
            _ => {}
        }
        self.cursor = Some(square);
    }

    /// Gives a cage other squares, and keeps its clue.
    fn reshape(&mut self, cage: WrittenCage, squares: Squares) {
        self.draft.free(cage.squares);
        self.draft.put(WrittenCage { squares, ..cage });
    }

    /// Makes a cage of these squares. A cage that is drawn again from the same first square keeps its clue.
    fn draw(&mut self, squares: Squares, last: Square) {
        let redrawn = self.draft.cages().find(|cage| cage.squares.first() == squares.first());
        self.draft.put(redrawn.map_or(WrittenCage::blank(squares), |cage| WrittenCage { squares, ..cage }));
        self.cursor = if self.draft.cage_at(last).is_some() { Some(last) } else { squares.first() };
    }

    /// The diagnosis of this very draft, if one has been made.
    pub fn known_diagnosis(&self) -> Option<Diagnosis> {
        let (draft, diagnosis) = self.last_checked.as_ref()?;
        if *draft == self.draft { Some(diagnosis.clone()) } else { None }
    }

    /// Shows the diagnosis of the draft, and moves the cursor to what is wrong.
    pub fn show(&mut self, diagnosis: Diagnosis) {
        self.last_checked = Some((self.draft.clone(), diagnosis.clone()));
        self.is_typing = false;
        self.cursor = diagnosis.squares().first();
        self.diagnosis = Some(diagnosis);
    }

    /// Adds an undo step.
    fn remember(&mut self, before: Draft) {
        self.later.clear();
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDO_STEPS));
    }

    fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop() {
            let left = self.switch_to(draft);
            self.later.push(left);
        }
    }

    fn redo(&mut self) {
        if let Some(draft) = self.later.pop() {
            let left = self.switch_to(draft);
            self.earlier.push(left);
        }
    }

    /// Shows another state of the draft, with the cursor on the cage that differs. Returns the state that it replaced.
    fn switch_to(&mut self, draft: Draft) -> Draft {
        let changed = draft.cages().find(|&cage| self.draft.cages().all(|own| own != cage));
        self.cursor = changed.map(|cage| cage.first_square());
        std::mem::replace(&mut self.draft, draft)
    }
}
