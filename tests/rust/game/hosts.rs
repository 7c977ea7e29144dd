//! The same game on each kind of host: with threads and files as on a phone, and with neither, as in a browser.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use calcudoku::terminal::Command;
use calcudoku::{Action, ClockTime, Game, Level, ManualClock, Storage};

use crate::support::host::HostedGame;
use crate::support::player::Player;
use crate::support::{SMALL_ANSWER, controls, small};

/// Named files in memory. Its clones share them, as two launches share a disk.
#[derive(Clone, Default)]
struct Memory(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn list(&self, folder: &str) -> io::Result<BTreeSet<String>> {
        let files = self.0.lock().unwrap();
        let names = files.keys().map(|path| path.split_once('/').unwrap_or(("", path)));
        Ok(names.filter(|(own_folder, _)| *own_folder == folder).map(|(_, name)| name.to_owned()).collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.0.lock().unwrap().get(name).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, name: &str, contents: &[u8], _must_sync: bool) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.into(), contents.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }
}

#[test]
fn a_game_with_no_files_and_no_threads_keeps_each_move_and_its_win() {
    let memory = Memory::default();
    let launch = || HostedGame::on(Box::new(memory.clone()), 1);
    launch().send_at(Action::OpenText { text: small() }, ClockTime::default());
    for (square, digit) in (0..).zip(SMALL_ANSWER.bytes()) {
        let host = launch();
        assert!(host.game.facts().digits.starts_with(&SMALL_ANSWER[..square]));
        host.send_at(Command::Select(square as i32), ClockTime::default());
        host.send_at(Command::Digit((digit - b'0').into()), ClockTime::default());
    }
    let reopened = launch().send_at(Action::Back { page: "nothing".into() }, ClockTime::default());
    let frame = reopened.update.frame.unwrap();
    assert_eq!((frame.pages.last().unwrap().id.as_str(), frame.notice), ("win", None));
    assert_eq!(launch().game.facts().games_solved, 1);
}

#[test]
fn a_seed_gives_the_same_puzzles_on_threads_as_without_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new();
    let game = Game::open_seeded(folder.path().to_str().unwrap().into(), player.seed, Some(ManualClock::new(0)));
    for label in ["Expert", "Easy", "Hard"] {
        let home = game.send(Action::Back { page: "home".into() }).frame.unwrap();
        let level = controls::on_top(&home).into_iter().find(|control| control.text == label).unwrap();
        let mut update = game.send(Action::Press { id: level.id.clone() });
        while game.is_working() {
            std::thread::sleep(Duration::from_millis(update.tick_after_ms.unwrap() as u64));
            update = game.send(Action::Tick);
        }
        assert_eq!(game.facts().code, player.press(label).facts().code);
        player.back();
    }
    // The terminal waits for the same threads.
    game.run(Command::NewGame(Level::Medium));
    assert_eq!(game.facts().code, player.press("Medium").facts().code);
}
