//! What the show tells besides the table. None of it is worth a point.

use serde::{Deserialize, Serialize};

use super::Person;
use crate::quiz::content::Picture;
use crate::quiz::{Element, Points};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TitleKind {
    /// Its figure is the mean time of their right answers, in milliseconds.
    Fastest,
    /// Right answers in a row.
    Streak,
    /// Places gained in the second half.
    Comeback,
    /// The number of a question that nobody else got right.
    OnlyOne,
}

impl TitleKind {
    pub const ALL: [Self; 4] = [Self::Fastest, Self::Streak, Self::Comeback, Self::OnlyOne];
}

/// The club whose night a game is. For any other game every field is null.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emblem {
    pub name: Option<String>,
    pub logo: Option<Picture>,
    /// Its page.
    pub path: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title {
    pub kind: TitleKind,
    pub person: Person,
    pub figure: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Titles {
    pub titles: Vec<Title>,
}

/// How the players of one element are doing, as of the last close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ElementScore {
    pub element: Element,
    pub players: usize,
    pub mean_points: Points,
    /// How many of them got the last scored question right.
    pub right: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ElementScores {
    /// All four, always in the same order.
    pub elements: Vec<ElementScore>,
}
