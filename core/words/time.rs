//! Lengths of time, and dates.

use jiff::civil::Date;

use super::Words;
use crate::play::Day;

messages! {
    fn clock(minutes: i64, seconds: &str);
    fn clock_with_hours(hours: i64, minutes: &str, seconds: &str);
    fn hours(count: i64);
    fn minutes(count: i64);
    fn seconds(count: i64);
    fn two_units(larger: &str, smaller: &str);
    fn timer_under_a_minute();
    fn timer_reads(time: &str);
    pub fn no_time();
    pub fn spoken_no_time();
    fn month_name(month: i64);
    fn month_name_in_a_date(month: i64);
    fn short_month_name(month: i64);
    fn weekday_name(weekday: i64);
    pub fn weekday_letter(weekday: i64);
    fn month_and_year(month: &str, year: i64);
    fn day_and_month(day: i64, month: &str);
    fn day_month_and_year(day: i64, month: &str, year: i64);
    fn weekday_and_date(weekday: &str, date: &str);
}

/// The hours, minutes and seconds in a length of time.
const fn parts(elapsed_ms: i64) -> [i64; 3] {
    let seconds = elapsed_ms / 1000;
    [seconds / 3600, seconds / 60 % 60, seconds % 60]
}

impl Words {
    /// A length of time as a clock shows it, such as 6:42.
    pub(crate) fn time(self, elapsed_ms: i64) -> String {
        match parts(elapsed_ms) {
            [0, minutes, seconds] => self.clock(minutes, &format!("{seconds:02}")),
            [hours, minutes, seconds] => {
                self.clock_with_hours(hours, &format!("{minutes:02}"), &format!("{seconds:02}"))
            }
        }
    }

    /// A length of time in words, since a screen reader would take 6:42 for a time of day.
    pub(crate) fn spoken_time(self, elapsed_ms: i64) -> String {
        let units = parts(elapsed_ms).into_iter().zip([Self::hours, Self::minutes, Self::seconds]);
        let named = units.filter(|&(count, _)| count > 0).map(|(count, unit)| unit(self, count));
        named.reduce(|larger, smaller| self.two_units(&larger, &smaller)).unwrap_or_else(|| self.seconds(0))
    }

    /// The timer in whole minutes, since a screen reader that rests on it reads out each change.
    pub(crate) fn spoken_timer(self, elapsed_ms: i64) -> String {
        match elapsed_ms - elapsed_ms % 60_000 {
            0 => self.timer_under_a_minute(),
            minutes => self.timer_reads(&self.spoken_time(minutes)),
        }
    }

    pub(crate) fn month(self, date: Date) -> String {
        self.month_and_year(&self.month_name(date.month().into()), date.year().into())
    }

    pub(crate) fn date_without_year(self, day: Day) -> String {
        self.day_and_month(day.date().day().into(), &self.short_month_name(day.date().month().into()))
    }

    pub(crate) fn short_date(self, day: Day) -> String {
        let date = day.date();
        self.day_month_and_year(date.day().into(), &self.short_month_name(date.month().into()), date.year().into())
    }

    pub(crate) fn long_date(self, day: Day) -> String {
        let date = day.date();
        self.day_month_and_year(date.day().into(), &self.month_name_in_a_date(date.month().into()), date.year().into())
    }

    pub(crate) fn date_with_weekday(self, day: Day) -> String {
        self.weekday_and_date(
            &self.weekday_name(day.date().weekday().to_monday_one_offset().into()),
            &self.long_date(day),
        )
    }
}
