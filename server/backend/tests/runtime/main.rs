//! The room runtime and storage, against a real database and a game that is not the quiz.

#![allow(clippy::unwrap_used)]

mod counter;
mod long_lived;
mod node;
mod nodes;
mod rooms;
#[path = "../scratch/mod.rs"]
mod scratch;
mod stopping;
mod storage;

use scratch::Scratch;
use stihia_backend::storage::Database;

async fn open(scratch: &Scratch) -> Database {
    Database::open(&scratch.url).await.unwrap()
}

async fn run(database: &Database, sql: &'static str) {
    sqlx::raw_sql(sql).execute(database.pool()).await.unwrap();
}

async fn number(database: &Database, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(database.pool()).await.unwrap()
}
