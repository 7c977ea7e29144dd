//! A hint's words and buttons: a question above the pad, or a panel in its place.

use super::sets_picture::sets_picture;
use super::ways::ways_picture;
use crate::app::board::{Hint, HintCommand, SelectionCommand};
use crate::explain::{Narration, Narrator, Tint};
use crate::frame::{Control, Icon, Panel, TextPart};
use crate::learn::Lesson;
use crate::play::{Advice, GameInProgress, Topic};
use crate::techniques::Step;
use crate::view::context::View;
use crate::words::Voice;

/// A button, and the icon that stands for it when there is no room for its text.
type Aside = (Control, Icon);

impl View<'_> {
    /// In place of the usual tools, while a hint asks its question.
    pub fn question_tools(&self, hint: &Hint) -> Vec<Control> {
        let (words, is_obvious) = (self.words, matches!(hint, Hint::Asking(advice) if advice.is_obvious()));
        let onward = self.on_board(HintCommand::Next, if is_obvious { words.fill_it_in() } else { words.show_me() });
        let why_not = self.on_board(HintCommand::AskWhyNot, words.why_not());
        vec![
            self.on_board(SelectionCommand::Close, words.close()).with_icon(Icon::Close),
            Control {
                spoken: words.help_with_this_cage(),
                ..self.on_board(HintCommand::Cage, words.this_cage()).with_icon(Icon::Cage)
            },
            Control {
                spoken: words.why_not_this_digit(),
                selected: matches!(hint, Hint::WhichDigit),
                ..why_not.with_icon(Icon::Help)
            },
            onward.with_icon(Icon::Hint).prominent_if(matches!(hint, Hint::Asking(_))),
        ]
    }

    /// `lesson` makes the control that opens one, where that is on offer. `None` for what is said under the board.
    pub fn hint_panel(
        &self,
        hint: &Hint,
        game: &GameInProgress,
        lesson: &dyn Fn(Lesson) -> Option<Control>,
        width: f32,
    ) -> Option<Panel> {
        let (words, close) = (self.words, self.on_board(SelectionCommand::Close, self.words.close()));
        let (title, asides, onward) = match hint {
            Hint::WhichDigit | Hint::Entered(_) | Hint::Found(_) => return None,
            Hint::Checked(wrong) => (
                words.check_board(),
                vec![],
                (!wrong.is_empty()).then(|| self.on_board(HintCommand::Next, words.hint())),
            ),
            Hint::Asking(_) => {
                let [_, cage, why_not, onward] = self.question_tools(hint).try_into().ok()?;
                let asides =
                    vec![(cage.icon_only(Icon::Cage), Icon::Cage), (why_not.icon_only(Icon::Help), Icon::Help)];
                (words.hint(), asides, Some(onward))
            }
            Hint::Telling(advice, screen) => {
                let (asides, onward) = self.ways_on(advice, *screen, lesson);
                (self.title(advice, *screen), asides, onward)
            }
        };
        let has_room = !self.is_crowded()
            && asides.iter().filter(|(control, _)| !control.text.is_empty()).count() + asides.len() <= 3;
        let mut buttons = vec![if onward.is_some() || !asides.is_empty() {
            close.icon_only(Icon::Close)
        } else {
            close.with_icon(Icon::Close)
        }];
        buttons.extend(
            asides
                .into_iter()
                .map(|(control, icon)| if has_room { control.with_icon(icon) } else { control.icon_only(icon) }),
        );
        buttons.extend(onward.map(|onward| onward.with_icon(Icon::Hint).prominent()));
        let tell = |voice| Narrator::new(words, &game.puzzle, voice).hint(hint);
        let step = if let Hint::Telling(advice, screen) = hint { advice.screen(*screen).step } else { None };
        Some(self.reason_panel(title, &tell, step, buttons, width))
    }

    /// For a panel that is made before its stage is laid out. It errs on the narrow side.
    pub fn usual_panel_width(&self) -> f32 {
        let screen = self.state.surroundings;
        if screen.width > screen.height { 272.0 } else { screen.width.min(400.0) - 16.0 }
    }

    /// With the names in its text tinted, and under it a picture of what the step lists.
    pub fn reason_panel(
        &self,
        title: String,
        tell: &dyn Fn(Voice) -> Narration,
        step: Option<&Step>,
        buttons: Vec<Control>,
        width: f32,
    ) -> Panel {
        let written = tell(Voice::Written);
        let color = |tint| match tint {
            Tint::First => self.theme.hint,
            Tint::Second => self.theme.second_hint,
            Tint::Subject => self.theme.selected,
        };
        let parts =
            written.parts.iter().map(|(text, tint)| TextPart { text: text.clone(), tint: tint.map(color) }).collect();
        let picture = step.and_then(|step| {
            ways_picture(step, self.theme, width - 36.0).or_else(|| sets_picture(step, self.theme, width - 36.0))
        });
        Panel { title, body: written.text(), spoken: tell(Voice::Spoken).text(), buttons, parts, picture }
    }

    fn title(&self, advice: &Advice, screen: usize) -> String {
        let (words, step) = (self.words, advice.steps.get(advice.screen(screen).steps_before));
        let title = match (advice.topic, step) {
            (Topic::Mistakes(found), _) => words.mistakes_title(found.squares.len()),
            (Topic::WhyNot(_, digit) | Topic::WhyWrong(_, digit), _) => words.why_not_title(digit),
            (Topic::Digit | Topic::Cage(_), Some(step)) => words.step_title(step),
            (Topic::Digit | Topic::Cage(_), None) => words.this_cage(),
        };
        let screens = advice.screens().len();
        if screens > 1 { words.title_of_step(&title, screen + 1, screens) } else { title }
    }

    fn ways_on(
        &self,
        advice: &Advice,
        screen: usize,
        lesson: &dyn Fn(Lesson) -> Option<Control>,
    ) -> (Vec<Aside>, Option<Control>) {
        let (words, is_last) = (self.words, screen + 1 == advice.screens().len());
        let next = |text| Some(self.on_board(HintCommand::Next, text));
        let mut asides = Vec::from_iter((screen > 0).then(|| {
            (self.on_board(HintCommand::Previous, words.previous_step()).icon_only(Icon::Previous), Icon::Previous)
        }));
        let onward = match advice.topic {
            Topic::Mistakes(found) => {
                asides.extend(
                    (screen == 0)
                        .then(|| (self.on_board(HintCommand::Rewind, words.rewind(found.moves_ago)), Icon::Undo)),
                );
                asides.extend((!is_last).then(|| {
                    (self.on_board(HintCommand::Next, words.next_step()).icon_only(Icon::Forward), Icon::Forward)
                }));
                Some(self.on_board(HintCommand::Fix, words.fix_them(found.squares.len())))
            }
            _ if !is_last => next(words.next_step()),
            Topic::WhyNot(..) | Topic::WhyWrong(..) => None,
            Topic::Digit | Topic::Cage(_) => advice.steps.last().and_then(|last| {
                next(last.placed().map_or_else(|| words.update_notes(), |(_, digit)| words.enter_digit(digit)))
            }),
        };
        let taught = advice
            .steps
            .get(advice.screen(screen).steps_before)
            .filter(|_| matches!(advice.topic, Topic::Digit | Topic::Cage(_)));
        asides.extend(taught.and_then(Step::lesson).and_then(lesson).map(|control| (control, Icon::Learn)));
        (asides, onward)
    }
}
