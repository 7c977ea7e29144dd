//! A step's reason, from its evidence to its conclusion.

use super::cages::limit;
use super::narrator::{Narration, Narrator};
use super::sets::lists_supplied_digits;
use crate::puzzle::{Digits, Line, Squares};
use crate::techniques::{Evidence, Rest, Shown, Step};
use crate::words::Voice;

/// Sentences that come before a step's own, such as which digit is wrong.
type Preamble<'a> = Option<&'a dyn Fn() -> Vec<String>>;

impl Narrator<'_> {
    pub fn why(&self, step: &Step) -> Narration {
        self.why_after(None, step)
    }

    /// Never long, as the API promises. Each sentence of a reason leans on those before it, so none can be dropped. When even
    /// the brief reason is too long, this says only where to look and what comes of it.
    pub fn why_in_short(&self, step: &Step) -> Narration {
        let reason = self.why(step);
        if is_within(&reason, self.words.longest_hint()) {
            return reason;
        }
        let start = self.start(step);
        let summary = if let Some((square, digit)) = step.placed() {
            self.words.summary_of_digit(&start, &self.square(square), digit)
        } else {
            let digits = self.words.all_of(step.removed());
            self.words.summary_of_notes(&start, &self.squares(step.conclusion.squares()), &digits)
        };
        self.tell([summary])
    }

    pub(super) fn why_after(&self, opening: Preamble, step: &Step) -> Narration {
        self.tell_apart(step.cages | step.placed().map(|(square, _)| square).into_iter().collect());
        let full = self.account(opening, step, false);
        if is_within(&full, self.words.longest_hint()) || !self.is_written() {
            full
        } else {
            self.account(opening, step, true)
        }
    }

    fn account(&self, opening: Preamble, step: &Step, briefly: bool) -> Narration {
        let pencilling = if briefly { None } else { self.pencilling(step, leans_on(step)) };
        let reason = self.hidden_signs(step).into_iter().chain(pencilling).chain(self.reason(step, briefly));
        // Beside a mistake, the other notes are not the point.
        let trimming = if briefly || opening.is_some() { None } else { self.trimming(step) };
        let opening = opening.map_or(vec![], |opening| opening());
        self.tell(opening.into_iter().chain(reason).chain(trimming).chain(self.conclusion(step, briefly)))
    }

    /// `briefly` leaves to the marks what a crowded position makes too long to say.
    fn reason(&self, step: &Step, briefly: bool) -> Vec<String> {
        let (words, placed) = (self.words, step.conclusion.placed());
        match (&step.evidence, placed) {
            (Evidence::SingleSquare, Some((square, digit))) => vec![words.single_square(&self.square(square), digit)],
            (Evidence::OnlyDigit, Some((square, digit))) => self.only_digit(step, square, digit),
            (Evidence::OnlyPlace { line, refusals }, Some((square, digit))) => {
                self.only_place(step, *line, refusals, (square, digit), briefly)
            }
            (Evidence::Suppose, Some((square, digit))) => {
                vec![words.suppose(&self.square(square), digit), words.see_what_follows()]
            }
            (Evidence::SingleSquare | Evidence::OnlyDigit | Evidence::OnlyPlace { .. } | Evidence::Suppose, None) => {
                vec![]
            }
            (Evidence::InLine { line }, _) => self.in_line(step, *line),
            (Evidence::LastSquare { cage, by_clue }, _) => self.last_square(step, cage, *by_clue),
            (Evidence::NonFactor { cage, left }, _) => self.non_factor(step, cage, *left),
            (Evidence::Bounds { cage, left, others, is_too_big }, _) => {
                self.bounds(step, cage, *left, others, *is_too_big)
            }
            (Evidence::Partner { cage, from, left, partners }, _) => self.partner(step, cage, *from, *left, *partners),
            (Evidence::Shortfall { cage, left, rest }, _) => self.shortfall(step, cage, *left, rest),
            (Evidence::Needs { cage, left, need, digit, count, lines }, _) => {
                self.needs(step, cage, (*left, need), (*digit, *count), *lines, briefly)
            }
            (Evidence::Listing { cage, given, shown, claim }, _) => {
                self.listing(step, cage, given, shown, *claim, briefly)
            }
            (Evidence::Total { cage, total, side, sets }, _) => {
                self.total(step, cage, total, *side, sets.as_ref(), briefly)
            }
            (Evidence::LineRest { cage, line, settled, whole, left, sets }, _) => {
                self.line_rest(step, cage, (*line, *settled), (*whole, *left), sets)
            }
            (Evidence::KnownPart { cage, known, whole, left, sets }, _) => {
                self.known_part(step, cage, *known, (*whole, *left), sets)
            }
            (Evidence::NakedSet { line, squares }, _) => self.naked_set(step, *line, *squares),
            (Evidence::HiddenSet { line, digits, squares }, _) => self.hidden_set(step, *line, *digits, *squares),
            (Evidence::Fish { digit, bases, crossing }, _) => self.fish(step, *digit, *bases, *crossing),
            (Evidence::Chain { digit, links }, _) => self.chain(step, *digit, links),
            (Evidence::Trial { broken, .. }, _) => self.trial(step, &step.moves, *broken),
        }
    }

    /// The digit that a removal leaves; or, away from the board, the notes that would be drawn.
    fn conclusion(&self, step: &Step, briefly: bool) -> Vec<String> {
        let words = self.words;
        if let Some((square, digit)) = step.then {
            if let Some((list, _)) = step.list().filter(|_| step.is_housed) {
                let elsewhere = self.kept_out(step, list.squares - Squares::only(square), digit, briefly);
                return [elsewhere, vec![words.only_one_can_take(list.sets.len(), digit, &self.square(square))]]
                    .concat();
            }
            let is_by_a_line = |offered: Digits| {
                let has_the_rest = |line: Line| offered - step.grid.digits_in(line.squares()) == Digits::only(digit);
                square.lines().into_iter().any(has_the_rest)
            };
            if briefly && step.offered(square).is_none_or(|offered| offered.len() > 1 && !is_by_a_line(offered)) {
                self.read(Squares::only(square));
                self.circle(
                    step,
                    if step.notes[square].is_empty() { square.peers() } else { Squares::NONE },
                    step.offered(square).unwrap_or_default(),
                );
                return vec![words.leaves_one_note(digit, &self.square(square))];
            }
            // The reason has just said it.
            if matches!(step.evidence, Evidence::Partner { partners, .. } if partners.len() == 1)
                || matches!(&step.evidence, Evidence::LineRest { sets, .. } | Evidence::KnownPart { sets, .. } if !sets.squares.has_several())
            {
                return vec![];
            }
            let offered = step.offered(square);
            let mut others = offered.unwrap_or(self.puzzle.digits() - step.removed_from(square)) - Digits::only(digit);
            if let Evidence::Bounds { cage, left, others: made, is_too_big } = &step.evidence {
                let limit = limit(cage, *left, made, *is_too_big);
                others = others
                    .filter(|other| if *is_too_big { u64::from(other) <= limit } else { u64::from(other) >= limit });
                if others.is_empty() {
                    return vec![words.only_that_will_do(digit)];
                }
            }
            return self.one_left(step, square, digit, others, offered.is_some() && !lists_supplied_digits(step));
        }
        let left =
            |&(square, _): &(_, _)| words.digits_in_square(&words.any_of(step.left_in(square)), &self.place(square));
        let removals: Vec<_> =
            step.conclusion.removals().iter().filter(|(at, _)| !step.passed_over.contains(*at)).copied().collect();
        let is_worth_saying =
            self.voice == Voice::Spoken && !removals.is_empty() && !matches!(step.evidence, Evidence::InLine { .. });
        let is_whole = removals.iter().all(|&(square, _)| !step.left_in(square).is_empty());
        Vec::from_iter(
            (is_worth_saying && is_whole).then(|| words.that_leaves(&words.all_of(removals.iter().map(left)))),
        )
    }
}

fn is_within(told: &Narration, characters: usize) -> bool {
    told.text().chars().count() <= characters
}

/// The squares whose candidates a reason takes as known, without saying where they come from.
fn leans_on(step: &Step) -> Squares {
    match &step.evidence {
        Evidence::NakedSet { squares, .. } if squares.into_iter().all(|square| step.notes[square].is_empty()) => {
            Squares::NONE
        }
        Evidence::NakedSet { squares, .. } | Evidence::KnownPart { known: squares, .. } => *squares,
        Evidence::Shortfall { rest: Rest::Lacking(..) | Rest::Unpartnered(_), .. } => Squares::NONE,
        Evidence::Shortfall { .. } | Evidence::Bounds { .. } => step.premise - step.conclusion.squares(),
        Evidence::HiddenSet { .. } | Evidence::Listing { shown: Shown::Ways(_), .. } => step.premise,
        _ => Squares::NONE,
    }
}
