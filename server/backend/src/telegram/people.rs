//! The people whom the bot has met, so that it can find one by their username.

use stihia_shared::account::{User, UserId};

use crate::storage::{Database, Statement, StorageError};

/// Writes nothing if nothing has changed. A username can pass to another person.
pub fn meet(user: &User, username: &str) -> [Statement; 2] {
    let upsert = Statement::new(
        "INSERT INTO people (id, name, username) VALUES ($1, $2, $3)
         ON CONFLICT (id) DO UPDATE SET name = $2, username = $3
         WHERE people.name <> $2 OR people.username <> $3",
    );
    [upsert.number(user.id.0).text(&user.name).text(username), release(user.id, username)]
}

pub(crate) fn release(owner: UserId, username: &str) -> Statement {
    let update = "UPDATE people SET username = '' WHERE LOWER(username) = LOWER($1) AND $1 <> '' AND id <> $2";
    Statement::new(update).text(username).number(owner.0)
}

pub async fn by_username(
    database: &Database,
    username: &str,
) -> Result<Option<User>, StorageError> {
    let query = "SELECT id, name FROM people WHERE LOWER(username) = LOWER($1) AND username <> ''";
    let row = sqlx::query_as(query)
        .bind(username.replace('\0', ""))
        .fetch_optional(database.pool())
        .await?;
    Ok(row.map(|(id, name)| User { id: UserId(id), name }))
}

/// With their username, if they have one.
pub async fn by_id(
    database: &Database,
    id: UserId,
) -> Result<Option<(User, Option<String>)>, StorageError> {
    let query = sqlx::query_as("SELECT name, NULLIF(username, '') FROM people WHERE id = $1");
    let row = query.bind(id.0).fetch_optional(database.pool()).await?;
    Ok(row.map(|(name, username)| (User { id, name }, username)))
}
