//! The lists of a game: the roster, the table, the live answers and the results.

use serde::{Deserialize, Serialize};

use super::{Outcome, Person, Phase, Role, TeamRow};
use crate::Millis;
use crate::account::UserId;
use crate::paging::Page;
use crate::quiz::content::{Kind, Target};
use crate::quiz::teams::TeamId;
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
    /// For the host only.
    Cohosts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterEntry {
    #[serde(flatten)]
    pub person: Person,
    /// Of an observer: admitted to play from the next question.
    pub confirmed: bool,
    /// The name that they gave, if the room is shown another. Only the host is told it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_name: Option<String>,
    /// Only a search tells it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<TeamId>,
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

/// A page of the table. The teams, if the game has any, are paged alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub items: Vec<TableRow>,
    pub total: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamRow>,
}

/// What a break and the end of a round show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// The last round in which a question has closed.
    pub round: Option<RoundTable>,
    /// The leaders, and then the caller if they are further down.
    pub overall: Vec<TableRow>,
    /// The same for the teams.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamRow>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_team: Option<TeamId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundTable {
    /// From 0.
    pub round: usize,
    pub title: String,
    /// Like `overall`, but by the points of this round alone.
    pub rows: Vec<TableRow>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamRow>,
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
    /// `None` on the last item.
    pub next: Option<NextItem>,
    /// How many appeals wait for the host, on all questions.
    pub appeals: usize,
    /// How many the host can let play with one press.
    pub latecomers: usize,
    /// Near misses and appeals first, and then the commonest.
    pub typed: Vec<TypedAnswer>,
    /// In the table's order.
    pub players: Page<LiveRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextItem {
    pub kind: Kind,
    /// From 1, among the scored questions.
    pub number: Option<usize>,
    pub text: String,
    pub wager: bool,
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
    /// The judge refused it, but it is like an accepted answer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub near: bool,
    /// How many who typed it wait for the host's word.
    #[serde(default)]
    pub appeals: usize,
}

impl TypedAnswer {
    pub fn is_disputed(&self) -> bool {
        self.near || self.appeals > 0 || self.accepted
    }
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
    /// How many questions counted.
    pub closed_count: usize,
    /// The rows of `winners` and `random_winner`, whatever page was asked for. Teams' winners have none.
    pub winner_rows: Vec<TableRow>,
    pub random_winner_row: Option<TableRow>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamRow>,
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
