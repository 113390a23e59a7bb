//! Play later, as the API carries it.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::UserId;
use crate::quiz::Points;
use crate::quiz::content::Picture;
use crate::quiz::wire::{Outcome, QuestionView};

pub fn solo_path(key: &str) -> String {
    format!("/my/later/{key}")
}

/// The open race against a finished game, if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    pub key: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Created {
    /// Names it where a report's calls take a `game`.
    pub solo: String,
    pub key: String,
    pub url: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub title: String,
    pub cover: Option<Picture>,
    pub question_count: usize,
    pub closes_at: Millis,
    pub closed: bool,
    pub practice: bool,
    /// In a race, how many played the recorded night.
    pub rival_count: Option<usize>,
    pub finished_count: usize,
    pub is_host: bool,
    /// Why the caller cannot begin, if they cannot.
    pub barred: Option<String>,
    /// Null until they have begun.
    pub progress: Option<Progress>,
    /// Its club, for a member.
    pub club: Option<String>,
    /// The players' link, for the host.
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// How many questions are over.
    pub done: usize,
    /// Of the next one, while that is open.
    pub deadline: Option<Millis>,
    pub last: Option<Last>,
    /// In a race, where they would stand in the room.
    pub place: Option<usize>,
    pub finish: Option<Finish>,
}

/// The latest question that is over. While the keys are hidden it has no key, no points and no verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Last {
    pub question: QuestionView,
    pub outcome: Option<Outcome>,
    pub points: Option<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub total_points: Points,
    /// Among those who have finished so far.
    pub rank: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Next {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<QuestionView>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Millis>,
    pub server_time: Millis,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub finished: bool,
    #[serde(flatten)]
    pub finish: Option<Finish>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerReply {
    pub correct: Option<bool>,
    pub points: Option<Points>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub id: UserId,
    pub name: String,
    pub rank: usize,
    pub total_points: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub key: String,
    pub title: String,
    pub closes_at: Millis,
    pub closed: bool,
    /// The finished game that it races against.
    pub game: Option<String>,
    pub state: Standing,
}

/// Where the caller stands with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    New,
    Begun,
    Finished,
    Host,
    WasThere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    /// Those that are open first.
    pub solos: Vec<Listed>,
}
