//! Coming late, and coming under an obscene name.

use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::quiz::game::{Action, Command, Notice};
use stihia_shared::quiz::wire::{Role, RosterGroup, Setting};
use stihia_shared::quiz::{Element, QuizError};
use stihia_shared::refusal::Refusal;

use crate::table::*;

const ENTER: Action = Action::Enter { element: Some(Element::Air) };

#[test]
fn a_latecomer_plays_from_the_next_question_with_the_element_they_chose() {
    let mut table = Table::playing(2);
    table.join(9).unwrap();
    assert!(table.state(9).may_enter);
    table.act(9, ENTER).unwrap();
    assert_eq!(table.answer(9, 0, RIGHT), Err(Refusal::PlayersOnly));
    table.next(0);
    table.answer(9, 1, RIGHT).unwrap();
    assert_eq!(table.me(9).person.element, Some(Element::Air));
}

#[test]
fn a_lock_a_removal_a_sight_of_the_key_and_the_last_question_each_keep_one_out() {
    let mut table = Table::playing(2);
    table.join(9).unwrap();
    table.act_as(staff(8), Action::Join { name: "Admin".into() }).unwrap();
    assert_eq!(table.act_as(staff(8), ENTER), Err(QuizError::HasSeenAnswers.into()));
    table.host(Action::Kick { user: UserId(2) }).unwrap();
    assert!(table.act(2, ENTER).is_err());
    table.host(Action::BringBack { user: UserId(2) }).unwrap();
    assert_eq!(table.act(2, ENTER), Err(QuizError::WasRemoved.into()));

    table.host(Action::Set { setting: Setting::Locked, on: true }).unwrap();
    assert_eq!((table.act(9, ENTER), table.state(9).may_enter), (Err(Refusal::Locked), false));
    table.host(Action::Set { setting: Setting::Locked, on: false }).unwrap();
    (0..2).for_each(|index| table.next(index));
    assert_eq!(table.act(9, ENTER), Err(Refusal::NoQuestionLeft));
}

#[test]
fn one_press_lets_in_the_observers_and_those_who_missed_check_in() {
    let mut table = Table::lobby(2);
    table.host(Action::Start).unwrap();
    table.act(1, Action::Confirm).unwrap();
    table.host(Action::Begin).unwrap();
    table.wait(5_000);
    (10..21).for_each(|id| table.join(id).unwrap());
    let users = Vec::from_iter(
        table.game().latecomers(UserId(HOST)).unwrap().into_iter().map(|id| (id, None)),
    );
    assert_eq!(table.act(10, Action::AdmitAll { users: users.clone() }), Err(Refusal::HostOnly));
    table.host(Action::AdmitAll { users }).unwrap();
    table.next(0);
    assert_eq!((table.state(2).role, table.state(2).player_count), (Role::Player, 13));
}

#[test]
fn only_the_host_sees_an_obscene_name_and_can_allow_it() {
    let mut table = Table::lobby(1);
    let join = Command::new(caller(2), Action::Join { name: "Rude".into() });
    table.send(Command { notice: Some(Notice::Alias("Quiet Otter".into())), ..join }).unwrap();
    let listed = |table: &Table, id| {
        json!(table.game().roster(UserId(id), RosterGroup::Players, EVERYONE).unwrap()).to_string()
    };
    assert!(listed(&table, HOST).contains("Rude"));
    let seen = json!([listed(&table, 1), table.state(2), table.broadcasts()]).to_string();
    assert!(seen.contains("Quiet Otter") && !seen.contains("Rude"));
    let found = |id| table.game().search_roster(UserId(id), RosterGroup::Players, "rude", EVERYONE);
    assert_eq!([HOST, 1].map(|id| found(id).map(|it| it.total)), [Ok(1), Err(Refusal::HostOnly)]);

    table.host(Action::Rename { user: UserId(2), name: "Rude".into() }).unwrap();
    assert!(listed(&table, 1).contains("Rude") && !table.me(2).masked);
}
