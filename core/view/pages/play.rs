//! The play page.

use crate::app::board::{CheckpointCommand, EntryCommand, HintCommand, NotesCommand, TapMode, game_keys};
use crate::app::pages::{ListedSets, PAUSE_KEY, PlayCommand, PlayPage};
use crate::app::{Checking, CoachLink, Drag, KeyStroke, Switch, Tip};
use crate::frame::{Control, Dropdown, Icon, Page, Panel, Stage, TopBar};
use crate::learn::{Lesson, Stop};
use crate::play::{Arithmetic, GameInProgress, Origin};
use crate::view::board::{Marks, SMALLEST_CONTROL, Scene, Strip};
use crate::view::context::PageView;
use crate::words::Voice;

impl PageView<'_, PlayPage> {
    pub(super) fn draw(&self) -> Option<Page> {
        let (words, settings, is_paused) = (self.words, &self.state.settings, self.page.is_paused);
        let (game, board) = (self.state.library.current()?, &self.state.board);
        let lesson = |lesson| Some(self.coach_link(CoachLink::Stop(Stop::Lesson(lesson)), words.lesson()));
        let cover = || Panel::plain(words.paused(), words.progress(game), vec![self.pause_button().prominent()]);
        let scene = Scene {
            game,
            board,
            marks: if game.is_solved() { Marks::default() } else { Marks::of(board, &game.puzzle, words) },
            strip: if settings.is_on(Switch::DigitSets) { Strip::DigitSets } else { Strip::Clue },
            line: self.line(game, Voice::Written),
            spoken_line: self.line(game, Voice::Spoken),
            has_ring: settings.is_on(Switch::Ring),
            more_tools: Some(self.control(PlayCommand::Tools, words.tools()).with_icon(Icon::Tools)),
            panel: None,
            cover: is_paused.then(cover),
        };
        let mut stage = self.stage(scene, &lesson);
        let is_carrying = self.is_carrying();
        let is_plain = !is_carrying
            && board.hint.is_none()
            && stage.shown_board().is_some_and(|shown| shown.ring.is_empty())
            && !is_paused
            && !game.rule_check().empty.is_empty();
        stage.line_leads |= self.page.tips.shown.is_some();
        if let Some(cage) = board.selected_cage(game).filter(|cage| is_plain && cage.squares.has_several()) {
            let is_about_the_cage = matches!(self.page.tips.shown, None | Some(Tip::DigitSets));
            if let Some(ListedSets(sets)) = &self.page.digit_sets {
                self.add_digit_sets(&mut stage, cage, sets.as_deref());
            } else if is_about_the_cage && stage.line_area.is_some_and(|line| line.height >= SMALLEST_CONTROL) {
                let spoken = words.spoken_figure(&words.digit_sets(), &stage.spoken_line);
                stage.line_control = Some(Control { spoken, ..self.on_board(NotesCommand::OpenSets, "") });
            }
        }
        let mut page = Page::with_board(self.top_bar(game, &stage), stage, board);
        page.keys.extend(game_keys().map(|(stroke, _)| stroke).into_iter().chain([KeyStroke::of(PAUSE_KEY)]));
        Some(page)
    }

    fn is_carrying(&self) -> bool {
        self.state.finger.is_some_and(|finger| matches!(finger.drag, Some(Drag::Carrying { .. })))
    }

    fn line(&self, game: &GameInProgress, voice: Voice) -> String {
        let (words, board) = (self.words, &self.state.board);
        let is_full = game.rule_check().empty.is_empty();
        let of_cage = || {
            let cage = board.selected_cage(game)?;
            // With Checking off, a slip in the arithmetic is the player's to find.
            let is_shown =
                |sum: &Arithmetic| matches!(sum, Arithmetic::Left(..)) || self.state.settings.checking != Checking::Off;
            Some(words.about_cage(cage, game.known_sign(cage), game.arithmetic(cage).filter(is_shown), voice))
        };
        let on_the_path = || match game.origin() {
            Origin::Path(puzzle) => Some(words.puzzle_prompt(&words.lesson_title(Lesson::needed_by(puzzle)?))),
            _ => None,
        };
        let is_digit_first = self.state.settings.is_on(Switch::DigitFirst);
        // In Digit first a key lights its digit, however many squares are selected.
        let has_a_prompt = !board.is_on_a_whole_cage(game) && (!is_digit_first || board.mode != TapMode::Selecting);
        (is_full.then(|| if game.is_solved() { words.solved() } else { words.not_solved_yet() }))
            .or_else(|| self.is_carrying().then(|| words.notes_lifted()))
            .or_else(|| self.page.tips.shown.map(|tip| words.tip(tip)))
            .or_else(|| game.comparison(board.selection()).map(|sums| words.comparison(sums)))
            .or_else(|| words.mode_prompt(board).filter(|_| has_a_prompt))
            .or_else(of_cage)
            .or_else(|| board.lit.map(|digit| words.digit_is_lit(is_digit_first, digit, game.digits_left(digit))))
            .or_else(on_the_path)
            .unwrap_or_else(|| if is_digit_first { words.choose_a_digit() } else { words.choose_a_square() })
    }

    fn pause_button(&self) -> Control {
        if self.page.is_paused {
            self.control(PlayCommand::Unpause, self.words.continue_game()).with_icon(Icon::Play)
        } else {
            self.control(PlayCommand::Pause, self.words.pause()).with_icon(Icon::Pause)
        }
    }

    fn top_bar(&self, game: &GameInProgress, stage: &Stage) -> TopBar {
        let (words, is_paused) = (self.words, self.page.is_paused);
        // On a screen with no room for the line, the title says it.
        let is_stuck =
            game.rule_check().empty.is_empty() && !game.is_solved() && stage.line_area.is_none() && !is_paused;
        let title = if is_stuck { words.not_solved() } else { words.game_name(game.origin()) };
        let shows_timer = self.state.settings.is_on(Switch::Timer);
        if !game.has_checkpoint() || is_paused || game.is_solved() {
            let menu = Some(self.menu(game.origin(), None));
            return TopBar { shows_timer, actions: vec![self.pause_button()], menu, ..self.bar(title) };
        }
        // The checkpoint's buttons take the room of Pause, and on a phone the timer's too.
        let (room, can_go_back) =
            (stage.bar_area.width / self.state.surroundings.text_scale.max(1.0), game.can_go_back());
        let button = |command, text, spoken, icon| {
            let control = Control { spoken, ..self.on_board(command, text) };
            if room >= 340.0 { control } else { control.with_icon(icon) }
        };
        let back = button(CheckpointCommand::GoBack, words.go_back(), words.spoken_go_back(), Icon::Restart);
        let keep = button(CheckpointCommand::Keep, words.keep(), words.spoken_keep(), Icon::Check);
        TopBar {
            shows_timer: shows_timer && room >= 440.0,
            actions: vec![Control { dimmed: !can_go_back, ..back }, keep],
            menu: Some(self.menu(game.origin(), Some(self.pause_button()))),
            ..self.bar(title)
        }
    }

    fn menu(&self, origin: Origin, pause: Option<Control>) -> Dropdown {
        let words = self.words;
        let on_board = [
            self.on_board(HintCommand::Check, words.check_board()).with_icon(Icon::Check),
            self.on_board(HintCommand::Reveal, words.reveal_square()).with_icon(Icon::Reveal),
            self.on_board(EntryCommand::Restart, words.restart()).with_icon(Icon::Restart),
        ];
        let abandon = match origin {
            Origin::Level(_) | Origin::Custom(_) | Origin::Path(_) => Some((words.new_puzzle(), Icon::Add)),
            Origin::Imported(_) | Origin::Replay => Some((words.remove_puzzle(), Icon::Close)),
            Origin::Daily(..) => None,
        };
        let abandon = abandon.map(|(text, icon)| self.control(PlayCommand::Abandon, text).with_icon(icon));
        let always = [
            self.control(PlayCommand::Share, words.share_puzzle()).with_icon(Icon::Share),
            self.control(PlayCommand::Print, words.print_title()).with_icon(Icon::Print),
            self.control(PlayCommand::Help, words.how_to_play()).with_icon(Icon::Help),
            self.control(PlayCommand::Settings, words.settings()).with_icon(Icon::Settings),
        ];
        let on_board = on_board.into_iter().filter(|_| !self.page.is_paused);
        Dropdown {
            spoken: words.menu(),
            items: pause.into_iter().chain(on_board).chain(abandon).chain(always).collect(),
        }
    }
}
