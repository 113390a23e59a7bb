//! What goes into a group's game. A command from a button names the round or the turn that it is
//! for, so that an old button does nothing.

use serde::{Deserialize, Serialize};

use super::rules::{Amount, Pixels};
use super::{Puzzle, QuietHours};
use crate::Millis;
use crate::account::{User, UserId};
use crate::chat::{Cue, Venue};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// The bot has made sure that an admin asks.
    Set(Setting),

    /// Begins a set-up, or adds to the sender's own.
    Supply {
        by: User,
        shots: Vec<String>,
        text: Option<String>,
    },
    /// Begins a set-up from the library.
    Borrow {
        by: User,
        puzzle: Puzzle,
    },
    Retitle {
        by: UserId,
        round: i64,
    },
    Discard {
        by: UserId,
        round: i64,
    },
    Launch {
        by: UserId,
        round: i64,
    },

    /// `sent_at` is Telegram's, so a wait in the queue costs nobody their guess.
    Guess {
        by: User,
        text: String,
        /// The server's verdict.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fits: Option<bool>,
        sent_at: Millis,
        cue: Cue,
    },
    Correct {
        by: UserId,
        round: Option<i64>,
        winner: User,
    },
    Pass {
        by: User,
        cue: Cue,
    },
    Vote {
        by: UserId,
        round: i64,
        choice: Option<UserId>,
    },
    Stop {
        by: UserId,
        admin: bool,
        round: i64,
        reveal: bool,
    },

    Bounty {
        by: User,
        amount: Pixels,
        cue: Cue,
    },
    /// `price` is the one that the buyer saw.
    Buy {
        by: UserId,
        round: i64,
        item: Item,
        price: Pixels,
    },
    ClueEnded {
        purchase: i64,
        delivered: bool,
    },

    /// With nobody to give it to, the turn opens.
    Skip {
        by: UserId,
        turn: Option<i64>,
        to: Option<User>,
    },
    /// The reminder could not be sent in private.
    Unreached {
        turn: i64,
        username: Option<String>,
    },
    /// The answer to [`super::Output::Summoned`].
    OwnRound {
        turn: i64,
        puzzle: Puzzle,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    On { venue: Venue, group: String },
    Off,
    OwnRounds(bool),
    Quiet(Option<QuietHours>),
    Zone(String),
    Amount(Amount, Vec<i64>),
    DefaultAmounts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    LastLetter,
    FirstLetter,
    Shape,
    Screenshot,
}

impl Item {
    pub const ALL: [Self; 4] = [Self::LastLetter, Self::FirstLetter, Self::Shape, Self::Screenshot];
}
