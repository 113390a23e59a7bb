//! The ways into a fight, and their conditions.

use super::{Context, Island, Timer};
use crate::Millis;
use crate::account::UserId;
use crate::arena::character::Character;
use crate::arena::error::require;
use crate::arena::fight::Fighter;
use crate::arena::{
    ArenaError, EventId, Faction, Fight, FightId, FightKind, Output, Place, Side, Stats,
};
use crate::refusal::Refusal;

/// The sparring partner.
const BOT: UserId = UserId(-1);

/// A character, with its id.
pub(super) type Who<'a> = (UserId, &'a Character);

impl Island {
    /// What any fight takes of the one who seeks it. A tournament goes on past closing.
    fn may_fight(&self, (id, character): Who, now: Millis) -> Result<(), ArenaError> {
        let is_open = character.entry.is_some() || self.opening.opens_at(now).is_none();
        require(is_open, ArenaError::IslandClosed)?;
        require(self.is_connected(id), ArenaError::NotConnected)?;
        character.require_free()
    }

    /// What attacking and intervening take, whoever the enemy is.
    pub(super) fn may_be_hostile(&self, who: Who, now: Millis) -> Result<(), ArenaError> {
        self.may_fight(who, now)?;
        require(!who.1.at_peace, ArenaError::PvpOff)?;
        require(who.1.entry.is_some() || who.1.bloodlust > 0, ArenaError::NoBloodlust)
    }

    pub(super) fn may_reach(
        &self,
        attacker: &Character,
        (victim_id, victim): Who,
        portal: bool,
    ) -> Result<(), ArenaError> {
        require_same_tournament(attacker, victim.event())?;
        match attacker.team() {
            Some(team) => require(victim.team() != Some(team), ArenaError::OwnTeam)?,
            None => require(
                attacker.entry.is_some() || victim.faction != attacker.faction,
                ArenaError::OwnFaction,
            )?,
        }
        require(victim.revives_at.is_none(), ArenaError::TargetDead)?;
        require(victim.may_be_fought_here(), ArenaError::TargetSafe)?;
        require(!victim.at_peace, ArenaError::PvpOff)?;
        require(victim.fight.is_none(), ArenaError::TargetInFight)?;
        require(self.is_connected(victim_id), ArenaError::TargetOffline)?;
        if portal {
            require(attacker.entry.is_none(), ArenaError::TargetElsewhere)?;
            return require(attacker.portals > 0, ArenaError::NoPortal);
        }
        require_present(attacker, victim.place)
    }

    pub(super) fn may_join(
        &self,
        who @ (_, character): Who,
        fight: &Fight,
        against: UserId,
        now: Millis,
    ) -> Result<Side, ArenaError> {
        require_same_tournament(character, fight.event)?;
        let side = fight.admit(&self.enlist(who, Side::Attackers), against, now)?;
        require_present(character, fight.sector).map(|()| side)
    }

    /// Sparring shelters from attacks, so it is only for one who has no enemy at hand.
    pub(super) fn may_spar(
        &self,
        who @ (_, character): Who,
        in_sight: &[Who],
        now: Millis,
    ) -> Result<(), ArenaError> {
        self.may_fight(who, now)?;
        require(character.entry.is_none(), ArenaError::InTournament)?;
        require(character.may_be_fought_here(), ArenaError::SafePlace)?;
        let is_at_hand = |other: Who| self.may_reach(character, other, false).is_ok();
        require(!in_sight.iter().copied().any(is_at_hand), ArenaError::NotAlone)
    }

    pub(super) fn attack(
        &mut self,
        by: UserId,
        victim: UserId,
        portal: bool,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (attacker, target) = (self.character(by)?, self.character(victim)?);
        self.may_be_hostile((by, attacker), cx.now)?;
        self.may_reach(attacker, (victim, target), portal)?;
        require(by != victim, ArenaError::NotAnEnemy)?;
        let pair = [
            self.enlist((by, attacker), Side::Attackers),
            self.enlist((victim, target), Side::Defenders),
        ];
        let (sector, attacker) = (target.place, self.character_mut(by)?);
        (attacker.place, attacker.portals) = (sector, attacker.portals - i64::from(portal));
        let kind = match (attacker.event(), attacker.team()) {
            (Some(_), Some(_)) => FightKind::Tdm,
            (Some(_), None) => FightKind::Dm,
            (None, _) if portal => FightKind::Portal,
            (None, _) => FightKind::Plain,
        };
        self.begin(kind, sector, pair, cx);
        Ok(())
    }

    pub(super) fn spar(&mut self, by: UserId, cx: &mut Context) -> Result<(), Refusal> {
        let character = self.character(by)?;
        self.may_spar((by, character), &self.in_sight(), cx.now)?;
        let own = self.enlist((by, character), Side::Attackers);
        let faction = Faction::ALL[(own.faction as usize + 1) % Faction::ALL.len()];
        let stats = Stats::at_level(own.level, self.rules());
        let bot = Fighter::new(BOT, Side::Defenders, faction, own.level, stats);
        self.begin(FightKind::Sparring, character.place, [own, bot], cx);
        Ok(())
    }

    pub(super) fn intervene(
        &mut self,
        by: UserId,
        id: FightId,
        against: UserId,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (who, fight) = ((by, self.character(by)?), self.running(id)?);
        self.may_be_hostile(who, cx.now)?;
        let fighter = self.enlist(who, self.may_join(who, fight, against, cx.now)?);
        let (row_before, fight) = (fight.epic_row(), self.fight_mut(id)?);
        fight.join(fighter, against);
        if let Some(row) = fight.epic_row().filter(|&row| Some(row) != row_before) {
            let sector = fight.sector;
            self.banners.announce_epic(id, sector, row, cx);
        }
        self.character_mut(by)?.fight = Some(id);
        cx.show(by);
        self.tell_fight(id, false, cx);
        Ok(())
    }

    fn enlist(&self, (id, character): Who, side: Side) -> Fighter {
        let rules = self.rules();
        let mut fighter = Fighter::new(
            id,
            side,
            character.faction,
            character.level(rules),
            character.stats(rules),
        );
        fighter.team = character.team().cloned();
        fighter
    }

    fn begin(&mut self, kind: FightKind, sector: Place, pair: [Fighter; 2], cx: &mut Context) {
        self.fight_count += 1;
        let id = FightId(self.fight_count);
        for fighter in &pair {
            if let Some(character) = self.characters.get_mut(&fighter.id) {
                character.fight = Some(id);
                cx.outputs.push(Output::Character(fighter.id));
            }
        }
        let event = self.characters.get(&pair[0].id).and_then(Character::event);
        let fight = Fight::new(id, kind, sector, event, pair, cx.now);
        self.timers.set(Timer::StatusSettled(id), fight.open.then(|| fight.status_ends_at()));
        self.fights.insert(id, fight);
        self.due.insert(id);
        cx.outputs.push(Output::Island);
    }
}

fn require_same_tournament(
    character: &Character,
    other: Option<EventId>,
) -> Result<(), ArenaError> {
    let ban = if character.entry.is_some() {
        ArenaError::InTournament
    } else {
        ArenaError::TargetInTournament
    };
    require(character.event() == other, ban)
}

fn require_present(character: &Character, sector: Place) -> Result<(), ArenaError> {
    require(character.may_be_fought_here(), ArenaError::SafePlace)?;
    require(character.place == sector, ArenaError::TargetElsewhere)
}
