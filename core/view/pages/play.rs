//! The play page.

use crate::app::board::{EntryCommand, HintCommand};
use crate::app::pages::{PAUSE_KEY, Play, PlayCommand};
use crate::app::{KeyStroke, Switch, Visit};
use crate::learn::{Lesson, Stop};
use crate::play::Origin;
use crate::view::board::{Marks, Scene, Strip};
use crate::view::context::PageView;
use crate::view::frame::{Dropdown, Page, Panel, TopBar};

impl PageView<'_, Play> {
    pub(super) fn draw(&self) -> Option<Page> {
        let (words, settings, is_paused) = (self.words, &self.shared.settings, self.page.is_paused);
        let (game, board) = (self.shared.library.current()?, &self.shared.board);
        let go_on = || self.control(PlayCommand::Unpause, words.continue_game());
        let (is_full, shows_sets) = (game.verdict().empty.is_empty(), settings.is_on(Switch::DigitSets));
        let prompt = words.mode_prompt(board).or_else(|| is_full.then(|| words.not_solved_yet()));
        let cage = board.selected.filter(|_| prompt.is_none()).map(|square| game.puzzle.cage_at(square));
        let needed = if let Origin::Path(puzzle) = game.origin() { Lesson::needed_by(puzzle) } else { None };
        let prompt = prompt.or_else(|| Some(words.puzzle_prompt(&words.lesson_title(needed?))));
        let prompt = prompt.unwrap_or_else(|| words.choose_a_square());
        let lesson = |lesson| Some(self.visit(Visit::Stop(Stop::Lesson(lesson)), words.lesson()));
        let mut stage = self.stage(
            Scene {
                game,
                board,
                marks: Marks::of(board, &game.puzzle, words),
                strip: if shows_sets { Strip::DigitSets } else { Strip::Clue },
                line: cage.map_or_else(|| prompt.clone(), |cage| words.explain_clue(cage)),
                spoken_line: cage.map_or(prompt, |cage| words.spoken_cage(cage)),
                has_ring: settings.is_on(Switch::Ring),
                panel: None,
                cover: is_paused.then(|| Panel::plain(words.paused(), words.progress(game), vec![go_on().prominent()])),
            },
            &lesson,
        );
        if let Some(cage) = cage.filter(|_| shows_sets && board.hint.is_none()) {
            self.add_digit_sets(&mut stage, cage, self.page.digit_sets.as_deref());
        }
        let pause = if is_paused {
            go_on().with_icon("play")
        } else {
            self.control(PlayCommand::Pause, words.pause()).with_icon("pause")
        };
        // On a screen with no room for the line, the title says it.
        let title = if is_full && stage.line_area.is_none() && !is_paused {
            words.not_solved()
        } else {
            words.game_name(game.origin())
        };
        let (shows_timer, menu) = (settings.is_on(Switch::Timer), Some(self.menu(game.origin())));
        let mut page =
            Page::with_stage(TopBar { shows_timer, actions: vec![pause], menu, ..self.bar(title) }, stage, board);
        page.keys.push(KeyStroke::of(PAUSE_KEY));
        Some(page)
    }

    fn menu(&self, origin: Origin) -> Dropdown {
        let words = self.words;
        let on_board = [
            self.control(PlayCommand::NotesTools, words.notes_tools()).with_icon("notes"),
            self.on_board(HintCommand::Check, words.check_board()).with_icon("check"),
            self.on_board(HintCommand::Reveal, words.reveal_square()).with_icon("reveal"),
            self.on_board(EntryCommand::Restart, words.restart()).with_icon("restart"),
        ];
        let abandon = match origin {
            Origin::Level(_) | Origin::Custom(_) | Origin::Path(_) => Some((words.new_puzzle(), "add")),
            Origin::Imported(_) | Origin::Replay => Some((words.remove_puzzle(), "close")),
            Origin::Daily(..) => None,
        };
        let abandon = abandon.map(|(text, icon)| self.control(PlayCommand::Abandon, text).with_icon(icon));
        let always = [
            self.control(PlayCommand::Share, words.share_puzzle()).with_icon("share"),
            self.control(PlayCommand::Print, words.print_title()).with_icon("print"),
            self.control(PlayCommand::Help, words.how_to_play()).with_icon("help"),
            self.control(PlayCommand::Settings, words.settings()).with_icon("settings"),
        ];
        let items = on_board.into_iter().filter(|_| !self.page.is_paused).chain(abandon).chain(always).collect();
        Dropdown { spoken: words.menu(), items }
    }
}
