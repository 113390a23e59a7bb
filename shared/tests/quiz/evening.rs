//! The host's hand on a running game: the clock, the people, and playing again.

use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::game::Game;
use stihia_shared::quiz::game::{ABANDONED_AFTER_MS, Action};
use stihia_shared::quiz::wire::{Phase, QuestionStatus, Role, Setting};
use stihia_shared::quiz::{Element, Skill};
use stihia_shared::refusal::{Absence, Refusal};

use crate::table::*;

fn status(table: &Table) -> (usize, QuestionStatus) {
    table.state(HOST).question.map(|it| (it.index, it.status)).unwrap()
}

#[test]
fn a_pause_stops_the_clock_and_costs_no_points() {
    let points = |pause_ms| {
        let mut table = Table::playing(2);
        table.wait(3_000);
        table.host(Action::Pause).unwrap();
        table.wait(pause_ms);
        let state = table.state(1);
        assert_eq!((state.deadline, state.paused_ms), (None, Some(17_000)));
        assert_eq!(table.answer(1, 0, RIGHT), Err(Refusal::Paused));
        assert_eq!(table.skill(1, 0, Skill::Boost), Err(Refusal::Paused));
        table.host(Action::Resume).unwrap();
        assert_eq!(table.state(1).deadline, Some(table.now() + 17_000));
        table.answer(1, 0, RIGHT).unwrap();
        table.rank(1).breakdown.points
    };
    assert_eq!(points(0), points(600_000));
}

#[test]
fn a_paused_check_in_waits_and_a_forgotten_pause_ends_the_game() {
    let mut table = Table::lobby(1);
    table.host(Action::Start).unwrap();
    table.host(Action::Pause).unwrap();
    table.act(1, Action::Confirm).unwrap();
    table.wait(100_000);
    assert_eq!(table.phase(), Phase::Checking);
    table.host(Action::Resume).unwrap();
    assert_eq!(table.phase(), Phase::Start);
    table.host(Action::Pause).unwrap();
    table.wait(ABANDONED_AFTER_MS);
    assert!(table.state(HOST).aborted);
}

#[test]
fn added_time_changes_no_points_already_told_and_a_repeat_adds_nothing() {
    let mut table = Table::playing(2);
    let deadline = table.state(1).deadline.unwrap();
    table.wait(8_000);
    table.answer(1, 0, RIGHT).unwrap();
    let told = table.rank(1).breakdown;
    for _ in 0..2 {
        table.host(Action::Extend { index: 0, time_s: 35 }).unwrap();
    }
    assert_eq!(table.state(1).deadline, Some(deadline + 15_000));
    assert_eq!(table.rank(1).breakdown, told);
    table.wait(26_000);
    table.answer(2, 0, RIGHT).unwrap();
    assert_eq!(table.rank(2).breakdown.element_effects[0].points, 300);
    table.wait(1_000);
    assert_eq!(status(&table), (0, QuestionStatus::Closed));
}

#[test]
fn a_game_that_advances_by_itself_needs_no_host() {
    let mut table = Table::lobby(2);
    table.host(Action::Set { setting: Setting::AutoAdvance, on: true }).unwrap();
    let mut table = table.begin();
    (1..=2).for_each(|id| table.answer(id, 0, RIGHT).unwrap());
    table.wait(5_000);
    assert_eq!(status(&table), (0, QuestionStatus::Closed));
    table.wait(8_000);
    assert_eq!(status(&table), (1, QuestionStatus::Open));
    [20_000, 8_000, 20_000, 8_000].into_iter().for_each(|it| table.wait(it));
    assert!(!table.results().aborted);
}

#[test]
fn turning_auto_advance_off_keeps_the_result_on_screen() {
    let mut table = Table::playing(1);
    table.close(0);
    for on in [true, false] {
        table.host(Action::Set { setting: Setting::AutoAdvance, on }).unwrap();
        assert_eq!(table.state(1).deadline.is_some(), on);
    }
    table.wait(60_000);
    assert_eq!(status(&table), (0, QuestionStatus::Closed));
}

#[test]
fn a_latecomer_and_someone_who_missed_check_in_play_from_the_next_question() {
    let mut table = Table::lobby(2);
    table.host(Action::Start).unwrap();
    assert_eq!(table.host(Action::Begin), Err(Refusal::NoPlayers));
    table.act(1, Action::Confirm).unwrap();
    table.host(Action::Begin).unwrap();
    table.wait(5_000);
    table.join(3).unwrap();
    for id in [2, 3] {
        table.host(Action::Admit { user: UserId(id) }).unwrap();
        assert!(table.state(id).admitted);
        assert_eq!(table.answer(id, 0, RIGHT), Err(Refusal::PlayersOnly));
    }
    table.next(0);
    for id in [2, 3] {
        assert_eq!(table.state(id).role, Role::Player);
        table.answer(id, 1, RIGHT).unwrap();
    }
    table.next(1);
    assert!(table.rank(3).total_points > 0);
    table.join(4).unwrap();
    assert_eq!(table.host(Action::Admit { user: UserId(4) }), Err(Refusal::NoQuestionLeft));
}

#[test]
fn a_player_kicked_by_mistake_comes_back_with_their_points_and_spent_skills() {
    let mut table = Table::playing(2);
    table.skill(1, 0, Skill::Boost).unwrap();
    table.answer(1, 0, RIGHT).unwrap();
    let earned = table.rank(1).breakdown.points;
    table.host(Action::Kick { user: UserId(1) }).unwrap();
    table.host(Action::Admit { user: UserId(1) }).unwrap();
    table.next(0);
    assert!(table.rank(1).total_points >= earned);
    assert_eq!(table.skill(1, 1, Skill::Boost), Err(Refusal::SkillUsed));
}

#[test]
fn a_name_that_the_host_gave_outlasts_leaving_and_coming_back() {
    let mut table = Table::lobby(2);
    let rename = Action::Rename { user: UserId(1), name: "P2".into() };
    assert_eq!(table.act(2, rename.clone()), Err(Refusal::HostOnly));
    table.host(rename).unwrap();
    table.act(1, Action::Leave).unwrap();
    table.join(1).unwrap();
    assert_eq!(table.me(1).person.label(), "P2 #2");
}

#[test]
fn a_deleted_account_leaves_its_score_and_no_name() {
    let mut table = Table::playing(2);
    for index in 0..3 {
        table.answer(1, index, RIGHT).unwrap();
        table.next(index);
    }
    let total = table.rank(1).total_points;
    table.act(1, Action::Forget).unwrap();
    table.host(Action::Forget).unwrap();
    let stored = json!(table.game().snapshot()).to_string();
    assert!(
        !stored.contains("\"P1\"") && !stored.contains("\"Host\"") && stored.contains("\"P2\"")
    );
    assert_eq!(table.results().standings[0].total_points, total);
}

#[test]
fn playing_again_keeps_the_room_and_starts_the_scores_clean() {
    let mut table = Table::lobby(3);
    table.act(1, Action::Element { element: Some(Element::Air) }).unwrap();
    table.host(Action::Set { setting: Setting::Sealed, on: true }).unwrap();
    let mut table = table.begin();
    table.answer(1, 0, RIGHT).unwrap();
    table.host(Action::Kick { user: UserId(3) }).unwrap();
    table.join(4).unwrap();
    let sequel = |table: &Table, by| {
        table.game().sequel(
            UserId(by),
            setup(draft(1), 0).quiz,
            [9, 10].map(|byte| Seed([byte; 32])),
            0,
        )
    };
    assert_eq!(sequel(&table, HOST), Err(Refusal::WrongPhase));
    (0..3).for_each(|index| table.next(index));
    assert_eq!(sequel(&table, 1), Err(Refusal::HostOnly));

    let mut again = Table::lobby_of(sequel(&table, HOST).unwrap(), 0);
    let state = again.state(4);
    assert_eq!((state.role, state.player_count, state.settings.sealed), (Role::Player, 3, true));
    assert_eq!((again.me(1).person.element, again.rank(1).total_points), (Some(Element::Air), 0));
    assert!([1, 2, 4].iter().all(|&id| !again.me(id).person.avatar));
    assert_eq!(again.join(3), Err(Refusal::Absent(Absence::Kicked)));
    assert_eq!(again.game().screen_key(), table.game().screen_key());
}

#[test]
fn advancing_by_itself_waits_for_nobody_who_has_gone_and_keeps_a_pause() {
    let mut table = Table::playing(2);
    table.host(Action::Set { setting: Setting::AutoAdvance, on: true }).unwrap();
    table.answer(1, 0, RIGHT).unwrap();
    table.act(2, Action::Leave).unwrap();
    assert_eq!(table.state(1).deadline, Some(table.now() + 5_000));
    table.host(Action::Pause).unwrap();
    table.close(0);
    table.wait(60_000);
    assert_eq!(
        (status(&table), table.state(1).paused_ms),
        ((0, QuestionStatus::Closed), Some(8_000))
    );
}

#[test]
fn someone_who_left_is_still_known_to_a_locked_room_that_plays_again() {
    let mut table = Table::playing(2);
    table.host(Action::Rename { user: UserId(2), name: "Polite".into() }).unwrap();
    table.act(2, Action::Leave).unwrap();
    table.host(Action::Set { setting: Setting::Locked, on: true }).unwrap();
    table.host(Action::Abort).unwrap();
    let sequel = table.game().sequel(
        UserId(HOST),
        setup(draft(1), 0).quiz,
        [9, 10].map(|byte| Seed([byte; 32])),
        0,
    );
    let mut again = Table::lobby_of(sequel.unwrap(), 0);
    assert_eq!((again.state(HOST).player_count, again.join(3)), (1, Err(Refusal::Locked)));
    again.join(2).unwrap();
    assert_eq!(again.me(2).person.name, "Polite");
}
