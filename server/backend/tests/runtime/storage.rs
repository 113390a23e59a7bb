//! The database's settings, and group commit.

use futures::future::join_all;
use stihia_backend::storage::{Condition, Statement, examine};
use tempfile::TempDir;

use crate::{number, open, run};

#[tokio::test]
async fn every_connection_is_in_wal_mode_with_full_sync() {
    let folder = TempDir::new().unwrap();
    let database = open(&folder).await;
    let pool = database.pool();
    let connections = join_all((0..pool.options().get_max_connections()).map(|_| pool.acquire()));
    for mut connection in connections.await.into_iter().map(Result::unwrap) {
        let query = sqlx::query_as("SELECT * FROM pragma_journal_mode, pragma_synchronous");
        let settings: (String, i64) = query.fetch_one(&mut *connection).await.unwrap();
        assert_eq!(settings, ("wal".into(), 2));
    }
}

#[tokio::test]
async fn one_bad_write_fails_whole_and_alone() {
    let folder = TempDir::new().unwrap();
    let database = open(&folder).await;
    let user = |id| Statement::new("INSERT INTO users VALUES ($1, 'name', 0)").number(id);
    let writes = [vec![user(1)], vec![user(20), user(1)], vec![user(300)]];
    let results = join_all(writes.map(|statements| database.commit(statements))).await;
    let duplicates: Vec<_> =
        results.into_iter().map(|it| it.map_err(|it| it.is_duplicate())).collect();
    assert_eq!(duplicates, [Ok(()), Err(true), Ok(())]);
    assert_eq!(number(&database, "SELECT SUM(id) FROM users").await, 301);
}

#[tokio::test]
async fn a_checkup_tells_the_format_and_migrates_nothing() {
    let folder = TempDir::new().unwrap();
    let (database, url) =
        (open(&folder).await, format!("sqlite://{}/test.db", folder.path().display()));
    assert_eq!(examine(&url).await.unwrap(), Condition::Current);
    run(&database, "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1").await;
    assert_eq!(examine(&url).await.unwrap(), Condition::Newer);
    run(&database, "DROP TABLE _sqlx_migrations").await;
    assert_eq!(examine(&url).await.unwrap(), Condition::Older);
    assert_eq!(
        number(&database, "SELECT COUNT(*) FROM sqlite_master WHERE name LIKE '%migrations'").await,
        0
    );
}
