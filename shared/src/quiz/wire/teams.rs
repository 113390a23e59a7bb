//! A game's teams, as the room sees them.

use serde::{Deserialize, Serialize};

use crate::account::Link;
use crate::quiz::teams::TeamId;
use crate::quiz::{Element, Points};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamRow {
    pub team: TeamId,
    pub name: String,
    pub rank: usize,
    /// The rounded mean of its players' totals.
    pub total_points: Points,
    pub players: usize,
    /// Its emblem, which scores nothing.
    pub element: Option<Element>,
    pub prize_place: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamList {
    /// The tables in the order in which they were added. Until the game starts nobody has points.
    pub teams: Vec<TeamRow>,
    pub own: Option<TeamRow>,
    /// How many players are in no team.
    pub unseated: usize,
    /// An event decides who is in which team.
    pub of_event: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AddedTeam {
    pub team: TeamId,
}

/// What stands on a team's table. The link joins the game and the team at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamLink {
    pub team: TeamId,
    pub name: String,
    #[serde(flatten)]
    pub link: Link,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamLinks {
    pub teams: Vec<TeamLink>,
}
