//! The database: reads go through a pool, and every write through one committing task.

mod checkup;
mod writer;

pub use checkup::{Condition, examine};
use sqlx::any::{AnyPoolOptions, install_default_drivers};
use sqlx::migrate::{MigrateDatabase, MigrateError, Migrator};
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor};
use stihia_shared::refusal::Refusal;
use tokio::sync::broadcast;
pub use writer::{Signal, Statement};

use self::writer::Writer;

/// One for the writer and a few for readers. Each SQLite connection is a thread.
const CONNECTIONS: u32 = 4;

static MIGRATIONS: Migrator = sqlx::migrate!();

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("the database must be an SQLite file, such as sqlite://stihia.db")]
    NotSqliteFile,
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(#[from] MigrateError),
    #[error("stored data cannot be read or written: {0}")]
    Json(#[from] serde_json::Error),
    #[error("a journalled command was refused in the replay: {0:?}")]
    Replay(Refusal),
    #[error("the writer has stopped")]
    WriterStopped,
}

impl StorageError {
    pub fn is_duplicate(&self) -> bool {
        matches!(self, Self::Sql(sqlx::Error::Database(error)) if error.is_unique_violation())
    }

    /// Someone else changed the row that a statement needed.
    pub fn is_overtaken(&self) -> bool {
        matches!(self, Self::Sql(sqlx::Error::RowNotFound))
    }
}

/// The cause goes to the log. The caller learns only that nothing was recorded.
impl From<StorageError> for Refusal {
    fn from(error: StorageError) -> Self {
        tracing::error!(%error, "storage failed");
        Self::Unavailable
    }
}

#[derive(Clone)]
pub struct Database {
    pool: AnyPool,
    writer: Writer,
}

impl Database {
    /// Creates the database if need be, and migrates it.
    pub async fn open(url: &str) -> Result<Self, StorageError> {
        if !url.starts_with("sqlite:") {
            return Err(StorageError::NotSqliteFile);
        }
        install_default_drivers();
        if !Any::database_exists(url).await? {
            Any::create_database(url).await?;
        }
        // Not through the pool, which would retry a wrong file for a long time and hide the cause.
        let mut first = AnyConnection::connect(url).await?;
        let mode: String =
            sqlx::query_scalar("PRAGMA journal_mode = WAL").fetch_one(&mut first).await?;
        if mode != "wal" {
            return Err(StorageError::NotSqliteFile);
        }
        MIGRATIONS.run(&mut first).await?;
        first.close().await?;

        let pool = AnyPoolOptions::new()
            .max_connections(CONNECTIONS)
            .test_before_acquire(false)
            // A commit returns only once it is on the disk.
            .after_connect(|connection, _| {
                Box::pin(async { connection.execute("PRAGMA synchronous = FULL").await.map(drop) })
            })
            .connect(url)
            .await?;
        Ok(Self { writer: Writer::start(pool.clone()), pool })
    }

    pub fn pool(&self) -> &AnyPool {
        &self.pool
    }

    pub fn signals(&self) -> broadcast::Receiver<Signal> {
        self.writer.signals.subscribe()
    }

    /// Makes all of the statements durable, or none.
    pub async fn commit(&self, statements: Vec<Statement>) -> Result<(), StorageError> {
        self.writer.commit(statements).await
    }
}
