//! What a creator keeps for their events: private sectors, chests and organisations.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{CHEST_ROWS, EventError, ItemRef, MAX_OWNED, same_name};
use crate::Millis;
use crate::account::{UserId, clean_name};
use crate::arena::rules::ITEM_SLOTS;
use crate::arena::{EventId, Item, Missing, Place};
use crate::input::check_range;
use crate::refusal::{Fault, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sector {
    pub name: String,
    pub owner: UserId,
}

/// One player's kit. Its items never leave it: the player fights with a copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub items: Vec<Item>,
    /// To a player of this event's running tournament.
    pub lent: Option<EventId>,
}

/// It has no empty rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chest {
    pub name: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub at: Millis,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Org {
    pub name: String,
    pub sectors: BTreeSet<Place>,
    pub chests: BTreeSet<String>,
    pub feed: Vec<Post>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assets {
    pub chests: Vec<Chest>,
    pub orgs: Vec<Org>,
    /// The sectors in which an admin has given it full rights.
    pub granted: BTreeSet<Place>,
}

impl Row {
    /// Rounded up, so that no item is lost.
    pub fn come_back(&mut self) {
        self.lent = None;
        self.items.iter_mut().for_each(|item| item.durability = (item.durability + 1) / 2);
    }
}

impl Chest {
    /// A row past the last is a new one.
    pub fn put(&mut self, item: Item, row: Option<i64>) -> Result<(), Refusal> {
        let lacks_it = |row: &Row| {
            row.lent.is_none()
                && row.items.iter().all(|it| it.kind != item.kind)
                && row.items.len() < ITEM_SLOTS
        };
        let first_lacking = self.rows.iter().position(lacks_it).unwrap_or(self.rows.len());
        let row = row.unwrap_or(first_lacking as i64 + 1);
        check_range("row", row, 1..=CHEST_ROWS as i64)?;
        match self.rows.get_mut(row as usize - 1) {
            Some(row) => {
                EventError::KitIssued.unless(row.lent.is_none())?;
                EventError::RowFull.unless(row.items.len() < ITEM_SLOTS)?;
                row.items.push(item);
            }
            None => self.rows.push(Row { items: vec![item], lent: None }),
        }
        Ok(())
    }

    /// Of several that match, the last.
    pub fn take(&mut self, wanted: ItemRef) -> Result<Item, Refusal> {
        let find = |row: &Row| row.items.iter().rposition(|item| wanted.matches(item));
        let holding = self.rows.iter_mut().filter_map(|row| Some((find(row)?, row)));
        let (at, row) =
            holding.max_by_key(|(_, it)| it.lent.is_none()).ok_or(Missing::ChestItem)?;
        EventError::KitIssued.unless(row.lent.is_none())?;
        let item = row.items.remove(at);
        self.rows.retain(|row| !row.items.is_empty());
        Ok(item)
    }
}

impl Assets {
    pub fn chest(&self, name: &str) -> Result<usize, Missing> {
        self.chests.iter().position(|it| same_name(&it.name, name)).ok_or(Missing::Chest)
    }

    pub fn org(&self, name: &str) -> Result<usize, Missing> {
        self.orgs.iter().position(|it| same_name(&it.name, name)).ok_or(Missing::Org)
    }

    pub fn org_named(&self, name: Option<&String>) -> Option<&Org> {
        self.orgs.iter().find(|org| Some(&org.name) == name)
    }

    /// Makes it if there is none, and returns the name as it is kept.
    pub fn ensure_chest(&mut self, typed: &str) -> Result<String, Refusal> {
        if let Ok(at) = self.chest(typed) {
            return Ok(self.chests[at].name.clone());
        }
        let name = new_name("chest", typed, self.chests.len())?;
        self.chests.push(Chest { name: name.clone(), rows: Vec::new() });
        Ok(name)
    }

    pub fn ensure_org(&mut self, typed: &str) -> Result<String, Refusal> {
        if let Ok(at) = self.org(typed) {
            return Ok(self.orgs[at].name.clone());
        }
        let name = new_name("org", typed, self.orgs.len())?;
        self.orgs.push(Org { name: name.clone(), ..Org::default() });
        Ok(name)
    }
}

fn new_name(field: &str, typed: &str, owned: usize) -> Result<String, Refusal> {
    let name = clean_name(typed).map_err(|fault| Fault::new(field, fault.problem))?;
    EventError::OwnedLimit.unless(owned < MAX_OWNED)?;
    Ok(name)
}
