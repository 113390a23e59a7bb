//! A group's local time, and the clock that stands still in its quiet hours.

use std::fmt;

use jiff::civil::{Date, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use crate::Millis;

/// A time by a group's [`Clock`].
pub type Awake = Millis;

const DAY_MINUTES: i16 = 24 * 60;

/// Minutes after local midnight. They may span midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    from: i16,
    to: i16,
}

impl QuietHours {
    /// An hour that daylight saving may skip, and one more, must be left for the timers to run.
    pub const MAX_HOURS: i16 = 22;

    /// Such as `23:00-08:00`, `23.00 – 8.00` or `23-8`.
    pub fn read(typed: &str) -> Option<Self> {
        let minutes = |time: &str| {
            let (hour, minute) = time.split_once([':', '.']).unwrap_or((time, "0"));
            let (hour, minute) = (hour.parse::<u8>().ok()?, minute.parse::<u8>().ok()?);
            let minutes = i16::from(hour) * 60 + i16::from(minute);
            (minute < 60 && minutes <= DAY_MINUTES).then_some(minutes % DAY_MINUTES)
        };
        let times = typed.split(|c: char| c.is_whitespace() || "-–—".contains(c));
        let [from, to] = Vec::from_iter(times.filter(|it| !it.is_empty()))[..] else { return None };
        let (from, to) = (minutes(from)?, minutes(to)?);
        let length = (to - from).rem_euclid(DAY_MINUTES);
        (1..=Self::MAX_HOURS * 60).contains(&length).then_some(Self { from, to })
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to } = self;
        write!(formatter, "{:02}:{:02}–{:02}:{:02}", from / 60, from % 60, to / 60, to % 60)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Week,
    Month,
    AllTime,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Week, Self::Month, Self::AllTime];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// As [`Schedule::read_zone`] gives it.
    pub zone: String,
    pub quiet: Option<QuietHours>,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { zone: "UTC".into(), quiet: None }
    }
}

impl Schedule {
    /// The proper name of a zone such as `europe/moscow`, `Moscow` or `UTC+3`.
    pub fn read_zone(typed: &str) -> Option<String> {
        let name = typed.trim().replace(' ', "_").replace('−', "-").to_uppercase();
        let hours =
            name.trim_start_matches("UTC").trim_start_matches("GMT").trim_end_matches(":00");
        if let Ok(hours @ -12..=14) = hours.replace('_', "").parse::<i8>() {
            return Some(format!("UTC{hours:+}"));
        }
        let is_named = |zone: &str| zone == name || zone.rsplit('/').next() == Some(&name);
        let mut zones = jiff::tz::db().available().map(|zone| zone.to_string());
        zones.find(|zone| is_named(&zone.to_uppercase()))
    }

    fn time_zone(&self) -> TimeZone {
        let hours = self.zone.strip_prefix("UTC").and_then(|hours| hours.parse().ok());
        let fixed = hours.and_then(|it| Offset::from_hours(it).ok()).map(TimeZone::fixed);
        fixed.or_else(|| TimeZone::get(&self.zone).ok()).unwrap_or(TimeZone::UTC)
    }

    fn local(&self, at: Millis) -> jiff::civil::DateTime {
        self.time_zone().to_datetime(Timestamp::from_millisecond(at).unwrap_or_default())
    }

    /// Such as `21:05`.
    pub fn time_of_day(&self, now: Millis) -> String {
        let local = self.local(now);
        format!("{:02}:{:02}", local.hour(), local.minute())
    }

    /// A week begins on Monday.
    pub fn start_of(&self, period: Period, now: Millis) -> Millis {
        let today = self.local(now).date();
        let first = match period {
            Period::Week => today.saturating_sub(today.weekday().to_monday_zero_offset().days()),
            Period::Month => today.first_of_month(),
            Period::AllTime => return 0,
        };
        moment(&self.time_zone(), first, 0).unwrap_or(0)
    }

    /// The stretches outside quiet hours, from `from` on. The last has no end.
    fn stretches(&self, from: Millis) -> impl Iterator<Item = (Millis, Millis)> {
        let (zone, first) = (self.time_zone(), self.local(from).date().saturating_sub(1.day()));
        let night = move |day: Date| {
            let QuietHours { from, to } = self.quiet?;
            let last_day = if to < from { day.tomorrow().ok()? } else { day };
            Some((moment(&zone, day, from)?, moment(&zone, last_day, to)?))
        };
        let nights = first.series(1.day()).map_while(night).chain([(Millis::MAX, Millis::MAX)]);
        let stretches = nights.scan(from, |cursor, (start, end)| {
            let stretch = (*cursor, start);
            *cursor = (*cursor).max(start).max(end);
            Some(stretch)
        });
        stretches.filter(|(start, end)| start < end)
    }

    pub fn is_quiet(&self, now: Millis) -> bool {
        self.after(now, 0) > now
    }

    fn awake_between(&self, from: Millis, to: Millis) -> Millis {
        let stretches = self.stretches(from).take_while(|&(start, _)| start < to);
        stretches.map(|(start, end)| end.min(to) - start).sum()
    }

    /// The first moment outside quiet hours by which so much time outside them has passed.
    fn after(&self, from: Millis, mut duration: Millis) -> Millis {
        for (start, end) in self.stretches(from) {
            if duration < end.saturating_sub(start) {
                return start + duration;
            }
            duration -= end - start;
        }
        Millis::MAX
    }
}

/// Of a time that comes twice, the first. One that is skipped moves forward with the clocks.
fn moment(zone: &TimeZone, day: Date, minutes: i16) -> Option<Millis> {
    let time = Time::midnight().wrapping_add(minutes.minutes());
    Some(zone.to_timestamp(day.to_datetime(time)).ok()?.as_millisecond())
}

/// Timers are kept in its time, so a change of quiet hours moves them all and rewrites none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    pub schedule: Schedule,
    /// What it read at the Unix time `at`.
    pub now: Awake,
    at: Millis,
}

impl Clock {
    pub fn reading(&self, now: Millis) -> Awake {
        self.now + self.schedule.awake_between(self.at, now)
    }

    pub fn run_to(&mut self, now: Millis) {
        (self.now, self.at) = (self.reading(now), self.at.max(now));
    }

    /// The Unix time at which it will read `due`.
    pub fn when(&self, due: Awake) -> Millis {
        self.schedule.after(self.at, (due - self.now).max(0))
    }
}
