//! The bonuses for large fights.

use serde::{Deserialize, Serialize};

/// The factions hear of a fight with this many a side.
pub const ANNOUNCED_FROM: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    Medium,
    Large,
    Massive,
    Epic,
    MeatGrinder,
    BreadSlicer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EpicRow {
    /// On each side.
    pub fighters: usize,
    pub scale: Scale,
    pub winner: i64,
    pub loser: i64,
}

const fn row(fighters: usize, scale: Scale, winner: i64, loser: i64) -> EpicRow {
    EpicRow { fighters, scale, winner, loser }
}

pub const EPIC_ROWS: [EpicRow; 10] = [
    row(3, Scale::Medium, 2, 1),
    row(6, Scale::Medium, 4, 2),
    row(10, Scale::Large, 6, 3),
    row(15, Scale::Large, 8, 4),
    row(20, Scale::Massive, 10, 5),
    row(30, Scale::Massive, 12, 6),
    row(40, Scale::Epic, 14, 7),
    row(50, Scale::Epic, 16, 8),
    row(70, Scale::MeatGrinder, 18, 9),
    row(90, Scale::BreadSlicer, 20, 10),
];

impl EpicRow {
    pub fn reached_by(smaller_side: usize) -> Option<Self> {
        EPIC_ROWS.into_iter().rfind(|row| row.fighters <= smaller_side)
    }
}
