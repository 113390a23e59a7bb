//! Stage 1: what a player earns at the answer. It reads one line of the sheet, so its cost does
//! not grow with the room.

use super::Row;
use super::sheet::{Line, Right, Sheet};
use crate::account::UserId;
use crate::quiz::rules::{BonusRules, Percent, percent_of};
use crate::quiz::{Bonus, EffectId, Effects, Kit, KitLoss, Skill};

impl Sheet {
    /// The row of a player who has answered, as it stands before the close.
    pub fn row_so_far(&self, player: UserId) -> Option<Row> {
        let line = &self.lines[self.position(player).ok()?];
        line.answered.then(|| self.stage_one(line))
    }

    pub(super) fn stage_one(&self, line: &Line) -> Row {
        if self.is_flat() {
            return self.flat_row(line);
        }
        let (kit, kit_loss) = self.kit_of(line);
        let rules = &self.terms.rules;
        let rolls = line.entrant.rolls;
        let mut effects = Effects::default();

        if let Some(right) = line.right {
            self.add_correct_answer(&mut effects, kit, line.entrant.streak, right);
        }
        if kit == Kit::Air {
            self.add_gust(&mut effects, line);
        }
        self.add_question_bonuses(&mut effects, line.right);

        let drawback = rules.kit(kit).drawback.filter(|it| it.chance.fires(rolls.drawback));
        if let (Some(drawback), Some(id)) = (drawback, kit.drawback_effect()) {
            effects.add(id, -self.of_base(drawback.loss));
        }
        let ashed = kit == Kit::Fire && rules.ash_chance.fires(rolls.ash);
        if ashed {
            let bonuses = effects.sum_of(|it| it.points > 0 && it.id != EffectId::Speed);
            effects.add(EffectId::FireAsh, -bonuses);
        }
        self.add_skill(&mut effects, line);

        let longer = line.entrant.streak.saturating_add(1);
        let streak = match (line.right, line.plays(Skill::Shield)) {
            (Some(_), true) => longer,
            (None, true) => line.entrant.streak,
            (Some(_), false) => longer.saturating_sub(drawback.map_or(0, |it| it.streak_cut)),
            (None, false) => 0,
        };
        let drawback_fired = drawback.is_some();
        Row { id: line.entrant.id, kit, kit_loss, effects, streak, ashed, drawback_fired }
    }

    pub(super) fn of_base(&self, percent: Percent) -> i64 {
        percent_of(percent, self.terms.base)
    }

    pub(super) fn scaled(&self, amount: i64) -> i64 {
        self.terms.rules.scaled(amount, self.terms.base)
    }

    fn kit_of(&self, line: &Line) -> (Kit, Option<KitLoss>) {
        let own = Kit::of(line.entrant.element, line.entrant.avatar);
        let answered_first = self.first_answer == Some(line.entrant.id);
        let loss = if matches!(own, Kit::Avatar | Kit::Plain) {
            None
        } else if line.fogged {
            Some(KitLoss::Fog)
        } else if answered_first && self.has(Bonus::FirstAnswererLoseElement) {
            Some(KitLoss::FirstAnswer)
        } else if line.right.is_none() && self.has(Bonus::WrongAnswerDisableElement) {
            Some(KitLoss::Miss)
        } else {
            None
        };
        (if loss.is_some() { Kit::Plain } else { own }, loss)
    }

    fn add_correct_answer(&self, effects: &mut Effects, kit: Kit, streak: u32, right: Right) {
        let (rules, perks) = (&self.terms.rules, self.perks());
        let speed = rules.speed(self.terms.base, right.at_ms, self.terms.time_ms);
        effects.add(EffectId::Speed, speed);
        if kit == Kit::Fire {
            effects.add(EffectId::FireSpeed, percent_of(perks.fire_speed, speed));
        }
        let pace = effects.sum();
        effects.add(EffectId::StreakBonus, percent_of(rules.kit(kit).streak_bonus(streak), pace));

        let first = right.place == 1;
        match kit {
            Kit::Fire if first => effects.add(EffectId::FireSpark, self.of_base(perks.fire_spark)),
            Kit::Water => {
                effects.add(EffectId::WaterFlow, percent_of(perks.water_flow, pace));
                effects.add(EffectId::WaterEmpathy, self.scaled(perks.water_empathy * self.hall()));
            }
            Kit::Earth if self.has(Bonus::AllElementsBoost) => {
                effects.add(EffectId::EarthPatience, self.of_base(perks.earth_patience));
            }
            Kit::Avatar => {
                effects.add(EffectId::AvatarAura, self.of_base(rules.avatar.aura));
                if first {
                    effects.add(EffectId::AvatarFirst, self.of_base(rules.avatar.first));
                }
            }
            _ => {}
        }
    }

    fn add_gust(&self, effects: &mut Effects, line: &Line) {
        let (perks, rolls) = (self.perks(), line.entrant.rolls);
        if !perks.gust_chance.fires(rolls.gust) {
            return;
        }
        if perks.double_gust_chance.fires(rolls.gust_double) {
            effects.add(EffectId::AirGustDouble, self.of_base(perks.double_gust));
        } else {
            effects.add(EffectId::AirGust, self.of_base(perks.gust));
        }
    }

    fn add_question_bonuses(&self, effects: &mut Effects, right: Option<Right>) {
        let rules = &self.terms.rules.bonuses;
        let (players, hall) = (self.lines.len() as i64, self.hall());
        if let Some(Right { place, .. }) = right {
            if self.has(Bonus::Progressive) {
                let percent = rules.progressive(place, players, hall);
                effects.add(EffectId::QProgressiveBonus, percent_of(percent, effects.sum()));
            }
            if self.has(Bonus::SequentialOrder) {
                let percent = BonusRules::sequential(place, players, hall);
                effects.add(EffectId::QSequentialOrderBonus, self.of_base(percent));
            }
        }
        if self.has(Bonus::ReverseScoring) {
            let percent = right.map_or(rules.reverse_miss_gain, |_| -rules.reverse_right_loss);
            effects.add(EffectId::QReverseScoring, self.of_base(percent));
        }
    }

    fn add_skill(&self, effects: &mut Effects, line: &Line) {
        let rules = &self.terms.rules.skills;
        if line.plays(Skill::Boost) {
            let percent = line.right.map_or(rules.boost_miss, |_| rules.boost_right);
            effects.add(EffectId::SkillBoost, self.of_base(percent));
        }
        if line.plays(Skill::Shield) {
            // Ash withholds bonuses rather than taking points, so there is nothing to block.
            let losses = effects.sum_of(|it| it.points < 0 && it.id != EffectId::FireAsh);
            effects.add(EffectId::SkillShield, -losses);
            if line.right.is_some() {
                effects.add(EffectId::SkillShieldBonus, self.scaled(rules.shield_bonus));
            }
        }
    }
}

impl Kit {
    pub fn drawback_effect(self) -> Option<EffectId> {
        match self {
            Self::Plain => None,
            Self::Fire => Some(EffectId::FireBurn),
            Self::Water => Some(EffectId::WaterWhirlpool),
            Self::Earth => Some(EffectId::EarthCollapse),
            Self::Air => Some(EffectId::AirDraft),
            Self::Avatar => Some(EffectId::AvatarRift),
        }
    }
}
