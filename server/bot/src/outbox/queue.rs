//! Reading the outbox, and taking letters out of it.

use stihia_backend::storage::{Database, Statement, StorageError};
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{Errand, Weight};
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;

pub struct Waiting {
    id: String,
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

    /// The message that an earlier letter with the same key became.
    pub async fn earlier_message(
        &self,
        database: &Database,
        chat: Chat,
    ) -> Result<Option<i32>, StorageError> {
        let Some(key) = &self.key else { return Ok(None) };
        let query = sqlx::query_scalar(
            "SELECT message_id FROM posts WHERE chat_id = $1 AND letter_key = $2 AND address = $3",
        );
        let query = query.bind(chat.id.0).bind(key).bind(chat.address);
        let message: Option<i64> = query.fetch_optional(database.pool()).await?;
        Ok(message.and_then(|it| it.try_into().ok()))
    }

    pub fn forget_message(&self, chat: Chat) -> Statement {
        let delete = Statement::new("DELETE FROM posts WHERE chat_id = $1 AND letter_key = $2");
        delete.number(chat.id.0).text_or_null(self.key.clone())
    }

    pub fn remember(&self, chat: Chat, message: i32, now: Millis) -> Option<Statement> {
        let upsert = Statement::new(
            "INSERT INTO posts (chat_id, letter_key, address, message_id, posted_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (chat_id, letter_key) DO UPDATE SET address = $3, message_id = $4, posted_at = $5",
        );
        let upsert = upsert.number(chat.id.0).text(self.key.as_ref()?).number(chat.address);
        Some(upsert.number(i64::from(message)).number(now))
    }
}
