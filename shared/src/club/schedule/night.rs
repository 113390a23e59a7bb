//! One night that is ahead, and what is due for it when.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::UserId;
use crate::calendar::{DAY_MS, HOUR_MS};
use crate::chat::Venue;
use crate::club::dates::Weekly;

/// The lobby opens this long before the night.
pub const DOORS_MS: Millis = 10 * 60_000;
/// A night that nobody has begun leaves the schedule this long after its time.
pub const LISTED_FOR_MS: Millis = 6 * HOUR_MS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    /// Its game's id. While it has no quiz, and so no game, another id stands in.
    pub game: String,
    pub starts_at: Millis,
    /// Next week's night has none until a host picks it.
    pub quiz: Option<BookedQuiz>,
    /// Who runs it, or is asked for its quiz.
    pub host: Option<UserId>,
    pub venue: Option<Venue>,
    /// Its usual time, which moving one night does not change.
    pub weekly: Option<Weekly>,
    pub going: BTreeSet<UserId>,
    /// Its members have been given the code.
    pub is_open: bool,
    /// How many times it has been moved.
    pub moves: u32,
    /// How many weeks in a row have passed with no quiz.
    pub(super) empty_weeks: u8,
    /// The night of the week before, while that may still be going on.
    pub(super) follows: Option<String>,
    pub(super) has_successor: bool,
    pub(super) shown_at: Millis,
    /// The earliest first.
    pub(super) steps: Vec<(Millis, Step)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookedQuiz {
    pub title: String,
    pub code: String,
    pub question_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reminder {
    Day,
    Hour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    /// The announcement's count is behind.
    Refresh,
    AskForQuiz,
    Remind(Reminder),
    Open,
    Begin,
    Drop,
}

impl Step {
    /// When an outage has made it useless. By then «tomorrow» or «in an hour» would be untrue.
    pub fn stale_at(self, starts_at: Millis) -> Millis {
        match self {
            Self::Remind(Reminder::Day) => starts_at - DAY_MS + 3 * HOUR_MS,
            Self::Remind(Reminder::Hour) => starts_at - HOUR_MS / 2,
            Self::Open => starts_at + HOUR_MS / 2,
            Self::Refresh | Self::AskForQuiz => starts_at,
            Self::Begin | Self::Drop => Millis::MAX,
        }
    }
}

impl Night {
    pub(super) fn new(game: String, starts_at: Millis) -> Self {
        Self {
            game,
            starts_at,
            quiz: None,
            host: None,
            venue: None,
            weekly: None,
            going: BTreeSet::new(),
            is_open: false,
            moves: 0,
            empty_weeks: 0,
            follows: None,
            has_successor: false,
            shown_at: 0,
            steps: Vec::new(),
        }
    }

    /// A reminder that would come on the heels of the announcement is left out.
    pub(super) fn plan(&mut self, now: Millis) {
        let before = |time: Millis| self.starts_at - time;
        let early = match self.quiz {
            Some(_) => vec![
                (before(DAY_MS), Step::Remind(Reminder::Day)),
                (before(HOUR_MS), Step::Remind(Reminder::Hour)),
            ],
            None => vec![(before(DAY_MS), Step::AskForQuiz)],
        };
        let mut steps = Vec::from_iter(early.into_iter().filter(|it| it.0 > now + DOORS_MS));
        steps.extend(self.quiz.as_ref().map(|_| (before(DOORS_MS), Step::Open)));
        steps.push((self.starts_at, Step::Begin));
        steps.push((
            self.starts_at + if self.quiz.is_some() { LISTED_FOR_MS } else { 0 },
            Step::Drop,
        ));
        (self.steps, self.is_open) = (steps, false);
    }

    pub(super) fn add_step(&mut self, at: Millis, step: Step) {
        self.steps.push((at, step));
        self.steps.sort_unstable();
    }
}
