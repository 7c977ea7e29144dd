//! Settings take effect at once and are kept.

use calcudoku::terminal::Command;
use calcudoku::{Action, Haptic, Level, RowEnd};

use super::backup::{export, import, other_phone};
use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage, ReadStage, ReadUpdate};
use crate::support::{SMALL_ANSWER, small};

#[test]
fn a_theme_overrides_the_system_and_is_kept() {
    let mut player = Player::new();
    assert!(player.set("Dark").frame.palette.dark);
    assert!(player.relaunch().frame.palette.dark && player.frame.overrides_system_theme);
    assert!(!player.set("Light").adapt(|phone| phone.dark = true).frame.palette.dark);
    assert_eq!(player.set("High contrast").frame.palette.text, -1, "white");
}

#[test]
fn with_checking_off_a_repeat_is_neither_shown_nor_spoken() {
    let mut player = Player::on_small();
    let stage = player.set("Off").play("c1 1 d1 1").stage();
    assert!(stage.drawing().captions.iter().all(|text| text.color != 0xFFB3_141C_u32 as i32));
    assert_eq!(player.update.announcement(), Some("1. Row 1, column 4. Product of 12, 2 squares."));
    assert_eq!(player.update.haptic(), Some(Haptic::Entry));

    player.solve_first(15).play("d4 2");
    assert_eq!(player.stage().line, "The board is full, but not solved yet.");
    assert!(player.update.announcement().unwrap().ends_with("not solved yet."));
    assert_eq!(player.adapt(|phone| (phone.width, phone.height) = (320.0, 480.0)).page().bar.title, "Not solved");
}

#[test]
fn checking_against_the_answer_marks_a_wrong_digit_and_counts_as_help() {
    let mut player = Player::on_small();
    assert!(!player.set("Answer").facts().helped);
    assert!(player.play("a1 3").square("a1").spoken.ends_with("This digit is wrong."));
    assert!(player.set("Rules").relaunch().facts().helped);
}

#[test]
fn haptics_tell_entry_error_and_win_unless_turned_off() {
    let mut player = Player::on_small();
    let felt = |player: &Player| player.update.haptic();
    assert_eq!(
        ["a1", "1", "1", "b1 1"].map(|taps| felt(player.play(taps))),
        [None, Some(Haptic::Entry), None, Some(Haptic::Error)]
    );
    assert_eq!(felt(player.set("Haptics").play("2")), None);
    assert_eq!(felt(player.set("Haptics").solve_first(16)), Some(Haptic::Win));
}

#[test]
fn the_screen_stays_on_only_during_play() {
    let mut player = Player::on_small();
    assert!(player.frame.keeps_screen_on);
    assert!(!player.press("Pause").frame.keeps_screen_on && !player.press("Continue").back().frame.keeps_screen_on);
}

#[test]
fn a_hidden_timer_still_counts() {
    let mut player = Player::on_small();
    assert!(!player.set("Show the timer").wait(5).page().bar.shows_timer);
    assert_eq!(player.facts().elapsed_ms, 5000);
}

#[test]
fn left_handed_swaps_the_sides_and_keeps_the_keys_in_order() {
    let mut player = Player::on_small();
    player.adapt(|phone| (phone.width, phone.height) = (800.0, 336.0));
    assert!(player.stage().pad[0].area.x > player.stage().board_area.x);
    let stage = player.set("Left-handed").stage();
    assert!(stage.pad[0].area.x < stage.pad[3].area.x && stage.pad[3].area.x < stage.board_area.x);
}

#[test]
fn the_screen_may_sleep_after_ten_minutes_without_a_touch() {
    let mut player = Player::on(&small());
    assert!(player.wait(599).frame.keeps_screen_on && !player.wait(1).frame.keeps_screen_on);
    assert!(player.play("a1").frame.keeps_screen_on);
    // A page with no timer must ask for that tick itself.
    assert!(!player.back().press("Your own").press("4×4").tick().frame.keeps_screen_on);
}

#[test]
fn black_is_for_the_dark_theme_only() {
    let mut player = Player::new();
    assert!(!player.set("Black when dark").frame.palette.dark);
    assert_eq!(player.adapt(|phone| phone.dark = true).frame.palette.page, 0xFF00_0000_u32 as i32);
}

#[test]
fn single_squares_can_be_filled_at_the_start_which_is_neither_help_nor_progress() {
    let mut player = Player::new();
    player.set("Fill single squares").send(Action::OpenText { text: small() });
    assert_eq!((player.relaunch().digits().as_str(), player.facts().helped), ("0000004000000300", false));
    assert_eq!(player.play("a1 1").press("Restart").digits(), "0000004000000300");
    assert_eq!(player.play("Undo Undo Undo").digits(), "0000000000000000");
    assert_eq!(
        player.play("Redo").solve().send(Command::Review).facts().review.len(),
        1 + 14,
        "the app's two are not the player's"
    );

    player.send(Command::NewGame(Level::Easy)).relaunch();
    assert_eq!(player.press("New puzzle").page().id, "play", "there is nothing to lose, so nothing is asked");
}

#[test]
fn the_app_can_finish_once_only_lone_notes_are_left_if_they_are_right() {
    for (is_on, last, is_won) in [(true, "1", true), (true, "3", false), (false, "1", false)] {
        let mut player = Player::on_small();
        if is_on {
            player.set("Finish for me");
        }
        assert!(!player.solve_first(14).play("Notes c4 2").facts().solved);
        assert_eq!(player.play("d4").play(last).digits() == SMALL_ANSWER, is_won);
        assert!(!player.facts().helped && player.facts().solved == is_won);
    }
}

#[test]
fn the_new_settings_survive_a_kill_and_a_backup() {
    let (mut old, mut new) = (Player::new(), other_phone());
    let backup = export(
        old.set("Digit first").set("Fill single squares").set("Finish for me").set("Black when dark").relaunch(),
    );
    import(&mut new, &backup).press("OK").press("Settings").press("Playing");
    let switches = |player: &Player| {
        player
            .page()
            .blocks()
            .iter()
            .filter_map(|block| match block.row()?.end {
                RowEnd::Toggle { is_on } => Some(is_on),
                _ => None,
            })
            .collect::<Vec<_>>()
    };
    assert!(new.control("Digit first").selected && switches(&new) == [true, true]);
    assert!(switches(new.back().press("Look and feel"))[0]);
}
