//! A club as its members see it.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::{User, UserId};
use crate::quiz::Points;
use crate::quiz::content::Picture;

pub fn club_path(club: &str) -> String {
    format!("/my/club/{club}")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub club: String,
    pub key: String,
    pub url: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joined {
    pub club: String,
}

/// What the holder of an invitation learns before joining.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doorway {
    pub name: String,
    pub logo: Option<Picture>,
    /// Only for someone who is a member already.
    pub club: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Club {
    pub club: String,
    pub name: String,
    pub logo: Option<Picture>,
    pub time_zone: String,
    /// Such as «МСК» or `UTC+5`.
    pub zone_label: String,
    /// It is a Telegram group.
    pub has_chat: bool,
    /// Each counted night is offered to those who missed it.
    pub offers_later: bool,
    pub is_host: bool,
    pub hosts: Vec<User>,
    pub member_count: usize,
    pub season: Season,
    /// The caller's row in its table.
    pub me: Option<Row>,
    /// Those to come, the earliest first.
    pub nights: Vec<ComingNight>,
    /// The games with no date that can be joined now.
    pub live: Vec<LiveGame>,
    /// A time for the next night, which only hosts are given.
    pub suggestion: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clubs {
    /// The one with the latest night first.
    pub clubs: Vec<Club>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    /// From 1.
    pub number: usize,
    pub name: String,
    pub best: Option<usize>,
    pub night_count: usize,
    pub closed_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub starts_at: Millis,
    /// In words, in the club's zone.
    pub when: String,
    /// In that zone, as `2027-01-15T20:00`.
    pub local: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComingNight {
    pub game: String,
    /// Empty while it has no quiz.
    pub title: String,
    #[serde(flatten)]
    pub moment: Moment,
    /// How many are.
    pub going: usize,
    pub is_going: bool,
    pub weekly: bool,
    pub needs_quiz: bool,
    /// The caller is its game's host.
    pub is_own: bool,
    /// Null until its lobby opens.
    pub code: Option<String>,
    pub calendar_path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveGame {
    pub title: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Null for a team.
    pub id: Option<UserId>,
    pub name: String,
    pub rank: usize,
    pub previous_rank: Option<usize>,
    pub points: Points,
    pub nights: usize,
    pub wins: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub items: Vec<Row>,
    pub total: usize,
    /// The same page of the teams' table.
    pub teams: Vec<Row>,
    pub team_total: usize,
    pub season: Season,
    pub me: Option<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// The season's latest, in the order of play.
    pub nights: Vec<FormNight>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormNight {
    pub title: String,
    pub ended_at: Millis,
    /// Null if they missed it, or left before the end.
    pub place: Option<usize>,
    pub points: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastNight {
    pub game: String,
    pub title: String,
    pub ended_at: Millis,
    pub season: usize,
    pub player_count: usize,
    /// A team's name or a player's. Empty if nobody answered.
    pub winner: String,
    /// It is in its season's table.
    pub counts: bool,
    pub is_own: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastSeason {
    #[serde(flatten)]
    pub season: Season,
    /// Its first three ranks.
    pub podium: Vec<Row>,
    pub team_champions: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastSeasons {
    /// The latest first.
    pub seasons: Vec<PastSeason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Member,
    Host,
    /// They cannot come back until a host lets them.
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: UserId,
    pub name: String,
    pub role: Role,
    /// They are a host as an admin of the group.
    pub is_admin: bool,
}
