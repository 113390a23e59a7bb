//! What a game wants of a player who is on another page.

use serde::{Deserialize, Serialize};

use crate::Millis;

/// The reply of `account/summons`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summonses {
    pub summonses: Vec<Summons>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summons {
    /// The game's page.
    pub path: String,
    /// Otherwise it has just ended, and another may follow.
    pub is_running: bool,
    pub need: Option<Need>,
}

/// Something that the player loses by missing: check-in, a question, or a round of a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Need {
    /// Tells it from the game's other needs.
    pub number: u64,
    pub left_ms: Millis,
}
