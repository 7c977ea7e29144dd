//! The panel that a hint puts in place of the pad.

use crate::app::board::{Hint, HintCommand, SelectionCommand};
use crate::learn::Lesson;
use crate::play::{Advice, Attempt};
use crate::solve::logic::Headline;
use crate::view::context::View;
use crate::view::frame::{Control, Panel};
use crate::words::{Voice, hints};

impl View<'_> {
    /// `lesson` makes the control that opens one, where that is on offer.
    pub fn hint_panel(&self, hint: &Hint, game: &Attempt, lesson: impl Fn(Lesson) -> Option<Control>) -> Panel {
        let words = self.words;
        let (title, aside, onward) = match hint {
            Hint::Checked(wrong) => (words.check_board(), None, (!wrong.is_empty()).then(|| words.hint())),
            Hint::Where(Advice::Mistake(_)) => (words.a_mistake(), None, Some(words.show_where())),
            Hint::Why(Advice::Mistake(mistake)) => {
                let fix = self.on_board(HintCommand::Fix, words.fix_it());
                (words.a_mistake(), Some((fix, "erase")), Some(words.rewind(mistake.moves_ago)))
            }
            Hint::Where(Advice::Step(argument)) | Hint::Why(Advice::Step(argument)) => {
                let next = match argument.effect.placed() {
                    _ if matches!(hint, Hint::Where(_)) => words.show_why(),
                    Some((_, digit)) => words.enter_digit(digit),
                    None => words.update_notes(),
                };
                let lesson = Lesson::behind(argument).and_then(lesson).map(|control| (control, "learn"));
                (words.step_title(Headline::of(argument)), lesson, Some(next))
            }
        };
        let close = self.on_board(SelectionCommand::Close, words.close());
        let buttons = [
            Some(if onward.is_some() { close.icon_only("close") } else { close }),
            aside.map(|(control, icon)| if self.is_crowded() { control.icon_only(icon) } else { control }),
            onward.map(|text| self.on_board(HintCommand::Next, text).prominent()),
        ];
        let body = |voice| hints::hint(words, hint, &game.puzzle, voice);
        Panel {
            title,
            body: body(Voice::Written),
            spoken: body(Voice::Spoken),
            buttons: buttons.into_iter().flatten().collect(),
            ..Panel::default()
        }
    }
}
