//! The board as it stood at one digit of a reviewed game, to be tried again or explained.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::board::PageBoard;
use crate::app::flows::page_board::Coaching;
use crate::app::page::{Handled, Input, PageState, Turn};
use crate::app::report::Event;
use crate::app::work::ShownWork;
use crate::learn::{Highlight, JudgedDigit, Judgement, KeyMoment, Study};
use crate::play::{EnteredDigit, GameInProgress, Question, SquareContents};
use crate::puzzle::{PerSquare, Square};

pub struct MomentPage {
    pub study: Arc<Study>,
    pub position: MomentIndex,
    pub entered: EnteredDigit,
    pub judged: JudgedDigit,
    pub phase: MomentPhase,
    pub side: PageBoard,
    before: PerSquare<SquareContents>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum MomentIndex {
    /// Among the key moments.
    Key(usize),
    /// Among all the digits.
    Digit(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MomentPhase {
    Looking,
    /// Until the hint closes.
    Explaining,
    Trying,
    Found(u8),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum MomentCommand {
    Previous,
    Next,
    Try,
    Explain,
    StopTrying,
}

impl MomentPage {
    pub(super) fn open(study: Arc<Study>, position: MomentIndex, turn: &mut Turn) {
        if let Some(page) = Self::at(study, position) {
            turn.show(page);
            turn.report.event = Some(Event::Coached);
        }
    }

    fn at(study: Arc<Study>, position: MomentIndex) -> Option<Self> {
        let index = match position {
            MomentIndex::Key(number) => study.moments.get(number)?.index,
            MomentIndex::Digit(index) => index,
        };
        let digit_log = &study.review.digit_log;
        let (before, entered) = digit_log.boards().nth(index).map(|(board, entered)| (board, entered.clone()))?;
        let mut shown = before;
        // A key moment keeps its digit back, to be found again.
        if matches!(position, MomentIndex::Digit(_)) || !digit_log.is_right(&entered) || entered.is_tried {
            shown[entered.square] = SquareContents::of_digit(entered.digit);
        }
        let side = PageBoard::of(digit_log.exercise(&shown));
        let judged = study.review.judged.get(index)?.clone();
        Some(Self { study, position, entered, judged, phase: MomentPhase::Looking, side, before })
    }

    pub fn key_moment(&self) -> Option<&KeyMoment> {
        if let MomentIndex::Key(number) = self.position { self.study.moments.get(number) } else { None }
    }

    /// Its number from 0, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        match self.position {
            MomentIndex::Key(number) => (number, self.study.moments.len()),
            MomentIndex::Digit(index) => (index, self.study.review.judged.len()),
        }
    }

    /// `None` when any digit will do: after a pause, or where no short route led to the one that was entered.
    pub fn target(&self) -> Option<Square> {
        let is_wrong_or_tried =
            matches!(self.judged.judgement, Judgement::Wrong | Judgement::WrongOrTried | Judgement::Tried);
        (!self.is_a_pause() && (self.judged.needed.is_some() || is_wrong_or_tried)).then_some(self.entered.square)
    }

    pub fn is_a_pause(&self) -> bool {
        self.key_moment().is_some_and(|moment| moment.highlight == Highlight::LongPause)
    }

    fn go_to(&mut self, number: Option<usize>) {
        let position = if matches!(self.position, MomentIndex::Key(_)) { MomentIndex::Key } else { MomentIndex::Digit };
        if let Some(page) = number.and_then(|number| Self::at(self.study.clone(), position(number))) {
            *self = page;
        }
    }

    /// Nothing sound follows from a wrong digit, so those go.
    fn set_up(&mut self, phase: MomentPhase) {
        let (digit_log, mut board) = (&self.study.review.digit_log, self.before);
        for square in digit_log.puzzle.squares() {
            let is_unwanted = board[square].digit != digit_log.answer[square] || square == self.entered.square;
            board[square].digit *= u8::from(!is_unwanted);
        }
        (self.side, self.phase) = (PageBoard::of(digit_log.exercise(&board)), phase);
        self.side.board.selected = self.target();
    }
}

impl PageState for MomentPage {
    const ID: &'static str = "moment";
    type Command = MomentCommand;

    fn run(&mut self, command: MomentCommand, turn: &mut Turn) -> Handled {
        let (number, EnteredDigit { square, digit, .. }) = (self.place().0, self.entered.clone());
        turn.tasks.cancel(ShownWork::Help.into());
        match command {
            MomentCommand::Previous => self.go_to(number.checked_sub(1)),
            MomentCommand::Next => self.go_to(Some(number + 1)),
            MomentCommand::StopTrying => self.go_to(Some(number)),
            MomentCommand::Try => {
                self.set_up(MomentPhase::Trying);
                turn.report.is_uncovered = true;
            }
            MomentCommand::Explain => {
                self.set_up(MomentPhase::Explaining);
                let question = if self.is_a_pause() {
                    Question::Next(None)
                } else if self.study.review.digit_log.is_right(&self.entered) {
                    Question::Square(square)
                } else {
                    Question::WhyWrong(square, digit)
                };
                self.explain(question, turn);
                return Ok(());
            }
        }
        turn.report.event = Some(Event::Coached);
        Ok(())
    }

    fn page_board(&self) -> Option<&PageBoard> {
        Some(&self.side)
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        let Some(command) = input.on_a_board() else { return Ok(()) };
        match self.phase {
            MomentPhase::Trying => self.play(command, turn),
            MomentPhase::Explaining if self.side.board.has_open_hint() => {
                self.play(command, turn)?;
                if self.phase == MomentPhase::Explaining && !self.side.board.has_open_hint() {
                    self.run(MomentCommand::StopTrying, turn)?;
                }
                Ok(())
            }
            MomentPhase::Looking | MomentPhase::Explaining | MomentPhase::Found(_) => {
                self.side.look_round(command, turn.report)
            }
        }
    }
}

impl Coaching for MomentPage {
    fn side(&mut self) -> &mut PageBoard {
        &mut self.side
    }

    fn aim(&self, question: Question) -> Question {
        self.target().filter(|_| matches!(question, Question::Next(_))).map_or(question, Question::Square)
    }

    fn answer(&mut self, before: GameInProgress, turn: &mut Turn) {
        let (game, answer) = (&self.side.game, self.study.review.digit_log.answer);
        let entered = game.filled().filter(|square| game.entry(square).digit != before.entry(square).digit);
        if let Some(square) = entered.filter(|square| game.entry(square).digit != answer[square]).first() {
            let digit = game.entry(square).digit;
            self.side.take_back(before);
            (turn.report.event, turn.report.has_new_error) = (None, true);
            self.explain(Question::WhyWrong(square, digit), turn);
        } else if let Some(square) =
            entered.filter(|square| self.target().is_none_or(|target| target == square)).first()
        {
            (self.phase, self.side.board.hint) = (MomentPhase::Found(answer[square]), None);
            turn.report.event = Some(Event::Coached);
        }
    }
}
