//! Upgrades a database of format 7, in which an account's id was its Telegram id. Every such id is
//! replaced with a random one, in one transaction. The new ids are in the order of the old ones, so
//! ties and draws come out as they did.

mod ids;
mod rows;

use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use stihia_shared::Millis;
use stihia_shared::account::{GUEST_IDS, UserId};

use self::ids::Ids;
use crate::storage::{Database, StorageError};

/// Each table's column that names an account.
const COLUMNS: [(&str, &str); 11] = [
    ("tokens", "user_id"),
    ("quizzes", "owner_id"),
    ("seats", "user_id"),
    ("characters", "user_id"),
    ("managers", "user_id"),
    ("media", "uploader_id"),
    ("tickets", "user_id"),
    ("endings", "host_id"),
    ("congratulations", "user_id"),
    ("arena_ledger", "user_id"),
    ("tournament_players", "user_id"),
];

pub async fn run(database: &Database, now: Millis) -> Result<(), StorageError> {
    if database.pool().fetch_optional("SELECT 1 FROM upgrades").await?.is_none() {
        return Ok(());
    }
    let mut transaction = database.pool().begin().await?;
    // Another node waits here for the first, and then finds nothing to do.
    if transaction.execute("DELETE FROM upgrades").await?.rows_affected() == 0 {
        return Ok(());
    }
    tracing::info!("upgrading the database: accounts get ids of their own");
    let mut ids = Ids::default();
    for (table, column) in COLUMNS.into_iter().chain([("users", "id")]) {
        let query = format!("SELECT DISTINCT {column} FROM {table} WHERE {column} IS NOT NULL");
        let found = sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&mut *transaction).await?;
        found.into_iter().for_each(|id| _ = ids.replace(UserId(id)));
    }
    // The first pass only meets the ids, since those of deleted accounts are in no column.
    rows::rewrite(&mut transaction, &mut ids).await?;
    ids.draw();
    rows::rewrite(&mut transaction, &mut ids).await?;
    move_columns(&mut transaction, &ids).await?;
    sqlx::query("UPDATE tokens SET used_at = $1").bind(now).execute(&mut *transaction).await?;
    transaction.commit().await?;

    // Free pages still hold the old ids, and whatever was ever deleted.
    if !database.is_shared()
        && let Err(error) = database.pool().execute("VACUUM").await
    {
        tracing::warn!(%error, "could not clear the database's free pages");
    }
    database.wipe_log().await;
    Ok(())
}

/// Every name in this SQL comes from [`COLUMNS`].
async fn move_columns(connection: &mut AnyConnection, ids: &Ids) -> Result<(), StorageError> {
    connection
        .execute(
            "CREATE TEMPORARY TABLE new_ids (old_id BIGINT PRIMARY KEY, new_id BIGINT NOT NULL)",
        )
        .await?;
    for (old, new) in ids.pairs() {
        let insert = sqlx::query("INSERT INTO new_ids (old_id, new_id) VALUES ($1, $2)");
        insert.bind(old.0).bind(new.0).execute(&mut *connection).await?;
    }
    let copy = "INSERT INTO users (id, name, created_at, telegram_id)
                SELECT new_id, name, created_at, id FROM users JOIN new_ids ON old_id = id";
    connection.execute(copy).await?;
    for (table, column) in COLUMNS {
        let update = format!(
            "UPDATE {table} SET {column} = (SELECT new_id FROM new_ids WHERE old_id = {column})
             WHERE {column} IN (SELECT old_id FROM new_ids)"
        );
        connection.execute(AssertSqlSafe(update)).await?;
    }
    let delete = sqlx::query("DELETE FROM users WHERE telegram_id IS NULL AND id < $1");
    delete.bind(GUEST_IDS.start).execute(&mut *connection).await?;
    Ok(connection.execute("DROP TABLE new_ids").await.map(drop)?)
}
