//! The board as it stood at one digit of a reviewed game.

use crate::app::CoachLink;
use crate::app::pages::{MomentCommand, MomentPage, MomentPhase};
use crate::explain::Tint;
use crate::frame::{Control, Icon, Page, Panel};
use crate::learn::{Lesson, Stop};
use crate::puzzle::Squares;
use crate::view::board::{Marks, Scene};
use crate::view::context::PageView;
use crate::words::Voice;

impl PageView<'_, MomentPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let MomentPage { own_board, phase, .. } = self.page;
        let in_play = Marks::of(&own_board.board, &own_board.game.puzzle, words);
        let scene = match *phase {
            MomentPhase::Trying | MomentPhase::Explaining if own_board.board.has_open_hint() => {
                Scene::coached(own_board, in_play, &|_| String::new())
            }
            MomentPhase::Trying => {
                Scene::coached(own_board, Marks { asked: self.page.target(), ..in_play }, &|voice| {
                    words.moment_task(self.page, voice)
                })
            }
            MomentPhase::Found(digit) => Scene::on_show(own_board, in_play, self.success(digit)),
            MomentPhase::Looking | MomentPhase::Explaining => Scene::on_show(own_board, self.marks(), self.account()),
        };

        let (number, count) = self.page.place();
        let title = words.moment_place(self.page.key_moment().is_some(), number + 1, count);
        let mut bar = self.bar(title);
        if *phase == MomentPhase::Trying {
            bar.actions.push(self.control(MomentCommand::StopTrying, words.done()));
        } else if let Some(lesson) = self.lesson() {
            bar.actions.push(self.coach_link(CoachLink::Stop(Stop::Lesson(lesson)), words.lesson()));
        }
        Page::with_board(bar, self.stage(scene, &|_| None), &own_board.board)
    }

    /// The lesson on the technique that the page names.
    fn lesson(&self) -> Option<Lesson> {
        self.page.key_moment().map_or(&self.page.judged.needed, |moment| &moment.needed).as_ref()?.lesson
    }

    /// The marks on the board: its wrong digits, and the square of this moment's digit.
    fn marks(&self) -> Marks<'static> {
        let MomentPage { own_board, study, entered, .. } = self.page;
        let wrong = own_board
            .game
            .filled()
            .filter(|square| own_board.game.entry(square).digit != study.review.digit_log.answer[square]);
        let own = if self.page.is_a_pause() { Squares::NONE } else { Squares::only(entered.square) };
        Marks { wrong, asked: (own - own_board.game.filled()).first(), ..Marks::on(own - wrong, Tint::Subject) }
    }

    /// The button to the next moment, unless this is the last.
    fn onward(&self) -> Option<Control> {
        let (number, count) = self.page.place();
        (number + 1 < count).then(|| self.control(MomentCommand::Next, self.words.next_step()))
    }

    /// The panel that says what happened at this moment.
    fn account(&self) -> Panel {
        let words = self.words;
        let is_key = self.page.key_moment().is_some();
        let explain = self.control(MomentCommand::Explain, words.explain());
        let previous = self.control(MomentCommand::Previous, words.previous_step()).icon_only(Icon::Previous);
        let next = self
            .onward()
            .unwrap_or_else(|| Control { dimmed: true, ..self.control(MomentCommand::Next, words.next_step()) });
        let (number, _) = self.page.place();
        let buttons = vec![
            Control { dimmed: number == 0, ..previous },
            if self.is_narrow() { explain.icon_only(Icon::Hint) } else { explain },
            self.control(MomentCommand::Try, words.try_it()).prominent_if(is_key),
            next.icon_only(Icon::Forward),
        ];
        let [body, spoken] = [Voice::Written, Voice::Spoken].map(|voice| words.moment_account(self.page, voice));
        Panel { title: words.moment_title(self.page), body, spoken, buttons, ..Panel::default() }
    }

    /// The panel for when the player has found the digit again.
    fn success(&self, digit: u8) -> Panel {
        let words = self.words;
        let is_helped = self.page.own_board.game.is_helped;
        let buttons = vec![self.onward().unwrap_or_else(|| self.close(words.done())).prominent()];
        Panel::plain(words.thats_it(), words.found_again(is_helped, digit), buttons)
    }
}
