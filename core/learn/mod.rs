//! The coach: the tutorial, lessons and practice, the path through them, reviews of games, and what to suggest next.

mod copying;
mod example;
#[cfg(feature = "lesson-finder")]
mod example_finder;
mod finder;
mod lesson;
mod moments;
mod path;
mod practice;
mod review;
mod routes;
mod skills;
mod suggestion;
mod tutorial;

pub use example::Example;
#[cfg(feature = "lesson-finder")]
pub use example_finder::find_lesson_examples;
pub use finder::{make_path_puzzle, make_practice};
pub use moments::{Highlight, KeyMoment, Study};
pub use path::{Chapter, Stop};
pub use practice::{Practice, PracticeReply};
pub use review::{JudgedDigit, Judgement, Review};
pub use routes::RouteSummary;
pub use skills::{RUN_LENGTH, SkillRecord, SkillTally, Skills, Standing, StudiedWin};
pub use suggestion::{Achievements, Suggestion};
pub use tutorial::{TutorialTask, example, tutorial_task};

pub use crate::techniques::Lesson;
