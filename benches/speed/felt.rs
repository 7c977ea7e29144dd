//! What a player would feel: the slowest actions of a shell that works in the background.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use calcudoku::terminal::Command;
use calcudoku::{Action, Control, Emphasis, FilePurpose, Frame, Game, Level, Update, explain_puzzle, solve_puzzle};
use tempfile::TempDir;

use crate::readers::ReadUpdate;
use crate::{controls, history, temporary_folder, time};

const DEEP: &str = "9:aaba_4a_a_5aab_3aa__a_b_a__abba3_a_3aa_aa__a3ca_4a_4aa_6a_a_a_b__ba_a3b_a,a9a17m160m162m40s2m24a10a23m378s5a23a15a15d2s3s1d2m270a14d3m360a21a21m12a18a11a3a7";

struct Phone {
    game: Arc<Game>,
    frame: Frame,
    /// Each action's time, and what it was for.
    times: Vec<(f64, String)>,
    _folder: TempDir,
}

impl Phone {
    fn new(folder: TempDir) -> Self {
        let game = Game::open_seeded(folder.path().to_string_lossy().into(), 1, None);
        let frame =
            game.send(Action::Adapt { surroundings: calcudoku::Surroundings::default() }).frame.expect("a frame");
        Self { game, frame, times: vec![], _folder: folder }
    }

    /// With the ticks that bring its result.
    fn send(&mut self, name: &str, mut action: Action) -> Update {
        loop {
            let start = Instant::now();
            let mut update = self.game.send(action);
            self.times.push((start.elapsed().as_secs_f64() * 1000.0, name.into()));
            self.frame = update.frame.take().unwrap_or_else(|| self.frame.clone());
            if !self.game.is_working() {
                return update;
            }
            std::thread::sleep(Duration::from_millis(2));
            action = Action::Tick;
        }
    }

    fn press(&mut self, control: &Control) {
        self.send(&control.spoken, Action::Press { id: control.id.clone() });
    }

    fn page(&self) -> String {
        self.frame.sheet.iter().chain(self.frame.pages.last()).map(|page| page.id.clone()).next().expect("a page")
    }

    /// Presses each control of this page and of those that it leads to, coming back by `way` after each.
    fn tour(&mut self, way: &[Control], seen: &mut BTreeSet<String>) {
        let here = self.page();
        if !seen.insert(here.clone()) {
            return;
        }
        let all: Vec<Control> = controls::on_top(&self.frame).into_iter().cloned().collect();
        // The results and the draft are needed for the pages still to come.
        for control in all.iter().filter(|control| control.emphasis != Emphasis::Destructive) {
            self.press(control);
            self.tour(&[way, std::slice::from_ref(control)].concat(), seen);
            if self.page() != here {
                self.send("Back", Action::Back { page: "home".into() });
                for control in way {
                    self.press(control);
                }
            }
        }
    }

    fn report(mut self, work: &str) {
        self.times.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (count, (slowest, name)) = (self.times.len(), &self.times[0]);
        println!("| {work} | {count} | {:.1} | {slowest:.1} | {name} |", self.times[count / 100].0);
    }
}

pub fn report() {
    println!(
        "\n| In the background | Actions | 99th percentile, ms | Slowest | Which was |\n| --- | --- | --- | --- | --- |"
    );
    let mut phone = Phone::new(history::folder_of_wins(50_000));
    let mut seen = BTreeSet::new();
    for _ in 0..12 {
        phone.send(
            "Load",
            Action::OpenText { text: calcudoku::generate_puzzle(Level::Hard, None).expect("a puzzle").code },
        );
    }
    phone.game.run(Command::NewGame(Level::Expert));
    phone.send("Back", Action::Back { page: "home".into() });
    phone.tour(&[], &mut seen);
    let backup = phone.game.run(Command::Export).update.shared_file().expect("a backup").bytes;
    phone.report(&format!("A tour of {} pages, with 50,000 results", seen.len()));

    let mut phone = Phone::new(temporary_folder());
    phone.send("Import", Action::OpenFile { purpose: FilePurpose::Backup, bytes: backup });
    phone.report("Importing those results");

    let mut phone = Phone::new(temporary_folder());
    phone.send("Paste", Action::OpenText { text: "1".repeat(65_000) });
    phone.send("Paste", Action::OpenText { text: DEEP.into() });
    let by_hints = time(|| {
        while !phone.game.facts().solved {
            phone.send("Hint", Action::Key { stroke: calcudoku::KeyStroke::of('h') });
        }
    });
    assert_eq!(Some(phone.game.facts().digits), solve_puzzle(DEEP).expect("a puzzle").solution);
    phone.report("The Deep puzzle, won by hints");
    let explained = time(|| explain_puzzle(DEEP));
    println!("\nAll of Deep's hints took {by_hints:.0} ms, and one `explain` of it {explained:.0} ms.");
}
