//! The Print page, and the words on paper.

use super::Words;
use crate::generate::Level;
use crate::paper::{AnswerPages, Paper};

messages! {
    pub fn print_title();
    pub fn how_many();
    pub fn spoken_count(count: u8);
    pub fn on_each_page();
    pub fn spoken_per_page(count: u8);
    pub fn answers_choice();
    pub fn answers_at(answers: AnswerPages);
    pub fn spoken_answers_at(answers: AnswerPages);
    pub fn paper_choice();
    pub fn paper_name(paper: Paper);
    pub fn spoken_paper(paper: Paper);
    pub fn print_pages(pages: usize);
    pub fn save_pdf();
    pub fn share_pdf();
    pub fn answer_is_help();
    pub fn puzzles_stay();
    pub fn at_most_fit(most: u8);
    pub fn printout_name(answers: AnswerPages);
    pub fn sheet_heading(number: usize, is_answer: bool);
    pub fn sheet_byline(level: Level, size: u8);
    pub fn printed_hidden_rule();
    pub fn printed_long_rule();
    pub fn nothing_to_print();
    pub fn too_many_per_page(most: u8, size: u8, paper: Paper);
    pub fn bad_per_page(asked: i64);
    pub fn too_many_to_print(most: usize);
    pub fn about_puzzle(number: usize, reason: &str as Verbatim);
    pub fn only_so_many_differ(count: usize);
}
