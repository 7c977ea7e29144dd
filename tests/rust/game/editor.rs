//! Copying a puzzle in on the board.

use calcudoku::{Action, CageInfo, Haptic, Level, TouchPhase, generate_puzzle, parse_puzzle};

use crate::support::player::Player;
use crate::support::readers::{ReadStage, ReadUpdate};
use crate::support::typed::{PLAIN, as_grid};
use crate::support::{code, small};

impl Player {
    fn editing(size: &str) -> Self {
        let mut player = Self::new();
        player.press("Your own").press(size);
        player
    }

    /// `"a1 b1 b2"`.
    fn drag(&mut self, squares: &str) -> &mut Self {
        let middle =
            |name: &str| (f32::from(name.as_bytes()[0] - b'a') + 0.5, f32::from(name.as_bytes()[1] - b'1') + 0.5);
        for (across, down) in squares.split(' ').map(middle) {
            self.touch(TouchPhase::Held, across, down);
        }
        let (across, down) = middle(&squares[squares.len() - 2..]);
        self.touch(TouchPhase::Lifted, across, down)
    }

    fn key_in(&mut self, clue: &str) -> &mut Self {
        let names = [('+', "Add"), ('−', "Subtract"), ('×', "Multiply"), ('÷', "Divide")];
        for key in clue.chars() {
            self.press(names.iter().find(|name| name.0 == key).map_or(&key.to_string(), |name| name.1));
        }
        self
    }

    /// All of `small()` but its last cage.
    fn most_of_small() -> Self {
        let mut player = Self::editing("4×4");
        player
            .drag("b1 a1 a2")
            .key_in("5+")
            .drag("c1 d1")
            .key_in("12×")
            .play("b2 b3")
            .key_in("4÷")
            .play("c2")
            .key_in("4");
        player.drag("d2 d3").key_in("−1").drag("a3 a4").key_in("7+").play("b4").key_in("3");
        player
    }

    fn findings(&self) -> String {
        self.stage().panel.as_ref().map(|panel| format!("{}: {}", panel.title, panel.body)).unwrap()
    }

    fn marked(&self) -> usize {
        let marks = self.stage().drawing().patches.iter().filter(|patch| patch.outline > 0.0);
        marks.filter(|patch| patch.color == self.frame.palette.danger).count()
    }
}

#[test]
fn a_puzzle_is_copied_in_graded_and_played_beside_the_levels_game() {
    let mut player = Player::most_of_small();
    assert_eq!(player.stage().line, "3 squares still need a cage");
    let easy = player.back().back().press("Easy").solve_first(3).digits();
    player.back().press("Your own").press("Continue your draft").drag("c3 c4 d4").key_in("2×");
    assert_eq!(player.press("Check").findings(), "Ready to play: It has exactly one answer. We would call it Easy.");
    assert_eq!(
        (player.press("Play").facts().code, player.page().bar.title.as_str()),
        (Some(small()), "Easy, your own")
    );
    assert_eq!(player.press("Remove puzzle").page().bar.title, "Remove this puzzle?");
    assert_eq!(player.press("Keep playing").solve().press("Home").press("Easy").digits(), easy);
}

#[test]
fn a_draft_outlives_the_app_and_so_does_one_that_was_replaced() {
    let mut player = Player::most_of_small();
    player.relaunch().press("Your own").press("Continue your draft");
    assert_eq!(
        player.square("d1").spoken,
        "Product of 12, 2 squares. Row 1, column 4. The cage starts at row 1, column 3."
    );
    player.back().press("9×9").play("a1").relaunch().press("Your own").press("Continue your draft");
    assert_eq!(player.play("Undo Undo").stage().line, "3 squares still need a cage");
}

#[test]
fn cages_are_changed_and_each_change_is_undone() {
    let mut player = Player::editing("4×4");
    let cage = |player: &Player, square| player.square(square).spoken.split('.').next().unwrap().to_owned();
    player.drag("a1 b1 c1").key_in("24×");
    assert_eq!(cage(player.drag("a1 b1 b2 c2"), "c2"), "Product of 24, 4 squares", "drawn again, it keeps its clue");
    assert_eq!(cage(&player, "c1"), "No cage");
    assert_eq!(cage(player.drag("c2 d2"), "a1"), "Product of 24, 3 squares");
    assert_eq!(cage(player.play("a1").key_in("9+"), "b2"), "Sum of 9, 3 squares");
    assert_eq!(cage(player.play("Erase b2 a2"), "a2"), "Cage of 3 squares, with no clue");
    assert_eq!(cage(player.play("Erase"), "a1"), "No cage");
    assert_eq!(cage(player.play("Undo Undo Undo Undo"), "a1"), "Sum of 9, 3 squares");
    assert_eq!(cage(player.play("Undo"), "a1"), "Product of 24, 3 squares", "a whole clue is one step");
    assert_eq!(cage(player.play("Redo"), "a1"), "Sum of 9, 3 squares");
    assert_eq!(
        cage(player.play("a1").key_in("9×").play("Undo"), "a1"),
        "Sum of 9, 3 squares",
        "even one that starts the same"
    );
}

#[test]
fn what_is_missing_or_impossible_is_said_and_marked() {
    let mut player = Player::most_of_small();
    assert_eq!(
        (player.press("Check").findings().as_str(), player.marked()),
        ("Not finished: The 3 marked squares are in no cage.", 3)
    );
    assert_eq!(
        player.press("Close").drag("c3 c4 d4").press("Check").findings(),
        "Not finished: The marked cage has no clue yet."
    );
    assert_eq!(player.press("Close").key_in("3").stage().line, "Now its sign, unless it is hidden");
    assert_eq!(player.key_in("−").stage().line, "No digits can make this clue");
    assert_eq!(player.update.haptic(), Some(Haptic::Error));
    player.key_in("14×").press("Check");
    assert_eq!(player.findings(), "An impossible clue: No digits from 1 to 4 can make the 14× in the marked cage.");
    assert!(player.panel().spoken.ends_with("product of 14 in the cage at row 3, column 3."));
}

#[test]
fn a_mistyped_clue_is_singled_out_and_can_be_mended() {
    let mut player = Player::most_of_small();
    player.drag("c3 c4 d4").key_in("12×").press("Check");
    assert_eq!(
        player.findings(),
        "No answer: Check the 12× in the marked cage. As 2×, it would give exactly one answer."
    );
    assert_eq!(player.press("Make it 2×").press("Play").facts().code, Some(small()));
}

#[test]
fn a_single_slip_is_usually_found_and_the_blame_never_falls_elsewhere() {
    let (mut tried, mut singled_out) = (0, 0);
    for seed in 0..40 {
        let mut puzzle = parse_puzzle(&generate_puzzle(Level::Medium, Some(seed)).unwrap().code).unwrap();
        let cage: &mut CageInfo = &mut puzzle.cages[seed as usize % 10];
        let first = cage.squares[0];
        cage.target += if cage.target % 10 == 9 { -1 } else { 1 };
        let mut player = Player::new();
        if player.send(Action::OpenText { text: as_grid(&puzzle, PLAIN).unwrap() }).notice()
            == "That puzzle has no answer."
        {
            let panel = player.press("Show me why").panel().clone();
            assert!(panel.spoken.contains(&format!("row {}, column {}", first / 6 + 1, first % 6 + 1)), "{panel:?}");
            tried += 1;
            singled_out += usize::from(panel.spoken.matches("cage at").count() == 1);
        }
    }
    assert!(tried > 30 && singled_out * 10 > tried * 8, "{singled_out} of {tried}");
}

#[test]
fn with_several_answers_the_squares_that_differ_are_shown() {
    let mut player = Player::new();
    player
        .send(Action::OpenText { text: code("AABC AADE FGHI JKLM", "a6a3a4a4a3a3a4a1a2a4a3a2a1") })
        .press("Show me why");
    assert!(player.findings().starts_with("More than one answer: Two answers differ in the 4 marked squares."));
    assert_eq!(player.marked(), 4);
}

#[test]
fn a_screen_reader_hears_each_step_and_is_taken_to_the_next_cage() {
    let mut player = Player::editing("4×4");
    player.adapt(|phone| phone.screen_reader = true);
    player.press("No cage. Row 1, column 1.").press("No cage. Row 1, column 2.");
    let said = |player: &Player| player.update.announcement().unwrap().to_owned();
    assert_eq!(said(&player), "Cage of 2 squares, with no clue. Key in its target, then its sign.");
    assert_eq!(said(player.key_in("12")), "12");
    assert_eq!(said(player.key_in("×")), "Product of 12, 2 squares. 14 squares still need a cage.");
    assert_eq!(player.update.focus(), Some(player.square("c1").id.as_str()));
}

#[test]
fn a_keyboard_can_do_it_all() {
    let mut player = Player::editing("4×4");
    for key in "right shift+right shift+down 1 0 shift++".split(' ') {
        player.key(key);
    }
    assert!(player.square("b2").spoken.starts_with("Sum of 10, 3 squares."));
    assert!(player.key("command+z").square("b2").spoken.contains("with no clue"));
}

#[test]
fn a_clue_left_without_its_sign_is_taken_as_hidden_and_the_player_is_told() {
    let mut player = Player::most_of_small();
    let findings = player.drag("c3 c4 d4").key_in("2").press("Check").findings();
    assert!(findings.starts_with("Ready to play") && findings.ends_with("its sign was taken as hidden."), "{findings}");
    assert_eq!(player.press("Play").facts().code, Some(small().replace("m2", "h2")));
}

#[test]
fn a_long_cage_may_have_a_target_of_zero_which_survives_a_kill() {
    let mut player = Player::most_of_small();
    player.drag("c3 c4 d4").key_in("0−").relaunch().press("Your own").press("Continue your draft");
    assert_eq!(player.press("Check").press("Play").facts().code, Some(small().replace("m2", "s0")));
}
