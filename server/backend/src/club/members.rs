//! Coming into a club and leaving it, and what its hosts decide about its members.

use stihia_shared::account::{MAX_NAME_CHARS, UserId};
use stihia_shared::club::ClubError;
use stihia_shared::club::schedule::Command;
use stihia_shared::club::wire::{Doorway, Joined, Member, Role};
use stihia_shared::input::check_length;
use stihia_shared::paging::{Page, Window};
use stihia_shared::refusal::Refusal;
use stihia_shared::{Done, Millis};

use super::access::{Standing, read_role, role_name};
use super::names::tell_apart;
use super::standings::outdate;
use super::store::{Club, Lookup};
use crate::quiz::folded;
use crate::storage::{Statement, StorageError};
use crate::{Backend, Call};

/// It changes nothing for someone who is there already, has been removed, or has no account any more.
pub fn enrol(club: &str, user: UserId, now: Millis) -> Statement {
    let insert = Statement::new(
        "INSERT INTO club_members (club_id, user_id, role, joined_at) SELECT $1, id, 'member', $3 FROM users WHERE id = $2
         ON CONFLICT DO NOTHING",
    );
    insert.text(club).number(user.0).number(now)
}

/// A club with no group that would have no host passes to its member of the longest standing.
pub(super) fn pass_on_from(user: UserId) -> Statement {
    let update = Statement::new(
        "UPDATE club_members SET role = 'host' WHERE (club_id, user_id) IN (
            SELECT club_id, (SELECT user_id FROM club_members AS heir WHERE heir.club_id = own.club_id AND role = 'member'
                ORDER BY joined_at, user_id LIMIT 1)
            FROM club_members AS own JOIN clubs ON clubs.id = own.club_id
            WHERE user_id = $1 AND role = 'host' AND chat_id IS NULL AND NOT EXISTS (
                SELECT 1 FROM club_members AS other WHERE other.club_id = own.club_id AND role = 'host' AND user_id <> $1))",
    );
    update.number(user.0)
}

impl Backend {
    /// Those with the latest night first.
    pub(super) async fn clubs_of(&self, user: UserId) -> Result<Vec<String>, StorageError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM clubs WHERE id IN (
                SELECT club_id FROM club_members WHERE user_id = $1 AND role <> 'removed'
                UNION SELECT club_id FROM club_admins JOIN users USING (telegram_id) WHERE users.id = $1)
             ORDER BY active_at DESC, id",
        );
        Ok(query.bind(user.0).fetch_all(self.database.pool()).await?)
    }

    pub(super) async fn admit_to_club(&self, club: &Club, user: UserId) -> Result<(), Refusal> {
        match self.standing_in(&club.id, user).await? {
            standing if standing.is_removed() => Err(ClubError::Removed.into()),
            Standing { stored: Some(_), .. } => Ok(()),
            _ => Ok(self
                .database
                .commit(vec![enrol(&club.id, user, self.config.clock.now())])
                .await?),
        }
    }

    async fn has_founded(&self, club: &Club, user: UserId) -> Result<bool, StorageError> {
        let query = sqlx::query("SELECT 1 FROM clubs WHERE id = $1 AND founder_id = $2");
        Ok(query.bind(&club.id).bind(user.0).fetch_optional(self.database.pool()).await?.is_some())
    }

    /// Refuses to take the last host from a club that has other members, and no admins to host it.
    async fn require_other_host(
        &self,
        club: &Club,
        user: UserId,
        may_be_alone: bool,
    ) -> Result<(), Refusal> {
        let query = sqlx::query_as(
            "SELECT COUNT(CASE role WHEN 'host' THEN 1 END), COUNT(*) FROM club_members
             WHERE club_id = $1 AND user_id <> $2 AND role <> 'removed'",
        );
        let counts = query.bind(&club.id).bind(user.0).fetch_one(self.database.pool()).await;
        let (hosts, members): (i64, i64) = counts.map_err(StorageError::from)?;
        let is_safe = hosts > 0 || club.venue.is_some() || (may_be_alone && members == 0);
        if is_safe { Ok(()) } else { Err(ClubError::LastHost.into()) }
    }
}

impl Call {
    async fn invited_to(&self, key: &str) -> Result<(Club, UserId), Refusal> {
        let by = self.caller().await?;
        Ok((
            self.backend.find_club(Lookup::Key(key.trim())).await?.ok_or(ClubError::StaleKey)?,
            by.id,
        ))
    }

    pub async fn peek_club(&self, key: String) -> Result<Doorway, Refusal> {
        let (Club { id, name, logo, .. }, user) = self.invited_to(&key).await?;
        let is_member = self.backend.standing_in(&id, user).await?.is_member();
        Ok(Doorway { name, logo, club: is_member.then_some(id) })
    }

    pub async fn join_club(&self, key: String) -> Result<Joined, Refusal> {
        let (club, user) = self.invited_to(&key).await?;
        self.backend.admit_to_club(&club, user).await?;
        Ok(Joined { club: club.id })
    }

    /// Their points stay in the table.
    pub async fn leave_club(&self, club: String) -> Result<Done, Refusal> {
        let (backend, user) = (&self.backend, self.caller().await?.id);
        let (club, standing) = backend.club_of_member(&club, user).await?;
        if standing.is_admin {
            return Err(ClubError::GroupAdmin.into());
        }
        backend.require_other_host(&club, user, true).await?;
        let delete = Statement::new("DELETE FROM club_members WHERE club_id = $1 AND user_id = $2");
        let extra = vec![delete.text(&club.id).number(user.0)];
        backend
            .change_schedule(&club.id, Command::Leave { user, is_erased: false }, extra)
            .await
            .map(|()| Done {})
    }

    pub async fn set_club_role(
        &self,
        club: String,
        user: UserId,
        role: Role,
    ) -> Result<Done, Refusal> {
        let backend = &self.backend;
        let by = self.caller().await?.id;
        let club = backend.club_of_host(&club, by).await?;
        match backend.standing_in(&club.id, user).await? {
            Standing { is_admin: true, .. } if role != Role::Host => {
                return Err(ClubError::GroupAdmin.into());
            }
            Standing { stored: Some(Role::Host), .. } if role != Role::Host => {
                if user != by && backend.has_founded(&club, user).await? {
                    return Err(ClubError::Founder.into());
                }
                backend.require_other_host(&club, user, false).await?
            }
            Standing { stored: Some(_), .. } => {}
            // Someone who has left can still be taken out of the table.
            _ if role == Role::Removed && backend.is_in_table(&club, user).await? => {}
            _ => return Err(ClubError::NoSuchMember.into()),
        }
        let update =
            Statement::new("UPDATE club_members SET role = $1 WHERE club_id = $2 AND user_id = $3");
        let update = update.text(role_name(role)).text(&club.id).number(user.0);
        let statements =
            vec![outdate(&club.id), enrol(&club.id, user, backend.config.clock.now()), update];
        match role {
            Role::Removed => {
                backend.cancel_nights_of(&club.id, user).await?;
                let uncount = Statement::new(
                    "UPDATE nights SET counts = 0 WHERE club_id = $1 AND host_id = $2 AND ended_at IS NULL",
                );
                let statements = [statements, vec![uncount.text(&club.id).number(user.0)]].concat();
                backend
                    .change_schedule(
                        &club.id,
                        Command::Leave { user, is_erased: false },
                        statements,
                    )
                    .await?;
                backend.unlist_ended().await?
            }
            _ => backend.database.commit(statements).await?,
        }
        Ok(Done {})
    }

    /// The hosts first, and the removed last.
    pub async fn club_members(
        &self,
        club: String,
        search: Option<String>,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Page<Member>, Refusal> {
        let search = folded(&search.unwrap_or_default());
        check_length("search", &search, MAX_NAME_CHARS)?;
        let (club, standing) = self.backend.club_of_member(&club, self.caller().await?.id).await?;
        if !standing.is_host() {
            return Err(ClubError::HostsOnly.into());
        }
        let query = sqlx::query_as::<_, (i64, String, String, i64)>(
            "SELECT id, name, role, (SELECT COUNT(*) FROM club_admins WHERE club_id = $1 AND telegram_id = users.telegram_id)
             FROM club_members JOIN users ON id = user_id WHERE club_id = $1 ORDER BY joined_at, id",
        );
        let rows = query
            .bind(&club.id)
            .fetch_all(self.backend.database.pool())
            .await
            .map_err(StorageError::from)?;
        let member = |(id, name, role, admins): (i64, String, String, i64)| {
            let role = read_role(&role).map(|role| if admins > 0 { Role::Host } else { role })?;
            folded(&name).contains(&search).then_some(Member {
                id: UserId(id),
                name,
                role,
                is_admin: admins > 0,
            })
        };
        let mut members = Vec::from_iter(rows.into_iter().filter_map(member));
        tell_apart(members.iter_mut().map(|it| (it.id, &mut it.name)));
        members.sort_by_key(|it| (it.role != Role::Host, it.role == Role::Removed));
        Ok(Page {
            total: members.len(),
            items: Window::new(offset, limit).cut(members.into_iter()).collect(),
        })
    }
}
