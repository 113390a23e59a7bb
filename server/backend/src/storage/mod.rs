//! The database: an SQLite file for one node, or PostgreSQL for any number.

mod backup;
mod checkup;
mod migrations;
mod paging;
mod postgres;
mod signals;
mod sqlite;
mod statement;
mod write_thread;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

pub use backup::{back_up, restore};
pub use checkup::{Condition, examine};
use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};
pub use signals::Signals;
pub use sqlite::claim;
use sqlx::migrate::MigrateError;
use sqlx::{Any, AnyPool, Transaction};
pub use statement::{Signal, Statement};
use stihia_shared::refusal::Refusal;

use self::postgres::Cluster;
use self::signals::Notifier;
use self::writer::{Urgency, Writer};

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error(
        "the database must be an SQLite file, such as sqlite://stihia.db, or a postgres:// address"
    )]
    UnknownKind,
    #[error("a newer version of Stihia has written it, so it is left as it is")]
    Newer,
    #[error("its format is older than any released version of Stihia, so it is left as it is")]
    Unreleased,
    #[error(
        "it holds no data of this version of Stihia; back it up with the version that serves it"
    )]
    OtherVersion,
    #[error("the database already holds data; name a new one with --database")]
    NotEmpty,
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Write(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] MigrateError),
    #[error("stored data cannot be read or written: {0}")]
    Json(#[from] serde_json::Error),
    #[error("another Stihia server is using this file; only PostgreSQL can serve several")]
    InUse,
    #[error(transparent)]
    Upgrade(#[from] serde_content::Error),
}

impl StorageError {
    pub fn is_duplicate(&self) -> bool {
        match self {
            Self::Sql(sqlx::Error::Database(error)) => error.is_unique_violation(),
            Self::Write(error) => error.sqlite_error().is_some_and(|it| {
                [SQLITE_CONSTRAINT_UNIQUE, SQLITE_CONSTRAINT_PRIMARYKEY].contains(&it.extended_code)
            }),
            _ => false,
        }
    }

    /// Unlike data that makes no sense, such a failure may pass.
    pub(crate) fn is_from_database(&self) -> bool {
        matches!(self, Self::Sql(_) | Self::Write(_))
    }

    /// Someone else changed the row that a statement needed.
    pub fn is_overtaken(&self) -> bool {
        matches!(self, Self::Sql(sqlx::Error::RowNotFound))
    }

    /// The server is stopping, and has closed the database under work that nobody waits for.
    pub(crate) fn is_closed(&self) -> bool {
        matches!(self, Self::Sql(sqlx::Error::PoolClosed))
    }

    /// Logs it, unless it only means that the server is stopping.
    pub fn log(&self, what: &str) {
        if !self.is_closed() {
            tracing::error!(error = %self, "{what}");
        }
    }
}

/// The cause goes to the log. The caller learns only that nothing was recorded.
impl From<StorageError> for Refusal {
    fn from(error: StorageError) -> Self {
        error.log("storage failed");
        Self::Unavailable
    }
}

pub(crate) struct Disk {
    pub free: u64,
    pub total: u64,
}

#[derive(Clone)]
enum Engine {
    Sqlite(Writer, Arc<Path>),
    Postgres(Arc<Cluster>),
}

#[derive(Clone)]
pub struct Database {
    pool: AnyPool,
    engine: Engine,
    notifier: Notifier,
}

impl Database {
    /// Creates the database if need be, and migrates it.
    pub async fn open(url: &str) -> Result<Self, StorageError> {
        sqlx::any::install_default_drivers();
        let notifier = Notifier::new();
        if postgres::is_url(url) {
            let (cluster, pool) = Cluster::join(url, notifier.clone()).await?;
            return Ok(Self { pool, engine: Engine::Postgres(cluster.into()), notifier });
        }
        let pool = sqlite::open(url).await?;
        let file: Arc<Path> = sqlite::options(url)?.get_filename().into();
        let writer = Writer::start(file.clone(), pool.clone(), notifier.clone())?;
        Ok(Self { engine: Engine::Sqlite(writer, file), pool, notifier })
    }

    pub async fn close(&self) {
        self.pool.close().await;
        if let Engine::Sqlite(writer, _) = &self.engine {
            writer.stopped().await;
        }
    }

    pub fn pool(&self) -> &AnyPool {
        &self.pool
    }

    /// Other nodes may be using it.
    pub fn is_shared(&self) -> bool {
        matches!(self.engine, Engine::Postgres(_))
    }

    /// `None` for PostgreSQL, whose disk cannot be seen from here.
    pub(crate) fn disk(&self) -> Option<Disk> {
        let Engine::Sqlite(_, file) = &self.engine else { return None };
        let stats = fs4::statvfs(file).ok()?;
        Some(Disk { free: stats.available_space(), total: stats.total_space() })
    }

    /// SQLite's write-ahead log still holds what was just deleted.
    pub(crate) async fn wipe_log(&self) {
        let wipe = Statement::new("PRAGMA wal_checkpoint(TRUNCATE)");
        if let Engine::Sqlite(writer, _) = &self.engine
            && let Err(error) = writer.run_alone(wipe).await
        {
            error.log("could not empty the write-ahead log");
        }
    }

    pub fn signals(&self) -> Signals {
        self.notifier.listen()
    }

    /// Makes all of the statements durable, or none.
    pub async fn commit(&self, statements: Vec<Statement>) -> Result<(), StorageError> {
        self.commit_in(None, statements).await
    }

    /// The same for what a whole hall does at once, and no clock runs on.
    pub(crate) async fn commit_unhurried(
        &self,
        statements: Vec<Statement>,
    ) -> Result<(), StorageError> {
        self.commit_with(None, statements, Urgency::Unhurried).await
    }

    /// A transaction in which to take locks, where there are other nodes to keep out.
    pub(crate) async fn begin_shared(
        &self,
    ) -> Result<Option<Transaction<'static, Any>>, StorageError> {
        Ok(match self.engine {
            Engine::Sqlite(..) => None,
            Engine::Postgres(_) => Some(self.pool.begin().await?),
        })
    }

    /// Commits, and so ends the transaction from [`Self::begin_shared`].
    pub(crate) async fn commit_in(
        &self,
        begun: Option<Transaction<'static, Any>>,
        statements: Vec<Statement>,
    ) -> Result<(), StorageError> {
        self.commit_with(begun, statements, Urgency::Prompt).await
    }

    async fn commit_with(
        &self,
        begun: Option<Transaction<'static, Any>>,
        statements: Vec<Statement>,
        urgency: Urgency,
    ) -> Result<(), StorageError> {
        let start = Instant::now();
        let result = match (&self.engine, begun) {
            (_, None) if statements.is_empty() => return Ok(()),
            // Unlike a commit, this does not wait for the disk.
            (_, Some(begun)) if statements.is_empty() => return Ok(begun.rollback().await?),
            (Engine::Sqlite(writer, _), _) => writer.commit(statements, urgency).await,
            (Engine::Postgres(cluster), Some(begun)) => cluster.commit(begun, &statements).await,
            (Engine::Postgres(cluster), None) => {
                cluster.commit(self.pool.begin().await?, &statements).await
            }
        };
        metrics::histogram!("stihia_commit_seconds").record(start.elapsed());
        if result.as_ref().is_err_and(|error| !error.is_duplicate() && !error.is_overtaken()) {
            metrics::counter!("stihia_failed_commits_total").increment(1);
        }
        result
    }

    /// Runs `work` on one node at a time. It is dropped if this node loses the lead, and then the
    /// result is `None`.
    pub async fn as_leader<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let Engine::Postgres(cluster) = &self.engine else { return Some(work.await) };
        let lock = cluster.take_lead().await;
        tokio::select! {
            result = work => Some(result),
            () = postgres::until_cut(lock) => None,
        }
    }
}
