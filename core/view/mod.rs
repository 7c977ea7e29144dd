//! Turns the app's state into a `Frame`. Nothing here changes anything.

mod about;
mod board;
mod bring;
mod custom;
mod daily;
mod draw;
mod editor;
mod feedback;
pub mod frame;
mod help;
mod hint;
mod home;
mod layout;
mod learn;
mod marks;
mod notes;
mod pad;
mod parts;
mod pdf;
mod play;
mod print;
mod printout;
mod sets;
mod settings;
mod stage;
mod statistics;
mod theme;
mod win;
pub mod words;

pub use feedback::{Feedback, feedback};
pub use frame::*;
pub use marks::Marks;
pub use printout::printout;

use crate::app::{App, Appearance, Command, Screen};
use draw::Pen;
use theme::Theme;

pub fn render(app: &App) -> Frame {
    let theme = Theme::chosen(app.settings.appearance, app.surroundings.dark);
    let mut frame = Frame {
        notice: notice(app),
        palette: theme.palette(),
        overrides_system_theme: matches!(app.settings.appearance, Appearance::Light | Appearance::Dark),
        keeps_screen_on: app.is_timing() || matches!(app.top(), Screen::Drill | Screen::Editor),
        ..Frame::default()
    };
    for &screen in &app.screens {
        let Some(page) = (View { app, theme, screen }).page() else { continue };
        if screen.is_sheet() {
            frame.sheet = Some(page);
        } else {
            frame.pages.push(page);
        }
    }
    frame
}

fn notice(app: &App) -> Option<Panel> {
    let body = app.notices.iter().map(|&notice| words::notice(notice)).collect::<Vec<_>>().join(" ");
    let dismiss = Control::new(Screen::Home, &Command::DismissNotice, words::OK);
    if let Some(refusal) = &app.refusal {
        let edit =
            refusal.draft.as_ref().map(|_| Control::new(Screen::Home, &Command::EditRefused, words::editor::EDIT_IT));
        let buttons = [dismiss].into_iter().chain(edit.map(Control::prominent)).collect();
        return Some(Panel::plain(words::editor::REFUSED, words::complaint(&refusal.complaint), buttons));
    }
    (!body.is_empty()).then(|| Panel::plain(words::NOTICE_TITLE, body, vec![dismiss]))
}

pub fn timer(app: &App) -> Option<TimerText> {
    let elapsed_ms = app.current()?.elapsed_ms;
    Some(TimerText { text: words::time(elapsed_ms), spoken: words::spoken_timer(elapsed_ms) })
}

/// Makes one page.
struct View<'a> {
    app: &'a App,
    theme: &'a Theme,
    screen: Screen,
}

impl View<'_> {
    fn page(&self) -> Option<Page> {
        let page = match self.screen {
            Screen::Home => self.home_page(),
            Screen::Custom => self.custom_page(),
            Screen::Settings => self.settings_page(),
            Screen::Learn => self.learn_page(),
            Screen::Lesson(lesson) => self.lesson_page(lesson)?,
            Screen::Drill => self.drill_page(self.app.drill.as_ref()?),
            Screen::NotesTools => self.notes_sheet(self.app.current()?),
            Screen::Help => self.help_page(),
            Screen::Play => self.play_page(self.app.current()?),
            Screen::Win => self.win_page(self.app.current()?),
            Screen::Daily => self.daily_page(),
            Screen::Statistics => self.statistics_page(),
            Screen::History => self.history_page(),
            Screen::About => self.about_page(),
            Screen::Licence(index) => self.licence_page(index)?,
            Screen::Privacy => self.privacy_page(),
            Screen::Export => self.export_sheet(),
            Screen::ConfirmImport => self.import_sheet(self.app.offered.as_ref()?),
            Screen::Bring => self.bring_page(),
            Screen::Editor => self.editor_page(&self.app.editor),
            Screen::Print => self.print_page(self.app.printing.as_ref()?),
            Screen::ConfirmAbandon => self.question_sheet(
                &words::abandon(self.app.current()?.origin())?,
                Command::Abandon,
                words::KEEP_PLAYING,
            ),
            Screen::ConfirmReset => {
                self.question_sheet(&words::progress::RESET, Command::ResetResults, words::progress::KEEP_RESULTS)
            }
        };
        Some(Page { id: self.screen.id().into(), is_low: self.is_low(), ..page })
    }

    fn is_low(&self) -> bool {
        let screen = self.app.surroundings;
        screen.height < screen.width.min(480.0)
    }

    fn is_wide(&self) -> bool {
        let screen = self.app.surroundings;
        screen.width > screen.height && screen.width / screen.text_scale.max(1.0) >= 640.0
    }

    /// Side by side on a wide screen, and otherwise one after the other.
    fn columns(&self, mut blocks: Vec<Block>, mut second_column: Vec<Block>) -> Page {
        if !self.is_wide() {
            blocks.append(&mut second_column);
        }
        Page { blocks, second_column, ..Page::default() }
    }

    /// Large text on a phone needs the whole width, so pictures beside it give way.
    fn is_crowded(&self) -> bool {
        self.app.surroundings.width / self.app.surroundings.text_scale < 270.0
    }

    /// A sheet that asks before something is lost.
    fn question_sheet(&self, question: &words::Question, command: Command, way_out: &str) -> Page {
        let button = Control { destructive: true, ..self.control(command, question.button).prominent() };
        self.choice_sheet((question.title, question.body), vec![button], way_out)
    }

    fn choice_sheet(&self, (title, body): (&str, &str), mut buttons: Vec<Control>, way_out: &str) -> Page {
        buttons.push(self.control(Command::Close(self.screen), way_out));
        Page {
            bar: TopBar { title: title.into(), ..TopBar::default() },
            blocks: vec![Block::paragraph(body)],
            buttons,
            is_question: true,
            ..Page::default()
        }
    }

    fn control(&self, command: impl Into<Command>, text: &str) -> Control {
        Control::new(self.screen, &command.into(), text)
    }

    fn bar(&self, title: &str) -> TopBar {
        let back = self.control(Command::Close(self.screen), words::BACK).with_icon("back");
        TopBar { title: title.into(), back: Some(back), ..TopBar::default() }
    }

    fn badge(&self, text: &str, fill: i32) -> Drawing {
        let mut badge = Drawing::sized(48.0, 48.0);
        badge.fill(badge.area(), 13.0, fill);
        if !text.is_empty() {
            let size = if text.chars().count() > 2 { 16.0 } else { 21.0 };
            badge.text(text, badge.area().point(0.5, 0.5), Pen { size, bold: true, color: self.theme.clue });
        }
        badge
    }
}
