//! A write, and what its commit tells to whom.

use rusqlite::ToSql;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;

use super::StorageError;

/// What a committed write means for the rest of this node, and for the other nodes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    Outbox(ChatId),
    /// For an account, whose chat only the database knows.
    OutboxOfAccount,
    Update(ChatId),
    /// Another node has added to this room's journal.
    Room(String),
    AccountDeleted(UserId),
    /// Some of the account's tokens were revoked.
    SignedOut(UserId),
    Managers,
    /// It was saved or deleted.
    Quiz(String),
    QuizEnded,
    /// A quiz was offered to the Arena, or withdrawn.
    Offers,
    /// Any number of signals were lost, so whatever is kept in memory may be out of date.
    Missed,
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
        self.arguments.push(Argument::Text(value.map(storable)));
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

    pub(super) fn signal(&self) -> Option<&Signal> {
        self.signal.as_ref()
    }

    pub(crate) async fn execute(&self, connection: &mut AnyConnection) -> Result<(), sqlx::Error> {
        let mut query = sqlx::query(self.sql);
        for argument in &self.arguments {
            query = match argument {
                Argument::Number(number) => query.bind(*number),
                Argument::Text(text) => query.bind(text.as_deref()),
                Argument::Bytes(bytes) => query.bind(bytes.as_slice()),
            };
        }
        self.check(query.execute(connection).await?.rows_affected())
    }

    pub(super) fn execute_on_file(&self, file: &rusqlite::Connection) -> Result<(), StorageError> {
        let mut prepared = file.prepare_cached(self.sql)?;
        for (number, argument) in (1..).zip(&self.arguments) {
            let value: &dyn ToSql = match argument {
                Argument::Number(number) => number,
                Argument::Text(text) => text,
                Argument::Bytes(bytes) => bytes,
            };
            // To SQLite `$2` is a name, and its index is its place in the text.
            if let Some(index) = prepared.parameter_index(&format!("${number}"))? {
                prepared.raw_bind_parameter(index, value)?;
            }
        }
        let mut rows = prepared.raw_query();
        while rows.next()?.is_some() {}
        Ok(self.check(file.changes())?)
    }

    fn check(&self, changed: u64) -> Result<(), sqlx::Error> {
        if self.needs_row && changed == 0 { Err(sqlx::Error::RowNotFound) } else { Ok(()) }
    }
}

/// PostgreSQL refuses a NUL in text, and one write that is always refused would stop a game for good.
pub(super) fn storable(text: String) -> String {
    if text.contains('\0') { text.replace('\0', "\u{FFFD}") } else { text }
}
