//! The skills that a player can play once in a game. Their numbers are in `rules`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Skill {
    Boost,
    Shield,
    Thief,
    Gambit,
    Tide,
    Fog,
}

impl Skill {
    pub const ALL: [Self; 6] =
        [Self::Boost, Self::Shield, Self::Thief, Self::Gambit, Self::Tide, Self::Fog];

    /// Aimed at one of the leaders.
    pub fn is_attack(self) -> bool {
        matches!(self, Self::Thief | Self::Fog)
    }
}

/// Why a player cannot attack on this question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillLock {
    FewPlayers { needed: usize },
    Leading { top: usize },
    OnlyTeammates,
}
