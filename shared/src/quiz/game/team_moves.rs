//! Making teams and sitting down in them.

use super::ledger::Amendment;
use super::membership::BEFORE_END;
use super::teams::{Team, Teams};
use super::{Context, Output, QuizGame};
use crate::account::UserId;
use crate::game::Change;
use crate::input::require;
use crate::quiz::QuizError;
use crate::quiz::teams::{Lineup, MAX_TEAMS, TeamId};
use crate::quiz::wire::{Phase, Role};
use crate::refusal::{Problem, Refusal};

const GATHERING: &[Phase] = &[Phase::Waiting, Phase::Checking];

impl QuizGame {
    /// A finished game of database format 7 has an event's teams without the setting.
    pub(super) fn has_teams(&self) -> bool {
        self.settings.teams || self.setup.lineup.is_some()
    }

    /// The teams are the room's own, and not an event's.
    pub(super) fn has_tables(&self) -> bool {
        self.settings.teams && self.setup.lineup.is_none()
    }

    fn require_tables(&self) -> Result<(), Refusal> {
        self.require_phase(BEFORE_END)?;
        match self.setup.lineup {
            Some(_) => Err(QuizError::TeamsOfEvent.into()),
            None if !self.settings.teams => Err(QuizError::TeamsOff.into()),
            None => Ok(()),
        }
    }

    fn require_team(&self, team: TeamId) -> Result<&Team, Refusal> {
        self.teams.list.get(&team).ok_or(QuizError::NoSuchTeam.into())
    }

    pub(super) fn set_lineup(
        &mut self,
        by: UserId,
        lineup: Option<&Lineup>,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_owner(by)?;
        self.require_phase(&[Phase::Waiting])?;
        if self.setup.lineup.as_ref() == lineup {
            return Ok(Change::None);
        }
        self.take_lineup(lineup.cloned());
        Ok(self.announce_update(cx))
    }

    pub(super) fn take_lineup(&mut self, lineup: Option<Lineup>) {
        self.teams = lineup.as_ref().map(Teams::from).unwrap_or_default();
        (self.settings.teams, self.setup.lineup) = (lineup.is_some(), lineup);
    }

    /// Anyone but the host sits down in it. A name that is taken means that team, so a repeat adds none.
    pub(super) fn add_team(
        &mut self,
        by: UserId,
        name: &str,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        let is_founded = self.role(by)? != Role::Host;
        self.require_tables()?;
        match self.teams.named(name) {
            Some(team) if is_founded => return self.join_team(by, team, cx),
            Some(_) => return Ok(Change::None),
            None if is_founded => self.require_free_to_sit(by)?,
            None => {}
        }
        if self.teams.tables().count() >= MAX_TEAMS {
            return Err(QuizError::TooManyTeams.into());
        }
        let team = self.teams.add(Team { name: name.into(), is_founded, ..Team::default() });
        if is_founded {
            return self.join_team(by, team, cx);
        }
        self.note_roster(None, cx);
        Ok(Change::Made)
    }

    pub fn team_named(&self, name: &str) -> Result<TeamId, Refusal> {
        self.teams.named(name).ok_or(QuizError::NoSuchTeam.into())
    }

    pub(super) fn rename_team(
        &mut self,
        by: UserId,
        team: TeamId,
        name: &str,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_tables()?;
        let is_same = self.require_team(team)?.name == name;
        let taken = Problem::Unfit {
            ru: "так уже зовут другую команду",
            en: "another team has this name",
        };
        require(self.teams.named(name).is_none_or(|it| it == team), "name", taken)?;
        if is_same {
            return Ok(Change::None);
        }
        self.teams.list.entry(team).and_modify(|it| (it.name, it.solo) = (name.into(), None));
        Ok(self.announce_update(cx))
    }

    pub(super) fn remove_team(
        &mut self,
        by: UserId,
        team: TeamId,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_tables()?;
        self.require_phase(GATHERING)?;
        if !self.teams.list.contains_key(&team) {
            return Ok(Change::None);
        }
        self.teams.remove(team);
        self.note_roster(None, cx);
        Ok(Change::Made)
    }

    pub(super) fn join_team(
        &mut self,
        user: UserId,
        team: TeamId,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        if self.role(user)? == Role::Host {
            return Err(Refusal::PlayersOnly);
        }
        self.require_tables()?;
        if self.require_team(team)?.members.contains(&user) {
            return Ok(Change::None);
        }
        self.require_free_to_sit(user)?;
        self.require_team(team)?.solo.map_or(Ok(()), |_| Err(QuizError::NoSuchTeam))?;
        self.seat_in_team(user, team, cx);
        Ok(Change::Made)
    }

    /// Once someone has played, their points are their team's.
    fn require_free_to_sit(&self, user: UserId) -> Result<(), Refusal> {
        if self.has_started() && self.roster.has_played(user) {
            Err(QuizError::TeamIsSettled.into())
        } else {
            Ok(())
        }
    }

    fn seat_in_team(&mut self, user: UserId, team: TeamId, cx: &Context) {
        self.teams.seat(user, team);
        if !self.has_started() {
            self.teams.drop_deserted();
        }
        self.note_roster(None, cx);
    }

    /// In mid-game it changes two teams' totals, and so is a correction.
    pub(super) fn move_to_team(
        &mut self,
        by: UserId,
        user: UserId,
        team: TeamId,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_tables()?;
        self.require_known(user)?;
        if self.require_team(team)?.members.contains(&user) {
            return Ok(Change::None);
        }
        if !self.role(user).is_ok_and(|role| role != Role::Host) {
            return Err(Refusal::NoSuchMember);
        }
        match self.teams.of(user).filter(|_| self.require_free_to_sit(user).is_err()) {
            Some(from) => {
                self.ledger.require_room()?;
                self.teams.seat(user, team);
                Ok(self.amend(Amendment::Move { user, from, to: team }, cx))
            }
            None => {
                self.seat_in_team(user, team, cx);
                cx.outputs.push(Output::Moved { user, socket: None });
                Ok(Change::Made)
            }
        }
    }

    /// Each player who has no team goes to the smallest, in an order left to chance.
    pub(super) fn deal_teams(
        &mut self,
        by: UserId,
        everyone: bool,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_tables()?;
        self.require_phase(GATHERING)?;
        self.teams.tables().next().ok_or(QuizError::NoSuchTeam)?;
        let mut players = self.roster.arrivals.clone();
        players.retain(|&user| everyone || self.teams.of(user).is_none());
        if players.is_empty() {
            return Ok(Change::None);
        }
        players.sort_by_cached_key(|user| self.setup.link_seed.roll("deal", &[user.0]));
        players.iter().for_each(|&user| self.teams.unseat(user));
        for user in players {
            let smallest = self.teams.tables().min_by_key(|(_, team)| team.members.len());
            smallest.map(|(id, _)| id).into_iter().for_each(|team| self.teams.seat(user, team));
        }
        self.teams.drop_deserted();
        Ok(self.announce_update(cx))
    }

    /// A player who has chosen no table plays as a team of one, rather than for nothing.
    pub(super) fn seat_loners(&mut self) {
        if self.has_tables() {
            self.roster.arrivals.iter().for_each(|&user| self.teams.seat_alone(user));
        }
    }
}
