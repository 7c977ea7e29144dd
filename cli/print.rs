//! `calcudoku print`.

use std::path::PathBuf;

use calcudoku::{AnswerPages, Paper, PuzzleError, Solved, print_puzzles, solve_puzzle};
use clap::ValueEnum;

use crate::failure::Failure;
use crate::{batch, output, solve, words};

/// One more than a printout holds, which is enough for the core to refuse.
const MOST_READ: usize = 1001;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: batch::Options,
    #[arg(help = words().about_out())]
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    #[arg(help = words().about_per_page())]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    per_page: Option<i32>,
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperName,
    #[arg(help = words().about_answers())]
    #[arg(long, value_enum, ignore_case = true, default_value = "back")]
    answers: AnswersName,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
enum AnswersName {
    Back,
    None,
    Only,
}

pub fn run(options: &Options) -> Result<u8, Failure> {
    let paper = match options.paper {
        PaperName::A4 => Paper::A4,
        PaperName::Letter => Paper::Letter,
    };
    let answers = match options.answers {
        AnswersName::Back => AnswerPages::AtTheBack,
        AnswersName::None => AnswerPages::Omitted,
        AnswersName::Only => AnswerPages::Alone,
    };
    if options.input.reads(&options.out) {
        return Err(Failure::BadInput(words().would_overwrite(&options.out.to_string_lossy())));
    }
    let mut codes = Vec::new();
    let lay_out = |codes: &[String]| print_puzzles(codes, paper, answers, options.per_page);
    let status = batch::run(&options.input, with_one_answer, |solved| {
        codes.push(solved.code);
        if codes.len() >= MOST_READ {
            lay_out(&codes)?;
        }
        Ok(solved.solutions)
    })?;
    // With only bad lines, each has been named already.
    if !codes.is_empty() || status == 0 {
        output::write_file(&options.out, &lay_out(&codes)?).map_err(|error| {
            Failure::BadInput(words().cannot_write(&options.out.to_string_lossy(), &error.to_string()))
        })?;
    }
    Ok(status)
}

fn with_one_answer(text: &str) -> Result<Solved, PuzzleError> {
    let solved = solve_puzzle(text)?;
    if solved.solutions == Some(1) {
        Ok(solved)
    } else {
        Err(PuzzleError::CannotPrint { reason: words().not_printed(&solve::verdict(solved.solutions)) })
    }
}
