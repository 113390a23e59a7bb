//! The task of one room.

use std::sync::Arc;
use std::time::Duration;

use stihia_shared::game::{Game, Timeline};
use stihia_shared::refusal::Refusal;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::heartbeat::{self, Heartbeat};
use super::journal::{Journal, Told};
use super::room_call::{Reply, RoomCall};
use super::{Outlet, Registry};
use crate::batches::Batches;
use crate::clock::{RoomTime, Stamp};
use crate::storage::StorageError;

/// Bounds how long the first call of a batch waits for the last.
const MAX_BATCH: usize = 1_024;
/// How soon a room whose storage failed tries again by itself.
const RETRY_AFTER: Duration = Duration::from_millis(500);

pub(super) struct Room<G: Game, O> {
    id: String,
    registry: Arc<Registry<G, O>>,
    inbox: Batches<RoomCall<G>>,
    time: RoomTime,
    heartbeat: Heartbeat,
    /// `None` until it has loaded.
    told: Option<Told>,
}

impl<G: Game, O: Outlet<G>> Room<G, O> {
    pub fn new(
        id: &str,
        registry: Arc<Registry<G, O>>,
        inbox: mpsc::Receiver<RoomCall<G>>,
    ) -> Self {
        Self {
            id: id.into(),
            registry,
            inbox: Batches::new(inbox),
            time: RoomTime::default(),
            heartbeat: Heartbeat::default(),
            told: None,
        }
    }

    /// After any failure the game in memory is dropped, and the journal is the truth again.
    pub async fn run(mut self) {
        let refusal = loop {
            let error = match self.load().await {
                Ok(None) => break Refusal::NoSuchGame,
                Ok(Some((journal, timeline))) => match self.serve(journal, timeline).await {
                    Ok(()) => return,
                    Err(error) => error,
                },
                Err(error) => {
                    self.refuse_waiting(&Refusal::Unavailable);
                    error
                }
            };
            if error.is_closed() {
                break Refusal::Unavailable;
            }
            tracing::error!(room = self.id, %error, "could not read or write the room's journal");
            // A room that was running outlasts an outage, for its deadlines and its listeners.
            if self.told.is_none() || !error.is_from_database() {
                break Refusal::Unavailable;
            }
            self.heartbeat.fail();
            sleep(RETRY_AFTER).await;
        };
        self.registry.inboxes().remove(&self.id);
        self.refuse_waiting(&refusal);
    }

    fn refuse_waiting(&mut self, refusal: &Refusal) {
        while let Ok(call) = self.inbox.queue.try_recv() {
            call.refuse(refusal.clone());
        }
    }

    async fn load(&mut self) -> Result<Option<(Journal, Timeline<G>)>, StorageError> {
        let mut connection = self.registry.database.pool().acquire().await?;
        let loaded = Journal::load(&mut connection, &self.id, self.told).await?;
        drop(connection);
        let Some((journal, timeline, missed)) = loaded else { return Ok(None) };
        self.time.has_reached(timeline.now(), self.registry.clock.stamp());
        self.heartbeat.wake();
        self.publish(&journal, timeline.game(), missed).await;
        Ok(Some((journal, timeline)))
    }

    /// Returns once the room has unloaded.
    async fn serve(
        &mut self,
        mut journal: Journal,
        mut timeline: Timeline<G>,
    ) -> Result<(), StorageError> {
        let registry = self.registry.clone();
        let mut calls = Vec::new();
        loop {
            let now = self.time.at(registry.clock.stamp());
            let left = timeline
                .next_wake()
                .filter(|_| !registry.is_held())
                .map(|it| Duration::from_millis((it - now).max(0).unsigned_abs()));
            let left = match timeline.game().countdown().is_some() {
                _ if self.heartbeat.has_doubts(&timeline) => Some(Duration::ZERO),
                true => left.map(|left| left.min(self.heartbeat.next_in(now))),
                false => left,
            };
            let patience = left.unwrap_or(Duration::MAX).min(registry.idle_after);
            let mut woke_at = None;
            if timeout(patience, self.inbox.queue.recv_many(&mut calls, MAX_BATCH)).await.is_err() {
                // Calls are stamped under this lock. With none waiting, none can turn up later
                // that was received in time for a deadline which is about to fire.
                let mut inboxes = registry.inboxes();
                if !self.inbox.queue.is_empty() {
                    continue;
                }
                if left.is_none_or(|left| left > 2 * registry.idle_after)
                    && timeline.game().countdown().is_none()
                    && !registry.outlet.is_heard(&self.id)
                {
                    inboxes.remove(&self.id);
                    return Ok(());
                }
                woke_at = Some(registry.clock.stamp());
            } else {
                self.inbox.fill(&mut calls, MAX_BATCH, O::BATCH_GAP).await;
            }
            let mut replies = Vec::new();
            let committed =
                self.transact(&mut journal, &mut timeline, woke_at, &mut calls, &mut replies).await;
            replies.into_iter().for_each(|reply| reply(committed.is_ok()));
            self.publish(&journal, timeline.game(), committed?).await;
        }
    }

    /// Runs the calls, journals what they did, and returns the outputs that may now be told. A call
    /// that it drops tells its caller that the room is unavailable.
    async fn transact(
        &mut self,
        journal: &mut Journal,
        timeline: &mut Timeline<G>,
        woke_at: Option<Stamp>,
        calls: &mut Vec<RoomCall<G>>,
        replies: &mut Vec<Reply>,
    ) -> Result<Vec<G::Output>, StorageError> {
        let Registry { database, clock, outlet, .. } = &*self.registry;
        let (mut outputs, mut statements) = (Vec::new(), Vec::new());
        let mut shared = database.begin_shared().await?;
        if let Some(transaction) = &mut shared {
            outputs = journal.catch_up(transaction, &self.id, timeline).await?;
            self.time.has_reached(timeline.now(), clock.stamp());
        }
        if self.heartbeat.has_doubts(timeline) {
            let first_call = calls.first().map(|call| call.received_at).or(woke_at);
            let now = self.time.at(first_call.unwrap_or_else(|| clock.stamp()));
            let stored = match &mut shared {
                Some(transaction) => heartbeat::last(transaction, &self.id).await?,
                None => heartbeat::last(&mut *database.pool().acquire().await?, &self.id).await?,
            };
            let outage = self.heartbeat.outage(stored, timeline, now, database.is_shared());
            if let Some(command) = outage.and_then(G::after_outage) {
                timeline.move_clock(now);
                let _may_have_nothing_to_give = timeline.apply(command);
            }
        }
        let (time, is_held) = (&mut self.time, self.registry.is_held());
        let mut reach = |timeline: &mut Timeline<G>, stamp| {
            if is_held {
                return timeline.move_clock(time.at(stamp));
            }
            timeline.advance(time.at(stamp));
            outlet.supply(timeline);
        };
        if let Some(stamp) = woke_at {
            reach(timeline, stamp);
        }
        for call in calls.drain(..) {
            reach(timeline, call.received_at);
            replies.push((call.work)(Ok(timeline), &mut statements));
        }

        let progress = timeline.take_progress();
        if !progress.entries.is_empty() {
            statements.extend(journal.append(&self.id, timeline, &progress.entries)?);
            let record = |output| outlet.record(&self.id, timeline.game(), output, timeline.now());
            statements.extend(progress.outputs.iter().flat_map(record));
        }
        let is_quiet = progress.entries.is_empty();
        let beat = self
            .heartbeat
            .beat(&self.id, timeline.now())
            .filter(|_| is_quiet && timeline.game().countdown().is_some());
        let wrote_at = (!is_quiet || beat.is_some()).then_some(timeline.now());
        statements.extend(beat);
        let syncs = !statements.is_empty();
        database.commit_in(shared, statements).await?;
        self.heartbeat.settle(wrote_at);
        if syncs {
            self.inbox.synced(replies.len());
        }
        outputs.extend(progress.outputs);
        Ok(outputs)
    }

    async fn publish(&mut self, journal: &Journal, game: &G, outputs: Vec<G::Output>) {
        self.told = Some(journal.told());
        let now = self.time.at(self.registry.clock.stamp());
        for output in outputs {
            self.registry.outlet.publish(&self.id, game, output, now).await;
        }
    }
}
