//! Solves and explains outside puzzles, checks every step, and counts those that need a trial.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use calcudoku::{explain_puzzle, parse_puzzle, solve_puzzle};
use serde::Deserialize;

use crate::Fallible;
use crate::checker::Checker;

/// One line of a list.
#[derive(Deserialize)]
struct Listed {
    #[serde(alias = "keen_id")]
    code: String,
    /// The answer, if the list gives one.
    solution: Option<String>,
    /// Any word by which to group the puzzles.
    #[serde(default, alias = "keen_tier")]
    grade: String,
}

/// The figures for the puzzles of one grade.
#[derive(Default)]
struct Totals {
    puzzles: u32,
    with_a_trial: usize,
    wrong_answers: usize,
    unsound_steps: usize,
    solving: Duration,
    explaining: Duration,
}

/// Prints a row for each grade, and returns how many answers and steps were false.
pub fn measure(lists: &[PathBuf], every: usize) -> Fallible<usize> {
    let mut by_grade: BTreeMap<String, Totals> = BTreeMap::new();
    for list in lists {
        let text = std::fs::read_to_string(list).map_err(|error| format!("{}: {error}", list.display()))?;
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).step_by(every) {
            let at_line =
                |error: &dyn ToString| format!("{}, line {}: {}", list.display(), index + 1, error.to_string());
            let listed: Listed = serde_json::from_str(line).map_err(|error| at_line(&error))?;
            by_grade.entry(listed.grade.clone()).or_default().add(&listed).map_err(|error| at_line(&error))?;
        }
    }
    println!("| Grade | Puzzles | Need a trial | Wrong answers | Unsound steps | Mean solve, ms | Mean explain, ms |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (grade, totals) in &by_grade {
        let Totals { puzzles, with_a_trial, wrong_answers, unsound_steps, .. } = totals;
        let [solving, explaining] = [totals.solving, totals.explaining].map(|all| (all / *puzzles).as_secs_f64() * 1e3);
        println!(
            "| {grade} | {puzzles} | {with_a_trial} | {wrong_answers} | {unsound_steps} | {solving:.3} | {explaining:.0} |"
        );
    }
    Ok(by_grade.values().map(|totals| totals.wrong_answers + totals.unsound_steps).sum())
}

impl Totals {
    fn add(&mut self, listed: &Listed) -> Fallible<()> {
        let puzzle = parse_puzzle(&listed.code)?;
        self.puzzles += 1;

        let start = Instant::now();
        let solved = solve_puzzle(&listed.code)?;
        self.solving += start.elapsed();

        let start = Instant::now();
        let steps = explain_puzzle(&listed.code)?.steps;
        self.explaining += start.elapsed();
        self.with_a_trial += usize::from(steps.iter().any(|step| step.technique.name() == "trial"));

        let mut checker = Checker::new(&puzzle);
        for step in &steps {
            if !checker.follows(step) {
                eprintln!("An unsound step in {}: {}", listed.code, step.spoken);
                self.unsound_steps += 1;
            }
            checker.apply(step);
        }
        let differs_from_list = listed.solution.is_some() && solved.solution != listed.solution;
        let differs_from_steps = solved.solution.is_some_and(|answer| answer.as_bytes() != checker.grid);
        if differs_from_list || differs_from_steps {
            eprintln!("A wrong answer to {}", listed.code);
            self.wrong_answers += 1;
        }
        Ok(())
    }
}
