//! The lists of a game: the roster, the table, the live answers and the results.

use serde::{Deserialize, Serialize};

use super::{Outcome, Person, Phase, Role};
use crate::Millis;
use crate::account::UserId;
use crate::paging::Page;
use crate::quiz::content::Target;
use crate::quiz::{Points, Skill};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RosterGroup {
    #[default]
    Players,
    Observers,
    /// For the host only.
    Kicked,
    /// Those who missed check-in. For the host only.
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterEntry {
    #[serde(flatten)]
    pub person: Person,
    /// Of an observer: admitted to play from the next question.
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
    /// A neighbour in the table has the same total.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tied: bool,
    /// The points of the last closed question.
    pub last_points: Points,
}

/// What a break and the end of a round show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// The last round in which a question has closed.
    pub round: Option<RoundTable>,
    /// The leaders, and then the caller if they are further down.
    pub overall: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundTable {
    /// From 0.
    pub round: usize,
    pub title: String,
    /// Like `overall`, but by the points of this round alone.
    pub rows: Vec<TableRow>,
}

/// The current question as the host sees it, key included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Live {
    pub index: usize,
    pub correct: Vec<usize>,
    pub votes: Vec<usize>,
    pub answers: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// The commonest first.
    pub typed: Vec<TypedAnswer>,
    /// In the table's order.
    pub players: Page<LiveRow>,
}

/// Everyone who typed the same thing, however they spelt it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedAnswer {
    /// The commonest spelling, which can change as answers come.
    pub text: String,
    /// How many answers came before the group's first. It tells the group from the others.
    pub first: usize,
    pub count: usize,
    pub correct: bool,
    /// It is correct only because the host accepted it.
    pub accepted: bool,
    /// The host keeps it out of the cloud.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveRow {
    #[serde(flatten)]
    pub standing: TableRow,
    pub outcome: Option<Outcome>,
    pub options: Vec<usize>,
    pub text: Option<String>,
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
