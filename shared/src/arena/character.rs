//! What a user is on the island.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::error::require;
use super::events::Entry;
use super::rules::{self, Rules};
use super::{
    ArenaError, EventId, Faction, FightId, FightKind, Gold, Item, Outcome, Place, Purpose, Stats,
    Ware,
};
use crate::Millis;
use crate::account::UserId;
use crate::calendar::DAY_MS;
use crate::team::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListOptions {
    /// Those who can be attacked now come first.
    pub pvp_first: bool,
    pub hide_allies: bool,
    /// With crossed swords.
    pub mark_fighting: bool,
}

impl Default for ListOptions {
    fn default() -> Self {
        Self { pvp_first: true, hide_allies: false, mark_fighting: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastFight {
    pub fight: FightId,
    pub kind: FightKind,
    pub sector: Place,
    pub ended_at: Millis,
    pub outcome: Outcome,
    /// The character's own side first.
    pub sizes: [usize; 2],
}

/// What the daily limits count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Today {
    pub status_bought: i64,
    pub paid_fights: BTreeSet<FightId>,
    pub victims: BTreeSet<UserId>,
    pub paid_quizzes: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Character {
    pub name: String,
    pub faction: Faction,
    pub faction_since: Millis,
    pub experience: i64,
    pub points: i64,
    pub week_points: i64,
    pub kills: i64,
    pub deaths: i64,
    pub bloodlust: i64,
    pub gold: Gold,
    pub status_changes: i64,
    pub portals: i64,
    pub items: Vec<Item>,
    pub place: Place,
    /// Set while dead.
    pub revives_at: Option<Millis>,
    /// The fight in which it still stands.
    pub fight: Option<FightId>,
    pub list: ListOptions,
    pub today: Today,
    /// The latest first.
    pub past: Vec<PastFight>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<Entry>,
    /// A tournament has left it in a sector, where PvP is off for it until it walks on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub at_peace: bool,
}

impl Character {
    /// It has no gold yet, since that comes through the ledger.
    pub fn new(name: String, faction: Faction, rules: &Rules, now: Millis) -> Self {
        Self {
            name,
            faction,
            faction_since: now,
            experience: 0,
            points: 0,
            week_points: 0,
            kills: 0,
            deaths: 0,
            bloodlust: rules.bloodlust_start,
            gold: 0,
            status_changes: rules::FREE_STATUS_CHANGES,
            portals: 0,
            items: Vec::new(),
            place: Place::SECTORS[0],
            revives_at: None,
            fight: None,
            list: ListOptions::default(),
            today: Today::default(),
            past: Vec::new(),
            entry: None,
            at_peace: false,
        }
    }

    /// The event in whose tournament it plays.
    pub fn event(&self) -> Option<EventId> {
        self.entry.as_ref().map(|entry| entry.event)
    }

    pub fn team(&self) -> Option<&Mark> {
        self.entry.as_ref()?.team.as_ref()
    }

    pub fn kit(&self) -> Option<&Vec<Item>> {
        self.entry.as_ref()?.kit.as_ref()
    }

    pub fn kit_mut(&mut self) -> Option<&mut Vec<Item>> {
        self.entry.as_mut()?.kit.as_mut()
    }

    pub fn may_be_fought_here(&self) -> bool {
        self.place.is_sector() && (self.entry.is_some() || !self.place.is_private())
    }

    /// What it fights with. A tournament's kit hides its own items.
    pub fn gear(&self) -> &[Item] {
        self.kit().unwrap_or(&self.items)
    }

    pub fn has_armour_off(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.armour_off)
    }

    pub fn level(&self, rules: &Rules) -> i64 {
        rules.level(self.experience)
    }

    /// Only the best weapon and the best armour count.
    pub fn stats(&self, rules: &Rules) -> Stats {
        let best = |purpose| {
            let fitting = self.gear().iter().filter(|item| item.kind.purpose() == purpose);
            fitting.map(|item| rules.item(item.kind).strength).max().unwrap_or(0)
        };
        let bare = Stats::at_level(self.level(rules), rules);
        Stats {
            health: bare.health + if self.has_armour_off() { 0 } else { best(Purpose::Armour) },
            power: bare.power + best(Purpose::Weapon),
        }
    }

    pub fn faction_free_at(&self, rules: &Rules) -> Millis {
        self.faction_since + rules.faction_change_days * DAY_MS
    }

    /// Alive, and in no fight.
    pub fn require_free(&self) -> Result<(), ArenaError> {
        require(self.revives_at.is_none(), ArenaError::Dead)?;
        require(self.fight.is_none(), ArenaError::InFight)
    }

    pub fn may_buy(&self, ware: Ware, rules: &Rules) -> Result<(), ArenaError> {
        require(self.place == Place::Temple, ArenaError::NotInTemple)?;
        match ware {
            Ware::StatusChanges => {
                let bought = self.today.status_bought + rules::STATUS_PACK;
                require(bought <= rules::MAX_STATUS_BOUGHT_A_DAY, ArenaError::DailyPurchaseLimit)?;
                let few = self.status_changes <= rules::MAX_STATUS_HELD_TO_BUY;
                require(few, ArenaError::TooManyStatusChanges)?;
            }
            Ware::Item(_) => {
                require(self.entry.is_none(), ArenaError::ItemsHidden)?;
                require(self.items.len() < rules::ITEM_SLOTS, ArenaError::SlotsFull)?;
            }
            Ware::Portal => {}
        }
        require(self.gold >= rules.price(ware), ArenaError::NoGold)
    }

    pub fn begin_day(&mut self, rules: &Rules) {
        self.bloodlust = rules.bloodlust_start;
        self.status_changes = self.status_changes.max(rules::FREE_STATUS_CHANGES);
        self.today = Today::default();
    }
}
