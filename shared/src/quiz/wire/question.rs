//! The item that a game is on, as the room sees it.

use serde::{Deserialize, Serialize};

use super::{ClipView, Person};
use crate::quiz::content::{Kind, Picture, Point, Target};
use crate::quiz::{Bonus, Points};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuestionStatus {
    /// Only its topic is shown, and players stake.
    #[serde(rename = "WAGER")]
    Wager,
    /// It has no options and no clock yet.
    #[serde(rename = "READING")]
    Reading,
    #[default]
    #[serde(rename = "GAME")]
    Open,
    #[serde(rename = "END")]
    Closed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionView {
    pub index: usize,
    /// From 1, among the scored questions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// From 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<usize>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub round_title: String,
    pub status: QuestionStatus,
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    pub text: String,
    pub options: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub option_pictures: Vec<Option<Picture>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub matches: Vec<String>,
    /// These three are those of a slider.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub min: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub max: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub step: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clip: Option<ClipView>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wager: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub topic: String,
    pub points: Points,
    pub bonuses: Vec<Bonus>,
    /// With any time that the host has added.
    pub time_s: i64,
    /// More than one option may be correct.
    pub multiple: bool,
    /// While players stake, how many have.
    pub answered_count: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reveal_picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reveal_clip: Option<ClipView>,
    /// Its time is up, and the host is looking at the answers before the room sees them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub held: bool,
    /// It has closed, and was its round's last scored question.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ends_round: bool,
    #[serde(flatten)]
    pub reveal: Option<Reveal>,
}

impl QuestionView {
    /// The status, but the same before and after the close, which one screen serves.
    pub fn step(&self) -> QuestionStatus {
        if self.status == QuestionStatus::Closed { QuestionStatus::Open } else { self.status }
    }

    /// The clip that belongs to this moment.
    pub fn current_clip(&self) -> Option<&ClipView> {
        if self.reveal.is_some() { self.reveal_clip.as_ref() } else { self.clip.as_ref() }
    }

    /// The picture beside the text. The one to put a pin on stands in place of the options.
    pub fn current_picture(&self) -> Option<&Picture> {
        let is_board = self.kind == Kind::Pin && self.status != QuestionStatus::Reading;
        self.reveal_picture.as_ref().or(self.picture.as_ref().filter(|_| !is_board))
    }
}

/// What the room learns at the close. It does not exist before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub correct: Vec<usize>,
    pub stats: Stats,
    /// How many chose each option, or for an order and for pairs, got it right.
    pub votes: Vec<usize>,
    pub lucky: Option<Lucky>,
    /// The accepted answers of a typed kind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    /// Some of those that players put.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<Point>,
    /// A cloud's words, the commonest first, or the best guesses at a closest number.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<Word>,
    /// How many answered a poll or a cloud, where nobody is right or wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub respondents: Option<usize>,
    /// It counts for nobody.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
}

impl Reveal {
    pub fn answered_count(&self) -> usize {
        self.respondents.unwrap_or(self.stats.right + self.stats.wrong)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub text: String,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub right: usize,
    pub wrong: usize,
    pub abstained: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lucky {
    pub winner: Person,
    pub points: Points,
}
