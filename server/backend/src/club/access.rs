//! Who is a club's member, and who is its host. A group's admins are both, by Telegram's word.

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::club::ClubError;
use stihia_shared::club::wire::Role;
use stihia_shared::refusal::Refusal;

use super::store::{Club, Lookup};
use crate::Backend;
use crate::storage::{Statement, StorageError};
use crate::telegram::chats;

/// A page that only looks goes by a list of admins that is up to this old.
const ADMINS_FRESH_MS: Millis = 600_000;

/// What someone is in a club.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub stored: Option<Role>,
    pub is_admin: bool,
}

impl Standing {
    pub fn is_host(self) -> bool {
        self.is_admin || self.stored == Some(Role::Host)
    }

    pub fn is_member(self) -> bool {
        self.is_host() || self.stored == Some(Role::Member)
    }

    pub fn is_removed(self) -> bool {
        !self.is_admin && self.stored == Some(Role::Removed)
    }
}

pub(super) fn role_name(role: Role) -> &'static str {
    match role {
        Role::Member => "member",
        Role::Host => "host",
        Role::Removed => "removed",
    }
}

pub(super) fn read_role(name: &str) -> Option<Role> {
    [Role::Member, Role::Host, Role::Removed].into_iter().find(|&role| role_name(role) == name)
}

impl Backend {
    /// An admin who has no account goes by their Telegram id.
    pub(crate) async fn standing_in(
        &self,
        club: &str,
        user: UserId,
    ) -> Result<Standing, StorageError> {
        let query = sqlx::query_as(
            "SELECT (SELECT role FROM club_members WHERE club_id = $1 AND user_id = $2),
                (SELECT COUNT(*) FROM club_admins WHERE club_id = $1
                    AND telegram_id = COALESCE((SELECT telegram_id FROM users WHERE id = $2), $2))",
        );
        let (role, admins): (Option<String>, i64) =
            query.bind(club).bind(user.0).fetch_one(self.database.pool()).await?;
        Ok(Standing { stored: role.as_deref().and_then(read_role), is_admin: admins > 0 })
    }

    pub(crate) async fn club_of_member(
        &self,
        club: &str,
        user: UserId,
    ) -> Result<(Club, Standing), Refusal> {
        let club = self.find_club(Lookup::Id(club)).await?.ok_or(ClubError::MembersOnly)?;
        match self.standing_in(&club.id, user).await? {
            standing if standing.is_member() => Ok((club, standing)),
            standing if standing.is_removed() => Err(ClubError::Removed.into()),
            _ => Err(ClubError::MembersOnly.into()),
        }
    }

    /// Telegram is asked each time, so an admin is a host from the moment of their promotion to that of their dismissal.
    pub(crate) async fn club_of_host(&self, club: &str, user: UserId) -> Result<Club, Refusal> {
        let (club, mut standing) = self.club_of_member(club, user).await?;
        if standing.stored != Some(Role::Host) && !user.is_guest() {
            self.read_admins(&club).await?;
            standing = self.standing_in(&club.id, user).await?;
        }
        if standing.is_host() { Ok(club) } else { Err(ClubError::HostsOnly.into()) }
    }

    pub(super) fn has_stale_admins(&self, club: &Club) -> bool {
        club.venue.is_some() && self.config.clock.now() - club.admins_read_at > ADMINS_FRESH_MS
    }

    /// If Telegram does not say, as when the bot has been removed, the last list stands.
    pub(super) async fn read_admins(&self, club: &Club) -> Result<(), StorageError> {
        let (Some(venue), Some(telegram)) = (club.venue, self.group_admins.get()) else {
            return Ok(());
        };
        let address = chats::find(&self.database, venue.chat.0).await?.address;
        let note = Statement::new("UPDATE clubs SET admins_read_at = $1 WHERE id = $2");
        let mut statements = vec![note.number(self.config.clock.now()).text(&club.id)];
        if let Some(admins) = telegram.list(address).await {
            let insert = "INSERT INTO club_admins (club_id, telegram_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            statements
                .push(Statement::new("DELETE FROM club_admins WHERE club_id = $1").text(&club.id));
            statements.extend(
                admins.into_iter().map(|it| Statement::new(insert).text(&club.id).number(it.0)),
            );
        }
        self.database.commit(statements).await
    }
}
