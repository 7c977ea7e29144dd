//! The Print page, and the words on paper.

use super::{APP_NAME, dimensions, level};
use crate::app::Printing;
use crate::generate::Level;
use crate::paper::{AnswerPages, Paper};

pub const ANSWERS: &str = "Answers";
pub const HOW_MANY: &str = "New puzzles";
pub const NOTHING_TO_PRINT: &str = "there are no puzzles to print";
pub const PAPER: &str = "Paper";
pub const PER_PAGE: &str = "On each page";
pub const SAVE: &str = "Save as PDF";
pub const SHARE: &str = "Share PDF";
pub const TITLE: &str = "Print";

/// Here and below: as it is written, and as it is spoken.
pub fn count(count: u8) -> (String, String) {
    (count.to_string(), if count == 1 { "1 puzzle".into() } else { format!("{count} puzzles") })
}

pub fn per_page(count: u8) -> (String, String) {
    (count.to_string(), format!("{count} to a page"))
}

pub fn answers(answers: AnswerPages) -> (String, String) {
    let (text, spoken) = match answers {
        AnswerPages::AtTheBack => ("At the back", "Answers at the back"),
        AnswerPages::Alone => ("On their own", "Answers on their own"),
        AnswerPages::Omitted => ("None", "No answers"),
    };
    (text.into(), spoken.into())
}

pub fn paper(paper: Paper) -> (String, String) {
    let name = if paper == Paper::A4 { "A4" } else { "Letter" };
    (name.into(), format!("{name} paper"))
}

pub const fn file_name(answers: AnswerPages) -> &'static str {
    if matches!(answers, AnswerPages::Alone) { "calcudoku-answers.pdf" } else { "calcudoku.pdf" }
}

pub fn print(pages: usize) -> String {
    if pages == 1 { "Print 1 page".into() } else { format!("Print {pages} pages") }
}

pub fn remark(printing: &Printing, most: u8) -> Option<String> {
    match (printing.order, printing.answers) {
        (None, AnswerPages::Omitted) => None,
        (None, _) => Some("Printing the answer counts as help.".into()),
        (_, AnswerPages::Alone | AnswerPages::Omitted) => {
            Some("The puzzles stay the same until you leave this page, so you can make both files.".into())
        }
        _ => (most < 6).then(|| format!("At most {most} of this size fit on a page with room to write.")),
    }
}

pub fn too_many_per_page(size: u8, chosen: Paper, most: u8) -> String {
    let (size, (paper, _)) = (dimensions(size), paper(chosen));
    format!("at most {most} puzzles of {size} fit on a page of {paper}, since squares are never under 12 mm")
}

pub fn bad_per_page(asked: i32) -> String {
    format!("a page holds 1, 2, 4 or 6 puzzles, not {asked}")
}

pub fn too_many(most: usize) -> String {
    format!("a printout holds at most {most} puzzles")
}

pub fn about_puzzle(number: usize, reason: &str) -> String {
    format!("puzzle {number}: {reason}")
}

pub fn heading(number: usize, is_answer: bool) -> String {
    format!("{} {number}", if is_answer { "Answer" } else { "Puzzle" })
}

pub fn byline(grade: Level, size: u8) -> String {
    format!("{APP_NAME} · {} {}", level(grade), dimensions(size))
}
