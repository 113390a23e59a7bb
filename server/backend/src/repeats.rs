//! Carries out a call that spends or creates at most once, however often it is sent.

use std::time::Duration;

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::calendar::HOUR_MS;
use stihia_shared::refusal::{ApiError, Refusal};

use crate::ids::hash;
use crate::storage::{Statement, StorageError};
use crate::{Backend, Call};

const KEPT_MS: Millis = HOUR_MS;
const KEPT_PER_USER: i64 = 50;
/// A call that has no reply by now never will: its server has stopped.
const RUNS_AT_MOST_MS: Millis = 30_000;
/// A repeat that overtakes the first call waits for it about this long, and then may come again.
const WAITS: u32 = 10;
const WAIT: Duration = Duration::from_millis(200);

impl Call {
    /// Runs `work` unless this caller has sent `key` to `path` before, and then gives the JSON of
    /// that reply. A refusal is not remembered, since it did nothing.
    pub async fn once(
        &self,
        path: &str,
        key: &str,
        work: impl Future<Output = Result<String, ApiError>> + Send + 'static,
    ) -> Result<String, ApiError> {
        let (call, hash) = (self.clone(), hex::encode(hash(&format!("{path} {key}"))));
        // A task of its own, so that a caller who hangs up cannot stop it between its steps.
        let task = tokio::spawn(async move {
            let (backend, refused) = (&call.backend, |refusal| call.error(&refusal));
            let user = call.caller().await.map_err(refused)?.id;
            if let Some(reply) = backend.claim_request(user, &hash).await.map_err(refused)? {
                return Ok(reply);
            }
            let result = work.await;
            let outcome = match &result {
                Ok(reply) => Statement::new(
                    "UPDATE requests SET reply = $1 WHERE user_id = $2 AND hash = $3",
                )
                .text(reply),
                Err(_) => Statement::new("DELETE FROM requests WHERE user_id = $1 AND hash = $2"),
            };
            if let Err(error) =
                backend.database.commit(vec![outcome.number(user.0).text(hash)]).await
            {
                error.log("could not store a call's outcome");
            }
            result
        });
        task.await.unwrap_or_else(|_| Err(self.error(&Refusal::Unavailable)))
    }
}

impl Backend {
    /// `None` if the call is new, and is now this task's to run.
    async fn claim_request(&self, user: UserId, hash: &str) -> Result<Option<String>, Refusal> {
        for _ in 0..WAITS {
            let now = self.config.clock.now();
            let query = "SELECT received_at, reply FROM requests WHERE user_id = $1 AND hash = $2";
            let query =
                sqlx::query_as::<_, (Millis, Option<String>)>(query).bind(user.0).bind(hash);
            match query.fetch_optional(self.database.pool()).await.map_err(StorageError::from)? {
                Some((_, Some(reply))) => return Ok(Some(reply)),
                Some((at, None)) if now - at > RUNS_AT_MOST_MS => {
                    return Err(Refusal::OutcomeUnknown);
                }
                Some(_) => tokio::time::sleep(WAIT).await,
                None => match self.database.commit(claim(user, hash, now)).await {
                    Err(error) if error.is_duplicate() => {}
                    claimed => return Ok(claimed.map(|()| None)?),
                },
            }
        }
        Err(Refusal::RateLimited)
    }
}

fn claim(user: UserId, hash: &str, now: Millis) -> Vec<Statement> {
    let insert = "INSERT INTO requests (user_id, hash, received_at) VALUES ($1, $2, $3)";
    let trim = "DELETE FROM requests WHERE user_id = $1 AND received_at <
        (SELECT received_at FROM requests WHERE user_id = $1 ORDER BY received_at DESC LIMIT 1 OFFSET $2)";
    vec![
        Statement::new(insert).number(user.0).text(hash).number(now),
        Statement::new(trim).number(user.0).number(KEPT_PER_USER),
    ]
}

pub fn sweep(now: Millis) -> Statement {
    Statement::new("DELETE FROM requests WHERE received_at < $1").number(now - KEPT_MS)
}
