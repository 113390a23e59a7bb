//! The polls that the bot has posted. A vote names only its poll, so this is how it finds its game.

use serde_json::Value;
use stihia_backend::storage::{Database, Statement, StorageError};
use stihia_shared::Millis;

pub fn remember(poll: &str, receipt: &Value, now: Millis) -> Statement {
    let insert = Statement::new(
        "INSERT INTO polls (id, receipt, sent_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    );
    insert.text(poll).text(receipt.to_string()).number(now)
}

/// Its receipt, and when it was sent.
pub async fn find(
    database: &Database,
    poll: &str,
) -> Result<Option<(Value, Millis)>, StorageError> {
    let query = sqlx::query_as("SELECT receipt, sent_at FROM polls WHERE id = $1")
        .bind(poll.replace('\0', ""));
    let row: Option<(String, Millis)> = query.fetch_optional(database.pool()).await?;
    row.map(|(receipt, sent_at)| Ok((serde_json::from_str(&receipt)?, sent_at))).transpose()
}
