//! The teams that the host has brought from an event, and their table.

use std::cmp::Reverse;

use super::{QuizGame, Turn};
use crate::account::UserId;
use crate::arena::events::Missing;
use crate::game::Change;
use crate::quiz::Points;
use crate::quiz::teams::{Lineup, Squad, TeamPlayer, TeamResult, TeamTable, teammates};
use crate::quiz::wire::Phase;
use crate::refusal::Refusal;
use crate::team::TeamScore;

impl QuizGame {
    pub(super) fn set_lineup(
        &mut self,
        by: UserId,
        lineup: Option<&Lineup>,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Waiting])?;
        if self.setup.lineup.as_ref() == lineup {
            return Ok(Change::None);
        }
        self.setup.lineup = lineup.cloned();
        Ok(self.announce_update(turn))
    }

    pub(super) fn squads(&self) -> &[Squad] {
        self.setup.lineup.as_ref().map_or(&[], |lineup| &lineup.teams)
    }

    pub(super) fn teammates(&self, user: UserId) -> &[UserId] {
        teammates(self.squads().iter().map(|squad| &squad.members), user)
    }

    /// Whoever has played counts to the end, or the weakest could lift the mean by leaving. Only
    /// the host can strike someone out.
    fn team_players(&self, squad: &Squad) -> impl Iterator<Item = TeamPlayer> {
        let roster = &self.roster;
        squad.members.iter().filter(|&&id| !roster.is_kicked(id)).filter_map(|&id| {
            let departed = roster.benched.get(&id).filter(|player| !player.history.is_empty());
            let points = roster.players.get(&id).or(departed)?.total;
            Some(TeamPlayer { id, tag: squad.mark.tag.clone(), points })
        })
    }

    fn team_scores(&self) -> Vec<TeamScore> {
        let mut teams = Vec::from_iter(self.squads().iter().map(|squad| {
            let points = Vec::from_iter(self.team_players(squad).map(|player| player.points));
            let (sum, count) = (points.iter().sum::<Points>(), points.len().max(1) as Points);
            let score = (2 * sum + count).div_euclid(2 * count);
            TeamScore {
                mark: squad.mark.clone(),
                name: squad.name.clone(),
                score,
                players: points.len(),
            }
        }));
        teams.sort_by_key(|team| (team.players == 0, Reverse(team.score)));
        teams
    }

    pub fn team_table(&self, user: UserId) -> Result<TeamTable, Refusal> {
        self.role(user)?;
        let own = self.squads().iter().find(|squad| squad.members.contains(&user));
        let lineup = self.setup.lineup.as_ref().ok_or(Missing::Event)?;
        Ok(TeamTable {
            event: lineup.event,
            name: lineup.name.clone(),
            teams: self.team_scores(),
            own: own.map(|squad| squad.mark.tag.clone()),
        })
    }

    /// `None` unless it was played to the end, by two teams or more.
    pub fn team_result(&self) -> Option<TeamResult> {
        let lineup =
            self.setup.lineup.as_ref().filter(|_| self.ending().is_some_and(|it| !it.aborted))?;
        let teams = Vec::from_iter(self.team_scores().into_iter().filter(|team| team.players > 0));
        let mut players =
            Vec::from_iter(lineup.teams.iter().flat_map(|squad| self.team_players(squad)));
        players.retain(|player| !self.roster.erased.contains(&player.id));
        players.sort_by_key(|player| Reverse(player.points));
        (teams.len() >= 2).then(|| TeamResult {
            event: lineup.event,
            title: self.setup.quiz.title.clone(),
            ended_at: self.active_at,
            observers: self.roster.observers.len(),
            teams,
            players,
        })
    }
}
