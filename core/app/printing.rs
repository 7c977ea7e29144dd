//! The Print page: the current puzzle, or new ones to the Custom page's order.

use serde::{Deserialize, Serialize};

use super::{App, Complaint, Destination, Handover, Report, Screen};
use crate::generate::{Order, level_of};
use crate::paper::{AnswerPages, PER_PAGE, Paper, Printable, Sheet};

pub const PRINT_COUNTS: [u8; 8] = [1, 2, 4, 6, 12, 24, 36, 60];

pub struct Printing {
    /// `None` for the current puzzle.
    pub order: Option<Order>,
    pub count: u8,
    per_page: u8,
    pub answers: AnswerPages,
    /// Made as they are needed and then kept, so that answers printed on their own match the puzzles printed before.
    made: Vec<Printable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PrintChoice {
    Count(u8),
    PerPage(u8),
    Paper(Paper),
    Answers(AnswerPages),
}

impl Printing {
    pub fn puzzles(&self) -> &[Printable] {
        &self.made[..self.made.len().min(self.count.into())]
    }

    pub fn size(&self) -> u8 {
        self.made.first().map_or(0, |first| first.puzzle.size())
    }

    pub fn pages(&self, sheet: Sheet) -> usize {
        usize::from(self.count.div_ceil(sheet.per_page)) * if self.answers == AnswerPages::AtTheBack { 2 } else { 1 }
    }

    pub fn sheet(&self, paper: Paper) -> Sheet {
        Sheet { paper, per_page: self.per_page.min(paper.most_per_page(self.size())) }
    }
}

impl App {
    pub(super) fn prepare_to_print(&mut self) -> Result<(), Complaint> {
        self.printing = Some(if self.top() == Screen::Custom {
            let order = Some(self.settings.custom);
            Printing { order, count: 12, per_page: 4, answers: AnswerPages::AtTheBack, made: vec![] }
        } else {
            let game = self.current().ok_or(Complaint::NoGame)?;
            let (puzzle, answer) = (game.puzzle.clone(), *game.answer().ok_or(Complaint::NoAnswer)?);
            let level = game.origin().grade().unwrap_or_else(|| level_of(&puzzle));
            let made = vec![Printable { puzzle, answer, level }];
            Printing { order: None, count: 1, per_page: 1, answers: AnswerPages::Omitted, made }
        });
        // Enough for any first page, which is on show.
        self.make_printables(PER_PAGE[PER_PAGE.len() - 1])
    }

    pub(super) fn choose_for_print(&mut self, choice: PrintChoice) {
        let Some(printing) = &mut self.printing else { return };
        let most = self.settings.paper.most_per_page(printing.size());
        match choice {
            PrintChoice::Count(count) if PRINT_COUNTS.contains(&count) => printing.count = count,
            PrintChoice::PerPage(count) if PER_PAGE.contains(&count) && count <= most => printing.per_page = count,
            PrintChoice::Paper(paper) => self.settings.paper = paper,
            PrintChoice::Answers(answers) => printing.answers = answers,
            PrintChoice::Count(_) | PrintChoice::PerPage(_) => {}
        }
    }

    pub(super) fn print(&mut self, destination: Option<Destination>, report: &mut Report) -> Result<(), Complaint> {
        let Some(printing) = &self.printing else { return Ok(()) };
        let reveals = printing.order.is_none() && printing.answers != AnswerPages::Omitted;
        self.make_printables(printing.count)?;
        self.library.play(self.now, |game| game.is_helped |= reveals && !game.is_solved());
        report.handover = Some(Handover::Printout(destination));
        Ok(())
    }

    fn make_printables(&mut self, count: u8) -> Result<(), Complaint> {
        let wanted = self.printing.as_ref().and_then(|printing| Some((printing.order?, printing.made.len())));
        let Some((order, made)) = wanted else { return Ok(()) };
        for _ in made..count.into() {
            let new = self.make(order)?;
            let new = Printable { puzzle: new.puzzle, answer: new.answer, level: order.level };
            self.printing.iter_mut().for_each(|printing| printing.made.push(new.clone()));
        }
        Ok(())
    }
}
