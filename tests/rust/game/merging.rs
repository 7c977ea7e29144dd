//! Two phones make no false records, and drop nothing without a word.

use calcudoku::terminal::Command;
use calcudoku::{Action, Level};

use super::backup::{export, import, other_phone};
use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage};
use crate::support::saves::sealed;

/// How many Easy games are solved, and the best time.
fn easy_figures(player: &mut Player) -> (String, String) {
    player.send(Action::Back { page: "home".into() }).press("Statistics").press("Easy");
    let figures = player.page().blocks()[1].figures().map(<[_]>::to_vec).unwrap();
    player.back();
    (figures[0].value.clone(), figures[1].value.clone())
}

/// Both hold two copies of one Easy game, with their own on the board.
fn diverged() -> (Player, Player) {
    let (mut first, mut second) = (Player::new(), other_phone());
    import(&mut second, &export(first.press("Easy"))).press("OK").press("Easy").play("a1 1");
    first.play("a1 2");
    let (from_first, from_second) = (export(&mut first), export(&mut second));
    import(&mut first, &from_second).press("OK");
    import(&mut second, &from_first).press("OK");
    (first, second)
}

#[test]
fn once_one_copy_is_won_the_other_is_a_replay_that_sets_no_record_and_is_not_counted() {
    let (mut player, _) = diverged();
    let code = player.wait(90).solve().facts().code;
    assert_ne!(player.press("Another Easy").facts().code, code);
    player.relaunch().back().press("Continue").wait(8).solve();
    assert_eq!(player.page().blocks()[0].trophy().unwrap().headline.label, "Replay");
    assert_eq!(easy_figures(player.relaunch()), ("1".into(), "1:30".into()));
    assert_eq!(player.facts().games_solved, 1);
}

#[test]
fn two_copies_won_on_two_phones_count_once_and_the_earlier_win_stands() {
    let (mut first, mut second) = diverged();
    first.wait(90).solve();
    second.back().press("Easy").back();
    let other_copy = second.controls().into_iter().rfind(|row| row.text == "Easy").unwrap().id.clone();
    second.send(Action::Press { id: other_copy }).wait(8).solve();
    check_both_count_once(first, second);
}

#[test]
fn a_day_won_on_two_phones_counts_once_and_the_earlier_win_stands() {
    let day = || Command::Daily { level: Level::Easy, date: "2027-01-15".into() };
    let (mut first, mut second) = (Player::new(), other_phone());
    first.send(day()).wait(90).solve();
    second.send(day()).wait(8).solve();
    check_both_count_once(first, second);
}

fn check_both_count_once(mut first: Player, mut second: Player) {
    let (from_first, from_second) = (export(&mut first), export(&mut second));
    for (player, backup) in [(&mut first, from_second), (&mut second, from_first)] {
        import(player, &backup).press("OK");
        for _ in 0..2 {
            assert_eq!((easy_figures(player), player.facts().games_solved), (("1".into(), "1:30".into()), 1));
            player.relaunch();
        }
    }
}

#[test]
fn a_level_s_puzzle_that_was_first_won_as_one_s_own_sets_no_record_even_with_the_clock_set_back() {
    let mut player = Player::new();
    let text = player.press("Easy").facts().code.unwrap();
    player.send(Action::OpenText { text }).wait(60).solve().now.unix_ms -= 86_400_000;
    player.press("Home").press("Continue").wait(8).solve().relaunch().press("Home").press("Statistics").press("Easy");
    assert_eq!(player.page().blocks()[1].passage().unwrap().title, "None of these solved yet");
}

#[test]
fn help_in_one_copy_is_help_in_both() {
    let (mut first, mut second) = (Player::new(), other_phone());
    import(&mut second, &export(first.press("Easy"))).press("OK").press("Easy").play("a1 1 Hint");
    assert!(import(first.play("a1 2"), &export(&mut second)).relaunch().facts().helped);
}

#[test]
fn choices_of_size_and_paper_do_not_keep_a_backup_s_settings_out() {
    let backup = export(Player::new().set("Dark"));
    let mut phone = other_phone();
    phone.press("Custom").press("7×7").press("Print").press("Letter").back().back();
    assert!(import(&mut phone, &backup).frame.palette.dark && !phone.notice().contains("settings"));
    assert!(phone.press("Custom").control("7×7").selected && phone.press("Print").control("Letter").selected);

    let mut phone = other_phone();
    assert!(import(phone.set("Light"), &backup).notice().contains("chose here were kept"));
}

#[test]
fn the_editor_s_draft_travels_and_displaces_none() {
    let backup = export(Player::new().press("Your own").press("4×4").play("a1 3"));
    let clue = |player: &mut Player| player.square("a1").spoken.clone();
    let mut phone = other_phone();
    import(&mut phone, &backup).relaunch().press("Your own").press("Continue your draft");
    assert!(clue(&mut phone).starts_with("Single square, clue 3"));

    let mut phone = other_phone();
    assert!(import(phone.press("Your own").press("5×5").play("a1 2"), &backup).notice().contains("Press Undo"));
    import(&mut phone, &backup).relaunch().press("Your own").press("Continue your draft");
    assert!(clue(&mut phone).starts_with("Single square, clue 2"));
    assert!(clue(phone.press("Undo")).starts_with("Single square, clue 3"));
}

/// A backup of so many days that were opened and left.
pub fn glimpsed_days(days: std::ops::Range<i64>) -> Vec<u8> {
    let empty = String::from_utf8(export(&mut Player::new())).unwrap();
    let game = |day: i64| {
        let date = jiff::civil::date(1950, 1, 1) + jiff::SignedDuration::from_hours(24 * day);
        let origin = format!(r#"{{"kind":"daily","level":"easy","date":"{date}"}}"#);
        let (id, code) = (day + 1, crate::support::small());
        format!(r#"{{"header":{{"id":"{id:016x}","origin":{origin},"started":[{day},0],"code":"{code}"}},"moves":[]}}"#)
    };
    let start = empty.split_once(r#""games":["#).unwrap().0;
    sealed(&format!(r#"{start}"games":[{}]"#, days.map(game).collect::<Vec<_>>().join(","))).into()
}

#[test]
fn whatever_is_exported_can_be_imported() {
    let mut player = Player::on_small();
    // With nowhere to save, the test need not write 20,000 files.
    let unwritable = |player: &Player| {
        let _ = std::fs::remove_dir_all(player.folder());
        std::fs::write(player.folder(), "in the way").unwrap();
    };
    unwritable(player.play("a1 1"));
    assert!(import(&mut player, &glimpsed_days(0..20_000)).notice().contains("added 20000 unfinished games"));
    let (backup, mut phone) = (export(&mut player), other_phone());
    unwritable(&phone);
    assert!(import(&mut phone, &backup).notice().contains("added 20000 unfinished games"));
    assert!(phone.digits().starts_with('1'), "only a day that was merely opened is left out");
}
