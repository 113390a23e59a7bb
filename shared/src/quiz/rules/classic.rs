//! The original numbers. They suit about a dozen players.
//! `mod.rs` gives each one's unit, and `../scoring` applies them.

use super::{
    AvatarRules, BonusRules, Chance, Drawback, KitRules, Kits, Perks, Rules, RulesName, SkillRules,
};

const NO_ELEMENT: KitRules = KitRules { streak_step: 5, streak_cap: 35, lucky: 12, drawback: None };

/// Of these numbers it uses only the times of the start and the share for the random prize.
pub static PLAIN: Rules = Rules { name: RulesName::Plain, ..CLASSIC };

pub static CLASSIC: Rules = Rules {
    name: RulesName::Classic,
    check_in_ms: 45_000,
    start_card_ms: 5_000,
    hall_cap: None,
    scales_with_base: false,
    full_speed_ms: 3_000,
    speed_floor: 30,
    leaders: 3,
    random_prize_share: 55,
    kits: Kits {
        plain: NO_ELEMENT,
        fire: KitRules {
            drawback: Some(Drawback { chance: Chance(17), loss: 13, streak_cut: 2 }),
            ..NO_ELEMENT
        },
        water: KitRules {
            drawback: Some(Drawback { chance: Chance(16), loss: 18, streak_cut: 0 }),
            ..NO_ELEMENT
        },
        earth: KitRules {
            streak_step: 6,
            streak_cap: 45,
            drawback: Some(Drawback { chance: Chance(17), loss: 15, streak_cut: 2 }),
            ..NO_ELEMENT
        },
        air: KitRules {
            streak_step: 4,
            streak_cap: 42,
            lucky: 24,
            drawback: Some(Drawback { chance: Chance(18), loss: 14, streak_cut: 1 }),
        },
        avatar: KitRules {
            streak_step: 6,
            streak_cap: 36,
            lucky: 18,
            drawback: Some(Drawback { chance: Chance(16), loss: 25, streak_cut: 2 }),
        },
    },
    perks: Perks {
        fire_speed: 15,
        fire_spark: 10,
        water_flow: 5,
        water_empathy: 5,
        earth_patience: 17,
        gust_chance: Chance(40),
        gust: 7,
        double_gust_chance: Chance(20),
        double_gust: 14,
    },
    boosted_perks: Perks {
        fire_speed: 22,
        fire_spark: 13,
        water_flow: 8,
        water_empathy: 7,
        earth_patience: 15,
        gust_chance: Chance(55),
        gust: 9,
        double_gust_chance: Chance(25),
        double_gust: 18,
    },
    ash_chance: Chance(15),
    whirlpool_pool: 27,
    avatar: AvatarRules { aura: 7, first: 8, presence: 7 },
    skills: SkillRules {
        boost_right: 12,
        boost_miss: 6,
        shield_bonus: 30,
        theft: 8,
        gambit: 25,
        tide_step_tenths: 15,
        tide_cap: 15,
        attack_min_players: 4,
    },
    bonuses: BonusRules {
        top_three: 10,
        bottom_three: 12,
        bottom_two: 15,
        lucky_plus: 5,
        reverse_right_loss: 5,
        reverse_miss_gain: 10,
        progressive_base: 1,
        progressive_step: 2,
    },
};
