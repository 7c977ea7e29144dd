//! From an action to the page or the flow that carries it out.

use serde_json::value::RawValue;

use super::action::{Action, BACKUP_FILE, HANDED_FILE, PUZZLE_FILE};
use super::board::{BoardCommand, CheckpointCommand, EntryCommand, HintCommand, NotesCommand, Scope, SelectionCommand};
use super::flows::{backup, games, own_puzzle};
use super::locale::Locale;
use super::notice::Notice;
use super::page::{Handled, Input, Kind, Navigation, OverlayCommand, PageState, Press, Turn};
use super::pages::{EditorPage, HowToPlayPage, ImportPage, OwnPuzzlePage, PlayCommand, PlayPage, ReviewPage, WinPage};
use super::report::{Complaint, Destination, Event};
use super::stack::Stack;
use super::touch::{Drag, Finger, Gesture, Point, TouchPhase};
use super::{pictures, visits};
use crate::play::{Day, GameInProgress};
use crate::puzzle::Square;

pub fn carry_out(action: Action, stack: &mut Stack, turn: &mut Turn) -> Handled {
    match action {
        Action::Select { square } => on_board(SelectionCommand::Select(square), stack, turn)?,
        Action::Digit { digit } => on_board(EntryCommand::Digit(digit), stack, turn)?,
        Action::ToggleNotes => on_board(NotesCommand::Toggle, stack, turn)?,
        Action::Erase => on_board(EntryCommand::Erase, stack, turn)?,
        Action::Undo => on_board(EntryCommand::Undo, stack, turn)?,
        Action::Redo => on_board(EntryCommand::Redo, stack, turn)?,
        Action::Restart => on_board(EntryCommand::Restart, stack, turn)?,
        Action::FillNotes => on_board(NotesCommand::Fill(Scope::Board), stack, turn)?,
        Action::ClearNotes => on_board(NotesCommand::Clear(Scope::Board), stack, turn)?,
        Action::Hint => on_board(HintCommand::Advance, stack, turn)?,
        Action::WhyNot { square, digit } => on_board(HintCommand::WhyNot(square, digit), stack, turn)?,
        Action::Checkpoint => on_board(CheckpointCommand::Set, stack, turn)?,
        Action::GoBack => on_board(CheckpointCommand::GoBack, stack, turn)?,
        Action::Keep => on_board(CheckpointCommand::Keep, stack, turn)?,
        Action::Pinch { factor, from_x, from_y, to_x, to_y } => {
            pinch(factor, (from_x, from_y), (to_x, to_y), stack, turn)
        }
        Action::Drag { squares } => on_board(drag_through(&squares, stack, turn)?, stack, turn)?,
        Action::Press { id } => press(&id, stack, turn)?,
        Action::Key { stroke } => stack.top_mut().take(Input::Key(stroke), turn)?,
        Action::Touch { phase, x, y } => touch(phase, (x, y), stack, turn)?,
        Action::Back { page } => turn
            .navigation
            .extend(stack.iter().map(|open| open.page.id()).find(|&id| id == page).map(Navigation::Close)),
        Action::NewGame { level } => games::start_level(level, turn),
        Action::Resume { level } => games::resume(level, turn),
        Action::Daily { level, date } => {
            let day = Day::parse(&date).ok_or(Complaint::BadDate)?;
            turn.state.settings.daily_level = level;
            games::open_daily(level, day, turn)?;
        }
        Action::Load { text } => own_puzzle::load_text(text, turn),
        Action::Picked { purpose, bytes } => open_file(&purpose, bytes, turn),
        Action::Picture { width, height, greys } => pictures::read(width, height, greys, turn),
        Action::NoCamera => return Err(own_puzzle::refuse(Complaint::NoCamera, turn)),
        Action::Import { bytes } => open_file(BACKUP_FILE, bytes, turn),
        Action::Export => backup::export(Destination::ShareSheet, turn),
        Action::ShareFailed => turn.state.notices.extend([Notice::ShareFailed]),
        Action::Pause if stack.on_top::<WinPage>().is_some() => return Err(Complaint::AlreadySolved),
        Action::Pause => stack
            .top_mut()
            .as_any_mut()
            .downcast_mut()
            .map_or(Ok(()), |play: &mut PlayPage| play.run(PlayCommand::Pause, turn))?,
        Action::Unpause => turn.go(Navigation::ToGame),
        Action::Review if stack.find::<PlayPage>().is_some_and(|play| play.is_paused) => return Err(Complaint::Paused),
        Action::Review => ReviewPage::of_current(turn)?,
        Action::Help => turn.show(HowToPlayPage),
        Action::Adapt { surroundings } => turn.state.surroundings = surroundings.within_reason(),
        Action::Localize { languages, first_weekday } => turn.state.locale = Locale::of(languages, first_weekday),
        Action::Tick => tick(stack, turn),
        Action::WorkInBackground => turn.state.pulse.is_live = true,
    }
    Ok(())
}

fn on_board(command: impl Into<BoardCommand>, stack: &mut Stack, turn: &mut Turn) -> Handled {
    if stack.top().page.kind() == Kind::ToolSheet {
        stack.go(Navigation::Close(stack.top().page.id()), &turn.state.library);
    }
    stack.top_mut().take(Input::Board(command.into()), turn)
}

/// A control whose page is no longer on top is ignored.
fn press(id: &str, stack: &mut Stack, turn: &mut Turn) -> Handled {
    let Ok((page, press)) = serde_json::from_str::<(&str, Press<&RawValue>)>(id) else { return Ok(()) };
    match press {
        Press::Overlay(command) => over_the_page(command, turn),
        _ if page != stack.top().page.id() => {}
        Press::Board(command) => on_board(command, stack, turn)?,
        Press::Page(command) => {
            turn.state.finger = None;
            stack.top_mut().press(command, turn)?;
        }
        Press::Visit(visit) => visits::pay(visit, stack, turn),
        Press::Close => turn.go(Navigation::Close(stack.top().page.id())),
    }
    Ok(())
}

fn over_the_page(command: OverlayCommand, turn: &mut Turn) {
    match command {
        OverlayCommand::DismissNotice if turn.state.refusal.is_some() => turn.state.refusal = None,
        OverlayCommand::DismissNotice => turn.state.notices.clear(),
        OverlayCommand::EditRefused => {
            if let Some((draft, answers)) = turn.state.refusal.take().and_then(|refusal| refusal.draft) {
                turn.go(Navigation::ToHome);
                turn.show(OwnPuzzlePage);
                EditorPage::open(draft, turn);
                EditorPage::check(Some(answers), turn);
            }
        }
        OverlayCommand::CancelWork => {
            if let Some(busy) = turn.tasks.busy().filter(|busy| busy.can_cancel) {
                turn.tasks.cancel(busy.work.into());
                turn.report.event = Some(Event::Cancelled);
            }
        }
    }
}

fn tick(stack: &Stack, turn: &mut Turn) {
    rest_finger(turn);
    let is_won = turn.state.library.current().is_some_and(GameInProgress::is_solved);
    if turn.state.pulse.take_due_win() && is_won && stack.find::<PlayPage>().is_some() {
        turn.report.needs_a_frame = true;
        turn.go(Navigation::ToGame);
    }
}

fn rest_finger(turn: &mut Turn) {
    if turn.state.finger.as_mut().is_some_and(|finger| finger.rest(turn.state.pulse.now_ms)) {
        (turn.report.event, turn.report.needs_a_frame) = (Some(Event::Lifted), true);
    }
}

fn pinch(factor: f32, from: Point, to: Point, stack: &Stack, turn: &mut Turn) {
    turn.state.finger = None;
    let board = &mut turn.state.board;
    if stack.on_top::<PlayPage>().is_some() && !board.has_open_hint() {
        board.zoom = board.zoom.pinched(factor, from, to);
    }
}

fn touch(phase: TouchPhase, at: Point, stack: &mut Stack, turn: &mut Turn) -> Handled {
    let Some(surface) = stack.top().page.surface(turn.state) else { return Ok(()) };
    let drag = |finger: Option<Finger>| finger.and_then(|finger| finger.drag);
    if phase == TouchPhase::Held {
        rest_finger(turn);
    }
    let before = drag(turn.state.finger);
    let gesture = Finger::follow(&mut turn.state.finger, phase, at, surface, turn.state.pulse.now_ms);
    // Carried notes follow the finger; a selection changes only as it crosses into another square.
    turn.report.needs_a_frame |=
        gesture.is_some() || drag(turn.state.finger) != before || matches!(before, Some(Drag::Carrying { .. }));
    gesture.map_or(Ok(()), |gesture| stack.top_mut().take(Input::Gesture(gesture), turn))
}

/// A drag given square by square, rather than by a finger. From the one selected square, it carries the notes there.
fn drag_through(numbers: &[i32], stack: &Stack, turn: &Turn) -> Result<BoardCommand, Complaint> {
    let (game, board) = stack.board(turn.state).ok_or(Complaint::NoGame)?;
    let size = game.puzzle.size();
    let squares: Option<Vec<Square>> = numbers.iter().map(|&number| Square::numbered(number, size)).collect();
    let (&first, rest) = squares.as_deref().and_then(<[_]>::split_first).ok_or(Complaint::NoSuchSquare { size })?;
    let carries = board.selection().single() == Some(first) && game.noted().contains(first);
    let drag = rest.iter().fold(Drag::starting(first, carries), |drag, &square| drag.reaching(Some(square)));
    Ok(BoardCommand::of(Gesture::Drop(drag)))
}

fn open_file(purpose: &str, bytes: Vec<u8>, turn: &mut Turn) {
    match purpose {
        BACKUP_FILE => backup::read(bytes, turn, backup::import),
        // Any app can hand a file over, so the player is asked first.
        HANDED_FILE if (turn.state.formats.is_backup)(&bytes) => {
            backup::read(bytes, turn, |backup, turn| turn.show(ImportPage { backup }))
        }
        HANDED_FILE | PUZZLE_FILE => own_puzzle::load_file(bytes, turn),
        _ => {}
    }
}
