//! Group commit for SQLite, which has one writer: the writes that queue up share one sync of the disk.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::signals::Notifier;
use super::write_thread::{Write, WriteThread};
use super::{Statement, StorageError};
use crate::batches::Batches;

/// Bounds how long the first write of a group waits for the last.
const MAX_GROUP: usize = 512;

/// How long a write can wait for others, while writes overlap.
#[derive(Clone, Copy)]
pub enum Urgency {
    Prompt,
    Unhurried,
}

impl Urgency {
    fn gap(self) -> Duration {
        Duration::from_millis(match self {
            Self::Prompt => 10,
            Self::Unhurried => 80,
        })
    }
}

struct Queued {
    write: Write,
    urgency: Urgency,
    done: oneshot::Sender<Result<(), StorageError>>,
}

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::Sender<Queued>,
}

impl Writer {
    /// It stops when `pool` is closed.
    pub fn start(file: Arc<Path>, pool: AnyPool, notifier: Notifier) -> std::io::Result<Self> {
        let ((queue, waiting), thread) = (mpsc::channel(MAX_GROUP), WriteThread::start(file)?);
        tokio::spawn(async move {
            let (mut batches, mut group) = (Batches::<Queued>::new(waiting), Vec::new());
            while let Ok(1..) =
                pool.close_event().do_until(batches.queue.recv_many(&mut group, MAX_GROUP)).await
            {
                batches.fill_by(&mut group, MAX_GROUP, |it| it.urgency.gap()).await;
                let (writes, callers): (_, Vec<_>) =
                    group.drain(..).map(|it| (it.write, it.done)).unzip();
                let results = thread.commit(writes).await;
                batches.synced(callers.len());
                for (done, (write, result)) in callers.into_iter().zip(results) {
                    if result.is_ok() {
                        notifier.notify_of(&write.statements);
                    }
                    // A caller who has gone needs no answer.
                    let _ = done.send(result);
                }
            }
            thread.stop().await;
        });
        Ok(Self { queue })
    }

    pub async fn commit(
        &self,
        statements: Vec<Statement>,
        urgency: Urgency,
    ) -> Result<(), StorageError> {
        self.send(Write { statements, is_alone: false }, urgency).await
    }

    pub async fn run_alone(&self, statement: Statement) -> Result<(), StorageError> {
        self.send(Write { statements: vec![statement], is_alone: true }, Urgency::Prompt).await
    }

    /// Returns once it has let go of the file.
    pub async fn stopped(&self) {
        self.queue.closed().await;
    }

    async fn send(&self, write: Write, urgency: Urgency) -> Result<(), StorageError> {
        let (done, result) = oneshot::channel();
        let _refused_below = self.queue.send(Queued { write, urgency, done }).await;
        result.await.unwrap_or(Err(sqlx::Error::PoolClosed.into()))
    }
}
