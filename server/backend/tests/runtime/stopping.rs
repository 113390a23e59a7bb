//! Background work outlives the database for a moment when the server stops.

use std::sync::Arc;
use std::{fs, thread};

use stihia_shared::refusal::Refusal;
use tempfile::NamedTempFile;
use tracing_subscriber::fmt::writer::MakeWriterExt;

use crate::node::{BRIEF_IDLE, Node};
use crate::run;

#[tokio::test]
async fn a_broken_database_is_logged_as_an_error_and_a_closed_one_is_not() {
    // A test's tasks all run on its thread, which tells their lines from those of other tests.
    let (log, own) = (NamedTempFile::new().unwrap(), thread::current().id());
    let writer =
        Arc::new(log.reopen().unwrap()).with_filter(move |_| thread::current().id() == own);
    tracing_subscriber::fmt().with_writer(writer).init();
    let errors = || fs::read_to_string(log.path()).unwrap().matches("ERROR").count();

    let stopped = Node::new(BRIEF_IDLE).await;
    stopped.until_unloaded().await;
    stopped.database.close().await;
    assert_eq!(stopped.sum().await, Err(Refusal::Unavailable));
    assert_eq!(Refusal::from(stopped.rooms.resume().await.unwrap_err()), Refusal::Unavailable);
    // Long enough for it to look for rooms to wake.
    tokio::time::sleep(2 * BRIEF_IDLE).await;
    assert_eq!(errors(), 0);

    let broken = Node::new(BRIEF_IDLE).await;
    run(&broken.database, "ALTER TABLE rooms RENAME TO lost").await;
    assert_eq!(Refusal::from(broken.rooms.resume().await.unwrap_err()), Refusal::Unavailable);
    assert!(errors() > 0);
}
