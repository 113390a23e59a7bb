//! The rules that a host can ask for.

use serde::{Deserialize, Serialize};

use super::{BALANCED, Rules, RulesName};

/// The largest room that the classic rules and instant verdicts suit. Past it Water wins most
/// classic games, and a verdict lets a spare tab or a neighbour find the key.
pub const CLASSIC_ROOM: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RulesChoice {
    /// Settled by the size of the room when check-in ends.
    #[default]
    Auto,
    Classic,
    Balanced,
    Plain,
}

impl RulesChoice {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Classic, Self::Balanced, Self::Plain];

    pub fn in_room_of(self, players: usize) -> RulesName {
        match self {
            Self::Auto if players > CLASSIC_ROOM => RulesName::Balanced,
            Self::Auto | Self::Classic => RulesName::Classic,
            Self::Balanced => RulesName::Balanced,
            Self::Plain => RulesName::Plain,
        }
    }

    /// What a game starts with.
    pub fn rules(self) -> Rules {
        self.in_room_of(0).rules().clone()
    }

    /// What takes their place in a large room, if anything does.
    pub fn large_room_rules(self) -> Option<Box<Rules>> {
        (self == Self::Auto).then(|| BALANCED.clone().into())
    }
}

impl From<RulesName> for RulesChoice {
    fn from(name: RulesName) -> Self {
        match name {
            RulesName::Classic => Self::Classic,
            RulesName::Balanced => Self::Balanced,
            RulesName::Plain => Self::Plain,
        }
    }
}
