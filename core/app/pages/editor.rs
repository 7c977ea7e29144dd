//! The editor, where a puzzle is copied in on the board.

use serde::{Deserialize, Serialize};

use crate::app::flows::own_puzzle;
use crate::app::keyboard::{ARROWS, DIGITS, KeyStroke};
use crate::app::page::{Handled, Input, PageState, Turn};
use crate::app::report::Event;
use crate::app::state::AppState;
use crate::app::touch::{Drag, Gesture, Surface};
use crate::app::work::ShownWork;
use crate::app::zoom::Zoom;
use crate::edit::{Diagnosis, Draft, Edit, diagnose};
use crate::puzzle::{Sign, Squares};
use crate::solve::search::Answers;

/// Its draft outlasts it, in `AppState`.
pub struct EditorPage;

#[derive(Clone, Copy, Serialize, Deserialize, derive_more::From)]
pub enum EditorCommand {
    Edit(Edit),
    Play,
}

impl PageState for EditorPage {
    const ID: &'static str = "editor";
    type Command = EditorCommand;

    fn run(&mut self, command: EditorCommand, turn: &mut Turn) -> Handled {
        match command {
            EditorCommand::Edit(edit) => Self::edit(edit, turn),
            EditorCommand::Play => {
                if let Some(Diagnosis::Sound(made, level)) = turn.state.editor.diagnosis.take() {
                    turn.state.editor.replace(Draft::empty(made.puzzle.size()));
                    own_puzzle::play(*made, level, turn);
                    own_puzzle::keep_drafts(turn);
                }
            }
        }
        Ok(())
    }

    fn surface(&self, state: &AppState) -> Option<Surface> {
        Some(Surface { size: state.editor.draft.size(), noted: Squares::NONE, zoom: Zoom::default() })
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        let edit = match input {
            Input::Key(stroke) => editor_keys(true).into_iter().find(|(key, _)| *key == stroke).map(|(_, edit)| edit),
            Input::Gesture(Gesture::Tap(tap)) => Some(Edit::Tap(tap.square.number(turn.state.editor.draft.size()))),
            Input::Gesture(Gesture::Drop(Drag::Sweeping { squares, last })) => Some(Edit::Draw { squares, last }),
            Input::Gesture(Gesture::Drop(Drag::Carrying { .. })) => None,
            Input::Board(command) => return turn.refuse(command),
        };
        if let Some(edit) = edit {
            Self::edit(edit, turn);
        }
        Ok(())
    }
}

impl EditorPage {
    pub(in crate::app) fn open(draft: Draft, turn: &mut Turn) {
        turn.state.editor.replace(draft);
        own_puzzle::keep_drafts(turn);
        turn.show(Self);
    }

    /// `counted` spares a second count of the answers.
    pub(in crate::app) fn check(counted: Option<Answers>, turn: &mut Turn) {
        let (draft, known) = (turn.state.editor.draft.clone(), turn.state.editor.known_diagnosis());
        let diagnose = move |progress: &_| (known.unwrap_or_else(|| diagnose(&draft, counted, progress)), draft);
        turn.work(ShownWork::Checking, diagnose, |(diagnosis, draft), turn| {
            if turn.state.editor.draft == draft {
                turn.state.editor.show(diagnosis);
                turn.report.event.get_or_insert(Event::Edited { edit: Edit::Check, is_changed: false });
                turn.report.is_uncovered = false;
            }
            Ok(())
        });
    }

    fn edit(edit: Edit, turn: &mut Turn) {
        let impossible = |draft: &Draft| draft.flaws().filter(|(_, flaw)| flaw.is_impossible()).count();
        let editor = &mut turn.state.editor;
        let (before, was_covered) = (editor.draft.clone(), editor.diagnosis.is_some());
        editor.run(edit);
        let is_changed = editor.draft != before;
        turn.report.event = (edit != Edit::Check).then_some(Event::Edited { edit, is_changed });
        turn.report.has_new_error |= !editor.is_typing && impossible(&editor.draft) > impossible(&before);
        turn.report.is_uncovered |= was_covered;
        if is_changed {
            turn.tasks.cancel(ShownWork::Checking.into());
            own_puzzle::keep_drafts(turn);
        }
        if matches!(edit, Edit::Check | Edit::Mend) && !turn.tasks.has(ShownWork::Checking.into()) {
            Self::check(None, turn);
        }
    }
}

pub fn editor_keys(can_close: bool) -> Vec<(KeyStroke, Edit)> {
    let signs =
        [("+", Sign::Add), ("-", Sign::Subtract), ("x", Sign::Multiply), ("*", Sign::Multiply), ("/", Sign::Divide)];
    let mut keys = Vec::new();
    for shift in [false, true] {
        let digits = DIGITS.into_iter().zip((0..=9).map(Edit::Digit));
        let arrows = ARROWS.map(|(key, down, right)| (key, Edit::Nudge { down, right, extends: shift }));
        let others = [("backspace", Edit::Erase), ("delete", Edit::Erase), ("c", Edit::Check)];
        let plain = digits.chain(arrows).chain(signs.map(|(key, sign)| (key, Edit::Sign(sign)))).chain(others);
        let plain =
            plain.chain(can_close.then_some(("escape", Edit::CloseCheck))).map(|(key, edit)| (key, false, edit));
        let all = plain.chain([("z", true, if shift { Edit::Redo } else { Edit::Undo }), ("y", true, Edit::Redo)]);
        keys.extend(all.map(|(key, command, edit)| (KeyStroke { key: key.into(), command, shift }, edit)));
    }
    keys
}
