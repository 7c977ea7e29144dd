//! Draws each of `app::pages`, in a file of the same name.

use super::context::{PageView, View};
use crate::app::{OpenPage, pages};
use crate::frame::Page;

mod abandon;
mod about;
mod chapter;
mod custom;
mod daily;
mod editor;
mod export;
mod grids;
mod help;
mod history;
mod home;
mod import;
mod learn;
mod lesson;
mod moment;
mod own_puzzle;
mod play;
mod practice;
mod print;
mod record;
mod review;
mod scan;
mod settings;
mod skills;
mod statistics;
mod tools;
mod tutorial;
mod unfinished;
mod win;

/// `None` when what the page shows has gone.
pub fn draw(open: &dyn OpenPage, view: View) -> Option<Page> {
    let view = View { page_id: open.id(), ..view };
    macro_rules! among {
        ($($page:ident)*) => {
            None$(.or_else(|| Option::<Page>::from(PageView { view, page: open.as_any().downcast_ref::<pages::$page>()? }.draw())))*
        };
    }
    let page = among!(
        AbandonPage AboutPage AlreadyBegunPage ChapterPage CustomPage DailyPage EditorPage ExportPage GridsPage HowToPlayPage HistoryPage HomePage ImportPage LearnPage
        LessonPage LicencePage
        MomentPage OwnPuzzlePage PlayPage PracticePage PrintPage PrivacyPage RecordAtStakePage ResetPage ReviewPage ScanPage SettingsGroup
        SettingsPage SkillsPage StatisticsPage ToolsPage TutorialPage UnfinishedPage WinPage
    )?;
    Some(Page { id: open.id().into(), is_low: view.is_low(), ..page })
}
