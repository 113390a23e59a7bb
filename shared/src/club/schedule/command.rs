//! What goes into a club's schedule, and what comes out of it. The server checks who may ask.

use serde::{Deserialize, Serialize};

use super::night::{BookedQuiz, Night, Reminder};
use crate::Millis;
use crate::account::UserId;
use crate::chat::Venue;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Describe {
        name: String,
        zone: String,
    },
    /// Adds a night, or fills the one at this time that has no quiz.
    Book(Booking),
    /// Puts another game in this one's place, and keeps those who are going.
    Swap {
        game: String,
        booking: Booking,
    },
    Going {
        game: String,
        user: UserId,
        on: bool,
    },
    Move {
        game: String,
        starts_at: Millis,
    },
    /// Opens the lobby ahead of its time.
    Open {
        game: String,
    },
    /// Turning it off also drops the weeks to come that have no quiz.
    Weekly {
        game: String,
        on: bool,
    },
    /// Its game has ended, or the night is cancelled.
    End {
        game: String,
        was_played: bool,
    },
    /// They have left the club, or with `is_erased`, have deleted their account.
    Leave {
        user: UserId,
        is_erased: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Booking {
    pub game: String,
    pub starts_at: Millis,
    pub quiz: BookedQuiz,
    pub host: UserId,
    pub venue: Option<Venue>,
    pub is_weekly: bool,
}

/// Each has the night as it was at that moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub night: Night,
    pub news: News,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Booked,
    /// Something that its announcement shows has changed.
    Changed,
    Moved,
    /// Its game has given way to another, which is announced next.
    Swapped,
    Reminder {
        which: Reminder,
        stale_at: Millis,
    },
    Opened {
        stale_at: Millis,
    },
    NeedsQuiz,
    /// So many weeks have passed with no quiz that it comes no more.
    Lapsed,
    Cancelled,
    Over,
}
