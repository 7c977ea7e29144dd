//! The coach: the tutorial, lessons and practice, the path through them, reviews of games, and what to suggest next.

mod copying;
mod example;
mod finder;
mod five_minutes;
mod lesson;
mod moments;
mod path;
mod practice;
mod quiz;
mod review;
mod routes;
mod skills;
mod suggestion;
mod suitability;
mod tactic;
mod tutorial;

pub use example::Example;
pub use finder::{Exercise, Support, make_exercise, make_path_puzzle};
pub use five_minutes::{EXERCISES_A_DAY, FiveMinutes, weakest_skill};
pub use moments::{Highlight, KeyMoment, Study};
pub use path::{Chapter, Stop};
pub use practice::{Practice, PracticeReply};
pub use quiz::{Choice, Quiz, QuizQuestion, SetFlaw};
pub use review::{JudgedDigit, Judgement, Review};
pub use routes::RouteSummary;
pub use skills::{RUN_LENGTH, SkillRecord, SkillTally, Skills, Standing, StudiedWin};
pub use suggestion::{Achievements, Suggestion};
pub use tactic::{Coaching, Tactic};
pub use tutorial::{TutorialTask, example, tutorial_task};

pub use crate::techniques::Lesson;
