//! One exercise in a technique. There is always another.

use super::coached::{Coached, look_round};
use super::page_state::{NoCommand, PageInput, PageState};
use crate::app::board::{HelpRequest, PageBoard};
use crate::app::messages::Event;
use crate::app::turn::{Handled, ShownWork, Turn, WorkResult};
use crate::learn::{Lesson, Practice, PracticeReply, RUN_LENGTH, make_practice};
use crate::play::{Advice, GameInProgress, Question, Topic};

pub struct PracticePage {
    pub practice: Practice,
    pub own_board: PageBoard,
    pub guidance: Guidance,
    /// The coach's reply to the last move.
    pub reply: PracticeReply,
    /// This exercise has just finished its lesson.
    pub ends_lesson: bool,
}

/// How much an exercise says about where to look. It fades as the player succeeds, since finding the place is the skill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guidance {
    /// The squares are marked on the board.
    Marked,
    /// The row, column or cage is named.
    Named,
    Unaided,
}

impl Guidance {
    /// The guidance for a player who has done so many of a lesson's exercises in a row without help.
    fn after(streak: usize, lesson: Lesson) -> Self {
        match streak {
            0 | 1 => Self::Marked,
            // A chain has no name but its marks.
            2 | 3 if lesson == Lesson::Chain => Self::Marked,
            2 | 3 => Self::Named,
            _ => Self::Unaided,
        }
    }
}

impl PracticePage {
    /// Starts making an exercise, which then comes to `open`.
    pub fn make_exercise(lesson: Lesson, turn: &mut Turn) {
        let mut random = turn.fork_random();
        turn.start_work(ShownWork::NewPuzzle, move |progress| {
            WorkResult::Practice(make_practice(lesson, &mut random, progress))
        });
    }

    pub fn open(practice: Practice, turn: &mut Turn) {
        let lesson = practice.lesson;
        let guidance = Guidance::after(turn.state().library.skills().streak(lesson), lesson);
        let mut own_board = PageBoard::of(practice.start.clone());
        own_board.board.notes_mode = practice.step.placed().is_none();
        // A square that is marked as the one to fill looks selected, so it must be.
        if guidance == Guidance::Marked && lesson != Lesson::OnlyPlace {
            own_board.board.selected = practice.step.placed().map(|(square, _)| square);
        }
        turn.show(Self { practice, own_board, guidance, reply: PracticeReply::Nothing, ends_lesson: false });
        turn.announce(Event::Coached);
    }

    pub const fn is_done(&self) -> bool {
        matches!(self.reply, PracticeReply::Done(_))
    }

    /// Counts the finished exercise towards the player's skill, and so towards the end of its lesson.
    fn record(&mut self, turn: &mut Turn) {
        let lesson = self.practice.lesson;
        turn.learn_from_exercise(lesson, self.own_board.game.is_helped);
        let has_a_run = turn.state().library.skills().streak(lesson) >= RUN_LENGTH;
        self.ends_lesson = has_a_run && turn.settings_mut().lessons_done.insert(lesson);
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
            Some(command) if self.is_done() => look_round(&mut self.own_board, command, turn),
            Some(command) => self.play(command, turn),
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

    /// Only what the technique shows stays on the board, so that its reason is always true of the board.
    fn answer_move(&mut self, before: GameInProgress, turn: &mut Turn) {
        self.reply = self.practice.reply(&before, &self.own_board.game);
        match self.reply {
            PracticeReply::Nothing => return,
            PracticeReply::Done(_) => self.record(turn),
            PracticeReply::Partly(..) => {}
            PracticeReply::Beside { .. } => self.own_board.take_back(before),
            PracticeReply::Possible(..) | PracticeReply::Impossible(..) => {
                self.own_board.take_back(before);
                self.own_board.game.is_helped = true;
                turn.signal_error();
            }
        }
        turn.announce(Event::Coached);
        if let PracticeReply::Impossible(square, digit) = self.reply {
            match self.practice.reason_against(square, digit) {
                Some(step) => self.tell(Advice::new(Topic::WhyWrong(square, digit), vec![step]), turn),
                None => self.work_out(HelpRequest::Reasons(Question::WhyWrong(square, digit)), turn),
            }
        }
    }
}
