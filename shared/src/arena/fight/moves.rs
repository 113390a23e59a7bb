//! What a fighter does during a fight. A move that is refused changes nothing.

use super::fighter::{Answer, Monster};
use super::{Deed, Fate, Fight, Fighter, Side, Stage};
use crate::Millis;
use crate::account::UserId;
use crate::arena::error::require;
use crate::arena::{ArenaError, ItemKind, Purpose};
use crate::input::check_length;
use crate::quiz::content::MAX_TYPED_CHARS;
use crate::refusal::Refusal;

impl Fight {
    /// Its place among the fighters.
    fn standing(&self, id: UserId) -> Result<usize, ArenaError> {
        require(!self.is_over(), ArenaError::FightOver)?;
        self.fighters
            .iter()
            .position(|it| it.id == id && it.stands())
            .ok_or(ArenaError::NotFighting)
    }

    /// Nobody has intervened by then, so whoever stands is the attacker or the victim.
    pub(in crate::arena) fn may_set_status(
        &self,
        by: UserId,
        open: bool,
        now: Millis,
    ) -> Result<(), ArenaError> {
        let Fighter { side, .. } = self.fighters[self.standing(by)?];
        require(self.kind.has_status(), ArenaError::StatusFixed)?;
        require(now < self.status_ends_at(), ArenaError::StatusSettled)?;
        require(!open || side == Side::Defenders, ArenaError::AttackerCannotOpen)
    }

    pub(in crate::arena) fn set_status(&mut self, by: UserId, open: bool) {
        self.open = open;
        self.note(Deed::Status { by, open });
    }

    pub(in crate::arena) fn answer(
        &mut self,
        by: UserId,
        round: u32,
        options: &[usize],
        text: Option<&str>,
        fits: Option<bool>,
        now: Millis,
    ) -> Result<(), Refusal> {
        check_length("text", text.unwrap_or_default(), MAX_TYPED_CHARS)?;
        let at = self.standing(by)?;
        let (Stage::Asking { opened_at, .. }, Some(card), true) =
            (self.stage, &self.card, round == self.round)
        else {
            return Err(Refusal::QuestionClosed);
        };
        let (fighter, question) = (&mut self.fighters[at], &card.question);
        require(fighter.plays(round), ArenaError::NotPlayingYet)?;
        if fighter.answer.is_some() {
            return Err(Refusal::AlreadyAnswered);
        }
        let right = text.map_or_else(
            || question.body.judge_options(options),
            |it| question.verdict_on(it, fits),
        )?;
        let (options, text) = (options.into(), text.map(String::from));
        fighter.answer = Some(Answer { options, text, at_ms: now - opened_at, right });
        Ok(())
    }

    /// With no target, it goes back to the weakest enemy.
    pub(in crate::arena) fn aim(
        &mut self,
        by: UserId,
        target: Option<UserId>,
    ) -> Result<(), ArenaError> {
        let at = self.standing(by)?;
        if let Some(target) = target {
            let side = self.fighters[at].side;
            let enemy =
                self.fighter(target).filter(|it| it.side != side).ok_or(ArenaError::NotAnEnemy)?;
            require(enemy.stands(), ArenaError::TargetOut)?;
        }
        self.fighters[at].aim = target;
        Ok(())
    }

    pub(in crate::arena) fn may_use(&self, by: UserId, kind: ItemKind) -> Result<(), ArenaError> {
        let fighter = &self.fighters[self.standing(by)?];
        match kind.purpose() {
            Purpose::Weapon | Purpose::Armour => Err(ArenaError::ItemPassive),
            Purpose::Summoning => require(fighter.monster.is_none(), ArenaError::OnceAFight),
            Purpose::Healing => {
                require(!fighter.has_drunk, ArenaError::OnceAFight)?;
                let most = fighter.stats.under(self.aura(fighter.side)).health;
                require(self.health(fighter) < most, ArenaError::Unhurt)
            }
        }
    }

    pub(in crate::arena) fn use_item(
        &mut self,
        by: UserId,
        kind: ItemKind,
        strength: i64,
    ) -> Result<(), ArenaError> {
        self.may_use(by, kind)?;
        let at = self.standing(by)?;
        let next_to_end = self.round + u32::from(matches!(self.stage, Stage::Recap { .. }));
        let (aura, fighter) = (self.aura(self.fighters[at].side), &mut self.fighters[at]);
        let deed = if kind.purpose() == Purpose::Healing {
            let before = fighter.health(aura);
            fighter.change_health(strength, aura);
            fighter.has_drunk = true;
            Deed::Healed { by, health: fighter.health(aura) - before }
        } else {
            let first_hit = next_to_end.max(fighter.from_round) + 1;
            fighter.monster = Some(Monster { scroll: kind, power: strength, first_hit });
            Deed::Summoned { by, scroll: kind }
        };
        self.note(deed);
        Ok(())
    }

    pub(in crate::arena) fn surrender(
        &mut self,
        by: UserId,
        now: Millis,
    ) -> Result<(), ArenaError> {
        let at = self.standing(by)?;
        let fighter = &mut self.fighters[at];
        (fighter.fate, fighter.answer) = (Fate::Surrendered, None);
        let side = fighter.side;
        self.note(Deed::Surrendered { by });
        if !self.side(side).any(Fighter::stands) {
            self.cut_short(Some(side.other()), now);
        }
        Ok(())
    }

    /// The round never ended, so its key is not told.
    pub(in crate::arena) fn cut_short(&mut self, winner: Option<Side>, now: Millis) {
        self.card.take_if(|_| matches!(self.stage, Stage::Asking { .. }));
        self.stage = Stage::Over { at: now, winner };
    }
}
