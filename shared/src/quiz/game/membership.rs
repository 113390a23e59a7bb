//! Roles: who may come, go, watch or be shown out.

use super::roster::Player;
use super::{Context, Output, QuizGame, Stage};
use crate::account::{Caller, UserId};
use crate::game::Change;
use crate::quiz::wire::{Phase, Role};
use crate::quiz::{Element, MAX_PLAYERS};
use crate::refusal::{Absence, Fault, Problem, Refusal};

pub(super) const BEFORE_END: &[Phase] =
    &[Phase::Waiting, Phase::Checking, Phase::Start, Phase::Game];

impl QuizGame {
    pub fn role(&self, user: UserId) -> Result<Role, Refusal> {
        if user == self.setup.host.id || self.roster.cohosts.contains(&user) {
            Ok(Role::Host)
        } else if self.roster.players.contains_key(&user) {
            Ok(Role::Player)
        } else if user == UserId::SCREEN || self.roster.observers.contains(&user) {
            Ok(Role::Observer)
        } else {
            Err(self.roster.absent.get(&user).map_or(Refusal::Stranger, |&it| Refusal::Absent(it)))
        }
    }

    /// The projector faces the players, so it is told no more than they are.
    pub fn sees_skills(&self, user: UserId) -> Result<bool, Refusal> {
        Ok(self.role(user)? != Role::Player && user != UserId::SCREEN)
    }

    pub fn require_host(&self, user: UserId) -> Result<(), Refusal> {
        if self.role(user)? == Role::Host { Ok(()) } else { Err(Refusal::HostOnly) }
    }

    pub(super) fn player(&self, user: UserId) -> Result<&Player, Refusal> {
        self.role(user)?;
        self.roster.players.get(&user).ok_or(Refusal::PlayersOnly)
    }

    /// `name` is the one that they give, with what the room is shown in its place.
    pub(super) fn join(
        &mut self,
        Caller { id: user, staff }: Caller,
        name: Option<(&str, Option<&str>)>,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        match self.role(user) {
            Ok(_) => return Ok(Change::None),
            Err(kicked @ Refusal::Absent(Absence::Kicked)) => return Err(kicked),
            Err(_) => {}
        }
        let (role, seated) = match self.phase() {
            Phase::End => return Err(Refusal::GameOver),
            phase if phase.is_gathering() && !self.roster.insiders.contains(&user) => {
                (Role::Player, self.roster.players.len())
            }
            _ => (Role::Observer, self.roster.observers.len()),
        };
        self.check_door(user)?;
        if seated >= MAX_PLAYERS {
            return Err(Refusal::GameFull { max: MAX_PLAYERS });
        }
        name.into_iter().for_each(|(name, alias)| self.roster.introduce(user, name, alias));
        if role == Role::Player {
            self.roster.add_player(user);
        } else {
            self.roster.observers.insert(user);
            self.roster.watchers.extend(staff.then_some(user));
        }
        cx.outputs.push(Output::Seat { user, role: Some(role) });
        self.note_roster((role == Role::Player).then_some(user), cx);
        Ok(Change::Made)
    }

    pub(super) fn leave(&mut self, user: UserId, cx: &mut Context) -> Result<Change, Refusal> {
        self.role(user)?;
        if user == self.setup.host.id {
            return Err(Refusal::HostCannotLeave);
        }
        if self.phase() == Phase::End {
            // The results are final, so there is nothing left to leave.
            return Ok(Change::None);
        }
        self.reseat(user, None, cx);
        Ok(Change::Made)
    }

    pub(super) fn observe(&mut self, by: Caller, cx: &mut Context) -> Result<Change, Refusal> {
        match self.role(by.id)? {
            _ if !by.staff => return Err(Refusal::StaffOnly),
            Role::Host => return Err(Refusal::PlayersOnly),
            Role::Observer => return Ok(Change::None),
            Role::Player => self.require_phase(BEFORE_END)?,
        }
        self.roster.watchers.insert(by.id);
        self.reseat(by.id, Some(Role::Observer), cx);
        Ok(Change::Made)
    }

    pub(super) fn kick(
        &mut self,
        by: UserId,
        user: UserId,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        match self.role(user) {
            Ok(Role::Host) => return Err(Fault::new("user", Problem::IsHost).into()),
            Err(Refusal::Absent(Absence::Kicked)) => return Ok(Change::None),
            // Stepping out for a moment is no way to dodge a kick.
            _ if self.roster.people.contains_key(&user) => self.require_phase(BEFORE_END)?,
            _ => return Err(Refusal::NoSuchMember),
        }
        self.roster.absent.insert(user, Absence::Kicked);
        self.roster.removed.insert(user);
        self.reseat(user, None, cx);
        Ok(Change::Made)
    }

    /// Lifts a kick. The person still has to join again.
    pub(super) fn readmit(
        &mut self,
        by: UserId,
        user: UserId,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(BEFORE_END)?;
        if self.roster.absent.get(&user) != Some(&Absence::Kicked) {
            return Ok(Change::None);
        }
        self.roster.absent.remove(&user);
        self.rank_teams();
        self.note_roster(None, cx);
        Ok(Change::Made)
    }

    /// They sit where a newcomer would: among the players before the start, and then the observers.
    pub(super) fn bring_back(
        &mut self,
        by: UserId,
        user: UserId,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(BEFORE_END)?;
        self.require_known(user)?;
        if self.roster.absent.get(&user) != Some(&Absence::Kicked) {
            return Ok(Change::None);
        }
        self.roster.absent.remove(&user);
        // The door may be shut, and a refusal must change nothing.
        let joined = self.join(Caller { id: user, staff: false }, None, cx).inspect_err(|_| {
            self.roster.absent.insert(user, Absence::Kicked);
        })?;
        self.rank_teams();
        Ok(joined)
    }

    pub(super) fn choose_element(
        &mut self,
        user: UserId,
        (element, level): (Option<Element>, Option<u8>),
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.player(user)?;
        self.require_phase(&[Phase::Waiting, Phase::Checking])?;
        match self.roster.people.get_mut(&user) {
            Some(person) if person.element != element => {
                (person.element, person.level) = (element, level)
            }
            _ => return Ok(Change::None),
        }
        self.note_roster(Some(user), cx);
        Ok(Change::Made)
    }

    /// Takes a member out of their seat, and out of the game unless they stay in another role.
    pub(super) fn reseat(&mut self, user: UserId, role: Option<Role>, cx: &mut Context) {
        let was_player = self.roster.players.contains_key(&user);
        self.roster.remove(user);
        match role {
            Some(Role::Observer) => _ = self.roster.observers.insert(user),
            Some(Role::Host) => _ = self.roster.cohosts.insert(user),
            Some(Role::Player) | None => {}
        }
        if !self.has_started() && self.setup.lineup.is_none() {
            self.teams.unseat(user);
            self.teams.drop_deserted();
        }
        self.rank_teams();
        if let Stage::Asking(round) = &mut self.stage
            && was_player
        {
            if round.answers.contains_key(&user) {
                self.feed.note_answerer_left(&self.roster, cx);
            } else {
                round.awaited -= 1;
                self.hurry_if_all_answered(cx);
            }
        }
        if self.stage.is_staking() && self.stakes.remove(&user).is_some() {
            self.feed.note_answerer_left(&self.roster, cx);
        }
        cx.outputs.push(Output::Seat { user, role });
        self.note_roster(was_player.then_some(user), cx);
        self.end_check_in_if_complete(cx);
    }
}
