//! The numbers that a site's owner may change. Gold is in hundredths.

use serde::{Deserialize, Serialize};

use super::{MAX_ROUNDS, ROUND_MS, STATUS_PACK_PRICE};
use crate::arena::{Gold, ItemKind, Ware};
use crate::calendar::DAY_MS;
use crate::input::check_range;
use crate::refusal::Fault;

/// Far below where any product of these numbers could overflow.
const LARGE: i64 = 10_000;
const RICHES: Gold = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemRules {
    pub price: Gold,
    /// Power, health, the health that it restores, or its monster's hit.
    pub strength: i64,
    pub durability: i64,
}

impl ItemRules {
    fn check(&self) -> Result<(), Fault> {
        check_range("price", self.price, 0..=RICHES)?;
        check_range("strength", self.strength, 1..=LARGE)?;
        check_range("durability", self.durability, 1..=LARGE)
    }
}

macro_rules! rules {
    (
        numbers { $($(#[$about:meta])* $name:ident = $default:expr, $range:expr;)* }
        items { $($item:ident: $kind:ident = $price:literal, $strength:literal, $durability:literal;)* }
    ) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Rules {
            $($(#[$about])* pub $name: i64,)*
            $(pub $item: ItemRules,)*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self {
                    $($name: $default,)*
                    $($item: ItemRules { price: $price, strength: $strength, durability: $durability },)*
                }
            }
        }

        impl Rules {
            pub fn check(&self) -> Result<(), Fault> {
                $(check_range(stringify!($name), self.$name, $range)?;)*
                $(self.$item.check().map_err(|fault| fault.inside(stringify!($item)))?;)*
                check_range("bloodlust_start", self.bloodlust_start, 1..=self.bloodlust_max)
            }

            pub fn item(&self, kind: ItemKind) -> ItemRules {
                match kind {
                    $(ItemKind::$kind => self.$item,)*
                }
            }
        }
    };
}

rules! {
    numbers {
        faction_change_days = 30, 0..=LARGE;
        /// Level 2 takes this much experience, level 3 four times as much, and so on.
        level_experience = 10, 1..=LARGE;
        max_level = 50, 1..=100;
        health_base = 240, 1..=LARGE;
        health_per_level = 24, 0..=1_000;
        power_base = 40, 1..=LARGE;
        power_per_level = 4, 0..=1_000;

        bloodlust_start = 10, 1..=LARGE;
        bloodlust_max = 20, 1..=LARGE;
        /// For killing a lower level.
        bloodlust_cost = 2, 0..=LARGE;
        bloodlust_gain = 1, 0..=LARGE;

        kill_experience = 3, 0..=LARGE;
        kill_points = 1, 0..=LARGE;
        kill_gold = 100, 0..=RICHES;
        paid_fights_a_day = 20, 0..=1_000;
        starting_gold = 1_000, 0..=RICHES;
        quiz_gold = 100, 0..=RICHES;
        /// On top of `quiz_gold`.
        quiz_podium_gold = 500, 0..=RICHES;
        quiz_min_players = 4, 1..=LARGE;
        paid_quizzes_a_day = 3, 0..=LARGE;
        event_fee = 5_000, 0..=RICHES;
        portal_price = 500, 0..=RICHES;

        revival_ms = 60_000, 0..=DAY_MS;
        prison_ms = 300_000, 0..=DAY_MS;
        /// It leaves friends time to intervene.
        shortest_round_ms = 8_000, 0..=ROUND_MS;
        /// Between rounds, so that reading the hits costs no speed.
        recap_ms = 4_000, 0..=ROUND_MS;
        rounds = 30, 1..=MAX_ROUNDS;
        /// The percentage of its questions that the sparring bot gets right.
        bot_accuracy = 60, 0..=100;
    }
    // Price, strength, durability. The best of everything does not make up for knowing half as much.
    items {
        dagger: Dagger = 200, 3, 10;
        sword: Sword = 500, 5, 15;
        jerkin: Jerkin = 200, 18, 10;
        mail: Mail = 500, 30, 15;
        potion: Potion = 100, 40, 10;
        wolf_scroll: WolfScroll = 200, 10, 4;
        golem_scroll: GolemScroll = 400, 14, 5;
    }
}

impl Rules {
    pub fn level(&self, experience: i64) -> i64 {
        self.max_level.min(1 + (experience / self.level_experience).isqrt())
    }

    /// The experience at which a level begins.
    pub fn experience_for(&self, level: i64) -> i64 {
        (level - 1).pow(2) * self.level_experience
    }

    pub fn price(&self, ware: Ware) -> Gold {
        match ware {
            Ware::StatusChanges => STATUS_PACK_PRICE,
            Ware::Portal => self.portal_price,
            Ware::Item(kind) => self.item(kind).price,
        }
    }
}
