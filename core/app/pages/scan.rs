//! A puzzle as it was read from a picture, to be played or put right. The picture goes with the page.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::editor::EditorPage;
use crate::app::flows::own_puzzle;
use crate::app::page::{Handled, PageState, Turn};
use crate::app::report::Complaint;
use crate::app::state::AppState;
use crate::edit::Draft;
use crate::generate::{Level, PuzzleWithAnswer, level_of};
use crate::puzzle::Square;
use crate::scan::{Scan, ScanFailure};

pub struct ScannedGrid {
    pub scan: Scan,
    pub draft: Draft,
    /// When it has one answer.
    pub graded: Option<(PuzzleWithAnswer, Level)>,
}

impl ScannedGrid {
    pub fn of(scan: Scan) -> Self {
        let mut draft = Draft::empty(scan.size);
        scan.cages.iter().for_each(|&cage| draft.put(cage));
        let sound = scan.puzzle().zip(Complaint::unless_one(scan.answers).ok());
        let graded = sound.map(|(puzzle, answer)| (level_of(&puzzle), PuzzleWithAnswer { puzzle, answer }));
        Self { scan, draft, graded: graded.map(|(level, made)| (made, level)) }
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
    /// On the square with this number.
    Edit(Option<u8>),
    Check,
}

impl ScanPage {
    pub const fn of(found: Arc<ScannedGrid>, unread: Vec<ScanFailure>) -> Self {
        Self { found, unread, is_in_the_editor: false }
    }

    /// With the player's corrections.
    pub fn draft<'a>(&'a self, state: &'a AppState) -> &'a Draft {
        let edited =
            Some(&state.editor.draft).filter(|draft| self.is_in_the_editor && draft.size() == self.found.scan.size);
        edited.unwrap_or(&self.found.draft)
    }

    /// `None` once it has been changed, since only the editor's check can then say.
    pub fn playable(&self, state: &AppState) -> Option<&(PuzzleWithAnswer, Level)> {
        self.found.graded.as_ref().filter(|_| *self.draft(state) == self.found.draft)
    }

    fn edit(&mut self, turn: &mut Turn) {
        if *self.draft(turn.state) == turn.state.editor.draft {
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
        match (command, self.playable(turn.state).cloned()) {
            (ScanCommand::Play, Some((made, level))) => own_puzzle::play(made, level, turn),
            (ScanCommand::Play | ScanCommand::Check, _) => {
                self.edit(turn);
                EditorPage::check(None, turn);
            }
            (ScanCommand::Edit(number), _) => {
                self.edit(turn);
                let editor = &mut turn.state.editor;
                let square = number.and_then(|number| Square::numbered(number, editor.draft.size()));
                (editor.cursor, editor.diagnosis, editor.is_typing) =
                    (square.or(self.found.scan.doubtful.first()), None, false);
            }
        }
        Ok(())
    }
}
