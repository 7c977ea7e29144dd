//! Someone holding the phone: presses what is on the screen, waits, and kills the app.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::readers::{ReadBlock, ReadPage, ReadStage};
use calcudoku::{
    Action, Caption, Control, Frame, Game, GameFacts, KeyStroke, Moment, Page, Panel, Stage, Surroundings, TouchPhase,
    Update, solve_puzzle,
};
use tempfile::TempDir;

pub struct Player {
    home: TempDir,
    game: Arc<Game>,
    /// For the next launch.
    pub seed: i64,
    pub now: Moment,
    pub surroundings: Surroundings,
    pub frame: Frame,
    pub update: Update,
    /// Presses of controls, long or short, and touches of the board.
    pub taps: usize,
}

impl Player {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let (now, surroundings) = (Moment { steady_ms: 0, unix_ms: 1_800_000_000_000 }, Surroundings::default());
        let game = open(&home, 7);
        let update = game.send_at(Action::Adapt { surroundings }, now);
        Self { home, game, seed: 7, now, surroundings, frame: update.frame.clone().unwrap(), update, taps: 0 }
    }

    pub fn on(code: &str) -> Self {
        let mut player = Self::new();
        player.send(Action::Load { text: code.into() });
        assert_eq!(player.page().id, "play", "{:?}", player.update.complaint);
        player
    }

    pub fn on_small() -> Self {
        Self::on(&super::small())
    }

    pub fn folder(&self) -> PathBuf {
        folder_in(self.home.path())
    }

    /// The process dies with no warning, and the app is opened again.
    pub fn relaunch(&mut self) -> &mut Self {
        self.game = open(&self.home, self.seed);
        self.adapt(|surroundings| surroundings.active = true)
    }

    pub fn send(&mut self, action: Action) -> &mut Self {
        self.taps +=
            usize::from(matches!(action, Action::Press { .. } | Action::Touch { phase: TouchPhase::Lifted, .. }));
        self.update = self.game.send_at(action, self.now);
        if let Some(frame) = &self.update.frame {
            self.frame = frame.clone();
        }
        self
    }

    pub fn adapt(&mut self, change: impl FnOnce(&mut Surroundings)) -> &mut Self {
        change(&mut self.surroundings);
        self.send(Action::Adapt { surroundings: self.surroundings })
    }

    pub fn wait(&mut self, seconds: i64) -> &mut Self {
        self.now.steady_ms += 1000 * seconds;
        self.now.unix_ms += 1000 * seconds;
        self.send(Action::Tick)
    }

    /// Sends the ticks that a shell would until slow work is over. The last update is that of its result.
    pub fn settle(&mut self) -> &mut Self {
        while self.update.working {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.send(Action::Tick);
        }
        self
    }

    /// The sheet, or else the top page.
    pub fn page(&self) -> &Page {
        self.frame.sheet.as_ref().unwrap_or_else(|| self.frame.pages.last().unwrap())
    }

    pub fn stage(&self) -> &Stage {
        self.page().stage().expect("there is no board on this page")
    }

    pub fn panel(&self) -> &Panel {
        self.stage().panel.as_ref().expect("no panel is open")
    }

    pub fn facts(&self) -> GameFacts {
        self.game.facts()
    }

    pub fn digits(&self) -> String {
        self.facts().digits
    }

    pub fn timer(&self) -> &str {
        &self.update.timer.as_ref().unwrap().text
    }

    pub fn notice(&self) -> &str {
        self.frame.notice.as_ref().map_or("", |notice| &notice.body)
    }

    pub fn controls(&self) -> Vec<&Control> {
        super::controls::on_top(&self.frame)
    }

    pub fn control(&self, label: &str) -> &Control {
        let controls = self.controls();
        let found = controls.iter().find(|control| control.text == label || control.spoken == label);
        found.unwrap_or_else(|| {
            panic!("no {label:?} among {:?}", controls.iter().map(|c| &c.spoken).collect::<Vec<_>>())
        })
    }

    /// Each row of the page: "title: body".
    pub fn rows(&self) -> Vec<String> {
        let rows = self.page().blocks().iter().filter_map(ReadBlock::row);
        rows.map(|row| format!("{}: {}", row.control.text, row.body)).collect()
    }

    /// The first control whose spoken label starts so.
    pub fn press_starting(&mut self, start: &str) -> &mut Self {
        let found = self.controls().into_iter().find(|control| control.spoken.starts_with(start));
        self.send(Action::Press { id: found.unwrap_or_else(|| panic!("no {start:?} in {:?}", self.rows())).id.clone() })
    }

    pub fn press(&mut self, label: &str) -> &mut Self {
        self.send(Action::Press { id: self.control(label).id.clone() })
    }

    /// A long press of a key or a tool.
    pub fn hold(&mut self, label: &str) -> &mut Self {
        let mut tiles = self.stage().pad.iter().chain(&self.stage().tools);
        let tile = label.parse().map_or_else(
            |_| tiles.find(|tile| tile.control.spoken == label),
            |digit: usize| self.stage().pad.get(digit - 1),
        );
        self.send(Action::Press { id: tile.unwrap().hold.clone().expect("holding it does nothing").id })
    }

    /// Finds this choice or switch in Settings, presses it, and comes back.
    pub fn set(&mut self, label: &str) -> &mut Self {
        self.press("Settings");
        for group in ["Look and feel", "Playing", "Notes"] {
            if self.press(group).controls().iter().any(|control| control.text == label) {
                return self.press(label).back().back();
            }
            self.back();
        }
        panic!("no setting {label:?}")
    }

    pub fn press_line(&mut self) -> &mut Self {
        self.send(Action::Press { id: self.stage().line_control.clone().expect("the line cannot be pressed").id })
    }

    /// As a phone, which sends each tick that is asked for.
    pub fn on_a_phone(code: &str) -> Self {
        let mut player = Self::on(code);
        player.send(Action::WorkInBackground);
        player
    }

    /// Waits for the tick that the last update asked for.
    pub fn tick(&mut self) -> &mut Self {
        let wait_ms = i64::from(self.update.tick_after_ms.expect("no tick was asked for"));
        (self.now.steady_ms, self.now.unix_ms) = (self.now.steady_ms + wait_ms, self.now.unix_ms + wait_ms);
        self.send(Action::Tick)
    }

    /// A finger that goes from the middle of each square to the next, and lifts.
    pub fn sweep(&mut self, squares: &str) -> &mut Self {
        for (index, name) in squares.split(' ').enumerate() {
            let (across, down) =
                (f32::from(name.as_bytes()[0] - b'a') + 0.5, f32::from(name.as_bytes()[1] - b'1') + 0.5);
            self.touch(TouchPhase::Held, across, down);
            if index == squares.matches(' ').count() {
                self.touch(TouchPhase::Lifted, across, down);
            }
        }
        self
    }

    /// The texts that are drawn in a square, its clue among them.
    pub fn drawn_in(&self, name: &str) -> Vec<Caption> {
        let area = self.stage().squares()[self.square_number(name)].area;
        let is_inside = |text: &&Caption| {
            (area.x..area.x + area.width).contains(&text.x) && (area.y..area.y + area.height).contains(&text.y)
        };
        self.stage().drawing().captions.iter().filter(is_inside).cloned().collect()
    }

    /// `"n"`, `"command+z"`.
    pub fn key(&mut self, name: &str) -> &mut Self {
        let mut stroke = KeyStroke::of(name.trim_start_matches("command+").trim_start_matches("shift+"));
        (stroke.command, stroke.shift) = (name.contains("command+"), name.contains("shift+"));
        assert!(self.page().keys.contains(&stroke), "this page leaves {name} to the system");
        self.send(Action::Key { stroke })
    }

    /// A finger on the board, at so many squares from its top left.
    pub fn touch(&mut self, phase: TouchPhase, across: f32, down: f32) -> &mut Self {
        // The ring hides the squares, and the editor has more keys than columns.
        let size = Some(self.stage().squares().len().isqrt()).filter(|&size| size > 0).unwrap_or(self.stage().pad.len())
            as f32;
        self.send(Action::Touch { phase, x: across / size, y: down / size })
    }

    /// The system's Back.
    pub fn back(&mut self) -> &mut Self {
        self.send(Action::Back { page: self.page().id.clone() })
    }

    pub fn square_number(&self, name: &str) -> usize {
        let [column, row] = name.as_bytes() else { panic!("{name} is not a square") };
        usize::from(row - b'1') * self.page().stage().map_or(0, |stage| stage.squares().len().isqrt())
            + usize::from(column - b'a')
    }

    pub fn square(&self, name: &str) -> &Control {
        &self.stage().squares()[self.square_number(name)].control
    }

    pub fn notes(&self, name: &str) -> Vec<i32> {
        self.facts().notes[self.square_number(name)].clone()
    }

    /// Taps squares, keys of the pad and tools: `"b3 5 Notes c1 2 Undo"`.
    pub fn play(&mut self, taps: &str) -> &mut Self {
        for tap in taps.split_whitespace() {
            match tap.parse::<usize>() {
                Ok(digit) => self.send(Action::Press { id: self.stage().pad[digit - 1].control.id.clone() }),
                Err(_) if tap.ends_with(|last: char| last.is_ascii_digit()) => {
                    let (across, down) =
                        (f32::from(tap.as_bytes()[0] - b'a') + 0.5, f32::from(tap.as_bytes()[1] - b'1') + 0.5);
                    self.touch(TouchPhase::Held, across, down).touch(TouchPhase::Lifted, across, down)
                }
                Err(_) => self.press(tap),
            };
        }
        self
    }

    pub fn answer(&self) -> String {
        solve_puzzle(&self.facts().code.unwrap()).unwrap().solution.unwrap()
    }

    /// Enters the right digit in the first `count` squares.
    pub fn solve_first(&mut self, count: usize) -> &mut Self {
        for (square, digit) in self.answer().chars().enumerate().take(count) {
            if !self.facts().solved {
                self.send(Action::Select { square: square as i32 }).play(&digit.to_string());
            }
        }
        self
    }

    pub fn solve(&mut self) -> &mut Self {
        self.solve_first(81)
    }
}

fn folder_in(home: &Path) -> PathBuf {
    home.join("save")
}

fn open(home: &TempDir, seed: i64) -> Arc<Game> {
    Game::open_seeded(folder_in(home.path()).to_str().unwrap().into(), seed)
}
