//! A puzzle as it was read from a picture, to be played or put right. The picture is dropped with the page.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::editor::EditorPage;
use super::page_state::PageState;
use crate::app::messages::Complaint;
use crate::app::state::AppState;
use crate::app::turn::{Handled, Turn};
use crate::edit::Draft;
use crate::generate::{Level, PuzzleWithAnswer, level_of};
use crate::puzzle::Square;
use crate::scan::{Scan, ScanFailure};

/// One grid of a picture, ready for the editor and, if it is sound, for play.
pub struct ScannedGrid {
    pub scan: Scan,
    pub draft: Draft,
    /// The puzzle and its level, when it has exactly one answer.
    pub graded: Option<(PuzzleWithAnswer, Level)>,
}

impl ScannedGrid {
    pub fn of(scan: Scan) -> Self {
        let mut draft = Draft::empty(scan.size);
        for &cage in &scan.cages {
            draft.put(cage);
        }
        let graded = match (scan.puzzle(), Complaint::unless_one(scan.answers)) {
            (Some(puzzle), Ok(answer)) => {
                let level = level_of(&puzzle);
                Some((PuzzleWithAnswer { puzzle, answer }, level))
            }
            _ => None,
        };
        Self { scan, draft, graded }
    }
}

pub struct ScanPage {
    pub found: Arc<ScannedGrid>,
    /// Why each of the picture's other grids was not read, unless the page before has said so.
    pub unread: Vec<ScanFailure>,
    /// The editor has taken the puzzle, and may have changed it.
    is_in_the_editor: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ScanCommand {
    Play,
    /// Opens the editor on the square with this number, or else on the first doubtful cage.
    Edit(Option<u8>),
    Check,
}

impl ScanPage {
    pub const fn of(found: Arc<ScannedGrid>, unread: Vec<ScanFailure>) -> Self {
        Self { found, unread, is_in_the_editor: false }
    }

    /// The puzzle, with any corrections that the player has made in the editor.
    pub fn draft<'a>(&'a self, state: &'a AppState) -> &'a Draft {
        let edited = &state.editor.draft;
        if self.is_in_the_editor && edited.size() == self.found.scan.size { edited } else { &self.found.draft }
    }

    /// The puzzle, if it can be played as it was read. Once it has been changed, only the editor's check can say.
    pub fn playable(&self, state: &AppState) -> Option<&(PuzzleWithAnswer, Level)> {
        if *self.draft(state) == self.found.draft { self.found.graded.as_ref() } else { None }
    }

    fn open_editor(&mut self, turn: &mut Turn) {
        if *self.draft(turn.state()) == turn.state().editor.draft {
            turn.show(EditorPage);
        } else {
            EditorPage::open(self.found.draft.clone(), turn);
        }
        self.is_in_the_editor = true;
    }
}

impl PageState for ScanPage {
    const ID: &'static str = "scan";
    type Command = ScanCommand;

    fn run(&mut self, command: ScanCommand, turn: &mut Turn) -> Handled {
        match (command, self.playable(turn.state()).cloned()) {
            (ScanCommand::Play, Some((made, level))) => turn.play_own_puzzle(made, level),
            (ScanCommand::Play | ScanCommand::Check, _) => {
                self.open_editor(turn);
                EditorPage::check(None, turn);
            }
            (ScanCommand::Edit(number), _) => {
                self.open_editor(turn);
                let editor = turn.editor_mut();
                let tapped = number.and_then(|number| Square::numbered(number, editor.draft.size()));
                editor.cursor = tapped.or(self.found.scan.doubtful.first());
                editor.diagnosis = None;
                editor.is_typing = false;
            }
        }
        Ok(())
    }
}
