//! A game that keeps no history, and is snapshotted only now and then.

use stihia_backend::Clock;
use stihia_backend::rooms::{IDLE_AFTER, Outlet, Rooms};
use stihia_backend::storage::Statement;
use stihia_shared::Millis;
use stihia_shared::game::{Change, Game};
use stihia_shared::refusal::Refusal;
use tokio::sync::mpsc;

use crate::node::{GIVE_UP, ROOM};
use crate::{Scratch, number, open};

struct Tally(i64);

impl Game for Tally {
    const KIND: &'static str = "tally";
    const KEEPS_HISTORY: bool = false;
    const COMMITS_PER_SNAPSHOT: i64 = 4;

    type Setup = ();
    type Command = u8;
    type Output = i64;
    type Snapshot = i64;

    fn new((): ()) -> Self {
        Self(0)
    }

    fn apply(&mut self, _: &u8, _: Millis, outputs: &mut Vec<i64>) -> Result<Change, Refusal> {
        self.0 += 1;
        outputs.push(self.0);
        Ok(Change::Made)
    }

    fn next_deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _: Millis, _: &mut Vec<i64>) {}

    fn snapshot(&self) -> Option<i64> {
        Some(self.0)
    }

    fn restore(count: i64) -> Self {
        Self(count)
    }
}

struct Ear(mpsc::UnboundedSender<i64>);

impl Outlet<Tally> for Ear {
    fn record(&self, _: &str, _: &Tally, _: &i64, _: Millis) -> Vec<Statement> {
        Vec::new()
    }

    async fn publish(&self, _: &str, _: &Tally, count: i64, _: i64) {
        let _nobody_listens = self.0.send(count);
    }
}

/// It is not resumed, so it hears of other nodes only when it is called.
async fn node(scratch: &Scratch) -> (Rooms<Tally, Ear>, mpsc::UnboundedReceiver<i64>) {
    let (ear, heard) = mpsc::unbounded_channel();
    (Rooms::new(open(scratch).await, Clock::default(), Ear(ear), IDLE_AFTER), heard)
}

async fn count_on(rooms: &Rooms<Tally, Ear>) -> i64 {
    rooms.call(ROOM, |timeline| timeline.apply(0).map(|()| timeline.game().0)).await.unwrap()
}

#[tokio::test]
async fn it_loads_whole_after_any_number_of_commits_and_its_journal_stays_short() {
    let scratch = Scratch::new();
    let database = open(&scratch).await;
    node(&scratch).await.0.create(ROOM, (), Vec::new()).await.unwrap();
    for (count, pages) in (1..).zip([1, 2, 3, 3, 4, 5, 6, 3, 4]) {
        assert_eq!(count_on(&node(&scratch).await.0).await, count);
        assert_eq!(number(&database, "SELECT COUNT(*) FROM journal").await, pages);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_a_little_behind_a_snapshot_hears_everything_and_one_far_behind_still_catches_up() {
    for (missed, first_heard) in [(4, 2), (8, 10)] {
        let scratch = Scratch::new();
        let ((busy, _), (behind, mut heard)) = (node(&scratch).await, node(&scratch).await);
        behind.create(ROOM, (), Vec::new()).await.unwrap();
        assert_eq!(count_on(&behind).await, 1);
        for _ in 0..missed {
            count_on(&busy).await;
        }
        assert_eq!(count_on(&behind).await, missed + 2);
        let mut next = async || tokio::time::timeout(GIVE_UP, heard.recv()).await.unwrap().unwrap();
        assert_eq!([next().await, next().await], [1, first_heard]);
    }
}
