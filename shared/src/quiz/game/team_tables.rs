//! The standings of the teams. They are kept ranked, since a whole room asks for them at once.

use super::QuizGame;
use super::roster::Player;
use crate::account::UserId;
use crate::paging::Window;
use crate::quiz::content::Programme;
use crate::quiz::scoring::Standing;
use crate::quiz::teams::{TeamId, TeamStanding, rank_teams};
use crate::quiz::wire::{BRIEFED_LEADERS, TeamList, TeamReport, TeamRow};
use crate::quiz::{Element, QuizError};
use crate::refusal::Refusal;

type Table = Vec<TeamStanding<TeamId>>;

/// Empty until the game starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct TeamTables {
    pub overall: Table,
    rounds: Vec<Table>,
}

impl QuizGame {
    pub(super) fn rank_teams(&mut self) {
        if !self.has_teams() || !self.has_started() {
            return;
        }
        let opened = self.setup.quiz.rounds().into_iter().filter(|items| items.start < self.opened);
        self.team_tables = TeamTables {
            overall: self.ranked_teams(|id, player| self.roster.standing(id, player)),
            rounds: opened
                .map(|items| self.ranked_teams(|id, it| self.round_standing(id, it, &items)))
                .collect(),
        };
    }

    fn ranked_teams(&self, standing: impl Fn(UserId, &Player) -> Standing) -> Table {
        rank_teams(self.teams.list.iter().map(|(&team, it)| {
            let players = it
                .members
                .iter()
                .filter_map(|&id| Some(standing(id, self.roster.team_player(id)?)));
            (team, players.collect())
        }))
    }

    pub(super) fn team_name(&self, team: TeamId) -> String {
        let name = |it: &super::teams::Team| {
            it.solo.map_or_else(|| it.name.clone(), |id| self.roster.person(id).label())
        };
        self.teams.list.get(&team).map(name).unwrap_or_default()
    }

    /// The tables take the four in turn. A team of one has its player's.
    fn emblem(&self, team: TeamId) -> Option<Element> {
        match self.teams.list.get(&team)?.solo {
            Some(player) => self.roster.person(player).element,
            None => Element::ALL.into_iter().cycle().nth((team.0 - 1).rem_euclid(4) as usize),
        }
    }

    fn team_row(&self, place: usize, standing: &TeamStanding<TeamId>) -> TeamRow {
        let may_win = |&id: &UserId| {
            !id.is_bot() && self.roster.players.get(&id).is_some_and(Player::has_answered)
        };
        TeamRow {
            team: standing.team,
            name: self.team_name(standing.team),
            rank: place + 1,
            total_points: standing.total,
            players: standing.players.len(),
            element: self.emblem(standing.team),
            prize_place: self.settings.teams
                && !self.aborted()
                && self.prizes.places.contains(&(place + 1))
                && standing.players.iter().any(may_win),
        }
    }

    fn team_table_of(&self, round: Option<usize>) -> &[TeamStanding<TeamId>] {
        round
            .map_or(Some(&self.team_tables.overall), |it| self.team_tables.rounds.get(it))
            .map_or(&[], |it| it)
    }

    /// Overall, or by the points of one round. In the lobby, the tables as they are filling.
    pub fn team_rows(&self, round: Option<usize>, window: Window) -> Vec<TeamRow> {
        if self.has_teams() && !self.has_started() {
            return window.cut(self.table_rows()).collect();
        }
        let rows = window.cut(self.team_table_of(round).iter().enumerate());
        let row = |(place, it)| self.team_row(place, it);
        rows.map(row)
            .map(|it| TeamRow { prize_place: it.prize_place && round.is_none(), ..it })
            .collect()
    }

    /// The leaders, and then the user's team if it is further down.
    pub(super) fn team_leaders(&self, round: Option<usize>, user: UserId) -> Vec<TeamRow> {
        let mut rows = self.team_rows(round, Window::new(None, Some(BRIEFED_LEADERS)));
        rows.extend(self.own_team_row(round, user).filter(|it| it.rank > BRIEFED_LEADERS));
        rows
    }

    pub(super) fn own_team_row(&self, round: Option<usize>, user: UserId) -> Option<TeamRow> {
        let (team, table) = (self.teams.of(user)?, self.team_table_of(round));
        let place = table.iter().position(|it| it.team == team)?;
        Some(self.team_row(place, &table[place]))
    }

    fn table_rows(&self) -> impl Iterator<Item = TeamRow> {
        let is_here = |id: &&UserId| self.roster.players.contains_key(id);
        (1..).zip(self.teams.tables()).map(move |(rank, (team, it))| TeamRow {
            team,
            name: it.name.clone(),
            rank,
            total_points: 0,
            // An event's rosters also name those who have not come.
            players: if self.has_tables() {
                it.members.len()
            } else {
                it.members.iter().filter(is_here).count()
            },
            element: self.emblem(team),
            prize_place: false,
        })
    }

    /// Where one can sit down.
    pub fn team_list(&self, user: UserId) -> Result<TeamList, Refusal> {
        self.role(user)?;
        if !self.has_teams() {
            return Err(QuizError::TeamsOff.into());
        }
        let teams = Vec::from_iter(self.table_rows());
        let at_table = || teams.iter().find(|it| Some(it.team) == self.teams.of(user)).cloned();
        Ok(TeamList {
            own: self.own_team_row(None, user).or_else(at_table),
            unseated: self
                .roster
                .players
                .len()
                .saturating_sub(teams.iter().map(|it| it.players).sum()),
            of_event: !self.has_tables(),
            teams,
        })
    }

    pub(super) fn team_reports(&self) -> Vec<TeamReport> {
        let report = |(place, it): (usize, &TeamStanding<TeamId>)| TeamReport {
            row: self.team_row(place, it),
            members: it.players.iter().map(|&id| self.roster.person(id).clone()).collect(),
        };
        self.team_tables.overall.iter().enumerate().map(report).collect()
    }
}
