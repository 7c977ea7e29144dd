//! Play on a page's own board, where the page answers each move.

use crate::app::board::{BoardCommand, BoardInput, HelpAnswer, HelpRequest, Hint, PageBoard, SelectionCommand};
use crate::app::messages::Event;
use crate::app::turn::{Handled, ShownWork, Turn, WorkResult};
use crate::play::{Advice, GameInProgress, Question};

/// A page that coaches the player on a board of its own: the tutorial, practice, or a moment of a review.
pub trait Coached {
    fn own_board(&mut self) -> &mut PageBoard;

    /// Answers the move that has just been made. `before` is the game without it.
    fn answer_move(&mut self, before: GameInProgress, turn: &mut Turn);

    /// Answers a press of Hint. Unless the page knows better, it gives the hint that a game would.
    fn give_hint(&mut self, question: Question, turn: &mut Turn) {
        self.work_out(HelpRequest::Hint(question), turn);
    }

    /// Carries out a command on the page's board.
    fn play(&mut self, command: BoardCommand, turn: &mut Turn) -> Handled {
        let PageBoard { game, board } = self.own_board();
        let command = command.as_meant_on(board, game);
        command.check(game)?;
        self.run_on_board(command.into(), turn)
    }

    /// Shows help that has been worked out, unless the board has moved on.
    fn take_help(&mut self, answer: HelpAnswer, turn: &mut Turn) -> Handled {
        let PageBoard { game, board } = self.own_board();
        if answer.is_still_for(game, board) { self.run_on_board(answer.into(), turn) } else { Ok(()) }
    }

    fn run_on_board(&mut self, input: BoardInput, turn: &mut Turn) -> Handled {
        let before = self.own_board().game.clone();
        let outcome = self.own_board().run(input)?;
        turn.report_outcome(&outcome);
        match outcome.help_wanted {
            Some(HelpRequest::Hint(question)) => self.give_hint(question, turn),
            Some(request) => self.work_out(request, turn),
            None => {}
        }
        if self.own_board().game.moves().len() != before.moves().len() {
            self.answer_move(before, turn);
        }
        Ok(())
    }

    /// Has help worked out. It comes back to `take_help`.
    fn work_out(&mut self, request: HelpRequest, turn: &mut Turn) {
        let PageBoard { game, board } = self.own_board();
        let work = request.work(game, board);
        turn.start_work(ShownWork::Help, |progress| WorkResult::Help(work(progress)));
    }

    /// Shows reasons that the page has to hand.
    fn tell(&mut self, advice: Advice, turn: &mut Turn) {
        let PageBoard { game, board } = self.own_board();
        board.hint = Some(Hint::Telling(advice, 0));
        game.is_helped = true;
        turn.announce(Event::Hint);
    }
}

/// Takes a command for a board that is only on show. A screen reader can still move about it, and have it read aloud.
pub fn look_round(own: &mut PageBoard, command: BoardCommand, turn: &mut Turn) -> Handled {
    if let BoardCommand::Selection(SelectionCommand::Jump(..) | SelectionCommand::Read(_)) = command {
        turn.report_outcome(&own.run(command.into())?);
    }
    Ok(())
}
