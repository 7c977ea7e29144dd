//! Whether a draft is a puzzle with one answer, and if not, where to look.

use super::{Draft, Flaw};
use crate::generate::{Level, PuzzleWithAnswer, level_of};
use crate::puzzle::{Cage, Puzzle, Sign, Squares, WrittenCage};
use crate::solve::search::{Answers, count_answers, count_answers_briefly};
use crate::solve::{Progress, can_be_filled};

/// More than this, and marking them would not help.
const MOST_SUSPECTS: usize = 6;
const MOST_FORGOTTEN_SIGNS: usize = 3;

#[derive(Clone, Debug)]
pub enum Diagnosis {
    Flawed(WrittenCage, Flaw),
    Uncaged(Squares),
    /// No answer. Any one of these clues could be to blame, and with none listed no single clue is.
    NoAnswer(Vec<Cage>),
    /// No answer, and one slip of the finger in this clue would explain that.
    Slip {
        typed: Cage,
        meant: Cage,
    },
    /// Two of the answers differ in these squares.
    Several(Squares),
    /// Several answers, and these few cages have no sign.
    MissingSigns(Vec<Cage>),
    TooHardToCheck,
    Sound(Box<PuzzleWithAnswer>, Level),
}

impl Diagnosis {
    /// Where to look.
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

/// `counted` spares a second count of the answers.
pub fn diagnose(draft: &Draft, counted: Option<Answers>, progress: &Progress) -> Diagnosis {
    if let Some((cage, flaw)) = draft.flaws().next() {
        return Diagnosis::Flawed(cage, flaw);
    }
    let Some(puzzle) = draft.puzzle() else {
        return Diagnosis::Uncaged(draft.uncaged());
    };
    match counted.unwrap_or_else(|| count_answers(&puzzle, progress)) {
        Answers::One(answer) => {
            Diagnosis::Sound(Box::new(PuzzleWithAnswer { puzzle: puzzle.clone(), answer }), level_of(&puzzle))
        }
        Answers::Several(squares) => {
            let unsigned: Vec<Cage> =
                puzzle.hidden_cages().filter(|cage| cage.squares.touches(squares)).copied().collect();
            // Where many signs are hidden, they are meant to be.
            let are_slips = !unsigned.is_empty() && puzzle.hidden_cages().count() <= MOST_FORGOTTEN_SIGNS;
            if are_slips { Diagnosis::MissingSigns(unsigned) } else { Diagnosis::Several(squares) }
        }
        Answers::Unknown => Diagnosis::TooHardToCheck,
        Answers::None => blame(&puzzle, progress),
    }
}

/// A suspect is a clue without which there would be an answer. Those that are one slip from working come first.
fn blame(puzzle: &Puzzle, progress: &Progress) -> Diagnosis {
    let cages = puzzle.cages();
    let suspects: Vec<usize> = (0..cages.len())
        .filter(|&index| count_answers_briefly(puzzle, Some(index), progress) != Answers::None)
        .collect();
    let mend = |&index: &usize| {
        let works = |meant: &Cage| {
            let mut changed = cages.to_vec();
            changed[index] = *meant;
            let answers =
                Puzzle::new(puzzle.size(), changed).map(|changed| count_answers_briefly(&changed, None, progress));
            matches!(answers, Ok(Answers::One(_)))
        };
        // A paper that has no long − or ÷ elsewhere will not have meant one here.
        let is_likely =
            |meant: &Cage| can_be_filled(meant, puzzle.size()) && (!meant.is_long() || puzzle.has_long_cage());
        let meant = slips(cages[index]).filter(is_likely).find(works)?;
        Some((cages[index], meant))
    };
    let mended: Vec<(Cage, Cage)> =
        if suspects.len() > 2 * MOST_SUSPECTS { vec![] } else { suspects.iter().filter_map(mend).collect() };
    let blamed: Vec<Cage> = match mended[..] {
        [(typed, meant)] => return Diagnosis::Slip { typed, meant },
        // A clue may be more than one slip out, so the others are left out only when there are too many.
        _ if suspects.len() <= MOST_SUSPECTS => suspects.into_iter().map(|index| cages[index]).collect(),
        _ => mended.into_iter().map(|(typed, _)| typed).collect(),
    };
    Diagnosis::NoAnswer(if blamed.len() > MOST_SUSPECTS { vec![] } else { blamed })
}

/// The clue with another sign, or with a digit changed, added, dropped or swapped with its neighbour.
fn slips(cage: Cage) -> impl Iterator<Item = Cage> {
    let typed = cage.clue.target().to_string();
    let mut spellings = Vec::new();
    for at in 0..=typed.len() {
        let (before, from) = typed.split_at(at);
        let after = from.get(1..).unwrap_or_default();
        for digit in 0..=9 {
            spellings.extend([format!("{before}{digit}{after}"), format!("{before}{digit}{from}")]);
        }
        spellings.push(format!("{before}{after}"));
        spellings.extend(from.get(..2).map(|pair| format!("{before}{}{}{}", &pair[1..], &pair[..1], &from[2..])));
    }
    let targets = spellings.into_iter().filter_map(|spelling| spelling.parse().ok());
    let written = cage.as_written();
    let signs = Sign::ALL.map(|sign| WrittenCage { sign: Some(sign), ..written });
    let slips = signs.into_iter().chain(targets.map(move |target| WrittenCage { target: Some(target), ..written }));
    slips.filter_map(|slip| slip.checked().ok()).filter(move |slip| slip.as_written() != written)
}
