//! Reading the outbox, and taking letters out of it.

use stihia_backend::storage::{Database, Statement, StorageError};
use stihia_backend::telegram::{Errand, Media, Weight};
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;

pub struct Waiting {
    pub id: String,
    pub weight: Weight,
    pub key: Option<String>,
    /// `None` if it cannot be read.
    pub errand: Option<Errand>,
    pub due_at: Millis,
    pub expires_at: Millis,
}

const NEXT_CHORE: &str = "SELECT id, weight, letter_key, errand, due_at, expires_at FROM outbox
    WHERE chat_id = $1 AND weight = $2 ORDER BY due_at, position LIMIT 1";
const NEXT_MESSAGE: &str = "SELECT id, weight, letter_key, errand, due_at, expires_at FROM outbox
    WHERE chat_id = $1 AND weight > $2 ORDER BY weight, position LIMIT 1";

pub async fn next_chore(
    database: &Database,
    chat: ChatId,
) -> Result<Option<Waiting>, StorageError> {
    first(database, NEXT_CHORE, chat).await
}

pub async fn next_message(
    database: &Database,
    chat: ChatId,
) -> Result<Option<Waiting>, StorageError> {
    first(database, NEXT_MESSAGE, chat).await
}

async fn first(
    database: &Database,
    sql: &'static str,
    chat: ChatId,
) -> Result<Option<Waiting>, StorageError> {
    let query = sqlx::query_as(sql).bind(chat.0).bind(Weight::Chore as i64);
    let row: Option<(String, i64, Option<String>, String, Millis, Millis)> =
        query.fetch_optional(database.pool()).await?;
    let Some((id, weight, key, errand, due_at, expires_at)) = row else { return Ok(None) };
    let (weight, errand) = (Weight::from_stored(weight), serde_json::from_str(&errand).ok());
    Ok(Some(Waiting { id, weight, key, errand, due_at, expires_at }))
}

impl Waiting {
    pub fn remove(&self) -> Statement {
        Statement::new("DELETE FROM outbox WHERE id = $1").text(&self.id)
    }

    pub fn postpone(&self, until: Millis) -> Statement {
        Statement::new("UPDATE outbox SET due_at = $1 WHERE id = $2").number(until).text(&self.id)
    }

    /// How much of the chat's allowance it takes.
    pub fn message_count(&self) -> usize {
        match &self.errand {
            Some(Errand::Post(post)) => post.media.as_ref().map_or(1, Media::message_count),
            _ => 1,
        }
    }
}
