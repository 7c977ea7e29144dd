//! Puzzles from elsewhere.

use serde::{Deserialize, Serialize};

use super::games;
use crate::app::notice::Notice;
use crate::app::page::{Handled, Kind, PageState, Turn};
use crate::app::report::Complaint;
use crate::app::state::Refusal;
use crate::app::storage::SaveJob;
use crate::app::work::ShownWork;
use crate::edit::Draft;
use crate::generate::{Level, PuzzleWithAnswer, level_of};
use crate::play::{GameId, Origin};
use crate::puzzle::{Fault, Puzzle, text};
use crate::solve::Progress;
use crate::solve::search::count_answers;

/// So that Undo can still bring back a draft that was replaced just before the app was closed.
const DRAFTS_SAVED: usize = 10;

pub fn load_text(typed: String, turn: &mut Turn) {
    load(move || (text::read(&typed), text::is_typed(&typed)), turn);
}

pub fn load_file(bytes: Vec<u8>, turn: &mut Turn) {
    let read = move || {
        let puzzle = text::read_file(&bytes);
        let is_typed = puzzle.is_ok() && text::is_typed(&text::decode(&bytes));
        (puzzle, is_typed)
    };
    load(read, turn);
}

/// Plays the puzzle that `read` finds, or shows why not. That also says whether it was typed, and so may lack a sign by mistake.
fn load(read: impl FnOnce() -> (Result<Puzzle, Fault>, bool) + Send + 'static, turn: &mut Turn) {
    turn.state.refusal = None;
    let work = |progress: &_| {
        let (puzzle, is_typed) = read();
        (checked(puzzle, progress), is_typed)
    };
    turn.work(ShownWork::Checking, work, |(checked, is_typed), turn| match checked {
        Ok((made, level)) => {
            let lacks_signs = is_typed && made.puzzle.hidden_cages().next().is_some();
            let is_new = half_done_game_of(&made.puzzle, turn).is_none();
            play(made, level, turn);
            turn.state.notices.extend((lacks_signs && is_new).then_some(Notice::SignsTakenAsHidden));
            Ok(())
        }
        Err(refusal) => Err(turn.state.refusal.insert(*refusal).complaint.clone()),
    });
}

fn checked(read: Result<Puzzle, Fault>, progress: &Progress) -> Result<(PuzzleWithAnswer, Level), Box<Refusal>> {
    let puzzle = read.map_err(|fault| Refusal { complaint: Complaint::BadCode(fault), draft: None })?;
    let answers = count_answers(&puzzle, progress);
    let refuse = |complaint| Refusal { complaint, draft: Some((Draft::of(&puzzle), answers)) };
    let (answer, level) = (Complaint::unless_one(answers).map_err(refuse)?, level_of(&puzzle));
    Ok((PuzzleWithAnswer { puzzle, answer }, level))
}

/// Starts it, unless the player is part of the way through it already. Then they are asked first.
pub fn play(made: PuzzleWithAnswer, level: Level, turn: &mut Turn) {
    match half_done_game_of(&made.puzzle, turn) {
        Some(id) => turn.show(AlreadyBegunPage { id, made, level }),
        None => start(&made, level, turn),
    }
}

fn half_done_game_of(puzzle: &Puzzle, turn: &Turn) -> Option<GameId> {
    turn.state.library.unfinished_games_of(puzzle.code()).find(|game| game.has_progress()).map(|game| game.id)
}

fn start(made: &PuzzleWithAnswer, level: Level, turn: &mut Turn) {
    games::begin(Origin::Imported(level), made.puzzle.clone(), Some(&made.answer), turn);
    turn.report.is_milestone = true;
}

/// The sheet that offers to continue a half-done game of the puzzle that was brought in. It is here, and not among the
/// pages, because this flow opens it.
pub struct AlreadyBegunPage {
    pub id: GameId,
    made: PuzzleWithAnswer,
    level: Level,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AlreadyBegunCommand {
    Continue,
    /// The half-done game stays.
    StartAnother,
}

impl PageState for AlreadyBegunPage {
    const ID: &'static str = "begun";
    const KIND: Kind = Kind::Sheet;
    type Command = AlreadyBegunCommand;

    fn run(&mut self, command: AlreadyBegunCommand, turn: &mut Turn) -> Handled {
        turn.close::<Self>();
        match command {
            AlreadyBegunCommand::Continue => games::open(self.id, turn),
            AlreadyBegunCommand::StartAnother => start(&self.made, self.level, turn),
        }
        Ok(())
    }
}

pub fn keep_drafts(turn: &mut Turn) {
    // After the games, so that a draft is never gone before the game that it became is there.
    turn.report.jobs.extend(turn.state.library.take_jobs());
    turn.report.jobs.push(SaveJob::KeepDrafts(turn.state.editor.latest_drafts(DRAFTS_SAVED)));
}

/// Shows why there is nothing to open, until that is dismissed.
pub fn refuse(complaint: Complaint, turn: &mut Turn) -> Complaint {
    turn.state.refusal = Some(Refusal { complaint: complaint.clone(), draft: None });
    complaint
}
