//! A client's copy of the game, and the briefings that keep it whole.

use std::collections::BTreeMap;

use proptest::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::paging::Window;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::game::{Action, Output};
use stihia_shared::quiz::mirror::Freshness::{Current, Stale};
use stihia_shared::quiz::mirror::{Freshness, Given, Mirror};
use stihia_shared::quiz::wire::{Briefing, Broadcast, Outcome, Phase, RosterGroup, State};

use crate::random_play::*;
use crate::table::*;

fn whole(table: &Table, id: i64) -> Briefing {
    table.game().briefing(caller(id), table.now()).unwrap()
}

fn greeted(table: &Table, id: i64) -> Mirror {
    let mut mirror = Mirror::new(table.state(id), None);
    assert_eq!(mirror.adopt(whole(table, id)), Current);
    mirror
}

/// As the server makes it for this member, if the game stands as it does now.
fn briefing(table: &Table, id: i64, broadcast: &Broadcast) -> Briefing {
    let Some(mut briefing) = table.game().briefing_for(&broadcast.news, table.now()) else {
        return Briefing::default();
    };
    briefing.address(table.game().addressee(caller(id)).unwrap());
    briefing
}

fn hear(mirror: &mut Mirror, table: &Table, broadcast: Broadcast) -> Freshness {
    let briefing = briefing(table, 1, &broadcast);
    mirror.hear(broadcast, briefing)
}

fn hear_all(mirror: &mut Mirror, table: &Table) -> Freshness {
    let unheard = table.broadcasts().split_off(mirror.state().seq as usize);
    unheard.into_iter().map(|news| hear(mirror, table, news)).max().unwrap()
}

#[track_caller]
fn assert_mirrors(mirror: &Mirror, table: &Table) {
    assert_eq!(State { server_time: table.now(), ..mirror.state().clone() }, table.state(1));
}

fn answer(mirror: &mut Mirror, table: &mut Table, index: usize) {
    table.answer(1, index, RIGHT).unwrap();
    let reply = table.game().answer_reply(UserId(1)).unwrap();
    mirror.record_answer(index, Given { options: vec![RIGHT], ..Given::default() }, reply);
}

#[test]
fn the_next_question_starts_clean() {
    let mut table = Table::playing(2);
    table.skill(1, 0, Skill::Boost).unwrap();
    let mut mirror = greeted(&table, 1);
    answer(&mut mirror, &mut table, 0);
    table.close(0);
    assert_eq!(hear_all(&mut mirror, &table), Current);
    assert_eq!((mirror.rank(), mirror.leaders().map(<[_]>::len)), (Some(&table.rank(1)), Some(2)));
    table.next(0);
    assert_eq!(hear_all(&mut mirror, &table), Current);
    assert_mirrors(&mirror, &table);
    assert_eq!(mirror.leaders(), None);
}

#[test]
fn a_gap_asks_for_a_fetch_but_does_not_hold_up_a_question() {
    let mut table = Table::playing(2);
    let mut mirror = greeted(&table, 1);
    table.next(0);
    assert_eq!(mirror.check(table.state(1).seq), Stale);
    assert_eq!(hear(&mut mirror, &table, table.broadcasts().pop().unwrap()), Stale);
    assert_eq!(mirror.state().question, table.state(1).question);
    assert_eq!(mirror.adopt(table.state(1).into()), Current);
    assert_eq!(mirror.check(table.state(1).seq), Current);
    assert_mirrors(&mirror, &table);
}

#[test]
fn a_slow_fetch_does_not_undo_the_news_that_overtook_it() {
    let mut table = Table::playing(2);
    let (mut mirror, slow) = (greeted(&table, 1), whole(&table, 1));
    table.close(0);
    assert_eq!(hear_all(&mut mirror, &table), Current);
    assert_eq!(mirror.adopt(slow.clone()), Current);
    assert_mirrors(&mirror, &table);
    assert_eq!(mirror.rank(), Some(&table.rank(1)));

    let mut without_news = greeted(&table, 1);
    assert_eq!(without_news.adopt(slow), Stale);
    assert_mirrors(&without_news, &table);
}

#[test]
fn a_briefing_that_an_answer_overtook_does_not_hide_the_answer() {
    let mut table = Table::playing(2);
    let mut mirror = greeted(&table, 1);
    table.host(Action::Extend { index: 0, time_s: 60 }).unwrap();
    let update = table.broadcasts().pop().unwrap();
    let on_its_way = briefing(&table, 1, &update);
    answer(&mut mirror, &mut table, 0);
    assert_eq!(mirror.hear(update, on_its_way), Current);
    assert_eq!(mirror.state().me, Some(table.me(1)));
    assert_eq!(mirror.rank().unwrap().outcome, Some(Outcome::Right));
}

#[test]
fn a_briefing_that_is_addressed_again_keeps_nothing_of_its_last_reader() {
    let mut table = Table::playing(2);
    table.answer(1, 0, RIGHT).unwrap();
    let mut briefing = whole(&table, 1);
    briefing.address(table.game().addressee(caller(HOST)).unwrap());
    assert_eq!(briefing, table.state(HOST).into());
}

/// Tells the members' copies what the server would, and greets whoever has none yet.
fn deliver(table: &mut Table, mirrors: &mut BTreeMap<i64, Mirror>) {
    mirrors.retain(|&id, _| table.game().role(UserId(id)).is_ok());
    for output in std::mem::take(&mut table.outputs) {
        for (&id, mirror) in mirrors.iter_mut() {
            let freshness = match &output {
                Output::Broadcast(it) => mirror.hear((**it).clone(), briefing(table, id, it)),
                Output::Moved { user, .. } | Output::Seat { user, .. } if user.0 == id => {
                    mirror.adopt(whole(table, id))
                }
                _ => Current,
            };
            assert_eq!(freshness, Current, "{id} would fetch after {output:?}");
        }
    }
    for id in (1..=PLAYERS + 2).chain([HOST]) {
        if table.game().role(UserId(id)).is_ok() {
            mirrors.entry(id).or_insert_with(|| greeted(table, id));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn a_copy_that_never_fetches_is_what_a_fetch_would_bring(
        setup in any_game(), begun: bool, steps in prop::collection::vec(any_step(), 0..80),
    ) {
        let mut table = if begun { lobby(&setup).begin() } else { lobby(&setup) };
        let mut mirrors = BTreeMap::new();
        deliver(&mut table, &mut mirrors);
        for step in steps {
            match step {
                Step::Wait(millis) => table.wait(millis),
                // A finished game sends no news, so an open screen keeps a name that is erased later.
                Step::Act(_, Action::Forget) if table.phase() == Phase::End => {}
                Step::Act(by, mut action) => {
                    aim(&mut action, table.game());
                    let _may_be_refused = table.act(by.id.0, action);
                }
            }
            deliver(&mut table, &mut mirrors);
            // Counts are gathered for a moment before they are told.
            table.wait(300);
            deliver(&mut table, &mut mirrors);

            for (&id, mirror) in &mirrors {
                let state = table.state(id);
                let mut copy = State { server_time: table.now(), ..mirror.state().clone() };
                // No screen shows the skills before the game, so nobody is told when their lock changes.
                if let (Some(own), Some(me), false) = (&mut copy.me, &state.me, table.game().has_started()) {
                    own.attack_lock = me.attack_lock;
                }
                prop_assert_eq!(&copy, &state);
                let is_closed = state.question.as_ref().is_some_and(|it| it.reveal.is_some());
                if is_closed {
                    let table = table.game().table(UserId(id), Window::new(None, Some(5))).unwrap();
                    prop_assert_eq!(mirror.leaders(), Some(&table.items[..]));
                }
                if matches!(state.phase, Phase::Waiting | Phase::Checking) {
                    let roster = table.game().roster(UserId(id), RosterGroup::Players, Window::new(None, None));
                    prop_assert_eq!(mirror.names(), roster.unwrap().items);
                }
                if state.phase == Phase::End {
                    prop_assert_eq!(mirror.results(), Some(&table.results()));
                }
                match state.me {
                    Some(_) if is_closed || state.phase == Phase::End => {
                        prop_assert_eq!(mirror.rank(), Some(&table.rank(id)));
                    }
                    // What other people's skills do to the points is told at the close.
                    Some(me) if me.answered => {
                        prop_assert_eq!(mirror.rank().unwrap().outcome, table.rank(id).outcome);
                    }
                    _ => {}
                }
            }
        }
    }
}
