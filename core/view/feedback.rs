//! What an action leads to besides a frame: a word, a buzz, or a move of the screen reader's focus.

use crate::app::board::{BoardFlags, SelectionCommand, TapMode};
use crate::app::pages::{EditorCommand, EditorPage, OpenPage, PlayPage};
use crate::app::{App, Complaint, Event, NoCommand, PageState, Press, ReadAloud, Report, Switch};
use crate::edit::{Edit, Editor};
use crate::explain::Narrator;
use crate::frame::{Frame, Haptic};
use crate::words::{Voice, Words};

/// What the player hears and feels after an action.
pub struct Feedback {
    /// What a screen reader should say.
    pub announcement: Option<String>,
    /// Whether the announcement says something that the control which takes the focus will not.
    pub is_urgent: bool,
    pub haptic: Option<Haptic>,
    /// The id of the control to which a screen reader should move.
    pub focus: Option<String>,
}

pub fn feedback(app: &App, report: &Report, frame: Option<&Frame>, words: Words) -> Feedback {
    let state = app.state();
    let board = app.stack().board(state);
    let focus = match frame {
        Some(frame) if state.surroundings.screen_reader => focus(app, report, frame),
        _ => None,
    };
    // A square that takes the focus speaks for itself, and nothing should be said twice.
    let is_said_by_focus = focus.is_some()
        && match report.event {
            Some(Event::Square | Event::Jumped(_)) => true,
            // A hint that has been followed may still have a last word to say.
            Some(Event::Followed) => board.is_none_or(|(_, board)| board.hint.is_none()),
            _ => false,
        };

    let mut sentences = vec![];
    let mut is_urgent = matches!(report.event, Some(Event::Won | Event::OpenedLink));
    if !is_said_by_focus {
        if let Some(sentence) = report.event.and_then(|event| announcement(event, app, frame, words)) {
            sentences.push(sentence);
            is_urgent |= report.event == Some(Event::Followed);
        }
    }
    if let (true, OpenPage::Play(PlayPage { coaching: Some(coaching), .. }), Some((game, _))) =
        (report.event.is_some_and(Event::is_move), &app.stack().top().page, board)
    {
        sentences.push(Narrator::new(words, &game.puzzle, Voice::Spoken).coaching(coaching).text());
    }
    let is_full_but_unsolved = board.is_some_and(|(game, _)| game.rule_check().empty.is_empty() && !game.is_solved());
    if is_full_but_unsolved && report.event.is_some_and(Event::is_move) {
        sentences.push(words.not_solved_yet());
        is_urgent = true;
    }
    if let Some(complaint) = &report.complaint {
        if !is_in_a_notice(complaint, app) {
            sentences.push(words.complaint(complaint));
        }
        is_urgent = true;
    }
    if let (true, Some(busy)) = (report.has_become_busy, app.busy()) {
        sentences.push(words.busy_with(busy.work));
    }
    Feedback {
        announcement: Some(words.sentences(sentences)).filter(|text| !text.is_empty()),
        is_urgent,
        haptic: if state.settings.is_on(Switch::Haptics) { haptic(report) } else { None },
        focus,
    }
}

/// Whether a complaint is shown in a notice, which a screen reader reads out by itself.
fn is_in_a_notice(complaint: &Complaint, app: &App) -> bool {
    matches!(complaint, Complaint::BadBackup(_))
        || app.state().refusal.as_ref().is_some_and(|refusal| refusal.complaint == *complaint)
}

fn haptic(report: &Report) -> Option<Haptic> {
    match report.event {
        Some(Event::Won) => Some(Haptic::Win),
        _ if report.has_new_error => Some(Haptic::Error),
        Some(Event::Lifted | Event::Edited { is_changed: true, .. }) => Some(Haptic::Entry),
        Some(event) if event.is_move() => Some(Haptic::Entry),
        _ => None,
    }
}

/// The id of the control to which a screen reader should move, if it should move at all.
fn focus(app: &App, report: &Report, frame: &Frame) -> Option<String> {
    if let Some(Event::Edited { edit, .. }) = report.event {
        return editor_focus(&app.state().editor, edit, report);
    }
    let stage = frame.pages.last()?.stage()?;
    let (game, board) = app.stack().board(app.state())?;
    let square = match report.event {
        Some(Event::Jumped(square)) => square,
        Some(Event::SetsOpened) => return Some(stage.sets.first()?.control.id.clone()),
        None if board.mode == (TapMode::Ring { is_by_reader: true }) => {
            return Some(stage.shown_board()?.ring.first()?.control.id.clone());
        }
        // The control that had the focus has gone, so the focus returns to the selected square.
        _ if report.is_uncovered && stage.panel.is_none() => board.selected?,
        _ => return None,
    };
    let offer = SelectionCommand::Offer(square.number(game.puzzle.size()).into());
    Some(Press::<NoCommand>::Board(offer.into()).control_id(app.stack().top().page.id()))
}

/// Where the focus goes in the editor. Once a clue is whole, it leaves the pad for the next square that needs a cage.
fn editor_focus(editor: &Editor, edit: Edit, report: &Report) -> Option<String> {
    let is_sound = editor.cage().is_some_and(|cage| editor.draft.flaw_in(&cage).is_none());
    let square = match edit {
        Edit::Sign(_) if is_sound => editor.draft.uncaged().first()?,
        Edit::Digit(_) if is_sound && editor.cage()?.squares.len() == 1 => editor.draft.uncaged().first()?,
        _ if report.is_uncovered => editor.cursor?,
        _ => return None,
    };
    let tap = EditorCommand::Edit(Edit::Tap(square.number(editor.draft.size())));
    Some(Press::Page(tap).control_id(EditorPage::ID))
}

/// What a screen reader says about an event.
fn announcement(event: Event, app: &App, frame: Option<&Frame>, words: Words) -> Option<String> {
    let on_show = app.stack().board(app.state());
    let game = on_show.map(|(game, _)| game);
    let board = on_show.map(|(_, board)| board);
    let stage = frame.and_then(|frame| frame.pages.last()?.stage());
    let spoken = |square| Some(words.spoken_square(game?, &BoardFlags::of(game?, &app.state().settings), square));
    let selection = || Some(words.said_with_selection(board?.selection().len(), &spoken(board?.selected?)?));
    let hint = || Some(Narrator::new(words, &game?.puzzle, Voice::Spoken).hint(board?.hint.as_ref()?).text());
    Some(match event {
        Event::Edited { edit, .. } => words.edit_announcement(edit, &app.state().editor),
        Event::Hint => hint()?,
        Event::Followed => match hint() {
            Some(last_word) => last_word,
            None => words.said_done(&selection()?),
        },
        Event::Coached => match &stage?.panel {
            Some(panel) => words.spoken_title_and_body(&panel.title, &panel.spoken),
            None => stage?.spoken_line.clone(),
        },
        Event::Square | Event::Nudged => selection()?,
        Event::Struck => return None,
        Event::Checkpoint => words.said_checkpoint(game?.has_checkpoint()),
        Event::WentBack => words.said_went_back(),
        Event::Lit => match board?.lit {
            Some(digit) => words.read_out(ReadAloud::Digit(digit), game?)?,
            None => words.said_unlit(),
        },
        Event::LetGo => words.said_deselected(),
        Event::Lifted => words.notes_lifted(),
        Event::Zoomed => words.said_zoomed(board?.zoom.is_close()),
        Event::SetsOpened if stage?.sets.is_empty() => stage?.spoken_line.clone(),
        Event::SetsOpened => words.count_of_sets(stage?.sets.len()),
        Event::Filled => words.said_filled(),
        Event::Cleared => words.said_cleared(),
        Event::EnteredLoneNotes => words.said_lone_notes_entered(),
        Event::Mode => words.mode_prompt(board?)?,
        Event::Jumped(to) => spoken(to)?,
        Event::NowhereToGo => words.said_nowhere_to_go(),
        Event::Read(what) => words.read_out(what, game?)?,
        Event::Undid => words.said_undone(&selection()?),
        Event::Redid => words.said_redone(&selection()?),
        Event::Restarted => words.said_restarted(),
        Event::NotesMode if board?.is_second_colour => words.said_second_colour(),
        Event::NotesMode => words.said_notes_mode(board?.notes_mode),
        Event::Paused => words.said_paused(),
        Event::Won => words.said_win(game?),
        Event::OpenedLink => stage?.spoken_line.clone(),
        Event::Cancelled => words.said_cancelled(),
    })
}
