//! "Why not this digit?" and "Help with this cage".

use calcudoku::{Action, Level, SquareDigit, parse_puzzle};

use crate::support::checker::Checker;
use crate::support::player::Player;

#[test]
fn why_not_gives_a_sound_proof_for_every_wrong_digit_and_none_for_the_right_one() {
    let mut player = Player::new();
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let answer = player.send(Action::NewGame { level }).answer();
        let puzzle = parse_puzzle(&player.facts().code.unwrap()).unwrap();
        for (square, right) in (0..).zip(answer.bytes()).step_by(4) {
            for digit in 1..=puzzle.size {
                let (proof, mut checker) =
                    (player.send(Action::WhyNot { square, digit }).facts().proof, Checker::new(&puzzle));
                let Some(last) = proof.last() else {
                    assert_eq!(digit, i32::from(right - b'0'));
                    assert!(player.panel().body.starts_with("Nothing rules out"));
                    continue;
                };
                // A digit that is already in the line is no news to the checker.
                for step in proof.iter().filter(|step| step.technique != "in_line") {
                    assert!(checker.follows(step), "{}: {step:?}", puzzle.code);
                    checker.apply(step);
                }
                let is_removed = last.removes.contains(&SquareDigit { square, digit });
                assert!(is_removed || last.places.iter().any(|place| place.square == square && place.digit != digit));
            }
        }
        assert!(player.facts().helped && !player.digits().contains(|digit| digit != '0'));
    }
}

#[test]
fn a_player_can_ask_about_a_digit_or_a_cage_of_their_own_choosing() {
    let mut player = Player::on_small();
    player.play("b4 3 Hint d4").press("Why not this digit?");
    assert_eq!(player.stage().pad[2].control.spoken, "Why not 3?");
    assert_eq!(player.play("3").panel().body, "Row 4 already has a 3.");
    player.play("Close Hint c1").press("Help with this cage");
    assert_eq!(player.panel().body, "The 12× cage must be 3×4.");
    assert_eq!(player.press("Update notes").notes("d1"), [3, 4]);
    assert_eq!(
        player.play("Hint b4").press("Help with this cage").panel().body,
        "The 3 cage is finished, and it is right."
    );
}
