//! Moving between versions of the save, in either direction, loses nothing.

use std::fs;

use crate::support::player::Player;
use crate::support::saves::{copy, files_in, holdings, release_1};

#[test]
fn an_upgrade_that_was_stopped_after_any_file_goes_on_to_the_same_end() {
    let upgraded = tempfile::tempdir().unwrap();
    copy(&release_1("save"), upgraded.path());
    let whole = holdings(upgraded.path());
    let files = files_in(upgraded.path());
    assert!(files.iter().all(|file| fs::read(file).unwrap().starts_with(b"{\"version\":3,")));
    for done in (0..files.len()).flat_map(|count| [&files[..count], &files[count..]]) {
        let folder = tempfile::tempdir().unwrap();
        copy(&release_1("save"), folder.path());
        for file in done {
            fs::copy(file, folder.path().join(file.file_name().unwrap())).unwrap();
        }
        fs::write(folder.path().join("settings.new"), "{\"vers").unwrap();
        assert_eq!(holdings(folder.path()), whole, "{done:?}");
    }
}

/// What release 1 does with files that are too new for it.
fn set_all_aside(player: &Player) {
    let aside = player.folder().join("set-aside");
    fs::create_dir(&aside).unwrap();
    for file in files_in(&player.folder()) {
        let sum = crc32fast::hash(&fs::read(&file).unwrap());
        fs::rename(&file, aside.join(format!("{sum:08x}-{}", file.file_name().unwrap().to_str().unwrap()))).unwrap();
    }
}

#[test]
fn what_an_older_app_set_aside_is_taken_back_once_beside_what_was_played_since() {
    let mut player = super::backup::other_phone();
    let digits = player.press("Easy").solve().press("Home").press("Expert").solve_first(5).digits();
    set_all_aside(player.adapt(|phone| phone.active = false));
    copy(&release_1("save"), &player.folder());

    assert!(player.relaunch().notice().contains("is back"));
    assert_eq!((player.facts().games_solved, &player.digits()[..2], player.frame.palette.dark), (3, "10", true));
    assert_eq!(player.relaunch().back().press("Expert").digits(), digits);
    assert_eq!((player.notice(), files_in(&player.folder().join("set-aside"))), ("", vec![]));
}

#[test]
fn what_is_still_too_new_or_was_set_aside_as_damaged_stays_there() {
    let mut player = Player::new();
    player.press("Easy").solve().press("Another Easy");
    let results = player.folder().join("results.jsonl");
    for (from, to) in [("\"version\":3", "\"version\":4"), ("}\n", "}\n?")] {
        fs::write(&results, fs::read_to_string(&results).unwrap().replace(from, to)).unwrap();
        player.relaunch().solve().press("Another Easy");
    }
    fs::copy(release_1("save/results.jsonl"), player.folder().join("set-aside/0123abcd-results.jsonl")).unwrap();
    player.back().press("Statistics").press("Reset statistics").press("Reset statistics").relaunch();
    assert_eq!((player.notice(), player.facts().games_solved), ("", 0));
    assert_eq!(files_in(&player.folder().join("set-aside")).len(), 3);
}
