//! What the size of the room decides when check-in ends.

use super::QuizGame;
use crate::quiz::rules::{CLASSIC_ROOM, RulesChoice};

impl QuizGame {
    pub(super) fn suit_room_size(&mut self) {
        if self.roster.players.len() > CLASSIC_ROOM {
            if let Some(rules) = &self.setup.large_room_rules {
                self.setup.rules.clone_from(rules);
            }
            self.settings.sealed |= self.seals_by_size();
        }
    }

    pub(super) fn seals_by_size(&self) -> bool {
        self.setup.seals_large_room && !self.sealing_chosen
    }

    /// What the host asked for, whatever came of it.
    pub(super) fn rules_choice(&self) -> RulesChoice {
        match self.setup.large_room_rules {
            Some(_) => RulesChoice::Auto,
            None => self.setup.rules.name.into(),
        }
    }

    /// Check-in has ended with someone in the room.
    pub fn has_started(&self) -> bool {
        self.opened > 0 || !self.roster.starters.is_empty()
    }
}
