//! The coach: the tutorial, lessons and practice, the path through them, reviews of games, and what to suggest next.

mod copying;
mod finder;
mod lesson;
mod moments;
mod next;
mod path;
mod practice;
mod review;
mod skills;
mod tutorial;
mod worked;

pub use finder::{make_path_puzzle, make_practice};
pub use lesson::Lesson;
pub use moments::{Highlight, KeyMoment, Study};
pub use next::{Achievements, Next};
pub use path::{Chapter, Stop};
pub use practice::{Practice, Reply};
pub use review::{Judged, Judgement, Needed, Review};
pub use skills::{RUN, Showing, Skills, Standing, StudiedWin, Tally};
pub use tutorial::{Task, example, tutorial_task};
pub use worked::Example;
#[cfg(feature = "lesson-finder")]
pub use worked::find_lesson_examples;
