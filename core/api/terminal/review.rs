//! A review without its picture.

use crate::learn::{JudgedDigit, Judgement, Review};
use crate::play::EnteredDigit;
use crate::words::Words;

/// A digit that the player entered. One that Undo or Redo brought back is not entered again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedDigit {
    /// Its number.
    pub square: i32,
    /// From 1.
    pub digit: i32,
    /// `tried`, when Go back took it back; `wrong`; `hinted`; `follows`, when a short route led to it from the board as it stood; or else `leap`.
    pub verdict: String,
    /// For `follows`, that route's hardest technique, named as in `ExplainedStep`.
    pub technique: Option<String>,
    /// The verdict in a few words, for players.
    pub text: String,
}

impl ReviewedDigit {
    pub(super) fn all_of(review: &Review) -> Vec<Self> {
        let one = |(entered, judged): (&EnteredDigit, &JudgedDigit)| Self {
            square: entered.square.number(review.digit_log.puzzle.size()).into(),
            digit: entered.digit.into(),
            verdict: <&str>::from(judged.judgement).into(),
            technique: (judged.needed.as_ref().filter(|_| judged.judgement == Judgement::Follows))
                .map(|needed| <&str>::from(needed.technique).into()),
            text: Words::usual().digit_summary(judged),
        };
        review.digit_log.digits.iter().zip(&review.judged).map(one).collect()
    }
}
