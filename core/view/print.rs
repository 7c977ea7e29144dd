//! The Print page.

use super::printout::sheets;
use super::theme::Theme;
use super::words::print as text;
use super::{Block, Control, Drawing, Page, TopBar, View};
use crate::app::{Command, Destination, PRINT_COUNTS, PrintChoice, Printing};
use crate::paper::{AnswerPages, PER_PAGE, Paper, Sheet};

impl View<'_> {
    pub(super) fn print_page(&self, printing: &Printing) -> Page {
        let (paper, crowded) = (self.app.settings.paper, self.is_crowded());
        let (sheet, most) = (printing.sheet(paper), paper.most_per_page(printing.size()));
        let option = |choice, (text, spoken): (String, String), selected| Control {
            spoken,
            selected,
            ..self.control(Command::ChooseForPrint(choice), &text)
        };
        let mut choices = Vec::new();
        if printing.order.is_some() {
            let counts = PRINT_COUNTS
                .map(|count| option(PrintChoice::Count(count), text::count(count), count == printing.count));
            let per_page = PER_PAGE.map(|count| Control {
                dimmed: count > most,
                ..option(PrintChoice::PerPage(count), text::per_page(count), count == sheet.per_page)
            });
            choices.push(Block::choices(text::HOW_MANY, 4, counts.into()));
            choices.push(Block::choices(text::PER_PAGE, 4, per_page.into()));
        }
        let answers = [AnswerPages::AtTheBack, AnswerPages::Alone, AnswerPages::Omitted]
            .map(|answers| option(PrintChoice::Answers(answers), text::answers(answers), answers == printing.answers));
        let papers =
            [Paper::A4, Paper::Letter].map(|each| option(PrintChoice::Paper(each), text::paper(each), each == paper));
        choices.push(Block::choices(text::ANSWERS, if crowded { 1 } else { 3 }, answers.into()));
        choices.push(Block::choices(text::PAPER, 2, papers.into()));
        choices.extend(text::remark(printing, most).map(|remark| Block::paragraph(&remark)));
        let preview = if self.is_low() && self.is_wide() && printing.order.is_some() {
            // There is height for only half of the choices in a column, and they matter more than the picture.
            choices.drain(..2).collect()
        } else {
            vec![Block { picture: self.first_sheet(printing, sheet), ..Block::default() }]
        };
        let buttons = vec![self.control(Command::Print(None), &text::print(printing.pages(sheet))).prominent()];
        let actions = vec![
            self.control(Command::Print(Some(Destination::File)), text::SAVE).with_icon("save"),
            self.control(Command::Print(Some(Destination::ShareSheet)), text::SHARE).with_icon("share"),
        ];
        Page { bar: TopBar { actions, ..self.bar(text::TITLE) }, buttons, ..self.columns(preview, choices) }
    }

    /// Always the puzzles, since the answers would spoil them.
    fn first_sheet(&self, printing: &Printing, sheet: Sheet) -> Option<Drawing> {
        let (screen, page) = (self.app.surroundings, sheets(printing.puzzles(), sheet, AnswerPages::Omitted).next()?);
        let taken = match printing.order {
            _ if self.is_wide() => 140.0,
            Some(_) => 530.0,
            None => 330.0,
        };
        let scale = ((screen.height - taken).clamp(150.0, 520.0) / page.height).min((screen.width - 64.0) / page.width);
        let mut preview = Drawing::sized(scale * page.width, scale * page.height);
        preview.fill(preview.area(), 4.0, Theme::PAPER.square);
        preview.outline(preview.area(), 4.0, 1.0, self.theme.inner_line);
        preview.place(page, (0.0, 0.0), scale);
        Some(preview)
    }
}
