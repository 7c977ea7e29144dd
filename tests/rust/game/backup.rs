//! Moving between phones.

use calcudoku::terminal::Command;
use calcudoku::{Action, FilePurpose};

use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage, ReadUpdate};

pub fn export(player: &mut Player) -> Vec<u8> {
    player.send(Command::Export).update.shared_file().unwrap().bytes
}

pub fn import<'a>(player: &'a mut Player, bytes: &[u8]) -> &'a mut Player {
    player.send(Action::OpenFile { purpose: FilePurpose::Backup, bytes: bytes.into() })
}

fn seasoned() -> Player {
    let mut player = Player::new();
    player.set("Dark").press("Easy").wait(83).solve().press("Home");
    player.press("Hard").solve_first(6).play("g7 Notes 1 2 Undo").wait(40).back();
    player
}

/// A phone whose own games cannot be mistaken for those of `Player::new`.
pub fn other_phone() -> Player {
    let mut player = Player::new();
    player.seed = 8;
    player.wait(1000).relaunch();
    player
}

#[test]
fn importing_twice_on_a_clean_install_gives_the_same_data_once() {
    let (mut old, mut new) = (seasoned(), other_phone());
    let backup = old.press("Settings").press("Export a backup").press("Save to a file").update.saved_file().unwrap();
    assert_eq!(old.press("Export a backup").press("Share").update.shared_file().as_ref(), Some(&backup));
    assert_eq!(backup.name, "calcudoku-backup-2027-01-15.json");
    assert!(new.press("Settings").press("Import a backup").update.file_request().is_some());

    assert_eq!(import(&mut new, &backup.bytes).notice(), "The backup added 1 unfinished game and 1 result.");
    assert!(import(new.press("OK"), &backup.bytes).notice().contains("all here already"));
    assert_eq!(export(new.relaunch()), backup.bytes);
    assert!(new.frame.palette.dark);
    assert_eq!(new.press("Hard").press("Redo").notes("g7"), [1, 2]);
    assert_eq!(new.timer(), "0:40");
}

#[test]
fn nothing_on_the_phone_is_lost_and_its_settings_win() {
    let (backup, mut phone) = (export(&mut seasoned()), other_phone());
    phone.set("Light").press("Easy").solve().press("Home");
    let own = phone.press("Hard").solve_first(2).facts();
    import(&mut phone, &backup).relaunch();
    assert_eq!((phone.facts().digits, phone.facts().games_solved, phone.frame.palette.dark), (own.digits, 2, false));
    assert_eq!(phone.back().controls().iter().filter(|row| row.text == "Hard").count(), 2);
}

#[test]
fn a_game_that_went_on_elsewhere_catches_up_and_one_that_diverged_is_kept_twice() {
    let (mut first, mut second) = (seasoned(), other_phone());
    import(&mut second, &export(&mut first));
    let further = first.press("Hard").play("Notes").solve_first(9).digits();
    assert_eq!(import(&mut second, &export(&mut first)).relaunch().press("Hard").digits(), further);

    let own = second.play("a7 1").digits();
    let diverged = export(first.play("b7 2"));
    import(import(&mut second, &diverged), &diverged).relaunch();
    assert_eq!(second.digits(), own);
    assert_eq!(second.back().controls().iter().filter(|row| row.text == "Hard").count(), 2);
}

#[test]
fn a_game_already_won_here_does_not_come_back() {
    let mut player = seasoned();
    let backup = export(&mut player);
    player.press("Hard").play("Notes").solve().press("Another Hard").back();
    assert!(import(&mut player, &backup).notice().contains("all here already"));
}

#[test]
fn a_wrong_cut_short_or_newer_file_is_refused_with_the_reason_and_changes_nothing() {
    let (backup, mut phone) = (export(&mut seasoned()), other_phone());
    let (text, before) = (String::from_utf8(backup.clone()).unwrap(), export(&mut phone));
    let mut refused: Vec<(Vec<u8>, &str)> =
        (1..backup.len() - 1).map(|length| (backup[..length].into(), "cut short")).collect();
    refused.extend([
        (vec![], "could not be read"),
        (b"%PDF-1.7".into(), "not a Calcudoku backup"),
        (text.replace("83000", "13000").into(), "damaged"),
        (text.replacen("\"version\":3", "\"version\":4", 1).into(), "newer version"),
        (vec![b' '; 33 << 20], "too large"),
    ]);
    for (bytes, reason) in refused {
        assert!(import(&mut phone, &bytes).notice().contains(reason), "{}", phone.notice());
        assert_eq!(export(phone.press("OK")), before);
    }
    let resaved = format!("\u{feff}{}\r\n", text.trim());
    assert!(import(&mut phone, resaved.as_bytes()).notice().contains("The backup added"), "{}", phone.notice());
}

#[test]
fn help_and_time_come_over_even_with_no_new_move() {
    let (mut first, mut second) = (seasoned(), other_phone());
    import(&mut second, &export(&mut first)).press("Hard").wait(5).press("Hint");
    let facts = import(&mut first, &export(&mut second)).relaunch().facts();
    assert_eq!((facts.helped, facts.elapsed_ms), (true, 45_000));
}

#[test]
fn a_diverged_copy_that_was_won_does_not_come_back() {
    let (mut first, mut second) = (seasoned(), other_phone());
    let diverged = export(import(&mut second, &export(&mut first)).press("Hard").play("a7 1"));
    import(first.press("Hard").play("Notes b7 2"), &diverged).press("OK").press("New puzzle").press("New puzzle");
    first.solve().press("Another Hard").solve();
    assert!(import(&mut first, &diverged).notice().contains("all here already"));
}

#[test]
fn a_day_begun_on_another_phone_is_resumed_and_sets_a_record_only_once() {
    let day = || Command::Daily { level: calcudoku::Level::Easy, date: "2027-01-15".into() };
    let mut first = Player::new();
    let (digits, backup) = (first.send(day()).solve_first(3).digits(), export(&mut first));
    let mut second = other_phone();
    assert_eq!(import(second.send(day()), &backup).send(day()).digits(), digits);
    second.wait(60).solve().send(day()).solve().press("Home").press("Statistics").press("Easy");
    assert_eq!(second.page().blocks()[1].figures().unwrap()[1].value, "1:00");
}

#[test]
fn a_backup_past_a_limit_is_refused_and_changes_nothing() {
    let mut player = Player::on_small();
    let exported = player.send(Command::Export).update.shared_file().unwrap().bytes;
    let text = String::from_utf8(exported).unwrap();
    let (start, game) = text[..text.rfind("],\"sum").unwrap()].split_once("\"games\":[").unwrap();
    let body = format!("{start}\"games\":[{}]", vec![game; 20_001].join(","));
    let crowded = crate::support::saves::sealed(&body);
    for (bytes, reason) in
        [(crowded.into_bytes(), "over 20,000 unfinished games"), (vec![b' '; 33 << 20], "over 32 MB")]
    {
        assert!(
            player.send(Action::OpenFile { purpose: FilePurpose::Backup, bytes }).notice().contains(reason),
            "{}",
            player.notice()
        );
        assert_eq!(player.press("OK").send(Command::Export).update.shared_file().unwrap().bytes, text.as_bytes());
    }
}

#[test]
fn a_file_from_another_app_opens_as_a_puzzle_or_asks_before_it_is_merged() {
    let handed =
        |bytes: &[u8]| Action::OpenFile { purpose: calcudoku::file_from_another_app().purpose, bytes: bytes.into() };
    let (backup, mut phone) = (export(&mut seasoned()), other_phone());
    let sheet = phone.send(handed(&backup)).page();
    assert_eq!((&*sheet.bar.title, sheet.list().unwrap().is_question), ("Add this backup?", true));
    assert!(sheet.blocks()[0].paragraph().unwrap().starts_with("It holds 1 unfinished game and 1 result."));
    assert_eq!(phone.press("Cancel").facts().games_solved, 0);
    assert_eq!(phone.send(handed(&backup)).press("Add it").relaunch().facts().games_solved, 1);

    assert!(phone.send(handed(&backup[..90])).notice().contains("cut short"));
    assert!(phone.press("OK").send(handed(b"")).notice().contains("could not be read"));
    assert_eq!(phone.press("OK").send(handed(b"AAB\nCDB\nCDD\nA 3+\nB 3/\nC 1-\nD 6x")).answer(), "123231312");
}
