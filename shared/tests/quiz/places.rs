//! What a game gives its club: its places, and a lobby that waits for its date.

use stihia_shared::account::UserId;
use stihia_shared::calendar::DAY_MS;
use stihia_shared::quiz::game::{Action, Setup};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::wire::Phase;
use stihia_shared::refusal::Refusal;

use crate::table::{RIGHT, Table, WRONG, draft, setup, setup_under};

fn plain(players: i64) -> Table {
    Table::lobby_of(setup_under(RulesChoice::Plain, draft(2), 0), players)
}

#[test]
fn only_those_who_answered_are_placed_and_the_removed_get_nothing() {
    let mut table = plain(5).begin();
    [(1, WRONG), (2, RIGHT), (4, RIGHT), (5, RIGHT)]
        .into_iter()
        .for_each(|(id, pick)| table.answer(id, 0, pick).unwrap());
    table.next(0);
    table.act(4, Action::Leave).unwrap();
    table.host(Action::Kick { user: UserId(5) }).unwrap();
    assert_eq!(table.game().places(), None);
    table.next(1);
    let places = table.game().places().unwrap();
    assert_eq!(
        (places.players, places.departed),
        (vec![(UserId(2), 1), (UserId(1), 2)], vec![UserId(4)])
    );
    assert_eq!(table.game().participants(), [1, 2, 3, 4].map(UserId));
}

#[test]
fn in_teams_each_has_their_teams_place_and_a_team_of_one_has_no_name() {
    let mut table = plain(5);
    table.set_tables(&[&[1, 2], &[3, 4]]);
    let mut table = table.begin();
    [(1, WRONG), (2, WRONG), (3, RIGHT), (4, WRONG), (5, RIGHT)]
        .into_iter()
        .for_each(|(id, pick)| table.answer(id, 0, pick).unwrap());
    (0..2).for_each(|index| table.next(index));
    let places = table.game().places().unwrap();
    assert_eq!(
        places.players,
        [(5, 1), (3, 2), (4, 2), (1, 3), (2, 3)].map(|(id, place)| (UserId(id), place))
    );
    assert_eq!(places.teams, [("T2".into(), 2), ("T1".into(), 3)]);
}

#[test]
fn a_game_that_was_stopped_places_nobody() {
    let mut table = plain(1).begin();
    table.answer(1, 0, RIGHT).unwrap();
    table.close(0);
    table.host(Action::Abort).unwrap();
    assert_eq!(table.game().places(), None);
}

#[test]
fn a_lobby_is_not_idle_before_its_date() {
    let mut table =
        Table::lobby_of(Setup { starts_at: Some(30 * DAY_MS), ..setup(draft(1), 0) }, 0);
    table.wait(36 * DAY_MS);
    table.host(Action::Postpone { starts_at: 100 * DAY_MS }).unwrap();
    table.wait(70 * DAY_MS);
    assert_eq!(table.phase(), Phase::Waiting);
    table.wait(DAY_MS);
    assert_eq!(table.phase(), Phase::End);
}

#[test]
fn a_game_that_has_begun_is_neither_moved_nor_called_off() {
    let mut table = Table::playing(1);
    for action in [Action::CallOff, Action::Postpone { starts_at: DAY_MS }] {
        assert_eq!(table.host(action), Err(Refusal::WrongPhase));
    }
}
