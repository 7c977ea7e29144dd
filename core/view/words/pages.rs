//! Titles, buttons and rows.

use super::{spoken_time, time};
use crate::generate::Level;
use crate::play::{Attempt, Origin};
use crate::puzzle::{Puzzle, Sign};

pub const APP_NAME: &str = "Calcudoku";
pub const ANOTHER_LIKE_THIS: &str = "Another like this";
pub const BACK: &str = "Back";
pub const BEST: &str = "Best";
pub const CANCEL: &str = "Cancel";
pub const CONTINUE: &str = "Continue";
pub const CUSTOM: &str = "Custom";
pub const DIFFICULTY: &str = "Difficulty";
pub const ERASE: &str = "Erase";
pub const FINISHED_BOARD: &str = "The finished board";
pub const HOME: &str = "Home";
pub const HOW_TO_PLAY: &str = "How to play";
pub const HOW_TO_PLAY_SUMMARY: &str = "The rules, and six tips";
pub const KEEP_PLAYING: &str = "Keep playing";
pub const MENU: &str = "Menu";
pub const NONE_YET: &str = "none yet";
pub const NOT_SOLVED: &str = "Not solved";
pub const NOT_SOLVED_YET: &str = "The board is full, but not solved yet.";
pub const NOTES: &str = "Notes";
pub const OK: &str = "OK";
pub const PAUSE: &str = "Pause";
pub const PAUSED: &str = "Paused";
pub const PLAY: &str = "Play";
pub const PREVIOUS_BEST: &str = "Previous best";
pub const REDO: &str = "Redo";
pub const RESTART: &str = "Restart";
pub const SIGNS: &str = "Signs";
pub const SIZE: &str = "Size";
pub const SOLVED: &str = "Solved";
pub const SOLVED_COUNT: &str = "Solved";
pub const TRY_FIVE: &str = "Try a 5×5";
pub const TYPICAL: &str = "Typical";
pub const UNDO: &str = "Undo";

pub const fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}

pub const fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
    }
}

pub const fn level_summary(level: Level) -> &'static str {
    match level {
        Level::Easy => "Small cages, first steps",
        Level::Medium => "Bigger cages, line totals",
        Level::Hard => "Large cages, few singles",
        Level::Expert => "The full grid. Bring your notes",
    }
}

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::Level(chosen) => level(chosen).into(),
        Origin::Custom(order) => format!("{} {}", level(order.level), dimensions(order.size)),
        Origin::Daily(chosen, day) => format!("{}, {}", level(chosen), super::progress::short_date(day)),
        Origin::Imported(grade) => format!("{}, your own", level(grade)),
        Origin::Replay => "Replay".into(),
    }
}

pub const fn sign_name(sign: Sign) -> &'static str {
    match sign {
        Sign::Given => "No sign",
        Sign::Add => "Add",
        Sign::Subtract => "Subtract",
        Sign::Multiply => "Multiply",
        Sign::Divide => "Divide",
    }
}

pub fn spoken_preview(puzzle: &Puzzle) -> String {
    format!("A {} puzzle with {} cages, ready to play", spoken_dimensions(puzzle.size()), puzzle.cages().len())
}

pub fn spoken_dimensions(size: u8) -> String {
    format!("{size} by {size}")
}

pub fn dimensions(size: u8) -> String {
    format!("{size}×{size}")
}

pub fn spoken_level(chosen: Level) -> String {
    format!("{}, {1} by {1}. {2}", level(chosen), chosen.size(), level_summary(chosen))
}

/// "24 of 49" does not break, since large text would split it.
pub fn progress(game: &Attempt) -> String {
    format!("{}\u{a0}of\u{a0}{} · {}", game.filled().len(), game.puzzle.squares().len(), time(game.elapsed_ms))
}

pub fn in_progress(game: &Attempt) -> String {
    format!("Continue · {}", progress(game))
}

fn spoken_progress(game: &Attempt) -> String {
    let (filled, squares) = (game.filled().len(), game.puzzle.squares().len());
    format!("{filled} of {squares} squares filled in {}", spoken_time(game.elapsed_ms))
}

pub fn spoken_unfinished(game: &Attempt) -> String {
    format!("{}. Unfinished: {}", origin(game.origin()), spoken_progress(game))
}

pub fn spoken_continue(game: &Attempt) -> String {
    format!("Continue {}. {}", origin(game.origin()), spoken_progress(game))
}

pub struct Question {
    pub title: &'static str,
    pub body: &'static str,
    pub button: &'static str,
}

/// `None` for a day's puzzle, which is never given up.
pub const fn abandon(origin: Origin) -> Option<Question> {
    let (title, button) = match origin {
        Origin::Level(_) | Origin::Custom(_) => ("Start a new puzzle?", "New puzzle"),
        Origin::Imported(_) | Origin::Replay => ("Remove this puzzle?", "Remove puzzle"),
        Origin::Daily(..) => return None,
    };
    Some(Question { title, body: "This puzzle and your work on it will be gone.", button })
}

pub fn another(chosen: Level) -> String {
    format!("Another {}", level(chosen))
}

/// `is_record` is `None` when there is no earlier time to beat.
pub fn win_remark(game: &Attempt, wins: usize, is_record: Option<bool>) -> String {
    let name = origin(game.origin().level().map_or(game.origin(), Origin::Level));
    match (game.is_helped, is_record) {
        (true, _) => format!("{name}, with help"),
        _ if matches!(game.origin(), Origin::Imported(_) | Origin::Replay) => name,
        _ if wins <= 1 => format!("Your first {name}"),
        (_, None | Some(true)) => format!("Your best {name} yet"),
        _ => name,
    }
}

pub fn spoken_figure(label: &str, value: &str) -> String {
    format!("{label}: {value}")
}
