//! The path, the tutorial and practice.

use super::{Voice, Words};
use crate::app::pages::{TutorialPage, TutorialRemark};
use crate::generate::{Level, PathPuzzle};
use crate::learn::{Chapter, Lesson, Stop, Tactic, TutorialTask, tutorial_task};

messages! {
    pub fn learn();
    pub fn the_path();
    pub fn chapter_title(chapter: Chapter);
    pub fn chapter_summary(chapter: Chapter);
    pub fn stops_done(done: usize, count: usize);
    fn puzzle_title(puzzle: PathPuzzle, size: u8);
    fn puzzle_summary(puzzle: PathPuzzle);
    fn puzzle_needs(technique: &str);
    pub fn puzzle_prompt(technique: &str);
    fn level_stop();
    pub fn onward_to(is_a_game: bool);
    pub fn done();
    pub fn tutorial();
    fn tutorial_summary();
    pub fn tutorial_badge();
    pub fn skip();
    pub fn tutorial_done_title();
    pub fn tutorial_done_body();
    fn tutorial_task(task: TutorialTask);
    fn go_to(squares: &str);
    fn tutorial_mistake();
    fn not_yet();
    fn tutorial_answer(count: usize, digits: &str);
    fn tutorial_notes_answer();
    pub fn your_turn();
    pub fn not_quite();
    pub fn what_is(technique: &str);
    pub fn what_follows();
    pub fn practise();
    pub fn try_it();
    pub fn another_exercise();
    pub fn thats_it();
    pub fn so_many_of(streak: usize, count: usize);
    pub fn so_many_in_a_row(streak: usize);
    pub fn done_with_help();
    pub fn lesson_done();
    pub fn find_the_place(technique: &str);
    pub fn practise_entering(is_outside: bool);
    pub fn practise_dividing();
    pub fn square_first();
    pub fn practise_crossing_out(lesson: Lesson);
    pub fn partly_crossed_out(start: &str, count: usize);
    pub fn must_stay(digit: u8, cage: &str, set: &str);
    pub fn cannot_go_there(digit: u8);
    pub fn already_right();
    pub fn also_true();
    pub fn quiz_set(cage: &str);
    pub fn quiz_one_set(cages: &str);
    pub fn quiz_needs_one(cages: &str);
    pub fn quiz_unused(cage: &str);
    pub fn quiz_rest(cage: &str, digit: u8);
    pub fn cage_can_hold(count: usize, cage: &str, sets: &str);
    pub fn misses_the_clue(equation: &str, target: u64);
    pub fn no_sign_makes(target: u64, digits: &str);
    pub fn digits_stop_at(size: u8, digit: u8);
    pub fn tactic(tactic: Tactic);
    pub fn skip_ahead();
    pub fn skip_ahead_body(level: Level);
    pub fn five_minutes();
    pub fn five_minutes_body();
    pub fn practice_starts_with(technique: &str);
    pub fn exercises_done(done: usize, count: usize);
    pub fn second_try();
    pub fn second_try_body();
    pub fn next_on_the_path();
    pub fn done_for_today();
    pub fn tomorrow(technique: &str);
    pub fn tomorrow_then(stop: &str);
}

impl Words {
    pub(crate) fn stop_title(self, stop: Stop) -> String {
        match stop {
            Stop::Tutorial => self.tutorial(),
            Stop::Lesson(lesson) => self.lesson_title(lesson),
            Stop::Puzzle(puzzle) => self.puzzle_title(puzzle, puzzle.order().size),
            Stop::Level(level) => self.level_name(level),
        }
    }

    pub(crate) fn stop_summary(self, stop: Stop) -> String {
        match stop {
            Stop::Tutorial => self.tutorial_summary(),
            Stop::Lesson(_) => self.lesson(),
            Stop::Puzzle(puzzle) => Lesson::needed_by(puzzle)
                .map_or_else(|| self.puzzle_summary(puzzle), |lesson| self.puzzle_needs(&self.lesson_title(lesson))),
            Stop::Level(_) => self.level_stop(),
        }
    }

    /// The line under the tutorial's board: any warning, and then what to do next.
    pub(crate) fn tutorial_line(self, tutorial: &TutorialPage, voice: Voice) -> String {
        let game = &tutorial.own_board.game;
        let (Some((task, squares)), Some(answer)) = (tutorial_task(game), game.answer()) else { return String::new() };
        let go_to = (voice == Voice::Spoken).then(|| self.go_to(&self.spoken_squares(squares)));
        let warning = match tutorial.aside {
            _ if !game.mistaken_squares().is_empty() => Some(self.tutorial_mistake()),
            Some(TutorialRemark::NotYet) => Some(self.not_yet()),
            Some(TutorialRemark::Answer) | None => None,
        };
        let task = match (tutorial.aside, task) {
            (Some(TutorialRemark::Answer), TutorialTask::Notes) => self.tutorial_notes_answer(),
            (Some(TutorialRemark::Answer), _) => {
                self.tutorial_answer(squares.len(), &self.all_of(squares.into_iter().map(|square| answer[square])))
            }
            _ => self.tutorial_task(task),
        };
        self.sentences([warning, go_to, Some(task)].into_iter().flatten())
    }
}
