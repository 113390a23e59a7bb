//! The elements and the avatar, described.

use crate::quiz::rules::Rules;
use crate::quiz::{EffectId, Kit, KitLoss, Points};
use crate::text::Lang;
use crate::text::numbers::{POINTS, tenths};

/// A named rule, such as one strength or drawback of a kit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trait {
    pub name: &'static str,
    pub rule: String,
    pub drawback: bool,
}

impl Trait {
    pub(super) fn new(name: &'static str, rule: String) -> Self {
        Self { name, rule, drawback: false }
    }
}

texts! {
    heat(percent) { ru: "+{percent}% к очкам за скорость.", en: "+{percent}% on your speed points." }
    first(percent) {
        ru: "+{percent}% стоимости вопроса, если ваш верный ответ — первый.",
        en: "+{percent}% of the question's worth if yours is the first correct answer.",
    }
    flow(percent) { ru: "+{percent}% к каждому верному ответу.", en: "+{percent}% on every correct answer." }
    empathy(points) {
        ru: "Верный ответ приносит ещё {points} за каждого игрока в зале.",
        en: "A correct answer adds {points} for each player in the room.",
    }
    of_the_base(percent) { ru: "{percent}% стоимости вопроса", en: "{percent}% of the question's points" }
    at_most(points) { ru: " Предел — {points}.", en: " The most is {points}." }
    patience(percent) {
        ru: "+{percent}% стоимости вопроса, если ваш верный ответ — последний.",
        en: "+{percent}% of the question's worth if yours is the last correct answer.",
    }
    gust(chance, percent) {
        ru: "Шанс {chance}% получить +{percent}% стоимости вопроса, даже при ошибке.",
        en: "A {chance}% chance of +{percent}% of the question's worth, even on a miss.",
    }
    double_gust(chance, percent) {
        ru: "С шансом {chance}% порыв вырастает до +{percent}%.",
        en: "A gust has a {chance}% chance of growing to +{percent}%.",
    }
    aura(percent) {
        ru: "+{percent}% стоимости вопроса за каждый верный ответ.",
        en: "+{percent}% of the question's worth for every correct answer.",
    }
    presence(points) {
        ru: "{points} за каждый верный ответ в зале, даже если вы ошиблись.",
        en: "{points} for each correct answer in the room, even if you miss.",
    }
    streak(step, cap) {
        ru: "+{step}% за каждый верный ответ подряд, до +{cap}%.",
        en: "+{step}% for each correct answer in a row, up to +{cap}%.",
    }
    lucky(percent, usual) {
        ru: "Случайный бонус даёт {percent}% стоимости вопроса вместо {usual}%.",
        en: "Lucky pays {percent}% of the question's worth instead of {usual}%.",
    }
    loss(chance, percent) {
        ru: "С шансом {chance}% вы теряете {percent}% стоимости вопроса",
        en: "On {chance}% of questions you lose {percent}% of the question's worth",
    }
    streak_cut(steps) { ru: ", а серия сокращается на {steps}.", en: ", and your streak drops by {steps}." }
    pool(percent) {
        ru: ", а другие верно ответившие делят {percent}%.",
        en: ", and the others who were right share {percent}%.",
    }
    ash(chance) {
        ru: "С шансом {chance}% сгорают ваши прибавки за вопрос. Остаются очки за скорость и всё, что даёт ваша способность.",
        en: "On {chance}% of questions your bonuses burn away. The speed points stay, and so does whatever your skill gives.",
    }
}

impl Kit {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Plain => lang.pick("Без стихии", "No element"),
            Self::Fire => lang.pick("Огонь", "Fire"),
            Self::Water => lang.pick("Вода", "Water"),
            Self::Earth => lang.pick("Земля", "Earth"),
            Self::Air => lang.pick("Воздух", "Air"),
            Self::Avatar => lang.pick("Аватар", "Avatar"),
        }
    }

    pub fn motto(self, lang: Lang) -> &'static str {
        match self {
            Self::Plain => lang.pick("Ни бонусов, ни риска", "No perks, no risks"),
            Self::Fire => lang.pick("Для самых быстрых", "For the quickest"),
            Self::Water => lang.pick("Сильна в толпе", "Strong in a crowd"),
            Self::Earth => lang.pick("Копит серию", "Builds a streak"),
            Self::Air => lang.pick("Ловит удачу", "Rides its luck"),
            Self::Avatar => lang.pick("Все стихии в одних руках", "Every element in one hand"),
        }
    }

    /// The strengths, then the drawbacks.
    pub fn traits(self, lang: Lang, rules: &Rules) -> Vec<Trait> {
        let mut traits = self.strengths(lang, rules);
        let own = rules.kit(self);
        if let (Some(drawback), Some(id)) = (own.drawback, self.drawback_effect()) {
            let rest = match self {
                Self::Water => pool(lang, rules.whirlpool_pool),
                _ => streak_cut(lang, drawback.streak_cut),
            };
            let rule = loss(lang, drawback.chance.0, drawback.loss) + &rest;
            traits.push(Trait { name: id.name(lang), rule, drawback: true });
        }
        if self == Self::Fire {
            let rule = ash(lang, rules.ash_chance.0);
            traits.push(Trait { name: EffectId::FireAsh.name(lang), rule, drawback: true });
        }
        traits
    }

    fn strengths(self, lang: Lang, rules: &Rules) -> Vec<Trait> {
        let (perks, avatar, own) = (&rules.perks, &rules.avatar, rules.kit(self));
        let effect = |id: EffectId, rule| Trait::new(id.name(lang), rule);
        let limit = |each| hall_limit(lang, rules, each);
        let own_streak = streak(lang, own.streak_step, own.streak_cap);
        let own_lucky = lucky(lang, own.lucky, rules.kits.plain.lucky);
        match self {
            Self::Plain => vec![effect(EffectId::StreakBonus, own_streak)],
            Self::Fire => vec![
                effect(EffectId::FireSpeed, heat(lang, perks.fire_speed)),
                effect(EffectId::FireSpark, first(lang, perks.fire_spark)),
            ],
            Self::Water => vec![
                effect(EffectId::WaterFlow, flow(lang, perks.water_flow)),
                effect(
                    EffectId::WaterEmpathy,
                    empathy(lang, rules.amount(lang, perks.water_empathy))
                        + &limit(perks.water_empathy),
                ),
            ],
            Self::Earth => vec![
                Trait::new(lang.pick("Корни", "Roots"), own_streak),
                effect(EffectId::EarthPatience, patience(lang, perks.earth_patience)),
            ],
            Self::Air => vec![
                effect(EffectId::AirGust, gust(lang, perks.gust_chance.0, perks.gust)),
                effect(
                    EffectId::AirGustDouble,
                    double_gust(lang, perks.double_gust_chance.0, perks.double_gust),
                ),
                Trait::new(lang.pick("Везунчик", "Charmed"), own_lucky),
                Trait::new(lang.pick("Лёгкий ветер", "Breeze"), own_streak),
            ],
            Self::Avatar => vec![
                effect(EffectId::AvatarAura, aura(lang, avatar.aura)),
                effect(EffectId::AvatarFirst, first(lang, avatar.first)),
                effect(
                    EffectId::AvatarPresence,
                    presence(lang, rules.amount(lang, avatar.presence)) + &limit(avatar.presence),
                ),
                Trait::new(lang.pick("Судьба", "Fate"), own_lucky),
                effect(EffectId::StreakBonus, own_streak),
            ],
        }
    }
}

impl Rules {
    /// An amount of Empathy, Presence or the Shield's bonus, in words.
    pub fn amount(&self, lang: Lang, amount: Points) -> String {
        match self.scales_with_base {
            true => of_the_base(lang, tenths(lang, amount.unsigned_abs())),
            false => POINTS.count(lang, amount),
        }
    }

    /// The same, short enough for a table.
    pub fn short_amount(&self, lang: Lang, amount: Points) -> String {
        match self.scales_with_base {
            true => tenths(lang, amount.unsigned_abs()) + "%",
            false => amount.to_string(),
        }
    }
}

/// The sentence that follows a rule paying `each` for every player, if the rules cap the hall.
pub(super) fn hall_limit(lang: Lang, rules: &Rules, each: Points) -> String {
    let most = |cap| at_most(lang, rules.amount(lang, each * i64::from(cap)));
    rules.hall_cap.map(most).unwrap_or_default()
}

impl KitLoss {
    pub fn explain(self, lang: Lang) -> &'static str {
        match self {
            Self::Fog => lang.pick(
                "На вас навели Туман: стихия не сработала.",
                "Someone sent Fog your way: your element was off.",
            ),
            Self::FirstAnswer => lang.pick(
                "Ваш ответ был самым первым: стихия не сработала.",
                "Yours was the very first answer: your element was off.",
            ),
            Self::Miss => lang.pick(
                "Без верного ответа стихия на этом вопросе не работает.",
                "On this question an element works only for a correct answer.",
            ),
        }
    }
}
