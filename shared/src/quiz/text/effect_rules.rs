//! The rule behind each line of a breakdown.

use super::{fairness, programme};
use crate::quiz::rules::Rules;
use crate::quiz::{Bonus, EffectId, Kit, Skill};
use crate::text::Lang;
use crate::text::numbers::seconds;

texts! {
    speed(time, floor) {
        ru: "Верный ответ в первые {time} приносит всю стоимость вопроса. К концу таймера награда падает до {floor}%.",
        en: "A correct answer in the first {time} earns the question's whole worth. By the end of the timer that falls to {floor}%.",
    }
    streak(step, cap) {
        ru: "Каждый верный ответ подряд добавляет к следующему {step}%, до {cap}%. Ошибка или пропуск обнуляют серию.",
        en: "Each correct answer in a row adds {step}% to the next, up to {cap}%. A wrong answer or none ends the streak.",
    }
    lucky(top, percent) {
        ru: "После вопроса один из верно ответивших вне топ-{top} получает {percent}% его стоимости.",
        en: "After a question, one of those who were right and are outside the top {top} gets {percent}% of its worth.",
    }
    whirlpool_share(percent) {
        ru: "Когда игрока Воды затягивает Водоворот, остальные верно ответившие делят {percent}% стоимости вопроса.",
        en: "When a Whirlpool catches a Water player, the others who were right share {percent}% of the question's worth.",
    }
}

/// Where an effect comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Knowledge,
    Stake,
    Speed,
    Streak,
    Lucky,
    Kit(Kit),
    Bonus(Bonus),
    Skill(Skill),
}

impl EffectId {
    pub fn source(self) -> Source {
        use EffectId::*;
        match self {
            RightAnswer => Source::Knowledge,
            Stake => Source::Stake,
            Speed => Source::Speed,
            StreakBonus => Source::Streak,
            LuckyBonus => Source::Lucky,
            FireSpeed | FireSpark | FireBurn | FireAsh => Source::Kit(Kit::Fire),
            WaterFlow | WaterEmpathy | WaterWhirlpool | WaterWhirlpoolShare => {
                Source::Kit(Kit::Water)
            }
            EarthPatience | EarthCollapse => Source::Kit(Kit::Earth),
            AirGust | AirGustDouble | AirDraft => Source::Kit(Kit::Air),
            AvatarAura | AvatarFirst | AvatarPresence | AvatarRift => Source::Kit(Kit::Avatar),
            QProgressiveBonus => Source::Bonus(Bonus::Progressive),
            QSequentialOrderBonus => Source::Bonus(Bonus::SequentialOrder),
            QReverseScoring => Source::Bonus(Bonus::ReverseScoring),
            QTopThree => Source::Bonus(Bonus::TopThree),
            QBottomThree => Source::Bonus(Bonus::BottomThree),
            QBottomTwoByScorePlus => Source::Bonus(Bonus::BottomTwoByScorePlus),
            SkillBoost => Source::Skill(Skill::Boost),
            SkillShield | SkillShieldBonus => Source::Skill(Skill::Shield),
            SkillTide => Source::Skill(Skill::Tide),
            SkillGambit => Source::Skill(Skill::Gambit),
            SkillThiefGain | SkillThiefLoss => Source::Skill(Skill::Thief),
        }
    }

    /// The streak and Lucky differ by kit, and are told for `own`.
    pub fn rule(self, lang: Lang, rules: &Rules, own: Kit) -> String {
        let own = rules.kit(own);
        match self.source() {
            Source::Knowledge => fairness::plain_rule(lang).into(),
            Source::Stake => programme::stake_rule(lang).into(),
            Source::Speed => speed(lang, seconds(lang, rules.full_speed_ms), rules.speed_floor),
            Source::Streak => streak(lang, own.streak_step, own.streak_cap),
            Source::Lucky => lucky(lang, rules.leaders, own.lucky),
            Source::Bonus(bonus) => bonus.rule(lang, rules),
            Source::Skill(skill) => skill.rule(lang, rules),
            Source::Kit(_) if self == Self::WaterWhirlpoolShare => {
                whirlpool_share(lang, rules.whirlpool_pool)
            }
            Source::Kit(kit) => {
                let traits = kit.traits(lang, rules).into_iter();
                traits.filter(|it| it.name == self.name(lang)).map(|it| it.rule).collect()
            }
        }
    }
}
