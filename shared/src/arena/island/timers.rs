//! Everything that the island waits for, the earliest first.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::UserId;
use crate::arena::{EventId, FightId, NodeId};

/// Of two at one moment, the one that is listed first fires first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timer {
    Day,
    Week,
    Lease(NodeId),
    Revival(UserId),
    StatusSettled(FightId),
    Stage(FightId),
    /// A finished fight leaves the island's memory.
    Archive(FightId),
    /// After the rounds that end at the same moment, whose kills still count.
    Tournament(EventId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timers(BTreeSet<(Millis, Timer)>);

impl Timers {
    /// Moves the timer, or with no time, stops it.
    pub fn set(&mut self, timer: Timer, at: impl Into<Option<Millis>>) {
        let entry = at.into().map(|at| (at, timer));
        if entry.is_none_or(|entry| !self.0.contains(&entry)) {
            self.0.retain(|&(_, other)| other != timer);
            self.0.extend(entry);
        }
    }

    pub fn of(&self, timer: Timer) -> Option<Millis> {
        self.0.iter().find(|&&(_, other)| other == timer).map(|&(at, _)| at)
    }

    pub fn next(&self) -> Option<Millis> {
        self.0.first().map(|&(at, _)| at)
    }

    pub fn pop(&mut self) -> Option<Timer> {
        self.0.pop_first().map(|(_, timer)| timer)
    }
}
