//! What the runtime promises to every game.

use std::time::Duration;

use futures::future::join_all;
use stihia_backend::rooms::IDLE_AFTER;
use stihia_backend::storage::Statement;
use stihia_shared::refusal::Refusal;

use crate::counter::{Command, JINXED, ROUND};
use crate::node::{BRIEF_IDLE, GIVE_UP, HOUR, Node, ROOM};
use crate::{number, run};

#[tokio::test]
async fn calls_that_arrive_together_share_a_commit_and_keep_their_order() {
    let mut node = Node::new(IDLE_AFTER).await;
    let sums = join_all((0..25).map(|_| node.apply(Command::Add(1)))).await;
    assert_eq!(sums, (2..=26).map(Ok).collect::<Vec<_>>());
    assert_eq!((node.pages().await, node.next_told().await), (1, 2));
    assert_eq!(node.restart_after(0).await.sum().await, Ok(26));
}

#[tokio::test]
async fn reads_repeats_and_refusals_write_nothing() {
    let node = Node::new(IDLE_AFTER).await;
    assert_eq!(node.apply(Command::Add(0)).await, Ok(1));
    assert_eq!(node.apply(Command::Add(-1)).await, Err(Refusal::WrongPhase));
    assert_eq!((node.sum().await, node.pages().await), (Ok(1), 0));
}

#[tokio::test]
async fn extra_statements_share_the_fate_of_their_call() {
    let node = Node::new(IDLE_AFTER).await;
    let add = |amount, sql| {
        node.rooms.call_with(
            ROOM,
            move |it| it.apply(Command::Add(amount)),
            vec![Statement::new(sql)],
        )
    };
    assert_eq!(add(0, "INSERT INTO sums VALUES (100)").await, Ok(()));
    assert_eq!(add(-1, "INSERT INTO sums VALUES (200)").await, Err(Refusal::WrongPhase));
    assert_eq!(add(5, "INSERT INTO nowhere VALUES (400)").await, Err(Refusal::Unavailable));
    assert_eq!(add(2, "INSERT INTO sums VALUES (800)").await, Ok(()));
    assert_eq!(number(&node.database, "SELECT CAST(SUM(sum) AS BIGINT) FROM sums").await, 903);
}

#[tokio::test]
async fn a_failed_write_is_neither_acknowledged_nor_seen_nor_told_and_play_resumes() {
    let mut node = Node::new(IDLE_AFTER).await;
    // The journal's page goes in first, so this also shows that it is rolled back.
    run(&node.database, "ALTER TABLE sums RENAME TO hidden").await;
    let (write, read) = tokio::join!(node.apply(Command::Add(5)), node.sum());
    assert_eq!((write, read), (Err(Refusal::Unavailable), Err(Refusal::Unavailable)));
    assert_eq!((node.sum().await, node.pages().await), (Ok(1), 0));

    run(&node.database, "ALTER TABLE hidden RENAME TO sums").await;
    assert_eq!(node.apply(Command::Add(2)).await, Ok(3));
    assert_eq!(node.next_told().await, 3);
    assert_eq!(number(&node.database, "SELECT CAST(SUM(sum) AS BIGINT) FROM sums").await, 3);
}

#[tokio::test]
async fn a_deadline_fires_with_nobody_calling() {
    let mut node = Node::new(IDLE_AFTER).await;
    node.apply(Command::SetAlarm { after: 30 }).await.unwrap();
    assert_eq!(node.next_told().await, 2);
}

#[tokio::test]
async fn an_overdue_deadline_comes_before_the_command() {
    let node = Node::new(IDLE_AFTER).await;
    node.apply(Command::SetAlarm { after: HOUR }).await.unwrap();
    node.clock.skip(HOUR);
    assert_eq!(node.apply(Command::Add(10)).await, Ok(12));
}

#[tokio::test]
async fn a_held_room_takes_commands_ahead_of_its_overdue_deadline() {
    let node = Node::new(IDLE_AFTER).await;
    node.apply(Command::SetAlarm { after: HOUR }).await.unwrap();
    let mut node = node.held_after(2 * HOUR).await;
    assert_eq!((node.apply(Command::Add(10)).await, node.sum().await), (Ok(11), Ok(11)));
    node.rooms.resume().await.unwrap();
    assert_eq!([node.next_told().await, node.next_told().await], [11, 22]);
    assert_eq!(node.restart_after(0).await.sum().await, Ok(22));
}

#[tokio::test]
async fn a_deadline_that_passed_in_an_outage_has_fired_by_the_end_of_start_up() {
    let node = Node::new(IDLE_AFTER).await;
    node.apply(Command::SetAlarm { after: HOUR }).await.unwrap();
    let node = node.restart_after(2 * HOUR).await;
    assert_eq!(number(&node.database, "SELECT MAX(sum) FROM sums").await, 2);
    assert_eq!(node.restart_after(HOUR).await.sum().await, Ok(2));
}

#[tokio::test]
async fn an_idle_room_unloads_and_comes_back_for_a_call_or_for_its_deadline() {
    let mut node = Node::new(BRIEF_IDLE).await;
    node.apply(Command::SetAlarm { after: HOUR }).await.unwrap();
    node.until_unloaded().await;
    assert_eq!(node.apply(Command::Add(2)).await, Ok(3));
    node.until_unloaded().await;
    node.clock.skip(HOUR);
    assert_eq!([node.next_told().await, node.next_told().await], [3, 6]);
}

#[tokio::test(flavor = "multi_thread")]
async fn no_call_is_lost_to_a_room_that_is_just_unloading() {
    let idle = Duration::from_millis(2);
    let node = Node::new(idle).await;
    for sum in 2..200 {
        tokio::time::sleep(idle).await;
        assert_eq!(node.apply(Command::Add(1)).await, Ok(sum));
    }
}

#[tokio::test]
async fn a_snapshot_stands_in_for_the_pages_before_it() {
    let node = Node::new(IDLE_AFTER).await;
    node.apply(Command::Add(ROUND - 1)).await.unwrap();
    node.apply(Command::Add(7)).await.unwrap();
    run(&node.database, "UPDATE journal SET entries = 'unreadable' WHERE page = 0").await;
    let node = node.restart_after(0).await;
    assert_eq!(node.apply(Command::Add(1)).await, Ok(ROUND + 8));
}

#[tokio::test]
async fn a_damaged_room_is_unavailable_and_does_not_stop_start_up() {
    let node = Node::new(IDLE_AFTER).await;
    node.apply(Command::SetAlarm { after: HOUR }).await.unwrap();
    run(&node.database, "UPDATE rooms SET setup = 'unreadable'").await;
    let node = node.restart_after(HOUR).await;
    assert_eq!(node.sum().await, Err(Refusal::Unavailable));
    assert!(node.rooms.is_unreadable(ROOM).await.unwrap());
}

#[tokio::test]
async fn an_entry_that_no_longer_replays_costs_only_itself() {
    let node = Node::new(IDLE_AFTER).await;
    let start = node.sum().await.unwrap();
    for amount in [1, 2, 4] {
        node.apply(Command::Add(amount)).await.unwrap();
    }
    run(
        &node.database,
        "UPDATE journal SET entries = REPLACE(entries, ':1}', ':-1}') WHERE page = 0",
    )
    .await;
    run(&node.database, "UPDATE journal SET entries = 'unreadable' WHERE page = 1").await;
    assert_eq!(node.restart_after(0).await.apply(Command::Add(8)).await, Ok(start + 12));
}

#[tokio::test]
async fn a_room_survives_a_panic_in_its_game() {
    let node = Node::new(IDLE_AFTER).await;
    let panicking = node.rooms.call::<()>(ROOM, |timeline| {
        timeline.apply(Command::Add(5))?;
        panic!("a bug in the rules");
    });
    assert_eq!(panicking.await, Err(Refusal::Unavailable));
    assert_eq!(node.sum().await, Ok(1));
}

#[tokio::test]
async fn an_unknown_room_is_not_kept() {
    let node = Node::new(IDLE_AFTER).await;
    assert_eq!(node.rooms.call("other", |_| Ok(())).await, Err(Refusal::NoSuchGame));
    assert_eq!(node.rooms.loaded_count(), 1);
}

#[tokio::test]
async fn a_game_whose_own_move_is_refused_does_not_spin() {
    let node = Node::new(IDLE_AFTER).await;
    node.apply(Command::Add(JINXED - 1)).await.unwrap();
    assert_eq!(node.apply(Command::Add(1)).await, Ok(JINXED + 1));
}

#[tokio::test]
async fn a_countdown_runs_on_when_the_clock_is_set_back_with_or_without_a_restart() {
    let mut node = Node::new(IDLE_AFTER).await;
    node.apply(Command::SetAlarm { after: 300 }).await.unwrap();
    node.clock.skip(-HOUR);
    node.sum().await.unwrap();
    assert_eq!(node.next_told().await, 2);

    node.apply(Command::SetAlarm { after: 300 }).await.unwrap();
    let node = node.restart_after(-HOUR).await;
    let doubled = async {
        while node.sum().await != Ok(4) {
            tokio::time::sleep(BRIEF_IDLE).await;
        }
    };
    tokio::time::timeout(GIVE_UP, doubled).await.unwrap();
}
