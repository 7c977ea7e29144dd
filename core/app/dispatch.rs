//! From an action to a command, and from a command to the code that carries it out.

use super::{
    Action, App, BoardCommand, Command, Complaint, Destination, Drag, Event, Finger, HANDED_FILE, Handover, Notice,
    PUZZLE_FILE, Report, Scope, Screen, board_keys, editor_keys,
};
use crate::edit::Edit;
use crate::play::{Attempt, Day, Origin};
use crate::puzzle::text;

impl App {
    pub(super) fn interpret(&mut self, action: Action) -> Option<Command> {
        Some(match action {
            Action::NewGame { level } => Command::NewGame(level),
            Action::Resume { level } => Command::Resume(level),
            Action::Load { text } => Command::Load(text::read(&text)),
            Action::Picked { purpose, bytes } if purpose == PUZZLE_FILE || purpose == HANDED_FILE => {
                Command::Load(text::read_file(&bytes))
            }
            Action::Select { square } => BoardCommand::Select(square).into(),
            Action::Digit { digit } => BoardCommand::Digit(digit).into(),
            Action::ToggleNotes => BoardCommand::ToggleNotes.into(),
            Action::Erase => BoardCommand::Erase.into(),
            Action::Undo => BoardCommand::Undo.into(),
            Action::Redo => BoardCommand::Redo.into(),
            Action::Restart => BoardCommand::Restart.into(),
            Action::FillNotes => BoardCommand::FillNotes(Scope::Board).into(),
            Action::ClearNotes => BoardCommand::ClearNotes(Scope::Board).into(),
            Action::Drag { squares } => Command::DragThrough(squares),
            Action::Hint => BoardCommand::Hint.into(),
            Action::Pause => Command::Pause,
            Action::Unpause => Command::Unpause,
            Action::Help => Command::Show(Screen::Help),
            Action::Press { id } => {
                let (screen, command) = Command::from_control_id(&id)?;
                (screen == self.top() || matches!(command, Command::DismissNotice | Command::EditRefused))
                    .then_some(command)?
            }
            Action::Key { .. } | Action::Touch { .. } if !self.top().has_board() => return None,
            Action::Key { stroke } if self.top() == Screen::Editor => {
                editor_keys(true).into_iter().find(|(key, _)| *key == stroke)?.1
            }
            Action::Touch { phase, x, y } if self.top() == Screen::Editor => {
                match Finger::follow(&mut self.finger, phase, (x, y), self.editor.draft.size(), None)? {
                    BoardCommand::Tap(number) => Edit::Tap(number as u8).into(),
                    BoardCommand::Drop(Drag::Sweeping { squares, last }) => Edit::Draw { squares, last }.into(),
                    _ => return None,
                }
            }
            Action::Key { stroke } => match board_keys(true).into_iter().find(|(key, _)| *key == stroke)?.1 {
                Command::Pause if self.paused && self.top() == Screen::Play => Command::Unpause,
                command => command,
            },
            Action::Touch { phase, x, y } => {
                let (size, carried) = self.board().map(|(game, desk)| (game.puzzle.size(), desk.carriable(game)))?;
                Finger::follow(&mut self.finger, phase, (x, y), size, carried)?.into()
            }
            Action::Back { page } => Command::Close(*self.screens.iter().find(|screen| screen.id() == page)?),
            Action::Daily { level, date } => Command::DailyByDate(level, date),
            Action::Export => Command::Export(Destination::ShareSheet),
            Action::ShareFailed => {
                self.notices.insert(Notice::ShareFailed);
                return None;
            }
            // A backup is read by `save`, and comes in through `import`.
            Action::Tick | Action::Import { .. } | Action::Picked { .. } => return None,
            Action::Adapt { surroundings } => {
                self.surroundings = surroundings.within_reason();
                return None;
            }
        })
    }

    pub(super) fn run(&mut self, command: Command, report: &mut Report) -> Result<(), Complaint> {
        match command {
            Command::NewGame(level) => self.start_level(level)?,
            Command::Resume(level) => match self.library.unfinished(Origin::Level(level)) {
                Some(game) => self.open(game.id),
                None => self.start_level(level)?,
            },
            Command::NewCustom(order) => {
                let puzzle = self.make_puzzle(order)?;
                self.begin(Origin::Custom(order), puzzle);
            }
            Command::Choose(choice) => self.choose(choice)?,
            Command::PlayPreview => self.play_preview(),
            Command::Open(id) => self.open(id),
            Command::Load(read) => self.load(read, report)?,
            Command::Paste => report.handover = Some(Handover::Paste),
            Command::PickPuzzle => report.handover = Some(Handover::PickPuzzle),
            Command::SharePuzzle => report.handover = Some(Handover::SharePuzzle),
            Command::StartDraft(size) => self.start_draft(size, report),
            Command::EditRefused => self.edit_refused(report),
            Command::Edit(edit) => self.edit(edit, report),
            Command::PlayDraft => self.play_draft(report),
            Command::ChooseForPrint(choice) => self.choose_for_print(choice),
            Command::Print(destination) => self.print(destination, report)?,
            Command::AskToAbandon if self.top() == Screen::Play && self.current().is_some_and(Attempt::holds_work) => {
                self.push(Screen::ConfirmAbandon);
            }
            Command::Abandon | Command::AskToAbandon => self.abandon()?,
            Command::Pause if self.top() == Screen::Play && !self.paused => {
                self.paused = true;
                report.event = Some(Event::Paused);
            }
            Command::Pause if self.top() == Screen::Win => return Err(Complaint::AlreadySolved),
            Command::Unpause => self.show_current(),
            Command::Show(screen) => self.show(screen)?,
            Command::Daily(level, day) => self.open_daily(level, day)?,
            Command::DailyByDate(level, date) => {
                self.open_daily(level, Day::parse(&date).ok_or(Complaint::BadDate)?)?
            }
            Command::SetDailyLevel(level) => self.settings.daily_level = level,
            Command::ShowMonth(months_back) => self.browsing.months_back = months_back,
            Command::ShowLevel(level) => self.browsing.level = Some(level),
            Command::ShowHistoryPage(page) => self.browsing.history_page = page,
            Command::Replay(id) => self.replay(id)?,
            Command::ResetResults => self.reset_results(report),
            Command::Export(destination) => {
                self.close(Screen::Export);
                report.handover = Some(Handover::Backup(destination));
            }
            Command::AcceptBackup => {
                self.close(Screen::ConfirmImport);
                if let Some(backup) = self.offered.take() {
                    self.merge(backup, report);
                }
            }
            Command::PickBackup => report.handover = Some(Handover::PickBackup),
            Command::Close(screen) => self.close(screen),
            Command::Set(switch, is_on) => self.settings.set(switch, is_on),
            Command::SetAppearance(appearance) => self.settings.appearance = appearance,
            Command::SetChecking(checking) => self.settings.checking = checking,
            Command::DragThrough(squares) => self.run_on_board(self.drag_through(&squares)?, report)?,
            Command::StartTutorial => self.start_tutorial(),
            Command::SkipTutorial => {
                self.settings.offers_tutorial = false;
                self.close(Screen::Drill);
            }
            Command::Practise(lesson, number) => {
                self.start_practice(lesson, number);
                report.event = Some(Event::Coached);
            }
            Command::DismissNotice if self.refusal.is_some() => self.refusal = None,
            Command::DismissNotice => self.notices.clear(),
            Command::Board(command) => self.run_on_board(command, report)?,
            Command::Pause => {}
        }
        Ok(())
    }
}
