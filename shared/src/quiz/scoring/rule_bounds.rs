//! Rules that come from a file, which may hold any number.

use super::{SheetError, within};
use crate::quiz::Kit;
use crate::quiz::content::TIME_S;
use crate::quiz::rules::{AvatarRules, BonusRules, KitRules, Perks, Rules, SkillRules};

/// Up to this no score overflows, in the largest game that there can be.
const MAX_NUMBER: i64 = 1_000;

impl Rules {
    pub fn check(&self) -> Result<(), SheetError> {
        for duration in [self.check_in_ms, self.start_card_ms, self.full_speed_ms] {
            within("a duration in the rules", duration, 0..=TIME_S.end() * 1_000)?;
        }
        self.numbers().try_for_each(|it| within("a number in the rules", it, 0..=MAX_NUMBER))
    }

    /// Every percentage and count of points. The patterns fail to compile on a new field.
    fn numbers(&self) -> impl Iterator<Item = i64> {
        let kits = Kit::ALL.into_iter().flat_map(|kit| {
            let &KitRules { streak_step, streak_cap, lucky, drawback } = self.kit(kit);
            [streak_step, streak_cap, lucky, drawback.map_or(0, |it| it.loss)]
        });
        let perks = [&self.perks, &self.boosted_perks].into_iter().flat_map(|perks| {
            let &Perks {
                fire_speed,
                fire_spark,
                water_flow,
                water_empathy,
                earth_patience,
                gust_chance: _,
                gust,
                double_gust_chance: _,
                double_gust,
            } = perks;
            [fire_speed, fire_spark, water_flow, water_empathy, earth_patience, gust, double_gust]
        });
        let AvatarRules { aura, first, presence } = self.avatar;
        let SkillRules {
            boost_right,
            boost_miss,
            shield_bonus,
            theft,
            gambit,
            tide_step_tenths,
            tide_cap,
            attack_min_players: _,
        } = self.skills;
        let BonusRules {
            top_three,
            bottom_three,
            bottom_two,
            lucky_plus,
            reverse_right_loss,
            reverse_miss_gain,
            progressive_base,
            progressive_step,
        } = self.bonuses;
        kits.chain(perks)
            .chain([self.speed_floor, self.random_prize_share, self.whirlpool_pool])
            .chain([aura, first, presence])
            .chain([
                boost_right,
                boost_miss,
                shield_bonus,
                theft,
                gambit,
                tide_step_tenths,
                tide_cap,
            ])
            .chain([top_three, bottom_three, bottom_two, lucky_plus])
            .chain([reverse_right_loss, reverse_miss_gain, progressive_base, progressive_step])
    }
}
