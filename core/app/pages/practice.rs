//! One exercise in a technique. There is always another.

use rand::RngExt;

use crate::app::board::{BoardCommand, PageBoard};
use crate::app::flows::page_board::Coaching;
use crate::app::page::{Handled, Input, NoCommand, PageState, Turn};
use crate::app::report::{Complaint, Event};
use crate::app::state::AppState;
use crate::app::work::ShownWork;
use crate::learn::{Lesson, Practice, PracticeReply, RUN_LENGTH, SkillRecord, SkillTally, make_practice};
use crate::play::{Advice, GameInProgress, Question, Topic};

pub struct PracticePage {
    pub practice: Practice,
    pub side: PageBoard,
    pub guidance: Guidance,
    /// To the last move.
    pub reply: PracticeReply,
    /// This exercise has just finished its lesson.
    pub ends_lesson: bool,
}

/// It fades as the player succeeds, since finding the place is the skill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guidance {
    Marked,
    Named,
    Unaided,
}

impl PracticePage {
    pub fn open(lesson: Lesson, turn: &mut Turn) {
        let mut random = turn.state.fork_random();
        let work = move |progress: &_| make_practice(lesson, &mut random, progress);
        turn.work(ShownWork::NewPuzzle, work, move |practice, turn| {
            let practice = practice.ok_or(Complaint::CouldNotGenerate)?;
            let guidance = match turn.state.library.skills().streak(lesson) {
                0 | 1 => Guidance::Marked,
                // A chain has no name but its marks.
                2 | 3 if lesson == Lesson::Chain => Guidance::Marked,
                2 | 3 => Guidance::Named,
                _ => Guidance::Unaided,
            };
            let mut side = PageBoard::of(practice.start.clone());
            side.board.notes_mode = practice.step.placed().is_none();
            // A square that is marked as the one to fill looks selected, so it must be.
            let is_asked_about = guidance == Guidance::Marked && lesson != Lesson::OnlyPlace;
            side.board.selected = practice.step.placed().map(|(square, _)| square).filter(|_| is_asked_about);
            turn.show(Self { practice, side, guidance, reply: PracticeReply::Nothing, ends_lesson: false });
            turn.report.event = Some(Event::Coached);
            Ok(())
        });
    }

    pub const fn is_done(&self) -> bool {
        matches!(self.reply, PracticeReply::Done(_))
    }

    fn record(&mut self, state: &mut AppState) {
        let (lesson, is_helped) = (self.practice.lesson, self.side.game.is_helped);
        let tally = SkillTally { met: 0, helped: is_helped.into(), alone: (!is_helped).into() };
        let unix_ms = state.library.skills().next_time(state.now.unix_ms);
        // Above every game's, and within what any reader of JSON keeps exactly. The time tells two runs of one seed apart.
        let id = 1 << 32 | u64::from(state.fork_random().random::<u32>() ^ unix_ms as u32);
        state.library.add_showings(vec![SkillRecord {
            unix_ms,
            id,
            is_practice: true,
            tallies: [(lesson, tally)].into(),
            win: None,
        }]);
        self.ends_lesson =
            state.library.skills().streak(lesson) >= RUN_LENGTH && state.settings.lessons_done.insert(lesson);
    }
}

impl PageState for PracticePage {
    const ID: &'static str = "practice";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }

    fn page_board(&self) -> Option<&PageBoard> {
        Some(&self.side)
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        match input.on_a_board() {
            Some(command) if self.is_done() => self.side.look_round(command, turn.report),
            Some(BoardCommand::Hint(help))
                if matches!(help.question(&self.side.board, &self.side.game), Some(Question::Next(_))) =>
            {
                let step = if let PracticeReply::Partly(step, _) = &self.reply { step } else { &self.practice.step };
                self.tell(Advice::new(Topic::Digit, vec![step.clone()]), turn);
                Ok(())
            }
            Some(command) => self.play(command, turn),
            None => Ok(()),
        }
    }
}

impl Coaching for PracticePage {
    fn side(&mut self) -> &mut PageBoard {
        &mut self.side
    }

    /// Only what the technique shows stays on the board, so that its reason is always true of it.
    fn answer(&mut self, before: GameInProgress, turn: &mut Turn) {
        self.reply = self.practice.reply(&before, &self.side.game);
        match self.reply {
            PracticeReply::Nothing => return,
            PracticeReply::Done(_) => self.record(turn.state),
            PracticeReply::Partly(..) => {}
            PracticeReply::Beside { .. } => self.side.take_back(before),
            PracticeReply::Possible(..) | PracticeReply::Impossible(..) => {
                self.side.take_back(before);
                (self.side.game.is_helped, turn.report.has_new_error) = (true, true);
            }
        }
        turn.report.event = Some(Event::Coached);
        if let PracticeReply::Impossible(square, digit) = self.reply {
            match self.practice.reason_against(square, digit) {
                Some(step) => self.tell(Advice::new(Topic::WhyWrong(square, digit), vec![step]), turn),
                None => self.explain(Question::WhyWrong(square, digit), turn),
            }
        }
    }
}
