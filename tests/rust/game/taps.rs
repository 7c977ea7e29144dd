//! How many taps each chore takes. A long press counts as one.

use calcudoku::Level;
use calcudoku::terminal::Command;

use crate::support::SMALL_ANSWER;
use crate::support::player::Player;

fn taps(player: &mut Player, chore: impl FnOnce(&mut Player) -> &mut Player) -> usize {
    player.taps = 0;
    chore(player).taps
}

#[test]
fn one_note_between_two_answers_takes_two() {
    let mut player = Player::on_small();
    assert_eq!(taps(player.play("a1 1"), |player| player.play("c1").hold("3")), 2);
    assert_eq!((&player.play("b1 2").digits()[..3], player.notes("c1")), ("120", vec![3]));
}

#[test]
fn one_answer_between_two_notes_takes_two() {
    let mut player = Player::on_small();
    assert_eq!(taps(player.play("Notes a3 3"), |player| player.play("a1").hold("1")), 2);
    assert_eq!((&player.play("b1 2").digits()[..2], player.notes("b1")), ("10", vec![2]));
}

#[test]
fn the_same_digit_in_five_squares_takes_six() {
    let mut player = Player::new();
    player.set("Digit first").press("Medium");
    assert_eq!(taps(&mut player, |player| player.play("4 a1 b2 c3 d4 e5")), 6);
    assert_eq!(player.digits().match_indices('4').map(|(at, _)| at).collect::<Vec<_>>(), [0, 7, 14, 21, 28]);
}

#[test]
fn a_cage_is_selected_by_one_more_tap() {
    let mut player = Player::on_small();
    assert_eq!(taps(player.play("c4"), |player| player.play("c4")), 1);
    assert_eq!(player.facts().selected, [10, 14, 15]);
}

#[test]
fn a_cages_possible_digits_are_noted_in_two() {
    let mut player = Player::new();
    player.adapt(|phone| (phone.width, phone.height) = (375.0, 647.0)).press("Expert");
    assert!(
        ["a1", "b1", "c1"].iter().any(|square| player.play(square).stage().line_control.is_some()),
        "on the smallest iPhone too"
    );
    let mut player = Player::on_small();
    assert_eq!(taps(player.play("c1"), |player| player.press_line().press("Note the digits of these sets")), 2);
    assert_eq!([player.notes("c1"), player.notes("d1")], [[3, 4], [3, 4]]);
}

#[test]
fn filling_notes_and_entering_lone_ones_take_two_each_from_under_the_thumb_on_any_screen() {
    for (width, height) in [(360.0, 692.0), (320.0, 520.0), (568.0, 296.0), (360.0, 352.0)] {
        let mut player = Player::on_small();
        player.adapt(|phone| (phone.width, phone.height) = (width, height));
        assert!(player.stage().tools.iter().any(|tool| tool.control.spoken == "Tools"));
        assert_eq!(taps(&mut player, |player| player.press("Tools").press("Fill notes on the whole board")), 2);
        assert!(player.facts().notes.iter().all(|notes| !notes.is_empty()));
        assert_eq!(taps(&mut player, |player| player.press("Tools").press("Enter lone notes")), 2);
        assert!(player.facts().notes.iter().all(|notes| notes.len() != 1), "they are entered until none is left");
        assert!(player.digits().chars().zip(SMALL_ANSWER.chars()).filter(|(own, right)| own == right).count() > 8);
    }
}

#[test]
fn three_wrong_digits_are_fixed_in_three() {
    let mut player = Player::on_small();
    player.play("a1 3 b2 2 d4 4 c2 4");
    assert_eq!(taps(&mut player, |player| player.press("Hint").press("Show me").press_starting("Fix")), 3);
    assert_eq!(player.digits(), "0000004000000000");
}

#[test]
fn todays_puzzle_starts_in_one() {
    let mut player = Player::new();
    assert_eq!(taps(&mut player, |player| player.press("Today’s Medium")), 1);
    assert_eq!(
        player.facts().code,
        Player::new().send(Command::Daily { level: Level::Medium, date: "2027-01-15".into() }).facts().code
    );
}
