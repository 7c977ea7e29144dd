//! The clues that each cage could have, given what its corner looks like and what the rules allow.

use super::corner::{Corners, Guess};
use crate::puzzle::{Cage, Sign, Squares, WrittenCage};
use crate::solve::can_be_filled;

const MOST_OPTIONS: usize = 8;
/// Costs are minus the logs of chances.
const COST_OF_THE_UNUSUAL: f32 = 4.0;
const COST_OF_AN_UNSEEN_SIGN: f32 = 9.0;
const COST_OF_AN_UNREAD_CLUE: f32 = 10.0;
/// Less, since the layout has already paid for a cage with no clue.
const COST_OF_A_BLANK_CORNER: f32 = 3.0;
const MOST_FOR_A_SLIGHT_MEND: f32 = 3.0;
/// Beyond this, the corner does not look like the clue at all.
const MOST_FOR_A_LIKENESS: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Choice {
    /// `None` leaves the clue to be worked out from the rest of the puzzle.
    pub cage: Option<Cage>,
    pub cost: f32,
}

pub struct Options {
    /// What it looks most like, whether or not that is possible.
    pub as_seen: WrittenCage,
    /// Its corner looks more blank than not.
    pub is_faint: bool,
    /// Its corner leaves little doubt of what it says.
    is_clear: bool,
    /// From the cheapest up. There is always one.
    pub choices: Vec<Choice>,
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

impl Options {
    pub fn mending(&self, choice: Choice) -> Mending {
        if !self.is_faint && choice.cost < MOST_FOR_A_SLIGHT_MEND {
            Mending::Slight
        } else if self.is_clear && choice.cost > MOST_FOR_A_LIKENESS {
            Mending::AgainstThePicture
        } else {
            Mending::Guessed
        }
    }
}

pub fn options(cages: &[Squares], corners: &Corners) -> Vec<Options> {
    let (size, corner) = (corners.size, |squares| corners.of_cage(squares));
    let written = |squares, guess: &Guess| WrittenCage { squares, sign: guess.sign, target: Some(guess.target) };
    let as_seen =
        |squares| corner(squares).guesses.first().map_or(WrittenCage::blank(squares), |guess| written(squares, guess));
    // One hidden sign or long cage is likelier a misreading, and several are the publisher's way.
    let seen = || cages.iter().filter_map(|&squares| as_seen(squares).checked().ok());
    let hides_signs = 5 * seen().filter(|cage| cage.clue.is_hidden()).count() > cages.len();
    let has_long_cages = seen().filter(|cage| cage.is_long() && can_be_filled(cage, size)).count() > 2;
    let of_cage = |&squares: &Squares| {
        let corner = corner(squares);
        let cost_of = |guess: &Guess| -(guess.chance / corner.chance_of_a_clue()).ln();
        let read = corner.guesses.iter().map(|guess| (written(squares, guess), cost_of(guess)));
        let resigned = corner.guesses.iter().take(2).flat_map(|guess| {
            let signs = Sign::ALL.map(Some).into_iter().chain([None]);
            signs.map(move |sign| {
                (WrittenCage { sign, ..written(squares, guess) }, cost_of(guess) + COST_OF_AN_UNSEEN_SIGN)
            })
        });
        let priced = read.chain(resigned).filter_map(|(written, cost)| {
            let cage = written.checked().ok()?;
            let is_unusual = cage.clue.is_hidden() && !hides_signs
                || cage.is_long() && !has_long_cages
                || written.sign.is_some() && !squares.has_several();
            Some(Choice { cage: Some(cage), cost: cost + if is_unusual { COST_OF_THE_UNUSUAL } else { 0.0 } })
        });
        let mut all: Vec<Choice> = priced.filter(|choice| choice.cost < 2.0 * COST_OF_AN_UNREAD_CLUE).collect();
        all.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        let mut choices: Vec<Choice> = vec![];
        for choice in all {
            let is_new = choices.len() < MOST_OPTIONS && choices.iter().all(|other| other.cage != choice.cage);
            choices.extend((is_new && choice.cage.is_some_and(|cage| can_be_filled(&cage, size))).then_some(choice));
        }
        let cost = match choices.first() {
            Some(first) => COST_OF_AN_UNREAD_CLUE + first.cost.min(COST_OF_AN_UNREAD_CLUE),
            None if corner.guesses.is_empty() => COST_OF_A_BLANK_CORNER,
            None => COST_OF_AN_UNREAD_CLUE,
        };
        choices.insert(choices.partition_point(|choice| choice.cost < cost), Choice { cage: None, cost });
        Options {
            as_seen: as_seen(squares),
            is_faint: corner.chance_of_a_clue() < 0.5,
            is_clear: corner.legibility() > 0.8,
            choices,
        }
    };
    cages.iter().map(of_cage).collect()
}
