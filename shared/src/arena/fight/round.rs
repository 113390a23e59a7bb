//! A round: its question, its deadline, and the hits that land together at its end.

use std::cmp::Ordering;

use super::fighter::Answer;
use super::{Deed, Fate, Fight, FightKind, Fighter, Side, Stage};
use crate::Millis;
use crate::account::UserId;
use crate::arena::rules::{OUTAGE_MS, ROUND_MS, Rules, round_ms};
use crate::arena::{Card, ItemKind};
use crate::chance::{Seed, pick};
use crate::quiz::rules::CLASSIC;

/// The sparring bot takes up to this long, which only weakens its hit.
const BOT_THINKS_MS: u64 = 12_000;

pub struct Fall {
    pub victim: UserId,
    pub killer: Option<UserId>,
    pub timeout: bool,
}

struct Hit {
    by: UserId,
    whom: UserId,
    damage: i64,
    scroll: Option<ItemKind>,
}

impl Fight {
    pub(in crate::arena) fn ask(&mut self, card: Card, seed: &Seed, rules: &Rules, now: Millis) {
        self.count_sides();
        let keys = [self.id.0, self.round.into()];
        for fighter in &mut self.fighters {
            fighter.answer = fighter.id.is_bot().then(|| Answer {
                options: Vec::new(),
                text: None,
                at_ms: (seed.roll("bot speed", &keys) % BOT_THINKS_MS) as Millis,
                right: i64::from(seed.percentile("bot", &keys)) < rules.bot_accuracy,
            });
        }
        self.asked.push(card.id);
        self.card = Some(card);
        self.stage = Stage::Asking { opened_at: now, limit: now + round_ms(self.round) };
    }

    pub(in crate::arena) fn awaited(&self) -> usize {
        self.playing().filter(|fighter| fighter.answer.is_none()).count()
    }

    /// When the stage ends, if nobody does anything more.
    pub(in crate::arena) fn deadline(&self, rules: &Rules) -> Option<Millis> {
        match self.stage {
            Stage::Asking { limit, .. } if self.awaited() > 0 => Some(limit),
            // Nobody can intervene, so nothing is worth a wait.
            Stage::Asking { opened_at, .. } if self.kind == FightKind::Sparring => Some(opened_at),
            Stage::Asking { .. } if self.round == 1 && self.kind.has_status() => {
                Some(self.status_ends_at())
            }
            Stage::Asking { opened_at, .. } => Some(opened_at + rules.shortest_round_ms),
            Stage::Recap { until } => Some(until),
            Stage::Due | Stage::Over { .. } => None,
        }
    }

    /// After an outage, leaves a round's time to those who have not answered. Says whether that is more.
    pub(in crate::arena) fn prolong(&mut self, now: Millis) -> bool {
        let is_awaited = self.awaited() > 0;
        match &mut self.stage {
            Stage::Asking { limit, .. } if is_awaited && *limit < now + ROUND_MS => {
                *limit = now + ROUND_MS;
                true
            }
            _ => false,
        }
    }

    /// Ends the stage, and returns who fell.
    pub(in crate::arena) fn expire(
        &mut self,
        seed: &Seed,
        rules: &Rules,
        now: Millis,
    ) -> Vec<Fall> {
        match self.stage {
            Stage::Asking { limit, .. } if now > limit + OUTAGE_MS && self.awaited() > 0 => {
                _ = self.prolong(now)
            }
            Stage::Asking { .. } => return self.close(seed, rules, now),
            Stage::Recap { .. } => {
                (self.round, self.stage, self.card) = (self.round + 1, Stage::Due, None)
            }
            Stage::Due | Stage::Over { .. } => {}
        }
        Vec::new()
    }

    fn close(&mut self, seed: &Seed, rules: &Rules, now: Millis) -> Vec<Fall> {
        let hits = self.hits(seed);
        let missed = self.playing().filter(|it| it.answer.as_ref().is_some_and(|it| !it.right));
        for by in Vec::from_iter(missed.map(|fighter| fighter.id)) {
            self.note(Deed::Missed { by });
        }
        for &Hit { by, whom, damage, scroll } in &hits {
            let auras = self.auras;
            if let Some(target) = self.fighter_mut(whom) {
                target.change_health(-damage, auras[target.side as usize]);
                *target.wounds.entry(by).or_default() += damage;
            }
            self.note(Deed::Hit { by, whom, damage, scroll });
        }
        let falls = self.settle_falls(&hits, seed);

        let over = |winner| Stage::Over { at: now, winner };
        self.stage = match Side::BOTH.map(|side| self.side(side).any(Fighter::stands)) {
            [true, true] if i64::from(self.round) < rules.rounds => {
                Stage::Recap { until: now + rules.recap_ms }
            }
            [true, true] => over(self.healthier_side()),
            [true, false] => over(Some(Side::Attackers)),
            [false, true] => over(Some(Side::Defenders)),
            [false, false] => over(None),
        };
        falls
    }

    /// All are aimed before any lands.
    fn hits(&self, seed: &Seed) -> Vec<Hit> {
        let (limit_ms, weakest) = (round_ms(self.round), Side::BOTH.map(|it| self.weakest(it)));
        let mut hits = Vec::new();
        for fighter in self.playing() {
            let chosen = fighter.aim.and_then(|id| self.fighter(id));
            let chosen = chosen.filter(|it| it.plays(self.round)).map(|it| it.id);
            let any_weakest = || {
                let roll = seed.roll("target", &[self.id.0, self.round.into(), fighter.id.0]);
                pick(&weakest[fighter.side.other() as usize], roll)
            };
            let Some(whom) = chosen.or_else(any_weakest) else { continue };
            let hit = |damage, scroll| Hit { by: fighter.id, whom, damage, scroll };

            let power = fighter.stats.under(self.aura(fighter.side)).power;
            let right = fighter.answer.as_ref().filter(|answer| answer.right);
            let blow = right.map(|it| CLASSIC.speed(power, it.at_ms.min(limit_ms), limit_ms));
            hits.extend(blow.map(|damage| hit(damage.max(1), None)));
            let monster = fighter.monster.filter(|monster| {
                self.round.checked_sub(monster.first_hit).is_some_and(|since| since % 2 == 0)
            });
            hits.extend(monster.map(|monster| hit(monster.power, Some(monster.scroll))));
        }
        hits
    }

    /// Those of a side who play this round and share the least health.
    pub(in crate::arena) fn weakest(&self, side: Side) -> Vec<UserId> {
        let targets = || self.playing().filter(|fighter| fighter.side == side);
        let least = targets().map(|fighter| self.health(fighter)).min();
        targets().filter(|it| Some(self.health(it)) == least).map(|it| it.id).collect()
    }

    fn settle_falls(&mut self, hits: &[Hit], seed: &Seed) -> Vec<Fall> {
        let mut fallen = Vec::new();
        for (at, fighter) in self.fighters.iter_mut().enumerate() {
            let health = fighter.health(self.auras[fighter.side as usize]);
            fighter.fate = match (fighter.plays(self.round), &fighter.answer) {
                (true, None) => Fate::TimedOut,
                (true, Some(_)) if health == 0 => Fate::Killed,
                _ => continue,
            };
            fallen.push(at);
        }
        let fall = |at: usize| {
            let victim = &self.fighters[at];
            let killer = self.killer_of(victim, hits, seed);
            Fall { victim: victim.id, killer, timeout: victim.fate == Fate::TimedOut }
        };
        let falls = Vec::from_iter(fallen.into_iter().map(fall));
        for &Fall { victim, killer, timeout } in &falls {
            self.note(Deed::Fell { whom: victim, killer, timeout });
        }
        falls
    }

    /// Whoever hurt it most in the whole fight: of those who felled it, or after a timeout, of
    /// all. One who timed out unhurt goes to any living enemy.
    fn killer_of(&self, victim: &Fighter, hits: &[Hit], seed: &Seed) -> Option<UserId> {
        let felled_by = |id| hits.iter().any(|hit| hit.by == id && hit.whom == victim.id);
        let rivals = victim.wounds.iter();
        let rivals = rivals.filter(|&(&id, _)| victim.fate == Fate::TimedOut || felled_by(id));
        let candidates: Vec<UserId> = match rivals.clone().map(|(_, damage)| damage).max() {
            Some(most) => rivals.filter(|&(_, damage)| damage == most).map(|(&id, _)| id).collect(),
            None => {
                self.side(victim.side.other()).filter(|it| it.stands()).map(|it| it.id).collect()
            }
        };
        pick(&candidates, seed.roll("killer", &[self.id.0, victim.id.0]))
    }

    /// By the share of its health that it has left. Coming in for the last moment does not change
    /// that, and one who surrenders leaves their wounds behind.
    fn healthier_side(&self) -> Option<Side> {
        let [(attackers_left, attackers_most), (defenders_left, defenders_most)] =
            Side::BOTH.map(|side| {
                let members = || self.side(side).filter(|it| it.from_round <= self.round);
                let left = members().filter(|it| it.stands()).map(|it| self.health(it));
                let most = members().map(|it| {
                    let taken_away = if it.fate == Fate::Surrendered { self.health(it) } else { 0 };
                    it.stats.under(self.aura(side)).health - taken_away
                });
                (left.sum::<i64>(), most.sum::<i64>().max(1))
            });
        match (attackers_left * defenders_most).cmp(&(defenders_left * attackers_most)) {
            Ordering::Greater => Some(Side::Attackers),
            Ordering::Less => Some(Side::Defenders),
            Ordering::Equal => None,
        }
    }
}
