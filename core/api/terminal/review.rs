//! A review as plain data.

use crate::learn::{JudgedDigit, Judgement, Review};
use crate::play::EnteredDigit;
use crate::techniques::Technique;
use crate::words::Words;

/// A digit that the player entered. One that Undo or Redo brought back is not entered again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedDigit {
    /// The square's number.
    pub square: i32,
    /// From 1.
    pub digit: i32,
    /// What the review makes of the digit.
    pub verdict: Verdict,
    /// For a digit that follows, the hardest technique on the route to it.
    pub technique: Option<Technique>,
    /// The verdict in a few words, for players.
    pub text: String,
}

/// What a review tells a program about one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It was entered after a checkpoint, and Go back took it back.
    Tried,
    /// It is not the answer's digit.
    Wrong,
    /// A hint had led to its square, or may have.
    Hinted,
    /// A short route led to it from the board as it stood.
    Follows,
    /// It is right, but no short route led to it.
    Leap,
}

impl Verdict {
    const fn of(judgement: Judgement) -> Self {
        match judgement {
            Judgement::Tried => Self::Tried,
            Judgement::Wrong | Judgement::WrongOrTried => Self::Wrong,
            Judgement::Hinted | Judgement::Unrecorded => Self::Hinted,
            Judgement::Follows => Self::Follows,
            Judgement::Leap => Self::Leap,
        }
    }
}

impl ReviewedDigit {
    pub(super) fn all_of(review: &Review) -> Vec<Self> {
        let size = review.digit_log.puzzle.size();
        review
            .digit_log
            .digits
            .iter()
            .zip(&review.judged)
            .map(|(entered, judged)| Self::of(entered, judged, size))
            .collect()
    }

    fn of(entered: &EnteredDigit, judged: &JudgedDigit, size: u8) -> Self {
        let verdict = Verdict::of(judged.judgement);
        let route = if verdict == Verdict::Follows { judged.needed.as_ref() } else { None };
        Self {
            square: entered.square.number(size).into(),
            digit: entered.digit.into(),
            verdict,
            technique: route.map(|route| route.technique),
            text: Words::usual().digit_summary(judged),
        }
    }
}
