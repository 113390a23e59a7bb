//! The parts of the island.

use serde::{Deserialize, Serialize};

use super::{Faction, SectorId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Shore,
    Forest,
    Ruins,
    Marsh,
    Crater,
    Temple,
    FirePrison,
    WaterPrison,
    EarthPrison,
    AirPrison,
    /// An event's. It is not on the map, and only tournaments fight in it.
    #[serde(untagged)]
    Private(SectorId),
}

impl Place {
    /// A new character stands in the first.
    pub const SECTORS: [Self; 5] =
        [Self::Shore, Self::Forest, Self::Ruins, Self::Marsh, Self::Crater];

    /// Those on the map.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::SECTORS.into_iter().chain([Self::Temple]).chain(Faction::ALL.map(Self::prison_of))
    }

    pub fn prison_of(faction: Faction) -> Self {
        match faction {
            Faction::Fire => Self::FirePrison,
            Faction::Water => Self::WaterPrison,
            Faction::Earth => Self::EarthPrison,
            Faction::Air => Self::AirPrison,
        }
    }

    pub fn is_sector(self) -> bool {
        Self::SECTORS.contains(&self) || self.is_private()
    }

    pub fn is_private(self) -> bool {
        matches!(self, Self::Private(_))
    }

    /// As an order names a sector or the temple.
    pub fn id(self) -> String {
        match self {
            Self::Private(id) => id.to_string(),
            _ => format!("{self:?}").to_lowercase(),
        }
    }

    /// Whose prison it is, if it is one.
    pub fn jailer(self) -> Option<Faction> {
        Faction::ALL.into_iter().find(|&faction| Self::prison_of(faction) == self)
    }
}
