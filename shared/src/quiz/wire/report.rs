//! What is kept of finished games: the host's report and a player's past.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Correction, Person, Role, RoundTable, Stats, TeamRow, TypedAnswer, Word};
use crate::Millis;
use crate::paging::Page;
use crate::quiz::content::{Kind, Picture, Point, Target};
use crate::quiz::{Element, Points};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub title: String,
    pub ended_at: Millis,
    pub aborted: bool,
    pub player_count: usize,
    /// The closed ones that took answers, as they were played.
    pub questions: Vec<QuestionReport>,
    /// The leaders of each round in which a question closed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<RoundTable>,
    /// The indexes of the questions that the smallest share got right.
    pub hardest: Vec<usize>,
    pub leaders: Vec<Progress>,
    /// Those who played and were out before the end. The tallies count their answers.
    pub departed: Vec<Departure>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamReport>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corrections: Vec<Correction>,
    /// Of the players who have one, by the digits of their id.
    pub telegram_ids: BTreeMap<String, i64>,
    /// One for each winner. Empty if the site had no bot when the game ended.
    pub congratulations: Vec<Congratulation>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamReport {
    #[serde(flatten)]
    pub row: TeamRow,
    /// The best first.
    pub members: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Departure {
    #[serde(flatten)]
    pub person: Person,
    pub total_points: Points,
    pub correct: usize,
    /// How many questions they were there for.
    pub played: usize,
    pub kicked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Congratulation {
    pub person: Person,
    /// `None` for the random prize.
    pub place: Option<usize>,
    pub reach: Reach,
    /// The bot called them in the game's group instead.
    pub mentioned: bool,
}

/// What became of a private message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Sending,
    Delivered,
    Guest,
    NeverStarted,
    Blocked,
    Deleted,
    Expired,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionReport {
    pub index: usize,
    /// `None` for a poll and a cloud.
    pub number: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<usize>,
    pub kind: Kind,
    pub text: String,
    pub options: Vec<String>,
    pub correct: Vec<usize>,
    pub votes: Vec<usize>,
    pub answers: Vec<String>,
    pub typed: Vec<TypedAnswer>,
    pub stats: Stats,
    pub median_ms: Option<Millis>,
    pub fastest_ms: Option<Millis>,
    /// The correct answer in words.
    pub key: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub matches: Vec<String>,
    /// These three are those of a pin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<Point>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<Word>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wager: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
}

impl Stats {
    pub fn asked(self) -> usize {
        self.right + self.wrong + self.abstained
    }

    /// The share that was right, of all who were asked.
    pub fn right_percent(self) -> usize {
        let asked = self.asked();
        (100 * self.right + asked / 2).checked_div(asked).unwrap_or(0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub person: Person,
    /// The total after each scored question.
    pub totals: Vec<Points>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub game: String,
    pub title: String,
    pub ended_at: Millis,
    pub aborted: bool,
    pub player_count: usize,
    pub role: Role,
    /// `None` also for a game that was stopped.
    pub rank: Option<usize>,
    pub total_points: Option<Points>,
    pub element: Option<Element>,
}

/// The counts leave out games that were stopped. A place taken without one answer is no podium.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    /// The newest first.
    pub games: Page<PastGame>,
    pub played: usize,
    pub wins: usize,
    pub podiums: usize,
    pub favourite_element: Option<Element>,
}
