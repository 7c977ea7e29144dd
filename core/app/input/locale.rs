//! What a shell knows of the player's language and calendar.

use jiff::civil::Weekday;

/// The player's languages, and the day on which their weeks start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale {
    /// Language tags, in the player's order. `None` until a shell has named them.
    pub languages: Option<Vec<String>>,
    pub first_weekday: Weekday,
}

impl Locale {
    /// What is assumed until a shell has said otherwise.
    pub const UNSAID: Self = Self { languages: None, first_weekday: Weekday::Monday };

    /// `first_weekday` runs from 1 for Monday to 7 for Sunday. Any other number means Monday.
    pub fn of(languages: Vec<String>, first_weekday: i32) -> Self {
        let first_weekday = i8::try_from(first_weekday).ok().and_then(|day| Weekday::from_monday_one_offset(day).ok());
        Self { languages: Some(languages), first_weekday: first_weekday.unwrap_or(Weekday::Monday) }
    }
}
