//! The host's options for a game, and what the size of the room decides for them.

use super::membership::BEFORE_END;
use super::prizes::Prizes;
use super::{Context, QuizGame};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::rules::{CLASSIC_ROOM, Rules, RulesChoice};
use crate::quiz::wire::{Phase, Setting};
use crate::refusal::{Absence, Refusal};

impl QuizGame {
    pub(super) fn set(
        &mut self,
        by: UserId,
        setting: Setting,
        on: bool,
        cx: &mut Context,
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
            Setting::AutoAdvance => self.reset_auto_advance(cx),
            Setting::Teams if self.setup.lineup.is_some() => self.take_lineup(None),
            Setting::TelegramOnly if on => self.show_guests_out(cx),
            _ => {}
        }
        Ok(self.announce_update(cx))
    }

    pub(super) fn set_rules(
        &mut self,
        by: UserId,
        rules: &Rules,
        large_room_rules: Option<&Rules>,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Waiting])?;
        if self.setup.rules == *rules && self.setup.large_room_rules.as_deref() == large_room_rules
        {
            return Ok(Change::None);
        }
        self.setup.rules = rules.clone();
        self.setup.large_room_rules = large_room_rules.cloned().map(Box::new);
        Ok(self.announce_update(cx))
    }

    pub(super) fn set_prize_places(
        &mut self,
        by: UserId,
        places: &[i64],
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Waiting])?;
        let prizes = Prizes::at(places);
        if prizes == self.prizes {
            return Ok(Change::None);
        }
        self.prizes = prizes;
        self.note_roster(None, cx);
        Ok(Change::Made)
    }

    pub(super) fn suit_room_size(&mut self) {
        if self.roster.players.len() > CLASSIC_ROOM {
            if let Some(rules) = &self.setup.large_room_rules {
                self.setup.rules.clone_from(rules);
            }
            self.settings.sealed |= self.seals_by_size();
        }
    }

    /// An element that was chosen for other rules would promise what these do not give.
    pub(super) fn suit_plain_rules(&mut self) {
        if self.setup.rules.is_plain() {
            self.settings.sealed = true;
            self.roster.people.values_mut().for_each(|person| person.element = None);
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

    fn show_guests_out(&mut self, cx: &mut Context) {
        let members = self.roster.arrivals.iter().chain(&self.roster.observers);
        for guest in Vec::from_iter(members.copied().filter(|id| id.is_guest())) {
            self.roster.absent.insert(guest, Absence::TelegramOnly);
            self.reseat(guest, None, cx);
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
