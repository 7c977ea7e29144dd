//! What the corner of a square might say.

use std::collections::BTreeMap;

use super::flat::Flat;
use super::network::{CLASSES, Framing, look};
use crate::puzzle::{Sign, Square, Squares};

const BEAM: usize = 40;
const LEAST_CHANCE: f32 = 1e-5;
/// Past the longest that the network is trained on.
const LONGEST: usize = 8;
/// The chances at which a corner surely says what it seems to, and surely has no clue.
const CERTAIN: f32 = 0.99;
const BLANK: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub target: u64,
    pub sign: Option<Sign>,
    pub chance: f32,
}

#[derive(Clone, Debug)]
pub struct Corner {
    /// From the likeliest down.
    pub guesses: Vec<Guess>,
}

impl Corner {
    /// One look, which is enough to tell whether there is a clue.
    pub fn glance(flat: &Flat, row: usize, column: usize) -> Self {
        Self::seen(flat, row, column, Framing::USUAL)
    }

    /// This first look, and where it leaves any doubt, two more. The network's slips differ from one framing to the next.
    fn confirmed(self, look_again: impl Fn([f32; 2]) -> Self) -> Self {
        const ZOOMS: [[f32; 2]; 2] = [[1.12, 1.04], [0.92, 0.92]];
        if self.chance_of_a_clue() < BLANK {
            return Self { guesses: vec![] };
        }
        if self.legibility() > CERTAIN {
            return self;
        }
        let looks = [self, look_again(ZOOMS[0]), look_again(ZOOMS[1])];
        let mut guesses: Vec<Guess> = vec![];
        for guess in looks.iter().flat_map(|look| &look.guesses) {
            let chance = guess.chance / looks.len() as f32;
            match guesses.iter_mut().find(|known| (known.target, known.sign) == (guess.target, guess.sign)) {
                Some(known) => known.chance += chance,
                None => guesses.push(Guess { chance, ..*guess }),
            }
        }
        guesses.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        Self { guesses }
    }

    fn seen(flat: &Flat, row: usize, column: usize, framing: Framing) -> Self {
        let texts = likeliest_texts(&look(flat, row, column, framing));
        Self { guesses: texts.into_iter().filter_map(|(text, chance)| guess(text, chance)).collect() }
    }

    pub fn chance_of_a_clue(&self) -> f32 {
        self.guesses.iter().map(|guess| guess.chance).sum::<f32>().min(1.0)
    }

    pub fn has_a_clear_signed_clue(&self) -> bool {
        self.guesses.first().is_some_and(|guess| guess.sign.is_some() && guess.chance > 0.8)
    }

    pub fn legibility(&self) -> f32 {
        self.guesses.first().map_or(0.0, |guess| guess.chance)
    }
}

/// Row by row.
pub struct Corners {
    pub size: u8,
    corners: Vec<Corner>,
}

impl Corners {
    pub fn read(flat: &Flat) -> Self {
        let seen = |square: usize, framing| Corner::seen(flat, square / flat.size, square % flat.size, framing);
        let all_seen = |framing| (0..flat.size.pow(2)).map(|square| seen(square, framing)).collect::<Vec<_>>();
        let mut corners = all_seen(Framing::USUAL);
        let better = better_framing(&corners, seen);
        if let Some(framing) = better {
            corners = all_seen(framing);
        }
        let framing = better.unwrap_or(Framing::USUAL);
        let confirmed = |(square, corner): (usize, Corner)| corner.confirmed(|zoom| seen(square, framing.zoomed(zoom)));
        Self { size: flat.size as u8, corners: corners.into_iter().enumerate().map(confirmed).collect() }
    }

    pub fn at(&self, square: Square) -> &Corner {
        &self.corners[usize::from(square.number(self.size))]
    }

    /// Its first square, though some publishers use the top of its first column.
    pub fn clue_square(&self, cage: Squares) -> Square {
        let first = cage.first().unwrap_or(Square::FIRST);
        let leftmost = cage.into_iter().min_by_key(|square| square.column()).unwrap_or(first);
        let has_clue = |square| self.at(square).chance_of_a_clue() > 0.5;
        if leftmost != first && !has_clue(first) && has_clue(leftmost) { leftmost } else { first }
    }

    pub fn of_cage(&self, cage: Squares) -> &Corner {
        self.at(self.clue_square(cage))
    }
}

/// Some publishers set their clues lower or larger than the network is used to. This finds a framing that makes the
/// unsure ones plainly easier to read, if there is one.
fn better_framing(corners: &[Corner], seen: impl Fn(usize, Framing) -> Corner) -> Option<Framing> {
    const OTHERS: [Framing; 2] = [Framing { zoom: [1.0, 1.0], lower: 8.0 }, Framing { zoom: [0.85, 0.85], lower: 0.0 }];
    const MOST_TRIED: usize = 8;
    const LEAST_GAIN: f32 = 0.6;
    let is_clue = |&square: &usize| corners[square].chance_of_a_clue() > 0.3;
    let clues: Vec<usize> = (0..corners.len()).filter(is_clue).collect();
    let is_unsure = |square: &usize| corners[*square].legibility() < 0.9;
    let (unsure, sure): (Vec<usize>, Vec<usize>) = clues.into_iter().partition(is_unsure);
    if unsure.len() < 2 {
        return None;
    }
    let tried = || unsure.iter().take(MOST_TRIED).chain(sure.iter().take(MOST_TRIED / 2));
    let gain = |framing| tried().map(|&square| seen(square, framing).legibility() - corners[square].legibility()).sum();
    let gains: [(f32, Framing); 2] = OTHERS.map(|framing| (gain(framing), framing));
    let best = gains.into_iter().max_by(|one, other| one.0.total_cmp(&other.0))?;
    (best.0 > LEAST_GAIN).then_some(best.1)
}

/// A class in each four bits, with the last lowest.
type Text = u64;

/// Many paths through the steps spell the same text, since a class may last for several steps and gaps say nothing.
fn likeliest_texts(steps: &[[f32; CLASSES]]) -> Vec<(Text, f32)> {
    // The chance of each text so far when it ends in a gap, and when it does not.
    let mut beam: Vec<(Text, [f32; 2])> = vec![(0, [1.0, 0.0])];
    for chances in steps {
        let mut next: BTreeMap<Text, [f32; 2]> = BTreeMap::new();
        for &(text, [after_gap, going_on]) in &beam {
            let (last, own) = (text as usize % 16, next.entry(text).or_default());
            own[0] += (after_gap + going_on) * chances[0];
            own[1] += going_on * chances[last];
            for class in (1..CLASSES).filter(|&class| chances[class] > LEAST_CHANCE && text >> (4 * LONGEST - 4) == 0) {
                let before = after_gap + if class == last { 0.0 } else { going_on };
                next.entry(16 * text + class as Text).or_default()[1] += before * chances[class];
            }
        }
        beam = next.into_iter().collect();
        beam.sort_by(|one, other| (other.1[0] + other.1[1]).total_cmp(&(one.1[0] + one.1[1])));
        beam.truncate(BEAM);
    }
    beam.into_iter().map(|(text, ends)| (text, ends[0] + ends[1])).collect()
}

/// A number, with at most one sign before or after it.
fn guess(text: Text, chance: f32) -> Option<Guess> {
    let classes: Vec<usize> =
        (0..LONGEST).rev().map(|place| (text >> (4 * place)) as usize % 16).filter(|&class| class > 0).collect();
    let (sign, digits) = match &classes[..] {
        [sign @ 11..=14, digits @ ..] | [digits @ .., sign @ 11..=14] => (Sign::ALL.get(sign - 11).copied(), digits),
        digits => (None, digits),
    };
    let is_number = !matches!(digits, [] | [1, _, ..]) && digits.iter().all(|&class| class <= 10);
    is_number.then(|| Guess {
        target: digits.iter().fold(0, |target, &class| 10 * target + class as u64 - 1),
        sign,
        chance,
    })
}
