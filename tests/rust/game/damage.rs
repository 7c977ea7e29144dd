//! A damaged, newer or unwritable save never stops play and is never destroyed.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::player::Player;

/// Two wins, and a Medium with five digits in it.
fn seasoned() -> Player {
    let mut player = Player::new();
    player.press("Easy").solve().press("Another Easy").solve().press("Home").press("Medium").solve_first(5);
    player
}

fn file(player: &Player, prefix: &str) -> PathBuf {
    let paths = fs::read_dir(player.folder()).unwrap().map(|entry| entry.unwrap().path());
    paths.into_iter().find(|path| path.file_name().unwrap().to_str().unwrap().starts_with(prefix)).unwrap()
}

/// Returns what the file then holds.
fn spoil(path: &Path, change: impl FnOnce(String) -> String) -> String {
    let spoilt = change(fs::read_to_string(path).unwrap());
    fs::write(path, &spoilt).unwrap();
    spoilt
}

fn is_set_aside(player: &Player, contents: &str) -> bool {
    let copies = fs::read_dir(player.folder().join("set-aside")).unwrap();
    copies.into_iter().any(|copy| fs::read(copy.unwrap().path()).unwrap() == contents.as_bytes())
}

fn filled(player: &Player) -> usize {
    player.digits().chars().filter(|&digit| digit != '0').count()
}

#[test]
fn a_game_cut_short_goes_on_from_its_last_whole_move() {
    let mut player = seasoned();
    let spoilt = spoil(&file(&player, "game"), |text| text[..text.len() - 9].into());
    assert!(player.relaunch().notice().starts_with("A saved game was damaged"));
    assert_eq!((filled(&player), player.facts().games_solved), (4, 2));
    assert!(is_set_aside(&player, &spoilt));

    assert_eq!(player.press("OK").notice(), "");
    player.solve_first(7).relaunch();
    assert_eq!((filled(&player), player.notice()), (7, ""));
}

#[test]
fn a_missing_line_is_noticed_rather_than_skipped() {
    let mut player = seasoned();
    spoil(&file(&player, "game"), |text| text.replace(text.split_inclusive('\n').nth(3).unwrap(), ""));
    assert!(player.relaunch().notice().starts_with("A saved game was damaged"));
    assert_eq!(filled(&player), 2);
}

#[test]
fn an_empty_garbled_or_newer_file_is_kept_and_reported_once() {
    let spoilers: [fn(String) -> String; 3] =
        [|_| String::new(), |text| text.replace('"', "é"), |text| text.replace("\"version\":3", "\"version\":4")];
    for (kind, spoiler) in spoilers.into_iter().enumerate() {
        for name in ["game", "place", "results"] {
            let mut player = seasoned();
            let spoilt = spoil(&file(&player, name), spoiler);
            player.relaunch();
            assert!(
                player.notice().contains(if kind == 2 { "newer version" } else { "damaged" }),
                "{}",
                player.notice()
            );
            assert!(is_set_aside(&player, &spoilt));
            assert_eq!(player.facts().games_solved, if name == "results" { 0 } else { 2 });
            assert_eq!(filled(&player), if name == "game" { 0 } else { 5 });
            assert_eq!(player.relaunch().notice(), "");
        }
    }
}

#[test]
fn a_damaged_result_costs_that_result_only() {
    let mut player = seasoned();
    spoil(&file(&player, "results"), |text| text.replacen("elapsed\":", "elapsed\":1", 1));
    assert_eq!(player.relaunch().facts().games_solved, 1);
    assert_eq!(player.solve().relaunch().facts().games_solved, 2);
}

#[test]
fn play_goes_on_when_it_cannot_be_saved_and_is_saved_when_it_can() {
    let mut player = seasoned();
    let (folder, away) = (player.folder(), player.folder().with_file_name("away"));
    fs::rename(&folder, &away).unwrap();
    fs::write(&folder, "in the way").unwrap();

    assert!(player.solve_first(6).notice().starts_with("Your moves cannot be saved"));
    assert_eq!(player.press("OK").solve_first(9).notice(), "", "it is not said at each move");
    assert!(player.solve().notice().starts_with("This is not saved"));
    let backup = super::backup::export(super::backup::other_phone().press("Easy").solve());
    player
        .press("OK")
        .press("Another Medium")
        .solve_first(3)
        .send(calcudoku::Action::OpenFile { purpose: calcudoku::FilePurpose::Backup, bytes: backup });
    assert!(player.notice().contains("1 result. This is not saved"), "{}", player.notice());
    player.press("OK");

    fs::remove_file(&folder).unwrap();
    fs::rename(&away, &folder).unwrap();
    player.wait(1).relaunch();
    assert_eq!((filled(&player), player.facts().games_solved, player.notice()), (3, 4, ""));
}

#[test]
fn a_game_whose_file_is_deleted_is_written_again_in_full() {
    let mut player = seasoned();
    fs::remove_dir_all(player.folder()).unwrap();
    player.solve_first(6).relaunch();
    assert_eq!((filled(&player), player.notice()), (6, ""));
}

#[test]
fn results_that_cannot_be_read_are_left_alone_and_no_win_is_lost() {
    let mut player = seasoned();
    let (results, away) = (file(&player, "results"), player.folder().with_file_name("away"));
    fs::rename(&results, &away).unwrap();
    fs::create_dir(&results).unwrap();
    assert!(player.relaunch().notice().contains("could not be read"));
    player.solve().press("Another Medium");

    fs::remove_dir(&results).unwrap();
    fs::rename(&away, &results).unwrap();
    assert_eq!(player.play("a1 1").relaunch().facts().games_solved, 3);
}

#[test]
fn an_append_that_a_kill_cut_short_is_no_damage() {
    let mut player = seasoned();
    player.back().set("Dark").press("Your own").press("4×4").play("a1 3");
    for name in ["results", "place", "settings", "draft"] {
        spoil(&file(&player, name), |text| format!("{text}{}", &text[..30]));
    }
    assert_eq!((player.relaunch().notice().to_owned(), player.frame.palette.dark), (String::new(), true));
    assert_eq!(player.press("Medium").solve().relaunch().facts().games_solved, 3);
    assert_eq!(player.notice(), "");
}

/// Replacing a file safely means waiting for the disk.
#[cfg(unix)]
#[test]
fn taps_only_add_to_files_which_are_cut_down_when_the_app_is_left() {
    use std::os::unix::fs::MetadataExt;

    let mut player = seasoned();
    let taps = |player: &mut Player, theme| {
        player.play("a6 1 Pause").back().set(theme);
        player.press("Your own").press("4×4").play("a1 3 c3 c4 7").back().back().press("Medium");
    };
    taps(&mut player, "Dark");
    // Held open, so that no later file can be given the same number.
    let held = ["game", "place", "settings", "draft"].map(|name| (name, fs::File::open(file(&player, name)).unwrap()));
    taps(&mut player, "Light");
    for (name, held) in held {
        assert_eq!(fs::metadata(file(&player, name)).unwrap().ino(), held.metadata().unwrap().ino(), "{name}");
    }
    player.adapt(|phone| phone.active = false);
    assert_eq!(fs::read_to_string(file(&player, "draft")).unwrap().lines().count(), 1);
}
