//! The order of the table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::UserId;
use crate::quiz::Points;

/// A place in the standings: the higher total first, then the shorter time, and then by the
/// [`TieOrder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing(Reverse<Points>, Millis, usize, UserId);

impl Standing {
    pub fn id(self) -> UserId {
        self.3
    }

    /// With the time of the player's right answers, which only the plain rules count.
    pub fn timed(self, right_ms: Millis) -> Self {
        Self(self.0, right_ms, self.2, self.3)
    }

    pub fn total(self) -> Points {
        self.0.0
    }
}

/// Who is ahead at equal totals: bots, then those listed here, and then the rest by id. A game lists
/// its players in the order of their Telegram ids, and so keeps the order without the ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<UserId>", into = "Vec<UserId>")]
pub struct TieOrder(BTreeMap<UserId, usize>);

impl TieOrder {
    pub fn standing(&self, id: UserId, total: Points) -> Standing {
        let unlisted = if id.is_bot() { 0 } else { usize::MAX };
        Standing(Reverse(total), 0, self.0.get(&id).copied().unwrap_or(unlisted), id)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Vec<UserId>> for TieOrder {
    fn from(listed: Vec<UserId>) -> Self {
        Self(listed.into_iter().zip(1..).collect())
    }
}

impl From<TieOrder> for Vec<UserId> {
    fn from(order: TieOrder) -> Self {
        let mut listed = Vec::from_iter(order.0);
        listed.sort_unstable_by_key(|&(_, place)| place);
        listed.into_iter().map(|(id, _)| id).collect()
    }
}
