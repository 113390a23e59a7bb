//! One member of a fight.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Aura, Side};
use crate::Millis;
use crate::account::UserId;
use crate::arena::{Faction, ItemKind, Reward, Stats};
use crate::team::Mark;

/// Full health, in parts so fine that any health converts to them and back exactly.
const WHOLE: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Standing,
    Killed,
    TimedOut,
    Surrendered,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub options: Vec<usize>,
    pub text: Option<String>,
    pub at_ms: Millis,
    pub right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    pub scroll: ItemKind,
    pub power: i64,
    /// It hits at the end of this round, and of every other after it.
    pub first_hit: u32,
}

/// Its level and parameters stay as they were when it came in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: UserId,
    pub side: Side,
    pub faction: Faction,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Mark>,
    pub level: i64,
    /// Before auras.
    pub stats: Stats,
    /// What is left of `WHOLE`. It is kept as a share, which an aura therefore cannot change.
    share: i64,
    pub fate: Fate,
    pub from_round: u32,
    pub aim: Option<UserId>,
    /// In the current round.
    pub answer: Option<Answer>,
    /// The damage that it has taken from each enemy.
    pub wounds: BTreeMap<UserId, i64>,
    pub has_drunk: bool,
    pub monster: Option<Monster>,
    pub earned: Reward,
    /// The change that its kills have made.
    #[serde(default)]
    pub bloodlust: i64,
    /// The level that its rewards have led to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new_level: Option<i64>,
}

impl Fighter {
    pub fn new(id: UserId, side: Side, faction: Faction, level: i64, stats: Stats) -> Self {
        Self {
            id,
            side,
            faction,
            team: None,
            level,
            stats,
            share: WHOLE,
            fate: Fate::Standing,
            from_round: 1,
            aim: None,
            answer: None,
            wounds: BTreeMap::new(),
            has_drunk: false,
            monster: None,
            earned: Reward::default(),
            bloodlust: 0,
            new_level: None,
        }
    }

    pub fn stands(&self) -> bool {
        self.fate == Fate::Standing
    }

    /// It answers in this round, and can be hit.
    pub fn plays(&self, round: u32) -> bool {
        self.stands() && self.from_round <= round
    }

    /// Rounded up, so that no aura kills.
    pub fn health(&self, aura: Option<Aura>) -> i64 {
        (self.share * self.stats.under(aura).health + WHOLE - 1) / WHOLE
    }

    pub fn change_health(&mut self, change: i64, aura: Option<Aura>) {
        let most = self.stats.under(aura).health;
        self.share = (self.health(aura) + change).clamp(0, most) * WHOLE / most;
    }
}
