//! The one list of every page.

use serde_json::value::RawValue;

use super::page_state::{PageInput, PageKind, PageState};
use crate::app::board::PageBoard;
use crate::app::input::TouchSurface;
use crate::app::state::AppState;
use crate::app::turn::{Handled, Turn};
use crate::play::Origin;

/// Declares `OpenPage` with a variant for each page, and methods that pass each call on to that page's `PageState`.
macro_rules! open_pages {
    ($($variant:ident($page:ident),)*) => {
        /// A page of any type.
        #[derive(derive_more::From)]
        #[allow(clippy::large_enum_variant, reason = "only a few are ever open")]
        pub enum OpenPage {
            $($variant(super::$page),)*
        }

        impl OpenPage {
            pub const fn id(&self) -> &'static str {
                match self { $(Self::$variant(_) => super::$page::ID,)* }
            }

            pub const fn kind(&self) -> PageKind {
                match self { $(Self::$variant(_) => super::$page::KIND,)* }
            }

            /// Runs the page's own command from a control's id. JSON that is no such command does nothing.
            pub fn press(&mut self, command: &RawValue, turn: &mut Turn) -> Handled {
                match self { $(Self::$variant(page) => press(page, command, turn),)* }
            }

            pub fn take(&mut self, input: PageInput, turn: &mut Turn) -> Handled {
                match self { $(Self::$variant(page) => page.take(input, turn),)* }
            }

            pub fn prepare(&mut self, turn: &mut Turn) {
                match self { $(Self::$variant(page) => page.prepare(turn),)* }
            }

            pub fn puzzles_on_offer(&self, state: &AppState) -> Vec<Origin> {
                match self { $(Self::$variant(page) => page.puzzles_on_offer(state),)* }
            }

            pub fn page_board(&self) -> Option<&PageBoard> {
                match self { $(Self::$variant(page) => page.page_board(),)* }
            }

            pub fn touch_surface(&self, state: &AppState) -> Option<TouchSurface> {
                match self { $(Self::$variant(page) => page.touch_surface(state),)* }
            }
        }
    };
}

open_pages! {
    Abandon(AbandonPage),
    About(AboutPage),
    AlreadyBegun(AlreadyBegunPage),
    Chapter(ChapterPage),
    Custom(CustomPage),
    Daily(DailyPage),
    Editor(EditorPage),
    Export(ExportPage),
    FiveMinutes(FiveMinutesPage),
    Grids(GridsPage),
    History(HistoryPage),
    Home(HomePage),
    HowToPlay(HowToPlayPage),
    Import(ImportPage),
    Learn(LearnPage),
    Lesson(LessonPage),
    Licence(LicencePage),
    Moment(MomentPage),
    OwnPuzzle(OwnPuzzlePage),
    Play(PlayPage),
    Practice(PracticePage),
    Print(PrintPage),
    Privacy(PrivacyPage),
    Quiz(QuizPage),
    RecordAtStake(RecordAtStakePage),
    Reset(ResetPage),
    Review(ReviewPage),
    Scan(ScanPage),
    Settings(SettingsPage),
    SettingsGroup(SettingsGroupPage),
    Skills(SkillsPage),
    Statistics(StatisticsPage),
    Tools(ToolsPage),
    Tutorial(TutorialPage),
    Unfinished(UnfinishedPage),
    Win(WinPage),
}

fn press<P: PageState>(page: &mut P, command: &RawValue, turn: &mut Turn) -> Handled {
    match serde_json::from_str(command.get()) {
        Ok(command) => page.run(command, turn),
        Err(_) => Ok(()),
    }
}
