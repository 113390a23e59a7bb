//! What the temple sells. The numbers are in `rules`.

use serde::{Deserialize, Serialize};

pub type ItemId = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    Dagger,
    Sword,
    Jerkin,
    Mail,
    Potion,
    WolfScroll,
    GolemScroll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Weapon,
    Armour,
    Healing,
    Summoning,
}

impl ItemKind {
    pub const ALL: [Self; 7] = [
        Self::Dagger,
        Self::Sword,
        Self::Jerkin,
        Self::Mail,
        Self::Potion,
        Self::WolfScroll,
        Self::GolemScroll,
    ];

    pub fn purpose(self) -> Purpose {
        match self {
            Self::Dagger | Self::Sword => Purpose::Weapon,
            Self::Jerkin | Self::Mail => Purpose::Armour,
            Self::Potion => Purpose::Healing,
            Self::WolfScroll | Self::GolemScroll => Purpose::Summoning,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// No two items ever share one.
    pub id: ItemId,
    pub kind: ItemKind,
    /// The fights that it will last.
    pub durability: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    StatusChanges,
    Portal,
    #[serde(untagged)]
    Item(ItemKind),
}

impl Ware {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::StatusChanges, Self::Portal].into_iter().chain(ItemKind::ALL.map(Self::Item))
    }
}
