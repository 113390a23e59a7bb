//! The database's settings, and group commit.

use futures::future::join_all;
use stihia_backend::storage::{Condition, Database, Statement, StorageError, examine};

use crate::{Scratch, number, open, run};

#[tokio::test]
async fn every_connection_waits_for_the_disk() {
    let scratch = Scratch::new();
    let database = open(&scratch).await;
    let (query, expected) = match scratch.url.starts_with("sqlite:") {
        true => (
            "SELECT journal_mode || ' ' || synchronous FROM pragma_journal_mode, pragma_synchronous",
            "wal 2",
        ),
        false => (
            "SELECT setting || ' ' || source FROM pg_settings WHERE name = 'synchronous_commit'",
            "on session",
        ),
    };
    let pool = database.pool();
    let connections = join_all((0..pool.options().get_max_connections()).map(|_| pool.acquire()));
    for mut connection in connections.await.into_iter().map(Result::unwrap) {
        let settings: String = sqlx::query_scalar(query).fetch_one(&mut *connection).await.unwrap();
        assert_eq!(settings, expected);
    }
}

#[tokio::test]
async fn any_text_can_be_stored() {
    let scratch = Scratch::new();
    let database = open(&scratch).await;
    database
        .commit(vec![
            Statement::new("INSERT INTO users (id, name, created_at) VALUES (1, $1, 0)")
                .text("a\0b"),
        ])
        .await
        .unwrap();
    assert_eq!(number(&database, "SELECT COUNT(*) FROM users WHERE name = 'a\u{FFFD}b'").await, 1);
}

#[tokio::test]
async fn one_bad_write_fails_whole_and_alone() {
    let scratch = Scratch::new();
    let database = open(&scratch).await;
    let user = |id| {
        Statement::new("INSERT INTO users (id, name, created_at) VALUES ($1, 'name', 0)").number(id)
    };
    let writes = [vec![user(1)], vec![user(20), user(1)], vec![user(300)]];
    let results = join_all(writes.map(|statements| database.commit(statements))).await;
    let duplicates: Vec<_> =
        results.into_iter().map(|it| it.map_err(|it| it.is_duplicate())).collect();
    assert_eq!(duplicates, [Ok(()), Err(true), Ok(())]);
    assert_eq!(number(&database, "SELECT CAST(SUM(id) AS BIGINT) FROM users").await, 301);
}

#[tokio::test]
async fn a_checkup_tells_the_format_and_migrates_nothing() {
    let scratch = Scratch::new();
    assert!(matches!(
        examine(&scratch.url).await,
        Ok(Condition::NoFile(_) | Condition::NoDatabase)
    ));
    let database = open(&scratch).await;
    assert_eq!(examine(&scratch.url).await.unwrap(), Condition::Current);
    run(&database, "DELETE FROM _sqlx_migrations WHERE version > 7").await;
    assert_eq!(examine(&scratch.url).await.unwrap(), Condition::Older);
    assert_eq!(number(&database, "SELECT COUNT(*) FROM _sqlx_migrations").await, 1);
}

#[tokio::test]
async fn a_database_of_an_unknown_format_is_refused_untouched() {
    let scratch = Scratch::new();
    let database = open(&scratch).await;
    run(&database, "DELETE FROM _sqlx_migrations WHERE version > 7").await;
    run(&database, "UPDATE _sqlx_migrations SET version = 6").await;
    assert!(matches!(Database::open(&scratch.url).await, Err(StorageError::Unreleased)));
    run(&database, "UPDATE _sqlx_migrations SET version = 999").await;
    database.close().await;
    let bytes = || scratch.url.strip_prefix("sqlite://").map(|file| std::fs::read(file).unwrap());
    let before = bytes();
    assert!(matches!(Database::open(&scratch.url).await, Err(StorageError::Newer)));
    assert_eq!(bytes(), before);
    assert_eq!(examine(&scratch.url).await.unwrap(), Condition::Newer);
}
