//! One exercise in a technique. There is always another.

use super::coached::{Coached, look_round};
use super::page_state::{NoCommand, PageInput, PageState};
use crate::app::board::{HelpRequest, PageBoard};
use crate::app::messages::{Complaint, Event};
use crate::app::turn::{ExerciseOutcome, Handled, Turn};
use crate::learn::{Lesson, Practice, PracticeReply, Support};
use crate::play::{Advice, GameInProgress, Question, Topic};

pub struct PracticePage {
    pub practice: Practice,
    pub own_board: PageBoard,
    pub support: Support,
    /// The coach's reply to the last move.
    pub reply: PracticeReply,
    /// `None` until the exercise is done.
    pub outcome: Option<ExerciseOutcome>,
}

impl PracticePage {
    pub fn open(practice: Practice, support: Support, turn: &mut Turn) {
        let mut own_board = PageBoard::of(practice.start.clone());
        own_board.board.notes_mode = practice.step.placed().is_none();
        // A square that is marked as the one to fill looks selected, so it must be.
        if support == Support::Marked && practice.lesson != Lesson::OnlyPlace {
            own_board.board.selected = practice.step.placed().map(|(square, _)| square);
        }
        turn.show(Self { practice, own_board, support, reply: PracticeReply::Nothing, outcome: None });
        turn.announce(Event::Coached);
    }
}

impl PageState for PracticePage {
    const ID: &'static str = "practice";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }

    fn page_board(&self) -> Option<&PageBoard> {
        Some(&self.own_board)
    }

    fn take(&mut self, input: PageInput, turn: &mut Turn) -> Handled {
        match input.board_command() {
            Some(command) if self.outcome.is_some() => look_round(&mut self.own_board, command, turn),
            Some(command) => match self.play(command, turn) {
                // A complaint is only spoken, and a learner must see why the key did nothing.
                Err(Complaint::NothingSelected) => {
                    self.reply = PracticeReply::NoSquare;
                    turn.announce(Event::Coached);
                    Ok(())
                }
                handled => handled,
            },
            None => Ok(()),
        }
    }
}

impl Coached for PracticePage {
    fn own_board(&mut self) -> &mut PageBoard {
        &mut self.own_board
    }

    /// The hint is the step that is being practised.
    fn give_hint(&mut self, _: Question, turn: &mut Turn) {
        let step = if let PracticeReply::Partly(step, _) = &self.reply { step } else { &self.practice.step };
        self.tell(Advice::new(Topic::Digit, vec![step.clone()]), turn);
    }

    /// A true move stays. A false one is taken back, with its reason.
    fn answer_move(&mut self, before: GameInProgress, turn: &mut Turn) {
        self.reply = self.practice.reply(&before, &self.own_board.game);
        match self.reply {
            PracticeReply::Nothing | PracticeReply::NoSquare => return,
            PracticeReply::Done(_) => {
                self.outcome = Some(turn.finish_exercise(self.practice.lesson, self.own_board.game.is_helped));
            }
            PracticeReply::Partly(..) | PracticeReply::AlsoTrue => {}
            PracticeReply::AlreadyRight => self.own_board.take_back(before),
            PracticeReply::MustStay(..) | PracticeReply::WrongDigit(..) => {
                self.own_board.take_back(before);
                self.own_board.game.is_helped = true;
                turn.signal_error();
            }
        }
        turn.announce(Event::Coached);
        if let PracticeReply::WrongDigit(square, digit) = self.reply {
            match self.practice.reason_against(square, digit) {
                Some(step) => self.tell(Advice::new(Topic::WhyWrong(square, digit), vec![step]), turn),
                None => self.work_out(HelpRequest::Reasons(Question::WhyWrong(square, digit)), turn),
            }
        }
    }
}
