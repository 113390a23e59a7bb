//! What leaving, or doing nothing, does to a result.

use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::quiz::game::{Action, Setup};
use stihia_shared::quiz::record::Difference;

use crate::table::*;

/// Players 1 and 2 answer well, 3 is the fastest, and 4 answers nothing.
fn closed(setup: Setup) -> Table {
    let mut table = Table::lobby_of(setup, 4).begin();
    table.answer(3, 0, RIGHT).unwrap();
    table.wait(10_000);
    [1, 2].into_iter().for_each(|id| table.answer(id, 0, RIGHT).unwrap());
    table.close(0);
    table
}

#[test]
fn the_weakest_cannot_win_it_for_their_team_by_leaving() {
    let team =
        |tag, members| json!({"mark": {"tag": tag, "color": 1}, "name": tag, "members": members});
    let lineup =
        json!({"event": "1", "name": "Cup", "teams": [team("SEA", [1, 2]), team("FOX", [3, 4])]});
    let scores = |leaves: bool| {
        let lineup = serde_json::from_value(lineup.clone()).unwrap();
        let mut table = closed(Setup { lineup, ..setup(draft(1), 0) });
        if leaves {
            table.act(4, Action::Leave).unwrap();
        }
        table.next(0);
        table.game().team_result().unwrap().teams
    };
    assert_eq!(scores(true), scores(false));
    assert_eq!(scores(true)[0].name, "SEA");
}

#[test]
fn the_report_keeps_those_who_left() {
    let mut table = closed(setup(draft(1), 0));
    (1..=3).for_each(|id| table.act(id, Action::Leave).unwrap());
    table.host(Action::Kick { user: UserId(4) }).unwrap();
    table.next(0);
    let report = table.game().report(caller(HOST)).unwrap();
    let departed = Vec::from_iter(report.departed.iter().map(|it| (it.correct, it.kicked)));
    assert_eq!(departed, [(1, false), (1, false), (1, false), (0, true)]);
    assert_eq!(report.questions[0].fastest_ms, Some(0));
    assert!(table.game().player_score(caller(HOST), UserId(3)).unwrap().total_points > 0);
}

#[test]
fn the_table_starts_at_one_when_the_leader_has_just_left() {
    let mut table = closed(setup(draft(2), 0));
    table.next(0);
    table.act(3, Action::Leave).unwrap();
    let rows = table.game().table(UserId(1), EVERYONE).unwrap().items;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.rank)), [1, 2, 3]);
}

#[test]
fn someone_who_answered_nothing_wins_nothing() {
    let mut table = Table::lobby_of(setup(draft(1), 0), 3).begin();
    table.answer(1, 0, RIGHT).unwrap();
    table.answer(2, 0, WRONG).unwrap();
    table.next(0);
    assert_eq!(table.results().winners, [UserId(1), UserId(2)]);
    assert!(!table.rank(3).prize_place);
    assert_eq!(table.game().finale().unwrap().placings.len(), 2);
    assert_eq!(table.game().record(UserId(1)).unwrap().check(None), Ok(Vec::new()));
}

#[test]
fn swapped_names_and_a_missing_player_differ_from_the_games_table() {
    let mut table = closed(setup(draft(1), 0));
    table.next(0);
    let (record, shown) = (table.game().record(UserId(1)).unwrap(), table.results().standings);
    assert_eq!(record.compare_with(&shown), []);

    let mut swapped = record.clone();
    (swapped.table[0].name, swapped.table[1].name) =
        (record.table[1].name.clone(), record.table[0].name.clone());
    assert_eq!(swapped.compare_with(&shown).len(), 2);
    let mut shorter = record;
    shorter.table.pop();
    assert!(matches!(
        shorter.compare_with(&shown)[..],
        [Difference::Table { place: 4, recorded: None, .. }]
    ));
}
