//! A club's nights to come, on a clock that the test moves.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::club::ClubError;
use stihia_shared::club::schedule::{
    BookedQuiz, Booking, Command, News, Output, Reminder, Schedule,
};
use stihia_shared::game::{Game, Timeline};
use stihia_shared::refusal::Refusal;

use crate::seeded::seeded;
use crate::{BERLIN, DAY, HOUR, MINUTE, at};

/// The Friday before the clocks change.
fn friday() -> i64 {
    at("2027-03-26T20:00+01")
}

struct Club {
    timeline: Timeline<Schedule>,
    told: Vec<(i64, Output)>,
}

impl Club {
    fn new() -> Self {
        let mut timeline = Timeline::new(Schedule::empty(
            "club".into(),
            "Club".into(),
            BERLIN.into(),
            Seed([1; 32]),
        ));
        timeline.advance(friday() - 4 * DAY);
        Self { timeline, told: Vec::new() }
    }

    fn booked(is_weekly: bool) -> Self {
        let mut club = Self::new();
        club.book("first", friday(), is_weekly).unwrap();
        club.told.clear();
        club
    }

    fn book(&mut self, game: &str, starts_at: i64, is_weekly: bool) -> Result<(), Refusal> {
        let quiz = BookedQuiz { title: "Quiz".into(), code: "123456".into(), question_count: 1 };
        self.apply(Command::Book(Booking {
            game: game.into(),
            starts_at,
            quiz,
            host: UserId(1),
            venue: None,
            is_weekly,
        }))
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.timeline.apply(command).map(|()| self.restart_at(self.timeline.now()))
    }

    /// The server was down until then.
    fn restart_at(&mut self, time: i64) {
        self.timeline.advance(time);
        self.told.extend(self.timeline.take_progress().outputs.into_iter().map(|it| (time, it)));
        self.timeline = Timeline::new(Schedule::restore(
            serde_json::from_value(json!(self.timeline.game().snapshot())).unwrap(),
        ));
        self.timeline.move_clock(time);
    }

    fn run_until(&mut self, time: i64) {
        while let Some(due) = self.timeline.next_wake().filter(|&due| due <= time) {
            self.restart_at(due.max(self.timeline.now()));
        }
        self.restart_at(time);
    }

    /// Each piece of news by its name, with how many minutes after Friday's night it came.
    fn heard(&mut self) -> Vec<(String, i64)> {
        let name = |news| match news {
            News::Reminder { which, .. } => format!("{which:?}"),
            News::Opened { .. } => "Opened".into(),
            news => format!("{news:?}"),
        };
        self.told.drain(..).map(|(time, it)| (name(it.news), (time - friday()) / MINUTE)).collect()
    }

    fn names(&mut self) -> String {
        Vec::from_iter(self.heard().into_iter().map(|it| it.0)).join(" ")
    }

    fn dates(&self) -> Vec<i64> {
        self.timeline.game().nights().iter().map(|it| it.starts_at).collect()
    }
}

#[test]
fn the_group_is_reminded_a_day_and_an_hour_before() {
    let mut club = Club::booked(false);
    club.run_until(friday() + DAY);
    assert_eq!(
        club.heard(),
        [("Day", -1_440), ("Hour", -60), ("Opened", -10), ("Over", 360)]
            .map(|it| (it.0.into(), it.1))
    );
    assert_eq!(club.timeline.next_wake(), None);
}

#[test]
fn a_reminder_that_an_outage_made_stale_is_dropped() {
    for (back_at, expected) in [
        (-23 * HOUR, "Day"),
        (-20 * HOUR, ""),
        (-40 * MINUTE, "Hour"),
        (-5 * MINUTE, "Opened"),
        (HOUR, ""),
    ] {
        let mut club = Club::booked(false);
        club.restart_at(friday() + back_at);
        assert_eq!(club.names(), expected, "{back_at}");
    }
}

#[test]
fn a_night_that_is_booked_or_moved_late_gets_only_the_reminders_that_are_ahead() {
    let mut club = Club::booked(false);
    club.run_until(friday() - 2 * HOUR);
    club.apply(Command::Move { game: "first".into(), starts_at: friday() + 2 * HOUR }).unwrap();
    club.run_until(friday() + 2 * HOUR);
    assert_eq!(
        club.heard(),
        [("Day", -1_440), ("Moved", -120), ("Hour", 60), ("Opened", 110)]
            .map(|it| (it.0.into(), it.1))
    );
    assert_eq!(club.book("second", friday() + 2 * HOUR, false), Err(ClubError::TimeTaken.into()));
}

#[test]
fn a_rush_of_presses_costs_few_edits() {
    let mut club = Club::booked(false);
    for id in 0..120 {
        club.apply(Command::Going { game: "first".into(), user: UserId(id), on: true }).unwrap();
        club.run_until(club.timeline.now() + 500);
    }
    assert_eq!((club.told.len(), club.told.last().unwrap().1.night.going.len()), (6, 120));
}

#[test]
fn a_weekly_night_keeps_its_hour_and_asks_for_its_quiz_once_tonights_is_over() {
    let mut club = Club::booked(true);
    club.apply(Command::Move { game: "first".into(), starts_at: friday() + HOUR }).unwrap();
    club.run_until(friday() + 2 * HOUR);
    let next = at("2027-04-02T20:00+02");
    assert_eq!(
        (club.dates(), club.names().as_str()),
        (vec![friday() + HOUR, next], "Moved Day Hour Opened")
    );
    club.apply(Command::End { game: "first".into(), was_played: true }).unwrap();
    assert_eq!(club.names(), "Over NeedsQuiz");

    let vacancy = club.timeline.game().nights()[0].game.clone();
    club.apply(Command::Going { game: vacancy, user: UserId(5), on: true }).unwrap();
    club.book("second", next, false).unwrap();
    assert_eq!(club.timeline.game().night("second").unwrap().going, BTreeSet::from([UserId(5)]));
    club.apply(Command::End { game: "second".into(), was_played: false }).unwrap();
    assert_eq!(club.dates(), [next + 7 * DAY]);
}

#[test]
fn a_weekly_night_stops_when_it_is_told_to_or_has_long_had_no_quiz() {
    let mut club = Club::booked(true);
    club.run_until(friday() + MINUTE);
    club.apply(Command::Weekly { game: "first".into(), on: false }).unwrap();
    assert_eq!(club.dates(), [friday()]);

    let mut club = Club::booked(true);
    club.run_until(friday() + 100 * DAY);
    let names = club.names();
    assert_eq!(
        (names.matches("NeedsQuiz").count(), names.matches("Lapsed").count(), club.dates()),
        (8, 1, Vec::new())
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_hosts_and_outages_do_each_notice_comes_once_and_in_time(
        steps in prop::collection::vec((0..8_u8, 0..5_usize, 1..400_i64, any::<bool>()), 1..40),
    ) {
        let mut club = Club::new();
        for (number, (kind, place, hours, flag)) in steps.into_iter().enumerate() {
            let (now, nights) = (club.timeline.now(), club.timeline.game().nights());
            let game = nights.get(place % nights.len().max(1)).map(|it| it.game.clone()).unwrap_or_default();
            let starts_at = (now / HOUR + hours) * HOUR;
            let _may_be_refused = match kind {
                0 | 1 => club.book(&number.to_string(), starts_at, flag),
                2 => club.apply(Command::Move { game, starts_at }),
                3 => club.apply(Command::End { game, was_played: flag }),
                4 => club.apply(Command::Weekly { game, on: flag }),
                _ => {
                    if flag { club.run_until(now + hours * 17 * MINUTE) } else { club.restart_at(now + hours * 17 * MINUTE) }
                    Ok(())
                }
            };
            prop_assert!(club.dates().is_sorted_by(|one, next| one < next));
            prop_assert!(club.timeline.next_wake().is_none_or(|due| due > club.timeline.now()));
        }
        let mut seen = BTreeSet::new();
        for (time, Output { night, news }) in &club.told {
            let (which, lead) = match *news {
                News::Reminder { which: Reminder::Day, .. } => (0, 21 * HOUR..=DAY),
                News::Reminder { which: Reminder::Hour, .. } => (1, 30 * MINUTE..=HOUR),
                News::Opened { .. } => (2, -30 * MINUTE..=10 * MINUTE),
                _ => continue,
            };
            prop_assert!(lead.contains(&(night.starts_at - time)) && night.quiz.is_some());
            prop_assert!(seen.insert((night.game.clone(), night.moves, which)));
        }
    }
}
