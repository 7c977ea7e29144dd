//! The board as it stood at one digit of a reviewed game, to be tried again or explained.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::coached::{Coached, look_round};
use super::page_state::{PageInput, PageState};
use crate::app::board::{HelpRequest, PageBoard};
use crate::app::messages::Event;
use crate::app::turn::{Handled, ShownWork, Turn};
use crate::learn::{Highlight, JudgedDigit, Judgement, KeyMoment, Study};
use crate::play::{EnteredDigit, GameInProgress, Question, SquareContents};
use crate::puzzle::{PerSquare, Square};

pub struct MomentPage {
    pub study: Arc<Study>,
    pub position: MomentIndex,
    /// The digit that the player entered at this moment.
    pub entered: EnteredDigit,
    /// What the review makes of that digit.
    pub judged: JudgedDigit,
    pub phase: MomentPhase,
    pub own_board: PageBoard,
    /// The board just before the digit was entered.
    before: PerSquare<SquareContents>,
}

/// Which moment is meant, and so which list Previous and Next go through.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum MomentIndex {
    /// An index into the key moments.
    Key(usize),
    /// An index into all the digits of the game.
    Digit(usize),
}

/// What the player is doing with the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MomentPhase {
    Looking,
    /// Reading the explanation, until its hint closes.
    Explaining,
    Trying,
    /// The player has tried again, and found this digit.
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
    pub fn open(study: Arc<Study>, position: MomentIndex, turn: &mut Turn) {
        if let Some(page) = Self::at(study, position) {
            turn.show(page);
            turn.announce(Event::Coached);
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
        // A key moment keeps a right digit back, to be found again.
        if matches!(position, MomentIndex::Digit(_)) || !digit_log.is_right(&entered) || entered.is_tried {
            shown[entered.square] = SquareContents::of_digit(entered.digit);
        }
        let own_board = PageBoard::of(digit_log.exercise(&shown));
        let judged = study.review.judged.get(index)?.clone();
        Some(Self { study, position, entered, judged, phase: MomentPhase::Looking, own_board, before })
    }

    pub fn key_moment(&self) -> Option<&KeyMoment> {
        if let MomentIndex::Key(number) = self.position { self.study.moments.get(number) } else { None }
    }

    /// The moment's index in its list, and the length of that list.
    pub fn place(&self) -> (usize, usize) {
        match self.position {
            MomentIndex::Key(number) => (number, self.study.moments.len()),
            MomentIndex::Digit(index) => (index, self.study.review.judged.len()),
        }
    }

    /// The square to be found when trying again. It is `None` when any digit will do: after a pause, or where no short route
    /// led to the digit that was entered.
    pub fn target(&self) -> Option<Square> {
        let is_wrong_or_tried =
            matches!(self.judged.judgement, Judgement::Wrong | Judgement::WrongOrTried | Judgement::Tried);
        let has_a_route = self.judged.needed.is_some();
        if !self.is_a_pause() && (has_a_route || is_wrong_or_tried) { Some(self.entered.square) } else { None }
    }

    pub fn is_a_pause(&self) -> bool {
        self.key_moment().is_some_and(|moment| moment.highlight == Highlight::LongPause)
    }

    /// Shows another moment of the same list afresh, if there is one with that index.
    fn go_to(&mut self, index: usize) {
        let position = match self.position {
            MomentIndex::Key(_) => MomentIndex::Key(index),
            MomentIndex::Digit(_) => MomentIndex::Digit(index),
        };
        if let Some(page) = Self::at(self.study.clone(), position) {
            *self = page;
        }
    }

    /// Sets the board up for trying or explaining. Nothing sound follows from a wrong digit, so those are left out.
    fn set_up(&mut self, phase: MomentPhase) {
        let digit_log = &self.study.review.digit_log;
        let mut board = self.before;
        for square in digit_log.puzzle.squares() {
            if board[square].digit != digit_log.answer[square] || square == self.entered.square {
                board[square].digit = 0;
            }
        }
        self.own_board = PageBoard::of(digit_log.exercise(&board));
        self.own_board.board.selected = self.target();
        self.phase = phase;
    }

    /// What Explain asks.
    fn question(&self) -> Question {
        if self.is_a_pause() {
            Question::Next(None)
        } else if self.study.review.digit_log.is_right(&self.entered) {
            Question::Square(self.entered.square)
        } else {
            Question::WhyWrong(self.entered.square, self.entered.digit)
        }
    }
}

impl PageState for MomentPage {
    const ID: &'static str = "moment";
    type Command = MomentCommand;

    fn run(&mut self, command: MomentCommand, turn: &mut Turn) -> Handled {
        let (index, _) = self.place();
        turn.cancel_work(ShownWork::Help);
        match command {
            MomentCommand::Previous if index == 0 => {}
            MomentCommand::Previous => self.go_to(index - 1),
            MomentCommand::Next => self.go_to(index + 1),
            MomentCommand::StopTrying => self.go_to(index),
            MomentCommand::Try => {
                self.set_up(MomentPhase::Trying);
                turn.return_focus_to_board(true);
            }
            MomentCommand::Explain => {
                self.set_up(MomentPhase::Explaining);
                self.work_out(HelpRequest::Reasons(self.question()), turn);
                // The explanation is announced when it comes.
                return Ok(());
            }
        }
        turn.announce(Event::Coached);
        Ok(())
    }

    fn page_board(&self) -> Option<&PageBoard> {
        Some(&self.own_board)
    }

    fn take(&mut self, input: PageInput, turn: &mut Turn) -> Handled {
        let Some(command) = input.board_command() else { return Ok(()) };
        match self.phase {
            MomentPhase::Trying => self.play(command, turn),
            MomentPhase::Explaining if self.own_board.board.has_open_hint() => {
                self.play(command, turn)?;
                if self.phase == MomentPhase::Explaining && !self.own_board.board.has_open_hint() {
                    self.run(MomentCommand::StopTrying, turn)?;
                }
                Ok(())
            }
            MomentPhase::Looking | MomentPhase::Explaining | MomentPhase::Found(_) => {
                look_round(&mut self.own_board, command, turn)
            }
        }
    }
}

impl Coached for MomentPage {
    fn own_board(&mut self) -> &mut PageBoard {
        &mut self.own_board
    }

    /// A hint leads to the square that is to be found, if there is one.
    fn give_hint(&mut self, question: Question, turn: &mut Turn) {
        self.work_out(HelpRequest::Hint(self.target().map_or(question, Question::Square)), turn);
    }

    /// A wrong digit is taken back and explained. The wanted digit ends the try.
    fn answer_move(&mut self, before: GameInProgress, turn: &mut Turn) {
        let game = &self.own_board.game;
        let answer = self.study.review.digit_log.answer;
        let entered = game.filled().filter(|square| game.entry(square).digit != before.entry(square).digit);
        let wrong = entered.filter(|square| game.entry(square).digit != answer[square]);
        let wanted = entered.filter(|square| self.target().is_none_or(|target| target == square));
        if let Some(square) = wrong.first() {
            let digit = game.entry(square).digit;
            self.own_board.take_back(before);
            turn.announce_nothing();
            turn.signal_error();
            self.work_out(HelpRequest::Reasons(Question::WhyWrong(square, digit)), turn);
        } else if let Some(square) = wanted.first() {
            self.phase = MomentPhase::Found(answer[square]);
            self.own_board.board.hint = None;
            turn.finish_retry(self.study.review.digit_log.id);
            turn.announce(Event::Coached);
        }
    }
}
