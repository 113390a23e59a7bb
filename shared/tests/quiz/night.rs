//! The items of a night, one example at a time.

use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::content::{Programme, QuizDraft};
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::record::{Difference, Record};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::wire::{QuestionStatus, QuestionView, Setting};
use stihia_shared::refusal::{ErrorCode, Refusal};
use stihia_shared::text::Lang;

use crate::items::*;
use crate::table::*;

fn lobby(names: &[&str]) -> Table {
    Table::lobby_of(setup_under(RulesChoice::Plain, night_of(names), 0), 4)
}

impl Table {
    fn item(&self, id: i64) -> QuestionView {
        self.state(id).question.unwrap()
    }

    fn write(&mut self, id: i64, text: &str) -> Result<(), Refusal> {
        self.act(id, Action::Write { index: self.item(id).index, text: text.into(), fits: None })
    }

    fn open(&mut self, index: usize) {
        self.host(Action::Open { index, from: None }).unwrap();
    }

    fn sees(&self, id: i64, text: &str) -> bool {
        json!([self.state(id), self.broadcasts()]).to_string().contains(text)
    }
}

#[test]
fn only_scored_items_are_numbered_and_only_the_host_sees_notes() {
    let mut table = lobby(&["slide", "round", "choice", "poll", "pin"]).begin();
    for (index, number) in [None, None, Some(1), None, Some(2)].into_iter().enumerate() {
        assert_eq!((table.item(1).index, table.item(1).number), (index, number));
        assert_eq!(table.game().live(caller(HOST), EVERYONE).unwrap().notes, "For the host");
        assert!(!table.sees(1, "For the host"));
        table.next(index);
    }
    assert_eq!(table.results().closed_count, 2);
}

#[test]
fn a_card_takes_no_answer_and_a_break_waits_for_the_host() {
    let mut table = lobby(&["break", "choice"]).begin();
    assert!(table.answer(1, 0, 0).is_err() && table.skill(1, 0, Skill::Thief).is_err());
    table.wait(3_600_000);
    assert_eq!(table.item(1).index, 0);
}

#[test]
fn all_who_tie_for_the_closest_are_right_and_nobody_knows_before_the_close() {
    let mut table = Table::lobby_of(setup(night_of(&["closest"]), 0), 4).begin();
    assert_eq!(code(table.write(1, "many")), ErrorCode::Invalid);
    for (id, guess) in [(1, "90"), (2, "110,0"), (3, "111")] {
        table.write(id, guess).unwrap();
        assert_eq!(table.rank(id).outcome, None);
    }
    table.close(0);
    assert_eq!(table.totals().map(|it| it > 0), [true, true, false, false]);
}

#[test]
fn a_pin_is_right_up_to_the_edge_of_its_circle() {
    let mut table = lobby(&["pin"]).begin();
    assert!(!table.sees(1, "radius"));
    assert_eq!(
        code(table.act(1, Action::Pin { index: 0, point: point(1.5, 0.0) })),
        ErrorCode::Invalid
    );
    for (id, x, y) in [(1, 0.5, 0.25), (2, 0.56, 0.33), (3, 0.58, 0.33), (4, 0.25, 0.5)] {
        table.act(id, Action::Pin { index: 0, point: point(x, y) }).unwrap();
    }
    table.close(0);
    assert_eq!(table.totals(), [1_000, 1_000, 0, 0]);
}

#[test]
fn a_match_needs_every_pair_by_the_places_shown() {
    let mut table = lobby(&["match"]).begin();
    let QuestionView { options, matches, .. } = table.item(1);
    let place =
        |option: &String| matches.iter().position(|it| *it == option.to_uppercase()).unwrap();
    let right = Vec::from_iter(options.iter().map(place));
    assert_ne!(right, [0, 1, 2]);
    assert!(table.act(1, Action::Answer { index: 0, options: vec![0, 0, 1] }).is_err());
    table.act(2, Action::Answer { index: 0, options: vec![right[0], right[2], right[1]] }).unwrap();
    table.act(1, Action::Answer { index: 0, options: right }).unwrap();
    table.close(0);
    assert_eq!(table.totals(), [1_000, 0, 0, 0]);
}

#[test]
fn a_cloud_waits_for_the_host_and_leaves_out_what_they_hid() {
    let mut table = lobby(&["cloud"]).begin();
    table.host(Action::Set { setting: Setting::AutoAdvance, on: true }).unwrap();
    for (id, word) in [(1, "Harp"), (2, " harp"), (3, "rubbish"), (4, "drum")] {
        table.write(id, word).unwrap();
    }
    table.wait(600_000);
    assert!(!table.sees(1, "drum"));
    assert!(table.act(3, Action::Hide { index: 0, text: "harp".into(), hidden: true }).is_err());
    table.host(Action::Hide { index: 0, text: "Rubbish".into(), hidden: true }).unwrap();
    table.close(0);
    let words = table.item(1).reveal.unwrap().words;
    assert_eq!(
        Vec::from_iter(words.iter().map(|it| (it.text.to_lowercase(), it.count))),
        [("harp".into(), 2), ("drum".into(), 1)]
    );
    assert!(!table.sees(1, "rubbish"));
}

#[test]
fn reading_shows_no_options_and_costs_no_time() {
    let mut table = lobby(&["tune", "choice"]);
    table.host(Action::Set { setting: Setting::ReadFirst, on: true }).unwrap();
    let mut table = table.begin();
    let shown = table.item(1);
    assert_eq!(
        (shown.status, shown.options.len(), shown.clip.is_some()),
        (QuestionStatus::Reading, 0, true)
    );
    assert_eq!(
        (table.state(1).deadline, table.answer(1, 0, RIGHT)),
        (None, Err(Refusal::WrongPhase))
    );
    table.wait(600_000);
    table.open(0);
    assert_eq!(table.state(1).deadline, Some(table.now() + 20_000));
}

#[test]
fn under_auto_advance_the_clock_starts_once_the_clip_is_over() {
    let mut table = lobby(&["tune"]);
    for setting in [Setting::ReadFirst, Setting::AutoAdvance] {
        table.host(Action::Set { setting, on: true }).unwrap();
    }
    let mut table = table.begin();
    let clip = table.item(1).clip.unwrap();
    table.wait(clip.starts_at + clip.duration_ms - 1 - table.now());
    assert_eq!(table.item(1).status, QuestionStatus::Reading);
    table.wait(5_000);
    assert_eq!(table.item(1).status, QuestionStatus::Open);
}

/// Players 1 and 2 come to the stakes with 2,000 points.
fn staked() -> Table {
    let mut table = lobby(&["choice", "choice", "stakes"]).begin();
    for index in 0..2 {
        (1..=2).for_each(|id| table.answer(id, index, RIGHT).unwrap());
        table.next(index);
    }
    let wager = |points| Action::Wager { index: 2, points };
    for (id, too_much) in [(1, 2_001), (3, 1_001), (1, -1)] {
        assert_eq!(code(table.act(id, wager(too_much))), ErrorCode::Invalid);
    }
    for (id, points) in [(1, 5), (1, 1_777), (2, 2_000), (3, 1_000)] {
        table.act(id, wager(points)).unwrap();
    }
    table
}

#[test]
fn a_stake_is_secret_and_is_won_or_lost_whole() {
    let mut table = staked();
    assert_eq!(
        (table.item(2).status, table.item(2).topic),
        (QuestionStatus::Wager, "Rivers".into())
    );
    assert!(!table.sees(2, "About stakes") && !table.sees(2, "1777"));
    assert_eq!(table.answer(1, 2, RIGHT), Err(Refusal::WrongPhase));
    table.open(2);
    assert!(table.act(4, Action::Wager { index: 2, points: 1 }).is_err());
    for (id, option) in [(1, RIGHT), (2, WRONG), (4, RIGHT)] {
        table.answer(id, 2, option).unwrap();
    }
    table.close(2);
    assert_eq!(table.totals(), [3_777, 0, -1_000, 0]);
}

#[test]
fn the_check_of_a_record_finds_a_stake_that_nobody_could_have_made() {
    let mut table = staked();
    table.open(2);
    table.answer(1, 2, RIGHT).unwrap();
    table.next(2);
    let mut record: Record = table.game().record(UserId(1)).unwrap();
    assert_eq!(record.check(None), Ok(vec![]));
    let line = record.questions[2].answers.iter_mut().find(|it| it.player == UserId(1)).unwrap();
    (line.stake, line.points, record.table[0].total_points) = (Some(9_000), 9_000, 11_000);
    assert!(matches!(record.check(None).unwrap()[..], [Difference::Stake { .. }, ..]));
}

#[test]
fn a_round_has_standings_of_its_own() {
    let mut table = lobby(&["choice", "round", "choice", "round", "choice", "choice"]).begin();
    for (index, winner) in [Some(4), None, Some(1), None, Some(2), Some(2)].into_iter().enumerate()
    {
        winner.into_iter().for_each(|id| table.answer(id, index, RIGHT).unwrap());
        table.next(index);
    }
    let leader = |round| {
        let rows = table.game().round_table(UserId(3), round, EVERYONE)?.items;
        Ok::<_, Refusal>((rows[0].person.id.0, rows[0].total_points, rows[1].total_points))
    };
    assert_eq!([leader(0), leader(1)], [Ok((1, 1_000, 0)), Ok((2, 2_000, 0))]);
    assert_eq!(code(leader(2)), ErrorCode::Invalid);
}

#[test]
fn a_round_moves_with_its_items_and_the_template_has_four() {
    let mut quiz = night_of(&["slide", "round", "pin", "break", "round", "match"]);
    assert_eq!(quiz.move_block(4, 2), 1);
    assert_eq!(quiz, night_of(&["slide", "round", "match", "round", "pin", "break"]));
    assert_eq!(QuizDraft::night_template(Lang::En).rounds().len(), 4);
}
