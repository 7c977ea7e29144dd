//! Puzzles on paper, for programs with a screen of their own.

use super::puzzle_error::PuzzleError;
use crate::app::{Complaint, Locale};
use crate::generate::level_of;
use crate::paper::{AnswerPages, PER_PAGE, Paper, Printable, Sheet};
use crate::puzzle::text;
use crate::solve::Progress;
use crate::solve::search::count_answers;
use crate::view::printout;
use crate::words::Words;

/// The most puzzles in one PDF. With their answers, that is a file of about 20 MB at most.
const MOST_PRINTED: usize = 1000;

/// Lays puzzles out as a PDF, numbered from 1, with squares of 12 mm or more. `per_page` is 1, 2, 4 or 6; with none, it
/// is as many as fit.
///
/// # Errors
/// When a text is not a puzzle with exactly one answer, when that many do not fit on a page, or when there are no
/// puzzles or over 1,000.
#[uniffi::export(default(per_page = None))]
pub fn print_puzzles(
    texts: &[String],
    paper: Paper,
    answers: AnswerPages,
    per_page: Option<i32>,
) -> Result<Vec<u8>, PuzzleError> {
    let (puzzles, sheet) = lay_out(texts, paper, per_page).map_err(|reason| PuzzleError::CannotPrint { reason })?;
    Ok(printout(&puzzles, sheet, answers, &Locale::UNSAID))
}

/// Reads the puzzles, and decides how many go on a page. The error is the reason why they cannot be printed.
fn lay_out(texts: &[String], paper: Paper, per_page: Option<i32>) -> Result<(Vec<Printable>, Sheet), String> {
    let words = Words::usual();
    let asked_per_page = per_page.map(checked_per_page).transpose()?;
    if texts.len() > MOST_PRINTED {
        return Err(words.too_many_to_print(MOST_PRINTED));
    }
    let mut puzzles = Vec::new();
    for (number, text) in (1..).zip(texts) {
        puzzles.push(printable(text).map_err(|reason| words.about_puzzle(number, &reason))?);
    }
    let largest_size = puzzles.iter().map(|each| each.puzzle.size()).max().ok_or_else(|| words.nothing_to_print())?;
    let most_that_fit = paper.most_per_page(largest_size);
    // A few puzzles are printed as large as one page allows.
    let enough_for_all = PER_PAGE.into_iter().find(|&count| usize::from(count) >= puzzles.len());
    let per_page = asked_per_page.unwrap_or(enough_for_all.unwrap_or(u8::MAX).min(most_that_fit));
    if per_page > most_that_fit {
        return Err(words.too_many_per_page(most_that_fit, largest_size, paper));
    }
    Ok((puzzles, Sheet { paper, per_page }))
}

fn checked_per_page(asked: i32) -> Result<u8, String> {
    let on_offer = PER_PAGE.into_iter().find(|&count| i32::from(count) == asked);
    on_offer.ok_or_else(|| Words::usual().bad_per_page(asked.into()))
}

fn printable(text: &str) -> Result<Printable, String> {
    let words = Words::usual();
    let puzzle = text::read(text).map_err(|fault| words.fault(&fault))?;
    let answers = count_answers(&puzzle, Progress::unwatched());
    let answer = Complaint::unless_one(answers).map_err(|complaint| words.complaint(&complaint))?;
    Ok(Printable { level: level_of(&puzzle), puzzle, answer })
}
