//! Opening an SQLite file.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use sqlx::any::AnyPoolOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, Connection, Executor, SqliteConnection};

use super::{StorageError, migrations};

/// For reading. Each is a thread.
const CONNECTIONS: u32 = 3;
/// A commit returns only once it is on the disk, and what is deleted is overwritten.
pub(super) const PRAGMAS: &str = "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 33554432";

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

pub struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _harmless_if_it_stays = std::fs::remove_file(&self.path);
    }
}

/// Keeps other servers off an SQLite file for as long as the result lives. Each has its games in
/// memory, so two would disagree. `None` for PostgreSQL, which is made for sharing.
pub fn claim(url: &str) -> Result<Option<Claim>, StorageError> {
    let Ok(options) = options(url) else { return Ok(None) };
    let database = options.get_filename();
    // Not the file itself, whose locks are SQLite's.
    let mut path = database.canonicalize().unwrap_or_else(|_| database.into()).into_os_string();
    path.push("-lock");
    let lock = File::open(&path).or_else(|_| File::create(&path))?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(Claim { path: path.into(), _lock: lock })),
        Err(TryLockError::WouldBlock) => Err(StorageError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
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
    let mut format = None;
    if options.get_filename().exists() {
        let mut reader = SqliteConnection::connect_with(&options.clone().read_only(true)).await?;
        format = version(&mut reader).await?;
        reader.close().await?;
    }
    let migrations = migrations::after(format)?;
    // Not through the pool, which would retry a wrong file for a long time and hide the cause.
    let mut first = SqliteConnection::connect_with(&options.create_if_missing(true)).await?;
    let mode: String =
        sqlx::query_scalar("PRAGMA journal_mode = WAL").fetch_one(&mut first).await?;
    if mode != "wal" {
        return Err(StorageError::UnknownKind);
    }
    migrations.run(&mut first).await?;
    first.close().await?;

    let pool = AnyPoolOptions::new()
        .max_connections(CONNECTIONS)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute(PRAGMAS).await.map(drop) })
        });
    Ok(pool.connect(url).await?)
}
