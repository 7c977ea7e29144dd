//! A stand-in for a shell, which sends actions to a game and times each one.

use std::sync::Arc;
use std::time::Duration;

use calcudoku::terminal::Command;
use calcudoku::{Action, Control, Frame, Game, Host, Page, SameThread, Surroundings, Update};
use tempfile::TempDir;

use crate::controls;
use crate::timing::time;

/// How long the phone waits between ticks while slow work is under way.
const TICK_INTERVAL: Duration = Duration::from_millis(2);

pub fn temporary_folder() -> TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

/// One call of `Game::send`.
pub struct TimedAction {
    /// What the action was for.
    pub name: String,
    pub milliseconds: f64,
}

pub struct Phone {
    pub game: Arc<Game>,
    /// Every action that has been sent, ticks included.
    pub timed: Vec<TimedAction>,
    frame: Frame,
    _folder: TempDir,
}

impl Phone {
    /// Opens the game as a real phone does, with its slow work on other threads.
    pub fn open(folder: TempDir) -> Self {
        Self::on(Host::of_system(folder.path()), folder)
    }

    /// Opens a game whose slow work is done within the action that asks for it, so that the work itself is timed.
    pub fn without_threads() -> Self {
        let folder = temporary_folder();
        Self::on(Host { workers: Box::new(SameThread::default()), ..Host::of_system(folder.path()) }, folder)
    }

    fn on(host: Host, folder: TempDir) -> Self {
        let game = Game::open_on(Host { seed: 1, ..host });
        let frame = game.send(Action::Adapt { surroundings: Surroundings::default() }).frame.expect("a frame");
        Self { game, timed: vec![], frame, _folder: folder }
    }

    /// Sends an action, and then ticks until any slow work is over. Returns the milliseconds spent in all those calls.
    pub fn send(&mut self, name: &str, action: Action) -> f64 {
        let mut total = self.send_once(name, action);
        while self.game.is_working() {
            std::thread::sleep(TICK_INTERVAL);
            total += self.send_once(name, Action::Tick);
        }
        total
    }

    fn send_once(&mut self, name: &str, action: Action) -> f64 {
        let milliseconds = time(|| {
            if let Some(frame) = self.game.send(action).frame {
                self.frame = frame;
            }
        });
        self.timed.push(TimedAction { name: name.into(), milliseconds });
        milliseconds
    }

    /// Runs one of the terminal's commands, which is the short way to set a position up. It is not added to `timed`.
    pub fn run(&mut self, command: Command) -> Update {
        let mut update = self.game.run(command).update;
        if let Some(frame) = update.frame.take() {
            self.frame = frame;
        }
        update
    }

    /// Presses a control, and returns the milliseconds that it took.
    pub fn press(&mut self, control: &Control) -> f64 {
        self.send(&control.spoken, Action::Press { id: control.id.clone() })
    }

    /// Presses the control with this text, and returns the milliseconds that it took.
    pub fn press_text(&mut self, text: &str) -> f64 {
        let control = self.find(text).unwrap_or_else(|| panic!("no {text:?} on {}", self.page().id));
        self.press(&control)
    }

    pub fn go_back(&mut self) {
        self.send("Back", Action::Back { page: self.page().id.clone() });
    }

    pub fn go_home(&mut self) {
        while self.page().id != "home" {
            self.go_back();
        }
    }

    /// The sheet, or else the top page.
    pub fn page(&self) -> &Page {
        self.frame.sheet.as_ref().or(self.frame.pages.last()).expect("a page")
    }

    pub fn controls(&self) -> Vec<Control> {
        controls::on_top(&self.frame).into_iter().cloned().collect()
    }

    /// The control with this text.
    pub fn find(&self, text: &str) -> Option<Control> {
        self.controls().into_iter().find(|control| control.text == text)
    }
}
