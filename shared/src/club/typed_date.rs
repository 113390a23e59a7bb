//! Reads a date as people type it in Russian or English, such as «в пятницу в 8 вечера». Numbers
//! with dots or slashes have the day first.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use crate::Millis;
use crate::calendar::{local, moment, monday_of, time_zone};

/// Each entry has the spellings of one. With `*`, any ending of up to three letters will do.
const WEEKDAYS: [&str; 7] = [
    "понедельник* пн пон monday* mon",
    "вторник* вт tuesday* tue tues",
    "среда среду средам ср wednesday* wed",
    "четверг* чт thursday* thu thur thurs",
    "пятниц* пт пят friday* fri",
    "суббот* сб суб saturday* sat",
    "воскресень* вс вск sunday* sun",
];
const MONTHS: [&str; 12] = [
    "январ* янв january jan",
    "феврал* фев февр february feb",
    "март* мар march mar",
    "апрел* апр april apr",
    "мая май may",
    "июн* june jun",
    "июл* july jul",
    "август* авг august aug",
    "сентябр* сен сент september sep sept",
    "октябр* окт october oct",
    "ноябр* ноя нояб november nov",
    "декабр* дек december dec",
];
const HOURS: [&str; 12] = [
    "первого",
    "два второго",
    "три третьего",
    "четыре четвертого",
    "пять пятого",
    "шесть шестого",
    "семь седьмого",
    "восемь восьмого",
    "девять девятого",
    "десять десятого",
    "одиннадцать одиннадцатого",
    "двенадцать двенадцатого",
];
const COMING_DAYS: [&str; 3] = ["сегодня today tonight", "завтра tomorrow", "послезавтра"];
const FILLERS: &str =
    "в во на к с по at on the this of эт* ближайш* час часа часов ч o'clock года г";
const EVERY_WEEK: &str = "кажд* еженедельно every each weekly";
const NEXT_WEEK: &str = "следующ* след next";
const MORNING: &str = "утра утром ночи am a.m";
const EVENING: &str = "вечера вечером дня днем pm p.m";
const MOSCOW: &str = "мск msk";
/// «В 8» is not meant for breakfast.
const LAST_EVENING_HOUR: i16 = 9;
/// A date with no year that is less than this far behind is a slip, and not next year's.
const RECENT_DAYS: i32 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedDate {
    pub at: Millis,
    pub weekly: bool,
    /// The words that are no part of the date.
    pub rest: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    Unclear,
    NoTime,
    WrongWeekday,
    Past,
    TooFar,
}

/// What the words have said so far.
#[derive(Default)]
struct Parts {
    weekday: Option<Weekday>,
    days_ahead: Option<i16>,
    /// The day, the month and perhaps the year.
    date: Option<(i16, i16, Option<i16>)>,
    /// The hour, and the minutes if they were typed.
    time: Option<(i16, Option<i16>)>,
    is_evening: Option<bool>,
    /// The time began with a zero, as in `08:30`, and so is not meant for the evening.
    is_padded: bool,
    in_minutes: Option<Millis>,
    is_weekly: bool,
    is_next_week: bool,
    /// «Завтра в 12 ночи» is when tomorrow ends.
    is_at_night: bool,
    is_moscow_time: bool,
    /// Something was said twice, or cannot be.
    is_unclear: bool,
}

/// `None` if the text has no day and no time in it. The date may be past.
pub fn read(text: &str, zone: &str, now: Millis) -> Result<Option<TypedDate>, DateError> {
    let words = words(text);
    let (mut parts, mut unread) = (Parts::default(), Vec::new());
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let taken = parts.take(&words[at..], at.checked_sub(1).map(|it| &*words[it]));
        unread.extend((taken == 0).then_some(word.as_str()));
        at += taken.max(1);
    }
    // A number that stands alone is an hour only beside a day that has none.
    let lone = unread.iter().position(|it| number(it).is_some_and(|hour| hour < 24));
    if let Some(place) = lone.filter(|_| parts.has_day() && parts.time.is_none()) {
        parts.time = number(unread.remove(place)).map(|hour| (hour, None));
    }
    if !parts.has_day() && parts.time.is_none() && parts.in_minutes.is_none() && !parts.is_unclear {
        return Ok(None);
    }
    let zone = if parts.is_moscow_time { super::DEFAULT_ZONE } else { zone };
    let rest = unread.join(" ");
    Ok(Some(TypedDate { at: parts.moment(zone, now)?, weekly: parts.is_weekly, rest }))
}

/// In lower case, with «8pm» and the `T` of an ISO date parted.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in text.to_lowercase().replace('ё', "е").chars() {
        let is_joint = (last.is_ascii_digit() && letter.is_alphabetic())
            || (last.is_alphabetic() && letter.is_ascii_digit());
        spaced.extend(is_joint.then_some(' '));
        spaced.push(letter);
        last = letter;
    }
    let words = spaced
        .split([' ', ',', '\n', '\t', '\u{A0}'])
        .map(|it| it.trim_matches(['.', '!', '-', '—']));
    let is_suffix = |word: &&str| ["", "t", "st", "nd", "rd", "th", "го"].contains(word);
    words.filter(|it| !is_suffix(it)).map(|it| it.trim_end_matches("-го").into()).collect()
}

fn is_among(word: &str, spellings: &str) -> bool {
    spellings.split(' ').any(|spelling| match spelling.strip_suffix('*') {
        Some(stem) => word.strip_prefix(stem).is_some_and(|ending| ending.chars().count() <= 3),
        None => word == spelling,
    })
}

fn place_in(word: &str, list: &[&str]) -> Option<i16> {
    list.iter().position(|it| is_among(word, it)).map(|place| place as i16)
}

fn number(word: &str) -> Option<i16> {
    word.parse::<u16>().ok()?.try_into().ok()
}

fn set<T>(slot: &mut Option<T>, value: T, is_unclear: &mut bool) {
    *is_unclear |= slot.replace(value).is_some();
}

impl Parts {
    fn has_day(&self) -> bool {
        self.weekday.is_some() || self.days_ahead.is_some() || self.date.is_some()
    }

    /// Reads what the words begin with, and returns how many that took.
    fn take(&mut self, words: &[String], before: Option<&str>) -> usize {
        let word = |place: usize| words.get(place).map_or("", String::as_str);
        let (first, unclear) = (word(0), &mut self.is_unclear);
        let month = |word| place_in(word, &MONTHS).map(|it| it + 1);
        let day_and_month = number(first).zip(month(word(1))).or(number(word(1)).zip(month(first)));
        if let Some((day, month)) = day_and_month {
            let year = number(word(2)).filter(|&year| year >= 2_000);
            set(&mut self.date, (day, month, year), unclear);
            return 2 + usize::from(year.is_some());
        }
        // Such as «в 20 30».
        if let Some(hour) = number(first)
            .filter(|&hour| hour < 24 && is_among(word(1), "00 30 45") && month(word(2)).is_none())
        {
            self.is_padded = first.starts_with('0');
            set(&mut self.time, (hour, number(word(1))), unclear);
            return 2;
        }
        if let Some(taken) = self.take_hour_in_words([first, word(1)], before) {
            return taken;
        }
        if let Some(taken) = self.take_delay([first, word(1), word(2)]) {
            return taken;
        }
        let had_time = self.time.is_some();
        if self.take_figures(first, before, &words[1..]) {
            self.is_padded |= !had_time && self.time.is_some() && first.starts_with('0');
            return 1;
        }
        let unclear = &mut self.is_unclear;
        if let Some(day) = place_in(first, &WEEKDAYS) {
            set(&mut self.weekday, Weekday::Monday.wrapping_add(day), unclear);
            self.is_weekly |=
                first.ends_with("ам") || first.ends_with("ям") || first.ends_with("days");
        } else if let Some(days) = place_in(first, &COMING_DAYS) {
            set(&mut self.days_ahead, days, unclear);
        } else if is_among(first, "полдень noon") {
            set(&mut self.time, (12, Some(0)), unclear);
        } else if is_among(first, MORNING) || is_among(first, EVENING) {
            set(&mut self.is_evening, is_among(first, EVENING), unclear);
            self.is_at_night = first == "ночи";
        } else if is_among(first, EVERY_WEEK) {
            self.is_weekly = true;
        } else if is_among(first, NEXT_WEEK) {
            self.is_next_week = true;
        } else if is_among(first, MOSCOW) {
            self.is_moscow_time = true;
        } else if !is_among(first, FILLERS) && !is_among(first, "недел* week") {
            return 0;
        }
        1
    }

    /// Such as «в семь», «полвосьмого» and «в половине восьмого».
    fn take_hour_in_words(
        &mut self,
        [first, second]: [&str; 2],
        before: Option<&str>,
    ) -> Option<usize> {
        let half_to = |word: &str| place_in(word, &HOURS).filter(|_| word.ends_with("го"));
        let (hour, minute, taken) = match first.strip_prefix("пол") {
            Some("" | "овине" | "овину") => (half_to(second)?, Some(30), 2),
            Some(joined) => (half_to(joined.trim_start_matches('-'))?, Some(30), 1),
            None if before == Some("в") && !first.ends_with("го") => {
                let minute = (second == "тридцать").then_some(30);
                (place_in(first, &HOURS)? + 1, minute, 1 + usize::from(minute.is_some()))
            }
            None => return None,
        };
        set(&mut self.time, (if hour == 0 { 12 } else { hour }, minute), &mut self.is_unclear);
        Some(taken)
    }

    /// Such as «через 2 часа», «через неделю» and "in 30 minutes".
    fn take_delay(&mut self, [first, second, third]: [&str; 3]) -> Option<usize> {
        let count = number(second).or(is_among(second, "a an").then_some(1));
        let unit = if count.is_some() { third } else { second };
        let units =
            ["мин* min minute*", "полчаса", "час* ч hour* h", "день дня дней day*", "недел* week*"];
        let unit = place_in(unit, &units).filter(|_| is_among(first, "через in"))?;
        let (times, size) = (count.unwrap_or(1), [1, 30, 60, 1, 7][unit as usize]);
        match unit {
            ..3 => set(
                &mut self.in_minutes,
                Millis::from(times) * Millis::from(size),
                &mut self.is_unclear,
            ),
            _ => set(&mut self.days_ahead, times.saturating_mul(size), &mut self.is_unclear),
        }
        Some(2 + usize::from(count.is_some()))
    }

    /// Such as `20:00`, `15.01` and `2027-01-15`, or an hour that its neighbours mark as one.
    fn take_figures(&mut self, word: &str, before: Option<&str>, after: &[String]) -> bool {
        let figures: Option<Vec<i16>> = word.split([':', '.', '/', '-']).map(number).collect();
        let follows_at = before.is_some_and(|it| is_among(it, "в к at"));
        let is_hour = after.first().is_some_and(|it| {
            [MORNING, EVENING, "час часа часов ч o'clock"].iter().any(|list| is_among(it, list))
        });
        // Of `15.01 20.00`, the first is the date.
        let is_followed_by_time =
            after.iter().any(|it| it.starts_with(|c: char| c.is_ascii_digit()));
        let (has_day, unclear) = (self.has_day(), &mut self.is_unclear);
        match figures.as_deref() {
            Some(&[hour]) if follows_at || is_hour => set(&mut self.time, (hour, None), unclear),
            Some(&[hour, minute] | &[hour, minute, _]) if word.contains(':') => {
                set(&mut self.time, (hour, Some(minute)), unclear);
            }
            Some(&[year, month, day]) if year > 31 => {
                set(&mut self.date, (day, month, Some(year)), unclear)
            }
            Some(&[day, month, year]) => {
                let year = if year < 100 { year + 2_000 } else { year };
                set(&mut self.date, (day, month, Some(year)), unclear);
            }
            // A span of years, say, in a title.
            Some(&[first, _]) if first > 31 => return false,
            Some(&[first, second]) => {
                let may_be_date = (1..=12).contains(&second) && !follows_at && !is_hour;
                let is_date = word.contains('/')
                    || (may_be_date && (self.time.is_some() || is_followed_by_time || !has_day));
                match is_date {
                    true => set(&mut self.date, (first, second, None), unclear),
                    false => set(&mut self.time, (first, Some(second)), unclear),
                }
            }
            _ => return false,
        }
        true
    }

    fn minutes(&self) -> Result<i16, DateError> {
        let (hour, minute) = self.time.ok_or(DateError::NoTime)?;
        let is_bare_evening = !self.is_padded && (1..=LAST_EVENING_HOUR).contains(&hour);
        let hour = match self.is_evening {
            Some(true) if hour < 12 => hour + 12,
            Some(false) if hour == 12 => 0,
            None if is_bare_evening => hour + 12,
            _ => hour,
        };
        let minute = minute.unwrap_or(0);
        (hour < 24 && minute < 60).then(|| hour * 60 + minute).ok_or(DateError::Unclear)
    }

    fn moment(&self, zone: &str, now: Millis) -> Result<Millis, DateError> {
        let says_more = self.has_day() || self.time.is_some();
        match self.in_minutes {
            _ if self.is_unclear => return Err(DateError::Unclear),
            Some(_) if says_more => return Err(DateError::Unclear),
            Some(minutes) => return Ok((now / 60_000 + minutes) * 60_000),
            None => {}
        }
        let zone = time_zone(zone);
        let today = local(&zone, now).date();
        let named = match (self.date, self.days_ahead) {
            (Some(_), Some(_)) => return Err(DateError::Unclear),
            (Some(date), None) => Some(date_from(date, today).ok_or(DateError::Unclear)?),
            (None, days) => days.map(|days| today.saturating_add(days.days())),
        };
        let minutes = self.minutes()?;
        let day = match (named, self.weekday) {
            (Some(day), Some(weekday)) if day.weekday() != weekday => {
                return Err(DateError::WrongWeekday);
            }
            (Some(day), _) => Some(day),
            // «Каждый день» is not something that a night can be.
            (None, None) if self.is_weekly || self.is_next_week => None,
            (None, None) => Some(today),
            (None, Some(weekday)) => {
                let from = if self.is_next_week {
                    monday_of(today).saturating_add(1.week())
                } else {
                    today
                };
                let fits = |day: &Date| {
                    day.weekday() == weekday && moment(&zone, *day, minutes) > Some(now)
                };
                from.series(1.day()).take(8).find(fits)
            }
        };
        let days_later = i16::from(self.is_at_night && minutes < 60);
        day.and_then(|day| moment(&zone, day.saturating_add(days_later.days()), minutes))
            .ok_or(DateError::Unclear)
    }
}

fn date_from((day, month, year): (i16, i16, Option<i16>), today: Date) -> Option<Date> {
    let in_year = |year| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
    let years = today.year() - 1..=today.year() + 1;
    let mut candidates = years.filter_map(in_year);
    match year {
        Some(year) => in_year(year),
        None => candidates.find(|&date| date > today.saturating_sub(RECENT_DAYS.days())),
    }
}
