//! The play page.

use super::layout::Strip;
use super::marks::Marks;
use super::stage::Scene;
use super::{Dropdown, Page, Panel, TopBar, View, words};
use crate::app::{BoardCommand, Command, Screen, Switch};
use crate::play::{Attempt, Origin};

impl View<'_> {
    pub(super) fn play_page(&self, game: &Attempt) -> Page {
        let (desk, paused) = (&self.app.desk, self.app.paused);
        let shows_sets = self.app.settings.is_on(Switch::DigitSets);
        let cover = paused.then(|| {
            let buttons = vec![self.control(Command::Unpause, words::CONTINUE).prominent()];
            Panel::plain(words::PAUSED, words::progress(game), buttons)
        });
        let is_full = game.verdict().empty.is_empty();
        let prompt = words::notes::prompt(desk).or_else(|| is_full.then(|| words::NOT_SOLVED_YET.into()));
        let mut stage = self.stage(Scene {
            game,
            desk,
            marks: Marks::of(desk, &game.puzzle),
            strip: if shows_sets { Strip::DigitSets } else { Strip::Clue },
            line: prompt.clone().unwrap_or_else(|| words::line_under_board(game, desk.selected)),
            spoken_line: prompt.clone().unwrap_or_else(|| words::spoken_line_under_board(game, desk.selected)),
            has_ring: self.app.settings.is_on(Switch::Ring),
            panel: desk.hint.as_ref().map(|hint| self.hint_panel(hint, game)),
            cover,
        });
        if let Some(square) = desk.selected.filter(|_| shows_sets && prompt.is_none()) {
            self.add_digit_sets(&mut stage, game, square);
        }
        let pause = if paused {
            self.control(Command::Unpause, words::CONTINUE).with_icon("play")
        } else {
            self.control(Command::Pause, words::PAUSE).with_icon("pause")
        };
        // On a screen with no room for the line, the title says it.
        let title = if is_full && stage.line_area.is_none() && !paused {
            words::NOT_SOLVED.into()
        } else {
            words::origin(game.origin())
        };
        let shows_timer = self.app.settings.is_on(Switch::Timer);
        Page::with_stage(
            TopBar { shows_timer, actions: vec![pause], menu: Some(self.menu(game)), ..self.bar(&title) },
            stage,
            desk,
        )
    }

    fn menu(&self, game: &Attempt) -> Dropdown {
        let on_board = [
            self.control(Command::Show(Screen::NotesTools), words::notes::TITLE).with_icon("notes"),
            self.control(BoardCommand::Check, words::hints::CHECK_BOARD).with_icon("check"),
            self.control(BoardCommand::Reveal, words::hints::REVEAL_SQUARE).with_icon("reveal"),
            self.control(BoardCommand::Restart, words::RESTART).with_icon("restart"),
        ];
        let icon = if matches!(game.origin(), Origin::Level(_) | Origin::Custom(_)) { "add" } else { "close" };
        let abandon = words::abandon(game.origin())
            .map(|question| self.control(Command::AskToAbandon, question.button).with_icon(icon));
        let always = [
            self.control(Command::SharePuzzle, words::editor::SHARE).with_icon("share"),
            self.control(Command::Show(Screen::Print), words::print::TITLE).with_icon("print"),
            self.control(Command::Show(Screen::Help), words::HOW_TO_PLAY).with_icon("help"),
            self.control(Command::Show(Screen::Settings), words::settings::TITLE).with_icon("settings"),
        ];
        Dropdown {
            spoken: words::MENU.into(),
            items: on_board.into_iter().filter(|_| !self.app.paused).chain(abandon).chain(always).collect(),
        }
    }
}
