//! The Home page.

use super::board::BoardPainter;
use super::{Area, Block, Control, Drawing, Feature, Page, Tile, TileGrid, TopBar, View, words};
use crate::app::{Command, Screen};
use crate::generate::Level;
use crate::learn::example;
use crate::play::{Attempt, Origin};
use crate::puzzle::Grid;

const THUMBNAIL: f32 = 120.0;

impl View<'_> {
    pub(super) fn home_page(&self) -> Page {
        // A day that was only looked at keeps its puzzle, but is not worth a row.
        let is_glimpsed = |game: &Attempt| matches!(game.origin(), Origin::Daily(..)) && !game.has_progress();
        let unfinished = || self.app.library.games().filter(|game| !game.is_solved() && !is_glimpsed(game));
        let has_level_row = |game: &Attempt| match game.origin() {
            Origin::Level(level) => {
                self.app.library.unfinished(Origin::Level(level)).is_some_and(|latest| latest.id == game.id)
            }
            _ => false,
        };
        let card = unfinished().next().map(|game| self.continue_card(game)).or_else(|| self.welcome_card());
        let mut first: Vec<Block> =
            card.map(|card| Block { feature: Some(card), ..Block::default() }).into_iter().collect();
        let mut games: Vec<Block> = Level::ALL.map(|level| self.level_row(level)).into();
        games.extend(unfinished().skip(1).filter(|game| !has_level_row(game)).map(|game| self.game_row(game)));
        let others = if self.is_wide() { &mut first } else { &mut games };
        others.push(self.daily_row());
        others.extend(self.links());
        let settings = self.control(Command::Show(Screen::Settings), words::settings::TITLE).with_icon("settings");
        Page {
            bar: TopBar { title: words::APP_NAME.into(), actions: vec![settings], ..TopBar::default() },
            ..self.columns(first, games)
        }
    }

    /// Labelled icons side by side, or rows when the text is too large for that.
    fn links(&self) -> Vec<Block> {
        let links = [
            self.control(Command::Show(Screen::Learn), words::learn::LEARN).with_icon("learn"),
            self.control(Command::Show(Screen::Custom), words::CUSTOM).with_icon("add"),
            self.control(Command::Show(Screen::Bring), words::editor::LINK).with_icon("import"),
            self.control(Command::Show(Screen::Statistics), words::progress::STATISTICS).with_icon("chart"),
        ];
        if self.app.surroundings.text_scale > 1.3 {
            return links.map(|link| Block::row(None, "", link)).into();
        }
        let screen = self.app.surroundings.width;
        let width = (if self.is_wide() { screen / 2.0 - 16.0 } else { screen - 16.0 } / 4.0).min(100.0);
        let tile =
            |(index, link): (u8, Control)| Tile::new(Area::new(f32::from(index) * width, 0.0, width, 60.0), link, None);
        let grid = TileGrid { backing: Drawing::sized(4.0 * width, 60.0), tiles: (0..).zip(links).map(tile).collect() };
        vec![Block { tiles: Some(grid), ..Block::default() }]
    }

    /// It stands in no one's way: any level can be started instead.
    fn welcome_card(&self) -> Option<Feature> {
        let puzzle =
            example().filter(|_| self.app.settings.offers_tutorial && self.app.library.results().all().is_empty())?;
        let button = self.control(Command::StartTutorial, words::learn::START_TUTORIAL).prominent();
        Some(Feature {
            picture: (!self.is_crowded())
                .then(|| BoardPainter::new(&puzzle, self.theme, THUMBNAIL).plain(&Grid::EMPTY)),
            title: words::learn::WELCOME.0.into(),
            body: words::learn::WELCOME.1.into(),
            button: Control { spoken: words::learn::SPOKEN_WELCOME.into(), ..button },
        })
    }

    fn continue_card(&self, game: &Attempt) -> Feature {
        let button = self.control(Command::Open(game.id), words::CONTINUE).prominent();
        Feature {
            picture: (!self.is_crowded()).then(|| {
                BoardPainter::thumbnail(game.puzzle.size(), game.puzzle.cages(), game.filled(), self.theme, THUMBNAIL)
            }),
            title: words::origin(game.origin()),
            body: words::progress(game),
            button: Control { spoken: words::spoken_continue(game), ..button },
        }
    }

    fn level_row(&self, level: Level) -> Block {
        let control = self.control(Command::Resume(level), words::level(level));
        let (body, spoken) = match self.app.library.unfinished(Origin::Level(level)) {
            Some(game) => (words::in_progress(game), words::spoken_unfinished(game)),
            None => (words::level_summary(level).into(), words::spoken_level(level)),
        };
        Block::row(Some(self.size_badge(level.size())), &body, Control { spoken, ..control })
    }

    fn daily_row(&self) -> Block {
        let (level, today) = (self.app.settings.daily_level, self.app.now.day());
        let body = words::progress::today_summary(level, self.day_state(level, today), self.app.streak);
        let control = self.control(Command::Show(Screen::Daily), words::progress::TODAY);
        let control = Control { spoken: words::spoken_figure(words::progress::TODAY, &body), ..control };
        Block::row(Some(self.badge(&today.date().day().to_string(), self.theme.selected)), &body, control)
    }

    fn game_row(&self, game: &Attempt) -> Block {
        let control = self.control(Command::Open(game.id), &words::origin(game.origin()));
        let control = Control { spoken: words::spoken_unfinished(game), ..control };
        Block::row(Some(self.size_badge(game.puzzle.size())), &words::in_progress(game), control)
    }

    fn size_badge(&self, size: u8) -> Drawing {
        self.badge(&words::dimensions(size), self.theme.cage)
    }
}
