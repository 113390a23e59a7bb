//! Each person's escapes and losses in each chat.

use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::hook::Attempt;

use crate::storage::{Database, Statement, StorageError};

pub fn count(attempt: &Attempt, escaped: bool) -> Statement {
    Statement::new(
        "INSERT INTO hook_scores (user_id, chat_id, escapes, losses) VALUES ($1, $2, $3, $4)
         ON CONFLICT (user_id, chat_id)
         DO UPDATE SET escapes = hook_scores.escapes + $3, losses = hook_scores.losses + $4",
    )
    .number(attempt.player.id.0)
    .number(attempt.cue.venue.chat.0)
    .number(i64::from(escaped))
    .number(i64::from(!escaped))
}

pub async fn of(
    database: &Database,
    chat: ChatId,
    user: UserId,
) -> Result<(i64, i64), StorageError> {
    let query = sqlx::query_as(
        "SELECT escapes, losses FROM hook_scores WHERE user_id = $1 AND chat_id = $2",
    );
    Ok(query.bind(user.0).bind(chat.0).fetch_optional(database.pool()).await?.unwrap_or_default())
}

pub(super) fn erase(user: UserId) -> Statement {
    Statement::new("DELETE FROM hook_scores WHERE user_id = $1").number(user.0)
}
