//! The host's options for a game.

use super::membership::BEFORE_END;
use super::{QuizGame, Turn};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::rules::Rules;
use crate::quiz::wire::{Phase, Setting};
use crate::refusal::{Absence, Refusal};

impl QuizGame {
    pub(super) fn set(
        &mut self,
        by: UserId,
        setting: Setting,
        on: bool,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(if setting.changes_in_play() { BEFORE_END } else { &[Phase::Waiting] })?;
        // Choosing what already holds still takes the choice away from the size of the room.
        let overrules = setting == Setting::Sealed && self.seals_by_size();
        self.sealing_chosen |= overrules;
        if std::mem::replace(setting.of(&mut self.settings), on) == on && !overrules {
            return Ok(Change::None);
        }
        match setting {
            Setting::AutoAdvance => self.reset_auto_advance(turn),
            Setting::TelegramOnly if on => self.show_guests_out(turn),
            _ => {}
        }
        Ok(self.announce_update(turn))
    }

    pub(super) fn set_rules(
        &mut self,
        by: UserId,
        rules: &Rules,
        large_room_rules: Option<&Rules>,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Waiting])?;
        if self.setup.rules == *rules && self.setup.large_room_rules.as_deref() == large_room_rules
        {
            return Ok(Change::None);
        }
        self.setup.rules = rules.clone();
        self.setup.large_room_rules = large_room_rules.cloned().map(Box::new);
        Ok(self.announce_update(turn))
    }

    fn show_guests_out(&mut self, turn: &mut Turn) {
        let members = self.roster.arrivals.iter().chain(&self.roster.observers);
        for guest in Vec::from_iter(members.copied().filter(|id| id.is_guest())) {
            self.roster.absent.insert(guest, Absence::TelegramOnly);
            self.reseat(guest, None, turn);
        }
    }

    /// A lock keeps out only strangers, so that a lost tab or a missed check-in is not final.
    pub(super) fn check_door(&self, user: UserId) -> Result<(), Refusal> {
        if self.settings.telegram_only && user.is_guest() {
            Err(Refusal::Absent(Absence::TelegramOnly))
        } else if self.settings.locked && !self.roster.people.contains_key(&user) {
            Err(Refusal::Locked)
        } else {
            Ok(())
        }
    }
}
