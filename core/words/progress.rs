//! The daily puzzle, statistics and history.

use super::Words;
use crate::app::DayState;
use crate::generate::Level;

messages! {
    pub fn today();
    pub fn level_choice();
    pub fn earlier_month();
    pub fn later_month();
    pub fn play_today(state: DayState);
    pub fn days_in_a_row(streak: usize);
    pub fn today_solved(level: Level, streak: usize);
    pub fn today_unsolved(level: Level, streak: usize);
    pub fn streak_explained(streak: usize);
    pub fn spoken_day(date: &str, state: DayState);
    pub fn statistics();
    pub fn solved_count();
    pub fn best();
    pub fn typical();
    pub fn nothing_solved(level: Level);
    pub fn what_will_appear();
    pub fn recent_times();
    pub fn recent_times_body();
    pub fn spoken_chart(games: usize, shortest: &str, longest: &str, helped: usize, latest: &str);
    pub fn reset_statistics();
    pub fn reset_question();
    pub fn reset_warning();
    pub fn keep_results();
    pub fn history();
    pub fn history_summary();
    pub fn no_history();
    pub fn no_history_body();
    pub fn history_prompt();
    pub fn newer_games();
    pub fn older_games();
    pub fn finished_game(time: &str, is_helped: bool, date: &str);
    pub fn spoken_finished_game(game: &str, time: &str, is_helped: bool, date: &str);
}
