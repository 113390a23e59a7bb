//! Local time, for the games that keep hours. A zone is a name as [`read_zone`] gives it.

use std::fmt;

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use crate::Millis;

pub const HOUR_MS: Millis = 3_600_000;
pub const DAY_MS: Millis = 24 * HOUR_MS;
const DAY_MINUTES: i16 = 24 * 60;

/// A part of each day, in minutes after local midnight. It may span midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hours {
    pub(crate) from: i16,
    pub(crate) to: i16,
}

impl Hours {
    /// Such as `23:00-08:00`, `23.00 – 8.00`, `23-8` or «с 23 до 8».
    pub fn read(typed: &str) -> Option<Self> {
        let [from, to] = Self::ends(typed)?.map(|minutes| minutes % DAY_MINUTES);
        Some(Self { from, to }).filter(|hours| hours.minutes() > 0)
    }

    pub fn are_all_day(typed: &str) -> bool {
        Self::ends(typed) == Some([0, DAY_MINUTES])
    }

    fn ends(typed: &str) -> Option<[i16; 2]> {
        let minutes = |time: &str| {
            let (hour, minute) = time.split_once([':', '.']).unwrap_or((time, "0"));
            let (hour, minute) = (hour.parse::<u8>().ok()?, minute.parse::<u8>().ok()?);
            let minutes = i16::from(hour) * 60 + i16::from(minute);
            (minute < 60 && minutes <= DAY_MINUTES).then_some(minutes)
        };
        let times = typed.split(|c: char| c.is_whitespace() || "-–—".contains(c));
        let is_time =
            |word: &&str| !["", "с", "до", "from", "to"].contains(&word.to_lowercase().as_str());
        let [from, to] = Vec::from_iter(times.filter(is_time))[..] else { return None };
        Some([minutes(from)?, minutes(to)?])
    }

    pub fn minutes(self) -> i16 {
        (self.to - self.from).rem_euclid(DAY_MINUTES)
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to } = self;
        write!(formatter, "{:02}:{:02}–{:02}:{:02}", from / 60, from % 60, to / 60, to % 60)
    }
}

const MOSCOW_HOURS: i8 = 3;
/// Cities in Russian, each with the one that its zone is named after.
const CITIES: &str = "МОСКВА=MOSCOW МСК=MOSCOW MSK=MOSCOW САНКТ-ПЕТЕРБУРГ=MOSCOW ПЕТЕРБУРГ=MOSCOW ПИТЕР=MOSCOW \
    СПБ=MOSCOW КАЗАНЬ=MOSCOW НИЖНИЙ_НОВГОРОД=MOSCOW РОСТОВ-НА-ДОНУ=MOSCOW КРАСНОДАР=MOSCOW СОЧИ=MOSCOW \
    ВОРОНЕЖ=MOSCOW КАЛИНИНГРАД=KALININGRAD ВОЛГОГРАД=VOLGOGRAD САМАРА=SAMARA САРАТОВ=SARATOV \
    ЕКАТЕРИНБУРГ=YEKATERINBURG ЧЕЛЯБИНСК=YEKATERINBURG УФА=YEKATERINBURG ПЕРМЬ=YEKATERINBURG \
    ТЮМЕНЬ=YEKATERINBURG ОМСК=OMSK НОВОСИБИРСК=NOVOSIBIRSK ТОМСК=TOMSK БАРНАУЛ=BARNAUL \
    КРАСНОЯРСК=KRASNOYARSK ИРКУТСК=IRKUTSK ЧИТА=CHITA ЯКУТСК=YAKUTSK ВЛАДИВОСТОК=VLADIVOSTOK \
    ХАБАРОВСК=VLADIVOSTOK МАГАДАН=MAGADAN КАМЧАТКА=KAMCHATKA МИНСК=MINSK КИЕВ=KYIV КИШИНЕВ=CHISINAU \
    РИГА=RIGA ВИЛЬНЮС=VILNIUS ТАЛЛИН=TALLINN ТБИЛИСИ=TBILISI ЕРЕВАН=YEREVAN БАКУ=BAKU АЛМАТЫ=ALMATY \
    АСТАНА=ALMATY ТАШКЕНТ=TASHKENT БИШКЕК=BISHKEK ДУШАНБЕ=DUSHANBE БЕРЛИН=BERLIN ЛОНДОН=LONDON \
    ПАРИЖ=PARIS БЕЛГРАД=BELGRADE СТАМБУЛ=ISTANBUL ДУБАЙ=DUBAI";

/// The proper name of a zone such as `europe/moscow`, `Moscow`, «Москва», «МСК+2» or `UTC+3`.
pub fn read_zone(typed: &str) -> Option<String> {
    let name = typed.trim().replace(' ', "_").replace('−', "-").to_uppercase();
    let mut cities = CITIES.split(' ').filter_map(|pair| pair.split_once('='));
    let name =
        cities.find(|it| it.0 == name.replace('Ё', "Е")).map_or(name.clone(), |it| it.1.into());
    let from_moscow = name.strip_prefix("МСК").or(name.strip_prefix("MSK"));
    if let Some(Ok(hours @ -12..=11)) =
        from_moscow.map(|hours| hours.replace('_', "").parse::<i8>())
    {
        return Some(format!("UTC{:+}", hours + MOSCOW_HOURS));
    }
    let hours = name.trim_start_matches("UTC").trim_start_matches("GMT").trim_end_matches(":00");
    if let Ok(hours @ -12..=14) = hours.replace('_', "").parse::<i8>() {
        return Some(format!("UTC{hours:+}"));
    }
    let is_named = |zone: &str| zone == name || zone.rsplit('/').next() == Some(&name);
    let mut zones = jiff::tz::db().available().map(|zone| zone.to_string());
    zones.find(|zone| is_named(&zone.to_uppercase()))
}

pub(crate) fn time_zone(zone: &str) -> TimeZone {
    let hours = zone.strip_prefix("UTC").and_then(|hours| hours.parse().ok());
    let fixed = hours.and_then(|it| Offset::from_hours(it).ok()).map(TimeZone::fixed);
    fixed.or_else(|| TimeZone::get(zone).ok()).unwrap_or(TimeZone::UTC)
}

pub(crate) fn local(zone: &TimeZone, at: Millis) -> DateTime {
    zone.to_datetime(Timestamp::from_millisecond(at).unwrap_or_default())
}

pub(crate) fn monday_of(day: Date) -> Date {
    day.saturating_sub(day.weekday().to_monday_zero_offset().days())
}

/// Of a time that comes twice, the first. One that is skipped moves forward with the clocks.
pub(crate) fn moment(zone: &TimeZone, day: Date, minutes: i16) -> Option<Millis> {
    let time = Time::midnight().wrapping_add(minutes.minutes());
    Some(zone.to_timestamp(day.to_datetime(time)).ok()?.as_millisecond())
}
