//! The longest that any one action keeps a phone waiting, while slow work runs on other threads.

use std::collections::BTreeSet;

use calcudoku::terminal::Command;
use calcudoku::{
    Action, Control, Emphasis, FilePurpose, KeyStroke, Level, explain_puzzle, generate_puzzle, solve_puzzle,
};

use crate::history::{MANY_WINS, folder_of_wins};
use crate::phone::{Phone, temporary_folder};
use crate::readers::ReadUpdate;
use crate::timing::{Summary, print_headings, time};

/// A 9×9 that needs many trials, each of which takes long to find.
const DEEP: &str = "9:aaba_4a_a_5aab_3aa__a_b_a__abba3_a_3aa_aa__a3ca_4a_4aa_6a_a_a_b__ba_a3b_a,a9a17m160m162m40s2m24a10a23m378s5a23a15a15d2s3s1d2m270a14d3m360a21a21m12a18a11a3a7";
/// This many unfinished games are more than Home lists, so the tour also reaches their own page.
const UNFINISHED_GAMES: i64 = 12;
/// This is nearly the longest text that can be pasted.
const LONG_TEXT: usize = 65_000;

pub fn print_table() {
    print_headings("Responsiveness | Actions | 99th percentile, ms | Slowest | Which was");
    let backup = print_tour();

    let mut phone = Phone::open(temporary_folder());
    phone.send("Import", Action::OpenFile { purpose: FilePurpose::Backup, bytes: backup });
    print_row("Importing those results", &phone);

    print_deep_puzzle();
}

fn print_row(name: &str, phone: &Phone) {
    let Summary { count, percentile_99, slowest, .. } = phone.timed.iter().map(|action| action.milliseconds).collect();
    let culprit = phone.timed.iter().find(|action| action.milliseconds >= slowest).expect("an action");
    println!("| {name} | {count} | {percentile_99:.1} | {slowest:.1} | {} |", culprit.name);
}

/// Tours the app of a player with many results, and returns that player's backup.
fn print_tour() -> Vec<u8> {
    let mut phone = Phone::open(folder_of_wins(MANY_WINS));
    for seed in 0..UNFINISHED_GAMES {
        let text = generate_puzzle(Level::Hard, Some(seed)).expect("a puzzle").code;
        phone.send("Paste", Action::OpenText { text });
    }
    phone.run(Command::NewGame(Level::Expert));
    phone.go_home();
    let mut pages_seen = BTreeSet::new();
    tour(&mut phone, &[], &mut pages_seen);
    print_row(&format!("A tour of {} pages, with 50,000 results", pages_seen.len()), &phone);
    phone.run(Command::Export).shared_file().expect("a backup").bytes
}

/// Presses each control of this page, and tours each new page that one leads to. `way` has the controls that lead here
/// from Home, by which it comes back.
fn tour(phone: &mut Phone, way: &[Control], pages_seen: &mut BTreeSet<String>) {
    let here = phone.page().id.clone();
    if !pages_seen.insert(here.clone()) {
        return;
    }
    // Nothing is destroyed, since the results and the draft are needed for the pages still to come.
    for control in phone.controls().into_iter().filter(|control| control.emphasis != Emphasis::Destructive) {
        phone.press(&control);
        tour(phone, &[way, &[control]].concat(), pages_seen);
        if phone.page().id != here {
            phone.go_home();
            for control in way {
                phone.press(control);
            }
        }
    }
}

fn print_deep_puzzle() {
    let mut phone = Phone::open(temporary_folder());
    phone.send("Paste", Action::OpenText { text: "1".repeat(LONG_TEXT) });
    phone.send("Paste", Action::OpenText { text: DEEP.into() });
    let by_hints = time(|| {
        while !phone.game.facts().solved {
            phone.send("Hint", Action::Key { stroke: KeyStroke::of('h') });
        }
    });
    assert_eq!(Some(phone.game.facts().digits), solve_puzzle(DEEP).expect("a puzzle").solution);
    print_row("The Deep puzzle, won by hints", &phone);
    let explained = time(|| explain_puzzle(DEEP));
    println!("\nAll of Deep's hints took {by_hints:.0} ms, and one `explain` of it {explained:.0} ms.");
}
