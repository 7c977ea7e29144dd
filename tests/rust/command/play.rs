use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::{run, start};
use crate::support::{SMALL_ANSWER, small};

fn play(folder: &TempDir, lines: &str) -> Vec<Value> {
    let ran = run(&["play", "--json", "--dir", folder.path().to_str().unwrap()], lines);
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    ran.objects()
}

#[test]
fn before_any_game_the_lists_are_empty() {
    let expected = json!({
        "code": null, "digits": "", "notes": [], "selected": [], "hint_cites": [], "hint_subject": [], "repeated": [], "wrong_cages": [], "done_cages": [],
        "notes_mode": false, "paused": false, "solved": false, "elapsed_ms": 0, "games_solved": 0, "hint_stage": 0,
        "hint_steps": 0, "proof": [], "review": [], "checkpoint": false, "message": "",
    });
    assert_eq!(play(&tempdir().unwrap(), "\nquit\n\n"), [expected]);
}

#[test]
fn each_line_gets_one_object_and_the_game_is_there_next_time() {
    let folder = tempdir().unwrap();
    let states = play(&folder, &format!("LOAD {}\nB1 2 a1 2\nnotes c3 4 1\npause\n", small()));
    assert_eq!((&states[1]["digits"], &states[1]["repeated"]), (&json!("2200000000000000"), &json!([0, 1])));
    assert_eq!((&states[2]["notes"][10], &states[2]["selected"]), (&json!([1, 4]), &json!([10])));
    assert_eq!((states.len(), &states[3]["paused"]), (4, &json!(true)));

    let reopened = &play(&folder, "undo\n")[0];
    assert_eq!((&reopened["notes"][10], &reopened["paused"]), (&json!([4]), &json!(false)));
}

#[test]
fn review_gives_a_verdict_for_each_digit_before_the_win_and_after_it() {
    let (folder, hints) = (tempdir().unwrap(), "hint ".repeat(120));
    let states = play(&folder, &format!("review\nload {} a1 4 a1 1 review\nb1\n{hints}\nreview\n", small()));
    assert!(states[0]["message"].as_str().unwrap().contains("no game"));
    let wrong = json!({ "square": 0, "digit": 4, "verdict": "wrong", "technique": null });
    assert_eq!((&states[1]["review"][0], &states[1]["review"][1]["verdict"]), (&wrong, &json!("follows")));
    assert!(states[1]["review"][1]["technique"].is_string());
    assert_eq!((&states[2]["review"], &states[2]["selected"]), (&json!([]), &json!([1])));
    let won = states[4]["review"].as_array().unwrap();
    assert!(won.len() == 17 && won[2..].iter().all(|each| each["verdict"] == "hinted"));
    assert_eq!(play(&folder, "review\n")[0]["review"], states[4]["review"]);

    let for_people = run(&["play", "--dir", folder.path().to_str().unwrap()], "review\n").out;
    assert!(for_people.contains("a1 4  A mistake\n") && for_people.contains("First mistake"), "{for_people}");
}

#[test]
fn a_bad_word_skips_the_rest_of_its_line() {
    let bad = [
        ("e1", "a1 to d4"),
        ("5", "digits 1 to 4"),
        ("jump", "'jump'"),
        ("new soft", "'soft'"),
        ("load 4:x", "cannot be opened: the code ends"),
    ];
    for (word, message) in bad {
        let states = play(&tempdir().unwrap(), &format!("load {}\na1 1 {word} b1 2\n\n", small()));
        assert!(states[1]["message"].as_str().unwrap().contains(message), "{}", states[1]);
        assert_eq!((&states[2]["digits"], &states[2]["message"]), (&json!("1000000000000000"), &json!("")));
    }
}

#[test]
fn play_goes_on_after_help_and_after_a_pause_in_one_line() {
    let states =
        play(&tempdir().unwrap(), &format!("load {}\nhelp\na1 1 help b1 2 pause c1 3 continue d1 4\n", small()));
    assert!(states[1]["message"].as_str().unwrap().contains("b3 5"));
    assert_eq!(states[2]["digits"], "1204000000000000");
}

#[test]
fn a_won_game_is_still_shown_and_counted_once() {
    let folder = tempdir().unwrap();
    let moves =
        SMALL_ANSWER.chars().enumerate().map(|(at, digit)| format!("{}{} {digit}", &"abcd"[at % 4..][..1], at / 4 + 1));
    let won = play(&folder, &format!("load {}\n{}\n", small(), moves.collect::<Vec<_>>().join(" "))).remove(1);
    let later = play(&folder, "undo a1 2\n").remove(0);
    for field in ["solved", "digits", "elapsed_ms", "games_solved"] {
        assert_eq!(later[field], won[field]);
    }
    assert_eq!((&won["solved"], &won["games_solved"]), (&json!(true), &json!(1)));
}

#[test]
fn resume_returns_to_a_level() {
    let states = play(&tempdir().unwrap(), "new hard a1 7\nnew easy\nresume hard\n");
    assert_eq!((&states[2]["code"], &states[2]["digits"]), (&states[0]["code"], &states[0]["digits"]));
}

#[test]
fn a_notice_from_opening_comes_with_the_first_line() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("results.jsonl"), "junk").unwrap();
    let states = play(&folder, "\n\n");
    assert!(states[0]["message"].as_str().unwrap().contains("damaged"));
    assert_eq!(states[1]["message"], "");
}

#[test]
fn a_second_play_on_one_folder_is_refused_and_a_kill_loses_nothing() {
    let folder = tempdir().unwrap();
    let arguments = ["play", "--json", "--dir", folder.path().to_str().unwrap()];
    let mut first = start(&arguments);
    writeln!(first.stdin.as_mut().unwrap(), "new easy a1 3").unwrap();
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();

    let second = run(&arguments, "\n");
    assert!(second.status == 2 && second.errors.contains("already playing"), "{}", second.errors);
    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(play(&folder, "\n")[0]["digits"], "3000000000000000");
}

#[test]
fn with_no_command_it_starts_an_easy_game_for_people() {
    let folder = tempdir().unwrap();
    let shown = run(&["--dir", folder.path().to_str().unwrap()], "b2 3\n\u{1b}[2J\n").out;
    assert!(shown.contains("Easy  0:00") && shown.contains("[ 3 ]") && !shown.contains('\u{1b}'), "{shown}");
}

#[test]
fn hint_goes_a_stage_at_a_time_and_rewinds_a_mistake() {
    let states = play(&tempdir().unwrap(), &format!("load {}\nb4 hint\nhint\nhint\na1 4 hint hint hint\n", small()));
    assert_eq!(states.iter().map(|state| state["hint_stage"].as_i64().unwrap()).collect::<Vec<_>>(), [0, 1, 2, 0, 0]);
    assert!(states[1]["message"].as_str().unwrap().ends_with("What goes in it?"));
    assert!(states[2]["message"].as_str().unwrap().ends_with("is 3."));
    assert_eq!([&states[3]["digits"], &states[4]["digits"]], [&json!("0000000000000300"); 2]);
}

#[test]
fn why_gives_a_proof_or_says_that_there_is_none_and_changes_no_square() {
    let states = play(&tempdir().unwrap(), &format!("load {}\nwhy c1 2\nWHY C1 3\nwhy c1\nwhy c1 9\nhint\n", small()));
    assert_eq!(states[1]["message"], "The 12× cage at c1 must hold 3×4.");
    assert!(states[1]["proof"][0]["removes"].as_array().unwrap().contains(&json!([2, 2])));
    assert_eq!([&states[2]["proof"], &states[2]["message"]], [&json!([]), &json!("Nothing rules out a 3 in c1 yet.")]);
    assert!(states[3]["message"].as_str().unwrap().starts_with("why needs a square and a digit"));
    assert_eq!(states[4]["message"], "This board takes the digits 1 to 4.");
    assert_eq!(
        [&states[5]["hint_stage"], &states[5]["hint_steps"], &states[5]["digits"]],
        [&json!(1), &json!(1), &states[0]["digits"]]
    );
}

#[test]
fn fill_clear_and_drag_work_on_notes() {
    let states = play(
        &tempdir().unwrap(),
        &format!("load {}\nfill\nc1 drag c1 c2 a4\nclear drag a1 B1 b2\n3\ndrag a1 z9\n", small()),
    );
    assert_eq!([&states[1]["notes"][5], &states[2]["notes"][12]], [&json!([1, 4]), &json!([3, 4])]);
    assert_eq!([&states[2]["selected"], &states[3]["selected"]], [&json!([12]), &json!([0, 1, 5])]);
    assert_eq!([&states[4]["notes"][5], &states[4]["notes"][2]], [&json!([3]), &json!([])]);
    assert!(states[5]["message"].as_str().unwrap().contains("z9"));
}

#[test]
fn a_daily_game_moves_to_another_folder_by_a_backup() {
    let (old, new) = (tempdir().unwrap(), tempdir().unwrap());
    let file = old.path().join("My  Backup.json").display().to_string();
    let before = play(&old, &format!("daily hard 2026-03-01 a1 7\nexport {file}\ndaily hard March\n"));
    assert!(before[2]["message"].as_str().unwrap().contains("YYYY-MM-DD"));
    let after = play(&new, &format!("import {file}\nimport {file}.none\ndaily hard 2026-03-01 b1 1\n"));
    assert_eq!([&after[0]["code"], &after[0]["digits"]], [&before[0]["code"], &before[0]["digits"]]);
    assert!(after[1]["message"].as_str().unwrap().starts_with("Cannot read"));
    assert!(after[2]["digits"].as_str().unwrap().starts_with("71"));
}

#[test]
fn a_checkpoint_is_set_gone_back_to_and_kept_across_runs() {
    let folder = tempdir().unwrap();
    let states = play(&folder, &format!("load {} back a1 1\ncheckpoint b1 2\n", small()));
    assert_eq!((&states[0]["checkpoint"], &states[0]["message"]), (&json!(false), &json!("There is no checkpoint.")));
    let shown = |state: &Value| format!("{} {}", &state["digits"].as_str().unwrap()[..3], state["checkpoint"]);
    let states = play(&folder, "c1 3\nback\nundo\nkeep\nundo\n");
    assert_eq!(
        states.iter().map(shown).collect::<Vec<_>>(),
        ["123 true", "100 true", "123 true", "123 false", "123 true"]
    );
}
