//! The room runtime: one task for each live game, the same for every kind of game.
//!
//! A call is queued to the room, applied after any overdue deadlines, and journalled. Only then is
//! it answered and broadcast. A room that nobody needs is unloaded, and comes back from its journal.
//! Where nodes share the database, each has its own copy of a room, and catches up under its lock.

mod heartbeat;
mod journal;
mod room;
mod room_call;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use stihia_shared::Millis;
use stihia_shared::game::{Game, Timeline};
use stihia_shared::refusal::Refusal;
use tokio::sync::{mpsc, oneshot};

pub(crate) use self::heartbeat::sweep;
pub(crate) use self::journal::{compact, read_page, read_whole};
use self::room::Room;
use self::room_call::RoomCall;
use crate::clock::Clock;
use crate::storage::{Database, Signal, Signals, Statement, StorageError};

/// A room with no call, no listener and no near deadline is unloaded after this.
pub const IDLE_AFTER: Duration = Duration::from_secs(20);
/// Room for every player of the largest game to have a few calls waiting.
const INBOX_CAPACITY: usize = 65_536;

/// Where the outputs of a kind of game go.
pub trait Outlet<G: Game>: Send + Sync + 'static {
    /// While calls overlap, commits are up to this far apart, since a sync costs as much as many
    /// calls. A call's time is that of its receipt, so the wait costs no points.
    const BATCH_GAP: Duration = Duration::from_millis(85);

    /// Gives the game any commands that it waits for and cannot make itself, such as a question
    /// from a deck. They are journalled, so a replay needs no outlet.
    fn supply(&self, _timeline: &mut Timeline<G>) {}

    /// What to write in the same transaction as the output's cause.
    fn record(&self, room: &str, game: &G, output: &G::Output, now: Millis) -> Vec<Statement>;

    /// Called in order, once the output is durable, on every node that has the room loaded. The
    /// game is as the output's whole batch left it.
    fn publish(
        &self,
        room: &str,
        game: &G,
        output: G::Output,
        now: Millis,
    ) -> impl Future<Output = ()> + Send;

    /// Someone on this node is waiting for the room's outputs.
    fn is_heard(&self, _room: &str) -> bool {
        false
    }
}

type Inboxes<G> = HashMap<String, mpsc::Sender<RoomCall<G>>>;

struct Registry<G: Game, O> {
    database: Database,
    clock: Clock,
    outlet: O,
    idle_after: Duration,
    inboxes: Mutex<Inboxes<G>>,
    held: AtomicBool,
}

impl<G: Game, O> Registry<G, O> {
    fn inboxes(&self) -> MutexGuard<'_, Inboxes<G>> {
        self.inboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Any call makes a room catch up and look at its deadlines. One whose queue is full will anyway.
    fn nudge(&self, inbox: &mpsc::Sender<RoomCall<G>>) {
        let nothing =
            RoomCall::new(self.clock.stamp(), |_| Ok(()), Vec::new(), oneshot::channel().0);
        let _may_be_full = inbox.try_send(nothing);
    }

    fn is_held(&self) -> bool {
        self.held.load(Ordering::Acquire)
    }

    /// A room with a deadline up to this time must be in memory.
    fn horizon(&self) -> Millis {
        self.clock.now() + self.idle_after.as_millis() as Millis
    }
}

pub struct Rooms<G: Game, O>(Arc<Registry<G, O>>);

impl<G: Game, O: Outlet<G>> Rooms<G, O> {
    pub fn new(database: Database, clock: Clock, outlet: O, idle_after: Duration) -> Self {
        let (inboxes, held) = Default::default();
        Self(Arc::new(Registry { database, clock, outlet, idle_after, inboxes, held }))
    }

    /// Until `resume`, calls are served but no deadline fires.
    pub fn held(self) -> Self {
        self.0.held.store(true, Ordering::Release);
        self
    }

    /// Replays the rooms whose deadlines are near or past, and keeps doing so from now on.
    pub async fn resume(&self) -> Result<(), StorageError> {
        self.0.held.store(false, Ordering::Release);
        self.0.inboxes().values().for_each(|inbox| self.0.nudge(inbox));
        tokio::spawn(Self::follow_others(Arc::downgrade(&self.0), self.0.database.signals()));
        self.wake_due().await?;
        tokio::spawn(Self::keep_waking(Arc::downgrade(&self.0), self.0.idle_after / 2));
        Ok(())
    }

    /// Stores a new room together with `extra`.
    pub async fn create(
        &self,
        id: &str,
        setup: G::Setup,
        extra: Vec<Statement>,
    ) -> Result<(), StorageError> {
        let mut statements = vec![journal::create::<G>(id, setup)?];
        statements.extend(extra);
        self.0.database.commit(statements).await?;
        // Arms its first deadline. The room is stored, so a failure here loses nothing.
        let _ = self.call(id, |_| Ok(())).await;
        Ok(())
    }

    /// Runs `work` in the room, at the time of this call. The result, even of a mere read, is
    /// returned only once everything that `work` could see is durable.
    pub async fn call<T: Send + 'static>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Timeline<G>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.call_with(id, work, Vec::new()).await
    }

    /// The same, and unless `work` refuses, `extra` is written in one transaction with its effects.
    pub async fn call_with<T: Send + 'static>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Timeline<G>) -> Result<T, Refusal> + Send + 'static,
        extra: Vec<Statement>,
    ) -> Result<T, Refusal> {
        let (reply, result) = oneshot::channel();
        {
            // Under this lock a room cannot unload, and times enter its queue in order.
            let mut inboxes = self.0.inboxes();
            let call = RoomCall::new(self.0.clock.stamp(), work, extra, reply);
            if inboxes.get(id).is_none_or(mpsc::Sender::is_closed) {
                let (sender, inbox) = mpsc::channel(INBOX_CAPACITY);
                inboxes.insert(id.into(), sender);
                tokio::spawn(Room::new(id, self.0.clone(), inbox).run());
            }
            inboxes[id].try_send(call).map_err(|_| Refusal::Unavailable)?;
        }
        result.await.unwrap_or(Err(Refusal::Unavailable))
    }

    /// Edits what is stored of a room's past, in ways that must not change its replay.
    pub async fn redact(
        &self,
        id: &str,
        in_setup: impl Fn(&mut G::Setup),
        in_command: impl Fn(&mut G::Command),
    ) -> Result<(), StorageError> {
        loop {
            match journal::redact::<G>(&self.0.database, id, &in_setup, &in_command).await {
                Err(error) if error.is_overtaken() => {}
                redacted => return redacted,
            }
        }
    }

    /// What is stored of it makes no sense, so trying again would not help.
    pub async fn is_unreadable(&self, id: &str) -> Result<bool, StorageError> {
        match read_whole::<G>(&mut *self.0.database.pool().acquire().await?, id).await {
            Err(StorageError::Json(_)) => Ok(true),
            read => read.map(|_| false),
        }
    }

    pub fn loaded_count(&self) -> usize {
        self.0.inboxes().len()
    }

    async fn wake_due(&self) -> Result<(), StorageError> {
        for id in journal::due::<G>(&self.0.database, self.0.horizon()).await? {
            if self.0.inboxes().get(&id).is_none_or(mpsc::Sender::is_closed) {
                // A room that cannot load has logged why, and must not hold up the rest.
                let _ = self.call(&id, |_| Ok(())).await;
            }
        }
        Ok(())
    }

    async fn follow_others(registry: Weak<Registry<G, O>>, mut signals: Signals) {
        while let Some((signal, registry)) = signals.next().await.zip(registry.upgrade()) {
            let inboxes = registry.inboxes();
            let behind = match signal {
                Signal::Room(id) => Vec::from_iter(inboxes.get(&id)),
                Signal::Missed => Vec::from_iter(inboxes.values()),
                _ => continue,
            };
            behind.into_iter().for_each(|inbox| registry.nudge(inbox));
        }
    }

    async fn keep_waking(registry: Weak<Registry<G, O>>, period: Duration) {
        loop {
            tokio::time::sleep(period).await;
            let Some(registry) = registry.upgrade() else { return };
            if let Err(error) = Self(registry).wake_due().await {
                error.log("could not look for rooms to wake");
            }
        }
    }
}
