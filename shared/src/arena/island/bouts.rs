//! Runs the fights, and carries what happens in them over to the characters.

use super::{Context, Island, Timer};
use crate::Millis;
use crate::account::UserId;
use crate::arena::error::require;
use crate::arena::events::Notice;
use crate::arena::fight::{Fall, Stage};
use crate::arena::{
    ArenaError, Card, Command, Deck, Fate, Fight, FightId, FightKind, ItemId, Missing, Output,
    PastFight, Purpose, Reason, Side,
};
use crate::game::Change;
use crate::refusal::Refusal;

/// While its members look at the result, a fight is not yet left to the archive.
const KEPT_AFTER_END_MS: Millis = 60_000;
const REMEMBERED_FIGHTS: usize = 10;
/// A larger fight is not told of each answer, which would cost the square of its size.
const SMALL_FIGHT: usize = 12;

impl Island {
    /// The command that opens a round which is due, if there is one.
    pub fn deal(&self, deck: &Deck) -> Option<Command> {
        let fight = self.fights.get(self.due.first()?)?;
        let fighters = Vec::from_iter(fight.playing().map(|fighter| fighter.id));
        let card =
            deck.draw(&self.seed, [fight.id.0, fight.round.into()], &fight.asked, &fighters)?;
        Some(Command::Ask { fight: fight.id, card: card.into() })
    }

    /// Why a fight is not here.
    fn absence(&self, id: FightId) -> Refusal {
        let was_here = (1..=self.fight_count).contains(&id.0);
        if was_here { ArenaError::FightOver.into() } else { Missing::Fight.into() }
    }

    pub(super) fn running(&self, id: FightId) -> Result<&Fight, Refusal> {
        self.fights.get(&id).ok_or(self.absence(id))
    }

    pub(super) fn fight_mut(&mut self, id: FightId) -> Result<&mut Fight, Refusal> {
        let absence = self.absence(id);
        self.fights.get_mut(&id).ok_or(absence)
    }

    pub(super) fn tell_fight(&self, id: FightId, urgent: bool, cx: &mut Context) {
        let fighters = self.fights.get(&id).into_iter().flat_map(|fight| &fight.fighters);
        let members = Vec::from_iter(fighters.map(|fighter| fighter.id));
        let urgent = urgent || members.len() <= SMALL_FIGHT;
        cx.outputs.push(Output::Fight { fight: id, members, urgent });
    }

    fn arm_stage(&mut self, id: FightId) {
        let deadline = self.fights.get(&id).and_then(|fight| fight.deadline(self.rules()));
        self.timers.set(Timer::Stage(id), deadline);
    }

    pub(super) fn ask(
        &mut self,
        id: FightId,
        card: &Card,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let due = self.due.remove(&id);
        let fight = self.fights.get_mut(&id).filter(|_| due).ok_or(Refusal::WrongPhase)?;
        fight.ask(card.clone(), &self.seed, &self.settings.rules, cx.now);
        self.arm_stage(id);
        self.tell_fight(id, true, cx);
        Ok(())
    }

    pub(super) fn prolong_rounds(&mut self, cx: &mut Context) -> bool {
        let fights = self.fights.values_mut();
        let prolonged = Vec::from_iter(fights.filter_map(|it| it.prolong(cx.now).then_some(it.id)));
        for &id in &prolonged {
            self.carry_on(id, true, cx);
        }
        !prolonged.is_empty()
    }

    pub(super) fn note_answer(&mut self, id: FightId, cx: &mut Context) {
        self.arm_stage(id);
        if self.fights.get(&id).is_some_and(|fight| fight.fighters.len() <= SMALL_FIGHT) {
            self.tell_fight(id, false, cx);
        }
    }

    /// A change is spent even if the fight had that status already.
    pub(super) fn set_status(
        &mut self,
        by: UserId,
        id: FightId,
        open: bool,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        self.running(id)?.may_set_status(by, open, cx.now)?;
        let character = self.character_mut(by)?;
        require(character.status_changes > 0, ArenaError::NoStatusChanges)?;
        character.status_changes -= 1;
        self.fight_mut(id)?.set_status(by, open);
        cx.show(by);
        self.tell_fight(id, false, cx);
        Ok(())
    }

    pub(super) fn use_item(
        &mut self,
        by: UserId,
        id: FightId,
        item: ItemId,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let kind = self.held(by, item)?.kind;
        let (strength, fight) = (self.rules().item(kind).strength, self.fight_mut(id)?);
        fight.use_item(by, kind, strength)?;
        if kind.purpose() == Purpose::Healing && fight.kind != FightKind::Sparring {
            self.lose_item(by, item, Reason::Drunk, cx);
        }
        self.tell_fight(id, false, cx);
        Ok(())
    }

    pub(super) fn surrender(
        &mut self,
        by: UserId,
        id: FightId,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        let fight = self.fight_mut(id)?;
        if fight.fighter(by).is_some_and(|fighter| fighter.fate == Fate::Surrendered) {
            return Ok(Change::None);
        }
        fight.surrender(by, cx.now)?;
        let event = fight.event;
        self.release(by, id, cx);
        if let Some(event) = event {
            self.lose_life(event, by, Notice::Surrendered { who: by }, cx);
        }
        self.carry_on(id, false, cx);
        Ok(Change::Made)
    }

    pub(super) fn end_stage(&mut self, id: FightId, cx: &mut Context) {
        let Some(fight) = self.fights.get_mut(&id) else { return };
        let falls = fight.expire(&self.seed, &self.settings.rules, cx.now);
        if fight.stage == Stage::Due {
            self.due.insert(id);
            return;
        }
        let (counts, event) = (fight.kind.pays(), fight.event);
        for Fall { victim, killer, timeout } in falls {
            if counts {
                self.die(victim, timeout, cx);
                killer.into_iter().for_each(|killer| self.credit_kill(id, killer, victim, cx));
            }
            self.release(victim, id, cx);
            if let Some(event) = event {
                self.lose_life(event, victim, Notice::Fell { whom: victim, killer }, cx);
            }
        }
        self.carry_on(id, true, cx);
    }

    /// Its tournament has ended, so it ends in a draw.
    pub(super) fn call_off(&mut self, id: FightId, cx: &mut Context) {
        self.fights.entry(id).and_modify(|fight| fight.cut_short(None, cx.now));
        self.carry_on(id, true, cx);
    }

    /// The character's part in the fight is over, though the fight may go on.
    fn release(&mut self, user: UserId, id: FightId, cx: &mut Context) {
        let Some(character) = self.characters.get_mut(&user) else { return };
        character.fight = None;
        // Or attacking and surrendering at once would wear out anyone's items for free.
        let wears = |fight: &Fight| {
            let gave_up = fight.fighter(user).is_some_and(|it| it.fate == Fate::Surrendered);
            fight.kind != FightKind::Sparring && (gave_up || fight.came_to_blows())
        };
        if self.fights.get(&id).is_some_and(wears) {
            self.wear_items(user, cx);
        }
        cx.show(user);
    }

    fn carry_on(&mut self, id: FightId, urgent: bool, cx: &mut Context) {
        self.arm_stage(id);
        match self.fights.get(&id).map(|fight| fight.stage) {
            Some(Stage::Over { winner, .. }) => self.finish(id, winner, cx),
            _ => self.tell_fight(id, urgent, cx),
        }
    }

    fn finish(&mut self, id: FightId, winner: Option<Side>, cx: &mut Context) {
        self.pay_epic_bonus(id, winner, cx);
        let Some(fight) = self.fights.get(&id).cloned() else { return };
        let counts = Side::BOTH.map(|side| fight.side(side).count());
        for fighter in &fight.fighters {
            if fighter.stands() {
                self.release(fighter.id, id, cx);
            }
            let Some(character) = self.characters.get_mut(&fighter.id) else { continue };
            let past = PastFight {
                fight: id,
                kind: fight.kind,
                sector: fight.sector,
                ended_at: cx.now,
                outcome: fighter.side.outcome(winner),
                sizes: [fighter.side, fighter.side.other()].map(|side| counts[side as usize]),
            };
            character.past.insert(0, past);
            character.past.truncate(REMEMBERED_FIGHTS);
        }
        self.due.remove(&id);
        self.timers.set(Timer::StatusSettled(id), None);
        self.timers.set(Timer::Archive(id), cx.now + KEPT_AFTER_END_MS);
        self.tell_fight(id, true, cx);
        cx.outputs.push(Output::Ended(fight.into()));
    }
}
