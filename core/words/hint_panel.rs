//! A hint's titles and buttons.

use super::Words;
use crate::solve::logic::{Headline, Technique};

messages! {
    pub fn hint();
    pub fn check_board();
    pub fn reveal_square();
    pub fn a_mistake();
    pub fn show_where();
    pub fn show_why();
    pub fn fix_it();
    pub fn lesson();
    pub fn rewind(moves: usize);
    pub fn enter_digit(digit: u8);
    pub fn update_notes();
    fn technique_title(technique: Technique, is_row: bool);
}

impl Words {
    pub(crate) fn step_title(self, headline: Headline) -> String {
        self.technique_title(headline.technique, headline.is_row)
    }
}
