//! The elements, skills and question bonuses that exist. Their numbers are in `rules`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Element {
    Fire,
    Water,
    Earth,
    Air,
}

impl Element {
    pub const ALL: [Self; 4] = [Self::Fire, Self::Water, Self::Earth, Self::Air];
}

/// The strengths and the drawback that a player has on one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kit {
    Plain,
    Fire,
    Water,
    Earth,
    Air,
    Avatar,
}

impl Kit {
    pub const ALL: [Self; 6] =
        [Self::Fire, Self::Water, Self::Earth, Self::Air, Self::Avatar, Self::Plain];

    /// The kit that a player brings to every question.
    pub fn of(element: Option<Element>, avatar: bool) -> Self {
        match element {
            _ if avatar => Self::Avatar,
            None => Self::Plain,
            Some(Element::Fire) => Self::Fire,
            Some(Element::Water) => Self::Water,
            Some(Element::Earth) => Self::Earth,
            Some(Element::Air) => Self::Air,
        }
    }
}

/// Why a player's element is off on one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KitLoss {
    Fog,
    FirstAnswer,
    Miss,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Bonus {
    TopThree,
    BottomThree,
    BottomTwoByScorePlus,
    LuckyPlus,
    FirstAnswererLoseElement,
    WrongAnswerDisableElement,
    ReverseScoring,
    AllElementsBoost,
    #[serde(rename = "PROGRESSIVE_BONUS")]
    Progressive,
    #[serde(rename = "SEQUENTIAL_ORDER_BONUS")]
    SequentialOrder,
}

impl Bonus {
    pub const ALL: [Self; 10] = [
        Self::TopThree,
        Self::BottomThree,
        Self::BottomTwoByScorePlus,
        Self::LuckyPlus,
        Self::FirstAnswererLoseElement,
        Self::WrongAnswerDisableElement,
        Self::ReverseScoring,
        Self::AllElementsBoost,
        Self::Progressive,
        Self::SequentialOrder,
    ];

    pub fn counts_at_close(self) -> bool {
        matches!(
            self,
            Self::TopThree | Self::BottomThree | Self::BottomTwoByScorePlus | Self::LuckyPlus
        )
    }
}
