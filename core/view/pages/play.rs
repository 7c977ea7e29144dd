//! The play page.

use crate::app::board::{CheckpointCommand, EntryCommand, HintCommand, NotesCommand, TapMode, game_keys};
use crate::app::pages::{ListedSets, PAUSE_KEY, PlayCommand, PlayPage};
use crate::app::{Checking, CoachLink, Drag, KeyStroke, Switch, Tip};
use crate::explain::{Narrator, Tint};
use crate::frame::{Control, Dropdown, Icon, Page, Panel, Stage, TopBar};
use crate::learn::{Lesson, Stop};
use crate::play::{Arithmetic, GameInProgress, Origin};
use crate::view::board::{Marks, SMALLEST_CONTROL, Scene, Strip};
use crate::view::context::PageView;
use crate::words::Voice;

// These are widths of the bar at the usual text size, while it holds the checkpoint's buttons.
const ROOM_FOR_TEXT: f32 = 340.0;
const ROOM_FOR_TIMER: f32 = 440.0;

impl PageView<'_, PlayPage> {
    pub(super) fn draw(&self) -> Option<Page> {
        let words = self.words;
        let settings = &self.state.settings;
        let is_paused = self.page.is_paused;
        let game = self.state.library.current()?;
        let board = &self.state.board;
        let lesson = |lesson| Some(self.coach_link(CoachLink::Stop(Stop::Lesson(lesson)), words.lesson()));
        let cover = || Panel::plain(words.paused(), words.progress(game), vec![self.pause_button().prominent()]);
        let scene = Scene {
            game,
            board,
            marks: self.marks(game),
            is_step_done: false,
            strip: Strip::in_play(self.state),
            line: self.line(game, Voice::Written),
            spoken_line: self.line(game, Voice::Spoken),
            has_ring: settings.is_on(Switch::Ring),
            more_tools: Some(self.control(PlayCommand::Tools, words.tools()).with_icon(Icon::Tools)),
            panel: None,
            cover: is_paused.then(cover),
        };
        let mut stage = self.stage(scene, &lesson);
        stage.line_leads |= self.page.tips.shown.is_some() || self.greeting(game, Voice::Written).is_some();
        if self.page.coaching.is_none() || !board.sets_of.is_empty() {
            self.offer_digit_sets(&mut stage, game);
        }
        let mut page = Page::with_board(self.top_bar(game, &stage), stage, board);
        page.keys.extend(game_keys().map(|(stroke, _)| stroke).into_iter().chain([KeyStroke::of(PAUSE_KEY)]));
        Some(page)
    }

    fn marks(&self, game: &GameInProgress) -> Marks<'_> {
        let board = &self.state.board;
        let in_play = Marks::of(board, &game.puzzle, self.words);
        match &self.page.coaching {
            _ if game.is_solved() => Marks::default(),
            Some(coaching) if !board.has_open_hint() && !board.selection().has_several() => {
                let mut cited = Narrator::new(self.words, &game.puzzle, Voice::Written).coaching(coaching).cited;
                // The square that the coach asks about must not look as if it were selected.
                let asked = std::mem::take(&mut cited.tinted[Tint::Subject as usize]).single();
                Marks { cited, asked, ..in_play }
            }
            _ => in_play,
        }
    }

    /// Lists the selected cage's digit sets if they are open, and otherwise lets a press of the line open them.
    fn offer_digit_sets(&self, stage: &mut Stage, game: &GameInProgress) {
        let board = &self.state.board;
        let Some(cage) = board.selected_cage(game) else { return };
        let is_board_clear = stage.shown_board().is_some_and(|shown| shown.ring.is_empty());
        let is_line_taken = self.is_carrying() || board.hint.is_some() || game.rule_check().empty.is_empty();
        if !cage.squares.has_several() || !is_board_clear || is_line_taken {
            return;
        }
        let is_line_about_the_cage = matches!(self.page.tips.shown, None | Some(Tip::DigitSets))
            && self.greeting(game, Voice::Written).is_none();
        let can_line_be_pressed = stage.line_area.is_some_and(|line| line.height >= SMALLEST_CONTROL);
        if let Some(ListedSets(sets)) = &self.page.digit_sets {
            self.add_digit_sets(stage, cage, sets.as_deref());
        } else if is_line_about_the_cage && can_line_be_pressed {
            let spoken = self.words.spoken_figure(&self.words.digit_sets(), &stage.spoken_line);
            stage.line_control = Some(Control { spoken, ..self.on_board(NotesCommand::OpenSets, "") });
        }
    }

    /// Whether a finger is dragging a square's notes.
    fn is_carrying(&self) -> bool {
        self.state.finger.is_some_and(|finger| matches!(finger.drag, Some(Drag::Carrying { .. })))
    }

    /// The line under the board, which says the first of these things that applies.
    fn line(&self, game: &GameInProgress, voice: Voice) -> String {
        let words = self.words;
        let board = &self.state.board;
        if game.rule_check().empty.is_empty() {
            return if game.is_solved() { words.solved() } else { words.not_solved_yet() };
        }
        if self.is_carrying() {
            return words.notes_lifted();
        }
        if let Some(coaching) = &self.page.coaching {
            return Narrator::new(words, &game.puzzle, voice).coaching(coaching).text();
        }
        if let Some(tip) = self.page.tips.shown {
            return words.tip(tip);
        }
        if let Some(totals) = game.comparison(board.selection()) {
            return words.comparison(totals);
        }
        // In Digit first a key lights its digit however many squares are selected, so a selection needs no prompt.
        let is_digit_first = self.state.settings.is_on(Switch::DigitFirst);
        if !board.is_on_a_whole_cage(game) && (!is_digit_first || board.mode != TapMode::Selecting) {
            if let Some(prompt) = words.mode_prompt(board) {
                return prompt;
            }
        }
        if let Some(greeting) = self.greeting(game, voice) {
            return greeting;
        }
        if let Some(cage) = board.selected_cage(game) {
            // With Checking off, a slip in the arithmetic is the player's to find.
            let shows_slips = self.state.settings.checking != Checking::Off;
            let arithmetic = game.arithmetic(cage).filter(|sum| shows_slips || matches!(sum, Arithmetic::Left(..)));
            return words.about_cage(cage, game.known_sign(cage), arithmetic, voice);
        }
        if let Some(digit) = board.lit {
            return words.digit_is_lit(is_digit_first, digit, game.digits_left(digit));
        }
        if let Origin::Path(puzzle) = game.origin() {
            if let Some(lesson) = Lesson::needed_by(puzzle) {
                return words.puzzle_prompt(&words.lesson_title(lesson));
            }
        }
        let prompt = if is_digit_first { words.choose_a_digit() } else { words.choose_a_square() };
        match game.difficulty().filter(|_| !game.has_progress()) {
            Some(difficulty) => words.two_facts(&words.difficulty_on_its_scale(difficulty.into()), &prompt),
            None => prompt,
        }
    }

    /// What a link brings: the rules until a newcomer's first move, and any time to beat until the first tap.
    fn greeting(&self, game: &GameInProgress, voice: Voice) -> Option<String> {
        let time = self.words.labelled_time_to_beat(game, voice);
        if self.state.board.has_room_for_rules && !game.has_progress() {
            let rules = self.words.rules_in_brief(game.puzzle.size());
            return Some(self.words.sentences([Some(rules), time].into_iter().flatten()));
        }
        time.filter(|_| !self.page.has_had_input)
    }

    /// The game's name. On a screen with no room for the line, the title says what the player must not miss.
    fn title(&self, game: &GameInProgress, stage: &Stage) -> String {
        let name = self.words.game_name(game.origin());
        if stage.line_area.is_some() || stage.panel.is_some() || self.page.is_paused || game.is_solved() {
            name
        } else if game.rule_check().empty.is_empty() {
            self.words.not_solved()
        } else {
            self.greeting(game, Voice::Written).unwrap_or(name)
        }
    }

    fn pause_button(&self) -> Control {
        if self.page.is_paused {
            self.control(PlayCommand::Unpause, self.words.continue_game()).with_icon(Icon::Play)
        } else {
            self.control(PlayCommand::Pause, self.words.pause()).with_icon(Icon::Pause)
        }
    }

    fn top_bar(&self, game: &GameInProgress, stage: &Stage) -> TopBar {
        let words = self.words;
        let is_paused = self.page.is_paused;
        let title = self.title(game, stage);
        let shows_timer = self.state.settings.is_on(Switch::Timer);
        if !game.has_checkpoint() || is_paused || game.is_solved() {
            let menu = Some(self.menu(game.origin(), None));
            return TopBar { shows_timer, actions: vec![self.pause_button()], menu, ..self.bar(title) };
        }
        // The checkpoint's buttons take the room of Pause, and on a phone the timer's too.
        let room = stage.bar_area.width / self.state.surroundings.text_scale.max(1.0);
        let can_go_back = game.can_go_back();
        let button = |command, text, spoken, icon| {
            let control = Control { spoken, ..self.on_board(command, text) };
            if room >= ROOM_FOR_TEXT { control } else { control.with_icon(icon) }
        };
        let back = button(CheckpointCommand::GoBack, words.go_back(), words.spoken_go_back(), Icon::Restart);
        let keep = button(CheckpointCommand::Keep, words.keep(), words.spoken_keep(), Icon::Check);
        TopBar {
            shows_timer: shows_timer && room >= ROOM_FOR_TIMER,
            actions: vec![Control { dimmed: !can_go_back, ..back }, keep],
            menu: Some(self.menu(game.origin(), Some(self.pause_button()))),
            ..self.bar(title)
        }
    }

    /// The bar's menu. It starts with `pause` when the bar has no room for that.
    fn menu(&self, origin: Origin, pause: Option<Control>) -> Dropdown {
        let words = self.words;
        let mut items: Vec<Control> = pause.into_iter().collect();
        if !self.page.is_paused {
            items.extend([
                self.on_board(HintCommand::Check, words.check_board()).with_icon(Icon::Check),
                self.on_board(HintCommand::Reveal, words.reveal_square()).with_icon(Icon::Reveal),
                self.on_board(EntryCommand::Restart, words.restart()).with_icon(Icon::Restart),
            ]);
        }
        let abandon = |text, icon| self.control(PlayCommand::Abandon, text).with_icon(icon);
        match origin {
            Origin::Level(_) | Origin::Custom(_) | Origin::Path(_) => {
                items.push(abandon(words.new_puzzle(), Icon::Add))
            }
            Origin::Imported(_) | Origin::Replay => items.push(abandon(words.remove_puzzle(), Icon::Close)),
            Origin::Daily(..) => {}
        }
        items.extend([
            self.control(PlayCommand::Share, words.share_puzzle()).with_icon(Icon::Share),
            self.control(PlayCommand::Print, words.print_title()).with_icon(Icon::Print),
            self.control(PlayCommand::Help, words.how_to_play()).with_icon(Icon::Help),
            self.control(PlayCommand::Settings, words.settings()).with_icon(Icon::Settings),
        ]);
        Dropdown { spoken: words.menu(), items }
    }
}
