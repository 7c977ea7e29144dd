//! A step's reason, from its evidence to its conclusion.

use super::cages::bound_on_square;
use super::narrator::{Narration, Narrator};
use super::sets::lists_supplied_digits;
use crate::puzzle::{Digits, Line, Square, Squares};
use crate::techniques::{Evidence, NeedReason, Obstacle, Shown, Step};
use crate::words::Voice;

/// Makes the sentences that come before a step's own, such as which digit is wrong.
type Preamble<'a> = Option<&'a dyn Fn() -> Vec<String>>;

impl Narrator<'_> {
    /// The reason for a step.
    pub fn why(&self, step: &Step) -> Narration {
        self.why_after(None, step)
    }

    /// The reason for a step, in no more characters than the API promises.
    ///
    /// Each sentence of a reason leans on those before it, so none can be dropped. When even the brief reason is too
    /// long, this says only where to look and what comes of it.
    pub fn why_in_short(&self, step: &Step) -> Narration {
        let reason = self.why(step);
        if self.is_short(&reason) {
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

    /// The reason for a step, after some other sentences. Beside the board, a long reason is told briefly.
    pub(super) fn why_after(&self, preamble: Preamble, step: &Step) -> Narration {
        self.tell_apart(step.cages | step.placed_squares());
        let full = self.whole_account(preamble, step, false);
        if self.is_short(&full) || !self.is_written() { full } else { self.whole_account(preamble, step, true) }
    }

    fn is_short(&self, narration: &Narration) -> bool {
        narration.text().chars().count() <= self.words.longest_hint()
    }

    fn whole_account(&self, preamble: Preamble, step: &Step, briefly: bool) -> Narration {
        let source_of_notes = if briefly { None } else { self.source_of_notes(step) };
        let signs = self.hidden_signs(step);
        let reason = self.reason(step, briefly);
        // Beside a mistake, the other notes are not the point.
        let trimming = if briefly || preamble.is_some() { None } else { self.trimming(step) };
        let opening = preamble.map_or(vec![], |preamble| preamble());
        let ending = match step.then_placed {
            Some((square, digit)) => self.digit_that_follows(step, square, digit, briefly),
            None => Vec::from_iter(self.spoken_notes(step)),
        };
        self.tell(opening.into_iter().chain(signs).chain(source_of_notes).chain(reason).chain(trimming).chain(ending))
    }

    /// The sentences for each kind of evidence.
    fn reason(&self, step: &Step, briefly: bool) -> Vec<String> {
        match &step.evidence {
            Evidence::SingleSquare => self.single_square(step),
            Evidence::LastSquare { cage, by_clue } => self.last_square(step, cage, *by_clue),
            Evidence::OnlyDigit => self.only_digit(step),
            Evidence::InLine { line } => self.in_line(step, *line),
            Evidence::OnlyPlace { line, refusals } => self.only_place(step, *line, refusals, briefly),
            Evidence::NonFactor { cage, left } => self.non_factor(step, cage, *left),
            Evidence::Bounds { cage, left, others, end } => self.bounds(step, cage, *left, others, *end),
            Evidence::Partner { cage, from, left, partners } => self.partner(step, cage, *from, *left, *partners),
            Evidence::Shortfall { cage, needed, obstacle } => self.shortfall(step, cage, *needed, obstacle),
            Evidence::Needs { cage, left, reason, digit, count } => {
                let mut sentences = match reason {
                    NeedReason::InEverySet(list) => self.cage_sets(step, cage, *left, list, briefly),
                    NeedReason::Factor => self.needed_factor(step, cage, *left, *digit, *count),
                };
                if step.sets().len() > 1 && step.lines.is_empty() && *count == 1 {
                    sentences.push(self.words.each_set_has(*digit));
                }
                sentences.extend(self.where_it_must_go(step, cage, *digit, *count, briefly));
                sentences
            }
            Evidence::Listing { cage, given, shown, claim } => self.listing(step, cage, given, shown, *claim, briefly),
            Evidence::Total { cage, arithmetic, part, .. } => self.total(step, cage, arithmetic, *part, briefly),
            Evidence::LineRest { cage, line, settled, whole, left, sets } => {
                let mut sentences = self.line_rest(step, cage, *line, *settled, *whole, *left);
                sentences.extend(self.sets_for_the_rest(step, cage, sets));
                sentences
            }
            Evidence::KnownPart { cage, known, whole, left, sets } => {
                let mut sentences = self.known_part(step, cage, *known, *whole, *left);
                sentences.extend(self.sets_for_the_rest(step, cage, sets));
                sentences
            }
            Evidence::NakedSet { line, squares } => self.naked_set(step, *line, *squares),
            Evidence::HiddenSet { line, digits, squares } => self.hidden_set(step, *line, *digits, *squares),
            Evidence::Fish { digit, bases, crossing } => self.fish(step, *digit, *bases, *crossing),
            Evidence::Chain { digit, links } => self.chain(step, *digit, links),
            Evidence::Suppose => self.suppose(step),
            Evidence::Trial { broken, .. } => self.trial(step, *broken),
        }
    }

    /// Where the candidates come from, when the reason leans on squares that have had no notes so far.
    fn source_of_notes(&self, step: &Step) -> Option<String> {
        let unnoted = step.unnoted(step.open(leans_on(step)));
        let narrowed = unnoted.filter(|square| step.candidates[square] != self.puzzle.digits());
        let are_on_show = narrowed.into_iter().all(|square| !step.retraced[square].is_empty());
        let in_cage = step.open(step.cages);
        let is_the_other_of_two = in_cage.len() == 2 && in_cage - step.conclusion.squares() == narrowed;
        match narrowed.single() {
            Some(square) if is_the_other_of_two => {
                self.circle(step, square.peers(), self.puzzle.digits());
                Some(self.words.lines_leave(&self.the_other(narrowed), &self.words.any_of(step.candidates[square])))
            }
            _ if are_on_show => None,
            _ => Some(self.words.note_first()),
        }
    }

    /// Why the candidates that go leave this digit in this square.
    fn digit_that_follows(&self, step: &Step, square: Square, digit: u8, briefly: bool) -> Vec<String> {
        let words = self.words;
        if let (Some(list), true) = (step.set_list(), step.is_only_place_left) {
            let mut sentences = self.kept_out(step, list.squares - Squares::only(square), digit, briefly);
            sentences.push(words.only_one_can_take(list.sets.len(), digit, &self.square(square)));
            return sentences;
        }
        let offered = step.offered(square);
        let is_settled_by_one_line = |offered: Digits| {
            let has_the_rest = |line: Line| offered - step.grid.digits_in(line.squares()) == Digits::only(digit);
            square.lines().into_iter().any(has_the_rest)
        };
        if briefly && offered.is_none_or(|offered| offered.len() > 1 && !is_settled_by_one_line(offered)) {
            self.read(Squares::only(square));
            if step.notes[square].is_empty() {
                self.circle(step, square.peers(), offered.unwrap_or_default());
            }
            return vec![words.leaves_one_note(digit, &self.square(square))];
        }
        if reason_names_the_digit(step) {
            return vec![];
        }
        let mut others = offered.unwrap_or(self.puzzle.digits() - step.removed_from(square)) - Digits::only(digit);
        if let Evidence::Bounds { cage, left, others: made, end } = &step.evidence {
            let bound = bound_on_square(cage, *left, made, *end);
            others = others.filter(|other| !end.opposite().is_beyond(other.into(), bound));
            if others.is_empty() {
                return vec![words.only_that_will_do(digit)];
            }
        }
        self.one_left(step, square, digit, others, offered.is_some() && !lists_supplied_digits(step))
    }

    /// For a player who cannot see the board, the notes that the step would draw.
    fn spoken_notes(&self, step: &Step) -> Option<String> {
        if self.voice != Voice::Spoken || matches!(step.evidence, Evidence::InLine { .. }) {
            return None;
        }
        let narrowed = step.conclusion.removals().iter().map(|&(square, _)| square);
        let drawn: Vec<Square> = narrowed.filter(|&square| !step.passed_over.contains(square)).collect();
        if drawn.is_empty() || drawn.iter().any(|&square| step.left_in(square).is_empty()) {
            return None;
        }
        let words = self.words;
        let notes_in = |square| words.digits_in_square(&words.any_of(step.left_in(square)), &self.place(square));
        Some(words.that_leaves(&words.all_of(drawn.into_iter().map(notes_in))))
    }
}

/// Whether the reason has already said which digit follows.
fn reason_names_the_digit(step: &Step) -> bool {
    match &step.evidence {
        Evidence::Partner { partners, .. } => partners.len() == 1,
        Evidence::LineRest { sets, .. } | Evidence::KnownPart { sets, .. } => !sets.squares.has_several(),
        _ => false,
    }
}

/// The squares whose candidates a reason takes as known, without saying where they come from.
fn leans_on(step: &Step) -> Squares {
    match &step.evidence {
        Evidence::NakedSet { squares, .. } if step.unnoted(*squares) == *squares => Squares::NONE,
        Evidence::NakedSet { squares, .. } | Evidence::KnownPart { known: squares, .. } => *squares,
        Evidence::Shortfall { obstacle: Obstacle::Lacking { .. } | Obstacle::NoPartner { .. }, .. } => Squares::NONE,
        Evidence::Shortfall { .. } | Evidence::Bounds { .. } => step.premise - step.conclusion.squares(),
        Evidence::HiddenSet { .. } | Evidence::Listing { shown: Shown::Ways(_), .. } => step.premise,
        _ => Squares::NONE,
    }
}
