//! Turns the network's steps into the clues that they might spell.
//!
//! The network is trained by connectionist temporal classification (CTC). A character may last for several steps, and
//! gaps say nothing, so `1 1 gap 2` and `gap 1 2 2` both spell 12, while 11 needs a gap between its digits. The chance
//! of a text is the sum over all the paths that spell it. A beam search finds the likeliest texts: it goes along the
//! steps, extends each text so far by each class, and keeps only the best few.

use std::collections::BTreeMap;

use super::network::{CLASSES, ClassChances};
use crate::puzzle::Sign;

/// How many texts are kept after each step.
const BEAM_WIDTH: usize = 40;
/// A class with less than this chance does not extend a text.
const LEAST_CHANCE: f32 = 1e-5;
/// The most characters in a text, which is more than in any that the network is trained on.
const LONGEST_TEXT: usize = 8;

const GAP: usize = 0;
/// The class of the digit 0, which the other digits follow.
const ZERO: usize = 1;
/// The class of +, which the other signs follow.
const FIRST_SIGN: usize = 11;

/// One thing that a corner might say.
#[derive(Clone, Copy, Debug)]
pub struct ClueGuess {
    pub target: u64,
    pub sign: Option<Sign>,
    pub chance: f32,
}

/// The clues that these steps might spell, from the likeliest down. Texts that are no clue are left out.
pub fn decode(steps: &[ClassChances]) -> Vec<ClueGuess> {
    let mut beam = vec![(PackedText::EMPTY, TextChance { ending_in_a_gap: 1.0, ending_in_a_character: 0.0 })];
    for chances in steps {
        beam = extended(&beam, chances).into_iter().collect();
        beam.sort_by(|(_, one), (_, other)| other.total().total_cmp(&one.total()));
        beam.truncate(BEAM_WIDTH);
    }
    beam.into_iter().filter_map(|(text, chance)| as_clue(&text.classes(), chance.total())).collect()
}

/// All that the texts so far can become in one more step.
fn extended(beam: &[(PackedText, TextChance)], chances: &ClassChances) -> BTreeMap<PackedText, TextChance> {
    let mut next: BTreeMap<PackedText, TextChance> = BTreeMap::new();
    for &(text, so_far) in beam {
        let unchanged = next.entry(text).or_default();
        unchanged.ending_in_a_gap += so_far.total() * chances[GAP];
        unchanged.ending_in_a_character += so_far.ending_in_a_character * chances[text.last_class()];
        if text.is_full() {
            continue;
        }
        for class in (ZERO..CLASSES).filter(|&class| chances[class] > LEAST_CHANCE) {
            // The same class again is a new character only after a gap.
            let before = if class == text.last_class() { so_far.ending_in_a_gap } else { so_far.total() };
            next.entry(text.followed_by(class)).or_default().ending_in_a_character += before * chances[class];
        }
    }
    next
}

/// Reads a text as a number with no leading zero, and at most one sign before or after it.
fn as_clue(classes: &[usize], chance: f32) -> Option<ClueGuess> {
    let (sign, digits) = match classes {
        [sign @ FIRST_SIGN..CLASSES, digits @ ..] | [digits @ .., sign @ FIRST_SIGN..CLASSES] => {
            (Sign::ALL.get(sign - FIRST_SIGN).copied(), digits)
        }
        digits => (None, digits),
    };
    if matches!(digits, [] | [ZERO, _, ..]) || digits.iter().any(|&class| class >= FIRST_SIGN) {
        return None;
    }
    let target = digits.iter().fold(0, |target, &class| 10 * target + (class - ZERO) as u64);
    Some(ClueGuess { target, sign, chance })
}

/// The chance of a text so far, split by what its latest step was.
#[derive(Clone, Copy, Default)]
struct TextChance {
    ending_in_a_gap: f32,
    ending_in_a_character: f32,
}

impl TextChance {
    fn total(self) -> f32 {
        self.ending_in_a_gap + self.ending_in_a_character
    }
}

/// A text as a hexadecimal number, with a character's class in each digit. That makes it quick to copy and compare.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PackedText {
    number: u64,
}

impl PackedText {
    const EMPTY: Self = Self { number: 0 };
    const BASE: u64 = 16;

    const fn followed_by(self, class: usize) -> Self {
        Self { number: Self::BASE * self.number + class as u64 }
    }

    /// The class of the last character, or a gap for the empty text.
    const fn last_class(self) -> usize {
        (self.number % Self::BASE) as usize
    }

    const fn is_full(self) -> bool {
        self.number >= Self::BASE.pow(LONGEST_TEXT as u32 - 1)
    }

    fn classes(mut self) -> Vec<usize> {
        let mut classes = vec![];
        while self != Self::EMPTY {
            classes.push(self.last_class());
            self.number /= Self::BASE;
        }
        classes.reverse();
        classes
    }
}
