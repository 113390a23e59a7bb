//! When the island is open, and when its day and its week turn.

use jiff::ToSpan;
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::calendar::{Hours, local, moment, monday_of, read_zone, time_zone};
use crate::refusal::{Fault, Problem};

const NOT_HOURS: Problem = Problem::Unfit {
    ru: "нужны часы вида 18:00-23:00",
    en: "must be hours such as 18:00-23:00",
};
const NOT_A_ZONE: Problem = Problem::Unfit {
    ru: "нужен пояс вида Europe/Moscow или UTC+3",
    en: "must be a zone such as Europe/London or UTC+3",
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub zone: String,
    /// `None` is all day.
    pub hours: Option<Hours>,
}

impl Default for Opening {
    fn default() -> Self {
        Self { zone: "UTC".into(), hours: None }
    }
}

impl Opening {
    /// As an admin types it. No hours mean all day.
    pub fn read(hours: &str, zone: &str) -> Result<Self, Fault> {
        let is_all_day = |typed: &&str| typed.trim().is_empty() || Hours::are_all_day(typed);
        let hours = Some(hours).filter(|typed| !is_all_day(typed)).map(Hours::read);
        Ok(Self {
            hours: hours.map(|it| it.ok_or(Fault::new("hours", NOT_HOURS))).transpose()?,
            zone: read_zone(zone).ok_or(Fault::new("zone", NOT_A_ZONE))?,
        })
    }

    /// When it opens, if it is closed now.
    pub fn opens_at(&self, now: Millis) -> Option<Millis> {
        let Hours { from, to } = self.hours?;
        Some(self.next(from, now)).filter(|&opening| opening < self.next(to, now))
    }

    /// At closing, or at midnight.
    pub fn day_turns_at(&self, now: Millis) -> Millis {
        self.next(self.hours.map_or(0, |hours| hours.to), now)
    }

    pub fn week_turns_at(&self, now: Millis) -> Millis {
        let zone = time_zone(&self.zone);
        let monday = monday_of(local(&zone, now).date()).saturating_add(7.days());
        moment(&zone, monday, 0).unwrap_or(Millis::MAX)
    }

    /// The first moment after `now` at this time of day.
    fn next(&self, minutes: i16, now: Millis) -> Millis {
        let zone = time_zone(&self.zone);
        let days = local(&zone, now).date().series(1.day());
        days.map_while(|day| moment(&zone, day, minutes))
            .find(|&it| it > now)
            .unwrap_or(Millis::MAX)
    }
}
