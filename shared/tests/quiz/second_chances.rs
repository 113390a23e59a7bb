//! Moves that come late, and people who come back.

use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::wire::{Moment, Phase, Role, RosterGroup};
use stihia_shared::refusal::{Absence, Refusal};

use crate::table::{EVERYONE, HOST, Table, caller, setup};

fn listed(table: &Table, group: RosterGroup) -> Vec<i64> {
    let page = table.game().roster(UserId(HOST), group, EVERYONE).unwrap();
    page.items.iter().map(|it| it.person.id.0).collect()
}

#[test]
fn a_move_fits_only_the_phase_and_the_question_that_it_names() {
    let mut table = Table::lobby(1);
    let mut seen = vec![table.state(HOST).moment()];
    let steps: [fn(&mut Table); 5] = [
        |table| table.host(Action::Start).unwrap(),
        |table| table.act(1, Action::Confirm).unwrap(),
        |table| table.wait(5_000),
        |table| table.next(0),
        |table| table.host(Action::Abort).unwrap(),
    ];
    for step in steps {
        step(&mut table);
        let fits = |moment| table.game().require_moment(UserId(HOST), moment);
        for &earlier in &seen {
            assert_eq!(fits(earlier), Err(Refusal::MovedOn), "{earlier:?}");
        }
        assert_eq!([table.state(HOST).moment(), Moment::default()].map(fits), [Ok(()), Ok(())]);
        seen.push(table.state(HOST).moment());
    }
}

#[test]
fn a_question_keeps_its_moment_through_its_close() {
    let mut table = Table::playing(1);
    table.close(0);
    let first = Moment { phase: None, index: Some(0) };
    assert_eq!(table.game().require_moment(UserId(HOST), first), Ok(()));
    assert_eq!(table.game().require_moment(UserId(1), first), Err(Refusal::HostOnly));
}

#[test]
fn someone_who_is_brought_back_is_in_a_list_at_once() {
    for (mut table, group, role) in [
        (Table::lobby(2), RosterGroup::Players, Role::Player),
        (Table::playing(2), RosterGroup::Observers, Role::Observer),
    ] {
        let user = UserId(2);
        table.host(Action::Kick { user }).unwrap();
        assert_eq!(table.act(1, Action::BringBack { user }), Err(Refusal::HostOnly));
        table.host(Action::BringBack { user }).unwrap();
        let journalled = table.journal.len();
        table.host(Action::BringBack { user }).unwrap();
        assert_eq!(table.journal.len(), journalled);
        assert_eq!(table.state(2).role, role);
        assert!(listed(&table, group).contains(&2));
        assert!(listed(&table, RosterGroup::Kicked).is_empty());
    }
}

#[test]
fn those_who_are_let_play_are_counted_apart_from_the_other_observers() {
    let mut table = Table::playing(1);
    let counts =
        |table: &Table| (table.state(HOST).observer_count, table.state(HOST).admitted_count);
    for id in [2, 3] {
        table.join(id).unwrap();
        table.host(Action::Admit { user: UserId(id) }).unwrap();
    }
    assert_eq!(counts(&table), (2, 2));
    table.next(0);
    assert_eq!(counts(&table), (0, 0));
}

#[test]
fn someone_who_missed_check_in_learns_that_the_game_has_ended() {
    let mut table = Table::lobby(2);
    table.host(Action::Start).unwrap();
    table.act(1, Action::Confirm).unwrap();
    table.host(Action::Begin).unwrap();
    let told = |table: &Table| table.game().state(caller(2), table.now()).unwrap_err();
    assert_eq!(told(&table), Refusal::Absent(Absence::MissedCheckIn));
    table.wait(5_000);
    (0..3).for_each(|index| table.next(index));
    assert_eq!((table.phase(), told(&table)), (Phase::End, Refusal::Absent(Absence::GameOver)));
}

#[test]
fn a_group_of_typed_answers_keeps_its_number_when_another_spelling_leads() {
    let quiz = json!({"title": "Quiz", "questions": [{"text": "Q", "kind": "text", "answers": ["Байкал"]}]});
    let mut table = Table::lobby_of(setup(serde_json::from_value(quiz).unwrap(), 0), 4).begin();
    for (id, text) in [(4, "Онега"), (3, "ладога"), (2, "Ладога"), (1, "Ладога")]
    {
        table.act(id, Action::Write { index: 0, text: text.into(), fits: None }).unwrap();
    }
    let typed = table.game().live(caller(HOST), EVERYONE).unwrap().typed;
    let typed = Vec::from_iter(typed.iter().map(|it| (it.text.as_str(), it.first)));
    assert_eq!(typed, [("Ладога", 1), ("Онега", 0)]);
}
