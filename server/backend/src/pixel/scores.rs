//! The ledger of 💠, and the championship.

use stihia_shared::Millis;
use stihia_shared::account::{ERASED_NAME, UserId};
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::Transfer;

use crate::storage::{Database, Statement, StorageError};

const LEADERS: i64 = 10;

pub fn enter(chat: ChatId, transfer: &Transfer, now: Millis) -> Statement {
    Statement::new(
        "INSERT INTO pixel_ledger (chat_id, number, moved_at, from_account, to_account, amount, reason)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
    )
    .number(chat.0)
    .number(transfer.number)
    .number(now)
    .number(transfer.from.number())
    .number(transfer.to.number())
    .number(transfer.amount)
    .text(transfer.reason.slug())
}

pub fn score(chat: ChatId, user: UserId, points: i64, now: Millis) -> Statement {
    Statement::new(
        "INSERT INTO pixel_points (chat_id, user_id, scored_at, points) VALUES ($1, $2, $3, $4)",
    )
    .number(chat.0)
    .number(user.0)
    .number(now)
    .number(points)
}

/// Names and points. Of two who are level, the one who got there first is above.
pub async fn leaders(
    database: &Database,
    chat: ChatId,
    since: Millis,
) -> Result<Vec<(String, i64)>, StorageError> {
    let query = sqlx::query_as(
        "SELECT COALESCE(name, $1), CAST(SUM(points) AS BIGINT) AS total
         FROM pixel_points LEFT JOIN people ON id = user_id WHERE chat_id = $2 AND scored_at >= $3
         GROUP BY user_id, name ORDER BY total DESC, MAX(scored_at) LIMIT $4",
    );
    Ok(query
        .bind(ERASED_NAME)
        .bind(chat.0)
        .bind(since)
        .bind(LEADERS)
        .fetch_all(database.pool())
        .await?)
}
