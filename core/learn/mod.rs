//! The coach: the tutorial, lessons and practice, the path through them, reviews of games, and what to suggest next.

mod copying;
mod finder;
mod lesson;
mod moments;
mod next;
mod path;
mod practice;
mod review;
mod routes;
mod skills;
mod tutorial;
mod worked;

pub use finder::{make_path_puzzle, make_practice};
pub use moments::{Highlight, KeyMoment, Study};
pub use next::{Achievements, Suggestion};
pub use path::{Chapter, Stop};
pub use practice::{Practice, PracticeReply};
pub use review::{JudgedDigit, Judgement, Review};
pub use routes::RouteSummary;
pub use skills::{RUN_LENGTH, SkillRecord, SkillTally, Skills, Standing, StudiedWin};
pub use tutorial::{TutorialTask, example, tutorial_task};
pub use worked::Example;
#[cfg(feature = "lesson-finder")]
pub use worked::find_lesson_examples;

pub use crate::techniques::Lesson;
