//! Printing the current puzzle, or new puzzles to the Custom page's choices.

use serde::{Deserialize, Serialize};

use super::page_state::PageState;
use crate::app::messages::Complaint;
use crate::app::turn::{Destination, Handled, Printout, Purpose, ShownWork, SystemRequest, Turn, WorkResult};
use crate::generate::{Order, Random, generate, level_of};
use crate::paper::{AnswerPages, PER_PAGE, Paper, Printable, Sheet};
use crate::play::GameInProgress;
use crate::puzzle::SMALLEST_SIZE;
use crate::solve::Progress;

/// How many puzzles the player can choose to print.
pub const PRINT_COUNTS: [u8; 8] = [1, 2, 4, 6, 12, 24, 36, 60];
/// Once this many puzzles in a row have all been made before, there are taken to be no more of their kind.
const MOST_REPEATS: usize = 300;

pub struct PrintPage {
    source: PrintSource,
    pub count: u8,
    per_page: u8,
    pub answers: AnswerPages,
    stock: PuzzleStock,
}

/// What is being printed.
#[derive(Clone)]
enum PrintSource {
    Game(Box<GameInProgress>),
    Order(Order),
}

/// The puzzles made so far. They are kept, so that answers printed on their own match the puzzles printed before.
#[derive(Clone, Default)]
struct PuzzleStock {
    puzzles: Vec<Printable>,
    /// No more puzzles of this kind could be found.
    is_exhausted: bool,
}

/// The stock once slow work has added to it, and the source of random numbers that the work borrowed.
pub struct MadeForPrinting {
    stock: Result<PuzzleStock, Complaint>,
    random: Random,
}

/// A PDF that has been made, with the puzzles in it.
pub struct Printing {
    made: MadeForPrinting,
    pdf: Vec<u8>,
    destination: Option<Destination>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PrintCommand {
    Count(u8),
    PerPage(u8),
    Paper(Paper),
    Answers(AnswerPages),
    /// Makes the PDF. With no destination, it goes to the printer.
    Send(Option<Destination>),
}

impl PageState for PrintPage {
    const ID: &'static str = "print";
    type Command = PrintCommand;

    fn run(&mut self, command: PrintCommand, turn: &mut Turn) -> Handled {
        let most_per_page = turn.state().settings.paper.most_per_page(self.size());
        // Any pages being made are no longer the ones that are wanted.
        turn.cancel_work(ShownWork::Printout);
        match command {
            PrintCommand::Count(count) if PRINT_COUNTS.contains(&count) => self.count = count,
            PrintCommand::PerPage(count) if PER_PAGE.contains(&count) && count <= most_per_page => {
                self.per_page = count;
            }
            PrintCommand::Count(_) | PrintCommand::PerPage(_) => {}
            PrintCommand::Paper(paper) => turn.settings_mut().paper = paper,
            PrintCommand::Answers(answers) => self.answers = answers,
            PrintCommand::Send(destination) => self.make_pdf(destination, turn),
        }
        Ok(())
    }

    /// Makes enough puzzles for the first page, which is on show.
    fn prepare(&mut self, turn: &mut Turn) {
        let is_under_way = turn.is_working_on(Purpose::Preparing) || turn.is_working_on(ShownWork::Printout);
        if !self.stock.puzzles.is_empty() || is_under_way {
            return;
        }
        // The smallest size has few puzzles, so as many are made as could be asked for. The page can then say if it runs short.
        let choices: &[u8] = if self.size() == SMALLEST_SIZE { &PRINT_COUNTS } else { &PER_PAGE };
        let make = self.making(choices.iter().copied().max().unwrap_or(1), turn);
        turn.start_work(Purpose::Preparing, |progress| WorkResult::PrintPreview(make(progress)));
    }
}

impl PrintPage {
    pub(super) fn to_order(order: Order) -> Self {
        let source = PrintSource::Order(order);
        Self { source, count: 12, per_page: 4, answers: AnswerPages::AtTheBack, stock: PuzzleStock::default() }
    }

    pub(super) fn of_game(game: &GameInProgress) -> Self {
        let source = PrintSource::Game(Box::new(game.clone()));
        Self { source, count: 1, per_page: 1, answers: AnswerPages::Omitted, stock: PuzzleStock::default() }
    }

    /// Whether it prints new puzzles, and not the current game's.
    pub const fn is_to_order(&self) -> bool {
        matches!(self.source, PrintSource::Order(_))
    }

    /// The puzzles that will be printed, as far as they have been made.
    pub fn puzzles(&self) -> &[Printable] {
        self.stock.first(self.count)
    }

    pub const fn size(&self) -> u8 {
        match &self.source {
            PrintSource::Game(game) => game.puzzle.size(),
            PrintSource::Order(order) => order.size,
        }
    }

    /// How many puzzles there are, when that is fewer than were asked for.
    pub fn shortage(&self) -> Option<usize> {
        let found = self.stock.puzzles.len();
        if self.stock.is_exhausted && found < self.count.into() { Some(found) } else { None }
    }

    /// How many pages the PDF will have.
    pub fn pages(&self, sheet: Sheet) -> usize {
        let puzzles = self.shortage().unwrap_or(self.count.into());
        let pages = puzzles.div_ceil(sheet.per_page.into());
        if self.answers == AnswerPages::AtTheBack { 2 * pages } else { pages }
    }

    pub fn sheet(&self, paper: Paper) -> Sheet {
        Sheet { paper, per_page: self.per_page.min(paper.most_per_page(self.size())) }
    }

    /// Keeps the puzzles that slow work has made.
    pub fn take_puzzles(&mut self, made: MadeForPrinting, turn: &mut Turn) -> Handled {
        self.stock = made.stock?;
        turn.resume_random(made.random);
        Ok(())
    }

    /// Hands a finished PDF to the system. Printing the current game's answer counts as help.
    pub fn hand_over(&mut self, printing: Printing, turn: &mut Turn) -> Handled {
        self.take_puzzles(printing.made, turn)?;
        if !self.is_to_order() && self.answers != AnswerPages::Omitted {
            turn.count_as_helped();
        }
        let paper = turn.state().settings.paper;
        let printout =
            Printout { pdf: printing.pdf, paper, pages: self.pages(self.sheet(paper)), answers: self.answers };
        turn.ask_system(SystemRequest::Printout(printout, printing.destination));
        Ok(())
    }

    fn make_pdf(&self, destination: Option<Destination>, turn: &mut Turn) {
        turn.cancel_work(Purpose::Preparing);
        let Self { count, answers, .. } = *self;
        let fill_stock = self.making(count, turn);
        let sheet = self.sheet(turn.state().settings.paper);
        let locale = turn.state().locale.clone();
        let write_pdf = turn.state().formats.write_pdf;
        turn.start_work(ShownWork::Printout, move |progress| {
            let made = fill_stock(progress);
            let pdf =
                made.stock.as_ref().map_or(vec![], |stock| write_pdf(stock.first(count), sheet, answers, &locale));
            WorkResult::Printing(Printing { made, pdf, destination })
        });
    }

    /// The slow work of bringing the stock up to `count` puzzles.
    fn making(&self, count: u8, turn: &Turn) -> impl FnOnce(&Progress) -> MadeForPrinting + Send + use<> {
        let source = self.source.clone();
        let stock = self.stock.clone();
        let mut random = turn.lend_random();
        move |progress| {
            let stock = match source {
                PrintSource::Game(game) => PuzzleStock::of_game(&game, progress),
                PrintSource::Order(order) => stock.filled_to(count, order, &mut random, progress),
            };
            MadeForPrinting { stock, random }
        }
    }
}

impl PuzzleStock {
    fn of_game(game: &GameInProgress, progress: &Progress) -> Result<Self, Complaint> {
        game.solve(progress);
        let answer = *game.answer().ok_or(Complaint::NoAnswer)?;
        let level = game.origin().grade().unwrap_or_else(|| level_of(&game.puzzle));
        Ok(Self { puzzles: vec![Printable { puzzle: game.puzzle.clone(), answer, level }], is_exhausted: false })
    }

    /// Makes puzzles, all different, until there are `count` or no more can be found.
    fn filled_to(
        mut self,
        count: u8,
        order: Order,
        random: &mut Random,
        progress: &Progress,
    ) -> Result<Self, Complaint> {
        let mut repeats = 0;
        while self.puzzles.len() < count.into() && !self.is_exhausted && !progress.is_cancelled() {
            let new = generate(order, random).ok_or(Complaint::CouldNotGenerate)?;
            if self.puzzles.iter().any(|old| old.puzzle.code() == new.puzzle.code()) {
                repeats += 1;
                self.is_exhausted = repeats >= MOST_REPEATS;
            } else {
                repeats = 0;
                self.puzzles.push(Printable { puzzle: new.puzzle, answer: new.answer, level: order.level });
            }
            progress.reach(self.puzzles.len() as u64, count.into());
        }
        Ok(self)
    }

    fn first(&self, count: u8) -> &[Printable] {
        &self.puzzles[..self.puzzles.len().min(count.into())]
    }
}
