//! The phases.

use std::collections::BTreeSet;

use stihia_shared::account::UserId;
use stihia_shared::game::Game;
use stihia_shared::quiz::Element;
use stihia_shared::quiz::game::{ABANDONED_AFTER_MS, Action};
use stihia_shared::quiz::wire::{Phase, QuestionStatus, Role, Stats};
use stihia_shared::refusal::{Absence, ErrorCode, Refusal};

use crate::table::*;

#[test]
fn a_game_starts_only_with_a_player_and_only_once() {
    let mut table = Table::lobby(0);
    assert_eq!(table.host(Action::Start), Err(Refusal::NoPlayers));
    table.join(1).unwrap();
    table.host(Action::Start).unwrap();
    assert_eq!((table.phase(), table.state(1).deadline), (Phase::Checking, Some(45_000)));
    assert_eq!(code(table.host(Action::Start)), ErrorCode::WrongPhase);
}

#[test]
fn check_in_ends_when_everyone_has_confirmed_and_the_start_card_lasts_five_seconds() {
    let mut table = Table::lobby(2);
    assert_eq!(code(table.act(1, Action::Confirm)), ErrorCode::WrongPhase);
    table.host(Action::Start).unwrap();
    table.act(1, Action::Confirm).unwrap();
    table.act(1, Action::Confirm).unwrap();
    assert_eq!((table.phase(), table.state(1).confirmed_count), (Phase::Checking, 1));
    table.act(2, Action::Confirm).unwrap();
    table.wait(4_999);
    assert_eq!((table.phase(), table.state(1).question), (Phase::Start, None));
    table.wait(1);
    let state = table.state(1);
    assert_eq!((state.phase, state.deadline), (Phase::Game, Some(25_000)));
    assert_eq!(state.question.unwrap().status, QuestionStatus::Open);
}

#[test]
fn those_who_miss_check_in_are_removed_and_may_come_back_to_watch() {
    let mut table = Table::lobby(3);
    table.host(Action::Start).unwrap();
    table.act(2, Action::Confirm).unwrap();
    table.wait(45_000);
    let state = table.state(2);
    assert_eq!((state.player_count, state.element_avatar_id), (1, Some(UserId(2))));
    assert_eq!(table.game().role(UserId(1)), Err(Refusal::Absent(Absence::MissedCheckIn)));
    table.join(1).unwrap();
    assert_eq!(table.state(1).role, Role::Observer);
}

#[test]
fn with_nobody_confirmed_the_lobby_reopens_with_its_players() {
    let mut table = Table::lobby(2);
    table.host(Action::Start).unwrap();
    table.wait(45_000);
    let state = table.state(1);
    assert_eq!((state.phase, state.player_count, state.deadline), (Phase::Waiting, 2, None));
    assert_eq!(table.begin().phase(), Phase::Game);
}

#[test]
fn check_in_does_not_wait_for_someone_who_has_gone() {
    let mut table = Table::lobby(2);
    table.host(Action::Start).unwrap();
    table.act(1, Action::Confirm).unwrap();
    table.act(2, Action::Leave).unwrap();
    assert_eq!(table.phase(), Phase::Start);

    let mut table = Table::lobby(1);
    table.host(Action::Start).unwrap();
    table.act(1, Action::Leave).unwrap();
    assert_eq!(table.phase(), Phase::Waiting);
}

#[test]
fn any_player_can_be_drawn_as_the_avatar() {
    let avatar =
        |seed| Table::lobby_of(setup(draft(1), seed), 3).begin().state(1).element_avatar_id;
    let drawn: BTreeSet<_> = (0..30).filter_map(avatar).collect();
    assert_eq!(drawn, [1, 2, 3].map(UserId).into());
}

#[test]
fn elements_are_fixed_at_the_start_and_prize_places_at_check_in() {
    let mut table = Table::lobby(1);
    let choose = |element| Action::Element { element };
    table.host(Action::Prizes { places: vec![5, 1, 5] }).unwrap();
    assert_eq!(table.state(1).prize_places, [1, 5]);
    assert_eq!(code(table.host(Action::Prizes { places: vec![0] })), ErrorCode::Invalid);

    table.host(Action::Start).unwrap();
    table.act(1, choose(Some(Element::Air))).unwrap();
    assert_eq!(code(table.host(Action::Prizes { places: vec![] })), ErrorCode::WrongPhase);
    table.act(1, Action::Confirm).unwrap();
    assert_eq!(code(table.act(1, choose(None))), ErrorCode::WrongPhase);
    assert_eq!(table.me(1).person.element, Some(Element::Air));
}

#[test]
fn a_question_stays_open_after_everyone_answers_and_closes_on_its_timer() {
    let mut table = Table::playing(1);
    table.answer(1, 0, RIGHT).unwrap();
    table.wait(19_999);
    assert_eq!(table.state(1).question.unwrap().reveal, None);
    table.wait(1);
    let state = table.state(1);
    assert_eq!((state.deadline, state.question.unwrap().status), (None, QuestionStatus::Closed));
}

#[test]
fn the_close_counts_right_wrong_and_abstained() {
    let mut table = Table::playing(6);
    for (id, option) in [(1, RIGHT), (2, RIGHT), (3, WRONG)] {
        table.answer(id, 0, option).unwrap();
    }
    table.close(0);
    let reveal = table.state(6).question.unwrap().reveal.unwrap();
    assert_eq!(reveal.stats, Stats { right: 2, wrong: 1, abstained: 3 });
    assert_eq!((reveal.correct, reveal.votes), (vec![RIGHT], vec![1, 2, 0]));
}

#[test]
fn repeating_close_or_next_changes_nothing() {
    let mut table = Table::playing(1);
    for index in 0..3 {
        table.close(index);
        table.next(index);
        let before = (table.game().clone(), table.journal.len());
        table.close(index);
        table.next(index);
        table.next(0);
        assert_eq!((table.game().clone(), table.journal.len()), before);
    }
    assert_eq!(table.phase(), Phase::End);
}

#[test]
fn an_index_that_has_not_opened_is_the_wrong_phase() {
    for (mut table, index) in
        [(Table::lobby(1), 0), (Table::playing(1), 1), (Table::playing(1), 99)]
    {
        assert_eq!(code(table.host(Action::Close { index })), ErrorCode::WrongPhase);
        assert_eq!(code(table.host(Action::Next { index })), ErrorCode::WrongPhase);
        // Option 9 does not exist, but saying so would tell about a later question.
        assert_eq!(code(table.answer(1, index, 9)), ErrorCode::WrongPhase);
    }
}

#[test]
fn an_outage_does_not_eat_the_next_phase() {
    let mut table = Table::lobby(2);
    table.host(Action::Start).unwrap();
    table.act(1, Action::Confirm).unwrap();
    table.wait(3_600_000);
    assert_eq!((table.phase(), table.state(1).deadline), (Phase::Start, Some(3_605_000)));
}

#[test]
fn the_clock_never_steps_back() {
    let mut table = Table::playing(1);
    table.wait(4_000);
    table.wait(-60_000);
    table.answer(1, 0, RIGHT).unwrap();
    table.close(0);
    assert_eq!(table.game().my_score(UserId(1)).unwrap().questions[0].at_ms, Some(4_000));
}

#[test]
fn a_forgotten_game_is_aborted_and_then_needs_no_timer() {
    let mut table = Table::lobby(1);
    table.wait(ABANDONED_AFTER_MS - 1);
    table.join(2).unwrap();
    table.wait(ABANDONED_AFTER_MS - 1);
    assert_eq!(table.phase(), Phase::Waiting);
    table.wait(1);
    assert!(table.state(1).aborted);
    assert_eq!(table.game().next_deadline(), None);
}
