//! The room runtime and storage, against a real database and a game that is not the quiz.

#![allow(clippy::unwrap_used)]

mod counter;
mod rooms;
mod storage;

use stihia_backend::storage::Database;
use tempfile::TempDir;

async fn open(folder: &TempDir) -> Database {
    Database::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap()
}

async fn run(database: &Database, sql: &'static str) {
    sqlx::raw_sql(sql).execute(database.pool()).await.unwrap();
}

async fn number(database: &Database, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(database.pool()).await.unwrap()
}
