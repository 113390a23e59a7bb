//! The elements, and the kit that each gives. Their numbers are in `rules`.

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
