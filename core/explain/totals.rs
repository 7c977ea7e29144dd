//! Reasons that rest on what some lines come to.

use super::cages::{is_total, sign_of};
use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Sign, Squares};
use crate::solve::DigitSet;
use crate::techniques::{CagePart, CageShare, LineArithmetic, Step};

/// More placed digits than this are given as one amount, and not one by one.
const MOST_DIGITS_WRITTEN_OUT: usize = 5;
/// Told briefly, more cages than this are not named unless their amounts need working out.
const MOST_CAGES_NAMED_BRIEFLY: usize = 2;

/// A cage that a total counts, as its sentence has it.
struct CountedCage {
    name: String,
    amount: u64,
    /// How the amount is worked out, when the clue does not say it.
    working: Option<String>,
}

impl Narrator<'_> {
    /// A total says what the lines come to, what is known of them, and what that leaves for one part of the last cage.
    pub(super) fn total(
        &self,
        step: &Step,
        cage: &Cage,
        arithmetic: &LineArithmetic,
        part: CagePart,
        briefly: bool,
    ) -> Vec<String> {
        let words = self.words;
        let LineArithmetic { is_product, whole, inside, outside, .. } = *arithmetic;
        let mut counted = self.counted_cages(step, arithmetic);
        // A sum counts all of a cage that sticks out, and then has too much. A product is taken apart cage by cage
        // instead, which keeps its numbers small.
        if part == CagePart::Outside && !is_product {
            counted.push(self.cage_that_sticks_out(step, cage, arithmetic));
        }
        let mut sentences = self.sets_of_shares(step, arithmetic);
        sentences.push(self.whole_of(step, arithmetic, briefly));
        let remainder = self.take_off_the_known(step, arithmetic, &counted, briefly, &mut sentences);
        let (squares, equation) = match part {
            CagePart::Inside => (inside.squares, remainder),
            CagePart::Outside if is_product => {
                sentences.push(words.so_part_makes(&self.cage_as(cage, Tint::Second), &remainder));
                let divisors = step.filled_in(cage).map(u64::from).filter(|&digit| digit > 1).chain([inside.amount]);
                let terms: Vec<u64> = [cage.clue.target()].into_iter().chain(divisors).collect();
                (outside.squares, self.equation(&terms, Sign::Divide, outside.amount))
            }
            CagePart::Outside => {
                (outside.squares, self.equation(&[whole + outside.amount, whole], Sign::Subtract, outside.amount))
            }
        };
        let name = self.changed(step, squares);
        sentences.push(match (part, squares.has_several()) {
            (CagePart::Inside, false) => words.so_one_makes(&name, &equation),
            (CagePart::Inside, true) => words.so_some_make(&name, &equation),
            (CagePart::Outside, false) => words.so_one_outside(&name, &equation),
            (CagePart::Outside, true) => words.so_some_outside(&name, &equation),
        });
        self.read(step.pencilled() & squares);
        if let Some((list, joining)) = step.list() {
            sentences.push(self.must_be(step, None, list, &joining));
        }
        sentences
    }

    /// The sentences that lead to the share of the cage called `name`, before that cage is listed.
    pub(super) fn share_of_cage(
        &self,
        step: &Step,
        cage: &Cage,
        name: &str,
        arithmetic: &LineArithmetic,
        briefly: bool,
    ) -> Vec<String> {
        let counted = self.counted_cages(step, arithmetic);
        let mut sentences = self.sets_of_shares(step, arithmetic);
        sentences.push(self.whole_of(step, arithmetic, briefly));
        let equation = self.take_off_the_known(step, arithmetic, &counted, briefly, &mut sentences);
        sentences.push(if cage.squares == arithmetic.inside.squares {
            self.words.so_cage_makes(name, &equation)
        } else {
            self.words.so_part_makes(name, &equation)
        });
        sentences
    }

    /// The sentence that says what the step's lines come to with all their digits.
    pub(super) fn whole_lines(&self, step: &Step, is_product: bool, whole: u64, briefly: bool) -> String {
        let words = self.words;
        let lines = self.lines(step.lines);
        match step.lines.iter().count() as u64 {
            1 if briefly => words.line_comes_to(is_product, &lines, whole),
            1 => words.line_total(is_product, &lines, self.puzzle.size(), whole),
            _ if is_product => words.lines_total(true, &lines, &whole.to_string()),
            count => {
                let each = whole / count.max(1);
                let together = words.lines_total(false, &lines, &self.equation(&[count, each], Sign::Multiply, whole));
                self.as_one([words.each_line_makes(self.puzzle.size(), each), together])
            }
        }
    }

    /// The sentence that says what the lines come to, or what the digits that they lack do.
    fn whole_of(&self, step: &Step, arithmetic: &LineArithmetic, briefly: bool) -> String {
        let words = self.words;
        let LineArithmetic { is_product, whole, ref missing, .. } = *arithmetic;
        if missing.is_empty() {
            return self.whole_lines(step, is_product, whole, briefly);
        }
        let lines = self.lines(step.lines);
        if !is_product {
            words.gaps_add_up_to(&lines, &self.equation(&as_terms(missing), Sign::Add, whole))
        } else if arithmetic.cancelling.is_some() {
            words.gaps_multiply_to(&lines, &self.arithmetic(missing, Sign::Multiply))
        } else {
            words.missing_product(&lines, &words.all_of(missing), whole)
        }
    }

    /// Where the digits come from, of each cage that a total counts by its one set, unless the notes show them.
    fn sets_of_shares(&self, step: &Step, arithmetic: &LineArithmetic) -> Vec<String> {
        let is_news = |share: &&CageShare| {
            let open = step.open(share.cage.squares);
            !share.digits.is_empty() && (share.is_unnoted || !step.unnoted(open).is_empty())
        };
        let sentence = |share: &CageShare| {
            let cage = &share.cage;
            let listed: DigitSet = share.digits.iter().copied().collect();
            let rest = if share.is_whole { step.filled_in(cage).fold(listed, DigitSet::without) } else { listed };
            let has_working = is_total(cage) && step.filled_in(cage).any(|digit| digit > 1);
            if let (true, Some(left)) = (has_working, sign_of(cage).apply(rest.digits())) {
                let equation = self.what_is_left(step, cage, Digits::NONE, left);
                return self.words.rest_holds(&equation, &self.cage(cage), &self.words.all_of(rest.digits()));
            }
            let whole = step.filled_in(cage).fold(rest, DigitSet::with);
            self.words.cage_holds(&self.cage(cage), &self.words.all_of(whole.digits()))
        };
        arithmetic.shares.iter().filter(is_news).map(sentence).collect()
    }

    fn counted_cages(&self, step: &Step, arithmetic: &LineArithmetic) -> Vec<CountedCage> {
        let counted = |share: &CageShare| {
            let mut counted = self.counted_cage(step, &share.cage, share.is_whole, share.amount, Tint::First);
            if !share.digits.is_empty() {
                self.read(step.open(share.cage.squares));
                counted.working = Some(self.equation(&as_terms(&share.digits), arithmetic.sign(), share.amount));
            }
            counted
        };
        arithmetic.shares.iter().map(counted).collect()
    }

    fn cage_that_sticks_out(&self, step: &Step, cage: &Cage, arithmetic: &LineArithmetic) -> CountedCage {
        // When the step goes on to a digit in one of several squares, those squares have the second tint.
        let is_second_taken = step.then_placed.is_some() && arithmetic.outside.squares.has_several();
        let tint = if is_second_taken { Tint::First } else { Tint::Second };
        let amount = arithmetic.inside.amount + arithmetic.outside.amount;
        self.counted_cage(step, cage, !step.is_started(cage), amount, tint)
    }

    fn counted_cage(&self, step: &Step, cage: &Cage, is_whole: bool, amount: u64, tint: Tint) -> CountedCage {
        let name = self.cage_as(cage, tint);
        if is_whole {
            return CountedCage { name, amount, working: None };
        }
        let working = Some(self.what_is_left(step, cage, Digits::NONE, amount));
        CountedCage { name: self.words.rest_of_cage(&name), amount, working }
    }

    /// Adds the sentences that count what is known of the lines. Returns the equation that takes that off their whole.
    fn take_off_the_known(
        &self,
        step: &Step,
        arithmetic: &LineArithmetic,
        cages: &[CountedCage],
        briefly: bool,
        sentences: &mut Vec<String>,
    ) -> String {
        let words = self.words;
        let sign = arithmetic.sign();
        let digits: Vec<u8> = arithmetic.loose.into_iter().map(|square| step.grid[square]).collect();
        self.cite(|cited| cited.digits |= arithmetic.loose);
        let mut terms: Vec<u64> = cages.iter().map(|cage| cage.amount).collect();
        match sign.apply(digits.iter().copied()) {
            Some(together) if digits.len() > MOST_DIGITS_WRITTEN_OUT => terms.push(together),
            _ => terms.extend(as_terms(&digits)),
        }
        let known =
            if arithmetic.is_product { terms.iter().copied().fold(1, u64::saturating_mul) } else { terms.iter().sum() };
        match (cages, &digits[..]) {
            // One placed digit needs no counting.
            ([], [] | [_]) => {}
            ([CountedCage { name, working: Some(working), .. }], []) => {
                sentences.push(words.parts_make(1, name, working))
            }
            _ => {
                let (count, parts) = self.name_of_known_parts(cages, &digits, briefly);
                sentences.push(words.parts_make(count, &parts, &self.equation(&terms, sign, known)));
            }
        }
        let share = arithmetic.inside.amount;
        if let Some(cancelling) = &arithmetic.cancelling {
            sentences.push(words.cancel_out(&self.equation(&as_terms(&cancelling.taken), sign, known)));
            return self.equation(&as_terms(&cancelling.left), sign, share);
        }
        match (arithmetic.is_product, known) {
            (true, 1) | (false, 0) => share.to_string(),
            (true, _) => self.equation(&[arithmetic.whole, known], Sign::Divide, share),
            (false, _) => self.equation(&[arithmetic.whole, known], Sign::Subtract, share),
        }
    }

    /// Names the cages and the placed digits that a total counts, after how many things the verb is to agree with.
    fn name_of_known_parts(&self, cages: &[CountedCage], digits: &[u8], briefly: bool) -> (usize, String) {
        let words = self.words;
        let plain_cages = cages.iter().filter(|cage| cage.working.is_none()).count();
        if briefly && plain_cages == cages.len() && plain_cages > 0 && plain_cages + digits.len() > 1 {
            let marks = if digits.is_empty() { words.tinted_squares() } else { words.tinted_and_circled() };
            return (2, self.tinted(&marks, Squares::NONE, Tint::First));
        }
        let names_plain_cages = !briefly || plain_cages <= MOST_CAGES_NAMED_BRIEFLY;
        let mut names = vec![];
        for cage in cages {
            match &cage.working {
                // An amount that is not on the board keeps its working, however long.
                Some(working) => names.push(words.cage_as(&cage.name, working)),
                None if names_plain_cages => names.push(cage.name.clone()),
                None => {}
            }
        }
        if !names_plain_cages {
            names.push(words.other_tinted_cages());
        }
        match digits {
            [] => {}
            [digit] => names.push(words.placed_digit(*digit)),
            _ if self.is_written() => names.push(words.placed_digits()),
            _ => names.push(words.spoken_placed_digits()),
        }
        (names.len().max(digits.len()), words.all_of(&names))
    }
}

/// The digits as the terms of an equation.
fn as_terms(digits: &[u8]) -> Vec<u64> {
    digits.iter().map(|&digit| digit.into()).collect()
}
