//! The line under the board, and the sets of digits that it opens.

use calcudoku::Level;
use calcudoku::terminal::Command;

use crate::support::player::Player;

fn sets(player: &Player) -> Vec<String> {
    let described = |set: &calcudoku::Tile| {
        format!("{}: {}", set.face.as_ref().unwrap().captions[0].text, set.control.spoken_state.as_ref().unwrap())
    };
    player.stage().sets.iter().map(described).collect()
}

#[test]
fn the_line_does_the_arithmetic() {
    for (taps, line) in [
        ("a1", "5+: three digits add up to 5"),
        ("a1 1", "5+: 4 left in 2 squares"),
        ("a1 4 b1 1", "5+: its digits already make 5"),
        ("c1 3", "12×: 4 left to make in 1 square"),
        ("c3 3", "2×: it does not divide by the 3 so far"),
        ("c1 2 d1 4", "12×: these make 8, not 12"),
        ("b2 2 b3 3", "4÷: these do not divide"),
        ("c1 3 d1 4", "12×: two digits multiply to 12"),
    ] {
        assert_eq!(Player::on_small().play(taps).stage().line, line);
    }
    assert_eq!(Player::on_small().set("Off").play("c1 2 d1 4").stage().line, "12×: two digits multiply to 12");
    assert_eq!(Player::on_small().play("a1 1").stage().spoken_line, "Sum of 5: 4 left in 2 squares");
}

#[test]
fn a_drag_through_cages_sets_them_against_their_lines() {
    let line = |squares| Player::on_small().sweep(squares).stage().line.clone();
    assert_eq!(line("a1 a4"), "These cages add up to 12, the column to 10. They differ by 2.");
    assert_eq!(line("c1 c4"), "These cages multiply to 96, the column to 24. One is 4 times the other.");
    assert_eq!(line("a1 d1"), "4 squares: a key notes them all", "a sum and a product have no total");
}

#[test]
fn they_are_written_as_sums_and_stay_while_the_cage_is_selected() {
    let mut player = Player::on_small();
    assert!(sets(player.play("a1")).is_empty());
    assert_eq!(sets(player.press_line()), ["1+1+3: Possible", "1+2+2: Possible"]);
    assert_eq!(sets(player.play("b1 b1")).len(), 2);
    assert_eq!(sets(player.play("a2 2")), ["1+2+2: Possible"]);
    assert!(sets(player.play("b2")).is_empty() && sets(player.play("a1")).is_empty());
    assert_eq!(sets(player.play("b2").key("d")), ["4÷1: Possible"]);
}

#[test]
fn those_that_the_notes_exclude_are_dimmed() {
    let mut player = Player::on_small();
    assert_eq!(
        sets(player.play("a1").press_line().hold("1").hold("2")),
        ["1+1+3: Not in your notes", "1+2+2: Possible"]
    );
    assert_eq!(player.press("Note the digits of these sets").facts().notes[..2], [vec![1], vec![2]]);
}

#[test]
fn a_struck_set_is_saved_undone_and_left_out_of_fill_notes() {
    let mut player = Player::on_small();
    player.set("Always show digit sets").play("a1").press("Digit set 1, 1 and 3").relaunch();
    assert_eq!(sets(&player), ["1+1+3: Struck out", "1+2+2: Possible"]);
    assert_eq!(player.send(Command::FillNotes).facts().notes[..2], [vec![1], vec![2]]);
    assert_eq!(sets(player.press("Restart"))[0], "1+1+3: Possible");
    assert_eq!(sets(player.play("Undo Undo Undo b1 2")), ["1+2+2: Possible"]);
    assert!(!player.facts().helped);
}

#[test]
fn on_nine_by_nine_every_cage_lists_its_sets_and_many_scroll() {
    let (mut player, mut scrolling) = (Player::new(), 0);
    player.set("Always show digit sets").send(Command::NewGame(Level::Expert));
    for cage in calcudoku::parse_puzzle(&player.facts().code.unwrap())
        .unwrap()
        .cages
        .iter()
        .filter(|cage| cage.squares.len() > 1)
    {
        let stage = player.send(Command::Select(cage.squares[0])).stage();
        let (window, last) = (stage.sets_area.unwrap(), stage.sets.last().unwrap().area);
        assert!(window.x >= 0.0 && window.x + window.width <= 360.0 - 48.0 && window.width >= last.width);
        scrolling += usize::from(last.x + last.width > window.x + window.width + 1.0);
    }
    assert!(scrolling > 3);
}

#[test]
fn with_no_line_they_take_the_place_of_the_tools_and_the_board_stays() {
    let mut player = Player::new();
    let board = player.adapt(|phone| (phone.width, phone.height) = (320.0, 520.0)).press("Hard").stage().board_area;
    let cages = calcudoku::parse_puzzle(&player.facts().code.unwrap()).unwrap().cages;
    let square = cages.iter().find(|cage| cage.squares.len() > 1).unwrap().squares[0];
    assert!(!player.send(Command::Select(square)).press("Tools").press("Digit sets").stage().sets.is_empty());
    assert_eq!(player.stage().board_area, board);
    assert!(player.press("Close").stage().sets.is_empty() && !player.control("Hint").dimmed);
}
