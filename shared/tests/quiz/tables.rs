//! The room's own tables as teams.

use proptest::prelude::*;
use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::game::Game;
use stihia_shared::quiz::QuizError;
use stihia_shared::quiz::game::{Action, QuizGame};
use stihia_shared::quiz::record::{Difference, Record};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::teams::TeamId;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use crate::table::*;

fn seated(players: i64, tables: &[&[i64]]) -> Table {
    let mut table = Table::lobby_of(setup_under(RulesChoice::Plain, draft(2), 0), players);
    table.set_tables(tables);
    table
}

fn rows(table: &Table) -> Vec<(String, i64, usize)> {
    let rows = table.game().team_rows(None, EVERYONE);
    rows.into_iter().map(|it| (it.name, it.total_points, it.players)).collect()
}

fn row(name: &str, points: i64, players: usize) -> (String, i64, usize) {
    (name.into(), points, players)
}

fn sit(team: i64) -> Action {
    Action::JoinTeam { team: TeamId(team) }
}

/// T1 has two right of three, T2 one of two, and P6, who chose no table, is wrong.
fn after_one() -> Table {
    let mut table = seated(6, &[&[1, 2, 3], &[4, 5], &[]]).begin();
    (1..=6).for_each(|id| {
        table.answer(id, 0, if [1, 2, 4].contains(&id) { RIGHT } else { WRONG }).unwrap()
    });
    table.next(0);
    table
}

#[test]
fn a_team_has_the_rounded_mean_and_a_player_with_no_table_is_a_team_of_one() {
    assert_eq!(rows(&after_one()), [row("T1", 667, 3), row("T2", 500, 2), row("P6", 0, 1)]);
}

#[test]
fn the_prizes_the_post_and_the_record_are_the_teams() {
    let mut table = seated(5, &[&[1, 2, 3], &[4, 5]]);
    table.host(Action::Prizes { places: vec![1] }).unwrap();
    let mut table = table.begin();
    [(1, RIGHT), (2, WRONG), (4, RIGHT), (5, WRONG)]
        .into_iter()
        .for_each(|(id, it)| table.answer(id, 0, it).unwrap());
    (0..2).for_each(|index| table.next(index));
    // P1 is the best player, and P5 the weaker half of the best team.
    assert_eq!(table.results().standings[0].person.id, UserId(1));
    assert_eq!(table.results().winners, [UserId(4), UserId(5)]);
    let stored = QuizGame::restore(table.game().snapshot().unwrap());
    let placings = stored.finale().unwrap().placings;
    assert_eq!(
        Vec::from_iter(placings.iter().map(|it| (&*it.name, it.points))),
        [("T2", 500), ("T1", 333)]
    );

    let mut file = json!(stored.record(UserId(1)).unwrap());
    let check = |file| serde_json::from_value::<Record>(file).unwrap().check(None).unwrap();
    assert_eq!(check(file.clone()), []);
    file["team_table"][1]["total_points"] = json!(900);
    assert_eq!(check(file), [Difference::Team { place: 2 }]);
}

#[test]
fn a_player_founds_a_table_which_goes_with_its_last_member() {
    let mut table = seated(3, &[]);
    for (id, name) in [(1, "Совы"), (1, "Совы"), (2, "совы"), (3, "Кроты")] {
        table.act(id, Action::AddTeam { name: name.into() }).unwrap();
    }
    assert_eq!(rows(&table), [row("Совы", 0, 2), row("Кроты", 0, 1)]);
    table.act(3, sit(1)).unwrap();
    assert_eq!(rows(&table), [row("Совы", 0, 3)]);
    assert_eq!(table.act(3, sit(2)), Err(QuizError::NoSuchTeam.into()));
}

#[test]
fn a_player_cannot_run_the_tables_nor_change_theirs_once_they_have_played() {
    let team = TeamId(1);
    let hosts_own = [
        Action::RenameTeam { team, name: "Mine".into() },
        Action::RemoveTeam { team },
        Action::MoveToTeam { user: UserId(4), team },
        Action::DealTeams { everyone: true },
    ];
    let mut lobby = seated(4, &[&[1], &[4]]);
    hosts_own.into_iter().for_each(|it| assert_eq!(lobby.act(1, it), Err(Refusal::HostOnly)));
    assert_eq!(lobby.host(sit(1)), Err(Refusal::PlayersOnly));
    assert_eq!(lobby.act(77, sit(1)), Err(Refusal::Stranger));
    assert_eq!(Table::lobby(1).act(1, sit(1)), Err(QuizError::TeamsOff.into()));

    let mut table = after_one();
    for action in [sit(1), Action::AddTeam { name: "Breakaway".into() }] {
        assert_eq!(table.act(5, action), Err(QuizError::TeamIsSettled.into()));
    }
}

#[test]
fn a_move_in_mid_game_takes_the_points_along_in_public() {
    let mut table = after_one();
    table.host(Action::MoveToTeam { user: UserId(3), team: TeamId(2) }).unwrap();
    assert_eq!(rows(&table)[..2], [row("T1", 1_000, 2), row("T2", 333, 3)]);
    assert_eq!(table.game().corrections(UserId(1)).unwrap().corrections[0].text, "T2");
    table.next(1);
    assert_eq!(table.game().record(UserId(1)).unwrap().check(None), Ok(vec![]));
}

#[test]
fn leaving_lifts_no_team_and_wins_no_prize() {
    let mut table = after_one();
    table.act(3, Action::Leave).unwrap();
    assert_eq!(rows(&table)[0], row("T1", 667, 3));

    [4, 5].into_iter().for_each(|id| table.act(id, Action::Leave).unwrap());
    table.next(1);
    let record = table.game().record(UserId(1)).unwrap();
    assert_eq!(record.prizes(Lang::En), "1st — T1, 2nd — nobody, 3rd — P6");
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn dealing_seats_everyone_evenly(players in 1..40_i64, tables in 1..8_usize, everyone: bool) {
        let mut table = seated(players, &[&[&[1][..]][..], &vec![&[][..]; tables - 1]].concat());
        table.host(Action::DealTeams { everyone }).unwrap();
        let sizes = Vec::from_iter(rows(&table).into_iter().map(|it| it.2));
        prop_assert_eq!(sizes.iter().sum::<usize>(), players as usize);
        prop_assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
        let own = table.game().team_list(UserId(1)).unwrap().own.unwrap();
        prop_assert!(everyone || own.team == TeamId(1));
    }
}
