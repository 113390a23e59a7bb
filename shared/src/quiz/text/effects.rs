//! The names of effects and of streak ranks.

use crate::quiz::{Bonus, EffectId, Skill, StreakRank};
use crate::text::Lang;

impl EffectId {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Speed => lang.pick("Скорость", "Speed"),
            Self::RightAnswer => lang.pick("Верный ответ", "A right answer"),
            Self::Stake => lang.pick("Ставка", "The stake"),
            Self::StreakBonus => lang.pick("Серия", "Streak"),
            Self::LuckyBonus => lang.pick("Повезло!", "Lucky!"),
            Self::FireSpeed => lang.pick("Жар", "Heat"),
            Self::FireSpark => lang.pick("Искра", "Spark"),
            Self::FireBurn => lang.pick("Ожог", "Burn"),
            Self::FireAsh => lang.pick("Пепел", "Ash"),
            Self::WaterFlow => lang.pick("Течение", "Flow"),
            Self::WaterEmpathy => lang.pick("Эмпатия", "Empathy"),
            Self::WaterWhirlpool => lang.pick("Водоворот", "Whirlpool"),
            Self::WaterWhirlpoolShare => lang.pick("Чужой водоворот", "Share of a whirlpool"),
            Self::EarthPatience => lang.pick("Терпение", "Patience"),
            Self::EarthCollapse => lang.pick("Обвал", "Collapse"),
            Self::AirGust => lang.pick("Порыв", "Gust"),
            Self::AirGustDouble => lang.pick("Усиленный порыв", "Strong gust"),
            Self::AirDraft => lang.pick("Сквозняк", "Draught"),
            Self::AvatarAura => lang.pick("Аура", "Aura"),
            Self::AvatarFirst => lang.pick("Первенство", "Primacy"),
            Self::AvatarPresence => lang.pick("Присутствие", "Presence"),
            Self::AvatarRift => lang.pick("Разлом", "Rift"),
            Self::QProgressiveBonus => Bonus::Progressive.name(lang),
            Self::QSequentialOrderBonus => Bonus::SequentialOrder.name(lang),
            Self::QReverseScoring => Bonus::ReverseScoring.name(lang),
            Self::QTopThree => Bonus::TopThree.name(lang),
            Self::QBottomThree => Bonus::BottomThree.name(lang),
            Self::QBottomTwoByScorePlus => Bonus::BottomTwoByScorePlus.name(lang),
            Self::SkillBoost => Skill::Boost.name(lang),
            Self::SkillShield => lang.pick("Защита от потерь", "Losses blocked"),
            Self::SkillShieldBonus => Skill::Shield.name(lang),
            Self::SkillTide => Skill::Tide.name(lang),
            Self::SkillGambit => Skill::Gambit.name(lang),
            Self::SkillThiefGain => lang.pick("Добыча вора", "Thief's loot"),
            Self::SkillThiefLoss => lang.pick("Вас обокрали", "You were robbed"),
        }
    }
}

impl StreakRank {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::WarmUp => lang.pick("Разминка", "Warm-up"),
            Self::Scholar => lang.pick("Знаток", "Scholar"),
            Self::Analyst => lang.pick("Аналитик", "Analyst"),
            Self::Intellect => lang.pick("Интеллектуал", "Intellect"),
            Self::Master => lang.pick("Мастер", "Master"),
            Self::Expert => lang.pick("Эксперт", "Expert"),
            Self::Legend => lang.pick("Легенда", "Legend"),
            Self::Titan => lang.pick("Титан", "Titan"),
        }
    }
}
