//! Who is in which team.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::account::{UserId, name_key};
use crate::quiz::teams::{Lineup, TeamId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Team {
    pub name: String,
    pub members: Vec<UserId>,
    /// A player founded it, so it goes when its last member does.
    pub is_founded: bool,
    /// It was made for this player, who had chosen none, and goes by their name.
    pub solo: Option<UserId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Teams {
    pub list: BTreeMap<TeamId, Team>,
    seats: BTreeMap<UserId, TeamId>,
    /// An id is never used twice, or a printed code could lead to the wrong table.
    added: i64,
}

impl From<&Lineup> for Teams {
    fn from(lineup: &Lineup) -> Self {
        let mut teams = Self::default();
        for squad in &lineup.teams {
            let team = teams.add(Team { name: squad.name.clone(), ..Team::default() });
            squad.members.iter().for_each(|&user| teams.seat(user, team));
        }
        teams
    }
}

impl Teams {
    pub fn add(&mut self, team: Team) -> TeamId {
        self.added += 1;
        self.list.insert(TeamId(self.added), team);
        TeamId(self.added)
    }

    pub fn remove(&mut self, id: TeamId) {
        for user in self.list.remove(&id).into_iter().flat_map(|team| team.members) {
            self.seats.remove(&user);
        }
    }

    /// Those that anyone can sit down at.
    pub fn tables(&self) -> impl Iterator<Item = (TeamId, &Team)> {
        self.list.iter().filter(|(_, team)| team.solo.is_none()).map(|(&id, team)| (id, team))
    }

    pub fn named(&self, name: &str) -> Option<TeamId> {
        let key = name_key(name);
        self.tables().find(|(_, team)| name_key(&team.name) == key).map(|(id, _)| id)
    }

    pub fn of(&self, user: UserId) -> Option<TeamId> {
        self.seats.get(&user).copied()
    }

    /// With the user among them. Someone in no team has none.
    pub fn teammates(&self, user: UserId) -> &[UserId] {
        self.of(user).map_or(&[], |team| &self.list[&team].members)
    }

    pub fn seat(&mut self, user: UserId, id: TeamId) {
        self.unseat(user);
        if let Some(team) = self.list.get_mut(&id) {
            team.members.push(user);
            self.seats.insert(user, id);
        }
    }

    pub fn unseat(&mut self, user: UserId) {
        if let Some(team) = self.seats.remove(&user).and_then(|id| self.list.get_mut(&id)) {
            team.members.retain(|&other| other != user);
        }
    }

    pub fn seat_alone(&mut self, user: UserId) {
        if self.of(user).is_none() {
            let team = self.add(Team { solo: Some(user), ..Team::default() });
            self.seat(user, team);
        }
    }

    /// Only in the lobby: a record names every team that anyone has been in.
    pub fn drop_deserted(&mut self) {
        self.list.retain(|_, team| !team.is_founded || !team.members.is_empty());
    }

    /// The tables, for the room's next game.
    pub fn carried(&self, stays: impl Fn(UserId) -> bool) -> Self {
        let mut teams = self.clone();
        self.list
            .iter()
            .filter(|(_, team)| team.solo.is_some())
            .for_each(|(&id, _)| teams.remove(id));
        self.seats.keys().filter(|&&user| !stays(user)).for_each(|&user| teams.unseat(user));
        teams.drop_deserted();
        teams
    }
}
