//! Lessons and their practice.

use std::fs;

use calcudoku::terminal::Command;

use crate::support::learner::CHAPTERS;
use crate::support::player::Player;
use crate::support::readers::{ReadStage, ReadUpdate};
use crate::support::saves::sealed;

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

#[test]
fn every_lesson_steps_through_an_example_that_fits_its_words() {
    let (mut player, lessons) = (Player::new(), every_lesson());
    assert_eq!(lessons.len(), 31);
    for (chapter, name) in lessons {
        assert!(player.open_chapter(chapter).press(&name).panel().title.starts_with(&format!("{name} · 1 of")));
        let (size, why) = (player.stage().squares().len().isqrt(), player.press("Next").panel().body.clone());
        let said = why.split_once("this ").and_then(|(_, rest)| rest.split_once('×')?.0.parse::<usize>().ok());
        assert!(said.is_none_or(|said| said == size), "{why}");
        assert!(player.press("Next").press("Next").panel().title.starts_with(&name));
        while player.panel().buttons.last().unwrap().text == "Next" {
            player.press("Next");
        }
        let spoken = player.panel().spoken.clone();
        assert!(player.update.announcement().unwrap().ends_with(&spoken) && !spoken.contains("this square"));
        assert_eq!(player.press("Try it").page().bar.title, name);
    }
}

#[test]
fn practice_has_no_end_and_its_hint_is_the_lessons_own_step() {
    let mut player = Player::new();
    for (chapter, name) in every_lesson() {
        player.open_chapter(chapter).press(&name).press("Practise");
        let mut boards = vec![];
        for _ in 0..4 {
            boards.push(player.stage().drawing().clone());
            assert_eq!(player.press("Hint").panel().title, name);
            assert_eq!(
                player.press("Close").finish_exercise_by_hint().panel().title,
                "That one had help. Now try alone"
            );
            player.press("Another");
        }
        boards.dedup();
        assert_eq!(boards.len(), 4, "{name}");
        assert_ne!(player.back().back().control(&name).spoken_state.as_deref(), Some("Done"), "hints do not count");
    }
}

#[test]
fn every_lessons_exercise_can_be_done_by_hand() {
    for (chapter, name) in every_lesson() {
        let way_in = |player: &mut Player| _ = player.open_chapter(chapter).press(&name).press("Practise");
        assert_eq!(Player::having_practised(&way_in, 1).panel().title, "That’s it · 1 of 3 in a row", "{name}");
    }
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
fn practice_answers_every_move_and_keeps_only_what_the_technique_shows() {
    let with_several_keys = |tries: usize| {
        move |player: &mut Player| {
            matching_pairs(player);
            (0..tries).for_each(|_| _ = player.finish_exercise_by_hint().press("Another"));
        }
    };
    let way_in = (0..20).map(with_several_keys).find(|way_in| Player::keys_for(way_in).len() > 2).unwrap();
    let (keys, mut player) = (Player::keys_for(&way_in), Player::new());
    way_in(&mut player);
    let start = player.contents();
    let mut answers = vec![];
    for key in (0..25).flat_map(|square| (1..=5).map(move |digit| (square, digit))) {
        if start[key.0 as usize].contains("otes")
            && start[key.0 as usize].contains(&key.1.to_string())
            && !keys.contains(&key)
        {
            player.press_keys(&[key]);
            if player.contents() != start {
                // Another pair on the same board.
                player.play("Undo");
                continue;
            }
            answers.push(player.update.announcement().unwrap().to_owned());
        }
    }
    assert!(answers.iter().any(|answer| answer.starts_with("Nothing rules out")));
    assert!(answers.iter().any(|answer| answer.starts_with("This technique does not")));
    assert!(
        answers
            .iter()
            .all(|answer| answer.starts_with("Nothing rules out") || answer.starts_with("This technique does not"))
    );

    assert!(player.play("Notes").press_keys(&keys[..1]).panel().title.starts_with(&format!("Why not {}?", keys[0].1)));
    assert_eq!(player.press("Close").contents(), start);
    let line = player.play("Notes").press_keys(&keys[..1]).stage().line.clone();
    assert!(line.starts_with("Right: ") && line.ends_with("more notes to cross out."), "{line}");
    assert!(player.press_keys(&keys[1..]).panel().body.contains("They use those up"));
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
    assert_eq!(every_lesson().into_iter().filter(is_done).count(), 19);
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
