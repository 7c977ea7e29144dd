//! The review of a game.

use std::fs;

use calcudoku::terminal::{Command, Verdict};
use calcudoku::{Action, FilePurpose, Level, explain_puzzle};

use crate::support::corpus::hardest;
use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage, ReadStage, ReadUpdate};
use crate::support::saves::{copy, files_in, release_1};

fn verdicts(player: &mut Player) -> Vec<Verdict> {
    let review = player.send(Command::Review).facts().review;
    player.back();
    review.into_iter().map(|each| each.verdict).collect()
}

/// A Medium with a wrong first digit, a hint for its third, and two minutes before its tenth.
fn eventful_win() -> Player {
    let mut player = Player::new();
    let steps = explain_puzzle(&player.press("Medium").facts().code.unwrap()).unwrap().steps;
    let places: Vec<(i32, i32)> = steps.iter().flat_map(|step| &step.places).map(|at| (at.square, at.digit)).collect();
    player.wait(5).press_keys(&[(places[0].0, places[0].1 % 6 + 1)]);
    for (index, &place) in places.iter().enumerate() {
        player.wait(if index == 9 { 120 } else { 4 }).send(Command::Select(place.0));
        if index == 2 {
            player.press("Reveal square");
        } else {
            player.press_keys(&[place]);
        }
    }
    player
}

#[test]
fn each_digit_is_wrong_or_hinted_or_follows_or_is_a_leap() {
    let mut player = Player::new();
    let steps = explain_puzzle(&player.press("Hard").facts().code.unwrap()).unwrap().steps;
    let places: Vec<(i32, i32)> = steps.iter().flat_map(|step| &step.places).map(|at| (at.square, at.digit)).collect();
    let (first, last) = (places[0], places[48]);
    player.press_keys(&[(first.0, first.1 % 7 + 1), first, last]).play("Undo Redo");
    while player.digits().replace('0', "").len() < 3 {
        player.send(Command::Hint);
    }
    assert_eq!(verdicts(player.relaunch()), [Verdict::Wrong, Verdict::Follows, Verdict::Leap, Verdict::Hinted]);
    let follows = &player.send(Command::Review).facts().review[1];
    assert_eq!((follows.square, follows.digit, follows.technique.is_some()), (first.0, first.1, true));
}

#[test]
fn a_digit_that_a_hint_asked_for_is_hinted_even_after_a_kill_or_a_backup() {
    let mut player = Player::on_small();
    let square = player.press("Hint").facts().selected[0];
    let backup = player.relaunch().send(Command::Export).update.shared_file().unwrap().bytes;
    let mut other = Player::new();
    other.send(Action::OpenFile { purpose: FilePurpose::Backup, bytes: backup }).press("OK").send(Command::Unpause);
    for player in [&mut player, &mut other] {
        let digit = i32::from(player.answer().as_bytes()[square as usize] - b'0');
        assert_eq!(verdicts(player.press_keys(&[(square, digit)])), [Verdict::Hinted]);
    }
}

#[test]
fn the_digit_that_explain_would_place_next_always_follows() {
    let mut player = Player::new();
    let mut check = |start: Command| {
        let verdicts = verdicts(player.send(start).reason_it_out());
        assert!(
            verdicts.len() == player.digits().len() && verdicts.iter().all(|&verdict| verdict == Verdict::Follows),
            "{:?}",
            player.facts().code
        );
    };
    for level in [Level::Easy, Level::Medium, Level::Hard].repeat(3).into_iter().chain([Level::Expert]) {
        check(Command::NewGame(level));
    }
    for code in hardest(6).into_iter().step_by(12) {
        check(Command::Load(code));
    }
}

#[test]
fn a_review_before_the_win_is_help_and_is_refused_while_paused() {
    let mut player = Player::on_small();
    assert!(!player.send(Command::Review).facts().helped, "there is nothing to give away");
    assert!(player.back().play("a1 1").send(Command::Review).facts().helped);
    assert_eq!(player.back().press("Pause").send(Command::Review).complaint.as_deref(), Some("The game is paused."));
}

#[test]
fn the_review_has_three_to_five_moments_in_order_and_says_only_what_a_digit_needed() {
    let mut player = eventful_win();
    let rows = player.press("Review").rows();
    let titles: Vec<&str> = rows.iter().map(|row| row.split(':').next().unwrap()).collect();
    assert!((4..=6).contains(&rows.len()) && titles[0] == "First mistake", "{rows:?}");
    assert!(["A hint", "A long pause", "Your best find"].iter().all(|title| titles.contains(title)), "{rows:?}");
    assert_eq!(rows.last().unwrap(), "The whole game: Step through all 37 digits");
    let figures: Vec<_> =
        player.page().blocks()[0].figures().into_iter().flatten().map(|figure| figure.spoken.clone()).collect();
    assert_eq!(figures, ["Alone: 34", "Hinted: 1", "Wrong: 1"]);
    assert!(
        player.press("A long pause").panel().body.starts_with("Your next digit took 2:00. The easiest way on was “")
    );
    assert!(player.back().press("Your best find").panel().body.contains("That digit needed “"));

    for win in [Player::reason_it_out, Player::win_by_hints] {
        assert!((4..=6).contains(&win(Player::new().press("Easy")).press("Review").rows().len()));
    }
}

#[test]
fn a_moment_opens_the_board_as_it_stood_to_be_explained_or_tried_again() {
    let mut player = eventful_win();
    let (answer, won) = (player.answer(), player.facts());
    assert!(player.press("Review").press("First mistake").panel().spoken.contains("where it cannot go"));
    assert!(player.press("Explain").panel().title.starts_with("Why not "));
    assert!(player.press("Close").panel().title.starts_with("First mistake · 0:05"));

    let filled = |player: &Player| player.contents().iter().filter(|content| content.parse::<u8>().is_ok()).count();
    assert_eq!(filled(player.back().press("A hint")), 2);
    let square = player.press("Try it").stage().squares().iter().position(|tile| tile.control.selected).unwrap();
    let right = i32::from(answer.as_bytes()[square] - b'0');
    assert!(player.send(Command::Digit(right % 6 + 1)).panel().title.starts_with("Why not "));
    assert_eq!(filled(player.press("Close")), 2);
    assert_eq!(player.send(Command::Digit(right)).panel().title, "That’s it");
    assert!(player.press("Next").page().bar.title.starts_with("Moment "));
    assert_eq!(player.back().back().facts(), won);
}

#[test]
fn the_whole_game_can_be_stepped_through_with_its_notes_and_every_digit_explained() {
    let mut player = Player::new();
    player.press("Medium").send(Command::FillNotes).solve().relaunch().press("Review").press("The whole game");
    assert!(player.contents()[1].contains("otes"));
    for number in 1..=36 {
        assert_eq!(player.page().bar.title, format!("Digit {number} of 36"));
        assert_eq!(player.contents().iter().filter(|content| content.parse::<u8>().is_ok()).count(), number);
        assert!(player.press("Explain").update.announcement().is_some_and(|said| !said.contains("No next step")));
        player.press("Close").press("Next");
    }
}

#[test]
fn the_last_fifty_wins_have_a_review_and_older_ones_say_that_they_have_none() {
    let mut player = Player::new();
    player.press("Easy").wait(1000).solve();
    for _ in 0..50 {
        player.press("Another Easy").wait(10).solve();
    }
    let kept = |player: &Player| {
        files_in(&player.folder()).iter().filter(|file| file.to_str().unwrap().contains("moves-")).count()
    };
    assert_eq!(kept(&player), 50);
    let backup = player.press("Home").send(Command::Export).update.shared_file().unwrap().bytes;
    let mut other = Player::new();
    other.send(Action::OpenFile { purpose: FilePurpose::Backup, bytes: backup }).press("OK");
    for player in [player.relaunch(), other.relaunch()] {
        player.press("Statistics").press("History").press("Older games").press("Older games");
        let rows: Vec<_> = player.page().blocks().iter().filter_map(|block| block.row().cloned()).collect();
        assert!(player.send(Action::Press { id: rows[9].control.id.clone() }).figures().contains(&"Alone: 16".into()));
        player.back().send(Action::Press { id: rows[10].control.id.clone() });
        assert_eq!(player.page().blocks()[0].passage().unwrap().title, "No review for this game");
        assert_eq!(player.press("Play again").page().bar.title, "Replay");
    }
}

#[test]
fn release_1s_results_say_that_they_have_no_review() {
    let mut player = Player::new();
    copy(&release_1("save"), &player.folder());
    player.relaunch().back().press("Statistics").press("History").press_starting("Easy");
    assert!(player.page().blocks()[0].passage().unwrap().body.contains("before the app had reviews"));
}

#[test]
fn a_game_past_the_bound_keeps_its_first_digits_and_says_so() {
    let mut player = Player::on_small();
    for digit in [1, 2].into_iter().cycle().take(5200) {
        player.press_keys(&[(0, digit)]);
    }
    assert_eq!(
        player.solve().relaunch().press("Review").rows().last().unwrap(),
        "The whole game: Step through its first 5000 digits"
    );
    let moves = files_in(&player.folder()).into_iter().find(|file| file.to_str().unwrap().contains("moves-")).unwrap();
    assert!(fs::metadata(moves).unwrap().len() < 150_000);
}
