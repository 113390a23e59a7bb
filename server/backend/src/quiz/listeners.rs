//! The sockets of one game on this node.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use stihia_shared::account::{Caller, UserId};

use crate::sockets::Socket;

#[derive(Clone)]
pub struct Listener {
    pub socket: Socket,
    pub by: Caller,
    /// For a live socket, the `seq` that its hello had.
    pub greeted_at: Option<u64>,
    /// The host or the projector.
    pub is_in_front: bool,
}

impl Listener {
    pub fn is_live(&self) -> bool {
        self.greeted_at.is_some()
    }

    /// Its hello did not already cover this news.
    pub fn lacks(&self, seq: u64) -> bool {
        self.greeted_at < Some(seq)
    }

    /// Counts can wait for its next write, which its beat makes sure of.
    pub fn is_patient(&self) -> bool {
        self.is_live() && !self.is_in_front
    }

    fn key(&self) -> (UserId, u64) {
        (self.by.id, self.socket.number())
    }
}

/// In the order of their users' ids, like the game's own tables, so that briefing a crowd reads
/// those from one end to the other.
#[derive(Clone, Default)]
pub struct Listeners(Arc<Mutex<BTreeMap<(UserId, u64), Listener>>>);

impl Listeners {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<(UserId, u64), Listener>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, listener: Listener) {
        self.lock().insert(listener.key(), listener);
    }

    pub fn remove(&self, listener: &Listener) {
        self.lock().remove(&listener.key());
    }

    pub fn is_empty(&self) -> bool {
        self.lock().is_empty()
    }

    pub fn has(&self, user: UserId) -> bool {
        self.lock().range(keys_of(user)).next().is_some()
    }

    pub fn pick(&self, mut is_wanted: impl FnMut(&Listener) -> bool) -> Vec<Listener> {
        self.lock().values().filter(|it| is_wanted(it)).cloned().collect()
    }

    /// For work that takes no time, since nobody can enter or leave meanwhile.
    pub fn for_each(&self, work: impl FnMut(&Listener)) {
        self.lock().values().for_each(work);
    }

    /// The same for one member's sockets.
    pub fn for_each_of(&self, user: UserId, mut work: impl FnMut(&Listener)) {
        self.lock().range(keys_of(user)).for_each(|(_, it)| work(it));
    }
}

fn keys_of(user: UserId) -> RangeInclusive<(UserId, u64)> {
    (user, 0)..=(user, u64::MAX)
}
