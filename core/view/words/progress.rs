//! The daily puzzle, statistics, history and backups.

use jiff::civil::Date;

use super::{Question, level, origin, spoken_time, time};
use crate::app::BackupFault;
use crate::generate::Level;
use crate::play::{Day, Outcome};

pub const ADD_BACKUP: &str = "Add this backup?";
pub const ADD_IT: &str = "Add it";
pub const SAVE_TO_FILE: &str = "Save to a file";
pub const SHARE: &str = "Share";
pub const BACKUP: &str = "Backup";
pub const EARLIER_MONTH: &str = "Earlier month";
pub const EXPORT: (&str, &str) = ("Export a backup", "One file with your games, results and settings.");
pub const HISTORY: &str = "History";
pub const HISTORY_SUMMARY: &str = "Every finished game, to play again";
pub const IMPORT: (&str, &str) = ("Import a backup", "Adds to what is here. Nothing is replaced.");
pub const KEEP_RESULTS: &str = "Keep them";
pub const LATER_MONTH: &str = "Later month";
pub const LEVEL: &str = "Level";
pub const NEWER: &str = "Newer games";
pub const NO_HISTORY: (&str, &str) =
    ("No finished games yet", "Each puzzle that you solve will be listed here, ready to play again.");
pub const OLDER: &str = "Older games";
pub const PLAY_AGAIN: &str = "Choose a game to play it again.";
pub const RECENT_TIMES: (&str, &str) = ("Recent times", "Oldest first. Hollow bars had help.");
pub const RESET: Question = Question {
    title: "Reset your statistics?",
    body: "Your times, history and streak will be gone, at every level. Unfinished games stay.",
    button: "Reset statistics",
};
pub const STATISTICS: &str = "Statistics";
pub const TODAY: &str = "Today’s puzzle";
pub const WEEKDAYS: [&str; 7] = ["M", "T", "W", "T", "F", "S", "S"];
pub const WHAT_WILL_APPEAR: &str =
    "Solve one, and your best and typical times will appear here, with a chart of the latest.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DayState {
    New,
    Begun,
    Solved,
}

pub const fn play_today(state: DayState) -> &'static str {
    match state {
        DayState::New => "Play today’s",
        DayState::Begun => "Continue today’s",
        DayState::Solved => "Play today’s again",
    }
}

fn days_in_a_row(streak: usize) -> String {
    if streak == 1 { "1 day in a row".into() } else { format!("{streak} days in a row") }
}

pub fn today_summary(chosen: Level, state: DayState, streak: usize) -> String {
    let progress = match (state, streak) {
        (DayState::Solved, _) => format!("Solved, {}", days_in_a_row(streak.max(1))),
        (_, 0) => "A new one every day".into(),
        _ => days_in_a_row(streak),
    };
    format!("{} · {progress}", level(chosen))
}

pub fn streak_explained(streak: usize) -> String {
    match streak {
        0 => "Solve today’s at any level, with hints or without, to start a streak.".into(),
        _ => format!("{}. Any level keeps it going, with hints or without.", days_in_a_row(streak)),
    }
}

pub fn month(date: Date) -> String {
    date.strftime("%B %Y").to_string()
}

pub fn short_date(day: Day) -> String {
    day.date().strftime("%-d %b").to_string()
}

fn long_date(day: Day) -> String {
    day.date().strftime("%-d %B %Y").to_string()
}

pub fn spoken_day(day: Day, state: DayState) -> String {
    let state = match state {
        DayState::New => "not played",
        DayState::Begun => "begun",
        DayState::Solved => "solved",
    };
    format!("{} {}, {state}", day.date().strftime("%A"), long_date(day))
}

pub fn nothing_solved(chosen: Level) -> String {
    format!("No {} puzzles solved yet", level(chosen))
}

pub fn spoken_chart(recent: &[&Outcome]) -> String {
    let times = || recent.iter().map(|outcome| outcome.elapsed_ms);
    let [shortest, longest, latest] =
        [times().min(), times().max(), times().next_back()].map(|time| spoken_time(time.unwrap_or(0)));
    match (recent.len(), recent.iter().filter(|outcome| outcome.is_helped).count()) {
        (1, _) => format!("Your one game so far took {latest}."),
        (games, helped) => format!(
            "Your last {games} games took from {shortest} to {longest}, and {helped} had help. The latest took {latest}."
        ),
    }
}

const fn help_mark(outcome: &Outcome) -> &'static str {
    if outcome.is_helped { ", with help" } else { "" }
}

pub fn finished(outcome: &Outcome) -> String {
    format!("{}{} · {}", time(outcome.elapsed_ms), help_mark(outcome), outcome.won.day().date().strftime("%-d %b %Y"))
}

pub fn spoken_finished(outcome: &Outcome) -> String {
    let (name, time, date) = (origin(outcome.origin()), spoken_time(outcome.elapsed_ms), long_date(outcome.won.day()));
    format!("{name}, solved in {time}{}, on {date}. Play again", help_mark(outcome))
}

pub fn win_footnote(hardest: &str, streak: Option<usize>) -> String {
    match streak.filter(|&streak| streak > 0) {
        Some(streak) => format!("{}\nHardest step: {hardest}", days_in_a_row(streak)),
        None => format!("Hardest step: {hardest}"),
    }
}

pub fn backup_name(today: Day) -> String {
    format!("calcudoku-backup-{}.json", today.date())
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

pub fn offered(games: usize, results: usize) -> String {
    let (games, results) = (counted(games, "unfinished game"), counted(results, "result"));
    format!("It holds {games} and {results}. Nothing that is here will be replaced.")
}

pub fn imported(games: usize, results: usize) -> String {
    match (games, results) {
        (0, 0) => "The backup was read. Its games and results were all here already.".into(),
        _ => format!("The backup added {} and {}.", counted(games, "unfinished game"), counted(results, "result")),
    }
}

pub const fn backup_refused(fault: BackupFault) -> &'static str {
    match fault {
        BackupFault::Unreadable => {
            "That file is empty, or could not be read. If it is in a cloud drive, download it first. Nothing was changed."
        }
        BackupFault::NotABackup => "That file is not a Calcudoku backup. Nothing was changed.",
        BackupFault::TooLarge => "That file is over 32 MB, too large to be a backup. Nothing was changed.",
        BackupFault::TooManyGames => {
            "That backup has over 20,000 unfinished games, which is too many. Nothing was changed."
        }
        BackupFault::Newer => {
            "That backup is from a newer version of Calcudoku: update this one first. Nothing was changed."
        }
        BackupFault::Damaged => "That backup is cut short or damaged. Nothing was changed.",
    }
}
