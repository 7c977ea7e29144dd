//! The pages: a file each, with its state and its commands. Its namesake in `view/pages` draws it.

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

pub use self::{
    abandon::*, about::*, chapter::*, custom::*, daily::*, editor::*, export::*, grids::*, help::*, history::*,
    home::*, import::*, learn::*, lesson::*, moment::*, own_puzzle::*, play::*, practice::*, print::*, record::*,
    review::*, scan::*, settings::*, skills::*, statistics::*, tools::*, tutorial::*, unfinished::*, win::*,
};
pub use super::flows::own_puzzle::{AlreadyBegunCommand, AlreadyBegunPage};
