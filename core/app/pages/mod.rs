//! The pages: a file each, with its state and its commands. Its namesake in `view/pages` draws it.

mod abandon;
mod about;
mod chapter;
mod custom;
mod daily;
mod editor;
mod export;
mod help;
mod history;
mod home;
mod import;
mod learn;
mod lesson;
mod moment;
mod notes_tools;
mod own_puzzle;
mod play;
mod practice;
mod print;
mod review;
mod settings;
mod skills;
mod statistics;
mod tutorial;
mod unfinished;
mod win;

pub use self::{
    abandon::*, about::*, chapter::*, custom::*, daily::*, editor::*, export::*, help::*, history::*, home::*,
    import::*, learn::*, lesson::*, moment::*, notes_tools::*, own_puzzle::*, play::*, practice::*, print::*,
    review::*, settings::*, skills::*, statistics::*, tutorial::*, unfinished::*, win::*,
};
