//! What goes into the game and what comes out of it. Commands are the journal's format.

use serde::{Deserialize, Serialize};

use super::{MAX_EXTENDED_S, MAX_PLAYERS, MAX_PRIZE_PLACES};
use crate::account::{Caller, UserId};
use crate::input::check_range;
use crate::quiz::checks::{check_choice, check_count, check_text};
use crate::quiz::content::{MAX_TYPED_CHARS, OPTION_COUNT};
use crate::quiz::rules::Rules;
use crate::quiz::teams::Lineup;
use crate::quiz::wire::{Broadcast, Role, Setting, StaffNews};
use crate::quiz::{Element, Skill};
use crate::refusal::Fault;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub by: Caller,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Join {
        name: String,
    },
    Leave,
    Observe,
    Kick {
        user: UserId,
    },
    Readmit {
        user: UserId,
    },
    Element {
        element: Option<Element>,
    },
    Prizes {
        places: Vec<i64>,
    },
    Start,
    Confirm,
    Answer {
        index: usize,
        options: Vec<usize>,
    },
    Skill {
        index: usize,
        skill: Skill,
    },
    Close {
        index: usize,
    },
    Next {
        index: usize,
    },
    Abort,
    Write {
        index: usize,
        text: String,
    },
    Accept {
        index: usize,
        text: String,
        accepted: bool,
    },
    Set {
        setting: Setting,
        on: bool,
    },
    /// With every number, so that a replay does not depend on the program's own copy.
    Rules {
        rules: Box<Rules>,
    },
    Teams {
        lineup: Option<Box<Lineup>>,
    },
    /// Ends check-in without those who have not confirmed.
    Begin,
    Pause,
    Resume,
    /// `time_s` is the question's new total, so that a repeat adds nothing.
    Extend {
        index: usize,
        time_s: i64,
    },
    Rename {
        user: UserId,
        name: String,
    },
    Admit {
        user: UserId,
    },
    Again {
        game: String,
    },
    /// The caller has deleted their account.
    Forget,
}

impl Action {
    /// What can be judged without knowing the game or the caller.
    pub fn check(&self) -> Result<(), Fault> {
        match self {
            Self::Answer { options, .. } => check_choice("options", options, *OPTION_COUNT.end()),
            Self::Prizes { places } => {
                check_count("places", places.len(), 0..=MAX_PRIZE_PLACES)?;
                let allowed = 1..=MAX_PLAYERS as i64;
                places.iter().try_for_each(|&place| check_range("places", place, allowed.clone()))
            }
            Self::Write { text, .. } | Self::Accept { text, .. } => {
                check_text("text", text, MAX_TYPED_CHARS)
            }
            Self::Extend { time_s, .. } => check_range("time_s", *time_s, 1..=MAX_EXTENDED_S),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Broadcast(Box<Broadcast>),
    Staff(StaffNews),
    /// Someone came, changed role, or with no role, is out.
    Seat {
        user: UserId,
        role: Option<Role>,
    },
    Ended,
}
