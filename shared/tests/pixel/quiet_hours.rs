//! The hours in which the bot is silent and its timers stand still.

use stihia_shared::calendar::read_zone;
use stihia_shared::pixel::*;

use crate::group::*;
use crate::turns::summons;

/// Saturdays in 2026, at noon in UTC, before Europe's clocks go forward and back.
const BEFORE_SPRING: i64 = 1_774_699_200_000;
const BEFORE_AUTUMN: i64 = 1_792_843_200_000;

fn quiet(mut group: Group, zone: &str, hours: &str) -> Group {
    group.set(Setting::Zone(read_zone(zone).unwrap()));
    group.set(Setting::Quiet(Some(QuietHours::read(hours).unwrap())));
    group
}

#[test]
fn a_round_sleeps_through_the_night_in_the_groups_own_zone() {
    // It begins at 15:00 in Moscow.
    let mut group = quiet(Group::playing(0), "Europe/Moscow", "23:00-08:00");
    assert_eq!(
        diary(group.wait(22 * HOUR)),
        [(3.0, "nudge"), (6.0, "picture"), (18.0, "nudge"), (21.0, "picture")]
    );
    assert_eq!(group.picture().round_ms, 35 * HOUR);
}

#[test]
fn every_other_timer_pauses_too_and_one_that_is_due_at_dusk_waits_for_the_morning() {
    let night = |group| quiet(group, "UTC", "12:15-14:15");
    let mut drafting = night(Group::new());
    drafting.supply(HOST, 1, None).unwrap();
    assert_eq!(diary(drafting.wait(9 * HOUR)), [(3.0, "set-up cancelled")]);

    let mut won = night(Group::playing(0));
    won.guess(1, TITLE).unwrap();
    won.set(Setting::OwnRounds(true));
    assert_eq!(
        diary(won.wait(41 * HOUR)),
        [(2.25, "reminder"), (14.0, "turn opens"), (40.0, "own round")]
    );
}

#[test]
fn a_night_is_an_hour_shorter_or_longer_when_the_clocks_change() {
    for (start, morning) in [(BEFORE_SPRING, 18.0), (BEFORE_AUTUMN, 19.0)] {
        let mut group = quiet(Group::at(0, start), "berlin", "23-8");
        group.wait(11 * HOUR);
        group.start(HOST, 0);
        assert_eq!(diary(group.wait(12 * HOUR))[0], (morning + 3.0 - 11.0, "nudge"));
    }
}

#[test]
fn players_play_as_usual_at_night_and_the_bot_takes_no_turn() {
    for seed in 0..40 {
        let mut group = quiet(Group::at(seed, MONDAY_NOON), "UTC", "11:00-13:00");
        group.set(Setting::OwnRounds(true));
        group.start(HOST, 0);
        assert!(matches!(group.miss(2, 1).last(), Some(Output::Shown { .. })));
        assert_eq!(summons(&group.guess(1, TITLE).unwrap()), None);
        assert_eq!(group.holder(), Some(1));
    }
}

#[test]
fn what_fell_due_during_an_outage_still_waits_for_the_morning() {
    let mut group = quiet(Group::playing(0), "UTC", "23:00-08:00");
    assert_eq!(group.restart(13 * HOUR), []);
    assert_eq!(diary(group.wait(8 * HOUR)), [(7.0, "picture")]);
}

#[test]
fn a_change_of_hours_counts_from_when_it_is_made() {
    let mut group = quiet(Group::playing(0), "UTC", "13:00-23:00");
    group.wait(5 * HOUR);
    group.set(Setting::Quiet(None));
    assert_eq!(diary(group.wait(3 * HOUR)), [(2.0, "nudge")]);
}

#[test]
fn hours_and_zones_are_read_as_people_type_them() {
    for typed in ["23:00-08:00", "23.00 – 8.00", "23 8", " 23:00—8:00 ", "с 23 до 8"] {
        assert_eq!(QuietHours::read(typed).unwrap().to_string(), "23:00–08:00");
    }
    assert_eq!(QuietHours::read("24:00-7:30").unwrap().to_string(), "00:00–07:30");
    for typed in ["", "23", "8-8", "25:00-8:00", "23:60-8", "9-8", "ночью", "1-2-3"] {
        assert_eq!(QuietHours::read(typed), None, "{typed}");
    }
    let zones = [
        ("europe/moscow", "Europe/Moscow"),
        ("New York", "America/New_York"),
        ("utc+3", "UTC+3"),
        ("GMT −5", "UTC-5"),
        ("+03:00", "UTC+3"),
        ("Москва", "Europe/Moscow"),
        ("мск", "Europe/Moscow"),
        ("МСК+2", "UTC+5"),
        ("Кишинёв", "Europe/Chisinau"),
    ];
    for (typed, zone) in zones {
        assert_eq!(read_zone(typed).as_deref(), Some(zone));
    }
    assert_eq!(["", "Mars/Olympus", "+99"].map(read_zone), [None, None, None]);
}

#[test]
fn the_championships_week_and_month_begin_at_local_midnight() {
    let schedule = Schedule { zone: "UTC+3".into(), quiet: None };
    let hours_ago = |period, now| (now - schedule.start_of(period, now)) / HOUR;
    assert_eq!(
        [Period::Week, Period::Month].map(|it| hours_ago(it, MONDAY_NOON)),
        [15, 4 * 24 + 15]
    );
    assert_eq!(hours_ago(Period::Week, MONDAY_NOON - 16 * HOUR), 7 * 24 - 1);
}
