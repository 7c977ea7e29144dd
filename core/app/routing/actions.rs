//! Where each of a shell's actions goes.

use serde_json::value::RawValue;

use super::coach_links;
use super::stack::Stack;
use crate::app::input::{Action, BoardPoint, Failure, FilePurpose, Locale, TouchPhase};
use crate::app::messages::{BackupFault, Complaint, Notice};
use crate::app::pages::{OpenPage, OverlayCommand, PageInput, Press};
use crate::app::turn::{Handled, Navigation, Turn};
use crate::play::GameInProgress;
use crate::puzzle::Fault;
use crate::scan::ScanFailure;

pub fn route_action(action: Action, stack: &mut Stack, turn: &mut Turn) -> Handled {
    match action {
        Action::Press { id } => press(&id, stack, turn)?,
        Action::Key { stroke } => stack.top_mut().take(PageInput::Key(stroke), turn)?,
        Action::Touch { phase, x, y } => touch(phase, (x, y), stack, turn)?,
        Action::Pinch { factor, from_x, from_y, to_x, to_y } => {
            turn.cancel_touch();
            if matches!(stack.top().page, OpenPage::Play(_)) {
                turn.pinch(factor, (from_x, from_y), (to_x, to_y));
            }
        }
        Action::Back { page } => {
            if let Some(entry) = stack.iter().find(|entry| entry.page.id() == page) {
                turn.go(Navigation::Close(entry.page.id()));
            }
        }
        Action::Tick => tick(stack, turn),
        Action::Adapt { surroundings } => turn.set_surroundings(surroundings),
        Action::Localize { languages, first_weekday } => turn.set_locale(Locale::of(languages, first_weekday)),
        Action::OpenText { text } => turn.open_text(text, true),
        Action::OpenFile { purpose, bytes } => open_file(purpose, bytes, turn),
        Action::OpenPicture { width, height, greys } => turn.open_picture(width, height, greys),
        Action::Failed { failure } => tell_of_failure(failure, turn)?,
    }
    Ok(())
}

/// Carries out what a control's id asks for. A control whose page is no longer on top is ignored.
fn press(id: &str, stack: &mut Stack, turn: &mut Turn) -> Handled {
    let Ok((page_id, press)) = serde_json::from_str::<(&str, Press<&RawValue>)>(id) else { return Ok(()) };
    let top_id = stack.top().page.id();
    match press {
        Press::Overlay(OverlayCommand::DismissNotice) => turn.dismiss_notice(),
        Press::Overlay(OverlayCommand::EditRefused) => turn.edit_refused_puzzle(),
        Press::Overlay(OverlayCommand::CancelWork) => turn.cancel_shown_work(),
        _ if page_id != top_id => {}
        Press::Board(command) => stack.page_under_tools().take(PageInput::Control(command), turn)?,
        Press::Page(command) => {
            turn.cancel_touch();
            stack.top_mut().press(command, turn)?;
        }
        Press::CoachLink(link) => coach_links::follow(link, stack, turn),
        Press::Close => turn.go(Navigation::Close(top_id)),
    }
    Ok(())
}

fn touch(phase: TouchPhase, at: BoardPoint, stack: &mut Stack, turn: &mut Turn) -> Handled {
    let Some(surface) = stack.top().page.touch_surface(turn.state()) else { return Ok(()) };
    match turn.follow_finger(phase, at, surface) {
        Some(gesture) => stack.top_mut().take(PageInput::Gesture(gesture), turn),
        None => Ok(()),
    }
}

fn tick(stack: &Stack, turn: &mut Turn) {
    turn.lift_notes_if_due();
    let is_won = turn.state().library.current().is_some_and(GameInProgress::is_solved);
    // The player may have left the solved board by now.
    if turn.take_due_win() && is_won && stack.play_page().is_some() {
        turn.go(Navigation::ToGame);
    }
}

fn open_file(purpose: FilePurpose, bytes: Vec<u8>, turn: &mut Turn) {
    let is_backup = turn.state().formats.is_backup;
    match purpose {
        FilePurpose::Backup => turn.open_backup(bytes, false),
        // Any app can hand a file over, so the player is asked first.
        FilePurpose::FromAnotherApp if is_backup(&bytes) => turn.open_backup(bytes, true),
        FilePurpose::FromAnotherApp | FilePurpose::Puzzle => turn.open_puzzle_file(bytes),
    }
}

fn tell_of_failure(failure: Failure, turn: &mut Turn) -> Handled {
    let complaint = match failure {
        Failure::CouldNotShare => {
            turn.notify(Notice::ShareFailed);
            return Ok(());
        }
        Failure::UnreadableFile { purpose: FilePurpose::Backup } => {
            return Err(turn.refuse_backup(BackupFault::Unreadable));
        }
        Failure::UnreadableFile { purpose: FilePurpose::Puzzle | FilePurpose::FromAnotherApp } => {
            Complaint::BadCode(Fault::EmptyFile)
        }
        Failure::NotAPicture => Complaint::BadPicture(ScanFailure::NotAPicture),
        Failure::PictureTooLarge => Complaint::BadPicture(ScanFailure::TooManyPixels),
        Failure::NoCamera => Complaint::NoCamera,
    };
    Err(turn.refuse_puzzle(complaint))
}
