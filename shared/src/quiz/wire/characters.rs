//! What a player has earned over all their games.

use serde::{Deserialize, Serialize};

use super::TitleKind;
use crate::quiz::{Element, Points};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Characters {
    /// All four, always in the same order.
    pub characters: Vec<Character>,
    /// Those that the player has won at least once.
    pub titles: Vec<WonTitle>,
    /// How many seasons they have won.
    pub championships: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub element: Element,
    pub experience: Points,
    pub level: u8,
    /// What the next level still needs. Null at the top.
    pub to_next: Option<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WonTitle {
    pub kind: TitleKind,
    pub count: usize,
}
