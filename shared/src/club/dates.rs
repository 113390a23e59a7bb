//! A club's dates: how they are given, checked, written, and repeated each week.

use jiff::civil::{Date, Weekday};
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::typed_date::{self, DateError};
use crate::Millis;
use crate::calendar::{DAY_MS, HOUR_MS, local, moment, time_zone};
use crate::refusal::{Fault, Problem};
use crate::text::Lang;

pub const FURTHEST_MS: Millis = 366 * DAY_MS;
/// What a club that has had no night is offered.
const USUAL_NIGHT: (Weekday, i16) = (Weekday::Friday, 20 * 60);
/// A suggested night leaves people time to hear of it.
const SUGGESTED_AFTER_MS: Millis = 3 * HOUR_MS;

const WEEKDAYS: [&str; 2] = [
    "понедельник вторник среда четверг пятница суббота воскресенье",
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
];
const MONTHS: [&str; 2] = [
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
    "January February March April May June July August September October November December",
];

/// A moment as a call gives it: Unix time in milliseconds, or words in the club's zone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "Unix time in milliseconds, or a date such as \"2027-01-15 20:00\"")]
pub enum When {
    At(Millis),
    Typed(String),
}

impl When {
    /// It must be ahead, and within a year.
    pub fn resolve(&self, field: &str, zone: &str, now: Millis) -> Result<Millis, Fault> {
        let at = match self {
            Self::At(at) => ahead(*at, now),
            Self::Typed(text) => match text.trim().parse::<Timestamp>() {
                Ok(exact) => ahead(exact.as_millisecond(), now),
                Err(_) => typed_date::read(text, zone, now).and_then(|read| {
                    let whole = read.filter(|it| it.rest.is_empty());
                    whole.ok_or(DateError::Unclear).and_then(|it| ahead(it.at, now))
                }),
            },
        };
        at.map_err(|error| Fault::new(field, error.problem()))
    }
}

pub fn ahead(at: Millis, now: Millis) -> Result<Millis, DateError> {
    match at {
        _ if at <= now => Err(DateError::Past),
        _ if at > now + FURTHEST_MS => Err(DateError::TooFar),
        _ => Ok(at),
    }
}

impl DateError {
    pub fn problem(self) -> Problem {
        let (ru, en) = match self {
            Self::Unclear => (
                "не получилось понять дату. Например: пятница 20:00 или 15.01 19:30",
                "the date is not clear. For example: Friday 20:00 or 15.01 19:30",
            ),
            Self::NoTime => (
                "не хватает времени начала. Например: пятница 20:00",
                "the time of day is missing. For example: Friday 20:00",
            ),
            Self::WrongWeekday => (
                "день недели и число не сходятся. Оставьте одно, например: пятница 20:00",
                "the weekday and the date do not agree. Give one, for example: Friday 20:00",
            ),
            Self::Past => (
                "это время уже прошло. Нужно будущее, например: завтра 20:00",
                "that time has passed. Give one that is ahead, for example: tomorrow 20:00",
            ),
            Self::TooFar => (
                "можно назначить не дальше чем за год. Например: 15.01 19:30",
                "it can be at most a year ahead. For example: 15.01 19:30",
            ),
        };
        Problem::Unfit { ru, en }
    }
}

/// A place in the week, which keeps its local hour when the clocks change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    pub at: Millis,
    /// After local midnight. An hour that the clocks skip moves `at` for one week only.
    minutes: i16,
}

impl Weekly {
    pub fn new(zone: &str, at: Millis) -> Self {
        let time = local(&time_zone(zone), at);
        Self { at, minutes: i16::from(time.hour()) * 60 + i16::from(time.minute()) }
    }

    /// The first of its later weeks that is past `after`.
    pub fn next(self, zone: &str, after: Millis) -> Option<Self> {
        let zone = time_zone(zone);
        let days = local(&zone, self.at).date().series(1.week()).skip(1);
        let at = days.map_while(|day| moment(&zone, day, self.minutes)).find(|&at| at > after)?;
        Some(Self { at, ..self })
    }
}

/// A time to offer for the club's next night: that of its `last`, in a week to come.
pub fn suggestion(zone: &str, last: Option<Millis>, now: Millis) -> Option<Millis> {
    let usual = || {
        let (zone, (weekday, minutes)) = (time_zone(zone), USUAL_NIGHT);
        moment(&zone, local(&zone, now).date().nth_weekday(-1, weekday).ok()?, minutes)
    };
    Some(Weekly::new(zone, last.or_else(usual)?).next(zone, now + SUGGESTED_AFTER_MS)?.at)
}

fn name(list: [&'static str; 2], lang: Lang, number: i8) -> &'static str {
    lang.pick(list[0], list[1]).split(' ').nth(number as usize - 1).unwrap_or_default()
}

fn day(lang: Lang, date: Date) -> String {
    format!("{} {}", date.day(), name(MONTHS, lang, date.month()))
}

/// Such as «пятница, 15 января, 20:00».
pub fn written(lang: Lang, zone: &str, at: Millis) -> String {
    let time = local(&time_zone(zone), at);
    let weekday = name(WEEKDAYS, lang, time.weekday().to_monday_one_offset());
    format!("{weekday}, {}, {:02}:{:02}", day(lang, time.date()), time.hour(), time.minute())
}

/// The same with its zone, for readers who may live in another.
pub fn written_in_zone(lang: Lang, zone: &str, at: Millis) -> String {
    format!("{}\u{A0}{}", written(lang, zone, at), zone_label(lang, zone, at))
}

pub fn zone_label(lang: Lang, zone: &str, at: Millis) -> String {
    let offset = time_zone(zone).to_offset(Timestamp::from_millisecond(at).unwrap_or_default());
    let minutes = offset.seconds() / 60;
    match (minutes / 60, minutes.abs() % 60) {
        _ if zone == super::DEFAULT_ZONE => lang.pick("МСК", "MSK").into(),
        (0, 0) => "UTC".into(),
        (hours, 0) => format!("UTC{hours:+}"),
        (hours, minutes) => format!("UTC{hours:+}:{minutes:02}"),
    }
}

/// As a `datetime-local` field holds it.
pub fn for_field(zone: &str, at: Millis) -> String {
    local(&time_zone(zone), at).strftime("%Y-%m-%dT%H:%M").to_string()
}

/// As a calendar file holds it.
pub fn for_calendar(at: Millis) -> String {
    Timestamp::from_millisecond(at).unwrap_or_default().strftime("%Y%m%dT%H%M%SZ").to_string()
}

/// As a spreadsheet's header holds it.
pub fn short(zone: &str, at: Millis) -> String {
    local(&time_zone(zone), at).strftime("%d.%m.%Y").to_string()
}
