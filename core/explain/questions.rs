//! The question that opens a hint. It says what to look for and where, and gives no answer away.

use super::narrator::{Narration, Narrator, Tint};
use super::purposes::{digit_sought_by, lost_by};
use crate::puzzle::{Digits, Line, Square, Squares};
use crate::techniques::{Evidence, Given, NeedReason, Step};

/// A cage with so few sets is a natural place to begin.
const FEW_SETS: usize = 2;

impl Narrator<'_> {
    /// The question for a route. The goal comes first, since that is what a player could have looked for alone.
    pub fn question(&self, route: &[Step]) -> Narration {
        let words = self.words;
        let (Some(first), Some(last)) = (route.first(), route.last()) else { return Narration::default() };
        let mut sentences = Vec::from_iter(self.why_one_note(last));
        if let ([step], Some((square, digit))) = (route, first.placed()) {
            if let Some(question) = self.question_for_one_step(step, square, digit) {
                sentences.push(question);
                return self.tell(sentences);
            }
        }
        let changed = if last.placed().is_some() { last.placed_squares() } else { last.conclusion.squares() };
        if route.len() == 1 {
            let target = self.squares(changed);
            sentences.extend([self.goal(last, &target), words.ask_what_follows(&target)]);
            return self.tell(sentences);
        }
        // "This square" will be another in each step, so the one that they lead to goes by its mark.
        let target = match last.placed() {
            Some(_) => self.squares_as(&words.marked_square(), changed, Tint::Subject),
            None => self.squares(changed),
        };
        if let (Some((line, digit)), true) = (digit_sought_by(last), last.is_about_finding_a_place()) {
            if let Some(question) = self.question_of_places(route, line, digit) {
                return self.tell(question);
            }
        }
        sentences.extend(self.goal_of_route(last, &target));
        sentences.extend(self.plan(route));
        self.tell(sentences)
    }

    /// For a digit that Fill notes has already left alone in its square, the question is why.
    fn why_one_note(&self, step: &Step) -> Option<String> {
        let (square, _) = step.placed().filter(|_| !step.is_obvious() && !step.is_about_finding_a_place())?;
        (step.retraced[square].len() == 1).then(|| self.words.why_one_note(&self.square(square)))
    }

    /// The goal of a route is that of its `last` step, since the others only prepare it. `target` names its square.
    fn goal_of_route(&self, last: &Step, target: &str) -> Vec<String> {
        let words = self.words;
        let is_in_its_cage = last.evidence.cage().is_some_and(|cage| last.placed_squares().is_within(cage.squares));
        match (&last.evidence, digit_sought_by(last)) {
            (Evidence::OnlyPlace { .. }, _) if self.is_written() => vec![self.goal(last, target)],
            (Evidence::Total { arithmetic, .. }, _) => {
                vec![words.ask_total(arithmetic.is_product, &self.lines(last.lines), target)]
            }
            (evidence, None) if is_in_its_cage && last.lines.is_empty() => {
                Vec::from_iter(evidence.cage().map(|cage| words.ask_cage(&self.cage(cage), target)))
            }
            (Evidence::Listing { claim: Some(_), .. } | Evidence::Needs { .. } | Evidence::OnlyDigit, None) => {
                vec![words.ask_ruled_out(target)]
            }
            _ => vec![self.goal(last, target), words.ask_what_follows(target)],
        }
    }

    /// The question for a route whose steps each keep a digit out of one cage along a line.
    fn question_of_places(&self, route: &[Step], line: Line, digit: u8) -> Option<Vec<String>> {
        let words = self.words;
        let [earlier @ .., _] = route else { return None };
        let first = earlier.first()?;
        if first.is_retraced() {
            return Some(vec![
                words.why_one_place(&self.line(line), digit),
                words.ask_route(route.len(), &self.start(first)),
            ]);
        }
        let places = self.open_in(first, line).filter(|square| first.candidates[square].contains(digit));
        let is_to_the_point = |step: &Step| {
            let own = step.evidence.cage().map_or(Squares::NONE, |cage| cage.squares);
            (places & own).into_iter().any(|square| lost_by(step, square).contains(digit))
        };
        earlier.iter().all(is_to_the_point).then(|| {
            vec![words.ask_refusing_cages(&self.line(line), digit), words.ask_route(route.len(), &self.start(first))]
        })
    }

    /// How a route goes: by another question that must be answered first, or else from where.
    fn plan(&self, route: &[Step]) -> Vec<String> {
        let words = self.words;
        let [earlier @ .., _] = route else { return vec![] };
        let Some(first) = earlier.first() else { return vec![] };
        if let Some(search) = earlier.iter().find(|step| digit_sought_by(step).is_some() || step.is_about_a_total()) {
            return vec![words.ask_route_by_another(route.len()), self.goal(search, "")];
        }
        let lists_a_cage = matches!(first.evidence, Evidence::Listing { given: Given::Nothing, .. });
        if lists_a_cage && (1..=FEW_SETS).contains(&first.sets().len()) {
            vec![words.ask_route_from_few_sets(route.len(), &self.start(first))]
        } else {
            vec![words.ask_route(route.len(), &self.start(first))]
        }
    }

    /// Just the question that would lead a player to this step.
    pub(super) fn goal_of(&self, step: &Step) -> Narration {
        self.tell_apart(self.puzzle.squares());
        let target = if step.is_obvious() { self.squares(step.conclusion.squares()) } else { String::new() };
        self.tell([self.goal(step, &target)])
    }

    /// What a player who is to find this step should ask themselves. `target` names the squares that the route is for.
    fn goal(&self, step: &Step, target: &str) -> String {
        let words = self.words;
        match &step.evidence {
            Evidence::OnlyPlace { line, .. } => {
                words.ask_place(step.placed().map_or(0, |(_, digit)| digit), &self.line(*line))
            }
            Evidence::Listing { cage, given, claim, .. } => match (given, claim) {
                (Given::Supplies { line, digits, .. }, _) => words.ask_place(digits.smallest(), &self.line(*line)),
                (Given::Share(arithmetic), _) => {
                    words.ask_total(arithmetic.is_product, &self.lines(step.lines), &self.cage(cage))
                }
                (Given::Parity { .. } | Given::Range { .. } | Given::Cases { .. }, _) => {
                    words.ask_total(false, &self.lines(step.lines), &self.cage(cage))
                }
                (Given::Beside { other, line, .. }, _) => words.ask_taken(&self.cage(other), &self.line(*line)),
                (Given::Nothing, Some(line)) => words.ask_taken(&self.cage(cage), &self.line(*line)),
                (Given::Nothing, None) => words.ask_making(&self.cage(cage)),
            },
            Evidence::Total { cage, arithmetic, .. } => {
                words.ask_total(arithmetic.is_product, &self.lines(step.lines), &self.cage(cage))
            }
            Evidence::LastSquare { cage, .. }
            | Evidence::NonFactor { cage, .. }
            | Evidence::Partner { cage, .. }
            | Evidence::Shortfall { cage, .. }
            | Evidence::KnownPart { cage, .. } => words.ask_making(&self.cage(cage)),
            Evidence::Bounds { cage, .. } => words.ask_bounds(&self.cage(cage)),
            Evidence::Needs { cage, .. } => words.ask_needed(&self.cage(cage)),
            Evidence::LineRest { cage, line, .. } => words.ask_taken(&self.cage(cage), &self.line(*line)),
            Evidence::NakedSet { line, .. } => words.ask_naked_set(&self.line(*line)),
            Evidence::HiddenSet { line, .. } => words.ask_hidden_set(&self.line(*line)),
            Evidence::Fish { digit, bases, .. } => words.ask_place(*digit, &self.lines(*bases)),
            Evidence::Chain { .. } => words.ask_chain(),
            Evidence::Suppose | Evidence::Trial { .. } => words.ask_trial(),
            Evidence::SingleSquare | Evidence::OnlyDigit | Evidence::InLine { .. } => words.ask_ruled_out(target),
        }
    }

    /// The question for a step that places a digit on its own, if its kind has one.
    fn question_for_one_step(&self, step: &Step, square: Square, digit: u8) -> Option<String> {
        let words = self.words;
        let question = match &step.evidence {
            Evidence::SingleSquare => words.ask_single(&self.square(square)),
            Evidence::LastSquare { cage, .. } => {
                self.tint(Squares::only(square), Tint::Subject);
                words.ask_last(&self.cage(cage))
            }
            Evidence::OnlyDigit => self.question_for_only_digit(step, square, digit),
            Evidence::OnlyPlace { line, .. } => words.ask_place(digit, &self.line(*line)),
            Evidence::Total { arithmetic, .. } => {
                words.ask_total(arithmetic.is_product, &self.lines(step.lines), &self.square(square))
            }
            Evidence::Listing { cage, given: Given::Nothing, claim: None, .. } | Evidence::Partner { cage, .. } => {
                words.ask_cage(&self.cage(cage), &self.square(square))
            }
            Evidence::Needs { cage, reason: NeedReason::InEverySet(list), .. }
                if step.lines.is_empty() && list.in_every_set().len() > 1 =>
            {
                words.ask_cage(&self.cage(cage), &self.square(square))
            }
            _ => return None,
        };
        Some(question)
    }

    fn question_for_only_digit(&self, step: &Step, square: Square, digit: u8) -> String {
        let name = self.square(square);
        if let Some(line) = self.full_line(step, square) {
            return self.words.ask_missing(&self.line(line));
        }
        let by_lines = self.puzzle.digits() - step.grid.digits_in(square.peers());
        if step.notes[square].is_empty() && by_lines == Digits::only(digit) {
            let [row, column] = square.lines();
            return self.words.ask_crossing(&self.line(row), &self.line(column), &name);
        }
        self.words.ask_notes(&name)
    }
}
