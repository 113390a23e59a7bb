//! A client's copy of the game.

use stihia_shared::quiz::Skill;
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::mirror::Freshness::{Current, Stale};
use stihia_shared::quiz::mirror::{Freshness, Mirror};
use stihia_shared::quiz::wire::State;

use crate::table::*;

fn hear_all(mirror: &mut Mirror, table: &Table) -> Freshness {
    table.broadcasts().into_iter().map(|news| mirror.hear(news)).max().unwrap()
}

#[track_caller]
fn assert_mirrors(mirror: &Mirror, table: &Table) {
    assert_eq!(State { server_time: table.now(), ..mirror.state().clone() }, table.state(1));
}

#[test]
fn the_first_question_shows_without_a_fetch() {
    let mut table = Table::lobby(1);
    table.host(Action::Start).unwrap();
    table.act(1, Action::Confirm).unwrap();
    let mut mirror = Mirror::new(table.state(1));
    table.wait(5_000);
    assert_eq!(hear_all(&mut mirror, &table), Current);
    assert_mirrors(&mirror, &table);
}

#[test]
fn the_next_question_starts_clean_and_repeats_are_dropped() {
    let mut table = Table::playing(2);
    table.answer(1, 0, RIGHT).unwrap();
    table.skill(1, 0, Skill::Boost).unwrap();
    let mut mirror = Mirror::new(table.state(1));
    table.next(0);
    table.join(9).unwrap();
    table.answer(2, 1, WRONG).unwrap();
    table.wait(300);
    assert_eq!(hear_all(&mut mirror, &table), Stale);
    assert_eq!(hear_all(&mut mirror, &table), Current);
    // An acknowledgement that comes after its question has gone marks nothing.
    mirror.record_answer(0, &[RIGHT], None);
    assert_mirrors(&mirror, &table);
}

#[test]
fn a_gap_asks_for_a_fetch() {
    let mut table = Table::playing(2);
    let mut mirror = Mirror::new(table.state(1));
    table.next(0);
    assert_eq!(mirror.hear(table.broadcasts().pop().unwrap()), Stale);
    assert_eq!(mirror.adopt(table.state(1)), Current);
    assert_mirrors(&mirror, &table);
}

#[test]
fn a_slow_fetch_does_not_undo_the_news_that_overtook_it() {
    let mut table = Table::playing(2);
    let mut mirror = Mirror::new(table.state(1));
    table.close(0);
    let slow = table.state(1);
    table.next(0);
    let _fetching = hear_all(&mut mirror, &table);
    assert_eq!(mirror.adopt(slow.clone()), Current);
    assert_mirrors(&mirror, &table);

    let mut without_news = Mirror::new(table.state(1));
    assert_eq!(without_news.adopt(slow), Stale);
    assert_mirrors(&without_news, &table);
}

#[test]
fn a_question_never_waits_for_a_fetch() {
    let mut table = Table::lobby(1);
    let (mut hearing_all, mut after_a_gap) =
        (Mirror::new(table.state(1)), Mirror::new(table.state(1)));
    table = table.begin();
    assert_eq!(hear_all(&mut hearing_all, &table), Stale);
    assert_eq!(after_a_gap.hear(table.broadcasts().pop().unwrap()), Stale);
    for mirror in [hearing_all, after_a_gap] {
        assert_eq!(mirror.state().question, table.state(1).question);
    }
}
