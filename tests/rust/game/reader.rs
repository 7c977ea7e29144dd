//! Playing by screen reader.

use calcudoku::terminal::Command;
use calcudoku::{Action, Level};

use crate::support::player::Player;
use crate::support::readers::{ReadStage, ReadUpdate};

fn reader(mut player: Player) -> Player {
    player.adapt(|phone| phone.screen_reader = true);
    player
}

fn activate(player: &mut Player, square: &str) {
    player.send(Action::Press { id: player.square(square).id.clone() });
}

/// Returns what the reader then says: the control that takes the focus, or else the announcement.
fn act(player: &mut Player, square: &str, action: &str) -> String {
    let actions = &player.stage().squares()[player.square_number(square)].actions;
    player.send(Action::Press { id: actions.iter().find(|found| found.spoken == action).unwrap().id.clone() });
    heard(player)
}

fn heard(player: &Player) -> String {
    let focused = player.controls().into_iter().find(|control| Some(control.id.as_str()) == player.update.focus());
    focused
        .map(|control| control.spoken.clone())
        .into_iter()
        .chain(player.update.announcement().map(str::to_owned))
        .collect::<Vec<_>>()
        .join(" | ")
}

#[test]
fn on_nine_by_nine_a_digit_takes_at_most_eleven_gestures_and_the_focus_comes_back() {
    let mut player = reader(Player::new());
    activate(player.send(Command::NewGame(Level::Expert)), "e5");
    assert_eq!(heard(&player), "Enter 1, 9 left");
    let swipes = player.stage().ring().iter().position(|key| key.control.spoken.starts_with("Enter 9")).unwrap();
    assert!(1 + swipes < 11);

    player.press("Enter 9, 9 left");
    assert_eq!(heard(&player), player.square("e5").spoken, "said once");
    assert!(heard(&player).starts_with("9. Row 5, column 5."));
}

#[test]
fn a_square_also_offers_its_notes_and_erase() {
    let mut player = reader(Player::on_small());
    activate(&mut player, "d2");
    assert_eq!(heard(player.press("Note 2")), "Note 2. Row 2, column 4. Difference of 1, 2 squares.");
    activate(&mut player, "d2");
    assert!(heard(player.press("Erase")).starts_with("Empty. Row 2, column 4."));
    activate(&mut player, "d2");
    assert!(heard(player.press("Close")).starts_with("Empty. Row 2, column 4."));
}

#[test]
fn actions_move_about_the_board_and_read_it() {
    let mut player = reader(Player::on_small());
    player.play("b1 2 c1 3 Notes a2 1 2");
    for (square, action, said) in [
        ("a1", "Move down", "Notes 1 and 2. Row 2, column 1."),
        ("a2", "Move up", "Empty. Row 1, column 1."),
        ("a1", "Move up", "There is none."),
        ("a2", "Next cage", "3. Row 1, column 3."),
        ("a1", "Next empty square", "Empty. Row 1, column 4."),
        ("d4", "Next empty square", "Empty. Row 1, column 1."),
        ("a1", "Read row", "Row 1: empty, 2, 3, empty. It needs 1 and 4."),
        ("b3", "Read column", "Column 2: 2, empty, empty, empty. It needs 1, 3 and 4."),
        ("a1", "Read cage", "Sum of 5. Row 1, column 1: empty. Row 1, column 2: 2. Row 2, column 1: noted 1 and 2."),
        ("b1", "Find every 2", "2 is in row 1 column 2."),
    ] {
        let heard = act(&mut player, square, action);
        assert!(heard.starts_with(said) && !heard.contains('|'), "{action}: {heard}");
    }
}

#[test]
fn a_hint_is_spoken_at_each_stage_and_leaves_the_focus_on_its_square() {
    let mut player = reader(Player::on_small());
    assert_eq!(heard(player.play("b4 Hint")), "Row 4 column 2 is a cage by itself. What goes in it?");
    assert!(player.press("Fill it in").update.announcement().unwrap().ends_with("so row 4 column 2 is 3."));
    assert_eq!(player.update.focus(), Some(player.square("b4").id.as_str()));
    assert!(
        heard(player.send(Command::Select(6)).play("4 a3 Hint").press("Show me")).ends_with("so row 4 column 1 is 4.")
    );
    assert_eq!(heard(player.press("Enter 4")), player.square("a4").spoken);
}

#[test]
fn the_timer_is_spoken_in_whole_minutes() {
    let mut player = reader(Player::on_small());
    let spoken = [61, 1, 58].map(|seconds| player.wait(seconds).update.timer.clone().unwrap().spoken);
    assert_eq!(spoken, ["Time: 1 minute", "Time: 1 minute", "Time: 2 minutes"]);
}
