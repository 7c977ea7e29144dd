//! Why some cages plainly have no use for a digit.

use super::cages::{is_total, sign_of};
use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Sign, Squares};
use crate::techniques::{Refusal, Step};

impl Narrator<'_> {
    /// The reason for each cage. They take the two `tints` in turn.
    pub(super) fn refusals(
        &self,
        step: &Step,
        refusals: &[(Cage, Refusal)],
        digit: u8,
        tints: [Tint; 2],
    ) -> Vec<String> {
        let (products, mut alone): (Vec<_>, Vec<_>) =
            refusals.iter().partition(|(_, refusal)| matches!(refusal, Refusal::NoMultiple));
        let mut sentences = vec![];
        match products[..] {
            [] => {}
            [only] => alone.insert(0, only),
            _ => sentences.push(self.no_multiples(products.iter().map(|(cage, _)| cage), digit, tints[0])),
        }
        for ((cage, refusal), tint) in alone.into_iter().zip(tints.into_iter().cycle().skip(sentences.len())) {
            sentences.push(self.refusal(step, cage, refusal, digit, tint));
        }
        sentences
    }

    /// One sentence for several products that the digit does not divide.
    fn no_multiples<'c>(&self, cages: impl Iterator<Item = &'c Cage>, digit: u8, tint: Tint) -> String {
        let words = self.words;
        if self.is_written() {
            let clues = cages.map(|cage| self.tinted(&cage.clue.to_string(), cage.squares, tint));
            words.clues_no_multiple(&words.all_of(clues), digit)
        } else {
            words.spoken_no_multiples(&words.all_of(cages.map(|cage| self.cage_as(cage, tint))), digit)
        }
    }

    /// The lines that keep the partners out of the `other` square, or out of both squares of a pair.
    fn lines_holding_along(&self, step: &Step, other: Squares, partners: Digits) -> Vec<String> {
        let Some(line) = other.common_line().filter(|_| other.has_several()) else {
            return self.lines_holding(step, other, partners);
        };
        self.circle(step, line.squares(), partners);
        vec![self.words.line_already_has(&self.line(line), &self.words.all_of(partners))]
    }

    fn refusal(&self, step: &Step, cage: &Cage, refusal: &Refusal, digit: u8, tint: Tint) -> String {
        let words = self.words;
        let name = self.cage_as(cage, tint);
        match *refusal {
            Refusal::NoMultiple => words.no_multiple(cage.clue.target(), digit, &name),
            Refusal::TooLittleLeft { left } if sign_of(cage) == Sign::Multiply => {
                words.refused_by_product(&name, &self.what_is_left(step, cage, Digits::NONE, left), digit)
            }
            Refusal::TooLittleLeft { left } => words.refused_by_sum(step.is_started(cage), &name, left, digit),
            Refusal::Leaves { left, .. } if cage.squares.len() == 2 => {
                words.partner_too_big(&name, digit, &left.to_string())
            }
            Refusal::PartnersTaken { partners, other } => {
                let need = words.partner_too_big(&name, digit, &words.any_of(partners));
                self.as_one([need].into_iter().chain(self.lines_holding_along(step, other, partners)))
            }
            Refusal::Leaves { left, is_too_much } => {
                let equation = self.what_is_left(step, cage, Digits::only(digit), left);
                words.refused_by_size(is_too_much, digit, &name, &equation, step.open(cage.squares).len() - 1)
            }
            Refusal::NoPartner => words.no_partner(&name, digit),
            Refusal::WantsOthers { filled, partners } => {
                words.refused_by_partner(&name, filled, &words.any_of(partners))
            }
            Refusal::InNoSet(ref sets) => {
                let is_for_the_rest = step.is_started(cage) && is_total(cage);
                let reason =
                    words.refused_by_sets(is_for_the_rest, &name, &self.sets(sets, &step.joining(cage)), digit);
                // What is left of a product cannot be seen at a glance.
                let left = sets.first().and_then(|set| Sign::Multiply.apply(set.iter().copied()));
                match left
                    .filter(|&left| sign_of(cage) == Sign::Multiply && is_for_the_rest && left != cage.clue.target())
                {
                    Some(left) => {
                        let working = words.rest_must_make(&name, &self.what_is_left(step, cage, Digits::NONE, left));
                        self.as_one([working, words.that_must_be(&self.sets(sets, &step.joining(cage)))])
                    }
                    None => reason,
                }
            }
        }
    }
}
