//! Files of the save that were deleted or are huge, and backups that an editor has saved.

use std::fs;

use calcudoku::Action;

use super::backup::{export, import};
use crate::support::player::Player;
use crate::support::saves::{copy, files_in, released};

/// A save with a file of every kind.
fn with_every_file() -> Player {
    let mut player = Player::new();
    player.set("Dark").press("Easy").reason_it_out().press("Another Easy").play("Hint").back();
    player.press("Your own").press("4×4").play("a1 3");
    player
}

#[test]
fn a_file_that_was_deleted_is_reported_once() {
    let notices = [
        ("draft", "copying in"),
        ("game", "A saved game"),
        ("moves", "no review"),
        ("puzzle-help", "had help"),
        ("results", "your results"),
        ("settings", "Your settings"),
        ("skills", "your skills"),
    ];
    for (start, words) in notices {
        let mut player = with_every_file();
        let files = files_in(&player.folder());
        assert_eq!(files.len(), notices.len() + 1, "and the place");
        fs::remove_file(
            files.iter().find(|file| file.file_name().unwrap().to_str().unwrap().starts_with(start)).unwrap(),
        )
        .unwrap();
        let notice = player.relaunch().notice();
        assert!(notice.contains(words) && notice.matches("missing").count() == 1, "{start}: {notice}");
        assert_eq!(player.relaunch().notice(), "", "{start}");
    }
}

#[test]
fn results_deleted_from_a_save_of_format_2_are_reported() {
    let mut player = Player::new();
    copy(&released(2, "save"), &player.folder());
    fs::remove_file(player.folder().join("results.jsonl")).unwrap();
    assert!(player.relaunch().notice().starts_with("Part of your results was damaged or missing"));
}

#[test]
fn files_that_the_app_removed_itself_are_not_missed() {
    let mut player = with_every_file();
    player
        .send(Action::Back { page: "home".into() })
        .press("Statistics")
        .press("Reset statistics")
        .press("Reset statistics");
    assert_eq!(player.relaunch().notice(), "");
}

#[test]
fn a_backup_that_an_editor_saved_is_refused_as_changed() {
    let mut player = with_every_file();
    let text = String::from_utf8(export(&mut player)).unwrap();
    let sorted: serde_json::Value = serde_json::from_str(&text).unwrap();
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.replace(",\"", ",\n  \"").into_bytes(), sorted.to_string().into_bytes(), utf_16] {
        let notice = import(&mut player, &bytes).notice().to_owned();
        assert!(notice.starts_with("That backup was changed after it was exported, probably by an editor"), "{notice}");
        player.press("OK");
    }
    assert!(
        import(&mut player, text.replace("dark", "light").as_bytes())
            .notice()
            .contains("changed after it was exported")
    );
    assert!(
        import(player.press("OK"), br#"{"name":"calcudoku-backup","format":"zip"}"#)
            .notice()
            .contains("not a Calcudoku")
    );
}
