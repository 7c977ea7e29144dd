//! The editor, where a puzzle is copied in on the board.

use serde::{Deserialize, Serialize};

use super::page_state::{PageInput, PageState};
use crate::app::input::{ARROWS, Drag, Gesture, Key, KeyStroke, TouchSurface, Zoom};
use crate::app::messages::Event;
use crate::app::state::AppState;
use crate::app::turn::{Handled, ShownWork, Turn, WorkResult};
use crate::edit::{Diagnosis, Draft, Edit, diagnose};
use crate::puzzle::{Sign, Squares};
use crate::solve::search::Answers;

/// The editor's page. The draft outlasts the page, so it is in `AppState`.
pub struct EditorPage;

#[derive(Clone, Copy, Serialize, Deserialize, derive_more::From)]
pub enum EditorCommand {
    Edit(Edit),
    /// Plays the draft, once the check has found that it has one answer.
    Play,
}

impl PageState for EditorPage {
    const ID: &'static str = "editor";
    type Command = EditorCommand;

    fn run(&mut self, command: EditorCommand, turn: &mut Turn) -> Handled {
        match command {
            EditorCommand::Edit(edit) => Self::edit(edit, turn),
            EditorCommand::Play => {
                if let Some(Diagnosis::Sound(made, level)) = turn.editor_mut().diagnosis.take() {
                    turn.editor_mut().replace(Draft::empty(made.puzzle.size()));
                    turn.play_own_puzzle(*made, level);
                    turn.save_drafts();
                }
            }
        }
        Ok(())
    }

    fn touch_surface(&self, state: &AppState) -> Option<TouchSurface> {
        Some(TouchSurface { size: state.editor.draft.size(), noted: Squares::NONE, zoom: Zoom::default() })
    }

    fn take(&mut self, input: PageInput, turn: &mut Turn) -> Handled {
        let size = turn.state().editor.draft.size();
        let edit = match input {
            PageInput::Key(stroke) => stroke.look_up(editor_keys(true)),
            PageInput::Gesture(Gesture::Tap(tap)) => Some(Edit::Tap(tap.square.number(size))),
            PageInput::Gesture(Gesture::Drop(Drag::Sweeping { squares, last })) => Some(Edit::Draw { squares, last }),
            PageInput::Gesture(Gesture::Drop(Drag::Carrying { .. })) => None,
            PageInput::Control(command) | PageInput::Typed(command) => return turn.refuse_board_command(command),
        };
        if let Some(edit) = edit {
            Self::edit(edit, turn);
        }
        Ok(())
    }
}

impl EditorPage {
    /// Opens the editor on a new draft. Undo brings the old one back.
    pub fn open(draft: Draft, turn: &mut Turn) {
        turn.editor_mut().replace(draft);
        turn.save_drafts();
        turn.show(Self);
    }

    /// Starts finding out what is wrong with the draft. Passing its answers, if they are `counted`, saves counting them again.
    pub fn check(counted: Option<Answers>, turn: &mut Turn) {
        let draft = turn.state().editor.draft.clone();
        let known = turn.state().editor.known_diagnosis();
        turn.start_work(ShownWork::Checking, move |progress| {
            let diagnosis = known.unwrap_or_else(|| diagnose(&draft, counted, progress));
            WorkResult::CheckedDraft { draft, diagnosis }
        });
    }

    /// Shows what the check found, unless the draft has changed since.
    pub fn show_check(checked: &Draft, diagnosis: Diagnosis, turn: &mut Turn) {
        if turn.state().editor.draft == *checked {
            turn.editor_mut().show(diagnosis);
            turn.announce_if_quiet(Event::Edited { edit: Edit::Check, is_changed: false });
            turn.return_focus_to_board(false);
        }
    }

    fn edit(edit: Edit, turn: &mut Turn) {
        let editor = turn.editor_mut();
        let before = editor.draft.clone();
        let was_showing_a_check = editor.diagnosis.is_some();
        editor.run(edit);
        let is_changed = editor.draft != before;
        // A clue that is half typed may well be impossible so far.
        if !editor.is_typing && impossible_cages(&editor.draft) > impossible_cages(&before) {
            turn.signal_error();
        }
        if edit != Edit::Check {
            turn.announce(Event::Edited { edit, is_changed });
        }
        turn.return_focus_to_board(was_showing_a_check);
        if is_changed {
            turn.cancel_work(ShownWork::Checking);
            turn.save_drafts();
        }
        if matches!(edit, Edit::Check | Edit::Mend) && !turn.is_working_on(ShownWork::Checking) {
            Self::check(None, turn);
        }
    }
}

fn impossible_cages(draft: &Draft) -> usize {
    draft.flaws().filter(|(_, flaw)| flaw.is_impossible()).count()
}

/// The editor's hardware keys, each with its edit. Escape is left to the system unless it `can_close` the check.
pub fn editor_keys(can_close: bool) -> Vec<(KeyStroke, Edit)> {
    let mut plain: Vec<(Key, Edit)> = vec![
        ('+'.into(), Edit::Sign(Sign::Add)),
        ('-'.into(), Edit::Sign(Sign::Subtract)),
        ('x'.into(), Edit::Sign(Sign::Multiply)),
        ('*'.into(), Edit::Sign(Sign::Multiply)),
        ('/'.into(), Edit::Sign(Sign::Divide)),
        ('c'.into(), Edit::Check),
        (Key::Backspace, Edit::Erase),
        (Key::Delete, Edit::Erase),
    ];
    plain.extend((0..=9).map(|digit| (Key::of_digit(digit), Edit::Digit(digit))));
    if can_close {
        plain.push((Key::Escape, Edit::CloseCheck));
    }
    let mut keys = Vec::new();
    // Some layouts need Shift for digits or signs.
    for shift in [false, true] {
        let stroke = |key: Key| KeyStroke::of(key).with_shift(shift);
        keys.extend(plain.iter().map(|(key, edit)| (stroke(key.clone()), *edit)));
        keys.extend(ARROWS.map(|(arrow, down, right)| (stroke(arrow), Edit::Nudge { down, right, extends: shift })));
        keys.push((stroke('z'.into()).with_command(), if shift { Edit::Redo } else { Edit::Undo }));
        keys.push((stroke('y'.into()).with_command(), Edit::Redo));
    }
    keys
}
