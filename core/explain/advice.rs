//! What a hint says around its steps: the mistake that it names and where to look.

use super::narrator::{Narration, Narrator, Tint};
use crate::app::board::Hint;
use crate::play::{Advice, Mistake, Opening, Screen, Topic};
use crate::puzzle::{Line, Square};
use crate::techniques::{Evidence, Given, Step};

/// A reason may be so many characters longer than a short one, and still be followed by its purpose.
const ROOM_PAST_A_SHORT_REASON: usize = 30;

impl Narrator<'_> {
    /// What the hint says at the stage that it has reached.
    pub fn hint(&self, hint: &Hint) -> Narration {
        let words = self.words;
        if let Hint::Asking(advice) | Hint::Telling(advice, _) = hint {
            let proofs = advice.mistakes.iter().flat_map(|mistake| &mistake.proof);
            for step in advice.steps.iter().chain(proofs) {
                self.tell_apart(step.cages);
            }
            self.tell_apart(advice.square_asked_about().into_iter().collect());
        }
        match hint {
            Hint::Asking(Advice { topic: Topic::Mistakes(mistakes), .. }) => {
                self.tell([words.something_is_wrong(mistakes.squares.len())])
            }
            Hint::Asking(advice) => self.question(&advice.steps),
            Hint::Telling(advice, screen) => self.screen_with_its_purpose(advice, advice.screen(*screen)),
            Hint::WhichDigit => self.tell([words.which_digit()]),
            Hint::Entered(step) => self.why(step),
            Hint::Found(digit) => self.tell([words.well_done(*digit)]),
            Hint::Checked(wrong) => self.tell([words.mistakes_found(wrong.len(), &self.squares(*wrong))]),
        }
    }

    /// All of some advice as one text, for a terminal.
    pub fn every_screen(&self, advice: &Advice) -> String {
        self.words.sentences(advice.screens().into_iter().map(|screen| self.screen(advice.topic, screen).text()))
    }

    fn screen_with_its_purpose(&self, advice: &Advice, screen: Screen) -> Narration {
        let mut narration = self.screen(advice.topic, screen);
        if let (Topic::Digit, Some([step, later @ ..])) = (advice.topic, advice.steps.get(screen.steps_before..)) {
            // A long reason has no room for more.
            let has_room = narration.text().chars().count() <= self.words.longest_hint() + ROOM_PAST_A_SHORT_REASON;
            if let Some(purpose) = self.purpose(step, later).filter(|_| has_room && step.moves.is_empty()) {
                narration.add(purpose, self.words);
            }
        }
        narration
    }

    fn screen(&self, topic: Topic, screen: Screen) -> Narration {
        let repeat =
            screen.step.zip(screen.denied).and_then(|(step, (square, digit))| self.repeat_of(step, square, digit));
        match (screen.opening, screen.step) {
            (Some(opening), Some(step)) => {
                self.why_after(Some(&|| self.opening(opening).into_iter().chain(repeat.clone()).collect()), step)
            }
            (Some(opening), None) => self.tell(self.opening(opening)),
            (None, Some(step)) if repeat.is_some() => self.why_after(Some(&|| Vec::from_iter(repeat.clone())), step),
            (None, Some(step)) => self.why(step),
            (None, None) => self.tell(self.no_step(topic)),
        }
    }

    /// A list of a pair's sets leaves out a digit that makes the clue with itself. To a player who has tried that digit, this
    /// says why.
    fn repeat_of(&self, step: &Step, square: Square, digit: u8) -> Option<String> {
        let cage = step.evidence.cage().filter(|cage| cage.squares.len() == 2 && cage.squares.contains(square))?;
        let sign = cage.clue.sign().filter(|sign| sign.apply([digit, digit]) == Some(cage.clue.target()))?;
        let is_its_reason = step.removed_from(square).contains(digit) && !step.is_started(cage);
        is_its_reason.then(|| self.words.would_repeat(&self.arithmetic([digit, digit], sign)))
    }

    /// What to say when the advice has no step to show.
    fn no_step(&self, topic: Topic) -> Vec<String> {
        let words = self.words;
        match topic {
            Topic::WhyNot(square, digit) => vec![words.nothing_rules_out(digit, &self.square(square))],
            Topic::WhyWrong(square, digit) => {
                vec![words.wrong_digit(digit, &self.square(square)), words.no_short_reason()]
            }
            Topic::Cage(square) => vec![words.cage_is_done(&self.cage(self.puzzle.cage_at(square)))],
            Topic::Digit | Topic::Mistakes(_) => vec![words.no_hint()],
        }
    }

    fn opening(&self, opening: Opening) -> Vec<String> {
        match opening {
            Opening::Mistake { mistake, is_first_of_several } => self.mistake(mistake, is_first_of_several),
            Opening::LeftOut(squares) => vec![self.words.left_out(squares.len(), &self.squares(squares))],
        }
    }

    fn mistake(&self, mistake: &Mistake, is_first_of_several: bool) -> Vec<String> {
        let words = self.words;
        let square = self.square(mistake.square);
        if mistake.digit == 0 {
            return vec![words.struck_right_note(&square)];
        }
        let mut sentences = vec![if is_first_of_several {
            words.first_wrong_digit(mistake.digit, &square)
        } else {
            words.wrong_digit(mistake.digit, &square)
        }];
        if mistake.proof.is_empty() {
            sentences.push(words.no_short_reason());
        }
        if mistake.is_on_earlier_board {
            sentences.push(words.as_it_was());
        }
        if mistake.leaves_others_out {
            sentences.push(words.others_left_out());
        }
        sentences
    }

    /// Names the place where a step begins.
    pub fn start(&self, step: &Step) -> String {
        match &step.evidence {
            Evidence::Listing { given: Given::Supplies { line, .. } | Given::Parity { line, .. }, .. }
            | Evidence::OnlyPlace { line, .. }
            | Evidence::InLine { line }
            | Evidence::LineRest { line, .. }
            | Evidence::NakedSet { line, .. }
            | Evidence::HiddenSet { line, .. } => self.line(*line),
            Evidence::Total { .. }
            | Evidence::Listing { given: Given::Share(_) | Given::Range { .. } | Given::Cases { .. }, .. } => {
                self.lines(step.lines)
            }
            Evidence::Fish { bases, .. } => self.lines(*bases),
            Evidence::Listing { given: Given::Beside { other: cage, .. }, .. }
            | Evidence::Listing { cage, .. }
            | Evidence::LastSquare { cage, .. }
            | Evidence::NonFactor { cage, .. }
            | Evidence::Bounds { cage, .. }
            | Evidence::KnownPart { cage, .. }
            | Evidence::Partner { cage, .. }
            | Evidence::Shortfall { cage, .. }
            | Evidence::Needs { cage, .. } => self.cage(cage),
            Evidence::Chain { .. } => self.squares_as(&self.words.tinted_squares(), step.premise, Tint::First),
            Evidence::OnlyDigit => {
                let square = step.conclusion.squares().first().unwrap_or(Square::FIRST);
                self.line(self.full_line(step, square).unwrap_or_else(|| Line::row(square.row())))
            }
            Evidence::SingleSquare | Evidence::Suppose | Evidence::Trial { .. } => {
                self.cage(self.puzzle.cage_at(step.conclusion.squares().first().unwrap_or(Square::FIRST)))
            }
        }
    }

    /// Where to look in an exercise, in which finding the step is the task.
    pub fn where_to_look(&self, step: &Step) -> Narration {
        if step.placed().is_some() { self.question(std::slice::from_ref(step)) } else { self.look_at(step) }
    }

    /// "Look at" the place where the step begins.
    pub fn look_at(&self, step: &Step) -> Narration {
        self.about_start(step, |start| self.words.look_at(start))
    }

    /// One sentence, which is given the name of the place where the step begins.
    pub(super) fn about_start(&self, step: &Step, sentence: impl FnOnce(&str) -> String) -> Narration {
        // There may be no marks to go by, so any two cages with one clue need different names.
        self.tell_apart(self.puzzle.squares());
        self.tell([sentence(&self.start(step))])
    }
}
