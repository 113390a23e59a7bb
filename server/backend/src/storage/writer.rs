//! Group commit: the writes that queue up during one sync of the disk share the next one.

use sqlx::AnyPool;
use stihia_shared::chat::ChatId;
use tokio::sync::{broadcast, mpsc, oneshot};

use super::StorageError;

/// Bounds how long the first write of a group waits for the last.
const MAX_GROUP: usize = 512;
/// A listener who falls further behind is told so, and looks in the database instead.
const KEPT_SIGNALS: usize = 1_024;

/// Says that a committed write has left work for someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Letter(ChatId),
    Update(ChatId),
}

#[derive(Clone, Debug)]
enum Argument {
    Number(Option<i64>),
    Text(Option<String>),
    Bytes(Vec<u8>),
}

/// A write with its arguments. Its SQL is a literal, so users' text can only ever be an argument.
#[derive(Clone, Debug)]
pub struct Statement {
    sql: &'static str,
    arguments: Vec<Argument>,
    needs_row: bool,
    signal: Option<Signal>,
}

impl Statement {
    pub fn new(sql: &'static str) -> Self {
        Self { sql, arguments: Vec::new(), needs_row: false, signal: None }
    }

    pub fn number(mut self, value: impl Into<Option<i64>>) -> Self {
        self.arguments.push(Argument::Number(value.into()));
        self
    }

    pub fn text(self, value: impl Into<String>) -> Self {
        self.text_or_null(Some(value.into()))
    }

    pub fn text_or_null(mut self, value: Option<String>) -> Self {
        self.arguments.push(Argument::Text(value));
        self
    }

    pub fn bytes(mut self, value: Vec<u8>) -> Self {
        self.arguments.push(Argument::Bytes(value));
        self
    }

    /// If it changes no row, its whole commit fails: see [`StorageError::is_overtaken`].
    pub fn needing_a_row(self) -> Self {
        Self { needs_row: true, ..self }
    }

    pub fn signalling(self, signal: Signal) -> Self {
        Self { signal: Some(signal), ..self }
    }
}

struct Write {
    statements: Vec<Statement>,
    done: oneshot::Sender<Result<(), sqlx::Error>>,
}

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::Sender<Write>,
    pub signals: broadcast::Sender<Signal>,
}

impl Writer {
    pub fn start(pool: AnyPool) -> Self {
        let (queue, mut waiting) = mpsc::channel(MAX_GROUP);
        let writer = Self { queue, signals: broadcast::Sender::new(KEPT_SIGNALS) };
        let signals = writer.signals.clone();
        tokio::spawn(async move {
            let mut group = Vec::new();
            while waiting.recv_many(&mut group, MAX_GROUP).await > 0 {
                commit_group(&pool, std::mem::take(&mut group), &signals).await;
            }
        });
        writer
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
async fn commit_group(pool: &AnyPool, group: Vec<Write>, signals: &broadcast::Sender<Signal>) {
    let committed = group.len() > 1 && transact(pool, &group).await.is_ok();
    for write in group {
        let result =
            if committed { Ok(()) } else { transact(pool, std::slice::from_ref(&write)).await };
        for signal in write.statements.iter().filter_map(|it| it.signal).filter(|_| result.is_ok())
        {
            // Without a bot, nobody listens.
            let _ = signals.send(signal);
        }
        // A caller who has gone needs no answer.
        let _ = write.done.send(result);
    }
}

async fn transact(pool: &AnyPool, writes: &[Write]) -> Result<(), sqlx::Error> {
    let mut transaction = pool.begin().await?;
    for write in writes {
        for statement in &write.statements {
            let mut query = sqlx::query(statement.sql);
            for argument in &statement.arguments {
                query = match argument {
                    Argument::Number(number) => query.bind(*number),
                    Argument::Text(text) => query.bind(text.as_deref()),
                    Argument::Bytes(bytes) => query.bind(bytes.as_slice()),
                };
            }
            let changed = query.execute(&mut *transaction).await?.rows_affected();
            if statement.needs_row && changed == 0 {
                return Err(sqlx::Error::RowNotFound);
            }
        }
    }
    transaction.commit().await
}
