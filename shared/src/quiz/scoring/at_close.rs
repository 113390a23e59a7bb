//! Stage 2: the effects that depend on the whole room, in the order that they apply.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::sheet::Sheet;
use super::{Row, Standing};
use crate::chance::pick;
use crate::quiz::rules::percent_of;
use crate::quiz::{Bonus, EffectId, Kit, Points, Skill};

/// Every player's final row, in the sheet's order, and who won Lucky.
pub struct Scored {
    pub rows: Vec<Row>,
    pub lucky: Option<usize>,
}

impl Sheet {
    pub fn score(&self) -> Scored {
        let mut rows: Vec<Row> = self.lines.iter().map(|line| self.stage_one(line)).collect();
        if self.is_flat() {
            return Scored { rows, lucky: None };
        }
        self.add_order_bonuses(&mut rows);
        self.add_patience(&mut rows);
        self.share_whirlpools(&mut rows);
        self.add_presence_and_tide(&mut rows);
        let lucky = self.draw_lucky(&mut rows);
        self.add_gambits(&mut rows);
        self.settle_thefts(&mut rows);
        Scored { rows, lucky }
    }

    fn add_order_bonuses(&self, rows: &mut [Row]) {
        let rules = &self.terms.rules.bonuses;
        let awarded: Vec<Points> = rows.iter().map(|row| row.effects.sum()).collect();
        let mut reward = |winners: &[usize], id, percent| {
            for &winner in winners {
                if !rows[winner].ashed {
                    rows[winner].effects.add(id, percent_of(percent, awarded[winner].max(0)));
                }
            }
        };
        let count = self.correct.len();
        if self.has(Bonus::TopThree) {
            reward(&self.correct[..count.min(3)], EffectId::QTopThree, rules.top_three);
        }
        if self.has(Bonus::BottomThree) {
            let last = &self.correct[count.saturating_sub(3)..];
            reward(last, EffectId::QBottomThree, rules.bottom_three);
        }
        if self.has(Bonus::BottomTwoByScorePlus) {
            let mut weakest = self.correct.clone();
            weakest.sort_unstable_by_key(|&position| {
                (awarded[position], Reverse(self.lines[position].right.map(|right| right.place)))
            });
            reward(&weakest[..count.min(2)], EffectId::QBottomTwoByScorePlus, rules.bottom_two);
        }
    }

    fn add_patience(&self, rows: &mut [Row]) {
        if let Some(&last) = self.correct.last()
            && rows[last].kit == Kit::Earth
            && !self.has(Bonus::AllElementsBoost)
        {
            let points = self.of_base(self.perks().earth_patience);
            rows[last].effects.add(EffectId::EarthPatience, points);
        }
    }

    /// A pool is split among the takers other than its owner, so there are only two sizes of
    /// share. Counting the pools of each size keeps this linear and exact.
    fn share_whirlpools(&self, rows: &mut [Row]) {
        let spills = |row: &Row, position: usize| {
            row.kit == Kit::Water
                && row.drawback_fired
                && !self.lines[position].plays(Skill::Shield)
        };
        let takers = self.correct_unashed(rows);
        let all_pools = (0..rows.len()).filter(|&at| spills(&rows[at], at)).count() as i64;
        let takers_pools = takers.iter().filter(|&&at| spills(&rows[at], at)).count() as i64;
        let outside_pools = all_pools - takers_pools;

        let pool = self.of_base(self.terms.rules.whirlpool_pool);
        let among_all = takers.len() as i64;
        // A lone taker gets nothing from takers' pools, so any divisor but zero serves.
        let among_others = (among_all - 1).max(1);
        for taker in takers {
            let others_pools = takers_pools - i64::from(spills(&rows[taker], taker));
            let parts = others_pools * among_all + outside_pools * among_others;
            let share = pool * parts / (among_all * among_others);
            rows[taker].effects.add(EffectId::WaterWhirlpoolShare, share);
        }
    }

    fn add_presence_and_tide(&self, rows: &mut [Row]) {
        let rules = &self.terms.rules;
        let correct = self.correct.len() as i64;
        for (row, line) in rows.iter_mut().zip(&self.lines) {
            if row.kit == Kit::Avatar {
                let points = self.scaled(rules.avatar.presence * correct.min(self.hall()));
                row.effects.add(EffectId::AvatarPresence, points);
            }
            if line.plays(Skill::Tide) && line.right.is_some() {
                let tenths = rules.skills.tide_step_tenths * (correct - 1);
                let points = tenths.min(rules.skills.tide_cap * 10) * self.terms.base / 1_000;
                row.effects.add(EffectId::SkillTide, points);
            }
        }
    }

    fn draw_lucky(&self, rows: &mut [Row]) -> Option<usize> {
        let rules = &self.terms.rules;
        let standing = |at: usize| {
            self.ties.standing(rows[at].id, self.lines[at].entrant.total + rows[at].effects.sum())
        };
        let mut standings: Vec<Standing> = (0..rows.len()).map(standing).collect();
        standings.sort_unstable();
        let last_leader = *standings.get(rules.leaders.checked_sub(1)?)?;

        let mut candidates = self.correct_unashed(rows);
        candidates.retain(|&position| standing(position) > last_leader);
        candidates.sort_unstable_by_key(|&position| rows[position].id);
        let winner = pick(&candidates, self.terms.lucky_roll)?;

        let extra = if self.has(Bonus::LuckyPlus) { rules.bonuses.lucky_plus } else { 0 };
        let points = self.of_base(rules.kit(rows[winner].kit).lucky + extra);
        rows[winner].effects.add(EffectId::LuckyBonus, points);
        Some(winner)
    }

    fn add_gambits(&self, rows: &mut [Row]) {
        for (row, line) in rows.iter_mut().zip(&self.lines) {
            if line.plays(Skill::Gambit) {
                let points = percent_of(self.terms.rules.skills.gambit, row.effects.sum());
                row.effects.add(EffectId::SkillGambit, points);
            }
        }
    }

    fn settle_thefts(&self, rows: &mut [Row]) {
        let most = self.of_base(self.terms.rules.skills.theft);
        let mut robbed = BTreeSet::new();
        for &(thief, target) in &self.thefts {
            if robbed.insert(target) && !self.lines[target].plays(Skill::Shield) {
                let loot = rows[target].effects.sum().clamp(0, most);
                rows[thief].effects.add(EffectId::SkillThiefGain, loot);
                rows[target].effects.add(EffectId::SkillThiefLoss, -loot);
            }
        }
    }

    fn correct_unashed(&self, rows: &[Row]) -> Vec<usize> {
        self.correct.iter().copied().filter(|&position| !rows[position].ashed).collect()
    }
}
