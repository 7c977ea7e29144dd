//! Whether a draft is a puzzle with one answer, and if not, where to look.

use super::{Draft, Flaw};
use crate::generate::{Level, PuzzleWithAnswer, level_of};
use crate::puzzle::{Cage, Puzzle, Sign, Squares, WrittenCage};
use crate::solve::search::{Answers, count_answers, count_answers_briefly};
use crate::solve::{Progress, can_be_filled};

/// The most clues that a diagnosis blames. Marking more would not help.
const MOST_SUSPECTS: usize = 6;
/// The most suspects that are each searched for a slip.
const MOST_SUSPECTS_SEARCHED: usize = 2 * MOST_SUSPECTS;
/// The most signs that may have been forgotten. Where more are hidden, they are meant to be.
const MOST_FORGOTTEN_SIGNS: usize = 3;

/// What a check of a draft has found.
#[derive(Clone, Debug)]
pub enum Diagnosis {
    /// This cage is unfinished or impossible.
    Flawed(WrittenCage, Flaw),
    /// These squares are in no cage.
    Uncaged(Squares),
    /// There is no answer. Any one of these clues could be to blame, and with none listed no single clue is.
    NoAnswer(Vec<Cage>),
    /// There is no answer, and one slip of the finger in this clue would explain that.
    Slip { typed: Cage, meant: Cage },
    /// There are several answers, two of which differ in these squares.
    Several(Squares),
    /// There are several answers, and these few cages have no sign.
    MissingSigns(Vec<Cage>),
    /// The solver gave up before it had counted the answers.
    TooHardToCheck,
    /// The draft is a puzzle with one answer, of this level.
    Sound(Box<PuzzleWithAnswer>, Level),
}

/// A cage as it was typed, and as it may have been meant.
#[derive(Clone, Copy)]
struct Correction {
    typed: Cage,
    meant: Cage,
}

impl Diagnosis {
    /// The squares that the player should look at.
    pub fn squares(&self) -> Squares {
        match self {
            Self::Flawed(cage, _) => cage.squares,
            Self::Slip { typed, .. } => typed.squares,
            Self::Uncaged(squares) | Self::Several(squares) => *squares,
            Self::NoAnswer(cages) | Self::MissingSigns(cages) => {
                cages.iter().fold(Squares::NONE, |squares, cage| squares | cage.squares)
            }
            Self::TooHardToCheck | Self::Sound(..) => Squares::NONE,
        }
    }
}

/// Checks a draft, which can take seconds. If its answers have been `counted` already, they are not counted again.
pub fn diagnose(draft: &Draft, counted: Option<Answers>, progress: &Progress) -> Diagnosis {
    if let Some((cage, flaw)) = draft.flaws().next() {
        return Diagnosis::Flawed(cage, flaw);
    }
    let Some(puzzle) = draft.puzzle() else {
        return Diagnosis::Uncaged(draft.uncaged());
    };
    match counted.unwrap_or_else(|| count_answers(&puzzle, progress)) {
        Answers::One(answer) => {
            let level = level_of(&puzzle);
            Diagnosis::Sound(Box::new(PuzzleWithAnswer { puzzle, answer }), level)
        }
        Answers::Several(squares) => {
            let unsigned: Vec<Cage> =
                puzzle.hidden_cages().filter(|cage| cage.squares.touches(squares)).copied().collect();
            let seem_forgotten = !unsigned.is_empty() && puzzle.hidden_cages().count() <= MOST_FORGOTTEN_SIGNS;
            if seem_forgotten { Diagnosis::MissingSigns(unsigned) } else { Diagnosis::Several(squares) }
        }
        Answers::Unknown => Diagnosis::TooHardToCheck,
        Answers::None => blame(&puzzle, progress),
    }
}

/// Looks for the wrong clue in a puzzle that has no answer.
///
/// A suspect is a clue without which there would be an answer. Each suspect is then tried with every likely slip of the
/// finger put right. If that mends just one of them, it is the diagnosis. Otherwise the suspects are listed, if they are few.
fn blame(puzzle: &Puzzle, progress: &Progress) -> Diagnosis {
    let cages = puzzle.cages();
    let suspects: Vec<usize> = (0..cages.len())
        .filter(|&index| count_answers_briefly(puzzle, Some(index), progress) != Answers::None)
        .collect();
    let corrections: Vec<Correction> = if suspects.len() <= MOST_SUSPECTS_SEARCHED {
        suspects.iter().filter_map(|&index| find_correction(puzzle, index, progress)).collect()
    } else {
        vec![]
    };
    if let [Correction { typed, meant }] = corrections[..] {
        return Diagnosis::Slip { typed, meant };
    }
    // A clue may be more than one slip out, so suspects with no correction are left out only when there are too many.
    let blamed = if suspects.len() <= MOST_SUSPECTS {
        suspects.into_iter().map(|index| cages[index]).collect()
    } else if corrections.len() <= MOST_SUSPECTS {
        corrections.into_iter().map(|correction| correction.typed).collect()
    } else {
        vec![]
    };
    Diagnosis::NoAnswer(blamed)
}

/// Finds a clue that is one slip from that of the cage at this index, and gives the puzzle exactly one answer.
fn find_correction(puzzle: &Puzzle, index: usize, progress: &Progress) -> Option<Correction> {
    // A paper that has no long − or ÷ elsewhere will not have meant one here.
    let is_likely = |meant: &Cage| can_be_filled(meant, puzzle.size()) && (!meant.is_long() || puzzle.has_long_cage());
    let gives_one_answer = |meant: &Cage| {
        let mut cages = puzzle.cages().to_vec();
        cages[index] = *meant;
        let Ok(corrected) = Puzzle::new(puzzle.size(), cages) else { return false };
        matches!(count_answers_briefly(&corrected, None, progress), Answers::One(_))
    };
    let typed = puzzle.cages()[index];
    let meant = one_slip_away(typed).filter(is_likely).find(gives_one_answer)?;
    Some(Correction { typed, meant })
}

/// The cage with each other sign, and then with each target that is one slip away.
fn one_slip_away(cage: Cage) -> impl Iterator<Item = Cage> {
    let written = cage.as_written();
    let other_signs = Sign::ALL.map(|sign| WrittenCage { sign: Some(sign), ..written });
    let other_targets =
        misspellings(cage.clue.target()).into_iter().map(move |target| WrittenCage { target: Some(target), ..written });
    let cages = other_signs.into_iter().chain(other_targets).filter_map(|other| other.checked().ok());
    cages.filter(move |other| other.as_written() != written)
}

/// A number with a digit changed, added, dropped, or swapped with its neighbour.
fn misspellings(number: u64) -> Vec<u64> {
    let text = number.to_string();
    let mut spellings = Vec::new();
    for at in 0..=text.len() {
        let (before, from_here) = text.split_at(at);
        let after = from_here.get(1..).unwrap_or_default();
        for digit in 0..=9 {
            spellings.push(format!("{before}{digit}{after}"));
            spellings.push(format!("{before}{digit}{from_here}"));
        }
        spellings.push(format!("{before}{after}"));
        if let Some((pair, rest)) = from_here.split_at_checked(2) {
            let (first, second) = pair.split_at(1);
            spellings.push(format!("{before}{second}{first}{rest}"));
        }
    }
    spellings.into_iter().filter_map(|spelling| spelling.parse().ok()).collect()
}
