//! Starting, switching and dropping games.

use std::sync::Arc;

use rand::SeedableRng;

use super::{Handled, Navigation, Purpose, ShownWork, Turn, WorkResult};
use crate::app::board::BoardState;
use crate::app::messages::{Complaint, Notice};
use crate::app::settings::{NewRule, Switch};
use crate::app::state::{AppState, NewGame};
use crate::generate::{Level, Order, PathPuzzle, PuzzleWithAnswer, Random, generate};
use crate::learn::make_path_puzzle;
use crate::play::{Day, GameId, GameInProgress, GameResult, Origin};
use crate::puzzle::{Grid, Puzzle};

/// How often a puzzle is made again because the player has won it. A small size has few puzzles, so in the end any will do.
const RETRIES_FOR_AN_UNSEEN_PUZZLE: u8 = 8;

/// All that slow work needs to make a puzzle that the player has not won.
pub struct UnseenPuzzle {
    order: Order,
    random: Random,
    results: Arc<Vec<GameResult>>,
}

impl UnseenPuzzle {
    /// Returns the puzzle, if one could be made, and the source of random numbers to hand back.
    pub fn make(mut self) -> (Option<PuzzleWithAnswer>, Random) {
        let is_won = |made: &PuzzleWithAnswer| self.results.iter().any(|result| *result.code == *made.puzzle.code());
        let mut made = generate(self.order, &mut self.random);
        for _ in 0..RETRIES_FOR_AN_UNSEEN_PUZZLE {
            if !made.as_ref().is_some_and(is_won) {
                break;
            }
            made = generate(self.order, &mut self.random);
        }
        (made, self.random)
    }
}

impl Turn<'_> {
    /// Makes a game the current one, and shows it.
    pub fn open_game(&mut self, id: GameId) {
        let was_current = self.state.library.current().is_some_and(|game| game.id == id);
        if !self.state.library.open(id) {
            return;
        }
        if !was_current {
            self.state.notices.retain(|notice| !notice.is_about_the_puzzle());
            self.reset_board_state();
        }
        self.go(Navigation::ToGame);
    }

    /// Starts a game of a puzzle, and shows it. Passing the answer, where it is known, saves solving for it.
    pub fn begin_game(&mut self, origin: Origin, puzzle: Puzzle, answer: Option<&Grid>) {
        self.notify_of_puzzle(origin, &puzzle);
        let AppState { library, settings, now, random, .. } = self.state;
        library.begin(origin, puzzle, answer, settings.is_on(Switch::FillSingles), *now, random);
        self.reset_board_state();
        self.go(Navigation::ToGame);
    }

    /// Returns to the level's unfinished game, or starts one.
    pub fn resume_level(&mut self, level: Level) {
        match self.state.library.unfinished(Origin::Level(level)) {
            Some(game) => self.open_game(game.id),
            None => self.start_level(level),
        }
    }

    /// Starts a new game, in place of the level's unfinished one.
    pub fn start_level(&mut self, level: Level) {
        let replaces = self.state.library.unfinished(Origin::Level(level)).map(|game| game.id);
        self.start_to_order(Order::usual(level), Origin::Level(level), replaces);
    }

    pub fn start_custom_game(&mut self, order: Order, replaces: Option<GameId>) -> Handled {
        order.check().map_err(Complaint::NotOnOffer)?;
        self.start_to_order(order, Origin::Custom(order), replaces);
        Ok(())
    }

    /// Returns to the unfinished game of a stop on the path, or starts one.
    pub fn resume_on_path(&mut self, wanted: PathPuzzle) {
        match self.state.library.unfinished(Origin::Path(wanted)) {
            Some(game) => self.open_game(game.id),
            None => self.start_on_path(wanted, None),
        }
    }

    /// Opens a day's puzzle. A day that was once begun or won keeps its puzzle, whatever a later release would make of that date.
    pub fn open_daily(&mut self, level: Level, day: Day) -> Handled {
        let origin = Origin::Daily(level, day);
        let library = &self.state.library;
        // The day's puzzle may have been won in a game that was not the day's own, which makes the day's game a replay.
        let replay = library.games().find(|game| game.begun_as == origin && !game.is_solved()).map(|game| game.id);
        if let Some(game) = library.unfinished(origin) {
            self.open_game(game.id);
        } else if let Some(won) = library.results().daily(level, day) {
            self.replay(won.id)?;
            self.notify(Notice::WonBefore);
        } else if let Some(id) = replay {
            self.open_game(id);
            self.notify(Notice::WonBefore);
        } else {
            self.start_to_order(Order::daily(level), origin, None);
        }
        Ok(())
    }

    /// Plays a won game's puzzle again. The player has seen the answer, so a replay sets no record.
    pub fn replay(&mut self, id: GameId) -> Handled {
        let library = &self.state.library;
        let code = &*library.results().get(id).ok_or(Complaint::NoGame)?.code;
        let begun = library.unfinished_games_of(code).next().map(|game| game.id);
        match begun {
            Some(id) => self.open_game(id),
            None => self.begin_game(Origin::Replay, Puzzle::from_code(code).map_err(Complaint::BadCode)?, None),
        }
        Ok(())
    }

    /// Gives up the current game for another like it, or for Home when its puzzle came from elsewhere.
    pub fn abandon_game(&mut self) -> Handled {
        let game = self.state.current_game()?;
        let id = game.id;
        match game.origin() {
            Origin::Level(level) => self.start_level(level),
            Origin::Custom(order) => self.start_custom_game(order, Some(id))?,
            Origin::Path(wanted) => self.start_on_path(wanted, Some(id)),
            // A day keeps its puzzle.
            Origin::Daily(..) => {}
            Origin::Imported(_) | Origin::Replay => {
                self.state.library.remove(id);
                self.reset_board_state();
                self.go(Navigation::ToHome);
            }
        }
        Ok(())
    }

    /// Forgets every result, and what was learnt from them.
    pub fn reset_results(&mut self) {
        // A won game goes with the results, and another then becomes the current one.
        let was_won = self.state.library.current().is_some_and(GameInProgress::is_solved);
        self.state.library.reset_results();
        if was_won {
            self.reset_board_state();
        }
        self.report.is_milestone = true;
    }

    /// Gets ready to make a puzzle that the player has not won.
    pub fn unseen_puzzle(&self, order: Order) -> UnseenPuzzle {
        UnseenPuzzle { order, random: self.lend_random(), results: self.state.library.results().all().clone() }
    }

    /// Starts the game whose puzzle has just been made.
    pub fn begin_new_game(&mut self, new: NewGame) -> Handled {
        match (new.random, self.state.stock.source_for_mut(new.origin)) {
            (Some(random), Some(source)) => *source = random,
            (Some(random), None) => self.resume_random(random),
            (None, _) => {}
        }
        let made = new.made.ok_or(Complaint::CouldNotGenerate)?;
        self.begin_game(new.origin, made.puzzle, Some(&made.answer));
        if let Some(id) = new.replaces {
            self.state.library.remove(id);
        }
        Ok(())
    }

    /// Clears the selection, the hint and the like, because another game has become the current one.
    pub(super) fn reset_board_state(&mut self) {
        self.state.board = BoardState::at(self.state.library.current());
    }

    /// The slow work that makes a new game's puzzle.
    pub(super) fn maker_of(&self, origin: Origin, order: Order) -> impl FnOnce() -> NewGame + Send + use<> {
        let mut unseen = self.unseen_puzzle(order);
        if let Some(source) = self.state.stock.source_for(origin) {
            unseen.random = source.clone();
        }
        move || {
            if let Origin::Daily(level, day) = origin {
                let made = generate(Order::daily(level), &mut Random::seed_from_u64(daily_seed(level, day)));
                return NewGame { origin, made, replaces: None, random: None };
            }
            let (made, random) = unseen.make();
            NewGame { origin, made, replaces: None, random: Some(random) }
        }
    }

    fn start_to_order(&mut self, order: Order, origin: Origin, replaces: Option<GameId>) {
        self.cancel_work(Purpose::MakingAhead);
        if let Some(ready) = self.state.stock.take(origin) {
            if self.begin_new_game(NewGame { replaces, ..ready }).is_ok() {
                self.cancel_work(ShownWork::NewPuzzle);
                return;
            }
        }
        let make = self.maker_of(origin, order);
        self.start_work(ShownWork::NewPuzzle, move |_| WorkResult::NewGame(NewGame { replaces, ..make() }));
    }

    fn start_on_path(&mut self, wanted: PathPuzzle, replaces: Option<GameId>) {
        let mut random = self.fork_random();
        self.start_work(ShownWork::NewPuzzle, move |progress| {
            let made = make_path_puzzle(wanted, &mut random, progress);
            WorkResult::NewGame(NewGame { origin: Origin::Path(wanted), made, replaces, random: None })
        });
    }

    /// Tells the player of any rule that is new to them in this puzzle, and of why its game can set no record.
    fn notify_of_puzzle(&mut self, origin: Origin, puzzle: &Puzzle) {
        let AppState { library, settings, notices, .. } = self.state;
        notices.retain(|notice| !notice.is_about_the_puzzle());
        if puzzle.hidden_cages().next().is_some() && settings.rules_met.insert(NewRule::HiddenSigns) {
            notices.insert(Notice::FirstHiddenSign);
        }
        if puzzle.has_long_cage() && settings.rules_met.insert(NewRule::LongSigns) {
            notices.insert(Notice::FirstLongCage);
        }
        // A player who asked for a replay knows that it is one.
        if origin == Origin::Replay {
            return;
        }
        if library.results().has_puzzle(puzzle.code()) {
            notices.insert(Notice::WonBefore);
        } else if library.has_help_with(puzzle.code()) {
            notices.insert(Notice::HelpedBefore);
        }
    }
}

/// The seed of a day's puzzle. Changing it would change every daily puzzle.
fn daily_seed(level: Level, day: Day) -> u64 {
    (u64::from(day.0 as u32) << 8) | u64::from(level.size())
}
