//! A runtime with one room.

use std::sync::Arc;
use std::time::Duration;

use stihia_backend::Clock;
use stihia_backend::rooms::{IDLE_AFTER, Rooms};
use stihia_backend::storage::Database;
use stihia_shared::refusal::Refusal;
use tokio::sync::mpsc;

use crate::counter::{Command, Counter, Tap};
use crate::{Scratch, number, open, run};

pub const ROOM: &str = "room";
pub const HOUR: i64 = 3_600_000;
pub const BRIEF_IDLE: Duration = Duration::from_millis(50);
/// Only keeps a broken runtime from hanging the tests.
pub const GIVE_UP: Duration = Duration::from_secs(60);

pub struct Node {
    scratch: Arc<Scratch>,
    pub database: Database,
    pub clock: Clock,
    pub rooms: Rooms<Counter, Tap>,
    told: mpsc::UnboundedReceiver<i64>,
}

impl Node {
    /// With one room, whose sum is 1.
    pub async fn new(idle_after: Duration) -> Self {
        let node = Self::start(Scratch::new().into(), Clock::default(), idle_after).await;
        run(&node.database, "CREATE TABLE sums (sum BIGINT)").await;
        node.rooms.create(ROOM, 1, Vec::new()).await.unwrap();
        node
    }

    pub async fn start(scratch: Arc<Scratch>, clock: Clock, idle_after: Duration) -> Self {
        let node = Self::held(scratch, clock, idle_after).await;
        node.rooms.resume().await.unwrap();
        node
    }

    async fn held(scratch: Arc<Scratch>, clock: Clock, idle_after: Duration) -> Self {
        let (database, (tap, told)) = (open(&scratch).await, mpsc::unbounded_channel());
        let rooms = Rooms::new(database.clone(), clock.clone(), Tap(tap), idle_after).held();
        Self { scratch, database, clock, rooms, told }
    }

    /// Another node on the same database, with a clock of its own.
    pub async fn peer(&self) -> Self {
        Self::start(self.scratch.clone(), Clock::default(), IDLE_AFTER).await
    }

    /// Closing the pool keeps the old tasks from writing anything more, as a crash would.
    pub async fn held_after(self, outage: i64) -> Self {
        self.database.close().await;
        self.clock.skip(outage);
        Self::held(self.scratch, self.clock, IDLE_AFTER).await
    }

    pub async fn restart_after(self, outage: i64) -> Self {
        let node = self.held_after(outage).await;
        node.rooms.resume().await.unwrap();
        node
    }

    pub async fn apply(&self, command: Command) -> Result<i64, Refusal> {
        self.rooms
            .call(ROOM, |timeline| timeline.apply(command).map(|()| timeline.game().sum))
            .await
    }

    pub async fn sum(&self) -> Result<i64, Refusal> {
        self.rooms.call(ROOM, |timeline| Ok(timeline.game().sum)).await
    }

    pub async fn pages(&self) -> i64 {
        number(&self.database, "SELECT COUNT(*) FROM journal").await
    }

    pub async fn next_told(&mut self) -> i64 {
        tokio::time::timeout(GIVE_UP, self.told.recv()).await.unwrap().unwrap()
    }

    pub async fn until_unloaded(&self) {
        let unloading = async {
            while self.rooms.loaded_count() > 0 {
                tokio::time::sleep(BRIEF_IDLE).await;
            }
        };
        tokio::time::timeout(GIVE_UP, unloading).await.unwrap();
    }
}
