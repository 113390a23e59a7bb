//! The named parts that a question's points are made of.

use serde::{Deserialize, Serialize};

use super::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EffectId {
    Speed,
    FireSpeed,
    StreakBonus,
    FireSpark,
    WaterFlow,
    WaterEmpathy,
    EarthPatience,
    AvatarAura,
    AvatarFirst,
    AirGust,
    AirGustDouble,
    QProgressiveBonus,
    QSequentialOrderBonus,
    QReverseScoring,
    FireBurn,
    WaterWhirlpool,
    EarthCollapse,
    AirDraft,
    AvatarRift,
    FireAsh,
    QTopThree,
    QBottomThree,
    QBottomTwoByScorePlus,
    WaterWhirlpoolShare,
    AvatarPresence,
    LuckyBonus,
    SkillBoost,
    SkillShield,
    SkillShieldBonus,
    SkillTide,
    SkillGambit,
    SkillThiefGain,
    SkillThiefLoss,
    /// The whole of a question under the plain rules.
    RightAnswer,
    /// The whole of a question with stakes.
    Stake,
}

impl EffectId {
    pub fn is_skill(self) -> bool {
        matches!(
            self,
            Self::SkillBoost
                | Self::SkillShield
                | Self::SkillShieldBonus
                | Self::SkillTide
                | Self::SkillGambit
                | Self::SkillThiefGain
                | Self::SkillThiefLoss
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub id: EffectId,
    pub points: Points,
}

/// One player's effects on one question, in the order that they were applied.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Effects(Vec<Effect>);

impl Effects {
    /// An effect worth nothing is left out.
    pub fn add(&mut self, id: EffectId, points: Points) {
        if points != 0 {
            self.0.push(Effect { id, points });
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Effect> {
        self.0.iter().copied()
    }

    pub fn sum(&self) -> Points {
        self.sum_of(|_| true)
    }

    pub fn sum_of(&self, counts: impl Fn(&Effect) -> bool) -> Points {
        self.iter().filter(counts).map(|effect| effect.points).sum()
    }

    pub fn get(&self, id: EffectId) -> Points {
        self.sum_of(|effect| effect.id == id)
    }
}
