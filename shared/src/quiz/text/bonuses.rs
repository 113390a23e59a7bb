//! The question bonuses, described.

use super::kits::hall_limit;
use crate::quiz::Bonus;
use crate::quiz::rules::Rules;
use crate::text::Lang;

texts! {
    top_three(percent) {
        ru: "Три самых быстрых верных ответа получают +{percent}% к своим очкам.",
        en: "The first three correct answers get {percent}% on top of their points.",
    }
    bottom_three(percent) {
        ru: "Три самых поздних верных ответа получают +{percent}% к своим очкам.",
        en: "The last three correct answers get {percent}% on top of their points.",
    }
    bottom_two(percent) {
        ru: "Два верных ответа, набравших меньше всех, получают +{percent}% к своим очкам.",
        en: "The two correct answers that earned least get {percent}% on top of their points.",
    }
    lucky_plus(percent) {
        ru: "Случайный бонус больше на {percent}% стоимости вопроса.",
        en: "Lucky pays an extra {percent}% of the question's worth.",
    }
    first_loses {
        ru: "Кто ответит раньше всех, пусть и неверно, играет вопрос без стихии. Аватара это не касается.",
        en: "Whoever answers first, right or wrong, plays this question with no element. The avatar is exempt.",
    }
    miss_disables {
        ru: "Ошибка или пропуск выключают стихию на этом вопросе. Аватара это не касается.",
        en: "A wrong answer or none turns your element off for this question. The avatar is exempt.",
    }
    reverse(loss, gain) {
        ru: "Верный ответ теряет {loss}% стоимости вопроса, а ошибка или пропуск приносят {gain}%.",
        en: "A correct answer loses {loss}% of the question's worth; a wrong one or none gains {gain}%.",
    }
    boosted_fire(heat, spark) { ru: "Огонь: Жар +{heat}%, Искра +{spark}%.", en: "Fire: Heat +{heat}%, Spark +{spark}%." }
    boosted_water(flow, points) {
        ru: "Вода: Течение +{flow}%, {points} за игрока.",
        en: "Water: Flow +{flow}%, {points} a player.",
    }
    boosted_earth(percent) {
        ru: "Земля: +{percent}% за любой верный ответ.",
        en: "Earth: +{percent}% for any correct answer.",
    }
    boosted_air(chance, gust, double_chance, double) {
        ru: "Воздух: Порыв +{gust}% с шансом {chance}%, усиленный +{double}% с шансом {double_chance}%.",
        en: "Air: {chance}% chance of a +{gust}% Gust, {double_chance}% that it grows to +{double}%.",
    }
    progressive(first, step) {
        ru: "Первый верный ответ получает +{first}% к своим очкам, каждый следующий — на {step}% больше.",
        en: "The first correct answer gets {first}% on top of its points, and each later one {step}% more.",
    }
    progressive_cap(cap, most) {
        ru: " Если игроков больше {cap}, шаг делается реже, и бонус не превысит {most}%.",
        en: " With more than {cap} players the steps come less often, and stop at {most}%.",
    }
    sequential_cap(most) {
        ru: " Ни штраф, ни бонус не превысят {most}%.",
        en: " Neither goes past {most}%.",
    }
    sequential {
        ru: "Первый верный ответ теряет по 1% стоимости вопроса за каждого игрока. Дальше штраф тает и становится бонусом того же размера.",
        en: "The first correct answer loses 1% of the question's worth per player. Down the line the penalty fades, then grows into a bonus of the same size.",
    }
}

impl Bonus {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::TopThree => lang.pick("Первые три", "First three"),
            Self::BottomThree => lang.pick("Последние три", "Last three"),
            Self::BottomTwoByScorePlus => lang.pick("Двое отстающих", "Lowest two"),
            Self::LuckyPlus => lang.pick("Больше везения", "Lucky plus"),
            Self::FirstAnswererLoseElement => {
                lang.pick("Первый теряет стихию", "First loses their element")
            }
            Self::WrongAnswerDisableElement => {
                lang.pick("Ошибка отключает стихию", "A miss turns elements off")
            }
            Self::ReverseScoring => lang.pick("Обратный счёт", "Reverse scoring"),
            Self::AllElementsBoost => lang.pick("Усиление стихий", "Element surge"),
            Self::Progressive => lang.pick("Нарастающий бонус", "Rising bonus"),
            Self::SequentialOrder => lang.pick("Порядок верных", "Order of answers"),
        }
    }

    pub fn rule(self, lang: Lang, rules: &Rules) -> String {
        let bonuses = &rules.bonuses;
        let if_capped = |say: &dyn Fn(i64) -> String| {
            rules.hall_cap.map(|cap| say(cap.into())).unwrap_or_default()
        };
        match self {
            Self::TopThree => top_three(lang, bonuses.top_three),
            Self::BottomThree => bottom_three(lang, bonuses.bottom_three),
            Self::BottomTwoByScorePlus => bottom_two(lang, bonuses.bottom_two),
            Self::LuckyPlus => lucky_plus(lang, bonuses.lucky_plus),
            Self::FirstAnswererLoseElement => first_loses(lang).into(),
            Self::WrongAnswerDisableElement => miss_disables(lang).into(),
            Self::ReverseScoring => {
                reverse(lang, bonuses.reverse_right_loss, bonuses.reverse_miss_gain)
            }
            Self::AllElementsBoost => boosted_elements(lang, rules),
            Self::Progressive => {
                let step = bonuses.progressive_step;
                let cap = |cap| progressive_cap(lang, cap, bonuses.progressive_base + step * cap);
                progressive(lang, bonuses.progressive_base + step, step) + &if_capped(&cap)
            }
            Self::SequentialOrder => {
                String::from(sequential(lang)) + &if_capped(&|cap| sequential_cap(lang, cap))
            }
        }
    }
}

fn boosted_elements(lang: Lang, rules: &Rules) -> String {
    let perks = &rules.boosted_perks;
    let (chance, double_chance) = (perks.gust_chance.0, perks.double_gust_chance.0);
    [
        boosted_fire(lang, perks.fire_speed, perks.fire_spark),
        boosted_water(lang, perks.water_flow, rules.amount(lang, perks.water_empathy))
            + &hall_limit(lang, rules, perks.water_empathy),
        boosted_earth(lang, perks.earth_patience),
        boosted_air(lang, chance, perks.gust, double_chance, perks.double_gust),
    ]
    .join(" ")
}
