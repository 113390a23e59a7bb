//! A look at a database that neither creates nor migrates it.

use std::cmp::Ordering;
use std::path::PathBuf;

use sqlx::{Connection, Executor, SqliteConnection};

use super::{StorageError, migrations, postgres, sqlite};

/// Undone at once. It fails where the server could not write.
const TRY_TO_WRITE: &str = "BEGIN; CREATE TABLE stihia_checkup (id BIGINT); ROLLBACK";

#[derive(Debug, PartialEq, Eq)]
pub enum Condition {
    NoFile(PathBuf),
    /// The PostgreSQL server has no database of that name.
    NoDatabase,
    Current,
    Older,
    Newer,
    /// SQLite's own words.
    Damaged(String),
}

impl Condition {
    fn of(version: Option<i64>) -> Self {
        match version.cmp(&Some(migrations::LATEST)) {
            Ordering::Less => Self::Older,
            Ordering::Equal => Self::Current,
            Ordering::Greater => Self::Newer,
        }
    }
}

pub async fn examine(url: &str) -> Result<Condition, StorageError> {
    if postgres::is_url(url) {
        let Some(mut connection) = postgres::connect(url).await? else {
            return Ok(Condition::NoDatabase);
        };
        connection.execute(TRY_TO_WRITE).await?;
        return Ok(Condition::of(postgres::version(&mut connection).await?));
    }
    let options = sqlite::options(url)?;
    if !options.get_filename().exists() {
        return Ok(Condition::NoFile(options.get_filename().into()));
    }
    let mut file = SqliteConnection::connect_with(&options).await?;
    let check: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut file).await?;
    if check != "ok" {
        return Ok(Condition::Damaged(check));
    }
    file.execute(TRY_TO_WRITE).await?;
    let version = sqlite::version(&mut file).await?;
    file.close().await?;
    Ok(Condition::of(version))
}
