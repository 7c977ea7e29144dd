//! Finding a mistake, explaining it and putting it right.

use calcudoku::terminal::Command;

use crate::support::player::Player;

#[test]
fn a_wrong_digit_comes_first_with_what_it_breaks_and_can_be_rewound_and_redone() {
    let mut player = Player::on_small();
    let entered = player.play("b4 3 a1 4 c2 4 d4 1").digits();
    assert_eq!(player.facts().repeated, [0; 0]);
    assert!(player.press("Hint").stage().line.starts_with("Something on the board is wrong."));
    assert_eq!(player.facts().hint_subject, [0; 0]);
    assert_eq!(
        player.press("Show me").panel().body,
        "The 4 in this square is wrong. The reason uses the board as it was then. The 5+ cage must hold 1+1+3 or 1+2+2."
    );
    assert_eq!(player.press("Undo 3 moves").digits(), "0000000000000300");
    assert_eq!(player.relaunch().play("Redo Redo Redo").digits(), entered);
    assert_eq!(player.press("Hint").press("Show me").press("Fix it").digits(), "0000004000000301");
}

#[test]
fn three_wrong_digits_are_fixed_by_three_taps_and_one_undo_brings_them_back() {
    let mut player = Player::on_small();
    let entered = player.play("a1 4 b4 3 c3 3 d1 2").digits();
    assert_eq!(player.press("Hint").press("Show me").press("Fix them").digits(), "0000000000000300");
    assert_eq!(player.press("Undo").digits(), entered);
}

#[test]
fn a_rewind_ends_on_a_board_with_no_mistake() {
    let mut player = Player::on_small();
    player.play("d4 1 a1 4 c3 3 b4 3 c2 4 a1 Erase Hint").press("Show me").press("Undo 5 moves");
    assert_eq!(player.digits(), "0000000000000001");
}

#[test]
fn one_wrong_digit_over_another_rewinds_to_before_both() {
    let mut player = Player::on_small();
    player.play("a1 1 3 4 Hint").press("Show me").press("Undo 2 moves");
    assert_eq!(player.digits(), "1000000000000000");
}

#[test]
fn striking_out_the_right_note_is_a_mistake() {
    let mut player = Player::on_small();
    player.play("Notes a1 1 2 3 1 3 Hint").press("Show me");
    assert!(player.panel().body.starts_with("You crossed out the note"));
    assert_eq!(player.panel().buttons[1].text, "Undo 2 moves");
    assert_eq!(player.press("Fix it").notes("a1"), [1, 2]);
}

#[test]
fn check_marks_the_wrong_squares_and_reveal_fills_one() {
    let mut player = Player::on_small();
    assert_eq!(player.play("a1 1").press("Check my board").panel().body, "No mistakes so far.");
    assert_eq!(player.play("b1 3 d4 2").press("Check my board").facts().hint_subject, [1, 15]);
    assert_eq!(player.press("Reveal square").digits(), "1300000000000001");
}

#[test]
fn each_mistake_is_explained_in_turn_from_the_board_as_it_was() {
    let mut player = Player::on_small();
    // The 7+ cage's digits are swapped.
    player.play("b4 3 a4 3 a3 4 c2 4 d4 1");
    assert_eq!(
        player.send(Command::Hint).send(Command::Hint).facts().whole_hint,
        "The first to go wrong was the 3 in a4. The reason uses the board as it was then. Row 4 already has a 3. \
         The 4 in a3 is wrong. The reason uses the board as it was then. The other mistakes are left out. \
         The 7+ cage at a3 must hold 3+4. Row 4 already has a 3. So the cage’s 3 goes in a3."
    );
    let is_drawn = |player: &Player, square, digit: &str| player.drawn_in(square).iter().any(|text| text.text == digit);
    assert!(is_drawn(&player, "b4", "3") && !is_drawn(&player, "d4", "1"));
    let colour_in = |player: &Player, square| player.drawn_in(square).last().unwrap().color;
    assert_eq!(colour_in(&player, "b4"), colour_in(Player::on_small().play("b4 3 a1"), "b4"), "it was no repeat then");
    assert_eq!(player.press("Next").panel().title, "2 mistakes · 2 of 3");
    assert!(is_drawn(&player, "a3", "4"));
}

#[test]
fn a_screen_reader_reads_the_earlier_board_while_that_is_the_one_drawn() {
    let mut player = Player::on_small();
    player.adapt(|phone| phone.screen_reader = true).play("b4 3 a4 3 d4 1 Notes d3 2");
    assert!(player.square("b4").spoken.contains("Repeated in its row."));

    assert!(player.press("Hint").press("Show me").panel().spoken.contains("the board as it was then"));
    assert_eq!(player.square("a4").spoken, "3, struck out. Row 4, column 1. Sum of 7, 2 squares.");
    assert_eq!(player.square("b4").spoken, "3. Row 4, column 2. Single square, clue 3.");
    for later in ["d4", "d3"] {
        assert!(player.square(later).spoken.starts_with("Empty."), "{}", player.square(later).spoken);
    }

    assert!(player.press("Close").square("d4").spoken.starts_with("1. "));
    assert!(player.square("d3").spoken.starts_with("Note 2. "));
}

#[test]
fn a_screen_reader_reads_the_digit_that_a_hint_draws() {
    let mut player = Player::on_small();
    player.play("b4 3 c2 4 Hint").press("Show me");
    while player.panel().buttons.last().unwrap().text == "Next" {
        player.press("Next");
    }
    let digit = player.panel().buttons.last().unwrap().text.replace("Enter ", "");
    let is_found = |spoken: &String| spoken.starts_with(&format!("{digit}. ")) && spoken.ends_with("explanation.");
    assert!(player.controls().iter().any(|square| is_found(&square.spoken)));
}
