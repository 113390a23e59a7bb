//! What can be done on the island. These are journalled, so their form can only grow.

use serde::{Deserialize, Serialize};

use super::events::Order;
use super::rules::Rules;
use super::{Card, Faction, FightId, ItemId, ListOptions, Opening, Place, Ware};
use crate::account::{Caller, ERASED_NAME, UserId};
use crate::chat::Venue;
use crate::quiz::teams::TeamResult;

/// One run of one server.
pub type NodeId = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    /// Where Telegram signs people in, a guest's account is too cheap to be paid.
    pub guests_earn_nothing: bool,
    /// Nor is anyone paid for beating guests, or for fights that they have made large.
    #[serde(default)]
    pub guests_pay_nothing: bool,
    /// Nobody could end a tournament then, so it ends by itself.
    #[serde(default)]
    pub events_off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub user: UserId,
    pub rank: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Act(UserId, Action),
    Configure(Box<Settings>),
    SetOpening(Opening),
    /// Sends a faction's announcements to a chat. With no faction, it stops those to that chat.
    Bind {
        faction: Option<Faction>,
        venue: Venue,
    },
    /// Who has gained a first socket on a node or lost the last. It also says that the node lives.
    Presence {
        node: NodeId,
        came: Vec<UserId>,
        went: Vec<UserId>,
    },
    /// A server has started, and may have been down for a part of the open rounds.
    Resume,
    /// A node is stopping.
    Stop(NodeId),
    /// Opens the round that is due.
    Ask {
        fight: FightId,
        card: Box<Card>,
    },
    QuizEnded {
        game: String,
        players: usize,
        placings: Vec<Placing>,
    },
    Organise(Caller, Box<Order>),
    /// A quiz that an event's teams played has ended.
    QuizHeld {
        game: String,
        result: Box<TeamResult>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Makes a character, or changes its faction.
    Enter {
        name: String,
        faction: Faction,
    },
    Rename(String),
    Go(Place),
    SetList(ListOptions),
    Buy(Ware),
    Drop(ItemId),
    /// Puts issued armour on, or takes it off.
    Armour(bool),
    Attack {
        victim: UserId,
        portal: bool,
    },
    Spar,
    Intervene {
        fight: FightId,
        against: UserId,
    },
    SetStatus {
        fight: FightId,
        open: bool,
    },
    Answer {
        fight: FightId,
        round: u32,
        options: Vec<usize>,
        text: Option<String>,
        /// The server's verdict on `text`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fits: Option<bool>,
    },
    Aim {
        fight: FightId,
        target: Option<UserId>,
    },
    Use {
        fight: FightId,
        item: ItemId,
    },
    Surrender(FightId),
    /// Input that is no move, which keeps a tournament's player from being idle.
    Stir,
    /// The account is being deleted.
    Forget,
}

impl Command {
    /// Takes the user's name out of it.
    pub fn erase(&mut self, user: UserId) {
        if let Self::Act(by, Action::Enter { name, .. } | Action::Rename(name)) = self
            && *by == user
        {
            *name = ERASED_NAME.into();
        }
    }
}
