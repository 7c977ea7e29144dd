//! A tap and the opening of the app, which must stay quick however much is stored.

use calcudoku::terminal::Command;
use calcudoku::{Action, Game, Level, Surroundings};
use tempfile::TempDir;

use crate::history::{MANY_WINS, folder_of_wins};
use crate::phone::{Phone, temporary_folder};
use crate::timing::{Summary, print_headings, time};

const TIMED_TAPS: usize = 5000;

pub fn print_table() {
    print_headings(&format!("Playing | {}", Summary::HEADINGS));
    let print_row = |name: &str, times: Summary| println!("| {name} | {} |", times.cells());
    print_row("Tap, from Rust", time_taps(temporary_folder(), 0));
    print_row("Tap, after 10,000 moves", time_taps(temporary_folder(), 10_000));
    print_row("Open the app, with 50,000 results", time_opening(&folder_of_wins(MANY_WINS)));
    print_row("Open the statistics, with 50,000 results", time_statistics(folder_of_wins(MANY_WINS)));
    print_row("Tap, with 50,000 results", time_taps(folder_of_wins(MANY_WINS), 0));
}

/// Toggles one note on a 9×9 that has every note in every square. Each time covers the update, the frame and the save.
fn time_taps(folder: TempDir, untimed_taps: usize) -> Summary {
    let mut phone = Phone::open(folder);
    phone.run(Command::NewGame(Level::Expert));
    phone.run(Command::ToggleNotes);
    for square in 0..81 {
        phone.run(Command::Select(square));
        for digit in 1..=9 {
            phone.run(Command::Digit(digit));
        }
    }
    let key = phone.page().stage().expect("a board").pad[4].control.clone();
    for _ in 0..untimed_taps {
        phone.press(&key);
    }
    (0..TIMED_TAPS).map(|_| phone.press(&key)).collect()
}

/// Opens the app, as far as its first frame.
fn time_opening(folder: &TempDir) -> Summary {
    let open = || {
        let game = Game::open(folder.path().to_string_lossy().into());
        game.send(Action::Adapt { surroundings: Surroundings::default() })
    };
    (0..20).map(|_| time(open)).collect()
}

fn time_statistics(folder: TempDir) -> Summary {
    let mut phone = Phone::open(folder);
    let visit = |_| {
        phone.go_home();
        phone.press_text("Statistics")
    };
    (0..100).map(visit).collect()
}
