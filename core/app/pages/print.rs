//! Printing the current puzzle, or new ones to the Custom page's order.

use serde::{Deserialize, Serialize};

use crate::app::page::{Handled, PageState, Turn};
use crate::app::report::{Complaint, Destination, Printout, SystemRequest};
use crate::app::work::{Purpose, ShownWork};
use crate::generate::{Order, Random, generate, level_of};
use crate::paper::{AnswerPages, PER_PAGE, Paper, Printable, Sheet};
use crate::play::GameInProgress;
use crate::puzzle::SMALLEST_SIZE;
use crate::solve::Progress;

pub const PRINT_COUNTS: [u8; 8] = [1, 2, 4, 6, 12, 24, 36, 60];
/// Once so many in a row have all been made before, there are taken to be no more of their kind.
const MOST_REPEATS: usize = 300;

#[derive(Clone)]
pub struct PrintPage {
    source: Source,
    pub count: u8,
    per_page: u8,
    pub answers: AnswerPages,
    /// Made as they are needed and then kept, so that answers printed on their own match the puzzles printed before.
    made: Vec<Printable>,
    /// `made` has all that could be found.
    is_exhausted: bool,
}

#[derive(Clone)]
enum Source {
    Game(Box<GameInProgress>),
    Order(Order),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PrintCommand {
    Count(u8),
    PerPage(u8),
    Paper(Paper),
    Answers(AnswerPages),
    /// With no destination, it goes to the printer.
    Send(Option<Destination>),
}

impl PageState for PrintPage {
    const ID: &'static str = "print";
    type Command = PrintCommand;

    fn run(&mut self, command: PrintCommand, turn: &mut Turn) -> Handled {
        let most = turn.state.settings.paper.most_per_page(self.size());
        // The pages being made are no longer those that were asked for.
        turn.tasks.cancel(ShownWork::Printout.into());
        match command {
            PrintCommand::Count(count) if PRINT_COUNTS.contains(&count) => self.count = count,
            PrintCommand::PerPage(count) if PER_PAGE.contains(&count) && count <= most => self.per_page = count,
            PrintCommand::Count(_) | PrintCommand::PerPage(_) => {}
            PrintCommand::Paper(paper) => turn.state.settings.paper = paper,
            PrintCommand::Answers(answers) => self.answers = answers,
            PrintCommand::Send(destination) => self.send(destination, turn),
        }
        Ok(())
    }

    /// Enough for any first page, which is on show. The smallest have few of their kind, so those are all made, to say how many.
    fn prepare(&mut self, turn: &mut Turn) {
        if self.made.is_empty() && !turn.tasks.has(Purpose::Preparing) && !turn.tasks.has(ShownWork::Printout.into()) {
            let (page, random) = (self.clone(), turn.state.random.clone());
            let wanted = if self.size() == SMALLEST_SIZE {
                PRINT_COUNTS[PRINT_COUNTS.len() - 1]
            } else {
                PER_PAGE[PER_PAGE.len() - 1]
            };
            let make = move |progress: &_| page.with_enough_for(wanted, random, progress);
            turn.work_for_page(Purpose::Preparing, make, |page: &mut Self, made, turn| {
                (Self { made: page.made, is_exhausted: page.is_exhausted, .. }, turn.state.random) = made?;
                Ok(())
            });
        }
    }
}

impl PrintPage {
    pub(super) const fn to_order(order: Order) -> Self {
        Self {
            source: Source::Order(order),
            count: 12,
            per_page: 4,
            answers: AnswerPages::AtTheBack,
            made: vec![],
            is_exhausted: false,
        }
    }

    pub(super) fn of_game(game: &GameInProgress) -> Self {
        let source = Source::Game(Box::new(game.clone()));
        Self { source, count: 1, per_page: 1, answers: AnswerPages::Omitted, made: vec![], is_exhausted: false }
    }

    pub const fn is_to_order(&self) -> bool {
        matches!(self.source, Source::Order(_))
    }

    pub fn puzzles(&self) -> &[Printable] {
        &self.made[..self.made.len().min(self.count.into())]
    }

    pub const fn size(&self) -> u8 {
        match &self.source {
            Source::Game(game) => game.puzzle.size(),
            Source::Order(order) => order.size,
        }
    }

    /// How many there are, when that is fewer than were asked for.
    pub fn shortage(&self) -> Option<usize> {
        Some(self.made.len()).filter(|&found| self.is_exhausted && found < self.count.into())
    }

    pub fn pages(&self, sheet: Sheet) -> usize {
        self.shortage().unwrap_or(self.count.into()).div_ceil(sheet.per_page.into())
            * if self.answers == AnswerPages::AtTheBack { 2 } else { 1 }
    }

    pub fn sheet(&self, paper: Paper) -> Sheet {
        Sheet { paper, per_page: self.per_page.min(paper.most_per_page(self.size())) }
    }

    fn send(&self, destination: Option<Destination>, turn: &mut Turn) {
        turn.tasks.cancel(Purpose::Preparing);
        let (page, random, write_pdf) = (self.clone(), turn.state.random.clone(), turn.state.formats.write_pdf);
        let (sheet, count, answers) = (self.sheet(turn.state.settings.paper), self.count, self.answers);
        let locale = turn.state.locale.clone();
        let make = move |progress: &_| {
            let (page, random) = page.with_enough_for(count, random, progress)?;
            Ok((write_pdf(page.puzzles(), sheet, answers, &locale), page, random))
        };
        turn.work_for_page(ShownWork::Printout, make, move |page: &mut Self, made: Result<_, Complaint>, turn| {
            let pdf;
            (pdf, Self { made: page.made, is_exhausted: page.is_exhausted, .. }, turn.state.random) = made?;
            let reveals = !page.is_to_order() && answers != AnswerPages::Omitted;
            turn.state.library.play(turn.state.now, |game| game.is_helped |= reveals && !game.is_solved());
            let printout = Printout { pdf, paper: sheet.paper, pages: page.pages(sheet), answers };
            turn.report.system_requests.push(SystemRequest::Printout(printout, destination));
            Ok(())
        });
    }

    fn with_enough_for(
        mut self,
        count: u8,
        mut random: Random,
        progress: &Progress,
    ) -> Result<(Self, Random), Complaint> {
        match &self.source {
            Source::Game(game) => {
                game.solve(progress);
                let (puzzle, answer) = (game.puzzle.clone(), *game.answer().ok_or(Complaint::NoAnswer)?);
                let level = game.origin().grade().unwrap_or_else(|| level_of(&puzzle));
                self.made = vec![Printable { puzzle, answer, level }];
            }
            Source::Order(order) => {
                let mut repeats = 0;
                while self.made.len() < count.into() && !self.is_exhausted && !progress.is_cancelled() {
                    let new = generate(*order, &mut random).ok_or(Complaint::CouldNotGenerate)?;
                    let is_new = self.made.iter().all(|old| old.puzzle.code() != new.puzzle.code());
                    repeats = if is_new { 0 } else { repeats + 1 };
                    self.is_exhausted = repeats >= MOST_REPEATS;
                    self.made.extend(is_new.then_some(Printable {
                        puzzle: new.puzzle,
                        answer: new.answer,
                        level: order.level,
                    }));
                    progress.reach(self.made.len() as u64, count.into());
                }
            }
        }
        Ok((self, random))
    }
}
