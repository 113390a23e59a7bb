//! The tokens that devices are signed in with. A guest's never expire: they have no other way in.

use quick_cache::sync::Cache;
use stihia_shared::Millis;
use stihia_shared::account::{Account, GUEST_IDS, SignedIn, UserId};
use stihia_shared::calendar::DAY_MS;
use stihia_shared::refusal::Refusal;

use crate::ids::{TokenHash, hash};
use crate::storage::{Database, Signal, Statement, StorageError};
use crate::tickets;

/// Enough for the largest game, so that an answer does not wait for a read.
const CACHED_TOKENS: usize = 50_000;
const IDLE_LIFE_MS: Millis = 30 * DAY_MS;
/// Each launch of the Mini App makes one. Those that were never used again on a later day go first.
const KEPT_PER_TELEGRAM_ACCOUNT: i64 = 50;

pub struct Tokens {
    database: Database,
    /// Each with its owner and its last use.
    known: Cache<TokenHash, (UserId, Millis)>,
}

pub fn sweep(now: Millis) -> Statement {
    let delete = Statement::new("DELETE FROM tokens WHERE user_id < $1 AND used_at < $2");
    delete.number(GUEST_IDS.start).number(now - IDLE_LIFE_MS)
}

impl Tokens {
    pub fn new(database: Database) -> Self {
        Self { database, known: Cache::new(CACHED_TOKENS) }
    }

    /// Issues a token, in one transaction with `statements`.
    pub async fn issue(
        &self,
        user: Account,
        mut statements: Vec<Statement>,
        now: Millis,
    ) -> Result<SignedIn, StorageError> {
        let token = hex::encode(rand::random::<[u8; 32]>());
        if !user.id.is_guest() {
            let trim = Statement::new(
                "DELETE FROM tokens WHERE user_id = $1 AND hash NOT IN (SELECT hash FROM tokens
                 WHERE user_id = $1 ORDER BY used_at > created_at DESC, used_at DESC LIMIT $2)",
            );
            statements.push(trim.number(user.id.0).number(KEPT_PER_TELEGRAM_ACCOUNT - 1));
        }
        let insert =
            "INSERT INTO tokens (hash, user_id, created_at, used_at) VALUES ($1, $2, $3, $3)";
        statements.push(
            Statement::new(insert).text(hex::encode(hash(&token))).number(user.id.0).number(now),
        );
        self.database.commit_unhurried(statements).await?;
        self.known.insert(hash(&token), (user.id, now));
        Ok(SignedIn { token, user })
    }

    pub async fn owner_of(
        &self,
        hash: TokenHash,
        now: Millis,
    ) -> Result<Option<UserId>, StorageError> {
        if let Some((owner, used_at)) = self.known.get(&hash)
            && (owner.is_guest() || now - used_at < DAY_MS)
        {
            return Ok(Some(owner));
        }
        // Boxed, or every call would keep room for it.
        Box::pin(self.read_owner(hash, now)).await
    }

    async fn read_owner(
        &self,
        hash: TokenHash,
        now: Millis,
    ) -> Result<Option<UserId>, StorageError> {
        let query = sqlx::query_as("SELECT user_id, used_at FROM tokens WHERE hash = $1");
        let row: Option<(i64, Millis)> =
            query.bind(hex::encode(hash)).fetch_optional(self.database.pool()).await?;
        let row = row.map(|(owner, used_at)| (UserId(owner), now - used_at));
        let Some((owner, idle)) = row.filter(|it| it.0.is_guest() || it.1 <= IDLE_LIFE_MS) else {
            return Ok(None);
        };
        let is_stale = !owner.is_guest() && idle >= DAY_MS;
        if is_stale {
            let touch = Statement::new("UPDATE tokens SET used_at = $1 WHERE hash = $2");
            let (touch, database) =
                (touch.number(now).text(hex::encode(hash)), self.database.clone());
            // An answer must not wait for it, and tomorrow's use does it again.
            tokio::spawn(async move { database.commit(vec![touch]).await });
        }
        self.known.insert(hash, (owner, if is_stale { now } else { now - idle }));
        Ok(Some(owner))
    }

    /// Revokes this token, or every other way into the account.
    pub async fn revoke(&self, user: UserId, token: &str, others: bool) -> Result<(), Refusal> {
        let sql = match others {
            true => "DELETE FROM tokens WHERE user_id = $1 AND hash <> $2",
            false => "DELETE FROM tokens WHERE user_id = $1 AND hash = $2",
        };
        let for_user = |sql| Statement::new(sql).number(user.0);
        // The first takes the account's lock, so that two devices cannot each leave the other last.
        let mut statements = vec![
            for_user("UPDATE users SET name = name WHERE id = $1"),
            for_user(sql).text(hex::encode(hash(token))).signalling(Signal::SignedOut(user)),
            tickets::revoke_sign_in(user),
        ];
        if user.is_guest() {
            statements.push(
                for_user("UPDATE tokens SET used_at = used_at WHERE user_id = $1").needing_a_row(),
            );
        }
        match self.database.commit(statements).await {
            Err(error) if error.is_overtaken() => Err(Refusal::OnlyKey),
            revoked => Ok(revoked?),
        }
    }

    /// They are looked up again on their next use.
    pub fn forget(&self, of: impl Fn(UserId) -> bool) -> Vec<TokenHash> {
        let known = self.known.iter().filter(|&(_, (owner, _))| of(owner));
        let forgotten = Vec::from_iter(known.map(|(hash, _)| hash));
        forgotten.iter().for_each(|hash| _ = self.known.remove(hash));
        forgotten
    }
}
