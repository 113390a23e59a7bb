//! A line of a fight's log. It names nobody, so no name outlives its account.

use serde::{Deserialize, Serialize};

use crate::account::UserId;
use crate::arena::ItemKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Deed {
    Attacked {
        by: UserId,
        whom: UserId,
    },
    Intervened {
        by: UserId,
        whom: UserId,
    },
    Status {
        by: UserId,
        open: bool,
    },
    Healed {
        by: UserId,
        health: i64,
    },
    Summoned {
        by: UserId,
        scroll: ItemKind,
    },
    /// With a scroll, it was the monster of that scroll.
    Hit {
        by: UserId,
        whom: UserId,
        damage: i64,
        scroll: Option<ItemKind>,
    },
    Missed {
        by: UserId,
    },
    Fell {
        whom: UserId,
        killer: Option<UserId>,
        timeout: bool,
    },
    Surrendered {
        by: UserId,
    },
}
