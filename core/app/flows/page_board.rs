//! Play on a page's own board, where the page answers each move.

use crate::app::board::{BoardCommand, Hint, PageBoard};
use crate::app::page::{Handled, PageState, Turn};
use crate::app::report::{Complaint, Event};
use crate::app::work::ShownWork;
use crate::play::{Advice, GameInProgress, Question};

pub trait Coaching: PageState + Sized {
    fn side(&mut self) -> &mut PageBoard;

    /// Called after each move.
    fn answer(&mut self, before: GameInProgress, turn: &mut Turn);

    /// What Hint asks here.
    fn aim(&self, question: Question) -> Question {
        question
    }

    fn play(&mut self, command: BoardCommand, turn: &mut Turn) -> Handled {
        let PageBoard { game, board } = self.side();
        let command = command.in_reply(board, game);
        command.check(game)?;
        let question = if let BoardCommand::Hint(help) = command { help.question(board, game) } else { None };
        let Some(question) = question.map(|question| self.aim(question)) else { return run(self, command, turn) };
        ask(self, question, turn, move |page, advice, turn| {
            let PageBoard { game, board } = page.side();
            board.leave_advice(Some(advice), game);
            run(page, command, turn)
        });
        Ok(())
    }

    /// Goes straight to the reasons.
    fn explain(&mut self, question: Question, turn: &mut Turn) {
        ask(self, question, turn, |page, advice, turn| {
            page.tell(advice, turn);
            Ok(())
        });
    }

    fn tell(&mut self, advice: Advice, turn: &mut Turn) {
        let side = self.side();
        (side.board.hint, side.game.is_helped) = (Some(Hint::Telling(advice, 0)), true);
        turn.report.event = Some(Event::Hint);
    }
}

fn run(page: &mut impl Coaching, command: BoardCommand, turn: &mut Turn) -> Handled {
    let before = page.side().game.clone();
    page.side().run(command, &turn.state.settings, turn.report)?;
    if page.side().game.moves().len() != before.moves().len() {
        turn.tasks.cancel(ShownWork::Help.into());
        page.answer(before, turn);
    }
    Ok(())
}

fn ask<P: Coaching>(
    page: &mut P,
    question: Question,
    turn: &mut Turn,
    then: impl FnOnce(&mut P, Advice, &mut Turn) -> Handled + Send + 'static,
) {
    let (game, ruled_out) = (page.side().game.clone(), page.side().board.ruled_out);
    turn.work_for_page(
        ShownWork::Help,
        move |progress| game.advise(question, &ruled_out, progress),
        |page, advice, turn| then(page, advice.ok_or(Complaint::NoHint)?, turn),
    );
}
