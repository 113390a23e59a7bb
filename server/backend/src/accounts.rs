//! Users and their tokens.

use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use stihia_shared::Millis;
use stihia_shared::account::{GUEST_IDS, SignedIn, User, UserId};

use crate::storage::{Database, Statement, StorageError};

/// Enough for the largest game, so that an answer does not wait for a read.
const CACHED_TOKENS: usize = 50_000;

type TokenHash = [u8; 32];

pub struct Accounts {
    database: Database,
    owners: Cache<TokenHash, UserId>,
}

/// A token is 256 random bits, so a fast hash is enough to make a leaked database useless.
fn hash(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}

impl Accounts {
    pub fn new(database: Database) -> Self {
        Self { database, owners: Cache::new(CACHED_TOKENS) }
    }

    pub async fn create_guest(&self, name: String, now: Millis) -> Result<SignedIn, StorageError> {
        let id = UserId(rand::random_range(GUEST_IDS));
        let token = hex::encode(rand::random::<[u8; 32]>());
        let statements = vec![
            Statement::new("INSERT INTO users (id, name, created_at) VALUES ($1, $2, $3)")
                .number(id.0)
                .text(&name)
                .number(now),
            Statement::new("INSERT INTO tokens (hash, user_id, created_at) VALUES ($1, $2, $3)")
                .text(hex::encode(hash(&token)))
                .number(id.0)
                .number(now),
        ];
        self.database.commit(statements).await?;
        self.owners.insert(hash(&token), id);
        Ok(SignedIn { token, user: User { id, name } })
    }

    pub async fn owner_of(&self, token: &str) -> Result<Option<UserId>, StorageError> {
        let hash = hash(token);
        if let Some(owner) = self.owners.get(&hash) {
            return Ok(Some(owner));
        }
        let owner: Option<i64> = sqlx::query_scalar("SELECT user_id FROM tokens WHERE hash = $1")
            .bind(hex::encode(hash))
            .fetch_optional(self.database.pool())
            .await?;
        Ok(owner.map(UserId).inspect(|&owner| self.owners.insert(hash, owner)))
    }

    pub async fn user(&self, id: UserId) -> Result<User, StorageError> {
        let query = sqlx::query_scalar("SELECT name FROM users WHERE id = $1").bind(id.0);
        Ok(User { id, name: query.fetch_one(self.database.pool()).await? })
    }

    pub async fn rename(&self, user: &User) -> Result<(), StorageError> {
        let update = Statement::new("UPDATE users SET name = $1 WHERE id = $2");
        self.database.commit(vec![update.text(&user.name).number(user.id.0)]).await
    }
}
