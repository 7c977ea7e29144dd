//! Reads the top left corner of each square, where a clue would be.
//!
//! Every square is looked at once with the usual framing. If several clues are unsure, a lower and a wider framing are
//! tried on a sample, and one that plainly helps is used for the whole grid. Each corner that is still in doubt is then
//! looked at twice more, slightly enlarged and reduced. The network's slips differ from one look to the next, so the
//! mean of the three is better than any one.

use super::decode::{ClueGuess, decode};
use super::network::{Framing, look_at};
use super::straight_grid::StraightGrid;
use crate::puzzle::{Square, Squares};

/// Above this chance a corner surely says what it seems to, and needs no second look.
const CERTAIN: f32 = 0.99;
/// Above this chance a clue is clear enough to rely on.
const CLEAR: f32 = 0.8;
/// Below this chance of a clue, a corner is surely blank.
const BLANK: f32 = 0.02;
const EVEN_CHANCE: f32 = 0.5;

/// What the corner of one square might say.
#[derive(Clone, Debug)]
pub struct Corner {
    /// The clues that it might be, from the likeliest down.
    pub guesses: Vec<ClueGuess>,
}

impl Corner {
    /// Takes one look, which is enough to tell whether there is a clue.
    pub fn glance(grid: &StraightGrid, row: usize, column: usize) -> Self {
        Self { guesses: decode(&look_at(grid, row, column, Framing::USUAL)) }
    }

    /// Takes one look at the square with this number.
    fn seen(grid: &StraightGrid, square: usize, framing: Framing) -> Self {
        Self { guesses: decode(&look_at(grid, square / grid.size, square % grid.size, framing)) }
    }

    /// This first look if it leaves no doubt, or else its mean with two more.
    fn confirmed(self, grid: &StraightGrid, square: usize, framing: Framing) -> Self {
        if self.chance_of_a_clue() < BLANK {
            return Self { guesses: vec![] };
        }
        if self.legibility() > CERTAIN {
            return self;
        }
        let enlarged = Self::seen(grid, square, framing.zoomed(1.12, 1.04));
        let reduced = Self::seen(grid, square, framing.zoomed(0.92, 0.92));
        Self::mean_of(&[self, enlarged, reduced])
    }

    fn mean_of(looks: &[Self]) -> Self {
        let mut guesses: Vec<ClueGuess> = vec![];
        for guess in looks.iter().flat_map(|look| &look.guesses) {
            let chance = guess.chance / looks.len() as f32;
            match guesses.iter_mut().find(|known| known.target == guess.target && known.sign == guess.sign) {
                Some(known) => known.chance += chance,
                None => guesses.push(ClueGuess { chance, ..*guess }),
            }
        }
        guesses.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        Self { guesses }
    }

    /// The chance that there is any clue here.
    pub fn chance_of_a_clue(&self) -> f32 {
        self.guesses.iter().map(|guess| guess.chance).sum::<f32>().min(1.0)
    }

    /// The chance that the likeliest guess is right.
    pub fn legibility(&self) -> f32 {
        self.guesses.first().map_or(0.0, |guess| guess.chance)
    }

    /// Whether the corner is likelier to be blank than to have a clue.
    pub fn looks_blank(&self) -> bool {
        self.chance_of_a_clue() < EVEN_CHANCE
    }

    /// Whether there is little doubt of what the corner says.
    pub fn is_clear(&self) -> bool {
        self.legibility() > CLEAR
    }

    pub fn has_a_clear_signed_clue(&self) -> bool {
        self.is_clear() && self.guesses[0].sign.is_some()
    }
}

/// The corners of all of a grid's squares.
pub struct Corners {
    pub size: u8,
    /// The corners, row by row.
    corners: Vec<Corner>,
}

impl Corners {
    pub fn read(grid: &StraightGrid) -> Self {
        let look_at_all = |framing| (0..grid.size.pow(2)).map(|square| Corner::seen(grid, square, framing)).collect();
        let mut framing = Framing::USUAL;
        let mut corners: Vec<Corner> = look_at_all(framing);
        if let Some(better) = better_framing(grid, &corners) {
            framing = better;
            corners = look_at_all(framing);
        }
        let confirmed = corners.into_iter().enumerate().map(|(square, corner)| corner.confirmed(grid, square, framing));
        Self { size: grid.size as u8, corners: confirmed.collect() }
    }

    pub fn at(&self, square: Square) -> &Corner {
        &self.corners[usize::from(square.number(self.size))]
    }

    /// The square that has a cage's clue. It is the first one, though some publishers use the top of the first column.
    pub fn clue_square(&self, cage: Squares) -> Square {
        let first = cage.first().unwrap_or(Square::FIRST);
        let leftmost = cage.into_iter().min_by_key(|square| square.column()).unwrap_or(first);
        let has_clue = |square| self.at(square).chance_of_a_clue() > EVEN_CHANCE;
        if leftmost != first && !has_clue(first) && has_clue(leftmost) { leftmost } else { first }
    }

    /// The corner that has a cage's clue.
    pub fn of_cage(&self, cage: Squares) -> &Corner {
        self.at(self.clue_square(cage))
    }
}

/// Some publishers set their clues lower or larger than the network is used to. This finds a framing that makes the
/// unsure ones plainly easier to read, if there is one.
fn better_framing(grid: &StraightGrid, corners: &[Corner]) -> Option<Framing> {
    const OTHER_FRAMINGS: [Framing; 2] = [Framing { lower: 8.0, ..Framing::USUAL }, Framing::USUAL.zoomed(0.85, 0.85)];
    /// A corner counts as a clue above the first of these chances, and as unsure when it is less legible than the second.
    const PERHAPS_A_CLUE: f32 = 0.3;
    const SURE: f32 = 0.9;
    /// The sample has some sure clues too, so that a framing that spoils them loses by it.
    const UNSURE_IN_THE_SAMPLE: usize = 8;
    const SURE_IN_THE_SAMPLE: usize = 4;
    /// The least by which the sample's legibilities must rise in all.
    const LEAST_GAIN: f32 = 0.6;

    let clues = (0..corners.len()).filter(|&square| corners[square].chance_of_a_clue() > PERHAPS_A_CLUE);
    let (unsure, sure): (Vec<usize>, Vec<usize>) = clues.partition(|&square| corners[square].legibility() < SURE);
    if unsure.len() < 2 {
        return None;
    }
    let gain_of = |framing: Framing| -> f32 {
        let sample = unsure.iter().take(UNSURE_IN_THE_SAMPLE).chain(sure.iter().take(SURE_IN_THE_SAMPLE));
        sample.map(|&square| Corner::seen(grid, square, framing).legibility() - corners[square].legibility()).sum()
    };
    let gains = OTHER_FRAMINGS.map(|framing| (gain_of(framing), framing));
    let (gain, framing) = gains.into_iter().max_by(|(one, _), (other, _)| one.total_cmp(other))?;
    if gain > LEAST_GAIN { Some(framing) } else { None }
}
