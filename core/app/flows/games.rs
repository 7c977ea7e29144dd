//! Starting, switching and dropping games.

use std::any::Any;

use rand::SeedableRng;

use crate::app::board::BoardState;
use crate::app::notice::Notice;
use crate::app::page::{Handled, Navigation, Turn};
use crate::app::report::Complaint;
use crate::app::settings::{NewRule, Switch};
use crate::app::state::AppState;
use crate::app::work::{Purpose, ShownWork};
use crate::generate::{Level, Order, PathPuzzle, PuzzleWithAnswer, Random, generate};
use crate::learn::make_path_puzzle;
use crate::play::{Day, GameId, Origin};
use crate::puzzle::{Grid, Puzzle};

/// A small puzzle has few of its kind, so in the end one that was won will do.
const TRIES_FOR_AN_UNSEEN_PUZZLE: u8 = 8;

pub fn take_up_current(state: &mut AppState) {
    state.board = BoardState::at(state.library.current());
}

pub fn open(id: GameId, turn: &mut Turn) {
    let was_current = turn.state.library.current().is_some_and(|game| game.id == id);
    if turn.state.library.open(id) {
        if !was_current {
            turn.state.notices.retain(|notice| !notice.is_about_the_puzzle());
            take_up_current(turn.state);
        }
        turn.go(Navigation::ToGame);
    }
}

pub fn begin(origin: Origin, puzzle: Puzzle, answer: Option<&Grid>, turn: &mut Turn) {
    let AppState { library, settings, now, random, notices, .. } = turn.state;
    notices.retain(|notice| !notice.is_about_the_puzzle());
    for (rule, notice, is_in_it) in [
        (NewRule::HiddenSigns, Notice::FirstHiddenSign, puzzle.hidden_cages().next().is_some()),
        (NewRule::LongSigns, Notice::FirstLongCage, puzzle.has_long_cage()),
    ] {
        notices.extend((is_in_it && settings.rules_met.insert(rule)).then_some(notice));
    }
    // A player who asked for a replay knows that it is one.
    if origin != Origin::Replay && library.results().has_puzzle(puzzle.code()) {
        notices.insert(Notice::WonBefore);
    } else if origin != Origin::Replay && library.has_help_with(puzzle.code()) {
        notices.insert(Notice::HelpedBefore);
    }
    library.begin(origin, puzzle, answer, settings.is_on(Switch::FillSingles), *now, random);
    take_up_current(turn.state);
    turn.go(Navigation::ToGame);
}

pub fn resume(level: Level, turn: &mut Turn) {
    match turn.state.library.unfinished(Origin::Level(level)) {
        Some(game) => open(game.id, turn),
        None => start_level(level, turn),
    }
}

/// In place of the level's unfinished game.
pub fn start_level(level: Level, turn: &mut Turn) {
    let replaced = turn.state.library.unfinished(Origin::Level(level)).map(|game| game.id);
    start(Order::usual(level), Origin::Level(level), replaced, turn);
}

pub fn start_custom(order: Order, replaced: Option<GameId>, turn: &mut Turn) -> Handled {
    order.check().map_err(Complaint::NotOnOffer)?;
    start(order, Origin::Custom(order), replaced, turn);
    Ok(())
}

pub fn resume_on_path(wanted: PathPuzzle, turn: &mut Turn) {
    match turn.state.library.unfinished(Origin::Path(wanted)) {
        Some(game) => open(game.id, turn),
        None => start_on_path(wanted, None, turn),
    }
}

fn start_on_path(wanted: PathPuzzle, replaced: Option<GameId>, turn: &mut Turn) {
    let mut random = turn.state.fork_random();
    let work = move |progress: &_| make_path_puzzle(wanted, &mut random, progress);
    turn.work(ShownWork::NewPuzzle, work, move |made, turn| {
        begin_in_place_of(replaced, Origin::Path(wanted), made.ok_or(Complaint::CouldNotGenerate)?, turn);
        Ok(())
    });
}

fn begin_in_place_of(replaced: Option<GameId>, origin: Origin, made: PuzzleWithAnswer, turn: &mut Turn) {
    begin(origin, made.puzzle, Some(&made.answer), turn);
    if let Some(id) = replaced {
        turn.state.library.remove(id);
    }
}

fn start(order: Order, origin: Origin, replaced: Option<GameId>, turn: &mut Turn) {
    make_unseen(order, ShownWork::NewPuzzle.into(), turn, move |_: &mut dyn Any, made, turn| {
        begin_in_place_of(replaced, origin, made, turn);
    });
}

/// Makes a puzzle that the player has not won, and hands it to `then` with the top page.
pub fn make_unseen(
    order: Order,
    purpose: Purpose,
    turn: &mut Turn,
    then: impl FnOnce(&mut dyn Any, PuzzleWithAnswer, &mut Turn) + Send + 'static,
) {
    make_within(TRIES_FOR_AN_UNSEEN_PUZZLE, order, purpose, turn, then);
}

fn make_within(
    tries: u8,
    order: Order,
    purpose: Purpose,
    turn: &mut Turn,
    then: impl FnOnce(&mut dyn Any, PuzzleWithAnswer, &mut Turn) + Send + 'static,
) {
    let mut random = turn.state.random.clone();
    turn.tasks.start(purpose, move |_| {
        let made = generate(order, &mut random);
        Box::new(move |top, turn| {
            turn.state.random = random;
            let made = made.ok_or(Complaint::CouldNotGenerate)?;
            if tries > 0 && turn.state.library.results().has_puzzle(made.puzzle.code()) {
                make_within(tries - 1, order, purpose, turn, then);
            } else {
                then(top, made, turn);
            }
            Ok(())
        })
    });
}

/// A day once begun or won keeps its puzzle, whatever a later release would make of that date.
pub fn open_daily(level: Level, day: Day, turn: &mut Turn) -> Handled {
    let (origin, library) = (Origin::Daily(level, day), &turn.state.library);
    // Its puzzle may have been won in a game that was not the day's own.
    let begun_as_a_replay =
        library.games().find(|game| game.begun_as == origin && !game.is_solved()).map(|game| game.id);
    if let Some(game) = library.unfinished(origin) {
        open(game.id, turn);
    } else if let Some(won) = library.results().daily(level, day) {
        replay(won.id, turn)?;
        turn.state.notices.insert(Notice::WonBefore);
    } else if let Some(id) = begun_as_a_replay {
        open(id, turn);
        turn.state.notices.insert(Notice::WonBefore);
    } else {
        let mut random = Random::seed_from_u64(u64::from(day.0 as u32) << 8 | u64::from(level.size()));
        let work = move |_: &_| generate(Order::usual(level), &mut random);
        turn.work(ShownWork::NewPuzzle, work, move |generated, turn| {
            let made = generated.ok_or(Complaint::CouldNotGenerate)?;
            begin(origin, made.puzzle, Some(&made.answer), turn);
            Ok(())
        });
    }
    Ok(())
}

/// The player has seen the answer, so a second go sets no record.
pub fn replay(id: GameId, turn: &mut Turn) -> Handled {
    let library = &turn.state.library;
    let code = &*library.results().get(id).ok_or(Complaint::NoGame)?.code;
    let begun = library.unfinished_games_of(code).next().map(|game| game.id);
    match begun {
        Some(id) => open(id, turn),
        None => begin(Origin::Replay, Puzzle::from_code(code).map_err(Complaint::BadCode)?, None, turn),
    }
    Ok(())
}

/// Leaves the current game for another like it, or for Home when it came from elsewhere.
pub fn abandon(turn: &mut Turn) -> Handled {
    let game = turn.state.library.current().ok_or(Complaint::NoGame)?;
    let id = game.id;
    match game.origin() {
        Origin::Level(level) => start_level(level, turn),
        Origin::Custom(order) => start_custom(order, Some(id), turn)?,
        Origin::Path(wanted) => start_on_path(wanted, Some(id), turn),
        // A day keeps its puzzle.
        Origin::Daily(..) => {}
        Origin::Imported(_) | Origin::Replay => {
            turn.state.library.remove(id);
            take_up_current(turn.state);
            turn.go(Navigation::ToHome);
        }
    }
    Ok(())
}
