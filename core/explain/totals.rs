//! Reasons that rest on what some lines come to.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Joining, Sign, Squares};
use crate::techniques::{SetList, Share, Side, Step, Total};

impl Narrator<'_> {
    pub(super) fn whole(&self, step: &Step, is_product: bool, whole: u64, briefly: bool) -> String {
        let lines = self.lines(step.lines);
        match step.lines.iter().count() as u64 {
            1 if briefly => self.words.line_comes_to(is_product, &lines, whole),
            1 => self.words.line_total(is_product, &lines, self.puzzle.size(), whole),
            _ if is_product => self.words.lines_total(true, &lines, &whole.to_string()),
            count => self.words.lines_total(
                false,
                &lines,
                &self.equation(&[count, whole / count.max(1)], Sign::Multiply, whole),
            ),
        }
    }

    pub(super) fn whole_of(&self, step: &Step, total: &Total, briefly: bool) -> String {
        let (words, missing) = (self.words, &total.missing);
        match (missing.is_empty(), total.is_product, &total.cancelled) {
            (true, ..) => self.whole(step, total.is_product, total.whole, briefly),
            (_, true, Some(_)) => {
                words.gaps_multiply_to(&self.lines(step.lines), &self.arithmetic(missing, Sign::Multiply))
            }
            (_, true, None) => words.missing_product(&self.lines(step.lines), &words.all_of(missing), total.whole),
            (_, false, _) => {
                words.gaps_add_up_to(&self.lines(step.lines), &self.equation(&widened(missing), Sign::Add, total.whole))
            }
        }
    }

    /// The last cage's share, once `known` is taken from the whole, after any sentence that it takes to get there.
    pub(super) fn remainder(&self, total: &Total, known: u64) -> (Option<String>, String) {
        let (inverse, nothing) = if total.is_product { (Sign::Divide, 1) } else { (Sign::Subtract, 0) };
        match &total.cancelled {
            Some((taken, left)) => (
                Some(self.words.cancel_out(&self.equation(&widened(taken), Sign::Multiply, known))),
                self.equation(&widened(left), Sign::Multiply, total.inside.1),
            ),
            None if known == nothing => (None, total.inside.1.to_string()),
            None => (None, self.equation(&[total.whole, known], inverse, total.inside.1)),
        }
    }

    /// Its name, and how its amount is worked out where the clue does not say it.
    fn share(&self, step: &Step, share: &Share, sign: Sign, tint: Tint) -> (String, Option<String>) {
        let Share { cage, is_whole, amount, digits, .. } = share;
        let name = self.cage_as(cage, tint);
        self.read(if digits.is_empty() { Squares::NONE } else { step.open(cage.squares) });
        let working = if digits.is_empty() {
            (!is_whole).then(|| self.what_is_left(step, cage, None, *amount))
        } else {
            Some(self.equation(&widened(digits), sign, *amount))
        };
        (if *is_whole { name } else { self.words.rest_of_cage(&name) }, working)
    }

    /// What is known of the lines, with `last` the cage that sticks out. Returns how much that is, too.
    pub(super) fn known(
        &self,
        step: &Step,
        total: &Total,
        last: Option<&Share>,
        briefly: bool,
    ) -> (Option<String>, u64) {
        let (words, sign) = (self.words, if total.is_product { Sign::Multiply } else { Sign::Add });
        let is_one_of_several = step.then.is_some() && total.outside.0.has_several();
        let shares = || {
            total
                .shares
                .iter()
                .map(|share| (share, Tint::First))
                .chain(last.map(|share| (share, if is_one_of_several { Tint::First } else { Tint::Second })))
        };
        let parts: Vec<_> = shares().map(|(share, tint)| self.share(step, share, sign, tint)).collect();
        if let ([(name, Some(working))], Some((share, _)), true) = (&parts[..], shares().next(), total.loose.is_empty())
        {
            return (Some(words.parts_make(1, name, working)), share.amount);
        }
        // An amount that is not on the board keeps its working, however long.
        let (worked, plain): (Vec<_>, Vec<_>) = parts.iter().partition(|(_, working)| working.is_some());
        let is_all_plain = briefly && worked.is_empty() && !plain.is_empty() && plain.len() + total.loose.len() > 1;
        let are_plain_unnamed = briefly && plain.len() > 2;
        let with_working = |(name, working): &(String, Option<String>)| {
            working.as_ref().map_or_else(|| name.clone(), |sum| words.cage_as(name, sum))
        };
        let mut names: Vec<String> = if are_plain_unnamed {
            worked.into_iter().map(with_working).chain([words.other_tinted_cages()]).collect()
        } else {
            parts.iter().map(with_working).collect()
        };
        let digits: Vec<u8> = total.loose.into_iter().map(|square| step.grid[square]).collect();
        self.cite(|cited| cited.digits |= total.loose);
        names.extend(match digits[..] {
            [] => None,
            [digit] => Some(words.placed_digit(digit)),
            _ => Some(if self.is_written() { words.placed_digits() } else { words.spoken_placed_digits() }),
        });
        let loose: Vec<u64> = match sign.apply(digits.iter().copied()) {
            Some(together) if digits.len() > 5 => vec![together],
            _ => widened(&digits),
        };
        let terms: Vec<u64> = shares().map(|(share, _)| share.amount).chain(loose).collect();
        let known =
            if total.is_product { terms.iter().copied().fold(1, u64::saturating_mul) } else { terms.iter().sum() };
        let parts = if is_all_plain {
            self.tinted(
                &if digits.is_empty() { words.tinted_squares() } else { words.tinted_and_circled() },
                Squares::NONE,
                Tint::First,
            )
        } else {
            words.all_of(&names)
        };
        let count = if is_all_plain { 2 } else { names.len().max(digits.len()) };
        let is_worth_saying = !terms.is_empty() && (!total.shares.is_empty() || last.is_some() || digits.len() > 1);
        (is_worth_saying.then(|| words.parts_make(count, &parts, &self.equation(&terms, sign, known))), known)
    }

    pub(super) fn total(
        &self,
        step: &Step,
        cage: &Cage,
        total: &Total,
        side: Side,
        sets: Option<&SetList>,
        briefly: bool,
    ) -> Vec<String> {
        let (words, Total { is_product, whole, inside, outside, .. }) = (self.words, total);
        let (sign, inverse) = if *is_product { (Sign::Multiply, Sign::Divide) } else { (Sign::Add, Sign::Subtract) };
        let amount = if *is_product { inside.1.saturating_mul(outside.1) } else { inside.1 + outside.1 };
        let last = Share {
            cage: *cage,
            is_whole: step.open(cage.squares) == cage.squares,
            amount,
            digits: vec![],
            is_unnoted: false,
            is_hidden: false,
        };
        // A product is taken apart cage by cage, which keeps its numbers small.
        let is_by_its_part = side == Side::Outside && *is_product;
        let counted = (side == Side::Outside && !is_by_its_part).then_some(&last);
        let (known_part, known) = self.known(step, total, counted, briefly);
        let (cancelling, remainder) = self.remainder(total, known);
        let its_part = is_by_its_part.then(|| words.so_part_makes(&self.cage_as(cage, Tint::Second), &remainder));
        let (squares, equation) = match side {
            Side::Inside => (inside.0, remainder),
            Side::Outside if is_by_its_part => {
                let filled = (cage.squares - step.open(cage.squares)).into_iter().map(|at| u64::from(step.grid[at]));
                let divisors = filled.filter(|&digit| digit > 1).chain([inside.1]);
                let terms: Vec<u64> = [cage.clue.target()].into_iter().chain(divisors).collect();
                (outside.0, self.equation(&terms, inverse, outside.1))
            }
            Side::Outside => (outside.0, self.equation(&[known, *whole], inverse, outside.1)),
        };
        let name = self.changed(step, squares);
        let conclusion = match (side, squares.has_several()) {
            (Side::Inside, false) => words.so_one_makes(&name, &equation),
            (Side::Inside, true) => words.so_some_make(&name, &equation),
            (Side::Outside, false) => words.so_one_outside(&name, &equation),
            (Side::Outside, true) => words.so_some_outside(&name, &equation),
        };
        self.read(step.pencilled() & squares);
        let sets = sets.map(|list| self.must_be(step, None, list, &Joining::By(sign)));
        [Some(self.whole_of(step, total, briefly)), known_part, cancelling, its_part, Some(conclusion), sets]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn widened(digits: &[u8]) -> Vec<u64> {
    digits.iter().map(|&digit| digit.into()).collect()
}
