//! What goes into a club's polls, and what comes out. The server checks who may ask.

use serde::{Deserialize, Serialize};

use super::poll::PollQuestion;
use super::text as t;
use crate::Millis;
use crate::account::UserId;
use crate::chat::Venue;
use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;
use crate::text::numbers::{QUESTIONS, span};

/// Names one poll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tag {
    Daily { turn: u64 },
    Blitz { number: u64, index: usize },
}

/// A question, with the mark by which the club remembers having played it.
pub type Marked = (String, PollQuestion);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// The club's zone and its place in Telegram, which can change.
    Follow {
        zone: String,
        venue: Venue,
    },
    /// In minutes after local midnight. `None` turns the daily question off.
    Hour {
        minutes: Option<i16>,
    },
    /// The reply to [`Output::Due`], with how many unused questions are left after it.
    Ask {
        turn: u64,
        question: Option<Marked>,
        left: usize,
    },
    /// What became of a poll.
    Sent {
        tag: Tag,
        is_delivered: bool,
    },
    /// `after_ms` counts from the poll's delivery.
    Vote {
        tag: Tag,
        user: UserId,
        options: Vec<usize>,
        after_ms: Millis,
    },
    StartBlitz {
        questions: Vec<Marked>,
        venue: Venue,
        by_host: bool,
        left: Option<usize>,
    },
    StopBlitz,
    /// They have deleted their account.
    Forget {
        user: UserId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub user: UserId,
    pub right: usize,
    /// In a week's table their streak, and in a blitz the time of their right answers.
    pub figure: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// The game needs today's question.
    Due {
        turn: u64,
    },
    Poll {
        tag: Tag,
        question: Marked,
        venue: Venue,
        open_s: i64,
    },
    /// The best first.
    Week {
        table: Vec<Placing>,
        asked: usize,
    },
    BlitzOver {
        table: Vec<Placing>,
        asked: usize,
        venue: Venue,
    },
    RunningOut {
        left: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DailyError {
    NoChat,
    BlitzIsOn,
    NoBlitz,
    TooSoon { left: Millis },
    TooFewQuestions { left: usize },
}

impl GameError for DailyError {
    fn code(&self) -> ErrorCode {
        ErrorCode::of_rule(self)
    }

    fn explanation(&self, lang: Lang) -> String {
        match *self {
            Self::NoChat => t::no_chat(lang).into(),
            Self::BlitzIsOn => t::blitz_is_on(lang).into(),
            Self::NoBlitz => t::no_blitz(lang).into(),
            Self::TooSoon { left } => t::too_soon(lang, span(lang, left)),
            Self::TooFewQuestions { left } => {
                t::too_few(lang, QUESTIONS.count(lang, super::BLITZ_QUESTIONS), left)
            }
        }
    }
}
