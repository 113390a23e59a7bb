//! The daily question and the blitz, on a clock that the test moves.

use proptest::prelude::*;
use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::chat::{ChatId, Venue};
use stihia_shared::daily::poll::{Misfit, PollQuestion};
use stihia_shared::daily::{Command, Daily, DailyError, Marked, Output, Tag};
use stihia_shared::game::Timeline;
use stihia_shared::quiz::content::Question;
use stihia_shared::refusal::Refusal;

use crate::seeded::seeded;
use crate::{BERLIN, DAY, HOUR, MINUTE, at};

const VENUE: Venue = Venue { chat: ChatId(-1), topic: None };

fn poll(fields: serde_json::Value) -> Result<PollQuestion, Misfit> {
    let mut question =
        json!({"text": "Which?", "options": ["a", "b"], "correct": [1], "time_s": 10});
    question.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    PollQuestion::try_from(&serde_json::from_value::<Question>(question).unwrap())
}

fn question() -> Marked {
    ("mark".into(), poll(json!({})).unwrap())
}

struct Group(Timeline<Daily>);

impl Group {
    /// On the Wednesday before the clocks change.
    fn new(minutes: Option<i16>) -> Self {
        let mut group = Self(Timeline::new(Daily::off("club".into(), BERLIN.into(), VENUE)));
        group.reach(at("2027-03-24T09:00+01"));
        group.apply(Command::Hour { minutes }).unwrap();
        group
    }

    fn reach(&mut self, time: i64) -> Vec<Output> {
        self.0.advance(time);
        self.0.take_progress().outputs
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Output>, Refusal> {
        self.0.apply(command).map(|()| self.0.take_progress().outputs)
    }

    /// Returns the day's tag, and all that was put out on the way.
    fn next_day(&mut self, left: usize, is_delivered: bool) -> (Tag, Vec<Output>) {
        let mut outputs = self.reach(self.0.next_wake().unwrap());
        let Some(&Output::Due { turn }) = outputs.last() else { panic!("{outputs:?}") };
        outputs
            .extend(self.apply(Command::Ask { turn, question: Some(question()), left }).unwrap());
        self.apply(Command::Sent { tag: Tag::Daily { turn }, is_delivered }).unwrap();
        (Tag::Daily { turn }, outputs)
    }

    fn vote(&mut self, tag: Tag, id: i64, is_right: bool, after_ms: i64) {
        self.apply(Command::Vote {
            tag,
            user: UserId(id),
            options: vec![usize::from(is_right)],
            after_ms,
        })
        .unwrap();
    }

    fn blitz(&mut self, by_host: bool) -> Result<Vec<Output>, Refusal> {
        self.apply(Command::StartBlitz {
            questions: vec![question(); 10],
            venue: VENUE,
            by_host,
            left: None,
        })
    }
}

#[test]
fn a_question_fits_up_to_telegrams_limits_and_is_never_cut() {
    let long = |count| "я".repeat(count);
    let whole = poll(json!({"text": long(300), "options": [long(100), "b"], "explanation": long(196) + "\na\nb"})).unwrap();
    assert_eq!(
        [whole.text, whole.options[0].clone(), whole.explanation].map(|it| it.chars().count()),
        [300, 100, 200]
    );
    assert_eq!(poll(json!({"correct": [1, 0]})).unwrap().correct, [0, 1]);
    let cases = [
        (json!({"text": long(301)}), Misfit::LongQuestion),
        (json!({"options": ["a", long(101)]}), Misfit::LongOption),
        (json!({"explanation": long(201)}), Misfit::LongExplanation),
        (json!({"explanation": "a\nb\nc\nd"}), Misfit::LongExplanation),
        (json!({"kind": "order"}), Misfit::Kind),
        (json!({"kind": "text", "answers": ["a"]}), Misfit::Kind),
        (json!({"picture": {"id": "0".repeat(32)}}), Misfit::Media),
    ];
    for (fields, misfit) in cases {
        assert_eq!(poll(fields), Err(misfit));
    }
}

#[test]
fn the_question_keeps_its_hour_and_comes_once_a_day_whatever_happens() {
    let mut group = Group::new(Some(600));
    (0..5).for_each(|_| _ = group.next_day(99, true));
    assert_eq!(group.0.now(), at("2027-03-28T10:00+02"));
    group.apply(Command::Hour { minutes: Some(720) }).unwrap();
    assert_eq!(group.0.next_wake(), Some(at("2027-03-29T12:00+02")));
    // An outage ends before the hour, and another after it.
    assert_eq!(group.reach(at("2027-04-01T11:00+02")), []);
    assert_eq!(group.reach(at("2027-04-03T18:00+02")), [Output::Due { turn: 6 }]);
    assert_eq!(group.0.next_wake(), Some(at("2027-04-04T12:00+02")));
}

#[test]
fn the_weeks_table_comes_on_monday_and_the_hosts_are_warned_three_times() {
    let (mut group, mut told) = (Group::new(Some(600)), Vec::new());
    for (day, left) in (0..9).rev().enumerate() {
        let (tag, outputs) = group.next_day(left, true);
        told.extend(outputs.into_iter().filter_map(|it| match it {
            Output::RunningOut { left } => Some(format!("{day}: {left} left")),
            Output::Week { table, asked } => Some(format!(
                "{day}: {:?} of {asked}",
                Vec::from_iter(table.iter().map(|it| (it.user.0, it.right, it.figure)))
            )),
            _ => None,
        }));
        group.vote(tag, 1, day != 3, 0);
        group.vote(tag, 2, true, 0);
    }
    assert_eq!(told, ["1: 7 left", "5: [(2, 5, 5), (1, 4, 1)] of 5", "6: 2 left", "8: 0 left"]);
}

#[test]
fn a_blitz_times_each_poll_from_its_delivery_and_the_quicker_of_equals_wins() {
    let mut group = Group::new(None);
    let mut outputs = group.blitz(false).unwrap();
    assert_eq!(group.blitz(true), Err(DailyError::BlitzIsOn.into()));
    for index in 0..10 {
        let [Output::Poll { tag, open_s: 10, .. }] = outputs[..] else { panic!("{outputs:?}") };
        assert_eq!(group.reach(group.0.now() + MINUTE), []);
        group.apply(Command::Sent { tag, is_delivered: true }).unwrap();
        [(1, true, 900), (2, true, 800), (3, index < 9, 1), (3, true, 1), (4, false, 1)]
            .into_iter()
            .for_each(|(id, right, ms)| group.vote(tag, id, right, ms));
        assert_eq!(group.reach(group.0.now() + 12_999), []);
        outputs = group.reach(group.0.now() + 1);
    }
    let [Output::BlitzOver { table, asked: 10, .. }] = &outputs[..] else { panic!("{outputs:?}") };
    assert_eq!(
        Vec::from_iter(table.iter().map(|it| (it.user.0, it.right))),
        [(2, 10), (1, 10), (3, 9)]
    );
    assert!(matches!(
        group.blitz(false).unwrap_err().as_game_error(),
        Some(DailyError::TooSoon { .. })
    ));
    group.reach(group.0.now() + DAY);
    assert!(group.blitz(false).is_ok());
}

#[test]
fn a_blitz_ends_if_its_poll_does_not_arrive_or_the_server_was_long_down() {
    for (delivery, asked) in [(None, 0), (Some(false), 0), (Some(true), 1)] {
        let mut group = Group::new(None);
        let [Output::Poll { tag, .. }] = group.blitz(true).unwrap()[..] else { panic!() };
        delivery
            .into_iter()
            .for_each(|is_delivered| _ = group.apply(Command::Sent { tag, is_delivered }));
        assert_eq!(
            group.reach(group.0.now() + HOUR),
            [Output::BlitzOver { table: Vec::new(), asked, venue: VENUE }]
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Each day's poll may fail to arrive, and the player may be right, wrong or absent.
    #[test]
    fn a_streak_is_the_right_answers_in_a_row_to_the_polls_that_came(
        days in prop::collection::vec((prop::bool::weighted(0.85), prop::option::weighted(0.85, prop::bool::weighted(0.8))), 1..25),
    ) {
        let (mut group, mut votes) = (Group::new(Some(600)), Vec::new());
        for (is_delivered, vote) in days {
            let (tag, _) = group.next_day(99, is_delivered);
            if is_delivered {
                votes.push(vote);
                // The second vote is a repeat, and counts for nothing.
                vote.into_iter().chain(vote.map(|it| !it)).for_each(|is_right| group.vote(tag, 1, is_right, 0));
            }
            // Today's is not missed yet.
            let settled = if is_delivered { votes.strip_suffix(&[None]).unwrap_or(&votes) } else { &votes };
            let expected = settled.iter().rev().take_while(|it| **it == Some(true)).count();
            if is_delivered || votes.last() != Some(&None) {
                prop_assert_eq!(group.0.game().streak(UserId(1)) as usize, expected);
            }
        }
    }
}

#[test]
fn an_hour_is_read_as_people_type_it() {
    let hours = ["10:00", "в 9 утра", "7.30 вечера", "at 8pm", "12 дня", "25"];
    let read = hours.map(|it| stihia_shared::daily::read_hour(it).ok());
    assert_eq!(read, [Some(600), Some(540), Some(1_170), Some(1_200), Some(720), None]);
}
