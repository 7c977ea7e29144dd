//! What `play` does with its folder and with backups.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use super::{run, start};
use crate::support::saves::{backup_of_games, files_in};
use crate::support::{DEEP, SMALL_ANSWER, small};

fn play(folder: &Path, lines: &str) -> Vec<Value> {
    let ran = run(&["play", "--json", "--dir", folder.to_str().unwrap()], lines);
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    ran.objects()
}

fn typing(answer: &str) -> String {
    let size = answer.len().isqrt();
    let word = |(at, digit)| format!("{}{} {digit} ", char::from(b'a' + (at % size) as u8), at / size + 1);
    answer.chars().enumerate().map(word).collect()
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn review_calls_a_digit_that_back_took_away_tried() {
    let states = play(tempdir().unwrap().path(), &format!("load {}\ncheckpoint a1 3 b1 2 back\nreview\n", small()));
    let tried =
        |square, digit| serde_json::json!({ "square": square, "digit": digit, "verdict": "tried", "technique": null });
    assert_eq!(states[2]["review"], serde_json::json!([tried(0, 3), tried(1, 2)]));
}

#[test]
fn load_asks_nothing_and_starts_a_half_done_puzzle_afresh_in_any_language() {
    let folder = tempdir().unwrap();
    let arguments = ["play", "--json", "--language", "de", "--dir", folder.path().to_str().unwrap()];
    let states = run(&arguments, format!("load {0} a1 1\nload {0} b1 2\n", small())).objects();
    assert_eq!(states[1]["digits"], "0200000000000000");
}

#[test]
fn a_win_that_was_not_yet_studied_when_the_command_died_is_studied_for_the_export() {
    let folder = tempdir().unwrap();
    let (save, backup) = (folder.path().join("save"), folder.path().join("backup.json"));
    let answer = calcudoku::solve_puzzle(DEEP).unwrap().solution.unwrap();
    let mut child = start(&["play", "--json", "--dir", save.to_str().unwrap()]);
    writeln!(child.stdin.as_mut().unwrap(), "load {DEEP} {} new easy", typing(&answer)).unwrap();
    let mut line = String::new();
    std::io::BufRead::read_line(&mut std::io::BufReader::new(child.stdout.as_mut().unwrap()), &mut line).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(line.contains("\"games_solved\":1"));
    assert!(!save.join("skills.jsonl").exists(), "the win did not wait for its study");

    play(&save, &format!("export {}\n", backup.display()));
    assert_eq!(read_json(&backup)["skills"].as_array().unwrap().len(), 1);
}

#[test]
fn an_export_keeps_the_file_that_it_replaces_when_that_held_more() {
    let (full, fresh, backups) = (tempdir().unwrap(), tempdir().unwrap(), tempdir().unwrap());
    let file = backups.path().join("games.json");
    let export = format!("export {}\n", file.display());
    play(full.path(), &format!("load {} a1 1\n{export}b1 2\n{export}{}\n{export}", small(), typing(SMALL_ANSWER)));
    assert_eq!(files_in(backups.path()).len(), 1, "each held all that the one before did");

    let fuller = fs::read(&file).unwrap();
    let states = play(fresh.path(), &format!("new easy a1 1\n{export}new easy\n{export}"));
    assert!(states[1]["message"].as_str().unwrap().ends_with("games.1.json."), "{}", states[1]["message"]);
    assert_eq!(fs::read(backups.path().join("games.1.json")).unwrap(), fuller);
    assert_eq!(read_json(&backups.path().join("games.2.json"))["games"][0]["moves"][0]["do"]["set"][0][1], 1);
    assert_eq!(read_json(&file)["results"], serde_json::json!([]));
}

#[test]
fn a_kill_during_an_import_reopens_on_the_player_s_own_game() {
    let folder = tempdir().unwrap();
    let backup = folder.path().join("backup.json");
    fs::write(&backup, backup_of_games(150)).unwrap();
    for written in [3, 8, 15, 40, 90] {
        let save = folder.path().join(written.to_string());
        let own = play(&save, "daily easy 2026-01-01 a1 1\n").remove(0);
        let files_before = files_in(&save).len();
        let mut child = start(&["play", "--json", "--dir", save.to_str().unwrap()]);
        writeln!(child.stdin.as_mut().unwrap(), "import {}", backup.display()).unwrap();
        while files_in(&save).len() < files_before + written {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::yield_now();
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let reopened = play(&save, "\n").remove(0);
        assert_eq!((&reopened["code"], &reopened["message"]), (&own["code"], &"".into()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn huge_files_of_line_ends_are_set_aside_in_little_memory() {
    use std::process::{Command, Stdio};

    let folder = tempdir().unwrap();
    for name in ["settings.json", "results.jsonl", "moves-0000000000000001.json"] {
        fs::write(folder.path().join(name), vec![b'\n'; 40 << 20]).unwrap();
    }
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        r#"ulimit -d 300000; exec "$0" "$@""#,
        env!("CARGO_BIN_EXE_calcudoku"),
        "play",
        "--json",
        "--dir",
    ]);
    let mut child = limited.arg(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.take().unwrap()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && String::from_utf8(output.stdout).unwrap().contains("damaged"));
    assert_eq!(files_in(&folder.path().join("set-aside")).len(), 3);
}
