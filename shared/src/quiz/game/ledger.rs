//! What the host has corrected so far, and what players have asked to have looked at.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::account::UserId;
use crate::quiz::teams::TeamId;
use crate::quiz::{MAX_CORRECTIONS, Points, QuizError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Amendment {
    Void {
        index: usize,
        on: bool,
    },
    /// `key` is the new one, in words.
    Rekey {
        index: usize,
        key: String,
    },
    Accept {
        index: usize,
        text: String,
        accepted: bool,
    },
    Adjust {
        user: UserId,
        points: Points,
        reason: String,
    },
    Move {
        user: UserId,
        from: TeamId,
        to: TeamId,
    },
}

impl Amendment {
    pub fn index(&self) -> Option<usize> {
        match *self {
            Self::Void { index, .. } | Self::Rekey { index, .. } | Self::Accept { index, .. } => {
                Some(index)
            }
            Self::Adjust { .. } | Self::Move { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub amendment: Amendment,
    /// How many scored questions had closed.
    pub after: usize,
    /// How many skills had been played on the next, whose targets were drawn by the totals before.
    pub after_skills: usize,
    /// The answers that it judged otherwise, with their new verdicts.
    pub verdicts: BTreeMap<UserId, bool>,
    /// What it changed in each total.
    pub gains: BTreeMap<UserId, Points>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ledger {
    pub entries: Vec<Entry>,
    /// For each closed question, the keys of the typed answers that the host has accepted.
    pub accepted: BTreeMap<usize, BTreeSet<String>>,
    /// For each question, who has appealed, and whether they still wait for the host.
    pub appeals: BTreeMap<usize, BTreeMap<UserId, bool>>,
}

impl Ledger {
    pub fn require_room(&self) -> Result<(), QuizError> {
        if self.entries.len() < MAX_CORRECTIONS {
            Ok(())
        } else {
            Err(QuizError::TooManyCorrections)
        }
    }

    /// Each with how many scored questions had closed before it.
    pub fn adjustments(&self) -> impl Iterator<Item = (usize, UserId, Points)> {
        self.entries.iter().filter_map(|entry| match entry.amendment {
            Amendment::Adjust { user, points, .. } => Some((entry.after, user, points)),
            _ => None,
        })
    }

    pub fn adjustment_of(&self, user: UserId) -> Points {
        self.adjustments().filter(|it| it.1 == user).map(|it| it.2).sum()
    }

    pub fn appeal_of(&self, index: usize, user: UserId) -> Option<bool> {
        self.appeals.get(&index)?.get(&user).copied()
    }

    pub fn waiting_on(&self, index: usize) -> usize {
        self.appeals.get(&index).map_or(0, |all| all.values().filter(|&&waits| waits).count())
    }

    pub fn waiting(&self) -> usize {
        self.appeals.keys().map(|&index| self.waiting_on(index)).sum()
    }

    /// The verdict that an answer had at its close, if a correction has changed it since.
    pub fn first_verdict(&self, index: usize, user: UserId) -> Option<bool> {
        let of_question = self.entries.iter().filter(|it| it.amendment.index() == Some(index));
        of_question.filter_map(|it| it.verdicts.get(&user)).next().map(|verdict| !verdict)
    }

    /// A reason may well name its player, and a key is a part of the host's quiz.
    pub fn erase(&mut self, erased: UserId, is_author: bool) {
        for entry in &mut self.entries {
            match &mut entry.amendment {
                Amendment::Adjust { user, reason, .. } if *user == erased => reason.clear(),
                Amendment::Rekey { key, .. } if is_author => key.clear(),
                _ => {}
            }
        }
    }
}
