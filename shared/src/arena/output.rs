//! What the island tells the server to store and to pass on.

use serde::{Deserialize, Serialize};

use super::events::Standings;
use super::rules::EpicRow;
use super::{EventId, Fight, FightId, Gold, Item, Place, Ware};
use crate::Millis;
use crate::account::UserId;
use crate::chat::Venue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// The map, a sector's list or the factions' table has changed.
    Island,
    Character(UserId),
    /// News that is not urgent may be merged with more.
    Fight {
        fight: FightId,
        members: Vec<UserId>,
        urgent: bool,
    },
    Announced {
        announcement: Announcement,
        chats: Vec<Venue>,
    },
    Ledger {
        number: i64,
        user: UserId,
        line: LedgerLine,
    },
    Ended(Box<Fight>),
    /// The first line of the board's feed is news for the event's chat.
    BoardChanged {
        chat: Venue,
        board: Box<Standings>,
    },
    /// A tournament has ended with someone's penalty time above the limit.
    Penalised {
        creator: UserId,
        board: Box<Standings>,
    },
    Concluded(Box<Standings>),
    EventRemoved(EventId),
}

/// A line of a faction's feed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Announcement {
    Epic { at: Millis, fight: FightId, sector: Place, row: EpicRow },
    Week { at: Millis, rank: usize, points: i64 },
}

/// Gold and items come to a character, and go, only with one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LedgerLine {
    /// Negative if it was spent.
    pub gold: Gold,
    pub reason: Reason,
    /// The item that came with a purchase or from a chest, or went for another reason.
    pub item: Option<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Welcome,
    Kill,
    Quiz,
    Purchase(Ware),
    WornOut,
    Drunk,
    Dropped,
    AccountDeleted,
    Event,
    PutInChest,
    TakenFromChest,
}
