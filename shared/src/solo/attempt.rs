//! One person's way through the questions.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::quiz::Points;
use crate::quiz::content::Point;

/// A total, and the time of the right answers in it. The better is the lesser.
pub(super) type Tally = (Reverse<Points>, Millis);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    Options(Vec<usize>),
    /// `fits` is the server's verdict, stored so that a better judge cannot change a replay.
    Text {
        text: String,
        fits: Option<bool>,
    },
    Point(Point),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Answer {
    pub given: Given,
    pub at_ms: Millis,
    pub correct: bool,
    pub points: Points,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attempt {
    /// One for each question that is over, whether or not it was answered in time.
    pub answers: Vec<Option<Answer>>,
    /// When the time of the next question runs out, while that is open.
    pub deadline: Option<Millis>,
}

impl Attempt {
    pub fn tally(&self) -> Tally {
        let right = || self.answers.iter().flatten().filter(|it| it.correct);
        (Reverse(right().map(|it| it.points).sum()), right().map(|it| it.at_ms).sum())
    }

    pub fn total(&self) -> Points {
        self.tally().0.0
    }
}
