//! Group commit for SQLite, which has one writer: the writes that queue up share one sync of the disk.

use std::time::Duration;

use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::signals::Bell;
use super::{Statement, StorageError};
use crate::batches::Batches;

/// Bounds how long the first write of a group waits for the last.
const MAX_GROUP: usize = 512;
const GROUP_GAP: Duration = Duration::from_millis(10);

struct Write {
    statements: Vec<Statement>,
    done: oneshot::Sender<Result<(), sqlx::Error>>,
}

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::Sender<Write>,
}

impl Writer {
    pub fn start(pool: AnyPool, bell: Bell) -> Self {
        let (queue, waiting) = mpsc::channel(MAX_GROUP);
        tokio::spawn(async move {
            let (mut batches, mut group) = (Batches::new(waiting, GROUP_GAP), Vec::new());
            while batches.queue.recv_many(&mut group, MAX_GROUP).await > 0 {
                batches.fill(&mut group, MAX_GROUP).await;
                let results = commit_group(&pool, &group).await;
                batches.synced(group.len());
                for (write, result) in group.drain(..).zip(results) {
                    if result.is_ok() {
                        bell.ring_for(&write.statements);
                    }
                    // A caller who has gone needs no answer.
                    let _ = write.done.send(result);
                }
            }
        });
        Self { queue }
    }

    pub async fn commit(&self, statements: Vec<Statement>) -> Result<(), StorageError> {
        let (done, result) = oneshot::channel();
        self.queue
            .send(Write { statements, done })
            .await
            .map_err(|_| StorageError::WriterStopped)?;
        Ok(result.await.map_err(|_| StorageError::WriterStopped)??)
    }
}

/// When a group fails, each write is tried alone, so that one cannot fail the others.
async fn commit_group(pool: &AnyPool, group: &[Write]) -> Vec<Result<(), sqlx::Error>> {
    let committed = group.len() > 1 && transact(pool, group).await.is_ok();
    let mut results = Vec::new();
    for write in group.chunks(1) {
        results.push(if committed { Ok(()) } else { transact(pool, write).await });
    }
    results
}

async fn transact(pool: &AnyPool, writes: &[Write]) -> Result<(), sqlx::Error> {
    // One statement is a transaction by itself, which saves two trips to SQLite's thread.
    if let [Write { statements, .. }] = writes
        && let [statement] = &statements[..]
    {
        return statement.execute(&mut *pool.acquire().await?).await;
    }
    let mut transaction = pool.begin().await?;
    for write in writes {
        for statement in &write.statements {
            statement.execute(&mut transaction).await?;
        }
    }
    transaction.commit().await
}
