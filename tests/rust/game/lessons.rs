//! Lessons and their practice.

use std::fs;

use calcudoku::terminal::Command;

use crate::support::claims::Board;
use crate::support::learner::CHAPTERS;
use crate::support::player::Player;
use crate::support::readers::{ReadStage, ReadUpdate};
use crate::support::saves::sealed;

const WITH_HELP: &str = "You got there. Now try one alone";

pub fn every_lesson() -> Vec<(&'static str, String)> {
    let mut player = Player::new();
    let mut in_chapter = |chapter| {
        let stops = player.open_chapter(chapter).stops();
        stops.iter().filter_map(|stop| Some((chapter, stop.strip_suffix(". Lesson")?.to_owned()))).collect::<Vec<_>>()
    };
    CHAPTERS.into_iter().flat_map(&mut in_chapter).collect()
}

fn matching_pairs(player: &mut Player) {
    player.open_chapter("On to Medium").press("Matching pair").press("Practise");
}

/// A lesson's words are written for its board. If a step here changes, they must be read again.
#[test]
fn every_lesson_asks_a_question_on_its_second_page_and_reads_as_in_the_snapshot() {
    let (mut player, mut text) = (Player::new(), vec![]);
    for (chapter, name) in every_lesson() {
        assert_eq!(player.open_chapter(chapter).press(&name).panel().title, format!("{name} · 1 of 3"));
        let question = player.press("Next").panel().clone();
        let mut right = vec![];
        for choice in &question.buttons {
            if player.press(&choice.text).panel().title.starts_with("That’s it") {
                right.push(&choice.text);
            }
            player.play("Previous Next");
        }
        assert!(question.body.ends_with('?') && question.buttons.len() > 1 && right.len() == 1, "{name}");
        let spoken = player.press(right[0]).press("Next").panel().spoken.clone();
        assert!(player.update.announcement().unwrap().ends_with(&spoken) && !spoken.contains("this square"));
        text.push(format!("{name}\n  {} {}\n  {spoken}", question.body, right[0]));
        assert_eq!(player.press("Try it").page().bar.title, name);
    }
    insta::assert_snapshot!("lessons", text.join("\n"));
}

#[test]
fn a_lesson_shows_only_the_notes_that_matter_and_dims_the_rest_of_the_board() {
    let mut player = Player::new();
    player.open_chapter("Bigger grids").press("Digits that cannot fit");
    assert_eq!(player.contents().iter().filter(|square| square.starts_with("Notes")).count(), 3);
    let [own, other] = ["b1", "a1"].map(|square| player.drawn_in(square)[0].clone());
    assert!(own.bold && !other.bold && own.color != other.color);
}

#[test]
fn practice_has_no_end_and_its_hint_is_the_lessons_own_step() {
    let mut player = Player::new();
    for (chapter, name) in every_lesson() {
        if player.open_chapter(chapter).press(&name).press("Practise").is_on_a_quiz() {
            continue;
        }
        let mut boards = vec![];
        for _ in 0..4 {
            boards.push(player.stage().drawing().clone());
            assert_eq!(player.press("Hint").panel().title, name);
            assert_eq!(player.press("Close").finish_exercise_by_hint().panel().title, WITH_HELP);
            player.press("Another");
        }
        boards.dedup();
        assert_eq!(boards.len(), 4, "{name}");
        assert_ne!(player.back().back().control(&name).spoken_state.as_deref(), Some("Done"), "hints do not count");
    }
}

#[test]
fn every_lessons_exercise_takes_four_keys_at_most() {
    for (chapter, name) in every_lesson() {
        let way_in = |player: &mut Player| _ = player.open_chapter(chapter).press(&name).press("Practise");
        assert!(Player::keys_for(&way_in).len() <= 4, "{name}");
        assert_eq!(Player::having_practised(&way_in, 1).panel().title, "That’s it · 1 of 3 in a row", "{name}");
    }
}

#[test]
fn a_wrong_choice_in_a_quiz_gets_its_reason_and_the_exercise_then_counts_as_helped() {
    let way_in =
        |player: &mut Player| _ = player.open_chapter("First steps").press("Pairs that make a clue").press("Practise");
    let (right, mut player) = (Player::keys_for(&way_in)[0].1 as usize, Player::new());
    way_in(&mut player);
    let question = player.panel().body.clone();
    for wrong in (0..3).filter(|&index| index != right) {
        let panel = player.choose(wrong).panel().clone();
        assert!(panel.body.len() > question.len() && panel.body.ends_with(&question) && panel.buttons[wrong].dimmed);
        assert!(player.update.announcement().unwrap().starts_with("Not quite. "));
    }
    assert_eq!(player.choose(right).panel().title, WITH_HELP);
}

#[test]
fn a_square_that_is_marked_to_be_filled_takes_a_key_at_once() {
    let way_in = |player: &mut Player| _ = player.open_chapter("First steps").press("One digit left").press("Practise");
    let (digit, mut player) = (Player::keys_for(&way_in)[0].1, Player::new());
    way_in(&mut player);
    assert!(player.play(&digit.to_string()).panel().title.starts_with("That’s it"));
}

#[test]
fn three_alone_in_a_row_finish_a_lesson_and_lead_on() {
    let mut player = Player::having_practised(&matching_pairs, 3);
    assert_eq!(player.panel().title, "Three in a row: lesson done");
    assert_eq!(player.press("Now a puzzle").stage().line, "Somewhere, this puzzle needs “Matching pair”.");
    assert_eq!(
        player.relaunch().open_chapter("On to Medium").control("Matching pair").spoken_state.as_deref(),
        Some("Done")
    );
}

#[test]
fn the_highlight_fades_as_the_player_succeeds_and_comes_back_after_a_hint() {
    let next_after = |count| {
        let mut player = Player::having_practised(&matching_pairs, count);
        player.press("Another");
        player
    };
    let has_label =
        |player: &Player| player.stage().drawing().captions.iter().any(|caption| caption.text.contains(' '));
    let (marked, named, mut unaided) = (next_after(1), next_after(2), next_after(4));
    assert!(marked.stage().line.starts_with("Look at ") && has_label(&marked));
    assert!(named.stage().line.starts_with("Look at ") && !has_label(&named));
    assert!(unaided.stage().line.starts_with("Find where “Matching pair” works.") && !has_label(&unaided));
    assert!(has_label(unaided.finish_exercise_by_hint().press("Another")));
}

#[test]
fn a_true_move_stays_and_a_false_one_is_taken_back_with_its_reason() {
    let (keys, mut player) = (Player::keys_for(&matching_pairs), Player::new());
    matching_pairs(&mut player);
    let (start, board) = (player.contents(), Board::on_screen(&player));
    let square = keys[0].0;
    let right = board.answer[square as usize] as i32;

    let line = player.press_keys(&[(square, right)]).stage().line.clone();
    assert!(line.starts_with(&format!("Nothing rules out that {right} yet, so it stays: ")), "{line}");
    assert!(player.play("Notes").press_keys(&keys[..1]).panel().title.starts_with(&format!("Why not {}?", keys[0].1)));
    assert_eq!(player.press("Close").contents(), start);

    let elsewhere = start.iter().position(|square| square == "Empty").unwrap();
    let digit = board.answer[elsewhere] as i32;
    assert!(player.press_keys(&[(elsewhere as i32, digit)]).stage().line.starts_with("That is true too. "));
    assert_eq!(player.contents()[elsewhere], digit.to_string());
    assert!(player.play("Notes").press_keys(&keys).panel().body.contains("they use up these digits"));
}

#[test]
fn a_note_of_the_pair_itself_stays_whether_or_not_it_is_the_answer() {
    let mut player = Player::new();
    matching_pairs(&mut player);
    let (start, board) = (player.contents(), Board::on_screen(&player));
    let is_in_a_pair =
        |notes: &Vec<i64>| notes.len() == 2 && board.notes.iter().filter(|&other| other == notes).count() == 2;
    let square = board.notes.iter().position(is_in_a_pair).unwrap();
    for &digit in &board.notes[square] {
        assert!(
            player.press_keys(&[(square as i32, digit as i32)]).stage().line.starts_with("Nothing rules out that ")
        );
        assert_eq!(player.contents(), start);
    }
}

#[test]
fn a_key_with_no_square_selected_is_told_what_comes_first() {
    let mut player = Player::new();
    matching_pairs(&mut player);
    assert!(player.play("1").stage().line.starts_with("Tap a square first. "));
}

#[test]
fn lessons_done_in_release_1_stay_done() {
    let names = "singles one_way leftover_square division ones big_cages last_square only_digit only_place bounds line_total \
        arrangements naked_pair cage_claim naked_triple hidden_pair only_cage two_line_total line_product";
    let old = fs::read_to_string(crate::support::saves::release_1("save/settings.json")).unwrap();
    let (opening, _) = old.split_once("\"lessons_done\"").unwrap();
    let mut player = Player::new();
    fs::create_dir_all(player.folder()).unwrap();
    let done = format!("{opening}\"lessons_done\":{:?}", names.split_whitespace().collect::<Vec<_>>());
    fs::write(player.folder().join("settings.json"), sealed(&done)).unwrap();
    assert_eq!(player.relaunch().notice(), "");
    let is_done = |(chapter, name): &(&str, String)| {
        player.open_chapter(chapter).control(name).spoken_state.as_deref() == Some("Done")
    };
    // Two of them are no longer on the path.
    assert_eq!(every_lesson().into_iter().filter(is_done).count(), 17);
    let kept = String::from_utf8(super::backup::export(&mut player)).unwrap();
    assert!(names.split_whitespace().all(|name| kept.contains(&format!("\"{name}\""))));
}

#[test]
fn a_hint_leads_to_its_lesson_and_back_with_the_game_untouched() {
    let mut player = Player::on_small();
    let before = player.play("a1 1").send(Command::Hint).send(Command::Hint).wait(7).facts();
    let name = player.panel().title.clone();
    assert!(player.press("Lesson").panel().title.starts_with(&name));
    player.press("Practise").finish_exercise_by_hint().wait(60).back().back();
    assert_eq!(player.facts(), before);
}
