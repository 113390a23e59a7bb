//! What an event is told of the teams that it has brought.

use std::cmp::Reverse;

use super::QuizGame;
use super::roster::Roster;
use crate::account::UserId;
use crate::quiz::teams::{Lineup, Squad, TeamPlayer, TeamResult, TeamTable, rank_teams};
use crate::refusal::Refusal;
use crate::team::TeamScore;

impl QuizGame {
    pub fn team_table(&self, user: UserId) -> Result<TeamTable, Refusal> {
        self.role(user)?;
        let lineup = self.setup.lineup.as_ref().ok_or(Refusal::NoTeams)?;
        let own = lineup.teams.iter().find(|squad| squad.members.contains(&user));
        Ok(TeamTable {
            event: lineup.event,
            name: lineup.name.clone(),
            teams: team_scores(lineup, &self.roster),
            own: own.map(|squad| squad.mark.tag.clone()),
        })
    }

    /// `None` unless it was played to the end, by two teams or more.
    pub fn team_result(&self) -> Option<TeamResult> {
        let lineup =
            self.setup.lineup.as_ref().filter(|_| self.ending().is_some_and(|it| !it.aborted))?;
        let teams = Vec::from_iter(
            team_scores(lineup, &self.roster).into_iter().filter(|team| team.players > 0),
        );
        let mut players =
            Vec::from_iter(lineup.teams.iter().flat_map(|squad| team_players(squad, &self.roster)));
        players.retain(|player| !self.roster.erased.contains(&player.id));
        players.sort_by_key(|player| Reverse(player.points));
        (teams.len() >= 2).then(|| TeamResult {
            event: lineup.event,
            title: self.setup.quiz.title.clone(),
            ended_at: self.clock.active_at,
            observers: self.roster.observers.len(),
            teams,
            players,
        })
    }
}

fn team_players(squad: &Squad, roster: &Roster) -> impl Iterator<Item = TeamPlayer> {
    squad.members.iter().filter_map(|&id| {
        Some(TeamPlayer { id, tag: squad.mark.tag.clone(), points: roster.team_player(id)?.total })
    })
}

/// In the podium's order, and then the teams of which nobody came.
fn team_scores(lineup: &Lineup, roster: &Roster) -> Vec<TeamScore> {
    let standings = |squad: &Squad| {
        let standing = |&id: &UserId| Some(roster.standing(id, roster.team_player(id)?));
        Vec::from_iter(squad.members.iter().filter_map(standing))
    };
    let row = |squad: &Squad, score, players| TeamScore {
        mark: squad.mark.clone(),
        name: squad.name.clone(),
        score,
        players,
    };
    let ranked = rank_teams(lineup.teams.iter().map(standings).enumerate());
    let ranked = ranked.iter().map(|it| row(&lineup.teams[it.team], it.total, it.players.len()));
    let absent = lineup.teams.iter().filter(|it| standings(it).is_empty());
    ranked.chain(absent.map(|it| row(it, 0, 0))).collect()
}
