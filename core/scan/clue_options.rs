//! Lists the clues that each cage could have, given what its corner looks like and what the rules allow.
//!
//! A cage's options are the network's guesses, and the best of those with each other sign, since a sign is the easiest
//! part to lose. A clue that no digits could make in that cage is dropped. One more option is to leave the clue unread,
//! for the rest of the puzzle to give away. Each option has a cost, and `reading.rs` chooses among them.

use super::corner::{Corner, Corners};
use super::decode::ClueGuess;
use crate::puzzle::{Cage, Sign, Squares, WrittenCage};
use crate::solve::can_be_filled;

const MOST_OPTIONS: usize = 8;
/// This many of the likeliest guesses are also tried with other signs.
const GUESSES_WITH_OTHER_SIGNS: usize = 2;
/// The cost of a kind of clue that the rest of the puzzle does not use, such as a lone hidden sign.
const COST_OF_THE_UNUSUAL: f32 = 4.0;
const COST_OF_AN_UNSEEN_SIGN: f32 = 9.0;
const COST_OF_AN_UNREAD_CLUE: f32 = 10.0;
/// Leaving a blank corner unread costs less, since the layout has already paid for a cage with no clue.
const COST_OF_A_BLANK_CORNER: f32 = 3.0;
const MOST_FOR_AN_OPTION: f32 = 2.0 * COST_OF_AN_UNREAD_CLUE;
/// Below this cost, a clue is one of the few that its corner looks like.
const MOST_FOR_A_SLIGHT_MEND: f32 = 3.0;
/// Above this cost, the corner does not look like the clue at all.
const MOST_FOR_A_LIKENESS: f32 = 8.0;

/// One clue that a cage could have.
#[derive(Clone, Copy)]
pub struct ClueOption {
    /// The cage with that clue. `None` leaves the clue to be worked out from the rest of the puzzle.
    pub cage: Option<Cage>,
    pub cost: f32,
}

/// All the clues that one cage could have.
pub struct CageOptions {
    /// The cage with the clue that its corner looks most like, whether or not that is possible.
    pub as_seen: WrittenCage,
    /// Whether its corner is likelier to be blank than to have a clue.
    pub looks_blank: bool,
    /// Whether its corner leaves little doubt of what it says.
    is_clear: bool,
    /// The options, from the cheapest up. There is always at least one.
    pub options: Vec<ClueOption>,
}

/// How far a reading departs from what the picture seems to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mending {
    /// Each clue is one of the few that its corner looks like.
    Slight,
    /// A clue that was hard to read has been guessed or worked out.
    Guessed,
    /// A clue that was easy to read has been changed beyond recognition, or a wall has been moved.
    AgainstThePicture,
}

impl CageOptions {
    /// The options of each cage of a layout.
    pub fn of_each(cages: &[Squares], corners: &Corners) -> Vec<Self> {
        let style = PublishersStyle::of(cages, corners);
        cages.iter().map(|&squares| Self::of(squares, corners, style)).collect()
    }

    fn of(squares: Squares, corners: &Corners, style: PublishersStyle) -> Self {
        let corner = corners.of_cage(squares);
        let mut options: Vec<ClueOption> = vec![];
        for option in clues_like(corner, squares, style) {
            let is_wanted = options.len() < MOST_OPTIONS && options.iter().all(|other| other.cage != option.cage);
            if is_wanted && option.cage.is_some_and(|cage| can_be_filled(&cage, corners.size)) {
                options.push(option);
            }
        }
        let cost_of_unread = match options.first() {
            Some(cheapest) => COST_OF_AN_UNREAD_CLUE + cheapest.cost.min(COST_OF_AN_UNREAD_CLUE),
            None if corner.guesses.is_empty() => COST_OF_A_BLANK_CORNER,
            None => COST_OF_AN_UNREAD_CLUE,
        };
        let index = options.partition_point(|option| option.cost < cost_of_unread);
        options.insert(index, ClueOption { cage: None, cost: cost_of_unread });
        Self {
            as_seen: as_seen(corner, squares),
            looks_blank: corner.looks_blank(),
            is_clear: corner.is_clear(),
            options,
        }
    }

    /// How far one of this cage's options departs from the picture.
    pub fn mending(&self, option: ClueOption) -> Mending {
        if !self.looks_blank && option.cost < MOST_FOR_A_SLIGHT_MEND {
            Mending::Slight
        } else if self.is_clear && option.cost > MOST_FOR_A_LIKENESS {
            Mending::AgainstThePicture
        } else {
            Mending::Guessed
        }
    }
}

/// The clues that a corner looks at all like, from the cheapest up. Some may be repeated, or impossible to fill.
fn clues_like(corner: &Corner, squares: Squares, style: PublishersStyle) -> Vec<ClueOption> {
    let mut options = vec![];
    let mut offer = |written: WrittenCage, mut cost: f32| {
        let Ok(cage) = written.checked() else { return };
        let is_signed_single = written.sign.is_some() && !squares.has_several();
        if is_signed_single || style.is_unusual(&cage) {
            cost += COST_OF_THE_UNUSUAL;
        }
        if cost < MOST_FOR_AN_OPTION {
            options.push(ClueOption { cage: Some(cage), cost });
        }
    };
    // The layout has paid for there being a clue here, so this is the cost of which clue it is.
    let cost_of = |guess: &ClueGuess| -(guess.chance / corner.chance_of_a_clue()).ln();
    for guess in &corner.guesses {
        offer(with_guess(squares, guess), cost_of(guess));
    }
    for guess in corner.guesses.iter().take(GUESSES_WITH_OTHER_SIGNS) {
        for sign in Sign::ALL.map(Some).into_iter().chain([None]) {
            offer(WrittenCage { sign, ..with_guess(squares, guess) }, cost_of(guess) + COST_OF_AN_UNSEEN_SIGN);
        }
    }
    options.sort_by(|one, other| one.cost.total_cmp(&other.cost));
    options
}

/// A cage with the clue that its corner looks most like.
fn as_seen(corner: &Corner, squares: Squares) -> WrittenCage {
    corner.guesses.first().map_or(WrittenCage::blank(squares), |guess| with_guess(squares, guess))
}

const fn with_guess(squares: Squares, guess: &ClueGuess) -> WrittenCage {
    WrittenCage { squares, sign: guess.sign, target: Some(guess.target) }
}

/// The variations that a puzzle seems to use. One hidden sign or long cage is likelier to be a misreading, but several
/// are the publisher's way.
#[derive(Clone, Copy)]
struct PublishersStyle {
    hides_signs: bool,
    has_long_cages: bool,
}

impl PublishersStyle {
    fn of(cages: &[Squares], corners: &Corners) -> Self {
        /// Signs are taken to be hidden when more than one in this many is missing.
        const CAGES_PER_LOST_SIGN: usize = 5;
        const MOST_FALSE_LONG_CAGES: usize = 2;
        let seen: Vec<Cage> =
            cages.iter().filter_map(|&squares| as_seen(corners.of_cage(squares), squares).checked().ok()).collect();
        let hidden = seen.iter().filter(|cage| cage.clue.is_hidden()).count();
        let long = seen.iter().filter(|cage| cage.is_long() && can_be_filled(cage, corners.size)).count();
        Self { hides_signs: CAGES_PER_LOST_SIGN * hidden > cages.len(), has_long_cages: long > MOST_FALSE_LONG_CAGES }
    }

    fn is_unusual(self, cage: &Cage) -> bool {
        (cage.clue.is_hidden() && !self.hides_signs) || (cage.is_long() && !self.has_long_cages)
    }
}
