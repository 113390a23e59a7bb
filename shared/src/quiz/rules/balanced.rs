//! The same effects, with numbers that give each element a like chance in a room of any size.
//! `docs/fairness.md` has the shares that they give.

use super::{AvatarRules, CLASSIC, Chance, Drawback, KitRules, Kits, Perks, Rules, RulesName};

/// A large room is won by a near-perfect run, so each element needs not only the same mean but the
/// same spread. That is why Water, whose streak is never cut, has the heaviest drawback.
pub static BALANCED: Rules = Rules {
    name: RulesName::Balanced,
    hall_cap: Some(16),
    scales_with_base: true,
    kits: Kits {
        fire: KitRules {
            drawback: Some(Drawback { chance: Chance(17), loss: 13, streak_cut: 1 }),
            ..CLASSIC.kits.fire
        },
        water: KitRules {
            drawback: Some(Drawback { chance: Chance(25), loss: 23, streak_cut: 0 }),
            ..CLASSIC.kits.water
        },
        earth: KitRules {
            streak_step: 9,
            streak_cap: 42,
            drawback: Some(Drawback { chance: Chance(15), loss: 16, streak_cut: 2 }),
            ..CLASSIC.kits.earth
        },
        air: KitRules {
            streak_step: 6,
            streak_cap: 37,
            lucky: 20,
            drawback: Some(Drawback { chance: Chance(19), loss: 19, streak_cut: 1 }),
        },
        avatar: KitRules {
            drawback: Some(Drawback { chance: Chance(17), loss: 25, streak_cut: 1 }),
            ..CLASSIC.kits.avatar
        },
        ..CLASSIC.kits
    },
    perks: Perks {
        fire_speed: 9,
        fire_spark: 6,
        water_flow: 8,
        water_empathy: 1,
        earth_patience: 13,
        gust_chance: Chance(37),
        gust: 12,
        double_gust_chance: Chance(20),
        double_gust: 24,
    },
    boosted_perks: Perks {
        fire_speed: 16,
        fire_spark: 9,
        water_flow: 12,
        water_empathy: 2,
        earth_patience: 6,
        gust_chance: Chance(55),
        gust: 15,
        double_gust_chance: Chance(25),
        double_gust: 30,
    },
    ash_chance: Chance(14),
    whirlpool_pool: 18,
    avatar: AvatarRules { aura: 5, first: 14, presence: 1 },
    ..CLASSIC
};
