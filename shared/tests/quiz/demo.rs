//! Games with bots.

use std::collections::BTreeSet;

use stihia_shared::account::UserId;
use stihia_shared::game::{Game, Timeline};
use stihia_shared::quiz::game::{Action, Demo, Output, QuizGame, Setup};
use stihia_shared::quiz::wire::{Phase, StaffNews};
use stihia_shared::quiz::{Element, Skill};
use stihia_shared::text::Lang;

use crate::table::*;

fn demo(seed: u8, bot_hosts: bool) -> Setup {
    let setup = Setup { demo: Some(Demo::new(Lang::En)), ..setup(draft(4), seed) };
    Setup { host: if bot_hosts { Demo::host(Lang::En) } else { setup.host.clone() }, ..setup }
}

fn wait_until(table: &mut Table, done: impl Fn(&Table) -> bool) {
    while !done(table) {
        table.wait(table.next_wake().unwrap() - table.now());
    }
}

/// Player 1 takes a few seconds over everything, and knows every answer.
fn play_along(setup: Setup) -> Table {
    let mut table = Table::lobby_of(setup, 1);
    table.wait(8_000);
    table.act(1, Action::Element { element: Some(Element::Earth) }).unwrap();
    wait_until(&mut table, |table| table.phase() == Phase::Checking);
    table.wait(3_000);
    table.act(1, Action::Confirm).unwrap();
    for index in 0..4 {
        wait_until(&mut table, |table| table.state(1).question.is_some_and(|it| it.index == index));
        table.wait(6_000);
        table.answer(1, index, RIGHT).unwrap();
    }
    wait_until(&mut table, |table| table.phase() == Phase::End);
    table
}

#[test]
fn a_player_sees_a_whole_game_in_two_minutes_and_bots_win_no_prize() {
    let mut skills = BTreeSet::new();
    for seed in 0..20 {
        let table = play_along(demo(seed, true));
        assert!(table.now() <= 120_000, "{}", table.now());
        let results = table.game().results(UserId(1), EVERYONE).unwrap();
        let bots: Vec<_> = results.standings.iter().filter(|row| row.person.bot).collect();
        assert_eq!((bots.len(), results.aborted), (5, false));
        assert!(bots.iter().all(|row| row.person.element.is_some() && !row.prize_place));
        assert!(bots.iter().any(|row| row.correct > 0) && bots.iter().any(|row| row.correct < 4));
        let prized: Vec<_> = results.winners.into_iter().chain(results.random_winner).collect();
        assert_eq!(prized, [UserId(1)]);
        skills.extend(table.outputs.iter().filter_map(|output| match output {
            Output::Staff(StaffNews::SkillActivated(activation)) => Some(activation.skill),
            _ => None,
        }));
    }
    assert_eq!(skills, Skill::ALL.into());
}

#[test]
fn a_replay_needs_no_bots() {
    let table = play_along(demo(0, true));
    let mut rebuilt = Timeline::new(QuizGame::new(Setup { demo: None, ..demo(0, true) }));
    table.journal.iter().for_each(|entry| drop(rebuilt.replay(entry).unwrap()));
    let results = |game: &QuizGame| game.results(UserId(1), EVERYONE).unwrap();
    assert_eq!(results(rebuilt.game()), results(table.game()));
}

#[test]
fn a_demo_never_starts_without_its_player_and_in_the_end_stops_calling() {
    let mut table = Table::lobby_of(demo(0, true), 1);
    for _ in 0..3_600 {
        table.wait(1_000);
        assert!(matches!(table.phase(), Phase::Waiting | Phase::Checking));
    }
    assert!(table.next_wake() > Some(table.now() + 3_600_000));
}

#[test]
fn a_human_host_is_waited_for_and_obeyed() {
    let mut table = Table::lobby_of(demo(0, false), 0);
    table.wait(600_000);
    table.host(Action::Kick { user: UserId(-2) }).unwrap();
    table.wait(600_000);
    assert_eq!((table.phase(), table.state(HOST).player_count), (Phase::Waiting, 4));

    table.host(Action::Start).unwrap();
    wait_until(&mut table, |table| {
        table.state(HOST).question.is_some_and(|it| it.reveal.is_some())
    });
    table.wait(600_000);
    let question = table.state(HOST).question.unwrap();
    assert_eq!((question.index, question.answered_count), (0, 4));
}
