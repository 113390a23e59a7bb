//! The lists of a game: the roster, the table, the live answers and the results.

use serde::{Deserialize, Serialize};

use super::{Outcome, Person, Phase, Role};
use crate::Millis;
use crate::account::UserId;
use crate::paging::Page;
use crate::quiz::{Points, Skill};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RosterGroup {
    #[default]
    Players,
    Observers,
    /// For the host only.
    Kicked,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterEntry {
    #[serde(flatten)]
    pub person: Person,
    pub confirmed: bool,
}

/// A line of the table, as of the last close.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRow {
    #[serde(flatten)]
    pub person: Person,
    pub rank: usize,
    /// The rank before the last close, once two questions have closed.
    pub previous_rank: Option<usize>,
    pub total_points: Points,
    pub correct: usize,
    pub streak: u32,
    pub prize_place: bool,
    /// The points of the last closed question.
    pub last_points: Points,
}

/// The current question as the host sees it, key included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Live {
    pub index: usize,
    pub correct: Vec<usize>,
    pub votes: Vec<usize>,
    /// In the table's order.
    pub players: Page<LiveRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveRow {
    #[serde(flatten)]
    pub standing: TableRow,
    pub outcome: Option<Outcome>,
    pub options: Vec<usize>,
    pub at_ms: Option<Millis>,
    pub points: Points,
    pub skill: Option<Skill>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activation {
    pub index: usize,
    pub user: UserId,
    pub skill: Skill,
    pub target: Option<UserId>,
    pub user_name: String,
    pub target_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub standings: Vec<TableRow>,
    pub winners: Vec<UserId>,
    pub random_winner: Option<UserId>,
    pub aborted: bool,
    pub player_count: usize,
    pub closed_count: usize,
    /// The rows of `winners` and `random_winner`, whatever page was asked for.
    pub winner_rows: Vec<TableRow>,
    pub random_winner_row: Option<TableRow>,
}

/// A game that the caller can return to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub game: String,
    pub code: String,
    pub title: String,
    pub phase: Phase,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MyGames {
    pub games: Vec<GameSummary>,
}
