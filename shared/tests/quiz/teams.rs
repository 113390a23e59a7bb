//! An event's teams in a quiz.

use std::collections::BTreeSet;

use stihia_shared::account::UserId;
use stihia_shared::game::Game;
use stihia_shared::quiz::game::{Action, QuizGame};
use stihia_shared::quiz::teams::{Lineup, SourceId, Squad};
use stihia_shared::quiz::{Skill, SkillLock};
use stihia_shared::refusal::Refusal;
use stihia_shared::team::{Color, Mark, Tag};

use crate::table::*;

fn bring(teams: &[&[i64]]) -> Action {
    let squad = |(members, (tag, color)): (&&[i64], (&str, Color))| Squad {
        mark: Mark { tag: Tag::read(tag).unwrap(), color },
        name: tag.into(),
        members: members.iter().copied().map(UserId).collect(),
    };
    let teams =
        teams.iter().zip(["A", "B", "C"].into_iter().zip(Color::all())).map(squad).collect();
    Action::Teams { lineup: Some(Lineup { event: SourceId(7), name: "Cup".into(), teams }.into()) }
}

fn playing(seed: u8, teams: &[&[i64]]) -> Table {
    let mut table = Table::lobby_of(setup(draft(1), seed), 6);
    table.host(bring(teams)).unwrap();
    table.begin()
}

#[test]
fn only_the_host_brings_teams_and_only_to_the_lobby() {
    let mut table = Table::lobby(2);
    assert_eq!(table.act(1, bring(&[&[1], &[2]])), Err(Refusal::HostOnly));
    table.host(bring(&[&[1], &[2]])).unwrap();
    assert!(table.state(1).has_teams);
    table.host(Action::Teams { lineup: None }).unwrap();
    assert!(!table.state(1).has_teams);
    assert_eq!(table.begin().host(bring(&[&[1], &[2]])), Err(Refusal::WrongPhase));
}

#[test]
fn thief_and_fog_never_hit_a_teammate_and_need_someone_else_to_hit() {
    for skill in [Skill::Thief, Skill::Fog] {
        let target = |seed| {
            let mut table = playing(seed, &[&[2, 6], &[1, 5]]);
            table.skill(6, 0, skill).unwrap();
            table.game().skill_reply(UserId(6)).unwrap().target.unwrap().0
        };
        assert_eq!((0..30).map(target).collect::<BTreeSet<_>>(), [1, 3].into());

        let mut table = playing(0, &[&[1, 2, 3, 4], &[5]]);
        assert_eq!(table.skill(4, 0, skill), Err(SkillLock::OnlyTeammates.into()));
        assert_eq!(
            (table.me(4).attack_lock, table.me(5).attack_lock),
            (Some(SkillLock::OnlyTeammates), None)
        );
    }
}

#[test]
fn teams_are_ranked_by_the_mean_of_those_who_played_and_the_record_still_checks() {
    let mut table = playing(3, &[&[1, 2, 6], &[4, 99], &[98]]);
    table.skill(6, 0, Skill::Thief).unwrap();
    [1, 2, 4].into_iter().for_each(|id| table.answer(id, 0, RIGHT).unwrap());
    table.close(0);
    assert_eq!(table.game().team_result(), None);
    table.next(0);

    let points = |id| table.rank(id).total_points;
    let mean = ((points(1) + points(2) + points(6)) as f64 / 3.0).round() as i64;
    let stored = QuizGame::restore(table.game().snapshot().unwrap());
    let seen = stored.team_table(UserId(6)).unwrap();
    let rows = Vec::from_iter(seen.teams.iter().map(|it| (&*it.name, it.score, it.players)));
    assert_eq!(
        (rows, seen.own),
        (vec![("B", points(4), 1), ("A", mean, 3), ("C", 0, 0)], Tag::read("A").ok())
    );
    let result = stored.team_result().unwrap();
    assert_eq!(
        (result.winner(), result.teams.len(), result.players.len()),
        (Tag::read("B").ok().as_ref(), 2, 4)
    );

    let record = stored.record(UserId(1)).unwrap();
    assert_eq!(record.teams, [vec![UserId(1), UserId(2), UserId(6)], vec![UserId(4)], vec![]]);
    assert_eq!(record.check(None), Ok(Vec::new()));
}

#[test]
fn an_event_lists_equal_teams_as_the_podium_does() {
    let order = |seed| {
        let mut table = playing(seed, &[&[1, 2], &[3, 4], &[5, 6]]);
        table.close(0);
        let podium = table.game().standings(UserId(1)).unwrap().teams;
        let listed = table.game().team_table(UserId(1)).unwrap().teams;
        let names = Vec::from_iter(listed.into_iter().map(|it| it.name));
        assert_eq!(names, Vec::from_iter(podium.into_iter().map(|it| it.name)));
        names
    };
    assert!((0..20).map(order).collect::<BTreeSet<_>>().len() > 1);
}
