//! The messages that the bot will come back to, each under a key.

use stihia_backend::storage::{Database, Statement, StorageError};
use stihia_backend::telegram::chats::Chat;
use stihia_shared::Millis;

pub async fn find(database: &Database, chat: Chat, key: &str) -> Result<Option<i32>, StorageError> {
    let query = sqlx::query_scalar(
        "SELECT message_id FROM posts WHERE chat_id = $1 AND letter_key = $2 AND address = $3",
    );
    let query = query.bind(chat.id.0).bind(key).bind(chat.address);
    let message: Option<i64> = query.fetch_optional(database.pool()).await?;
    Ok(message.and_then(|it| it.try_into().ok()))
}

pub fn forget(chat: Chat, key: &str) -> Statement {
    Statement::new("DELETE FROM posts WHERE chat_id = $1 AND letter_key = $2")
        .number(chat.id.0)
        .text(key)
}

pub fn remember(chat: Chat, key: &str, message: i32, now: Millis) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO posts (chat_id, letter_key, address, message_id, posted_at) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (chat_id, letter_key) DO UPDATE SET address = $3, message_id = $4, posted_at = $5",
    );
    upsert.number(chat.id.0).text(key).number(chat.address).number(i64::from(message)).number(now)
}
