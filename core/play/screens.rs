//! Advice as the player pages through it.

use super::advice::{Advice, Topic};
use super::mistakes::Mistake;
use crate::puzzle::{Grid, Square, Squares};
use crate::techniques::{Evidence, Given, Shown, Step};

/// One page of advice. With neither an opening nor a step, it says that there is no step to show.
#[derive(Clone, Copy, Default)]
pub struct Screen<'a> {
    pub opening: Option<Opening<'a>>,
    /// The step that is shown, which may be one move of a trial.
    pub step: Option<&'a Step>,
    /// The digits that the reasoning starts from.
    pub first_board: Option<&'a Grid>,
    /// How many of the advice's steps come before this one.
    pub steps_before: usize,
    /// The digit that the step helps to rule out.
    pub denied: Option<(Square, u8)>,
    /// Whether the step is about the board as it stood before a mistake.
    pub is_earlier_board: bool,
}

/// What is said before any step.
#[derive(Clone, Copy)]
pub enum Opening<'a> {
    /// This mistake is named.
    Mistake { mistake: &'a Mistake, is_first_of_several: bool },
    /// These squares have wrong digits, which the steps do without.
    LeftOut(Squares),
}

impl Advice {
    /// The pages of the advice. There is always at least one.
    pub fn screens(&self) -> Vec<Screen<'_>> {
        let denied = match self.topic {
            Topic::Mistakes(_) => return self.screens_of_mistakes(),
            Topic::WhyNot(square, digit) | Topic::WhyWrong(square, digit) => Some((square, digit)),
            Topic::Digit | Topic::Cage(_) => None,
        };
        let mut screens = screens_of(&self.steps, denied);
        if screens.is_empty() {
            screens.push(Screen::default());
        }
        if !self.left_out.is_empty() {
            screens.insert(0, Screen { opening: Some(Opening::LeftOut(self.left_out)), ..Screen::default() });
        }
        screens
    }

    /// The page with this index, or an empty one.
    pub fn screen(&self, index: usize) -> Screen<'_> {
        self.screens().get(index).copied().unwrap_or_default()
    }

    /// The squares whose digits have been given away by the time that the player has read this screen.
    pub fn given_away_by(&self, last_screen: usize) -> Squares {
        let screens = self.screens();
        let seen = screens.iter().take(last_screen.saturating_add(1)).filter_map(|screen| screen.step);
        // A trial's moves only suppose their digits.
        let real_steps = || self.steps.iter().chain(self.mistakes.iter().flat_map(|mistake| &mistake.proof));
        let seen = seen.filter(|&step| real_steps().any(|real| std::ptr::eq(real, step)));
        seen.fold(Squares::NONE, |given, step| given | settled_by(step))
    }

    fn screens_of_mistakes(&self) -> Vec<Screen<'_>> {
        let mut all = vec![];
        for (index, mistake) in self.mistakes.iter().enumerate() {
            let mut screens = screens_of(&mistake.proof, Some((mistake.square, mistake.digit)));
            for screen in &mut screens {
                screen.is_earlier_board = mistake.is_on_earlier_board;
            }
            let first_step = screens.first().and_then(|screen| screen.step);
            if !first_step.is_some_and(|step| can_share_a_screen(mistake, step)) {
                screens.insert(0, Screen::default());
            }
            let is_first_of_several = index == 0 && self.mistakes.len() > 1;
            screens[0].opening = Some(Opening::Mistake { mistake, is_first_of_several });
            all.extend(screens);
        }
        all
    }
}

fn screens_of(steps: &[Step], denied: Option<(Square, u8)>) -> Vec<Screen<'_>> {
    let first_board = steps.first().map(|first| &first.grid);
    let mut screens = vec![];
    for (steps_before, step) in steps.iter().enumerate() {
        screens.extend(step.screens().map(|shown| Screen {
            step: Some(shown),
            first_board,
            steps_before,
            denied,
            ..Screen::default()
        }));
    }
    screens
}

/// The squares that a step fills, or leaves with one digit.
fn settled_by(step: &Step) -> Squares {
    let narrowed = step.conclusion.squares() - step.passed_over;
    narrowed.filter(|square| step.left_in(square).len() == 1) | step.placed_squares()
}

/// Whether a mistake can be named on the screen of its proof's first step. "This square" must mean one square there,
/// that square must still show the wrong digit, and there must be room for the step's reason.
fn can_share_a_screen(mistake: &Mistake, step: &Step) -> bool {
    let shows_another_digit = step.placed().is_some_and(|(_, digit)| digit != mistake.digit);
    let has_long_opening = mistake.is_on_earlier_board && mistake.leaves_others_out;
    speaks_of_no_square_but(step, mistake.square) && !shows_another_digit && !has_long_opening
}

/// Whether "this square" in the step's reason can only be this square.
fn speaks_of_no_square_but(step: &Step, square: Square) -> bool {
    let speaks_only_of_its_cage = matches!(
        step.evidence,
        Evidence::NonFactor { .. } | Evidence::Listing { given: Given::Nothing, shown: Shown::Sets { .. }, .. }
    );
    let changes_only_the_square = step.conclusion.squares() == Squares::only(square);
    match &step.evidence {
        // These call all the squares that they count "these squares", whichever of them change.
        Evidence::Total { .. } | Evidence::LineRest { .. } | Evidence::KnownPart { .. } => {
            changes_only_the_square && step.set_list().is_none_or(|list| !list.squares.has_several())
        }
        _ => speaks_only_of_its_cage || changes_only_the_square,
    }
}
