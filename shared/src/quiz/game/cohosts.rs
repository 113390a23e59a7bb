//! Those who run a game beside its host. They get nothing else that is the host's.

use super::membership::BEFORE_END;
use super::{Context, QuizGame};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::wire::Role;
use crate::quiz::{MAX_COHOSTS, QuizError};
use crate::refusal::{Absence, Refusal};

impl QuizGame {
    /// The host who created the game, and no co-host.
    pub fn require_owner(&self, user: UserId) -> Result<(), Refusal> {
        self.require_host(user)?;
        if user == self.setup.host.id { Ok(()) } else { Err(QuizError::OwnerOnly.into()) }
    }

    /// It holds until the host revokes it.
    pub fn cohost_secret(&self) -> Result<String, Refusal> {
        self.require_phase(BEFORE_END)?;
        Ok(self.setup.link_seed.secret(&format!("cohost {} ", self.revoked_keys)))
    }

    /// The server has checked their key. A player gives up their seat for good.
    pub(super) fn assist(
        &mut self,
        user: UserId,
        name: &str,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        match self.role(user) {
            Ok(Role::Host) => return Ok(Change::None),
            Err(kicked @ Refusal::Absent(Absence::Kicked)) => return Err(kicked),
            _ => self.require_phase(BEFORE_END)?,
        }
        if self.roster.cohosts.len() >= MAX_COHOSTS {
            return Err(QuizError::TooManyCohosts.into());
        }
        if !self.roster.people.contains_key(&user) {
            self.roster.introduce(user, name, None);
        }
        self.roster.absent.remove(&user);
        self.roster.insiders.insert(user);
        self.reseat(user, Some(Role::Host), cx);
        Ok(Change::Made)
    }

    /// The link stops working, and those who came by it stay to watch.
    pub(super) fn revoke_cohosts(
        &mut self,
        by: UserId,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_owner(by)?;
        self.require_phase(BEFORE_END)?;
        self.revoked_keys += 1;
        for user in self.roster.cohosts.clone() {
            self.reseat(user, Some(Role::Observer), cx);
        }
        Ok(Change::Made)
    }
}
