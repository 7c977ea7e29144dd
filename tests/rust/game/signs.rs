//! Hidden signs, and − and ÷ on long cages, in play.

use calcudoku::terminal::Command;
use calcudoku::{Action, parse_puzzle};

use super::backup::{export, import, other_phone};
use crate::support::player::Player;
use crate::support::readers::{ReadPage, ReadStage};
use crate::support::{SMALL_ANSWER, small};

/// 12? at c1 can only be a product. 4? at b2 could be 1+3, 1×4 or 4÷1.
fn hidden() -> String {
    small().replace("m12d4", "h12h4")
}

/// 0− at c3 is 2−1−1.
fn long() -> String {
    small().replace("m2", "s0")
}

fn met(code: &str) -> Player {
    let mut player = Player::on(code);
    player.press("OK");
    player
}

#[test]
fn each_rule_is_explained_at_the_first_meeting_only() {
    let mut player = Player::on(&hidden());
    assert_eq!(player.frame.notice.as_ref().unwrap().title, "About this puzzle");
    assert!(player.notice().starts_with("A “?” hides the sign"));
    player.press("OK").relaunch().send(Action::OpenText { text: small().replace("a7", "h7") });
    assert_eq!(player.notice(), "");
    assert!(player.send(Action::OpenText { text: long() }).notice().contains("start from the largest digit"));
    assert_eq!(player.send(Action::OpenText { text: small() }).notice(), "", "it goes with its puzzle");
}

#[test]
fn a_hidden_sign_is_pencilled_in_once_the_players_marks_leave_only_one() {
    let mut player = met(&hidden());
    let strokes = |player: &Player| player.stage().drawing().segments.len();
    assert!(player.drawn_in("c1").iter().any(|caption| caption.text == "?"));
    assert_eq!(player.play("c1").stage().line, "12?: two digits make 12, by any sign");
    assert!(
        player.square("c1").spoken.contains("Target 12, sign hidden")
            && !player.square("c1").spoken.contains("product")
    );

    let before = strokes(&player);
    assert_eq!(player.play("Notes 3 4").stage().line, "12?: your marks make it a product");
    assert!(player.square("d1").spoken.contains("Your marks make it a product.") && strokes(&player) > before);
    assert_eq!(player.play("b2 3").stage().line, "4?: your marks make it a sum");
    assert_eq!(player.play("4").stage().line, "4?: two digits make 4, by any sign");
}

#[test]
fn digit_sets_and_fill_notes_take_every_sign_into_account() {
    let sets = |player: &Player| {
        player.stage().sets.iter().map(|set| set.face.as_ref().unwrap().captions[0].text.clone()).collect::<Vec<_>>()
    };
    let mut player = met(&hidden());
    assert_eq!(sets(player.play("b2").press_line()), ["1+3", "1×4"]);
    assert_eq!(player.stage().sets[0].control.spoken, "Digit set 1 and 3, as a sum");
    assert_eq!(player.send(Command::FillNotes).notes("b2"), [1, 3, 4]);
    assert_eq!(sets(met(&long()).play("c3").press_line()), ["2−1−1", "3−2−1", "4−3−1", "4−2−2"]);
}

#[test]
fn the_line_says_how_a_full_cage_misses() {
    assert_eq!(met(&hidden()).play("b2 2 b3 3").stage().line, "4?: no sign makes 4 from these");
    let mut player = met(&long());
    assert_eq!(player.play("c3").stage().line, "0−: the largest less the rest is 0");
    assert_eq!(player.play("2 c4 4 d4 3").stage().line, "0−: the others add up to more than the largest");
    assert_eq!(player.play("1").stage().line, "0−: these make 1, not 0");
    assert_eq!(player.facts().wrong_cages, [10]);
}

#[test]
fn hints_say_why_the_sign_is_what_it_is_and_win_the_game() {
    for (code, reason) in [(hidden(), "The 12? cage is a product: 12 is too big for a sum."), (long(), "−")] {
        let (mut player, mut said) = (met(&code), String::new());
        while !player.facts().solved {
            said += &player.send(Command::Hint).send(Command::Hint).panel().body;
            player.send(Command::Hint);
        }
        assert!(said.contains(reason) && player.digits() == SMALL_ANSWER, "{said}");
    }
}

#[test]
fn a_typed_puzzle_is_told_that_its_missing_signs_were_taken_as_hidden() {
    let typed = "AABB\nACDE\nFCHE\nFGHH\nA 5+, B 12, C 4/, D 4, E 1-, F 7+, G 3, H 2x";
    assert!(Player::on(typed).notice().contains("The clue 12 has no sign, so its sign was taken as hidden."));
    assert!(!Player::on(&hidden()).notice().contains("taken as hidden"), "a code means what it says");
}

#[test]
fn a_custom_variation_is_kept_shared_and_counted_apart() {
    let mut player = Player::new();
    player
        .press("Custom")
        .press("5×5")
        .press("Medium")
        .press("Hidden signs")
        .press("Big − ÷ cages")
        .press("Play")
        .press("OK");
    let code = player.solve_first(3).facts().code.unwrap();
    let cages = parse_puzzle(&code).unwrap().cages;
    assert!(
        cages.iter().any(|cage| cage.sign.symbol() == "?")
            && cages.iter().any(|cage| cage.sign.symbol() != "?" && cage.squares.len() > 2)
    );
    assert_eq!(player.relaunch().facts().code.as_ref(), Some(&code));

    let mut other = other_phone();
    import(&mut other, &export(&mut player)).press("OK").send(Command::Unpause).solve().press("Home");
    assert!(other.press("Custom").control("Hidden signs").selected);
    let page = format!("{:?}", other.back().press("Statistics").press("Custom").page().blocks());
    assert!(page.contains("Medium 5×5, hidden signs, long cages"), "{page}");
}

#[test]
fn pairs_and_long_cages_give_way_to_each_other_and_long_cages_keep_a_sign() {
    let mut player = Player::new();
    player.press("Custom").press("6×6").press("Big − ÷ cages").press("Divide");
    assert!(player.control("Subtract").dimmed);
    assert!(!player.press("Pairs only").control("Big − ÷ cages").selected);
    let code = player.press("Play").facts().code.unwrap();
    assert!(parse_puzzle(&code).unwrap().cages.iter().all(|cage| cage.squares.len() <= 2));
}

#[test]
fn a_backup_with_such_a_game_is_of_a_version_that_the_first_release_calls_newer() {
    let backup: serde_json::Value = serde_json::from_slice(&export(met(&hidden()).play("a1 1"))).unwrap();
    assert_eq!((backup["version"].as_u64(), backup["games"][0]["header"]["version"].as_u64()), (Some(3), Some(3)));
}
