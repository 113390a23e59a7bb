//! PostgreSQL, which any number of nodes share: their signals, and the lock that picks one of them.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateDatabase;
use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{Any, AnyPool, Connection, Executor, PgConnection, Postgres, Transaction};
use tokio::time::{sleep, timeout};

use super::signals::Notifier;
use super::{Signal, Statement, StorageError, migrations};

const CONNECTIONS: u32 = 16;
const CHANNEL: &str = "stihia";
/// "stihia" in ASCII.
const LEADER_LOCK: i64 = 0x7374_6968_6961;
const NO_SUCH_DATABASE: &str = "3D000";
/// After this, the database counts as unreachable.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_secs(1);
/// A commit is on the disk when it returns, and a node that hangs soon loses its rooms' locks.
const SESSION: &str = "SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '5s';
    SET lock_timeout = '10s'; SET default_transaction_isolation = 'read committed'";

pub(super) fn is_url(url: &str) -> bool {
    url.starts_with("postgres://") || url.starts_with("postgresql://")
}

pub(super) async fn in_time<T>(
    work: impl Future<Output = Result<T, sqlx::Error>>,
) -> Result<T, sqlx::Error> {
    timeout(PATIENCE, work)
        .await
        .unwrap_or(Err(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())))
}

/// `None` if the server has no database of that name.
pub(super) async fn connect(url: &str) -> Result<Option<PgConnection>, sqlx::Error> {
    match in_time(PgConnection::connect(url)).await {
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(NO_SUCH_DATABASE) => {
            Ok(None)
        }
        connected => connected.map(Some),
    }
}

/// The last migration that has run, if any.
pub(super) async fn version(connection: &mut PgConnection) -> Result<Option<i64>, sqlx::Error> {
    let listed =
        sqlx::query_scalar::<_, bool>("SELECT to_regclass('_sqlx_migrations') IS NOT NULL");
    if !listed.fetch_one(&mut *connection).await? {
        return Ok(None);
    }
    sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(connection).await
}

pub(super) struct Cluster {
    url: String,
    /// Tells this node's own signals from the others'.
    node: u64,
    notifier: Notifier,
}

impl Cluster {
    pub async fn join(url: &str, notifier: Notifier) -> Result<(Self, AnyPool), StorageError> {
        let mut first = match connect(url).await? {
            Some(connection) => connection,
            None => {
                // Another node may be creating it at this moment.
                let created = Postgres::create_database(url).await;
                PgConnection::connect(url).await.map_err(|error| created.err().unwrap_or(error))?
            }
        };
        migrations::after(version(&mut first).await?)?.run(&mut first).await?;
        first.close().await?;

        let pool = AnyPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(false)
            // One that has been idle may have been cut by a restart.
            .before_acquire(|connection, about| {
                Box::pin(
                    async move { Ok(about.idle_for < RETRY || connection.ping().await.is_ok()) },
                )
            })
            .after_connect(|connection, _| {
                Box::pin(async { connection.execute(SESSION).await.map(drop) })
            });
        let (pool, node) = (pool.connect(url).await?, rand::random());
        let listening = keep_listening(url.into(), listen(url).await?, node, notifier.clone());
        let mut closed = pool.close_event();
        tokio::spawn(async move { closed.do_until(listening).await });
        Ok((Self { url: url.into(), node, notifier }, pool))
    }

    pub async fn commit(
        &self,
        mut transaction: Transaction<'_, Any>,
        statements: &[Statement],
    ) -> Result<(), StorageError> {
        for statement in statements {
            statement.execute(&mut transaction).await?;
            if let Some(signal) = statement.signal() {
                let notify = sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL);
                notify
                    .bind(serde_json::to_string(&(self.node, signal))?)
                    .execute(&mut *transaction)
                    .await?;
            }
        }
        transaction.commit().await?;
        self.notifier.notify_of(statements);
        Ok(())
    }

    /// Waits for the lock, which lasts as long as the connection that is returned.
    pub async fn take_lead(&self) -> PgConnection {
        let wait = async || {
            let mut connection = in_time(PgConnection::connect(&self.url)).await?;
            // Longer than a leader takes to notice that it is cut off.
            in_time(connection.execute("SET idle_session_timeout = '15s'")).await?;
            let take = || {
                sqlx::query_scalar::<_, bool>("SELECT pg_try_advisory_lock($1)").bind(LEADER_LOCK)
            };
            while !in_time(take().fetch_one(&mut connection)).await? {
                sleep(RETRY).await;
            }
            Ok::<_, sqlx::Error>(connection)
        };
        loop {
            match wait().await {
                Ok(connection) => return connection,
                Err(error) => tracing::warn!(%error, "could not ask for the lead"),
            }
            sleep(RETRY).await;
        }
    }
}

pub(super) async fn until_cut(mut connection: PgConnection) {
    while in_time(connection.ping()).await.is_ok() {
        sleep(RETRY).await;
    }
}

async fn listen(url: &str) -> Result<PgListener, sqlx::Error> {
    let pool = PgPoolOptions::new().max_connections(1).max_lifetime(None).idle_timeout(None);
    let mut listener = PgListener::connect_with(&in_time(pool.connect(url)).await?).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    Ok(listener)
}

async fn keep_listening(url: String, mut listener: PgListener, node: u64, notifier: Notifier) {
    loop {
        relay(&mut listener, node, &notifier).await;
        tracing::warn!("lost the connection on which the other nodes are heard");
        listener = loop {
            match listen(&url).await {
                Ok(listener) => break listener,
                Err(_) => sleep(RETRY).await,
            }
        };
        notifier.notify(Signal::Missed);
    }
}

/// Until the connection is lost.
async fn relay(listener: &mut PgListener, node: u64, notifier: &Notifier) {
    loop {
        match timeout(PATIENCE, listener.try_recv()).await {
            Ok(Ok(Some(notice))) => match serde_json::from_str::<(u64, Signal)>(notice.payload()) {
                Ok((sender, _)) if sender == node => {}
                heard => notifier.notify(heard.map_or(Signal::Missed, |(_, signal)| signal)),
            },
            Err(_silence) if in_time(listener.execute("SELECT 1")).await.is_ok() => {}
            _ => return,
        }
    }
}
