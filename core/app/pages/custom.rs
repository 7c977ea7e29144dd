//! Choosing a size, a level and signs, with a puzzle to match on show.

use serde::{Deserialize, Serialize};

use super::page_state::PageState;
use super::print::PrintPage;
use crate::app::messages::Complaint;
use crate::app::turn::{Handled, Purpose, Turn, WorkResult};
use crate::generate::{Level, Order, PuzzleWithAnswer, Random, Variation};
use crate::play::Origin;
use crate::puzzle::Sign;

/// The choices themselves are in the settings, so that the page opens as it was left.
#[derive(Default)]
pub struct CustomPage {
    /// The puzzle on show, and the choices that it was made to. It stays until one to newer choices is ready.
    pub preview: Option<(Order, PuzzleWithAnswer)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum CustomCommand {
    Choose(CustomChoice),
    Play,
    Print,
}

/// A press of one of the page's chips. A sign or a variation is turned on or off.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum CustomChoice {
    Size(u8),
    Level(Level),
    Sign(Sign),
    Variation(Variation),
}

/// A puzzle that has been made for the preview.
pub struct CustomPreview {
    order: Order,
    made: Option<PuzzleWithAnswer>,
    random: Random,
}

impl CustomChoice {
    /// The order with this choice made. Any size can be chosen, and the other choices give way to it.
    pub fn applied_to(self, order: Order) -> Order {
        match self {
            Self::Size(size) => Order { size, ..order }.nearest_on_offer(),
            Self::Level(level) => Order { level, ..order },
            Self::Sign(sign) => Order { signs: order.signs.toggled(sign), ..order },
            Self::Variation(variation) => Order { variations: order.variations.toggled(variation), ..order },
        }
    }
}

impl CustomPage {
    pub fn take_preview(&mut self, preview: CustomPreview, turn: &mut Turn) -> Handled {
        turn.resume_random(preview.random);
        self.preview = Some((preview.order, preview.made.ok_or(Complaint::CouldNotGenerate)?));
        Ok(())
    }
}

impl PageState for CustomPage {
    const ID: &'static str = "custom";
    type Command = CustomCommand;

    fn run(&mut self, command: CustomCommand, turn: &mut Turn) -> Handled {
        let order = turn.state().settings.custom;
        match command {
            CustomCommand::Choose(choice) => {
                let chosen = choice.applied_to(order);
                chosen.check().map_err(Complaint::NotOnOffer)?;
                turn.settings_mut().custom = chosen;
                turn.cancel_work(Purpose::Preparing);
            }
            // The player gets the very puzzle that was on show.
            CustomCommand::Play => match self.preview.take_if(|(shown, _)| *shown == order) {
                Some((_, made)) => turn.begin_game(Origin::Custom(order), made.puzzle, Some(&made.answer)),
                None => turn.start_custom_game(order, None)?,
            },
            CustomCommand::Print => turn.show(PrintPage::to_order(order)),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        let order = turn.state().settings.custom;
        let is_up_to_date = self.preview.as_ref().is_some_and(|(shown, _)| *shown == order);
        if is_up_to_date || turn.is_working_on(Purpose::Preparing) {
            return;
        }
        let unseen = turn.unseen_puzzle(order);
        turn.start_work(Purpose::Preparing, move |_| {
            let (made, random) = unseen.make();
            WorkResult::CustomPreview(CustomPreview { order, made, random })
        });
    }
}
