//! Users and their tokens.

use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use stihia_shared::Millis;
use stihia_shared::account::{GUEST_IDS, SignedIn, User, UserId};
use stihia_shared::chat::ChatId;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use crate::storage::{Database, Signal, Statement, StorageError};
use crate::telegram::{self, chats};
use crate::{arena, pixel};

/// Enough for the largest game, so that an answer does not wait for a read.
const CACHED_TOKENS: usize = 50_000;

type TokenHash = [u8; 32];

pub struct Accounts {
    database: Database,
    owners: Cache<TokenHash, UserId>,
}

/// A token is 256 random bits, so a fast hash is enough to make a leaked database useless.
pub fn hash(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}

impl Accounts {
    pub fn new(database: Database) -> Self {
        Self { database, owners: Cache::new(CACHED_TOKENS) }
    }

    pub async fn create_guest(&self, name: String, now: Millis) -> Result<SignedIn, StorageError> {
        let user = User { id: UserId(rand::random_range(GUEST_IDS)), name };
        let insert = Statement::new("INSERT INTO users (id, name, created_at) VALUES ($1, $2, $3)");
        let insert = insert.number(user.id.0).text(&user.name).number(now);
        self.sign_in(user, vec![insert], now).await
    }

    /// The name, and the language of the bot's messages, follow Telegram's at each sign-in.
    pub async fn sign_in_telegram(
        &self,
        user: User,
        lang: Lang,
        now: Millis,
    ) -> Result<SignedIn, StorageError> {
        let upsert = "INSERT INTO users (id, name, created_at) VALUES ($1, $2, $3)
                      ON CONFLICT (id) DO UPDATE SET name = excluded.name";
        let upsert = Statement::new(upsert).number(user.id.0).text(&user.name).number(now);
        let lang = chats::guess_lang(ChatId::private(user.id), lang);
        self.sign_in(user, vec![upsert, lang], now).await
    }

    /// The account of someone whom the bot has met, made now if they have none.
    pub async fn enrol(&self, user: &User, now: Millis) -> Result<User, Refusal> {
        let insert =
            "INSERT INTO users (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.database
            .commit(vec![Statement::new(insert).number(user.id.0).text(&user.name).number(now)])
            .await?;
        self.user(user.id).await
    }

    /// Issues a token, in one transaction with `statements`.
    pub async fn sign_in(
        &self,
        user: User,
        mut statements: Vec<Statement>,
        now: Millis,
    ) -> Result<SignedIn, StorageError> {
        let token = hex::encode(rand::random::<[u8; 32]>());
        statements.push(
            Statement::new("INSERT INTO tokens (hash, user_id, created_at) VALUES ($1, $2, $3)")
                .text(hex::encode(hash(&token)))
                .number(user.id.0)
                .number(now),
        );
        self.database.commit(statements).await?;
        self.owners.insert(hash(&token), user.id);
        Ok(SignedIn { token, user })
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

    pub async fn user(&self, id: UserId) -> Result<User, Refusal> {
        let query = sqlx::query_scalar("SELECT name FROM users WHERE id = $1").bind(id.0);
        let name = query.fetch_optional(self.database.pool()).await.map_err(StorageError::from)?;
        Ok(User { id, name: name.ok_or(Refusal::NoSuchUser)? })
    }

    /// Deletes the user with everything that refers to them, in one transaction with `last`.
    pub async fn delete(
        &self,
        id: UserId,
        last: impl IntoIterator<Item = Statement>,
    ) -> Result<(), StorageError> {
        let deletions = [
            "DELETE FROM tokens WHERE user_id = $1",
            "DELETE FROM quizzes WHERE owner_id = $1",
            "DELETE FROM seats WHERE user_id = $1",
            "DELETE FROM managers WHERE user_id = $1",
        ];
        let statements = deletions.map(|sql| Statement::new(sql).number(id.0));
        let account = Statement::new("DELETE FROM users WHERE id = $1")
            .number(id.0)
            .signalling(Signal::AccountDeleted(id));
        let statements = statements
            .into_iter()
            .chain([account])
            .chain(arena::forget(id))
            .chain(telegram::forget(id))
            .chain(pixel::forget(id))
            .chain(last);
        self.database.commit(statements.collect()).await?;
        self.forget_tokens(|owner| owner == id);
        Ok(())
    }

    /// They are looked up again on their next use.
    pub fn forget_tokens(&self, of: impl Fn(UserId) -> bool) {
        self.owners.retain(|_, &owner| !of(owner));
    }

    pub async fn rename(&self, user: &User) -> Result<(), StorageError> {
        let update = Statement::new("UPDATE users SET name = $1 WHERE id = $2");
        self.database.commit(vec![update.text(&user.name).number(user.id.0)]).await
    }
}
