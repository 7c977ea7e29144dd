//! A hint's sentences: where to look, and why. Unlike all other words, they are still put together here, in English.

mod cages;
mod lines;
mod phrases;
mod totals;

use super::{Voice, Words};
use crate::app::board::Hint;
use crate::play::{Advice, Mistake};
use crate::puzzle::{Puzzle, Squares};
use crate::solve::logic::{Argument, Grounds, Headline};
use phrases::{capital, line_name, lines_name, list, squares_name};

const LONGEST_ON_SCREEN: usize = 200;

pub struct HintText<'a> {
    pub words: Words,
    pub argument: &'a Argument,
    pub puzzle: &'a Puzzle,
    pub voice: Voice,
}

impl HintText<'_> {
    /// A nudge that gives no digit away.
    pub fn where_to_look(&self) -> String {
        let (lines, crossing) = (lines_name(self.argument.lines), list(self.argument.lines.iter().map(line_name)));
        let (place, question) = match &self.argument.grounds {
            Grounds::SingleSquare => (self.subject_name(), "It is a cage all by itself.".into()),
            Grounds::LastSquare { cage, .. } => (self.cage_name(cage), "What does its last square need to be?".into()),
            Grounds::OnlyDigit => (format!("where {crossing} cross"), "Which digits are still possible there?".into()),
            Grounds::OnlyPlace { .. } => (lines, "One of its missing digits fits in only one square.".into()),
            Grounds::Arrangements { cage, listing } if listing.unlisted == 0 => {
                (self.cage_name(cage), "Try each square's digits against its neighbours'.".into())
            }
            Grounds::DigitSets { cage, .. } | Grounds::Arrangements { cage, .. } => {
                (self.cage_name(cage), "Which digits could make its clue?".into())
            }
            Grounds::Bounds { cage, .. } => {
                (self.cage_name(cage), "Which digits could never be part of its clue?".into())
            }
            Grounds::Total { .. } if self.argument.lines.iter().count() > 1 => {
                (format!("{lines} together"), "What must they add up to?".into())
            }
            Grounds::Total { total, .. } => {
                let verb = if total.is_product { "multiply" } else { "add up" };
                (lines, format!("What must it {verb} to, and how much of that do you know?"))
            }
            Grounds::NakedSet { .. } if self.argument.premise.len() == 2 => {
                (lines, "Two of its squares share the same two digits.".into())
            }
            Grounds::NakedSet { .. } => (lines, "Three of its squares have only three digits between them.".into()),
            Grounds::Claim { cage, .. } => (self.cage_name(cage), format!("What is it sure to put in {lines}?")),
            Grounds::HiddenPair { .. } => (lines, "Two of its missing digits have the same two places.".into()),
            Grounds::OnlyCage { .. } => (lines, "One of its missing digits can come from only one cage.".into()),
            Grounds::XWing { .. } => (format!("where {crossing} cross"), "One digit is tied to those corners.".into()),
            Grounds::Parity { .. } => (lines, "Which of its cages add up to an odd number?".into()),
            Grounds::Trial(_) => {
                let square = self.subject_name();
                return format!("No shorter way was found. Try a digit in {square}, and see if a rule breaks.");
            }
        };
        format!("Look at {place}. {question}")
    }

    /// One or two sentences with the actual numbers.
    pub fn why(&self) -> String {
        let full = self.reasoning(false);
        let fits = self.voice == Voice::Spoken || full.chars().count() <= LONGEST_ON_SCREEN;
        capital(&if fits { full } else { self.reasoning(true) })
    }

    /// `briefly` leaves out the lists that a crowded position makes too long.
    fn reasoning(&self, briefly: bool) -> String {
        match &self.argument.grounds {
            Grounds::SingleSquare => self.single_square(),
            Grounds::LastSquare { cage, by_clue } => self.last_square(cage, *by_clue),
            Grounds::OnlyDigit => self.only_digit(),
            Grounds::OnlyPlace { line } => self.only_place(*line),
            Grounds::DigitSets { cage, listing, by_clue } => self.digit_sets(cage, listing, by_clue),
            Grounds::Bounds { cage, limit } => self.bounds(cage, *limit),
            Grounds::Total { cage, total, listing } => self.total(cage, total, listing, briefly),
            Grounds::Arrangements { cage, listing } => self.arrangements(cage, listing, briefly),
            Grounds::NakedSet { line } => self.naked_set(*line),
            Grounds::Claim { cage, line, listing } => self.claim(cage, *line, listing, briefly),
            Grounds::HiddenPair { line, digits } => self.hidden_pair(*line, *digits),
            Grounds::OnlyCage { cage, line, digit, listing } => self.only_cage(cage, *line, *digit, listing, briefly),
            Grounds::XWing { bases, crossing } => self.x_wing(*bases, *crossing),
            Grounds::Parity { cage, line, is_odd, odd_cages } => self.parity(cage, *line, *is_odd, *odd_cages, briefly),
            Grounds::Trial(supposition) => self.trial(supposition),
        }
    }
}

/// The text of a hint at its present stage.
pub fn hint(words: Words, hint: &Hint, puzzle: &Puzzle, voice: Voice) -> String {
    match hint {
        Hint::Where(Advice::Step(argument)) => HintText { words, argument, puzzle, voice }.where_to_look(),
        Hint::Why(Advice::Step(argument)) => HintText { words, argument, puzzle, voice }.why(),
        Hint::Where(Advice::Mistake(_)) => {
            "Something on the board is wrong. It is best put right before going on.".into()
        }
        Hint::Why(Advice::Mistake(found)) => mistake(*found, voice),
        Hint::Checked(wrong) => checked(*wrong, voice),
    }
}

/// For announcing: the first stage of a step starts with its name.
pub fn spoken_hint(words: Words, open: &Hint, puzzle: &Puzzle) -> String {
    let text = hint(words, open, puzzle, Voice::Spoken);
    match open {
        Hint::Where(Advice::Step(argument)) => {
            words.spoken_title_and_body(&words.step_title(Headline::of(argument)), &text)
        }
        _ => text,
    }
}

fn mistake(mistake: Mistake, voice: Voice) -> String {
    let square = squares_name(Squares::only(mistake.square), voice);
    let what = match mistake.wrong_digit {
        0 => format!("You crossed out the note that belongs in {square}."),
        digit => format!("The {digit} in {square} is wrong."),
    };
    match mistake.moves_ago {
        1 => format!("{what} That was your last move."),
        moves => format!("{what} The mistake began {moves} moves ago."),
    }
}

fn checked(wrong: Squares, voice: Voice) -> String {
    let squares = squares_name(wrong, voice);
    match wrong.len() {
        0 => "No mistakes so far.".into(),
        1 => format!("There is a mistake in {squares}."),
        count => format!("There are {count} mistakes, in {squares}."),
    }
}
