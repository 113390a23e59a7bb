//! The three auras.

use serde::{Deserialize, Serialize};

use crate::arena::rules::{CORNERED_STEP, FEAR_CAP, FEAR_STEP, TEAM_SPIRIT_STEP};
use crate::arena::{Stats, decimal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AuraId {
    Cornered,
    TeamSpirit,
    FearOfLoneliness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aura {
    pub id: AuraId,
    /// Of a percent, and negative for a weakening.
    #[serde(rename = "percent", with = "decimal::tenths")]
    pub tenths: i64,
}

impl Aura {
    /// The victim's, until the first intervention.
    pub fn cornered(attacker_level: i64, victim_level: i64) -> Option<Self> {
        let tenths = CORNERED_STEP * (attacker_level - victim_level);
        (tenths > 0).then_some(Self { id: AuraId::Cornered, tenths })
    }

    /// A side's, after it.
    pub fn by_sizes(own: usize, enemy: usize) -> Option<Self> {
        match own as i64 - enemy as i64 {
            0 => None,
            lead @ 1.. => Some(Self { id: AuraId::TeamSpirit, tenths: TEAM_SPIRIT_STEP * lead }),
            lag => Some(Self {
                id: AuraId::FearOfLoneliness,
                tenths: (FEAR_STEP * lag).max(-FEAR_CAP),
            }),
        }
    }
}

impl Stats {
    /// Rounded to the nearest, and never down to nothing.
    pub fn under(self, aura: Option<Aura>) -> Self {
        let factor = 1_000 + aura.map_or(0, |aura| aura.tenths);
        let scaled = |value: i64| ((value * factor + 500) / 1_000).max(1);
        Self { health: scaled(self.health), power: scaled(self.power) }
    }
}
