//! The coach's slow work, which a phone does off the queue.

use std::sync::Arc;

use calcudoku::terminal::Command;
use calcudoku::{Action, Control, Frame, Game, Level, explain_puzzle, solve_puzzle};

use crate::readers::{ReadBlock, ReadPage};
use crate::{Times, controls, mean_and_tail, temporary_folder, time};

fn row(work: &str, times: Times) {
    let (count, slowest) = (times.len(), times.iter().copied().fold(0.0, f64::max));
    println!("| {work} | {count} | {:.1} | {slowest:.0} |", mean_and_tail(times).0);
}

pub fn report() {
    println!("\n| The coach | Count | Mean, ms | Slowest |\n| --- | --- | --- | --- |");
    let folder = temporary_folder();
    let game = Game::open_seeded(folder.path().to_string_lossy().into(), 1, None);
    for level in [Level::Medium, Level::Expert] {
        row(&format!("Review {level:?}, reasoned out"), (0..10).map(|_| review(&game, level, true)).collect());
        row(&format!("Review {level:?}, filled row by row"), (0..10).map(|_| review(&game, level, false)).collect());
    }
    for level in [Level::Medium, Level::Expert] {
        row(&format!("Why not? on an empty {level:?}"), (0..10).flat_map(|_| why_not(&game, level)).collect());
    }
    let (exercises, puzzles) = stops(&game);
    row("An exercise, ten for each lesson", exercises);
    row("A puzzle of the path, ten of each", puzzles);
}

/// For each digit in the top left square and in the middle one.
fn why_not(game: &Arc<Game>, level: Level) -> Times {
    game.run(Command::NewGame(level));
    let squares = game.facts().digits.len() as i32;
    let questions =
        [0, squares / 2].into_iter().flat_map(|square| (1..=squares.isqrt()).map(move |digit| (square, digit)));
    questions.map(|(square, digit)| time(|| game.run(Command::WhyNot { square, digit }))).collect()
}

/// Of a game with one square to go.
fn review(game: &Arc<Game>, level: Level, is_reasoned: bool) -> f64 {
    game.run(Command::NewGame(level));
    let code = game.facts().code.expect("a game");
    let mut digits: Vec<(i32, i32)> = if is_reasoned {
        let steps = explain_puzzle(&code).expect("a puzzle").steps;
        steps.iter().flat_map(|step| &step.places).map(|place| (place.square, place.digit)).collect()
    } else {
        let answer = solve_puzzle(&code).expect("a puzzle").solution.expect("an answer");
        (0..).zip(answer.bytes().map(|digit| i32::from(digit - b'0'))).collect()
    };
    digits.pop();
    for (square, digit) in digits {
        game.run(Command::Select(square));
        game.run(Command::Digit(digit));
    }
    time(|| game.run(Command::Review))
}

fn stops(game: &Arc<Game>) -> (Times, Times) {
    let press = |control: &Control| game.send(Action::Press { id: control.id.clone() }).frame.expect("a frame");
    let find =
        |frame: &Frame, text: &str| controls::on_top(frame).into_iter().find(|control| control.text == text).cloned();
    let rows = |frame: &Frame| -> Vec<_> {
        frame.pages.last().expect("a page").blocks().iter().filter_map(|block| block.row().cloned()).collect()
    };
    let learn = || {
        game.run(Command::Unpause);
        press(&find(&game.send(Action::Back { page: "play".into() }).frame.expect("a frame"), "Learn").expect("Learn"))
    };
    let (mut exercises, mut puzzles) = (vec![], vec![]);
    for chapter in &rows(&learn())[2..8] {
        learn();
        for stop in rows(&press(&chapter.control)) {
            learn();
            press(&chapter.control);
            let frame = press(&stop.control);
            if let Some(practise) = find(&frame, "Practise") {
                for _ in 0..10 {
                    exercises.push(time(|| press(&practise)));
                    game.send(Action::Back { page: "practice".into() });
                }
            } else if frame.pages.last().is_some_and(|page| page.bar.title.starts_with("Path")) {
                let another = find(&frame, "New puzzle").expect("New puzzle");
                puzzles.extend((0..10).map(|_| time(|| press(&another))));
            }
        }
    }
    (exercises, puzzles)
}
