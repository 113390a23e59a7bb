//! Every number of the quiz's rules. Scoring and the descriptions both read them from here.
//!
//! A game stores its own copy, so a field added later needs a default. Pages describe a game by the
//! name of its rules, so numbers that stored games were played with stay in `former`.

mod balanced;
mod choice;
mod classic;
mod former;

use serde::{Deserialize, Serialize};

pub use self::balanced::BALANCED;
pub use self::choice::{CLASSIC_ROOM, RulesChoice};
pub use self::classic::{CLASSIC, PLAIN};
pub use self::former::FORMER_BALANCED;
use super::{Kit, Points};
use crate::Millis;

pub type Percent = i64;

/// `percent`% of `amount`, cut toward zero.
pub fn percent_of(percent: Percent, amount: Points) -> Points {
    percent * amount / 100
}

/// The chance of a roll from 0 to 99, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chance(pub u8);

impl Chance {
    pub fn fires(self, roll: u8) -> bool {
        roll < self.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RulesName {
    #[default]
    Classic,
    Balanced,
    /// A right answer is worth its question's points, and nothing else counts.
    Plain,
}

impl RulesName {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Balanced, Self::Plain];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Balanced => "balanced",
            Self::Plain => "plain",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|name| name.slug().eq_ignore_ascii_case(slug))
    }

    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::Balanced => &BALANCED,
            Self::Plain => &PLAIN,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub name: RulesName,
    pub check_in_ms: Millis,
    pub start_card_ms: Millis,
    /// The most players that count toward an effect that grows with the room.
    pub hall_cap: Option<u32>,
    /// Empathy, Presence and the Shield's bonus count thousandths of the base, rather than points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub scales_with_base: bool,
    /// An answer this quick earns the whole base.
    pub full_speed_ms: Millis,
    /// What is left of the base at the time limit.
    pub speed_floor: Percent,
    /// How many of the top places are attacked by skills and left out of Lucky.
    pub leaders: usize,
    /// The share of correct answers that enters the draw of the random prize.
    pub random_prize_share: Percent,
    pub kits: Kits,
    pub perks: Perks,
    /// The perks under the bonus that boosts all elements.
    pub boosted_perks: Perks,
    pub ash_chance: Chance,
    pub whirlpool_pool: Percent,
    pub avatar: AvatarRules,
    pub skills: SkillRules,
    pub bonuses: BonusRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kits {
    pub plain: KitRules,
    pub fire: KitRules,
    pub water: KitRules,
    pub earth: KitRules,
    pub air: KitRules,
    pub avatar: KitRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KitRules {
    pub streak_step: Percent,
    pub streak_cap: Percent,
    pub lucky: Percent,
    pub drawback: Option<Drawback>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawback {
    pub chance: Chance,
    pub loss: Percent,
    pub streak_cut: u32,
}

/// The extra points that each element has of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Perks {
    /// Heat: a share of the points for speed.
    pub fire_speed: Percent,
    pub fire_spark: Percent,
    pub water_flow: Percent,
    /// For each player in the hall.
    pub water_empathy: Points,
    pub earth_patience: Percent,
    pub gust_chance: Chance,
    pub gust: Percent,
    pub double_gust_chance: Chance,
    pub double_gust: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AvatarRules {
    pub aura: Percent,
    pub first: Percent,
    /// For each correct answer in the hall.
    pub presence: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkillRules {
    pub boost_right: Percent,
    pub boost_miss: Percent,
    pub shield_bonus: Points,
    pub theft: Percent,
    pub gambit: Percent,
    /// In tenths of a percent, for each other correct answer.
    pub tide_step_tenths: i64,
    pub tide_cap: Percent,
    pub attack_min_players: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BonusRules {
    pub top_three: Percent,
    pub bottom_three: Percent,
    pub bottom_two: Percent,
    pub lucky_plus: Percent,
    pub reverse_right_loss: Percent,
    pub reverse_miss_gain: Percent,
    pub progressive_base: Percent,
    pub progressive_step: Percent,
}

impl Rules {
    pub fn is_plain(&self) -> bool {
        self.name == RulesName::Plain
    }

    /// Whether these are the program's own numbers for their name, or once were.
    pub fn is_standard(&self) -> bool {
        self == self.name.rules() || *self == FORMER_BALANCED
    }

    /// What an amount of Empathy, Presence or the Shield's bonus is worth on a question.
    pub fn scaled(&self, amount: Points, base: Points) -> Points {
        if self.scales_with_base { (amount * base + 500) / 1_000 } else { amount }
    }

    pub fn kit(&self, kit: Kit) -> &KitRules {
        match kit {
            Kit::Plain => &self.kits.plain,
            Kit::Fire => &self.kits.fire,
            Kit::Water => &self.kits.water,
            Kit::Earth => &self.kits.earth,
            Kit::Air => &self.kits.air,
            Kit::Avatar => &self.kits.avatar,
        }
    }

    /// The number of players, as far as these rules let it count.
    pub fn hall(&self, players: i64) -> i64 {
        self.hall_cap.map_or(players, |cap| players.min(cap.into()))
    }

    /// The points for a correct answer after `at_ms` of `limit_ms`, before any bonus.
    pub fn speed(&self, base: Points, at_ms: Millis, limit_ms: Millis) -> Points {
        if at_ms <= self.full_speed_ms {
            return base;
        }
        let slope_ms = limit_ms - self.full_speed_ms;
        let lost = (100 - self.speed_floor) * (at_ms - self.full_speed_ms);
        base * (100 * slope_ms - lost) / (100 * slope_ms)
    }
}

impl BonusRules {
    /// For the correct answer at `place` from 1, in a hall that counts `hall` of its `players`.
    pub fn progressive(&self, place: i64, players: i64, hall: i64) -> Percent {
        self.progressive_base + self.progressive_step * ((place * hall + players - 1) / players)
    }

    /// From `-hall` to `hall`, rounded with halves away from zero. Nothing for a lone player.
    pub fn sequential(place: i64, players: i64, hall: i64) -> Percent {
        let (dividend, divisor) = (hall * (2 * place - players - 1), (players - 1).max(1));
        dividend.signum() * ((2 * dividend.abs() + divisor) / (2 * divisor))
    }
}

impl KitRules {
    pub fn streak_bonus(&self, streak: u32) -> Percent {
        (i64::from(streak) * self.streak_step).min(self.streak_cap)
    }
}
