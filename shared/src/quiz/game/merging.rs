//! How long a game gathers frequent news before it broadcasts it.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::quiz::wire::SMALL_ROOM;

const SHORTEST_MERGE_MS: Millis = 300;

/// Every broadcast costs a write per socket, so a larger room hears less often. A replay must meet
/// the same deadlines, so a game keeps the values that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merging {
    ms_per_member: Millis,
    large_room_ms: Millis,
}

impl Merging {
    pub const CURRENT: Self = Self { ms_per_member: 20, large_room_ms: 2_500 };

    pub(super) fn window(self, members: usize) -> Millis {
        match members {
            ..=SMALL_ROOM => SHORTEST_MERGE_MS.max(self.ms_per_member * members as Millis),
            _ => self.large_room_ms,
        }
    }
}
