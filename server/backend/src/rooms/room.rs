//! The task of one room.

use std::sync::Arc;
use std::time::Duration;

use stihia_shared::Millis;
use stihia_shared::game::{Game, Timeline};
use stihia_shared::refusal::Refusal;
use tokio::sync::{mpsc, oneshot};

use super::journal::Journal;
use super::{Outlet, Registry};
use crate::storage::{Statement, StorageError};

/// Bounds how long the first call of a batch waits for the last.
const MAX_BATCH: usize = 1_024;
/// How soon a room whose storage failed tries again by itself.
const RETRY_AFTER: Duration = Duration::from_millis(500);

/// Delivers a result if told that it is durable, and a refusal otherwise.
type Reply = Box<dyn FnOnce(bool) + Send>;
type Work<G> =
    Box<dyn FnOnce(Result<&mut Timeline<G>, Refusal>, &mut Vec<Statement>) -> Reply + Send>;

pub(super) struct Job<G: Game> {
    received_at: Millis,
    work: Work<G>,
}

impl<G: Game> Job<G> {
    pub fn new<T: Send + 'static>(
        received_at: Millis,
        work: impl FnOnce(&mut Timeline<G>) -> Result<T, Refusal> + Send + 'static,
        extra: Vec<Statement>,
        caller: oneshot::Sender<Result<T, Refusal>>,
    ) -> Self {
        let work: Work<G> = Box::new(|timeline, writes| {
            let result = timeline.and_then(work);
            if result.is_ok() {
                writes.extend(extra);
            }
            Box::new(|durable| {
                // A caller who has gone needs no answer.
                let _ = caller.send(if durable { result } else { Err(Refusal::Unavailable) });
            })
        });
        Self { received_at, work }
    }

    fn refuse(self, refusal: Refusal) {
        (self.work)(Err(refusal), &mut Vec::new())(true);
    }
}

pub(super) struct Room<G: Game, O> {
    id: String,
    registry: Arc<Registry<G, O>>,
    inbox: mpsc::Receiver<Job<G>>,
}

impl<G: Game, O: Outlet<G>> Room<G, O> {
    pub fn new(id: &str, registry: Arc<Registry<G, O>>, inbox: mpsc::Receiver<Job<G>>) -> Self {
        Self { id: id.into(), registry, inbox }
    }

    /// After any failure the game in memory is dropped, and the journal is the truth again.
    pub async fn run(mut self) {
        loop {
            let refusal = match Journal::load::<G>(&self.registry.database, &self.id).await {
                Ok(Some((journal, timeline))) => match self.serve(journal, timeline).await {
                    Ok(()) => return,
                    Err(error) => {
                        tracing::error!(room = self.id, %error, "could not append to the journal");
                        tokio::time::sleep(RETRY_AFTER).await;
                        continue;
                    }
                },
                Ok(None) => Refusal::NoSuchGame,
                Err(error) => {
                    tracing::error!(room = self.id, %error, "could not load the room");
                    Refusal::Unavailable
                }
            };
            self.registry.inboxes().remove(&self.id);
            while let Ok(job) = self.inbox.try_recv() {
                job.refuse(refusal.clone());
            }
            return;
        }
    }

    /// Returns once the room has unloaded.
    async fn serve(
        &mut self,
        mut journal: Journal,
        mut timeline: Timeline<G>,
    ) -> Result<(), StorageError> {
        let registry = self.registry.clone();
        let mut jobs = Vec::new();
        loop {
            let deadline = timeline.next_wake();
            let patience = deadline.map_or(Duration::MAX, |it| registry.clock.until(it));
            let arrival = self.inbox.recv_many(&mut jobs, MAX_BATCH);
            let timed_out = tokio::time::timeout(patience.min(registry.idle_after), arrival).await;
            if timed_out.is_err() {
                // Calls are stamped under this lock. With none waiting, none can turn up later
                // that was received in time for a deadline which is about to fire.
                let mut inboxes = registry.inboxes();
                if !self.inbox.is_empty() {
                    continue;
                }
                if deadline.is_none_or(|deadline| deadline > registry.horizon()) {
                    inboxes.remove(&self.id);
                    return Ok(());
                }
                let now = registry.clock.now();
                drop(inboxes);
                timeline.advance(now);
            }

            let mut writes = Vec::new();
            let run = |job: Job<G>| {
                timeline.advance(job.received_at);
                (job.work)(Ok(&mut timeline), &mut writes)
            };
            let replies: Vec<Reply> = jobs.drain(..).map(run).collect();
            let committed = self.commit(&mut journal, &mut timeline, writes).await;
            replies.into_iter().for_each(|reply| reply(committed.is_ok()));
            for event in committed? {
                registry.outlet.publish(&self.id, event).await;
            }
        }
    }

    /// Journals what has happened, and returns the events that may now be told.
    async fn commit(
        &mut self,
        journal: &mut Journal,
        timeline: &mut Timeline<G>,
        mut statements: Vec<Statement>,
    ) -> Result<Vec<G::Event>, StorageError> {
        let progress = timeline.take_progress();
        if !progress.entries.is_empty() {
            let (outlet, now) = (&self.registry.outlet, timeline.now());
            statements.extend(journal.append(&self.id, timeline, &progress.entries)?);
            let record = |event| outlet.record(&self.id, timeline.game(), event, now);
            statements.extend(progress.events.iter().flat_map(record));
        }
        if !statements.is_empty() {
            self.registry.database.commit(statements).await?;
        }
        Ok(progress.events)
    }
}
