//! What holds when nodes share a PostgreSQL.

use futures::future::join_all;
use stihia_backend::rooms::IDLE_AFTER;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::counter::Command;
use crate::node::{GIVE_UP, HOUR, Node};
use crate::{number, run};

const CUT_ALL_OTHERS: &str = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()";

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn calls_on_two_nodes_make_one_history_which_both_tell() {
    let first = Node::new(IDLE_AFTER).await;
    let second = first.peer().await;
    second.sum().await.unwrap();
    let add_many = async |node: &Node| {
        let mut sums = Vec::new();
        for _ in 0..40 {
            sums.push(node.apply(Command::Add(1)).await.unwrap());
        }
        sums
    };
    let mut sums = join_all([&first, &second, &first, &second].map(add_many)).await.concat();
    sums.sort_unstable();
    assert_eq!(sums, Vec::from_iter(2..=161));
    for mut node in [first, second] {
        for &sum in &sums {
            assert_eq!(node.next_told().await, sum);
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_deadline_fires_once_even_if_one_clock_is_behind() {
    let mut first = Node::new(IDLE_AFTER).await;
    let mut second = first.peer().await;
    second.clock.skip(-HOUR);
    second.sum().await.unwrap();
    first.apply(Command::SetAlarm { after: 200 }).await.unwrap();
    assert_eq!([first.next_told().await, second.next_told().await], [2, 2]);
    assert_eq!(number(&first.database, "SELECT COUNT(*) FROM sums").await, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_was_cut_off_tells_what_it_missed() {
    let mut first = Node::new(IDLE_AFTER).await;
    run(&first.database, CUT_ALL_OTHERS).await;
    let second = first.peer().await;
    for amount in [1, 998] {
        second.apply(Command::Add(amount)).await.unwrap();
    }
    assert_eq!([first.next_told().await, first.next_told().await], [2, 1_000]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_node_leads_until_it_is_cut_off() {
    let first = Node::new(IDLE_AFTER).await;
    let (leading, has_led) = oneshot::channel();
    let lead_for_ever = first.database.as_leader(async {
        leading.send(()).unwrap();
        std::future::pending::<()>().await;
    });
    let cut_and_take_over = async {
        has_led.await.unwrap();
        let second = first.peer().await;
        assert!(timeout(GIVE_UP / 100, second.database.as_leader(async {})).await.is_err());
        run(&second.database, CUT_ALL_OTHERS).await;
        second.database.as_leader(async { "second" }).await
    };
    let outcomes = timeout(GIVE_UP, async { tokio::join!(lead_for_ever, cut_and_take_over) }).await;
    assert_eq!(outcomes, Ok((None, Some("second"))));
}
