//! The numbers of a character that a fight reads, and those that it adds to.

use serde::{Deserialize, Serialize};

use super::Gold;
use super::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub health: i64,
    pub power: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reward {
    pub experience: i64,
    pub points: i64,
    pub gold: Gold,
}

impl Stats {
    pub fn at_level(level: i64, rules: &Rules) -> Self {
        Self {
            health: rules.health_base + rules.health_per_level * level,
            power: rules.power_base + rules.power_per_level * level,
        }
    }
}

impl std::ops::AddAssign for Reward {
    fn add_assign(&mut self, more: Self) {
        self.experience += more.experience;
        self.points += more.points;
        self.gold += more.gold;
    }
}
