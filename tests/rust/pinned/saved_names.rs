//! The names in saves and backups. Many are the names of Rust enums' variants, so a rename there would lose data.
//!
//! `every_saved_name.json` is a backup that uses each field and each name. It is imported, read again from the save,
//! and exported, and must come out as it went in.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::play_in;
use crate::support::saves::{files_in, sealed};

fn backup_with_every_name() -> Value {
    serde_json::from_str(include_str!("every_saved_name.json")).unwrap()
}

/// Imports a backup into a new save in `home`.
fn import(backup: &Value, home: &Path) {
    let file = home.join("imported.json");
    fs::write(&file, sealed(backup.to_string().strip_suffix('}').unwrap())).unwrap();
    let answers = play_in(&home.join("save"), &[&format!("import {}", file.display())]);
    assert_eq!(answers[0]["games_solved"], backup["results"].as_array().unwrap().len(), "{}", answers[0]["message"]);
}

/// Imports a backup, starts the command again, and returns the backup that it then exports.
fn through_a_save(backup: &Value) -> Value {
    let home = tempfile::tempdir().unwrap();
    import(backup, home.path());
    let file = home.path().join("exported.json");
    play_in(&home.path().join("save"), &[&format!("export {}", file.display())]);
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// Takes out what may differ between two backups of the same things: the checksum, the running timer, and the order
/// of the lists that are sets.
fn comparable(mut backup: Value) -> Value {
    backup["sum"].take();
    let moves = backup["games"][0]["moves"].as_array_mut().unwrap();
    moves.last_mut().unwrap()["elapsed"].take();
    for list in ["/results", "/skills", "/help", "/settings/lessons_done", "/settings/tips_seen"] {
        backup.pointer_mut(list).unwrap().as_array_mut().unwrap().sort_by_key(Value::to_string);
    }
    backup
}

fn names_in(object: &Value) -> Vec<&String> {
    object.as_object().unwrap().keys().collect()
}

#[test]
fn every_field_and_name_comes_back_as_it_was_stored() {
    let imported = comparable(backup_with_every_name());
    let exported = comparable(through_a_save(&backup_with_every_name()));
    assert_eq!(names_in(&exported), names_in(&imported));
    for part in names_in(&imported) {
        assert_eq!(exported[part], imported[part], "{part}");
    }
}

#[test]
fn so_do_the_other_values_of_the_settings_that_hold_only_one() {
    for (theme, checking, paper) in [("system", "off", "a4"), ("light", "rules", "letter"), ("dark", "answer", "a4")] {
        let mut backup = backup_with_every_name();
        backup["settings"]["theme"] = json!(theme);
        backup["settings"]["checking"] = json!(checking);
        backup["settings"]["choices"]["paper"] = json!(paper);
        assert_eq!(comparable(through_a_save(&backup))["settings"], comparable(backup)["settings"]);
    }
}

#[test]
fn the_files_of_a_save_keep_their_names() {
    let home = tempfile::tempdir().unwrap();
    import(&backup_with_every_name(), home.path());
    let save = home.path().join("save");
    let files = files_in(&save);
    assert_eq!(
        files.iter().map(|path| path.file_name().unwrap()).collect::<Vec<_>>(),
        [
            "draft.json",
            "game-00000000000000ff.jsonl",
            "moves-90afded2b7d9a9d3.json",
            "place.json",
            "puzzle-help.jsonl",
            "results.jsonl",
            "settings.json",
            "skills.jsonl",
        ]
    );

    // A backup has the fields of every file but this one.
    let lines = fs::read_to_string(save.join("place.json")).unwrap();
    let place: Value = serde_json::from_str(lines.lines().last().unwrap()).unwrap();
    assert_eq!(names_in(&place), ["files", "lengths", "on_board", "recent", "sum", "version"]);
    assert_eq!(names_in(&place["files"]), ["draft", "game", "moves", "puzzle-help", "results", "settings", "skills"]);
}
