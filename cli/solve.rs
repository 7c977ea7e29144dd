//! `calcudoku solve`.

use std::io::Write;

use calcudoku::{Solved, parse_puzzle};
use serde_json::json;

use crate::failure::Failure;
use crate::{board, words};

/// Prints one solved puzzle, and returns how many answers it has.
pub fn show(solved: &Solved, json: bool, out: &mut impl Write) -> Result<Option<i32>, Failure> {
    if json {
        let mut object = json!({ "code": solved.code, "solutions": solved.solutions });
        if let Some(solution) = &solved.solution {
            object["solution"] = json!(solution);
        }
        writeln!(out, "{object}")?;
    } else {
        let board = board::of_digits(&parse_puzzle(&solved.code)?, solved.solution.as_deref().unwrap_or_default());
        writeln!(out, "{board}{}\n{}\n", solved.code, verdict(solved.solutions))?;
    }
    Ok(solved.solutions)
}

/// Says in words how many answers there are.
pub fn verdict(solutions: Option<i32>) -> String {
    solutions.map_or_else(|| words().out_of_budget(), |count| words().count_of_answers(count.into()))
}
