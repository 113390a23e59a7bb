//! Dates as people type them, and as a club writes them.

use proptest::prelude::*;
use stihia_shared::club::dates::{
    Weekly, When, ahead, for_field, suggestion, written, written_in_zone,
};
use stihia_shared::club::typed_date::{DateError, read};
use stihia_shared::text::Lang;

use crate::seeded::seeded;
use crate::{BERLIN, DAY, MINUTE, at};

const MOSCOW: &str = "Europe/Moscow";

/// A Wednesday.
fn now() -> i64 {
    at("2027-01-13T15:00+03")
}

fn local(typed: &str) -> Result<String, DateError> {
    let date = read(typed, MOSCOW, now())?.unwrap_or_else(|| panic!("{typed} is no date"));
    assert_eq!(date.rest, "", "{typed}");
    Ok(for_field(MOSCOW, ahead(date.at, now())?))
}

#[test]
fn the_ways_to_say_friday_at_eight() {
    let ways = "пятница 20:00|Пятница, 20:00|в пятницу в 20:00|пт 20.00|ПТ 20-00|пт. 20|пятница в 8 вечера|в пятницу в 8|\
        20:00 пятница|в эту пятницу в 20 часов|послезавтра 20:00|через 2 дня в 20:00|15.01 20:00|15.01 20.00|20:00 15.01|\
        15.01.2027 20:00|15.01.27 в 20|15/01 20:00|15 января 20:00|15 янв в 20:00|15-го января в 20:00|15 января 2027 года в 20:00|\
        пятница 15 января 20:00|2027-01-15 20:00|2027-01-15T20:00|пятница 20:00 МСК|friday 20:00|Fri 8pm|on Friday at 8 PM|\
        friday 8:00pm|January 15th at 8pm|15 Jan 20:00|пятница\u{A0}20:00";
    for typed in ways.split('|') {
        assert_eq!(local(typed).as_deref(), Ok("2027-01-15T20:00"), "{typed}");
    }
}

#[test]
fn other_days_and_hours() {
    let cases = [
        ("19:30", "2027-01-13T19:30"),
        ("сегодня в 7", "2027-01-13T19:00"),
        ("завтра 9 утра", "2027-01-14T09:00"),
        ("завтра 08:00", "2027-01-14T08:00"),
        ("завтра в 7:30", "2027-01-14T19:30"),
        ("завтра в 9:30 утра", "2027-01-14T09:30"),
        ("завтра в 20 30", "2027-01-14T20:30"),
        ("завтра 20.05", "2027-01-14T20:05"),
        ("завтра в полдень", "2027-01-14T12:00"),
        ("завтра в семь", "2027-01-14T19:00"),
        ("завтра в десять тридцать утра", "2027-01-14T10:30"),
        ("завтра в полвосьмого", "2027-01-14T19:30"),
        ("в пятницу в половине первого", "2027-01-15T12:30"),
        ("завтра в 12 ночи", "2027-01-15T00:00"),
        ("tomorrow 12am", "2027-01-14T00:00"),
        ("среда 20:00", "2027-01-13T20:00"),
        ("в среду в 14:00", "2027-01-20T14:00"),
        ("в следующую пятницу в 20:00", "2027-01-22T20:00"),
        ("через 2 часа", "2027-01-13T17:00"),
        ("через полчаса", "2027-01-13T15:30"),
        ("in 720 hours", "2027-02-12T15:00"),
        ("1 мая 18:00", "2027-05-01T18:00"),
        ("1 ноября 18:00", "2027-11-01T18:00"),
    ];
    for (typed, expected) in cases {
        assert_eq!(local(typed).as_deref(), Ok(expected), "{typed}");
    }
}

#[test]
fn a_weekly_night_and_the_words_of_a_title_are_told_apart_from_the_date() {
    for typed in
        ["каждую пятницу 20:00", "по пятницам в 20:00", "every friday 8pm", "Fridays at 20:00"]
    {
        assert!(read(typed, MOSCOW, now()).unwrap().unwrap().weekly, "{typed}");
    }
    let date = read("кино пятница 20:00 1990", MOSCOW, now()).unwrap().unwrap();
    assert_eq!((date.weekly, date.rest.as_str()), (false, "кино 1990"));
    for title in ["", "Новый год 2027", "Средневековье", "Топ 10", "Хиты 1990-2000", "Маяк", "Марс"]
    {
        assert_eq!(read(title, MOSCOW, now()), Ok(None), "{title}");
    }
}

#[test]
fn what_cannot_be_meant_is_refused() {
    use DateError::{NoTime, Past, TooFar, Unclear, WrongWeekday};
    let cases = [
        ("пятница", NoTime),
        ("15.01", NoTime),
        ("пятница 25:00", Unclear),
        ("пятница 20:61", Unclear),
        ("31.02 20:00", Unclear),
        ("пятница суббота 20:00", Unclear),
        ("завтра 19:00 20:00", Unclear),
        ("каждый день 20:00", Unclear),
        ("суббота 15 января 20:00", WrongWeekday),
        ("14:00", Past),
        ("12.01 20:00", Past),
        ("25 декабря 20:00", Past),
        ("15.01.2029 20:00", TooFar),
    ];
    for (typed, error) in cases {
        assert_eq!(local(typed), Err(error), "{typed}");
    }
    for when in [
        When::At(now() / 1_000),
        When::At(i64::MIN),
        When::At(i64::MAX),
        When::Typed("скоро".into()),
    ] {
        assert!(
            when.resolve("starts_at", MOSCOW, now())
                .unwrap_err()
                .problem
                .sentence(Lang::En)
                .contains("example")
        );
    }
}

#[test]
fn a_date_is_written_in_the_clubs_zone() {
    let night = at("2027-01-15T20:00+03");
    assert_eq!(written_in_zone(Lang::Ru, MOSCOW, night), "пятница, 15 января, 20:00\u{A0}МСК");
    assert_eq!(
        written_in_zone(Lang::En, "Asia/Kolkata", night),
        "Friday, 15 January, 22:30\u{A0}UTC+5:30"
    );
    assert_eq!(suggestion(MOSCOW, None, now()), Some(night));
    assert_eq!(suggestion(MOSCOW, Some(night - 22 * DAY), now()), Some(night - DAY));
}

#[test]
fn an_hour_that_the_clocks_skip_moves_a_weekly_night_once() {
    let first = Weekly::new(BERLIN, at("2027-03-21T02:30+01"));
    let second = first.next(BERLIN, first.at).unwrap();
    let third = second.next(BERLIN, second.at).unwrap();
    assert_eq!([second.at, third.at], [at("2027-03-28T03:30+02"), at("2027-04-04T02:30+02")]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_a_club_writes_it_reads_back(minutes in 1..400_000_i64, lang in prop::sample::select(&Lang::ALL[..])) {
        let night = now() + minutes * MINUTE;
        for typed in [written(lang, MOSCOW, night), for_field(MOSCOW, night)] {
            prop_assert_eq!(When::Typed(typed).resolve("starts_at", MOSCOW, now()), Ok(night));
        }
    }

    #[test]
    fn no_words_panic(words in prop::collection::vec("[0-9]{1,6}([:./-][0-9]{1,5}){0,3}|в|через|часа|недели|мая|pm|пт|завтра|next|\\PC{0,4}", 0..7)) {
        if let Ok(night) = When::Typed(words.join(" ")).resolve("starts_at", BERLIN, now()) {
            prop_assert!((now() + 1..=now() + 366 * DAY).contains(&night));
        }
    }
}
