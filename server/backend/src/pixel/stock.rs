//! Taking entries out of a group's library, so that none comes twice until all have.

use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::Puzzle;

use crate::storage::{Database, Statement, StorageError};

/// At random. Whoever has peeked at one and cancelled gets the same again, and so cannot browse.
/// The entry played last goes last, and the bot, which pays double, never takes it.
pub async fn draw(
    database: &Database,
    chat: ChatId,
    creator: Option<UserId>,
) -> Result<Option<Puzzle>, StorageError> {
    let query = sqlx::query_as(
        "SELECT id, author_id, titles FROM pixel_entries
         LEFT JOIN pixel_peeks ON entry_id = id AND user_id = $1 WHERE chat_id = $2 AND (used < 2 OR $1 > 0)
         ORDER BY used, user_id IS NULL, RANDOM() LIMIT 1",
    );
    let query = query.bind(creator.map_or(0, |user| user.0)).bind(chat.0);
    let entry: Option<(String, i64, String)> = query.fetch_optional(database.pool()).await?;
    let Some((id, author, titles)) = entry else { return Ok(None) };

    let query =
        sqlx::query_scalar("SELECT id FROM pixel_shots WHERE entry_id = $1 ORDER BY position");
    let shots: Vec<String> = query.bind(&id).fetch_all(database.pool()).await?;
    let query = sqlx::query_scalar("SELECT user_id FROM pixel_peeks WHERE entry_id = $1");
    let peekers: Vec<i64> = query.bind(&id).fetch_all(database.pool()).await?;
    let barred = peekers.into_iter().chain([author]).map(UserId).collect();
    let titles = titles.lines().map(String::from).collect();
    // It has no screenshots if it was deleted between the queries.
    Ok((!shots.is_empty()).then_some(Puzzle { titles, shots, entry: Some(id), barred }))
}

pub fn peek(entry: &str, user: UserId) -> Statement {
    let insert = Statement::new(
        "INSERT INTO pixel_peeks (entry_id, user_id) SELECT id, $1 FROM pixel_entries WHERE id = $2
         ON CONFLICT DO NOTHING",
    );
    insert.number(user.0).text(entry)
}

/// If every entry had been used, this one begins the next pass.
pub fn use_up(chat: ChatId, entry: &str) -> Vec<Statement> {
    let next_pass = Statement::new(
        "UPDATE pixel_entries SET used = 0 WHERE chat_id = $1
         AND (SELECT MIN(used) FROM pixel_entries WHERE chat_id = $1) > 0",
    );
    vec![
        next_pass.number(chat.0),
        Statement::new("UPDATE pixel_entries SET used = 1 WHERE chat_id = $1 AND used = 2")
            .number(chat.0),
        Statement::new("UPDATE pixel_entries SET used = 2 WHERE id = $1").text(entry),
    ]
}

/// Until the group has been told the answer, those who saw it have an edge and stay barred.
pub fn forget_peeks(entry: &str) -> Statement {
    Statement::new("DELETE FROM pixel_peeks WHERE entry_id = $1").text(entry)
}
