//! The Home page.

use crate::app::CoachLink;
use crate::app::pages::{HomeCommand, HomePage};
use crate::frame::{
    Area, Block, BlockList, Control, Drawing, Feature, Icon, ListRow, Page, RowEnd, Tile, TileGrid, TopBar,
};
use crate::generate::Level;
use crate::learn::{Stop, example};
use crate::play::{GameId, GameInProgress, Origin};
use crate::puzzle::{Cage, Grid, Squares};
use crate::view::board::BoardPainter;
use crate::view::context::{LARGEST_LABEL_SCALE, PageView, View};
use crate::view::draw::Pen;

/// The most unfinished games that get a row, besides the latest and those of the levels.
const MOST_OTHER_GAMES: usize = 8;
/// The side of the picture on the card.
const THUMBNAIL: f32 = 120.0;
const LINK_HEIGHT: f32 = 60.0;
const WIDEST_LINK: f32 = 100.0;

impl PageView<'_, HomePage> {
    /// There is always one card, and all that comes and goes is below the rows that are always there. So a button stays
    /// where it was on the last visit.
    pub(super) fn draw(&self) -> Page {
        let unfinished = || self.state.library.games_to_continue();
        let latest = unfinished().find(|game| game.has_progress()).or_else(|| unfinished().next());
        let card = match latest {
            Some(game) => self.continue_card(game),
            None => self.welcome_card().unwrap_or_else(|| self.new_game_card()),
        };
        let card = Block::Feature { feature: card };
        let levels = Level::ALL.map(|level| self.level_row(level));
        let has_room_for_icons = self.state.surroundings.text_scale <= LARGEST_LABEL_SCALE;
        let footer = has_room_for_icons.then(|| self.link_icons());

        let mut under_the_levels = vec![];
        if !has_room_for_icons {
            under_the_levels.extend(self.links().map(|link| Block::row(None, "", link)));
        }
        // A newcomer's card already suggests the tutorial.
        let has_suggestion = latest.is_some() || !self.state.offers_tutorial();
        let suggestion = || has_suggestion.then(|| self.suggestion_row(self.state.achievements().next()));
        under_the_levels.extend(self.five_minutes_row().or_else(suggestion));
        under_the_levels.extend(self.keep_safe_row());
        // Today's puzzle comes before the levels, so that a phone shows it without scrolling.
        let mut first = vec![card, self.daily_row()];
        let mut second = Vec::from(levels);
        if self.is_wide() {
            first.extend(under_the_levels);

            second.extend(self.other_games(latest));
        } else {
            second.extend(under_the_levels);
            second.extend(self.other_games(latest));
        }
        let settings = self.control(HomeCommand::Settings, self.words.settings()).with_icon(Icon::Settings);
        Page::of_blocks(
            TopBar { title: self.words.app_name(), actions: vec![settings], ..TopBar::default() },
            BlockList { footer, ..self.columns(first, second) },
        )
    }

    /// A row for each unfinished game that has neither the card nor a level's row.
    fn other_games(&self, on_the_card: Option<&GameInProgress>) -> Vec<Block> {
        let library = &self.state.library;
        let at_levels = Level::ALL.into_iter().filter_map(|level| library.unfinished(Origin::Level(level)));
        let shown: Vec<GameId> = at_levels.chain(on_the_card).map(|game| game.id).collect();
        let mut others = library.games_to_continue().filter(|game| !shown.contains(&game.id));
        let mut rows: Vec<Block> = others
            .by_ref()
            .take(MOST_OTHER_GAMES)
            .map(|game| self.game_row(game, HomeCommand::Open(game.id)))
            .collect();
        let more = others.count();
        if more > 0 {
            rows.push(self.unfinished_row(more));
        }
        rows
    }

    /// The ways to the app's other main pages.
    fn links(&self) -> [Control; 4] {
        [
            self.control(HomeCommand::Learn, self.words.learn()).with_icon(Icon::Learn),
            self.control(HomeCommand::Custom, self.words.custom_title()).with_icon(Icon::Add),
            self.control(HomeCommand::OwnPuzzle, self.words.own_link()).with_icon(Icon::Import),
            self.control(HomeCommand::Statistics, self.words.statistics()).with_icon(Icon::Chart),
        ]
    }

    /// The links as labelled icons, side by side.
    fn link_icons(&self) -> Block {
        let links = self.links();
        let count = links.len() as f32;
        let width = ((self.state.surroundings.width - 16.0) / count).min(WIDEST_LINK);
        let tile = |(index, link)| Tile::new(Area::new(index as f32 * width, 0.0, width, LINK_HEIGHT), link, None);
        let tiles = links.into_iter().enumerate().map(tile).collect();
        Block::Tiles { grid: TileGrid { backing: Drawing::sized(count * width, LINK_HEIGHT), tiles } }
    }

    /// The card that offers a newcomer the tutorial. Any level can be started instead.
    fn welcome_card(&self) -> Option<Feature> {
        if !self.state.offers_tutorial() {
            return None;
        }
        let game = example()?;
        let button = self.coach_link(CoachLink::Stop(Stop::Tutorial), self.words.welcome_button()).prominent();
        Some(Feature {
            picture: self.unless_crowded(|| BoardPainter::new(&game.puzzle, self.theme, THUMBNAIL).plain(&Grid::EMPTY)),
            title: self.words.welcome_title(),
            body: self.words.welcome_body(),
            button: Control { spoken: self.words.spoken_welcome(), ..button },
        })
    }

    /// The card for when there is no game to continue. It offers a new one at the level that was last won.
    fn new_game_card(&self) -> Feature {
        let words = self.words;
        let level = self.state.usual_level();
        let button = self.control(HomeCommand::Begin(level), words.play()).prominent();
        let empty_grid =
            || BoardPainter::thumbnail(level.size(), std::iter::empty(), Squares::NONE, self.theme, THUMBNAIL);
        Feature {
            picture: self.unless_crowded(empty_grid),
            title: words.level_name(level),
            body: words.new_puzzle(),
            button: Control { spoken: words.spoken_figure(&words.play(), &words.level_name(level)), ..button },
        }
    }

    /// The card for the game that was played last.
    fn continue_card(&self, game: &GameInProgress) -> Feature {
        let button = self.control(HomeCommand::Open(game.id), self.words.continue_game()).prominent();
        Feature {
            picture: self.unless_crowded(|| {
                BoardPainter::thumbnail(
                    game.puzzle.size(),
                    game.puzzle.cages().iter().map(Cage::as_written),
                    game.filled(),
                    self.theme,
                    THUMBNAIL,
                )
            }),
            title: self.words.game_name(game.origin()),
            body: self.words.progress(game),
            button: Control {
                spoken: self
                    .words
                    .spoken_continue(&self.words.game_name(game.origin()), &self.words.spoken_progress(game)),
                ..button
            },
        }
    }

    /// A row that continues a level's game, or starts one.
    fn level_row(&self, level: Level) -> Block {
        let words = self.words;
        let (body, spoken) = match self.state.library.unfinished(Origin::Level(level)) {
            Some(game) => (
                words.continue_from(&words.progress(game)),
                words.spoken_unfinished(&words.level_name(level), &words.spoken_progress(game)),
            ),
            None => (words.level_summary(level), words.spoken_level(level, level.size())),
        };
        let control = self.control(HomeCommand::Resume(level), words.level_name(level));
        Block::row(Some(self.size_badge(level.size())), body, Control { spoken, ..control })
    }

    /// The row for today's practice, once there is a lesson to practise. The next stop on the path is part of it.
    fn five_minutes_row(&self) -> Option<Block> {
        let words = self.words;
        let practice = self.state.practice_begun_today().or_else(|| self.state.fresh_practice())?;
        let parts = self.state.parts_done(practice);
        let done = parts.iter().filter(|&&is_done| is_done).count();
        let (badge, body) = match done {
            0 => (self.book_badge(self.theme.hint), words.practice_starts_with(&words.lesson_title(practice.lesson))),
            _ if done < parts.len() => (self.book_badge(self.theme.hint), words.stops_done(done, parts.len())),
            _ => (self.tick_badge(), words.done_for_today()),
        };
        Some(self.row(Some(badge), body, self.control(HomeCommand::FiveMinutes, words.five_minutes())))
    }

    /// The offer to keep the save safe, where the system may delete it and the player has a win to lose.
    fn keep_safe_row(&self) -> Option<Block> {
        if !self.state.surroundings.may_lose_save || self.state.library.results().all().is_empty() {
            return None;
        }
        let control = self.control(HomeCommand::KeepSafe, self.words.keep_safe());
        Some(self.row(Some(self.badge("!", self.theme.cage)), self.words.keep_safe_summary(), control))
    }

    /// A row that opens the list of all unfinished games.
    fn unfinished_row(&self, more: usize) -> Block {
        let title = self.words.unfinished_title();
        let body = self.words.unfinished_more(more);
        let control =
            Control { spoken: self.words.spoken_figure(&title, &body), ..self.control(HomeCommand::Unfinished, title) };
        Block::row(Some(self.badge("…", self.theme.cage)), body, control)
    }

    /// A row that starts the next of today's puzzles at once, and has the calendar beside it.
    fn daily_row(&self) -> Block {
        let words = self.words;
        let library = &self.state.library;
        let now = self.state.now;
        let solved = library.levels_solved_on(now.day());
        let next = library.next_daily_level(now.day(), self.state.settings.daily_level);
        let title = next.map_or_else(|| words.today(), |level| words.todays_level(level));
        let body = words.today_so_far(&solved, library.streak(now));
        let control = Control { spoken: words.spoken_figure(&title, &body), ..self.control(HomeCommand::Today, title) };
        let end =
            RowEnd::Button { control: self.control(HomeCommand::Calendar, words.calendar()).with_icon(Icon::Calendar) };
        Block::Row { row: ListRow { badge: Some(self.day_badge(&solved)), control, body, end } }
    }

    /// A badge with today's date, over a dot for each level that is filled once that level is solved.
    fn day_badge(&self, solved: &[Level]) -> Drawing {
        let theme = self.theme;
        let mut badge = View::blank_badge(self.theme.selected);
        badge.text(self.state.now.day().date().day().to_string(), (24.0, 19.0), Pen::bold(20.0, theme.clue));
        for (level, x) in Level::ALL.into_iter().zip([9.0, 16.5, 24.0, 31.5, 39.0]) {
            let dot = Area::around((x, 36.5), 6.0, 6.0);
            badge.outline(dot, 2.5, 1.0, theme.clue);
            if solved.contains(&level) {
                badge.fill(dot, 3.0, theme.clue);
            }
        }
        badge
    }
}
