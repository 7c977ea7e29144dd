//! Draws each of `app::pages`, in a file of the same name.

use super::context::{PageView, View};
use crate::app::OpenPage;
use crate::frame::Page;

mod abandon;
mod about;
mod chapter;
mod custom;
mod daily;
mod editor;
mod export;
mod five_minutes;
mod grids;
mod history;
mod home;
mod how_to_play;
mod import;
mod learn;
mod lesson;
mod moment;
mod own_puzzle;
mod play;
mod practice;
mod print;
mod quiz;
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

/// Draws a page, or returns `None` if what it shows has gone.
pub fn draw(open: &OpenPage, view: View) -> Option<Page> {
    let view = View { page_id: open.id(), ..view };
    let page = match open {
        OpenPage::Abandon(page) => PageView { view, page }.draw()?,
        OpenPage::About(page) => PageView { view, page }.draw(),
        OpenPage::AlreadyBegun(page) => PageView { view, page }.draw()?,
        OpenPage::Chapter(page) => PageView { view, page }.draw(),
        OpenPage::Custom(page) => PageView { view, page }.draw(),
        OpenPage::Daily(page) => PageView { view, page }.draw(),
        OpenPage::Editor(page) => PageView { view, page }.draw(),
        OpenPage::Export(page) => PageView { view, page }.draw(),
        OpenPage::Grids(page) => PageView { view, page }.draw(),
        OpenPage::History(page) => PageView { view, page }.draw(),
        OpenPage::Home(page) => PageView { view, page }.draw(),
        OpenPage::HowToPlay(page) => PageView { view, page }.draw(),
        OpenPage::Import(page) => PageView { view, page }.draw(),
        OpenPage::Learn(page) => PageView { view, page }.draw(),
        OpenPage::Lesson(page) => PageView { view, page }.draw(),
        OpenPage::Licence(page) => PageView { view, page }.draw()?,
        OpenPage::Moment(page) => PageView { view, page }.draw(),
        OpenPage::OwnPuzzle(page) => PageView { view, page }.draw(),
        OpenPage::Play(page) => PageView { view, page }.draw()?,
        OpenPage::Practice(page) => PageView { view, page }.draw(),
        OpenPage::Quiz(page) => PageView { view, page }.draw(),
        OpenPage::FiveMinutes(page) => PageView { view, page }.draw(),
        OpenPage::Print(page) => PageView { view, page }.draw(),
        OpenPage::Privacy(page) => PageView { view, page }.draw(),
        OpenPage::RecordAtStake(page) => PageView { view, page }.draw(),
        OpenPage::Reset(page) => PageView { view, page }.draw(),
        OpenPage::Review(page) => PageView { view, page }.draw(),
        OpenPage::Scan(page) => PageView { view, page }.draw(),
        OpenPage::Settings(page) => PageView { view, page }.draw(),
        OpenPage::SettingsGroup(page) => PageView { view, page }.draw(),
        OpenPage::Skills(page) => PageView { view, page }.draw(),
        OpenPage::Statistics(page) => PageView { view, page }.draw(),
        OpenPage::Tools(page) => PageView { view, page }.draw()?,
        OpenPage::Tutorial(page) => PageView { view, page }.draw(),
        OpenPage::Unfinished(page) => PageView { view, page }.draw(),
        OpenPage::Win(page) => PageView { view, page }.draw()?,
    };
    Some(Page { id: open.id().into(), is_low: view.is_low(), ..page })
}
