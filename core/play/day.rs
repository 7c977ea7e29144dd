//! Days of the calendar, and moments that remember their time zone.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const EPOCH: Date = Date::constant(1970, 1, 1);
/// The first date that a timestamp can give.
const FIRST_DATE: Date = Date::constant(1, 1, 1);
const HOURS_IN_A_DAY: i64 = 24;
const MS_IN_A_MINUTE: i64 = 60_000;
const MS_IN_A_DAY: i64 = HOURS_IN_A_DAY * 60 * MS_IN_A_MINUTE;

/// A day of the calendar, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub fn of(date: Date) -> Self {
        Self((date.duration_since(EPOCH).as_hours() / HOURS_IN_A_DAY) as i32)
    }

    /// Reads a date that is written exactly as `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse::<Date>().ok().filter(|date| date.to_string() == text).map(Self::of)
    }

    /// The day as a date. A day beyond the calendar's reach counts as its last, or its first.
    pub fn date(self) -> Date {
        EPOCH.saturating_add(jiff::SignedDuration::from_hours(HOURS_IN_A_DAY * i64::from(self.0)))
    }

    pub const fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

/// A moment in time, with the phone's time zone at that moment. It is stored as a pair of numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i64, i32)", into = "(i64, i32)")]
pub struct Timestamp {
    /// Milliseconds since 1970 began in UTC.
    pub unix_ms: i64,
    /// The minutes by which the phone's zone was ahead of UTC.
    pub utc_offset_minutes: i32,
}

impl From<(i64, i32)> for Timestamp {
    fn from((unix_ms, utc_offset_minutes): (i64, i32)) -> Self {
        Self { unix_ms, utc_offset_minutes }
    }
}

impl From<Timestamp> for (i64, i32) {
    fn from(time: Timestamp) -> Self {
        (time.unix_ms, time.utc_offset_minutes)
    }
}

impl Timestamp {
    /// No timestamp sorts before this one.
    pub const EARLIEST: Self = Self { unix_ms: i64::MIN, utc_offset_minutes: i32::MIN };

    /// The date that the phone showed.
    pub fn day(self) -> Day {
        let local_ms = self.unix_ms.saturating_add(i64::from(self.utc_offset_minutes) * MS_IN_A_MINUTE);
        let Day(first) = Day::of(FIRST_DATE);
        let Day(last) = Day::of(Date::MAX);
        Day(local_ms.div_euclid(MS_IN_A_DAY).clamp(first.into(), last.into()) as i32)
    }
}
