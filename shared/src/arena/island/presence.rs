//! Who is connected. Each node vouches for its own sockets, for as long as it keeps saying so.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::UserId;
use crate::arena::NodeId;

/// A node that has been silent for this long has died, and its sockets with it.
pub const LEASE_MS: Millis = 30_000;

/// Who has a socket on each node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Presence(BTreeMap<NodeId, BTreeSet<UserId>>);

impl Presence {
    pub fn has(&self, user: UserId) -> bool {
        self.0.values().any(|users| users.contains(&user))
    }

    pub fn on(&self, node: NodeId) -> Option<&BTreeSet<UserId>> {
        self.0.get(&node)
    }

    pub fn everyone(&self) -> impl Iterator<Item = UserId> {
        self.0.values().flatten().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the end of the node's lease, if it has anyone left.
    pub fn report(
        &mut self,
        node: NodeId,
        came: &[UserId],
        went: &[UserId],
        now: Millis,
    ) -> Option<Millis> {
        let users = self.0.entry(node).or_default();
        users.extend(came);
        went.iter().for_each(|user| _ = users.remove(user));
        self.0.retain(|_, users| !users.is_empty());
        self.0.contains_key(&node).then_some(now + LEASE_MS)
    }

    pub fn lose(&mut self, node: NodeId) {
        self.0.remove(&node);
    }
}
