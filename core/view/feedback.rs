//! What an action leads to besides a frame: a word, a buzz, or a move of the screen reader's focus.

use super::{Control, Frame, words};
use crate::app::{App, BoardCommand, Command, Event, Mode, Report, Screen, Switch};
use crate::edit::{Edit, Editor};

pub struct Feedback {
    pub announcement: Option<String>,
    /// It says what the control that takes the focus will not.
    pub is_urgent: bool,
    pub haptic: Option<&'static str>,
    /// A control's id.
    pub focus: Option<String>,
}

pub fn feedback(app: &App, report: &Report, frame: Option<&Frame>) -> Feedback {
    let focus = app.surroundings.screen_reader.then(|| focus(app, report, frame?)).flatten();
    // A square that takes the focus speaks for itself, and each result is said once.
    let is_said_by_focus =
        focus.is_some() && matches!(report.event, Some(Event::Square | Event::Followed | Event::Jumped(_)));
    let is_full = app.board().is_some_and(|(game, _)| game.verdict().empty.is_empty() && !game.is_solved());
    let said = report.event.filter(|_| !is_said_by_focus).and_then(|event| words::announcement(event, app));
    let warning = (is_full && report.event.is_some_and(Event::is_move)).then(|| words::NOT_SOLVED_YET.to_owned());
    let is_urgent = warning.is_some() || report.complaint.is_some() || report.event == Some(Event::Won);
    let announcement = [said, warning, report.complaint.as_ref().map(words::complaint)].into_iter().flatten();
    let haptic = match report.event {
        Some(Event::Won) => Some("win"),
        _ if report.has_new_error => Some("error"),
        Some(Event::Edited { is_changed, .. }) => is_changed.then_some("entry"),
        event => event.is_some_and(Event::is_move).then_some("entry"),
    };
    Feedback {
        announcement: announcement.reduce(|first, second| format!("{first} {second}")),
        is_urgent,
        haptic: haptic.filter(|_| app.settings.is_on(Switch::Haptics)),
        focus,
    }
}

fn focus(app: &App, report: &Report, frame: &Frame) -> Option<String> {
    if let Some(Event::Edited { edit, .. }) = report.event {
        return editor_focus(&app.editor, edit, report);
    }
    let (stage, (game, desk)) = (frame.pages.last()?.stage.as_ref()?, app.board()?);
    let square = match report.event {
        Some(Event::Jumped(square)) => square,
        _ if desk.mode == (Mode::Ring { is_by_reader: true }) && report.event.is_none() => {
            return Some(stage.ring.first()?.control.id.clone());
        }
        _ => desk.selected.filter(|_| report.is_uncovered && stage.panel.is_none())?,
    };
    Some(Control::new(app.top(), &BoardCommand::Offer(square.number(game.puzzle.size()).into()).into(), "").id)
}

/// Once a clue is whole, the way back from the pad to the next cage is made for the player.
fn editor_focus(editor: &Editor, edit: Edit, report: &Report) -> Option<String> {
    let is_sound = editor.cage().is_some_and(|cage| editor.draft.flaw_in(&cage).is_none());
    let square = match edit {
        Edit::Sign(_) if is_sound => editor.draft.uncaged().first(),
        Edit::Digit(_) if is_sound && editor.cage()?.squares.len() == 1 => editor.draft.uncaged().first(),
        _ => editor.cursor.filter(|_| report.is_uncovered),
    };
    Some(Command::from(Edit::Tap(square?.number(editor.draft.size()))).control_id(Screen::Editor))
}
