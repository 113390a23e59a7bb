//! Site-wide roles: admins come from the configuration, and appoint managers.

use std::collections::BTreeSet;
use std::sync::{PoisonError, RwLock};

use stihia_shared::account::{Managers, SiteRole, User, UserId};
use stihia_shared::refusal::Refusal;

use crate::Call;
use crate::storage::{Database, Signal, Statement, StorageError};

pub struct Staff {
    database: Database,
    admins: Vec<UserId>,
    /// A copy of the table, since every call asks.
    managers: RwLock<BTreeSet<UserId>>,
    /// Keeps the copy from being refreshed out of order.
    changing: tokio::sync::Mutex<()>,
}

impl Staff {
    pub async fn load(database: Database, admins: Vec<UserId>) -> Result<Self, StorageError> {
        let staff = Self { database, admins, managers: RwLock::default(), changing: ().into() };
        staff.reload().await?;
        Ok(staff)
    }

    pub fn role(&self, user: UserId) -> Option<SiteRole> {
        if self.admins.contains(&user) {
            return Some(SiteRole::Admin);
        }
        let managers = self.managers.read().unwrap_or_else(PoisonError::into_inner);
        managers.contains(&user).then_some(SiteRole::Manager)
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
        let query =
            "SELECT id, name FROM managers JOIN users ON id = user_id ORDER BY appointed_at, id";
        let rows: Vec<(i64, String)> =
            sqlx::query_as(query).fetch_all(self.database.pool()).await?;
        let managers: Vec<User> =
            rows.into_iter().map(|(id, name)| User { id: UserId(id), name }).collect();
        *self.managers.write().unwrap_or_else(PoisonError::into_inner) =
            managers.iter().map(|user| user.id).collect();
        Ok(Managers { managers })
    }
}

impl Call {
    pub async fn managers(&self) -> Result<Managers, Refusal> {
        Ok(self.as_admin().await?.update(None).await?)
    }

    pub async fn appoint(&self, user: UserId) -> Result<Managers, Refusal> {
        let staff = self.as_admin().await?;
        self.backend.accounts.user(user).await?;
        let insert = Statement::new(
            "INSERT INTO managers (user_id, appointed_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        Ok(staff
            .update(Some(insert.number(user.0).number(self.backend.config.clock.now())))
            .await?)
    }

    pub async fn dismiss(&self, user: UserId) -> Result<Managers, Refusal> {
        let delete = Statement::new("DELETE FROM managers WHERE user_id = $1").number(user.0);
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
