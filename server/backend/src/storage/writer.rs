//! Group commit for SQLite, which has one writer: the writes that queue up share one sync of the disk.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection};
use tokio::sync::{mpsc, oneshot};

use super::signals::Notifier;
use super::{Statement, StorageError};
use crate::batches::Batches;

/// Bounds how long the first write of a group waits for the last.
const MAX_GROUP: usize = 512;
const GROUP_GAP: Duration = Duration::from_millis(10);

struct Write {
    statements: Vec<Statement>,
    /// It cannot be a part of a transaction.
    is_alone: bool,
    done: oneshot::Sender<Result<(), sqlx::Error>>,
}

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::Sender<Write>,
}

impl Writer {
    pub fn start(pool: AnyPool, notifier: Notifier) -> Self {
        let (queue, waiting) = mpsc::channel(MAX_GROUP);
        tokio::spawn(async move {
            let (mut batches, mut group) = (Batches::new(waiting, GROUP_GAP), Vec::new());
            let mut desk = Desk { pool: pool.clone(), connection: None };
            loop {
                tokio::select! {
                    count = batches.queue.recv_many(&mut group, MAX_GROUP) => if count == 0 { return },
                    () = pool.close_event(), if desk.connection.is_some() => {
                        desk.connection = None;
                        continue;
                    }
                }
                batches.fill(&mut group, MAX_GROUP).await;
                let results = desk.commit_group(&group).await;
                batches.synced(group.len());
                for (write, result) in group.drain(..).zip(results) {
                    if result.is_ok() {
                        notifier.notify_of(&write.statements);
                    }
                    // A caller who has gone needs no answer.
                    let _ = write.done.send(result);
                }
            }
        });
        Self { queue }
    }

    pub async fn commit(&self, statements: Vec<Statement>) -> Result<(), StorageError> {
        self.send(statements, false).await
    }

    pub async fn run_alone(&self, statement: Statement) -> Result<(), StorageError> {
        self.send(vec![statement], true).await
    }

    async fn send(&self, statements: Vec<Statement>, is_alone: bool) -> Result<(), StorageError> {
        let (done, result) = oneshot::channel();
        self.queue
            .send(Write { statements, is_alone, done })
            .await
            .map_err(|_| StorageError::WriterStopped)?;
        Ok(result.await.map_err(|_| StorageError::WriterStopped)??)
    }
}

/// The writer keeps a connection, so that a commit never queues behind reads.
struct Desk {
    pool: AnyPool,
    connection: Option<PoolConnection<Any>>,
}

impl Desk {
    /// When a group fails, each write is tried alone, so that one cannot fail the others.
    async fn commit_group(&mut self, group: &[Write]) -> Vec<Result<(), sqlx::Error>> {
        let is_joint = group.len() > 1 && group.iter().all(|write| !write.is_alone);
        let committed = is_joint && self.transact(group).await.is_ok();
        let mut results = Vec::new();
        for write in group.chunks(1) {
            results.push(if committed { Ok(()) } else { self.transact(write).await });
        }
        results
    }

    async fn transact(&mut self, writes: &[Write]) -> Result<(), sqlx::Error> {
        let mut connection = match self.connection.take().filter(|_| !self.pool.is_closed()) {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        let result = transact(&mut connection, writes).await;
        // After a failure the pool makes sure that no transaction is left open.
        self.connection = result.is_ok().then_some(connection);
        result
    }
}

async fn transact(connection: &mut AnyConnection, writes: &[Write]) -> Result<(), sqlx::Error> {
    // One statement is a transaction by itself, which saves two trips to SQLite's thread.
    if let [Write { statements, .. }] = writes
        && let [statement] = &statements[..]
    {
        return statement.execute(connection).await;
    }
    let mut transaction = connection.begin().await?;
    for write in writes {
        for statement in &write.statements {
            statement.execute(&mut transaction).await?;
        }
    }
    transaction.commit().await
}
