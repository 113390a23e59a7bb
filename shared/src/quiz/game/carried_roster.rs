//! The people and the settings that a game takes over from the one before.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::roster::Roster;
use super::teams::Teams;
use crate::account::UserId;
use crate::quiz::wire::{Person, Settings};
use crate::refusal::Absence;

/// The room as the last game left it. Check-in then finds out who has gone home.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CarriedRoster {
    /// Everyone who has been in. The first `seated` are there now, in order of arrival.
    pub(super) people: Vec<Person>,
    pub(super) seated: usize,
    pub(super) kicked: BTreeSet<UserId>,
    pub(super) renamed: BTreeSet<UserId>,
    /// Staff and co-hosts who have seen the keys, and go on watching.
    #[serde(default)]
    pub(super) watchers: BTreeSet<UserId>,
    #[serde(default)]
    pub(super) masked: BTreeMap<UserId, String>,
    #[serde(default)]
    pub(super) teams: Teams,
    pub(super) settings: Settings,
    #[serde(default)]
    pub(super) sealing_chosen: bool,
    pub(super) prize_places: Vec<usize>,
    /// So that the projector can follow.
    pub(super) screen_key: String,
}

impl CarriedRoster {
    /// Each person, and whether they have a seat.
    pub fn members(&self) -> impl Iterator<Item = (UserId, bool)> {
        self.people.iter().enumerate().map(|(place, person)| (person.id, place < self.seated))
    }

    pub(super) fn seat(&self, roster: &mut Roster) {
        for (place, person) in self.people.iter().enumerate() {
            roster.introduce(person.id, &person.name, None);
            roster
                .people
                .entry(person.id)
                .and_modify(|it| (it.element, it.level) = (person.element, person.level));
            if self.kicked.contains(&person.id) {
                roster.absent.insert(person.id, Absence::Kicked);
            } else if self.watchers.contains(&person.id) {
                roster.observers.insert(person.id);
            } else if place < self.seated {
                roster.add_player(person.id);
            }
        }
        roster.masked.clone_from(&self.masked);
        roster.renamed.clone_from(&self.renamed);
        roster.watchers.clone_from(&self.watchers);
    }
}
