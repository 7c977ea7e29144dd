//! The pages. Each has a file with its state and its commands, and the file of the same name in `view/pages` draws it.

mod abandon;
mod about;
mod already_begun;
mod chapter;
mod coached;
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
mod open_page;
mod own_puzzle;
mod page_state;
mod play;
mod practice;
mod press;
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

pub use self::{
    abandon::*, about::*, already_begun::*, chapter::*, coached::*, custom::*, daily::*, editor::*, export::*,
    five_minutes::*, grids::*, history::*, home::*, how_to_play::*, import::*, learn::*, lesson::*, moment::*,
    open_page::*, own_puzzle::*, page_state::*, play::*, practice::*, press::*, print::*, quiz::*, record::*,
    review::*, scan::*, settings::*, skills::*, statistics::*, tools::*, tutorial::*, unfinished::*, win::*,
};
