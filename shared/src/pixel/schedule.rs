//! A group's local time, and the clock that stands still in its quiet hours.

use std::fmt;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::calendar::{Hours, local, moment, monday_of, time_zone};

/// A time by a group's [`Clock`].
pub type Awake = Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct QuietHours(Hours);

impl QuietHours {
    /// An hour that daylight saving may skip, and one more, must be left for the timers to run.
    pub const MAX_HOURS: i16 = 22;

    pub fn read(typed: &str) -> Option<Self> {
        Hours::read(typed).filter(|hours| hours.minutes() <= Self::MAX_HOURS * 60).map(Self)
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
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
    /// As [`crate::calendar::read_zone`] gives it.
    pub zone: String,
    pub quiet: Option<QuietHours>,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { zone: "UTC".into(), quiet: None }
    }
}

impl Schedule {
    fn local(&self, at: Millis) -> jiff::civil::DateTime {
        local(&time_zone(&self.zone), at)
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
            Period::Week => monday_of(today),
            Period::Month => today.first_of_month(),
            Period::AllTime => return 0,
        };
        moment(&time_zone(&self.zone), first, 0).unwrap_or(0)
    }

    /// The stretches outside quiet hours, from `from` on. The last has no end.
    fn stretches(&self, from: Millis) -> impl Iterator<Item = (Millis, Millis)> {
        let (zone, first) =
            (time_zone(&self.zone), self.local(from).date().saturating_sub(1.day()));
        let night = move |day: Date| {
            let Hours { from, to } = self.quiet?.0;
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
