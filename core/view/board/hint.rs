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

/// A panel's other buttons have room for their text up to so many units. An icon takes one, and a text one more.
const ROOM_FOR_ASIDES: usize = 3;
/// The width of a panel beside the board, on a screen that is wider than it is tall.
const SIDE_PANEL_WIDTH: f32 = 272.0;
/// The widest screen that a panel under the board is taken to have.
const WIDEST_PHONE: f32 = 400.0;
/// The space on both sides of a panel under the board.
const PANEL_MARGINS: f32 = 16.0;
/// The space on both sides of a panel's picture.
const PICTURE_MARGINS: f32 = 36.0;

/// A button between Close and the main one, with the icon that stands for it when there is no room for its text.
type Aside = (Control, Icon);

impl View<'_> {
    /// The buttons that take the place of the usual tools while a hint asks its question.
    pub fn question_tools(&self, hint: &Hint) -> Vec<Control> {
        let words = self.words;
        let is_obvious = matches!(hint, Hint::Asking(advice) if advice.is_obvious());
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

    /// The hint's panel, or `None` for a hint that is said under the board. `lesson` makes the button that opens a
    /// lesson, where that is on offer.
    pub fn hint_panel(
        &self,
        hint: &Hint,
        game: &GameInProgress,
        lesson: &dyn Fn(Lesson) -> Option<Control>,
        width: f32,
    ) -> Option<Panel> {
        let words = self.words;
        let (title, asides, onward) = match hint {
            Hint::WhichDigit | Hint::Entered(_) | Hint::Found(_) => return None,
            Hint::Checked(wrong) if wrong.is_empty() => (words.check_board(), vec![], None),
            Hint::Checked(_) => (words.check_board(), vec![], Some(self.on_board(HintCommand::Next, words.hint()))),
            Hint::Asking(_) => {
                let [_, cage, why_not, onward] = self.question_tools(hint).try_into().ok()?;
                let asides =
                    vec![(cage.icon_only(Icon::Cage), Icon::Cage), (why_not.icon_only(Icon::Help), Icon::Help)];
                (words.hint(), asides, Some(onward))
            }
            Hint::Telling(advice, screen) => {
                (self.title(advice, *screen), self.asides(advice, *screen, lesson), self.main_button(advice, *screen))
            }
        };
        let buttons = self.panel_buttons(asides, onward);
        let tell = |voice| Narrator::new(words, &game.puzzle, voice).hint(hint);
        let step = if let Hint::Telling(advice, screen) = hint { advice.screen(*screen).step } else { None };
        Some(self.reason_panel(title, &tell, step, buttons, width))
    }

    /// Close, then the asides, then the main button.
    fn panel_buttons(&self, asides: Vec<Aside>, main: Option<Control>) -> Vec<Control> {
        let close = self.on_board(SelectionCommand::Close, self.words.close());
        let is_alone = main.is_none() && asides.is_empty();
        let mut buttons = vec![if is_alone { close.with_icon(Icon::Close) } else { close.icon_only(Icon::Close) }];
        let texts = asides.iter().filter(|(control, _)| !control.text.is_empty()).count();
        let has_room = !self.is_crowded() && asides.len() + texts <= ROOM_FOR_ASIDES;
        for (control, icon) in asides {
            buttons.push(if has_room { control.with_icon(icon) } else { control.icon_only(icon) });
        }
        if let Some(main) = main {
            buttons.push(main.with_icon(Icon::Hint).prominent());
        }
        buttons
    }

    /// The width for a panel that is made before its stage is laid out. It errs on the narrow side.
    pub fn usual_panel_width(&self) -> f32 {
        let screen = self.state.surroundings;
        if screen.width > screen.height { SIDE_PANEL_WIDTH } else { screen.width.min(WIDEST_PHONE) - PANEL_MARGINS }
    }

    /// A panel with the names in its text tinted, and under it a picture of what the step lists.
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
        let width = width - PICTURE_MARGINS;
        let picture = step
            .and_then(|step| ways_picture(step, self.theme, width).or_else(|| sets_picture(step, self.theme, width)));
        Panel { title, body: written.text(), spoken: tell(Voice::Spoken).text(), buttons, parts, picture }
    }

    fn title(&self, advice: &Advice, screen: usize) -> String {
        let words = self.words;
        let step = advice.steps.get(advice.screen(screen).steps_before);
        let title = match (advice.topic, step) {
            (Topic::Mistakes(found), _) => words.mistakes_title(found.squares.len()),
            (Topic::WhyNot(_, digit) | Topic::WhyWrong(_, digit), _) => words.why_not_title(digit),
            (Topic::Digit | Topic::Cage(_), Some(step)) => words.step_title(step),
            (Topic::Digit | Topic::Cage(_), None) => words.this_cage(),
        };
        let screens = advice.screens().len();
        if screens > 1 { words.title_of_step(&title, screen + 1, screens) } else { title }
    }

    /// The buttons that page through the advice, rewind to before a mistake, or open the step's lesson.
    fn asides(&self, advice: &Advice, screen: usize, lesson: &dyn Fn(Lesson) -> Option<Control>) -> Vec<Aside> {
        let words = self.words;
        let arrow = |command, text, icon| (self.on_board(command, text).icon_only(icon), icon);
        let mut asides = vec![];
        if screen > 0 {
            asides.push(arrow(HintCommand::Previous, words.previous_step(), Icon::Previous));
        }
        match advice.topic {
            Topic::Mistakes(found) => {
                if screen == 0 {
                    asides.push((self.on_board(HintCommand::Rewind, words.rewind(found.moves_ago)), Icon::Undo));
                }
                if screen + 1 < advice.screens().len() {
                    asides.push(arrow(HintCommand::Next, words.next_step(), Icon::Forward));
                }
            }
            Topic::Digit | Topic::Cage(_) => {
                let step = advice.steps.get(advice.screen(screen).steps_before);
                if let Some(control) = step.and_then(Step::lesson).and_then(lesson) {
                    asides.push((control, Icon::Learn));
                }
            }
            Topic::WhyNot(..) | Topic::WhyWrong(..) => {}
        }
        asides
    }

    /// The button that fixes the mistakes, goes to the next screen, or on the last screen carries the steps out.
    fn main_button(&self, advice: &Advice, screen: usize) -> Option<Control> {
        let words = self.words;
        let text = match advice.topic {
            Topic::Mistakes(found) => {
                return Some(self.on_board(HintCommand::Fix, words.fix_them(found.squares.len())));
            }
            _ if screen + 1 < advice.screens().len() => words.next_step(),
            Topic::WhyNot(..) | Topic::WhyWrong(..) => return None,
            Topic::Digit | Topic::Cage(_) => match advice.steps.last()?.placed() {
                Some((_, digit)) => words.enter_digit(digit),
                None => words.update_notes(),
            },
        };
        Some(self.on_board(HintCommand::Next, text))
    }
}
