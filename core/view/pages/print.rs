//! The Print page.

use crate::app::Destination;
use crate::app::pages::{PRINT_COUNTS, PrintCommand, PrintPage};
use crate::frame::{Block, BlockList, Control, Drawing, Icon, Page, TopBar};
use crate::paper::{AnswerPages, PER_PAGE, Paper, Sheet};
use crate::view::context::{PICTURE_MARGINS, PageView};
use crate::view::print::sheets;
use crate::view::theme::{INVISIBLE, Theme};

impl PageView<'_, PrintPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let printing = self.page;
        let paper = self.state.settings.paper;
        let crowded = self.is_crowded();
        let sheet = printing.sheet(paper);
        let most = paper.most_per_page(printing.size());
        let option = |choice: PrintCommand, (text, spoken): (String, String), selected| Control {
            spoken,
            selected,
            ..self.control(choice, text)
        };
        let mut choices = Vec::new();
        if printing.is_to_order() {
            let counts = PRINT_COUNTS.map(|count| {
                option(
                    PrintCommand::Count(count),
                    (count.to_string(), words.spoken_count(count)),
                    count == printing.count,
                )
            });
            let per_page = PER_PAGE.map(|count| Control {
                dimmed: count > most,
                ..option(
                    PrintCommand::PerPage(count),
                    (count.to_string(), words.spoken_per_page(count)),
                    count == sheet.per_page,
                )
            });
            choices.push(Block::choices(self.words.how_many(), 4, counts.into()));
            choices.push(Block::choices(self.words.on_each_page(), 4, per_page.into()));
        }
        let answers = [AnswerPages::AtTheBack, AnswerPages::Alone, AnswerPages::Omitted].map(|answers| {
            option(
                PrintCommand::Answers(answers),
                (words.answers_at(answers), words.spoken_answers_at(answers)),
                answers == printing.answers,
            )
        });
        let papers = [Paper::A4, Paper::Letter].map(|each| {
            option(PrintCommand::Paper(each), (words.paper_name(each), words.spoken_paper(each)), each == paper)
        });
        choices.push(Block::choices(self.words.answers_choice(), if crowded { 1 } else { 3 }, answers.into()));
        choices.push(Block::choices(self.words.paper_choice(), 2, papers.into()));
        if let Some(remark) = self.remark(most) {
            choices.push(Block::paragraph(remark));
        }
        let preview = if self.is_low() && self.is_wide() && printing.is_to_order() {
            // There is height for only half of the choices in a column, and they matter more than the picture.
            choices.drain(..2).collect()
        } else {
            vec![Block::Picture { drawing: self.first_sheet(sheet) }]
        };
        let buttons =
            vec![self.control(PrintCommand::Send(None), self.words.print_pages(printing.pages(sheet))).prominent()];
        let actions = vec![
            self.control(PrintCommand::Send(Some(Destination::File)), self.words.save_pdf()).with_icon(Icon::Save),
            self.control(PrintCommand::Send(Some(Destination::ShareSheet)), self.words.share_pdf())
                .with_icon(Icon::Share),
        ];
        Page::of_blocks(
            TopBar { actions, ..self.bar(self.words.print_title()) },
            BlockList { buttons, ..self.columns(preview, choices) },
        )
    }

    /// What the player should know about their choices. `most` is how many boards fit on a page.
    fn remark(&self, most: u8) -> Option<String> {
        if let Some(found) = self.page.shortage() {
            return Some(self.words.only_so_many_differ(found));
        }
        match (self.page.is_to_order(), self.page.answers) {
            (false, AnswerPages::Omitted) => None,
            (false, AnswerPages::Alone | AnswerPages::AtTheBack) => Some(self.words.answer_is_help()),
            (true, AnswerPages::Alone | AnswerPages::Omitted) => Some(self.words.puzzles_stay()),
            (true, AnswerPages::AtTheBack) => {
                PER_PAGE.iter().any(|&count| count > most).then(|| self.words.at_most_fit(most))
            }
        }
    }

    /// A small picture of the first sheet. It always shows the puzzles, since the answers would spoil them.
    fn first_sheet(&self, sheet: Sheet) -> Drawing {
        let screen = self.state.surroundings;
        let (width, height) = sheet.paper.size();
        let mut page = sheets(self.words, self.page.puzzles(), sheet, AnswerPages::Omitted)
            .next()
            .unwrap_or_else(|| Drawing::sized(width, height));
        page.captions.retain(|caption| caption.color != INVISIBLE);
        let rest_of_the_page = if self.is_wide() {
            140.0
        } else if self.page.is_to_order() {
            530.0
        } else {
            330.0
        };
        let scale = ((screen.height - rest_of_the_page).clamp(150.0, 520.0) / page.height)
            .min((screen.width - PICTURE_MARGINS) / page.width);
        let mut preview = Drawing::sized(scale * page.width, scale * page.height);
        preview.fill(preview.area(), 4.0, Theme::PAPER.square);
        preview.outline(preview.area(), 4.0, 1.0, self.theme.inner_line);
        preview.place(page, (0.0, 0.0), scale);
        preview
    }
}
