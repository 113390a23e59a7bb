//! What the socket carries.

use serde::{Deserialize, Serialize};

use super::{Activation, Phase, QuestionView, RosterEntry};
use crate::Millis;
use crate::account::UserId;
use crate::quiz::Points;

pub const NEWS_EVENT: &str = "quiz:event";
pub const STAFF_EVENT: &str = "quiz:staff-event";

/// The `auth` of a socket. Not `Debug`: it holds a token.
#[derive(Serialize, Deserialize)]
pub struct Handshake {
    pub token: String,
    pub game: String,
    /// Asks for briefings and beats, in place of repeats.
    pub live: bool,
}

/// Goes to everyone in the game. `seq` grows by one each time, so a client can see a gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Broadcast {
    #[serde(flatten)]
    pub news: News,
    pub seq: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum News {
    Phase {
        phase: Phase,
        deadline: Option<Millis>,
        server_time: Millis,
        aborted: bool,
    },
    QuestionStart(QuestionNews),
    QuestionEnd(QuestionNews),
    Answers(AnswersNews),
    Roster(RosterNews),
    LuckyBonus {
        index: usize,
        user: UserId,
        name: String,
        points: Points,
    },
    /// Something else has changed, such as the clock, a setting or a verdict. The state tells what.
    Update {
        deadline: Option<Millis>,
        server_time: Millis,
    },
}

impl News {
    /// It is merged from many moves, and nobody is waiting for it.
    pub fn is_count(&self) -> bool {
        matches!(self, Self::Answers(_) | Self::Roster(_))
    }

    /// The first question follows it in the same moment.
    pub fn comes_before_question(&self) -> bool {
        matches!(self, Self::Phase { phase: Phase::Game, .. })
    }

    /// The news that a client cannot do without is sent twice. This is the second copy, with the
    /// time at which it leaves.
    pub fn repeated(&self, after: Millis) -> Option<Self> {
        let mut copy = self.clone();
        match &mut copy {
            Self::Phase { server_time, .. }
            | Self::Update { server_time, .. }
            | Self::QuestionStart(QuestionNews { server_time, .. })
            | Self::QuestionEnd(QuestionNews { server_time, .. }) => *server_time += after,
            Self::Answers(_) | Self::Roster(_) | Self::LuckyBonus { .. } => return None,
        }
        Some(copy)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionNews {
    pub question: QuestionView,
    pub deadline: Option<Millis>,
    pub server_time: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswersNews {
    pub index: usize,
    /// All the answers so far.
    pub count: usize,
    /// Who has answered since the last such event. Left out in a large room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub users: Option<Vec<UserId>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterNews {
    pub player_count: usize,
    pub confirmed_count: usize,
    pub observer_count: usize,
    #[serde(default)]
    pub admitted_count: usize,
    pub prize_places: Vec<usize>,
    /// Players who joined, confirmed or changed element. Left out in a large room, like `left`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<RosterEntry>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<Vec<UserId>>,
}

/// Goes to the host and the observers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StaffNews {
    SkillActivated(Activation),
}
