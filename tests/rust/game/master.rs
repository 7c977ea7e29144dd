//! Master, as a whole level, and the puzzles that are made ahead so that nobody waits for one.

use calcudoku::terminal::Command;
use calcudoku::{Level, parse_puzzle};

use crate::puzzles::recipes::is_symmetric;
use crate::support::player::Player;

#[test]
fn a_master_is_begun_from_home_and_counts_in_its_statistics_and_on_the_path() {
    let mut player = Player::new();
    assert_eq!((player.press("Master").page().bar.title.clone(), player.digits().len()), ("Master".into(), 64));
    player.solve_first(3).relaunch().solve().press("Home");
    assert!(player.press("Statistics").control("Master").selected);
    player.back().press("Learn").press("Master and beyond");
    assert_eq!(player.control("Master").spoken_state.as_deref(), Some("Done"));
}

#[test]
fn each_levels_daily_puzzle_is_symmetric() {
    let mut player = Player::new();
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master] {
        let code = player.send(Command::Daily { level, date: "2027-01-12".into() }).facts().code.unwrap();
        assert!(is_symmetric(&parse_puzzle(&code).unwrap()), "{code}");
    }
}

#[test]
fn custom_offers_master_and_symmetry_and_says_where_it_cannot() {
    let mut player = Player::new();
    player.press("Custom").press("4×4");
    assert!(player.control("Master").dimmed);
    player.press("6×6").press("Master").press("Symmetric");
    assert!(player.control("Divide").dimmed && player.control("Pairs only").dimmed);
    let puzzle = parse_puzzle(&player.press("Play").facts().code.unwrap()).unwrap();
    assert!(is_symmetric(&puzzle) && puzzle.cages.iter().all(|cage| cage.squares.len() > 1), "{}", puzzle.code);
    assert_eq!(player.relaunch().page().bar.title, "Master 6×6");
}

/// The code of the game that these taps open at once, after a moment's thought on the page that `way_in` leads to. The
/// same taps with no time to think must wait, and then give the same puzzle.
fn ready_code(way_in: &dyn Fn(&mut Player), taps: &[&str]) -> Option<String> {
    let [mut patient, mut hasty] = [1, 0].map(|seconds| {
        let mut player = Player::new();
        way_in(&mut player);
        let mut player = player.with_slow_work();
        player.settle().wait(seconds).settle();
        let before = player.facts().code;
        for tap in taps {
            player.press_starting(tap);
        }
        assert_eq!(player.facts().code != before, seconds > 0, "{taps:?}");
        player
    });
    assert_eq!(hasty.settle().facts().code, patient.settle().facts().code);
    patient.facts().code
}

#[test]
fn a_first_master_or_expert_is_ready_on_home() {
    assert!(ready_code(&|_| {}, &["Master"]).unwrap().starts_with("8:"));
    assert!(ready_code(&|_| {}, &["Expert"]).unwrap().starts_with("9:"));
}

#[test]
fn the_next_master_is_ready_in_the_menu_and_after_a_win() {
    let from_the_menu = ready_code(&|player| _ = player.press("Master"), &["New puzzle"]);
    let after_a_win = |player: &mut Player| {
        for (square, digit) in (0..).zip(player.press("Master").answer().bytes()) {
            player.send(Command::Select(square)).send(Command::Digit((digit - b'0').into()));
        }
    };
    assert_eq!(ready_code(&after_a_win, &["Another Master"]), from_the_menu);
}

#[test]
fn each_day_on_show_in_the_calendar_is_ready() {
    let way_in = |player: &mut Player| _ = player.press("Calendar").press("Expert");
    let asked_for = Player::new().send(Command::Daily { level: Level::Expert, date: "2027-01-02".into() }).facts().code;
    assert_eq!(ready_code(&way_in, &["Saturday 2 January"]), asked_for);
}
