//! Boards on which a hint could easily say something false, each with what it must say.

use calcudoku::terminal::Command;
use calcudoku::{Level, explain_puzzle, generate_puzzle};

use crate::support::player::Player;

/// Its first row is 2, 1, 3 and 4.
const SMALL: &str = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";

fn reason(player: &mut Player) -> String {
    player.send(Command::Hint).send(Command::Hint).panel().spoken.clone()
}

#[test]
fn a_square_whose_only_note_is_impossible_gets_the_reason_that_holds() {
    let mut player = Player::on(SMALL);
    player.play("b1 1 Notes a1 1 Notes");
    assert_eq!(reason(&mut player), "The cage at row 1 column 1 (quotient of 2) has a 1, so row 1 column 1 must be 2.");
}

#[test]
fn a_note_that_is_still_on_show_is_ruled_out_by_its_line() {
    let mut player = Player::on("5:ba__a__aa_aa__a_a_a5_a,h60h120a2h3h4h13h6h5h7h3");
    player.play("b5 4 c3 5 e1 2 a3 4 Notes c5 2 5 d5 1 3 4 5 c4 4 5 2");
    while !player.facts().solved {
        let said = reason(&mut player);
        assert!(!(player.notes("c4").contains(&5) && said.contains("row 4 column 3 has no 5")), "{said}");
        player.send(Command::Hint);
    }
}

#[test]
fn notes_that_an_earlier_step_has_narrowed_are_not_put_down_to_their_row_and_column() {
    let steps =
        explain_puzzle("6:_aa_a_4a_3aa__a__ab_cab__aa_3a__ab_,s3m144d5d3m30s1a2m30a10m90a7s3a10m12s4").unwrap().steps;
    assert!(steps[8].text.contains("the other square is 2 or 3"), "{}", steps[8].text);
}

#[test]
fn only_sets_that_fit_a_cages_shape_are_listed() {
    let steps = explain_puzzle("4:_b_a__bab__a__a,h8h6h9h9a4h3").unwrap().steps;
    assert!(steps.iter().any(|step| step.sets.iter().any(|set| set.len() == 4)));
    assert!(!steps.iter().any(|step| step.sets.contains(&vec![1, 1, 2, 2])));
}

#[test]
fn a_short_text_keeps_the_sentence_that_the_others_lean_on() {
    let (mut steps, mut summaries) = (0, 0);
    for (seed, level) in (0..60).zip([Level::Medium, Level::Hard].into_iter().cycle()) {
        for step in explain_puzzle(&generate_puzzle(level, Some(seed)).unwrap().code).unwrap().steps {
            let text = &step.text;
            assert!(
                !["So ", "That ", "The tinted", "Those ", "Of those"].iter().any(|start| text.starts_with(start)),
                "{text}"
            );
            assert!(!text.contains("cannot have one") || text.contains(" needs a"), "{text}");
            steps += 1;
            summaries += usize::from(text.starts_with("Work"));
        }
    }
    println!("{summaries} of {steps} steps are too long for their reason");
    assert!(summaries * 40 < steps);
}

#[test]
fn a_review_explains_each_digit_by_its_own_route_even_after_a_leap() {
    let mut player = Player::new();
    let answer = player.press("Medium").answer();
    player.solve().press("Review").press("The whole game");
    for (square, digit) in answer.chars().enumerate().take(8) {
        player.press("Explain");
        while player.panel().buttons.last().unwrap().text == "Next" {
            player.press("Next");
        }
        assert_eq!(player.panel().buttons.last().unwrap().text, format!("Enter {digit}"));
        let place = format!("row {} column {}", square / 6 + 1, square % 6 + 1);
        assert!(player.panel().spoken.to_lowercase().contains(&place), "{}", player.panel().spoken);
        player.press("Close").press("Next");
    }
}
