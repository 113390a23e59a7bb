//! The thread that writes to SQLite. It uses rusqlite, because sqlx crosses to its own thread and
//! back for each statement, which cost more than the statements did. A group crosses once.

use std::path::Path;
use std::sync::{Arc, mpsc};

use rusqlite::{Connection, OpenFlags};
use tokio::sync::oneshot;

use super::sqlite::PRAGMAS;
use super::{Statement, StorageError};

const CACHED_STATEMENTS: usize = 100;

pub(super) struct Write {
    pub statements: Vec<Statement>,
    /// It cannot be a part of a transaction.
    pub is_alone: bool,
}

/// Each write with what came of it.
type Outcomes = Vec<(Write, Result<(), StorageError>)>;

pub(super) struct WriteThread {
    groups: mpsc::Sender<(Vec<Write>, oneshot::Sender<Outcomes>)>,
    ended: oneshot::Receiver<()>,
}

impl WriteThread {
    pub fn start(file: Arc<Path>) -> std::io::Result<Self> {
        let (groups, waiting) = mpsc::channel::<(Vec<Write>, oneshot::Sender<Outcomes>)>();
        let (alive, ended) = oneshot::channel::<()>();
        std::thread::Builder::new().name("sqlite-writer".into()).spawn(move || {
            let mut database = SqliteFile { path: file, connection: None };
            for (group, done) in waiting {
                let _may_have_stopped = done.send(database.commit_group(group));
            }
            drop(database);
            drop(alive);
        })?;
        Ok(Self { groups, ended })
    }

    pub async fn commit(&self, group: Vec<Write>) -> Outcomes {
        let (done, outcomes) = oneshot::channel();
        let _then_there_are_none = self.groups.send((group, done));
        outcomes.await.unwrap_or_default()
    }

    pub async fn stop(self) {
        drop(self.groups);
        let _sender_has_gone = self.ended.await;
    }
}

struct SqliteFile {
    path: Arc<Path>,
    connection: Option<Connection>,
}

impl SqliteFile {
    /// When a group fails, each write is tried alone, so that one cannot fail the others.
    fn commit_group(&mut self, group: Vec<Write>) -> Outcomes {
        let is_joint = group.len() > 1 && group.iter().all(|write| !write.is_alone);
        let committed = is_joint && self.transact(&group).is_ok();
        let outcome = |write| {
            let result =
                if committed { Ok(()) } else { self.transact(std::slice::from_ref(&write)) };
            (write, result)
        };
        group.into_iter().map(outcome).collect()
    }

    fn transact(&mut self, writes: &[Write]) -> Result<(), StorageError> {
        let mut connection = self.connection.take().map_or_else(|| self.open(), Ok)?;
        let result = transact(&mut connection, writes);
        // Closing it ends a transaction that could not be rolled back.
        self.connection = Some(connection).filter(Connection::is_autocommit);
        result
    }

    fn open(&self) -> rusqlite::Result<Connection> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(&self.path, flags)?;
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        connection.execute_batch(PRAGMAS)?;
        Ok(connection)
    }
}

fn transact(connection: &mut Connection, writes: &[Write]) -> Result<(), StorageError> {
    // One statement is a transaction by itself.
    if let [Write { statements, .. }] = writes
        && let [statement] = &statements[..]
    {
        return statement.execute_on_file(connection);
    }
    let transaction = connection.transaction()?;
    for statement in writes.iter().flat_map(|write| &write.statements) {
        statement.execute_on_file(&transaction)?;
    }
    Ok(transaction.commit()?)
}
