//! The pages: a file each, with its state and its commands. Its namesake in `view/pages` draws it.

mod abandon;
mod about;
mod custom;
mod daily;
mod editor;
mod exercise;
mod export;
mod help;
mod history;
mod home;
mod import;
mod learn;
mod lesson;
mod notes_tools;
mod own_puzzle;
mod play;
mod print;
mod settings;
mod statistics;
mod unfinished;
mod win;

pub use self::{
    abandon::*, about::*, custom::*, daily::*, editor::*, exercise::*, export::*, help::*, history::*, home::*,
    import::*, learn::*, lesson::*, notes_tools::*, own_puzzle::*, play::*, print::*, settings::*, statistics::*,
    unfinished::*, win::*,
};
