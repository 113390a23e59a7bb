//! Site-wide roles: admins come from the configuration, and appoint managers.

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use stihia_shared::account::{Account, Managers, SiteRole, UserId};
use stihia_shared::refusal::Refusal;

use crate::storage::{Database, Signal, Statement, StorageError};
use crate::{Call, accounts};

pub struct Staff {
    database: Database,
    /// As the owner listed them: by the account's id or the Telegram id.
    admins: Vec<UserId>,
    /// A copy, since every call asks.
    roles: RwLock<BTreeMap<UserId, SiteRole>>,
    /// Keeps the copy from being refreshed out of order.
    changing: tokio::sync::Mutex<()>,
}

impl Staff {
    pub async fn load(database: Database, admins: Vec<UserId>) -> Result<Self, StorageError> {
        let staff = Self { database, admins, roles: RwLock::default(), changing: ().into() };
        staff.reload().await?;
        Ok(staff)
    }

    pub fn role(&self, user: UserId) -> Option<SiteRole> {
        if self.admins.contains(&user) {
            return Some(SiteRole::Admin);
        }
        self.roles.read().unwrap_or_else(PoisonError::into_inner).get(&user).copied()
    }

    /// An admin who is listed by Telegram id may only now have got an account.
    pub async fn meet(&self, account: &Account) -> Result<(), StorageError> {
        let is_listed = account.telegram_id.is_some_and(|id| self.admins.contains(&UserId(id)));
        if is_listed && self.role(account.id) != Some(SiteRole::Admin) {
            self.update(Some(accounts::rename(account.id, &account.name))).await?;
        }
        Ok(())
    }

    pub async fn reload(&self) -> Result<(), StorageError> {
        self.update(None).await.map(drop)
    }

    /// Makes the change, if any, and reads the managers anew.
    async fn update(&self, change: Option<Statement>) -> Result<Managers, StorageError> {
        let _alone = self.changing.lock().await;
        if let Some(change) = change {
            self.database.commit(vec![change.signalling(Signal::Managers)]).await?;
        }
        let query = sqlx::query_as(
            "SELECT id, name, telegram_id FROM managers JOIN users ON id = user_id ORDER BY appointed_at, id",
        );
        let account = |(id, name, telegram_id)| Account { id: UserId(id), name, telegram_id };
        let managers =
            Vec::from_iter(query.fetch_all(self.database.pool()).await?.into_iter().map(account));
        let mut roles = BTreeMap::from_iter(managers.iter().map(|it| (it.id, SiteRole::Manager)));
        for admin in &self.admins {
            let query =
                sqlx::query_scalar("SELECT id FROM users WHERE telegram_id = $1").bind(admin.0);
            let account = query.fetch_optional(self.database.pool()).await?;
            roles.extend(account.map(|id| (UserId(id), SiteRole::Admin)));
        }
        *self.roles.write().unwrap_or_else(PoisonError::into_inner) = roles;
        Ok(Managers { managers })
    }
}

impl Call {
    pub async fn managers(&self) -> Result<Managers, Refusal> {
        Ok(self.as_admin().await?.update(None).await?)
    }

    pub async fn appoint(&self, user: UserId) -> Result<Managers, Refusal> {
        let staff = self.as_admin().await?;
        let user = self.backend.accounts.by_either_id(user).await?.ok_or(Refusal::NoSuchUser)?.id;
        let insert = Statement::new(
            "INSERT INTO managers (user_id, appointed_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        Ok(staff
            .update(Some(insert.number(user.0).number(self.backend.config.clock.now())))
            .await?)
    }

    pub async fn dismiss(&self, user: UserId) -> Result<Managers, Refusal> {
        let delete = Statement::new("DELETE FROM managers WHERE user_id IN (SELECT id FROM users WHERE id = $1 OR telegram_id = $1)").number(user.0);
        Ok(self.as_admin().await?.update(Some(delete)).await?)
    }

    pub(crate) async fn as_admin(&self) -> Result<&Staff, Refusal> {
        let (staff, by) = (&self.backend.staff, self.caller().await?);
        if staff.role(by.id) == Some(SiteRole::Admin) {
            Ok(staff)
        } else {
            Err(Refusal::AdminsOnly)
        }
    }
}
