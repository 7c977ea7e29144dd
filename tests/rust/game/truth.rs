//! Every sentence of every kind of help is true of the board that the player sees. `PROPTEST_CASES` asks for a longer run,
//! and `--nocapture` prints how many sentences were checked.

use calcudoku::{Level, generate_puzzle, solve_puzzle};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::lessons::every_lesson;
use crate::puzzles::recipes::varied_puzzles;
use crate::puzzles::solving::any_puzzle;
use crate::support::claims::{Board, Watcher, check_text};
use crate::support::corpus::hardest;
use crate::support::player::Player;
use crate::support::untidy::{UntidyPlayer, check_worked_solution};
use crate::support::{seeded, small};

fn cases(usual: u32) -> usize {
    seeded(usual).cases as usize
}

fn new_puzzles(count: usize) -> Vec<String> {
    let levels = [
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Medium,
        Level::Hard,
        Level::Easy,
        Level::Expert,
        Level::Master,
    ];
    (0..)
        .zip(levels.into_iter().cycle())
        .take(count)
        .map(|(seed, level)| generate_puzzle(level, Some(seed)).unwrap().code)
        .collect()
}

/// With cages of any shape, hidden signs and long − and ÷, and no promise of how hard they are.
fn odd_puzzles(count: usize) -> Vec<String> {
    let (strategy, mut runner) = ((4..=6_usize).prop_flat_map(any_puzzle), TestRunner::deterministic());
    let codes = std::iter::repeat_with(|| strategy.new_tree(&mut runner).unwrap().current());
    codes.filter(|code| solve_puzzle(code).unwrap().solutions == Some(1)).take(count).collect()
}

fn play_untidily(kind: &str, codes: Vec<String>) {
    let mut watcher = Watcher::default();
    for (seed, code) in (0..).zip(codes) {
        let mut untidy = UntidyPlayer::on(&code, seed, &mut watcher);
        untidy.play_to_the_end();
        untidy.review(6);
    }
    watcher.report(kind);
}

#[test]
fn help_in_new_puzzles_is_true_however_untidy_the_play() {
    play_untidily("new puzzles", new_puzzles(cases(14)));
}

#[test]
fn help_with_hidden_signs_and_long_cages_is_true() {
    let codes: Vec<String> =
        varied_puzzles().filter(|(.., puzzle)| puzzle.size < 8).map(|(.., puzzle)| puzzle.code).collect();
    play_untidily("variations", codes.into_iter().cycle().step_by(7).take(cases(14)).collect());
}

#[test]
fn help_with_odd_cages_is_true() {
    play_untidily("odd cages", odd_puzzles(cases(20)));
}

#[test]
fn help_in_the_hardest_puzzles_is_true() {
    play_untidily("the hardest puzzles", hardest(7).into_iter().cycle().step_by(11).take(cases(14) / 2).collect());
}

#[test]
fn hints_after_fill_notes_are_true() {
    let mut watcher = Watcher::default();
    for code in new_puzzles(cases(24)) {
        let mut player = Player::on(&code);
        player.press("Tools").press("Fill notes on the whole board");
        for _ in 0..8 {
            let board = Board::on_screen(&player);
            watcher.check_line(&player.press("Hint").stage().spoken_line, &board);
            if player.controls().iter().any(|control| control.text == "Fill it in") {
                player.press("Fill it in");
            } else {
                watcher.read_to_the_end(player.press("Show me"), &board, &|_| unreachable!());
                player.press_starting("Enter ");
            }
        }
    }
    watcher.report("after Fill notes");
}

#[test]
fn worked_solutions_are_true() {
    let mut watcher = Watcher::default();
    let every_technique = include_str!("../puzzles/wording_puzzles.txt").lines().map(str::to_owned);
    for code in every_technique.chain(new_puzzles(cases(21))).chain(odd_puzzles(cases(21))) {
        check_worked_solution(&code, &mut watcher);
    }
    watcher.report("worked solutions");
}

#[test]
fn lessons_and_their_practice_are_true() {
    let (mut player, mut watcher) = (Player::new(), Watcher::default());
    for (chapter, name) in every_lesson() {
        let board = Board::on_screen(player.open_chapter(chapter).press(&name));
        watcher.read_to_the_end(player.press("Next").choose(0).press("Next"), &board, &|_| unreachable!());
        if player.press("Try it").is_on_a_quiz() {
            (0..cases(10)).for_each(|_| hear_a_quiz(&mut player, &mut watcher));
            continue;
        }
        for exercise in 0..cases(10).div_ceil(10) {
            let board = Board::on_screen(&player);
            try_wrong_keys(&mut player, &board, exercise, &mut watcher);
            let board = Board::on_screen(&player);
            watcher.read_to_the_end(player.press("Hint"), &board, &|_| unreachable!());
            player.press("Close").finish_exercise_by_hint().press("Another");
        }
    }
    watcher.report("lessons and practice");
}

/// Checks the reason for each choice, up to the right one, and goes on to another quiz.
fn hear_a_quiz(player: &mut Player, watcher: &mut Watcher) {
    let board = Board::on_screen(player);
    for index in 0..3 {
        watcher.check_line(&player.choose(index).panel().spoken, &board);
        if player.panel().title != "Not quite" {
            break;
        }
    }
    player.press("Another");
}

/// Enters some wrong digits in the squares that the exercise changes, and checks the reason against each.
fn try_wrong_keys(player: &mut Player, board: &Board, exercise: usize, watcher: &mut Watcher) {
    let answer = Board::on_screen(player.press("Hint"));
    let has_notes_on = player.press("Close").control("Notes").selected;
    let is_changed =
        |&square: &usize| answer.notes[square] != board.notes[square] || answer.digits[square] != board.digits[square];
    if has_notes_on {
        player.press("Notes");
    }
    for square in board.squares().into_iter().filter(is_changed).take(2) {
        let wrong = board.every_digit().into_iter().filter(|&digit| digit != board.answer[square]);
        for digit in wrong.skip(exercise % 2).step_by(2) {
            player.press_keys(&[(square as i32, digit as i32)]);
            assert!(player.panel().title.starts_with("Why not"));
            watcher.read_to_the_end(player, board, &|_| unreachable!());
            player.press("Close");
        }
    }
}

#[test]
fn the_checker_refuses_each_kind_of_false_claim() {
    // The 7+ cage is a3 and a4, and the 5+ cage is a1, b1 and a2.
    let mut board = Board::empty(&small());
    (board.digits[13], board.notes[12], board.notes[8]) = (3, vec![3, 4], vec![1, 3]);
    for (truth, falsehood) in [
        ("Row 4 already has a 3.", "Row 4 already has a 2."),
        ("Row 4 lacks only 1, 2 and 4.", "Row 4 lacks only 1 and 2."),
        ("a3 has no 4 in its notes.", "a4 has no 3 in its notes."),
        ("a4 was down to 3 or 4.", "4 is the only note left in a4."),
        ("Its row and column leave b1 only 1, 2 or 4.", "Its row and column leave b1 only 1 or 2."),
        ("The 7+ cage at a3 must hold 3+4.", "The 8+ cage at a3 must hold 3+4."),
        ("The 5+ cage at a1 must hold 1+1+3 or 1+2+2.", "The 5+ cage at a1 must hold 1+2+2."),
        ("The 2× cage at c3 must hold 1×1×2.", "The 12× cage at c1 must hold 2×6 or 3×4."),
        ("Rows 1 and 2 add up to 2×10\u{a0}=\u{a0}20.", "Rows 1 and 2 add up to 2×11\u{a0}=\u{a0}20."),
        ("Row 4 already has 3, so a4 is 4.", "Row 4 already has 3, so c4 is 2."),
        ("Row 1 needs a 3.", "Row 1 is a lovely row."),
    ] {
        assert!(check_text(truth, &board).is_ok(), "{truth}: {:?}", check_text(truth, &board));
        assert!(check_text(falsehood, &board).is_err(), "{falsehood}");
    }
    // Three of this cage's squares are in one row.
    let board = Board::empty("4:_b_a__bab__a__a,h8h6h9h9a4h3");
    assert!(check_text("The 6? cage at b1 must hold 1+1+2+2 or 1×1×2×3.", &board).unwrap_err().starts_with("not true"));
}
