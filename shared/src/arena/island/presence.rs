//! Who is connected. Each node vouches for its own sockets, for as long as it keeps saying so.

use std::collections::BTreeSet;

use super::{Island, Timer, Turn};
use crate::Millis;
use crate::account::UserId;
use crate::arena::{Event, NodeId};

/// A node that has been silent for this long has died, and its sockets with it.
pub const LEASE_MS: Millis = 30_000;

impl Island {
    pub fn is_connected(&self, user: UserId) -> bool {
        self.nodes.values().any(|users| users.contains(&user))
    }

    /// Whom the island believes this node to have.
    pub fn connected_through(&self, node: NodeId) -> Option<&BTreeSet<UserId>> {
        self.nodes.get(&node)
    }

    pub(super) fn note_presence(
        &mut self,
        node: NodeId,
        came: &[UserId],
        went: &[UserId],
        turn: &mut Turn,
    ) {
        // After one node has stopped, another may be the first to be heard from.
        self.waive_outage(turn.now);
        let users = self.nodes.entry(node).or_default();
        users.extend(came);
        went.iter().for_each(|user| _ = users.remove(user));
        let lease = (!users.is_empty()).then_some(turn.now + LEASE_MS);
        self.timers.set(Timer::Lease(node), lease);
        self.nodes.retain(|_, users| !users.is_empty());
        if came.iter().chain(went).any(|&user| self.has_character(user)) {
            turn.events.push(Event::Island);
        }
    }

    pub(super) fn lose_node(&mut self, node: NodeId, turn: &mut Turn) {
        self.nodes.remove(&node);
        self.timers.set(Timer::Lease(node), None);
        turn.events.push(Event::Island);
    }
}
