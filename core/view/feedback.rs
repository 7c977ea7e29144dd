//! What an action leads to besides a frame: a word, a buzz, or a move of the screen reader's focus.

use crate::app::board::{BoardFlags, SelectionCommand, TapMode};
use crate::app::pages::{EditorCommand, EditorPage};
use crate::app::{App, Complaint, Event, NoCommand, PageState, Press, ReadAloud, Report, Switch};
use crate::edit::{Edit, Editor};
use crate::explain::Narrator;
use crate::frame::{Frame, Haptic};
use crate::words::{Voice, Words};

pub struct Feedback {
    pub announcement: Option<String>,
    /// It says what the control that takes the focus will not.
    pub is_urgent: bool,
    pub haptic: Option<Haptic>,
    /// A control's id.
    pub focus: Option<String>,
}

pub fn feedback(app: &App, report: &Report, frame: Option<&Frame>, words: Words) -> Feedback {
    let focus = app.state().surroundings.screen_reader.then(|| focus(app, report, frame?)).flatten();
    // A square that takes the focus speaks for itself, and each result is said once.
    let is_said_by_focus =
        focus.is_some() && matches!(report.event, Some(Event::Square | Event::Followed | Event::Jumped(_)));
    // A hint's last word is said too.
    let is_said_by_focus = is_said_by_focus
        && app
            .stack()
            .board(app.state())
            .is_none_or(|(_, board)| report.event != Some(Event::Followed) || board.hint.is_none());
    let is_full =
        app.stack().board(app.state()).is_some_and(|(game, _)| game.rule_check().empty.is_empty() && !game.is_solved());
    let said = report.event.filter(|_| !is_said_by_focus).and_then(|event| announcement(event, app, frame, words));
    let warning = (is_full && report.event.is_some_and(Event::is_move)).then(|| words.not_solved_yet());
    let is_urgent = warning.is_some()
        || report.complaint.is_some()
        || report.event == Some(Event::Won)
        || report.event == Some(Event::Followed) && said.is_some();
    // A notice is read out by itself.
    let is_in_a_notice = |complaint: &&Complaint| {
        matches!(complaint, Complaint::BadBackup(_))
            || app.state().refusal.as_ref().is_some_and(|refusal| refusal.complaint == **complaint)
    };
    let complaint = report
        .complaint
        .as_ref()
        .filter(|complaint| !is_in_a_notice(complaint))
        .map(|complaint| words.complaint(complaint));
    let busy = app.busy().filter(|_| report.has_become_busy).map(|busy| words.busy_with(busy.work));
    let announcement = words.sentences([said, warning, complaint, busy].into_iter().flatten());
    let haptic = match report.event {
        Some(Event::Won) => Some(Haptic::Win),
        _ if report.has_new_error => Some(Haptic::Error),
        Some(Event::Lifted) => Some(Haptic::Entry),
        Some(Event::Edited { is_changed, .. }) => is_changed.then_some(Haptic::Entry),
        event => event.is_some_and(Event::is_move).then_some(Haptic::Entry),
    };
    Feedback {
        announcement: Some(announcement).filter(|text| !text.is_empty()),
        is_urgent,
        haptic: haptic.filter(|_| app.state().settings.is_on(Switch::Haptics)),
        focus,
    }
}

fn focus(app: &App, report: &Report, frame: &Frame) -> Option<String> {
    if let Some(Event::Edited { edit, .. }) = report.event {
        return editor_focus(&app.state().editor, edit, report);
    }
    let (stage, (game, board)) = (frame.pages.last()?.stage()?, app.stack().board(app.state())?);
    let square = match report.event {
        Some(Event::Jumped(square)) => square,
        Some(Event::SetsOpened) => return Some(stage.sets.first()?.control.id.clone()),
        _ if board.mode == (TapMode::Ring { is_by_reader: true }) && report.event.is_none() => {
            return Some(stage.shown_board()?.ring.first()?.control.id.clone());
        }
        _ => board.selected.filter(|_| report.is_uncovered && stage.panel.is_none())?,
    };
    let offer = SelectionCommand::Offer(square.number(game.puzzle.size()).into());
    Some(Press::<NoCommand>::Board(offer.into()).control_id(app.stack().top().page.id()))
}

/// Once a clue is whole, the way back from the pad to the next cage is made for the player.
fn editor_focus(editor: &Editor, edit: Edit, report: &Report) -> Option<String> {
    let is_sound = editor.cage().is_some_and(|cage| editor.draft.flaw_in(&cage).is_none());
    let square = match edit {
        Edit::Sign(_) if is_sound => editor.draft.uncaged().first(),
        Edit::Digit(_) if is_sound && editor.cage()?.squares.len() == 1 => editor.draft.uncaged().first(),
        _ => editor.cursor.filter(|_| report.is_uncovered),
    };
    Some(Press::Page(EditorCommand::Edit(Edit::Tap(square?.number(editor.draft.size())))).control_id(EditorPage::ID))
}

fn announcement(event: Event, app: &App, frame: Option<&Frame>, words: Words) -> Option<String> {
    let board = app.stack().board(app.state());
    let spoken =
        |square| board.map(|(game, _)| words.spoken_square(game, &BoardFlags::of(game, &app.state().settings), square));
    let selected = || Some(words.said_with_selection(board?.1.selection().len(), &spoken(board?.1.selected?)?));
    let hint = || Some(Narrator::new(words, &board?.0.puzzle, Voice::Spoken).hint(board?.1.hint.as_ref()?).text());
    Some(match event {
        Event::Edited { edit, .. } => words.edit_announcement(edit, &app.state().editor),
        Event::Hint => hint()?,
        Event::Followed => hint().or_else(|| Some(words.said_done(&selected()?)))?,
        Event::Coached => {
            let stage = frame?.pages.last()?.stage()?;
            let panel = stage.panel.as_ref().map(|panel| words.spoken_title_and_body(&panel.title, &panel.spoken));
            panel.unwrap_or_else(|| stage.spoken_line.clone())
        }
        Event::Square | Event::Nudged => selected()?,
        Event::Struck => return None,
        Event::Checkpoint => words.said_checkpoint(board?.0.has_checkpoint()),
        Event::WentBack => words.said_went_back(),
        Event::Lit => board?
            .1
            .lit
            .map_or_else(|| Some(words.said_unlit()), |digit| words.read_out(ReadAloud::Digit(digit), board?.0))?,
        Event::LetGo => words.said_deselected(),
        Event::Lifted => words.notes_lifted(),
        Event::Zoomed => words.said_zoomed(board?.1.zoom.is_close()),
        Event::SetsOpened => match frame?.pages.last()?.stage()? {
            stage if stage.sets.is_empty() => stage.spoken_line.clone(),
            stage => words.count_of_sets(stage.sets.len()),
        },
        Event::Filled => words.said_filled(),
        Event::Cleared => words.said_cleared(),
        Event::EnteredLoneNotes => words.said_lone_notes_entered(),
        Event::Mode => words.mode_prompt(board?.1)?,
        Event::Jumped(to) => spoken(to)?,
        Event::NowhereToGo => words.said_nowhere_to_go(),
        Event::Read(what) => words.read_out(what, board?.0)?,
        Event::Undid => words.said_undone(&selected()?),
        Event::Redid => words.said_redone(&selected()?),
        Event::Restarted => words.said_restarted(),
        Event::NotesMode if board?.1.is_second_colour => words.said_second_colour(),
        Event::NotesMode => words.said_notes_mode(board?.1.notes_mode),
        Event::Paused => words.said_paused(),
        Event::Won => words.said_won(&words.spoken_time(board?.0.elapsed_ms)),
        Event::Cancelled => words.said_cancelled(),
    })
}
