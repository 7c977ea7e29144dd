//! What a review makes of checkpoints, bulk entries, notes and copied answers.

use calcudoku::terminal::Command;
use calcudoku::{Action, FilePurpose, Level};

use crate::support::player::Player;
use crate::support::saves::{copy, release_1, resealed_as};

/// Each digit of the review, as "a1 3 tried".
fn digits(player: &mut Player) -> Vec<String> {
    let facts = player.send(Command::Review).facts();
    player.back();
    let size = facts.digits.len().isqrt() as i32;
    let line = |each: &calcudoku::terminal::ReviewedDigit| {
        let column = char::from(b'a' + (each.square % size) as u8);
        format!("{column}{} {} {}", each.square / size + 1, each.digit, format!("{:?}", each.verdict).to_lowercase())
    };
    facts.review.iter().map(line).collect()
}

fn titles(player: &Player) -> Vec<String> {
    player.rows().iter().map(|row| row.split(':').next().unwrap().to_owned()).collect()
}

#[test]
fn digits_that_go_back_takes_away_were_tried_and_are_no_mistake() {
    let mut player = Player::on_small();
    player.send(Command::Checkpoint).play("a1 3 b1 2").send(Command::GoBack);
    assert_eq!(digits(player.relaunch()), ["a1 3 tried", "b1 2 tried"]);

    player.send(Command::Keep).solve().relaunch().press("Review");
    assert_eq!(player.figures(), ["Alone: 16", "Hinted: 0", "Wrong: 0"]);
    assert!(!titles(&player).contains(&"First mistake".into()));
    let account = player.press("Tried and taken back").panel().body.clone();
    assert_eq!(account, "You tried a 3 in this square, and then went back to your checkpoint.");
    assert!(player.press("Explain").panel().title.starts_with("Why not "));
}

#[test]
fn a_trial_that_is_kept_or_brought_back_by_undo_stands() {
    let mut player = Player::on_small();
    assert_eq!(digits(player.send(Command::Checkpoint).play("a1 3").send(Command::Keep)), ["a1 3 wrong"]);

    let mut player = Player::on_small();
    player.send(Command::Checkpoint).play("a1 3").send(Command::GoBack);
    assert_eq!(digits(player.send(Command::Undo)), ["a1 3 wrong"]);
    assert_eq!(digits(player.send(Command::Undo)), ["a1 3 tried"], "undoing further does not make it a mistake");
}

#[test]
fn a_digit_that_is_typed_is_listed_even_when_it_restores_the_checkpoint() {
    let mut player = Player::on_small();
    player.press_keys(&[(0, 1)]).send(Command::Checkpoint).press_keys(&[(0, 2), (0, 1)]);
    assert_eq!(digits(player.relaunch()), ["a1 1 follows", "a1 2 wrong", "a1 1 follows"]);
}

#[test]
fn going_back_in_a_game_of_format_2_is_recognised() {
    let mut player = Player::on_small();
    player.play("b4 3").send(Command::Checkpoint).play("a1 3 b1 2 b4 1").send(Command::GoBack);
    let backup = String::from_utf8(super::backup::export(&mut player)).unwrap();
    let mut other = Player::new();
    other
        .send(Action::OpenFile {
            purpose: FilePurpose::Backup,
            bytes: resealed_as(2, &backup.replace(",\"back\":true", "")),
        })
        .send(Command::Unpause);
    assert_eq!(digits(&mut other), ["b4 3 follows", "a1 3 tried", "b1 2 tried", "b4 1 tried"]);
}

#[test]
fn lone_notes_that_were_entered_and_undone_are_one_slip() {
    let mut player = Player::on_small();
    player.play("Notes a1 2 b2 4 c3 2 d4 1 Notes").press("Tools").press("Enter lone notes");
    assert!(player.digits().replace('0', "").len() > 1);
    player.play("Undo").reason_it_out().press("Review");
    assert_eq!(player.figures(), ["Alone: 15", "Hinted: 0", "Wrong: 1"]);
    assert_eq!(player.rows().last().unwrap(), "The whole game: Step through all 17 digits");
}

#[test]
fn the_squares_that_the_app_filled_are_in_the_totals_and_restart_enters_none() {
    let mut player = Player::new();
    player.set("Fill single squares").send(Action::OpenText { text: crate::support::small() });
    player.play("a1 1 b4 Erase").send(Command::Restart);
    assert_eq!(digits(&mut player), ["a1 1 follows"]);
    assert_eq!(player.send(Command::Review).figures(), ["Alone: 0", "Hinted: 0", "Wrong: 0", "Given: 2", "Empty: 14"]);
}

#[test]
fn time_spent_on_notes_is_no_pause() {
    let has_a_pause = |spend: fn(&mut Player)| {
        let mut player = Player::on_small();
        spend(player.play("b4 3"));
        titles(player.reason_it_out().relaunch().press("Review")).contains(&"A long pause".into())
    };
    assert!(has_a_pause(|player| _ = player.wait(36)));
    assert!(!has_a_pause(|player| {
        for note in ["a1 1", "a1 2", "a2 2", "b1 2"] {
            player.wait(9).play("Notes").play(note).play("Notes");
        }
    }));
}

#[test]
fn an_answer_that_is_copied_in_earns_no_find_and_no_skill() {
    for level in [Level::Easy, Level::Easy, Level::Medium, Level::Hard].into_iter().enumerate() {
        for is_by_columns in [false, true] {
            let mut player = Player::new();
            player.seed = level.0 as i64;
            let answer = player.relaunch().send(Command::NewGame(level.1)).answer();
            let size = answer.len().isqrt();
            for place in 0..answer.len() {
                let square = if is_by_columns { place % size * size + place / size } else { place };
                player.press_keys(&[(square as i32, i32::from(answer.as_bytes()[square] - b'0'))]);
            }
            let titles = titles(player.press("Review"));
            assert!(titles.iter().all(|title| title == "A jump ahead" || title == "The whole game"), "{titles:?}");
            assert_eq!(player.skills(), [""; 0], "{level:?}");
        }
    }
}

#[test]
fn a_technique_earns_nothing_while_the_board_offers_an_easier_one() {
    let mut player = Player::on_small();
    // The two single squares are left until last.
    let answer = player.answer();
    for square in [0, 4, 1, 8, 12, 5, 9, 3, 2, 7, 11, 15, 14, 10, 6, 13] {
        player.press_keys(&[(square, i32::from(answer.as_bytes()[square as usize] - b'0'))]);
    }
    let skills = player.skills();
    assert!(skills.iter().any(|line| line.starts_with("Single square")), "{skills:?}");
    let is_a_glance =
        |line: &String| ["Done alone", "Single", "Last", "One digit left"].iter().any(|start| line.starts_with(start));
    assert!(skills.iter().all(is_a_glance), "{skills:?}");
}

#[test]
fn the_totals_of_a_game_past_the_bound_are_those_of_the_whole_game() {
    let mut player = Player::on_small();
    for _ in 0..170 {
        player.send(Command::FillNotes).press_keys(&[(0, 1)]).send(Command::Erase);
        player.send(Command::ClearNotes).press_keys(&[(0, 1)]).send(Command::Erase);
    }
    player.play("d4 2 c4").press("Reveal square").solve().relaunch().press("Review");
    assert!(player.rows().last().unwrap().contains("its first"));
    assert_eq!(player.figures(), ["Alone: 14", "Hinted: 1", "Wrong: 1"]);
    assert_eq!(player.skills(), [""; 0], "its first part alone could mislead");
}

#[test]
fn digits_that_format_1_saved_after_help_get_no_credit() {
    let mut player = Player::new();
    copy(&release_1("save"), &player.folder());
    let backup = std::fs::read_to_string(release_1("backup.json")).unwrap();
    let helped = backup.replace(r#"{"set":[[13,3,0,0]]}"#, r#"{"set":[[13,3,0,0]]},"helped":true"#);
    assert_ne!(helped, backup);
    assert_eq!(digits(player.relaunch())[1], "b4 3 follows");

    let mut player = Player::new();
    player
        .send(Action::OpenFile { purpose: FilePurpose::Backup, bytes: resealed_as(1, &helped) })
        .press("OK")
        .relaunch()
        .send(Command::Unpause);
    assert_eq!(digits(&mut player)[..2], ["a1 1 follows", "b4 3 hinted"]);
    assert_eq!(player.solve().relaunch().press("Review").figures()[3], "Unknown: 1");
    assert!(player.press("The whole game").press("Next").panel().title.starts_with("Perhaps with a hint"));
}
