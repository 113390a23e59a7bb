//! Reading the outbox, and taking items out of it.

use stihia_backend::storage::{Database, Statement, StorageError};
use stihia_backend::telegram::{OutboxAction, Priority};
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;

pub struct QueuedItem {
    pub id: String,
    pub priority: Priority,
    pub key: Option<String>,
    /// `None` if it cannot be read.
    pub action: Option<OutboxAction>,
    pub due_at: Millis,
    pub expires_at: Millis,
}

const NEXT_JOB: &str = "SELECT id, weight, letter_key, errand, due_at, expires_at FROM outbox
    WHERE chat_id = $1 AND weight = $2 ORDER BY due_at, position LIMIT 1";
const NEXT_MESSAGE: &str = "SELECT id, weight, letter_key, errand, due_at, expires_at FROM outbox
    WHERE chat_id = $1 AND weight > $2 ORDER BY weight, position LIMIT 1";

pub async fn next_job(
    database: &Database,
    chat: ChatId,
) -> Result<Option<QueuedItem>, StorageError> {
    first(database, NEXT_JOB, chat).await
}

pub async fn next_message(
    database: &Database,
    chat: ChatId,
) -> Result<Option<QueuedItem>, StorageError> {
    first(database, NEXT_MESSAGE, chat).await
}

async fn first(
    database: &Database,
    sql: &'static str,
    chat: ChatId,
) -> Result<Option<QueuedItem>, StorageError> {
    let query = sqlx::query_as(sql).bind(chat.0).bind(Priority::Job as i64);
    let row: Option<(String, i64, Option<String>, String, Millis, Millis)> =
        query.fetch_optional(database.pool()).await?;
    let Some((id, priority, key, action, due_at, expires_at)) = row else { return Ok(None) };
    let (priority, action) = (Priority::from_stored(priority), serde_json::from_str(&action).ok());
    Ok(Some(QueuedItem { id, priority, key, action, due_at, expires_at }))
}

impl QueuedItem {
    pub fn remove(&self) -> Statement {
        Statement::new("DELETE FROM outbox WHERE id = $1").text(&self.id)
    }

    pub fn postpone(&self, until: Millis) -> Statement {
        Statement::new("UPDATE outbox SET due_at = $1 WHERE id = $2").number(until).text(&self.id)
    }
}
