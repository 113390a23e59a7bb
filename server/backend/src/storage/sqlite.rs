//! Opening an SQLite file.

use std::path::Path;

use sqlx::any::AnyPoolOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, Connection, Executor, SqliteConnection};

use super::{MIGRATIONS, StorageError, refuse_newer};

/// One for the writer and a few for readers. Each is a thread.
const CONNECTIONS: u32 = 4;

pub(super) fn options(url: &str) -> Result<SqliteConnectOptions, StorageError> {
    if !url.starts_with("sqlite:") || url.contains(":memory:") {
        return Err(StorageError::UnknownKind);
    }
    Ok(url.parse()?)
}

pub(super) fn url_of(file: &Path) -> String {
    let path = url::form_urlencoded::byte_serialize(file.as_os_str().as_encoded_bytes());
    format!("sqlite://{}", String::from_iter(path).replace('+', "%20"))
}

/// The last migration that has run, if any.
pub(super) async fn version(file: &mut SqliteConnection) -> Result<Option<i64>, sqlx::Error> {
    let listed = sqlx::query("SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'");
    if listed.fetch_optional(&mut *file).await?.is_none() {
        return Ok(None);
    }
    sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(file).await
}

pub(super) async fn open(url: &str) -> Result<AnyPool, StorageError> {
    let options = options(url)?;
    if options.get_filename().exists() {
        let mut reader = SqliteConnection::connect_with(&options.clone().read_only(true)).await?;
        refuse_newer(version(&mut reader).await?)?;
        reader.close().await?;
    }
    // Not through the pool, which would retry a wrong file for a long time and hide the cause.
    let mut first = SqliteConnection::connect_with(&options.create_if_missing(true)).await?;
    let mode: String =
        sqlx::query_scalar("PRAGMA journal_mode = WAL").fetch_one(&mut first).await?;
    if mode != "wal" {
        return Err(StorageError::UnknownKind);
    }
    MIGRATIONS.run(&mut first).await?;
    first.close().await?;

    let pool = AnyPoolOptions::new()
        .max_connections(CONNECTIONS)
        .test_before_acquire(false)
        // A commit returns only once it is on the disk.
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute("PRAGMA synchronous = FULL").await.map(drop) })
        });
    Ok(pool.connect(url).await?)
}
