//! Choosing a size, a level and signs, with a puzzle to match on show.

use serde::{Deserialize, Serialize};

use super::print::PrintPage;
use crate::app::flows::games;
use crate::app::page::{Handled, PageState, Turn};
use crate::app::report::Complaint;
use crate::app::work::Purpose;
use crate::generate::{Level, Order, PuzzleWithAnswer, Variation};
use crate::play::Origin;
use crate::puzzle::Sign;

#[derive(Default)]
pub struct CustomPage {
    /// It stays on show until one to a newer order is ready.
    pub preview: Option<(Order, PuzzleWithAnswer)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum CustomCommand {
    Choose(CustomChoice),
    Play,
    Print,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum CustomChoice {
    Size(u8),
    Level(Level),
    Sign(Sign),
    Variation(Variation),
}

impl CustomChoice {
    /// Any size can be chosen, and the rest gives way to it.
    pub fn applied_to(self, order: Order) -> Order {
        match self {
            Self::Size(size) => Order { size, ..order }.nearest_on_offer(),
            Self::Level(level) => Order { level, ..order },
            Self::Sign(sign) => Order { signs: order.signs.toggled(sign), ..order },
            Self::Variation(variation) => Order { variations: order.variations.toggled(variation), ..order },
        }
    }
}

impl PageState for CustomPage {
    const ID: &'static str = "custom";
    type Command = CustomCommand;

    fn run(&mut self, command: CustomCommand, turn: &mut Turn) -> Handled {
        let order = turn.state.settings.custom;
        match command {
            CustomCommand::Choose(choice) => {
                let chosen = choice.applied_to(order);
                chosen.check().map_err(Complaint::NotOnOffer)?;
                turn.state.settings.custom = chosen;
                turn.tasks.cancel(Purpose::Preparing);
            }
            // The very puzzle that was on show.
            CustomCommand::Play => match self.preview.take_if(|(shown, _)| *shown == order) {
                Some((_, made)) => games::begin(Origin::Custom(order), made.puzzle, Some(&made.answer), turn),
                None => games::start_custom(order, None, turn)?,
            },
            CustomCommand::Print => turn.show(PrintPage::to_order(order)),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        let order = turn.state.settings.custom;
        if self.preview.as_ref().is_none_or(|(shown, _)| *shown != order) && !turn.tasks.has(Purpose::Preparing) {
            games::make_unseen(order, Purpose::Preparing, turn, move |top, made, _| {
                if let Some(Self { preview }) = top.downcast_mut() {
                    *preview = Some((order, made));
                }
            });
        }
    }
}
