//! Accounts. Their ids are random, and only this table ties one to a Telegram id.

use quick_cache::sync::Cache;
use stihia_shared::Millis;
use stihia_shared::account::{Account, GUEST_IDS, TELEGRAM_ACCOUNT_IDS, User, UserId};
use stihia_shared::refusal::Refusal;

use crate::plugin::Plugins;
use crate::storage::{Database, Signal, Statement, StorageError};
use crate::telegram;

/// Enough for the largest game, so that its check-in does not wait for reads.
const CACHED_IDS: usize = 25_000;
const CACHED_NEWCOMERS: usize = 2_000;

pub struct Accounts {
    database: Database,
    /// An account's Telegram id never changes.
    telegram_ids: Cache<UserId, i64>,
    /// The names of guests who have just been made, and have typed no code yet.
    newcomers: Cache<UserId, String>,
}

/// A new guest, and the statement that stores them.
pub fn new_guest(name: String, now: Millis) -> (Account, Statement) {
    let guest = Account { id: UserId(rand::random_range(GUEST_IDS)), name, telegram_id: None };
    let insert = Statement::new("INSERT INTO users (id, name, created_at) VALUES ($1, $2, $3)");
    let insert = insert.number(guest.id.0).text(&guest.name).number(now);
    (guest, insert)
}

pub fn rename(id: UserId, name: &str) -> Statement {
    Statement::new("UPDATE users SET name = $1 WHERE id = $2").text(name).number(id.0)
}

impl Accounts {
    pub fn new(database: Database) -> Self {
        Self {
            database,
            telegram_ids: Cache::new(CACHED_IDS),
            newcomers: Cache::new(CACHED_NEWCOMERS),
        }
    }

    /// Not among several nodes, where this one would not hear of a new name.
    pub fn note_newcomer(&self, guest: &Account) {
        if !self.database.is_shared() {
            self.newcomers.insert(guest.id, guest.name.clone());
        }
    }

    /// Their name, once.
    pub fn take_newcomer(&self, id: UserId) -> Option<String> {
        Some(self.newcomers.remove(&id)?.1)
    }

    /// The account of someone under their Telegram id, made now if they have none.
    pub async fn enrol(&self, person: &User, now: Millis) -> Result<Account, Refusal> {
        if let Some(account) = self.by_telegram_id(person.id.0).await? {
            return Ok(account);
        }
        let insert = Statement::new(
            "INSERT INTO users (id, telegram_id, name, created_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let insert = insert.number(rand::random_range(TELEGRAM_ACCOUNT_IDS)).number(person.id.0);
        self.database.commit(vec![insert.text(&person.name).number(now)]).await?;
        self.by_telegram_id(person.id.0).await?.ok_or(Refusal::Unavailable)
    }

    pub async fn by_telegram_id(&self, id: i64) -> Result<Option<Account>, StorageError> {
        self.find("SELECT id, name, telegram_id FROM users WHERE telegram_id = $1", id).await
    }

    /// For staff, who may name someone by either id.
    pub async fn by_either_id(&self, id: UserId) -> Result<Option<Account>, StorageError> {
        self.find("SELECT id, name, telegram_id FROM users WHERE id = $1 OR telegram_id = $1", id.0)
            .await
    }

    pub async fn account(&self, id: UserId) -> Result<Account, Refusal> {
        let found =
            self.find("SELECT id, name, telegram_id FROM users WHERE id = $1", id.0).await?;
        found.ok_or(Refusal::NoSuchUser)
    }

    pub async fn user(&self, id: UserId) -> Result<User, Refusal> {
        self.account(id).await.map(User::from)
    }

    /// `None` for a guest, a bot, or an account that has been deleted.
    pub async fn telegram_id(&self, id: UserId) -> Result<Option<i64>, Refusal> {
        if !TELEGRAM_ACCOUNT_IDS.contains(&id.0) {
            return Ok(None);
        }
        match self.telegram_ids.get(&id) {
            Some(known) => Ok(Some(known)),
            None => match self.account(id).await {
                Err(Refusal::NoSuchUser) => Ok(None),
                found => Ok(found?.telegram_id),
            },
        }
    }

    async fn find(&self, query: &'static str, id: i64) -> Result<Option<Account>, StorageError> {
        // Boxed, or every call that might need an account would keep room for it.
        let row =
            Box::pin(sqlx::query_as(query).bind(id).fetch_optional(self.database.pool())).await?;
        let found =
            row.map(|(id, name, telegram_id)| Account { id: UserId(id), name, telegram_id });
        if let Some(&Account { id, telegram_id: Some(telegram_id), .. }) = found.as_ref() {
            self.telegram_ids.insert(id, telegram_id);
        }
        Ok(found)
    }

    /// Deletes the user with everything that still refers to them, in one transaction.
    pub async fn delete(&self, id: UserId, plugins: Plugins) -> Result<(), Refusal> {
        let telegram_id = self.telegram_id(id).await?.map(UserId);
        let mut statements =
            Vec::from_iter(plugins.iter().flat_map(|game| game.erase(id, telegram_id)));
        statements.extend(telegram_id.into_iter().flat_map(telegram::forget));
        let deletions =
            ["DELETE FROM tokens WHERE user_id = $1", "DELETE FROM managers WHERE user_id = $1"];
        statements.extend(deletions.map(|sql| Statement::new(sql).number(id.0)));
        let account = Statement::new("DELETE FROM users WHERE id = $1").number(id.0);
        statements.push(account.signalling(Signal::AccountDeleted(id)));
        self.database.commit(statements).await?;
        self.forget(id);
        Ok(())
    }

    pub fn forget(&self, id: UserId) {
        self.telegram_ids.remove(&id);
        self.newcomers.remove(&id);
    }
}
