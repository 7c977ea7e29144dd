//! "Why not this digit?" and "Help with this cage".

use calcudoku::terminal::{Command, Verdict};
use calcudoku::{Level, SquareDigit, parse_puzzle};

use crate::support::checker::Checker;
use crate::support::player::Player;

#[test]
fn why_not_gives_a_short_sound_proof_or_says_what_it_would_say_of_the_right_digit() {
    let mut player = Player::new();
    let (mut proved, mut wrong_but_unproved) = (0, 0);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let answer = player.send(Command::NewGame(level)).answer();
        let puzzle = parse_puzzle(&player.facts().code.unwrap()).unwrap();
        for (square, right) in (0..).zip(answer.bytes()).step_by(4) {
            for digit in 1..=puzzle.size {
                let (proof, mut checker) =
                    (player.send(Command::WhyNot { square, digit }).facts().proof, Checker::new(&puzzle));
                let Some(last) = proof.last() else {
                    wrong_but_unproved += usize::from(digit != i32::from(right - b'0'));
                    assert_eq!(player.panel().body, format!("Nothing rules out a {digit} in this square yet."));
                    continue;
                };
                proved += 1;
                assert!(proof.len() <= 8);
                // A digit that is already in the line is no news to the checker.
                for step in proof.iter().filter(|step| step.technique.name() != "in_line") {
                    assert!(checker.follows(step), "{}: {step:?}", puzzle.code);
                    checker.apply(step);
                }
                let is_removed = last.removes.contains(&SquareDigit { square, digit });
                assert!(is_removed || last.places.iter().any(|place| place.square == square && place.digit != digit));
            }
        }
        assert!(player.facts().helped && !player.digits().contains(|digit| digit != '0'));
    }
    assert!(proved >= 85 && wrong_but_unproved > 0, "{proved} and {wrong_but_unproved}");
}

#[test]
fn a_player_can_ask_about_a_digit_or_a_cage_of_their_own_choosing() {
    let mut player = Player::on_small();
    player.play("b4 3 Hint d4").press("Why not this digit?");
    assert_eq!(player.stage().pad[2].control.spoken, "Why not 3?");
    assert_eq!(player.play("3").panel().body, "Row 4 already has a 3.");
    player.play("Close Hint c1").press("Help with this cage");
    assert_eq!(player.panel().body, "The 12× cage must hold 3×4.");
    assert_eq!(player.press("Update notes").notes("d1"), [3, 4]);
    assert_eq!(
        player.play("Hint b4").press("Help with this cage").panel().body,
        "The 3 cage is finished, and it is right."
    );
}

#[test]
fn why_not_names_a_wrong_digit_that_it_leaves_out() {
    let mut player = Player::on("4:a_7a__a_aaba,d2s2m8m3d2a6a4s1");
    assert_eq!(
        player.play("c1 4").send(Command::WhyNot { square: 3, digit: 4 }).facts().whole_hint,
        "The digit in c1 is a mistake, so it is left out. Nothing rules out a 4 in d1 yet."
    );
    assert_eq!(player.panel().body, "The digit in this square is a mistake, so it is left out.");
    assert_eq!(player.press("Next").panel().body, "Nothing rules out a 4 in this square yet.");
}

#[test]
fn after_a_hint_has_selected_its_own_square_the_questions_are_still_about_the_players() {
    let mut player = Player::on_small();
    assert_eq!(player.play("c1 Hint").facts().selected, [6]);
    assert_eq!(player.press("Help with this cage").panel().body, "The 12× cage must hold 3×4.");
    player.play("Close d1 Hint").press("Why not this digit?");
    assert_eq!(player.facts().selected, [3]);
    assert_eq!(player.play("2").panel().body, "The 12× cage must hold 3×4.");
    // With no square of the player's own, they are about the hint's.
    let mut player = Player::on_small();
    assert!(player.press("Hint").press("Help with this cage").panel().body.starts_with("A cage of one square"));
}

#[test]
fn only_the_pages_of_a_proof_that_were_seen_make_their_digits_hinted() {
    let mut finder = Player::new();
    let (code, answer) = (finder.press("Medium").facts().code.unwrap(), finder.answer());
    let mut questions = (0..36).flat_map(|square| (1..=6).map(move |digit| (square, digit)));
    let (square, digit, later) = questions
        .find_map(|(square, digit)| {
            let proof = finder.send(Command::WhyNot { square, digit }).facts().proof;
            let later = proof.iter().skip(1).flat_map(|step| &step.places).next()?.square;
            proof[0].removes.iter().all(|removal| removal.square != later).then_some((square, digit, later))
        })
        .unwrap();
    for reads_on in [false, true] {
        let mut player = Player::on(&code);
        player.send(Command::Select(square)).key("w").play(&digit.to_string());
        while reads_on && player.controls().iter().any(|control| control.spoken == "Next") {
            player.press("Next");
        }
        player.press("Close").press_keys(&[(later, i32::from(answer.as_bytes()[later as usize] - b'0'))]);
        assert_eq!(player.send(Command::Review).facts().review[0].verdict == Verdict::Hinted, reads_on);
    }
}
