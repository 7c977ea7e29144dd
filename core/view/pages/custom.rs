//! The Custom page.

use crate::app::pages::{CustomChoice, CustomCommand, CustomPage};
use crate::frame::{Block, BlockList, Control, Drawing, Icon, Page, TopBar};
use crate::generate::{Level, OrderFault, PuzzleWithAnswer, Variation};
use crate::puzzle::{Grid, LARGEST_SIZE, SMALLEST_SIZE, Sign};
use crate::view::board::BoardPainter;
use crate::view::context::{PICTURE_MARGINS, PageView, WIDEST_PICTURE};

impl PageView<'_, CustomPage> {
    pub(super) fn draw(&self) -> Page {
        let order = self.state.settings.custom;
        let option = |choice: CustomChoice, text: String, spoken: String, selected| Control {
            spoken,
            selected,
            dimmed: choice.applied_to(order).check().is_err(),
            ..self.control(CustomCommand::Choose(choice), text)
        };
        let sizes = (SMALLEST_SIZE..=LARGEST_SIZE).map(|size| {
            option(
                CustomChoice::Size(size),
                self.words.dimensions(size),
                self.words.spoken_dimensions(size),
                size == order.size,
            )
        });
        let levels = Level::ALL.map(|level| {
            option(
                CustomChoice::Level(level),
                self.words.level_name(level),
                self.words.level_name(level),
                level == order.level,
            )
        });
        let signs = Sign::ALL.map(|sign| {
            let icon = match sign {
                Sign::Add => Icon::Add,
                Sign::Subtract => Icon::Subtract,
                Sign::Multiply => Icon::Multiply,
                Sign::Divide if self.theme.divides_by_colon => Icon::Colon,
                Sign::Divide => Icon::Divide,
            };
            let is_on = order.signs.contains(sign);
            let chip = option(CustomChoice::Sign(sign), String::new(), self.words.sign_name(sign), is_on);
            Control { spoken_state: Some(self.words.on_or_off(is_on)), ..chip.with_icon(icon) }
        });
        let variations = Variation::ALL.map(|variation| {
            let (words, is_on) = (self.words, order.variations.has(variation));
            let (text, spoken) = (words.variation_name(variation), words.spoken_variation(variation));
            Control {
                spoken_state: Some(words.on_or_off(is_on)),
                ..option(CustomChoice::Variation(variation), text, spoken, is_on)
            }
        });
        let crowded = self.is_crowded();
        let mut blocks = vec![
            Block::choices(self.words.custom_size(), if crowded { 3 } else { 4 }, sizes.collect()),
            Block::choices(self.words.custom_difficulty(), if crowded { 2 } else { 4 }, levels.into()),
            Block::choices(self.words.custom_signs(), 4, signs.into()),
            Block::choices(self.words.custom_variations(), if crowded { 1 } else { 3 }, variations.into()),
        ];
        // Under the choices, so that they stay put whatever it says.
        let refusals = Level::ALL.map(CustomChoice::Level).into_iter().chain(Sign::ALL.map(CustomChoice::Sign));
        let refusals = refusals.chain(Variation::ALL.map(CustomChoice::Variation));
        let reason = refusals.into_iter().find_map(|choice| match (choice, choice.applied_to(order).check().err()?) {
            (CustomChoice::Sign(sign), OrderFault::DivisionAlone) => Some(self.words.sign_stays_on(sign.symbol())),
            (_, unmet) => Some(self.words.not_on_offer(unmet)),
        });
        blocks.extend(reason.map(Block::paragraph));
        let mut preview = vec![Block::Picture { drawing: self.preview() }];
        if self.is_low() {
            // The choices matter more than the picture, and there is height for only one of them a column.
            preview.insert(0, blocks.remove(0));
        }
        let buttons = vec![self.control(CustomCommand::Play, self.words.play()).prominent()];
        let print = self.control(CustomCommand::Print, self.words.print_title()).with_icon(Icon::Print);
        Page::of_blocks(
            TopBar { actions: vec![print], ..self.bar(self.words.custom_title()) },
            BlockList { buttons, ..self.columns(preview, blocks) },
        )
    }

    fn preview(&self) -> Drawing {
        let screen = self.state.surroundings;
        // It leaves room for the choices, and for two lines of a reason under them.
        let side = (screen.width - PICTURE_MARGINS)
            .min(screen.height - if self.is_wide() { 140.0 } else { 615.0 })
            .clamp(160.0, WIDEST_PICTURE);
        let Some((_, PuzzleWithAnswer { puzzle, .. })) = &self.page.preview else { return Drawing::sized(side, side) };
        let board = BoardPainter::new(puzzle, self.theme, side).plain(&Grid::EMPTY);
        Drawing { spoken: self.words.spoken_preview(puzzle.size(), puzzle.cages().len()), ..board }
    }
}
