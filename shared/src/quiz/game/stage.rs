//! Where a game is on its way from the lobby to the podium.

use super::prizes::Ending;
use super::round::Round;
use crate::Millis;
use crate::quiz::wire::Phase;

/// What the room looks at while it has nothing to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shown {
    /// A round's title, or a slide.
    Card,
    /// With any time that the host has added.
    Break { time_s: i64 },
    /// Of a question with stakes.
    Topic,
    /// A question without its options.
    Reading,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Waiting,
    Checking {
        deadline: Millis,
    },
    Starting {
        deadline: Millis,
    },
    Showing {
        what: Shown,
        deadline: Option<Millis>,
    },
    Asking(Box<Round>),
    /// The last opened question has closed. With a deadline the game moves on by itself.
    Reviewing {
        deadline: Option<Millis>,
    },
    Ended(Ending),
}

impl Stage {
    pub fn phase(&self) -> Phase {
        match self {
            Self::Waiting => Phase::Waiting,
            Self::Checking { .. } => Phase::Checking,
            Self::Starting { .. } => Phase::Start,
            Self::Showing { .. } | Self::Asking(_) | Self::Reviewing { .. } => Phase::Game,
            Self::Ended(_) => Phase::End,
        }
    }

    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Asking(round) => Some(round),
            _ => None,
        }
    }

    pub fn is_staking(&self) -> bool {
        matches!(self, Self::Showing { what: Shown::Topic, .. })
    }

    /// The current question is not taking answers yet.
    pub fn is_before_answers(&self) -> bool {
        matches!(self, Self::Showing { what: Shown::Topic | Shown::Reading, .. })
    }

    pub fn ending(&self) -> Option<&Ending> {
        match self {
            Self::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match self {
            Self::Checking { deadline } | Self::Starting { deadline } => Some(*deadline),
            Self::Asking(round) if round.is_held => None,
            Self::Asking(round) => Some(round.hurried_to.unwrap_or(round.deadline())),
            Self::Showing { deadline, .. } | Self::Reviewing { deadline } => *deadline,
            Self::Waiting | Self::Ended(_) => None,
        }
    }

    pub fn delay(&mut self, by: Millis) {
        match self {
            Self::Checking { deadline } | Self::Starting { deadline } => *deadline += by,
            Self::Asking(round) => {
                round.opened_at += by;
                round.hurried_to = round.hurried_to.map(|it| it + by);
            }
            Self::Showing { deadline, .. } | Self::Reviewing { deadline } => {
                *deadline = deadline.map(|it| it + by)
            }
            Self::Waiting | Self::Ended(_) => {}
        }
    }
}
