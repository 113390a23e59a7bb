//! A look at a database that neither creates nor migrates it.

use std::path::PathBuf;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, Executor, SqliteConnection};

use super::{MIGRATIONS, StorageError};

#[derive(Debug, PartialEq, Eq)]
pub enum Condition {
    Missing(PathBuf),
    Current,
    Older,
    Newer,
    /// SQLite's own words.
    Damaged(String),
}

pub async fn examine(url: &str) -> Result<Condition, StorageError> {
    if !url.starts_with("sqlite:") || url.contains(":memory:") {
        return Err(StorageError::NotSqliteFile);
    }
    let options: SqliteConnectOptions = url.parse()?;
    if !options.get_filename().exists() {
        return Ok(Condition::Missing(options.get_filename().into()));
    }
    let mut file = SqliteConnection::connect_with(&options).await?;
    let check: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut file).await?;
    if check != "ok" {
        return Ok(Condition::Damaged(check));
    }
    // Undone below. It fails on a file that cannot be written, and lets an empty one be read.
    file.execute("BEGIN IMMEDIATE; CREATE TABLE IF NOT EXISTS _sqlx_migrations (version BIGINT)")
        .await?;
    let stored: Option<i64> = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations")
        .fetch_one(&mut file)
        .await?;
    file.execute("ROLLBACK").await?;
    file.close().await?;
    Ok(match stored.cmp(&MIGRATIONS.iter().map(|it| it.version).max()) {
        std::cmp::Ordering::Less => Condition::Older,
        std::cmp::Ordering::Equal => Condition::Current,
        std::cmp::Ordering::Greater => Condition::Newer,
    })
}
