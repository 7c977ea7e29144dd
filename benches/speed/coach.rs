//! The coach's slow work, each piece from start to end. A phone does it on another thread.

use calcudoku::terminal::Command;
use calcudoku::{Control, Level, explain_puzzle, solve_puzzle};

use crate::phone::Phone;
use crate::readers::{ReadBlock, ReadPage};
use crate::timing::{Summary, print_headings, time};

const REPEATS: usize = 10;
/// Where the chapters are among the rows of the Learn page.
const CHAPTER_ROWS: std::ops::Range<usize> = 2..8;

/// A square and the digit that is entered there.
type Entry = (i32, i32);

pub fn print_table() {
    print_headings("The coach | Count | Mean, ms | Slowest");
    let mut phone = Phone::without_threads();
    for level in [Level::Medium, Level::Expert] {
        let reasoned = (0..REPEATS).map(|_| time_review(&mut phone, level, in_explains_order));
        print_row(&format!("Review {level:?}, reasoned out"), reasoned);
        let filled = (0..REPEATS).map(|_| time_review(&mut phone, level, row_by_row));
        print_row(&format!("Review {level:?}, filled row by row"), filled);
    }
    for level in [Level::Medium, Level::Expert] {
        let questions = (0..REPEATS).flat_map(|_| time_why_not(&mut phone, level));
        print_row(&format!("Why not? on an empty {level:?}"), questions);
    }
    print_path(&mut phone);
}

fn print_row(name: &str, times: impl IntoIterator<Item = f64>) {
    let Summary { count, mean, slowest, .. } = times.into_iter().collect();
    println!("| {name} | {count} | {mean:.1} | {slowest:.0} |");
}

/// Reviews a new game in which all but the last digit have been entered, in this order.
fn time_review(phone: &mut Phone, level: Level, order: fn(&str) -> Vec<Entry>) -> f64 {
    phone.run(Command::NewGame(level));
    let mut entries = order(&phone.game.facts().code.expect("a game"));
    entries.pop();
    for (square, digit) in entries {
        phone.run(Command::Select(square));
        phone.run(Command::Digit(digit));
    }
    time(|| phone.run(Command::Review))
}

fn in_explains_order(code: &str) -> Vec<Entry> {
    let steps = explain_puzzle(code).expect("a puzzle").steps;
    steps.iter().flat_map(|step| &step.places).map(|place| (place.square, place.digit)).collect()
}

fn row_by_row(code: &str) -> Vec<Entry> {
    let answer = solve_puzzle(code).expect("a puzzle").solution.expect("an answer");
    (0..).zip(answer.bytes().map(|digit| i32::from(digit - b'0'))).collect()
}

/// Asks about each digit in the first square of a new game, and in the square halfway through it.
fn time_why_not(phone: &mut Phone, level: Level) -> Vec<f64> {
    phone.run(Command::NewGame(level));
    let squares = phone.game.facts().digits.len() as i32;
    let mut times = vec![];
    for square in [0, squares / 2] {
        for digit in 1..=squares.isqrt() {
            times.push(time(|| phone.run(Command::WhyNot { square, digit })));
        }
    }
    times
}

/// Opens every stop on the path, and asks each lesson for exercises and each puzzle for new ones.
fn print_path(phone: &mut Phone) {
    let mut exercises = vec![];
    let mut puzzles = vec![];
    open_learn(phone);
    for chapter in &rows_of_page(phone)[CHAPTER_ROWS] {
        open_learn(phone);
        phone.press(chapter);
        for stop in rows_of_page(phone) {
            open_learn(phone);
            phone.press(chapter);
            phone.press(&stop);
            if let Some(practise) = phone.find("Practise") {
                for _ in 0..REPEATS {
                    exercises.push(phone.press(&practise));
                    phone.go_back();
                }
            } else if phone.page().bar.title.starts_with("Path") {
                puzzles.extend((0..REPEATS).map(|_| phone.press_text("New puzzle")));
            }
        }
    }
    print_row("An exercise, ten for each lesson", exercises);
    print_row("A puzzle of the path, ten of each", puzzles);
}

fn open_learn(phone: &mut Phone) {
    phone.go_home();
    phone.press_text("Learn");
}

fn rows_of_page(phone: &Phone) -> Vec<Control> {
    phone.page().blocks().iter().filter_map(|block| Some(block.row()?.control.clone())).collect()
}
