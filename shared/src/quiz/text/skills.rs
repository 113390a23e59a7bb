//! The skills, described.

use crate::quiz::rules::Rules;
use crate::quiz::{Skill, SkillLock};
use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;
use crate::text::numbers::{PLAYERS, tenths};

texts! {
    boost(right, miss) {
        ru: "Добавляет {right}% стоимости вопроса за верный ответ и {miss}% — за ошибку или пропуск.",
        en: "Adds {right}% of the question's worth for a correct answer, and {miss}% for a wrong one or none.",
    }
    shield(points) {
        ru: "Отменяет потери на этом вопросе, не даёт вас обокрасть и сохраняет серию при ошибке. Верный ответ приносит ещё {points}. От Тумана и Пепла не спасает.",
        en: "Cancels your losses on this question, blocks a theft and keeps your streak through a miss. A correct answer adds {points}. It does not stop Fog or Ash.",
    }
    thief(top, percent) {
        ru: "Выбирает случайного игрока из топ-{top} и забирает до {percent}% стоимости вопроса из очков цели за этот вопрос. Если у цели Защита или вас опередили другие воры, добычи не будет.",
        en: "Picks a random player in the top {top} and takes up to {percent}% of the question's worth out of what they earn on it. A Shield, or a thief who got there first, leaves you nothing.",
    }
    gambit(percent) {
        ru: "Увеличивает ваш итог за вопрос на {percent}%. Если итог ушёл в минус, вырастет и минус.",
        en: "Grows your result on this question by {percent}%. If that result is a loss, the loss grows.",
    }
    tide(step, cap) {
        ru: "Если вы правы, каждый чужой верный ответ добавляет вам {step}% стоимости вопроса, всего до {cap}%.",
        en: "If you are right, each other correct answer adds {step}% of the question's worth, up to {cap}%.",
    }
    fog(top) {
        ru: "Выключает на этом вопросе стихию случайного игрока из топ-{top}, вместе с её недостатками. Защита не помогает, а на аватара Туман не действует.",
        en: "Turns off the element of a random player in the top {top} for this question, drawbacks included. A Shield is no help, but the avatar is immune.",
    }
    few_players(players) {
        ru: "Нужна компания побольше: минимум {players}.",
        en: "This takes a bigger room: at least {players}.",
    }
    leading(top) {
        ru: "Вы в топ-{top}, а эта способность — для догоняющих.",
        en: "You are in the top {top}, and this skill is for those catching up.",
    }
}

impl Skill {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Boost => lang.pick("Усиление", "Boost"),
            Self::Shield => lang.pick("Защита", "Shield"),
            Self::Thief => lang.pick("Вор", "Thief"),
            Self::Gambit => lang.pick("Риск", "Gambit"),
            Self::Tide => lang.pick("Прилив", "Tide"),
            Self::Fog => lang.pick("Туман", "Fog"),
        }
    }

    pub fn rule(self, lang: Lang, rules: &Rules) -> String {
        let skills = &rules.skills;
        match self {
            Self::Boost => boost(lang, skills.boost_right, skills.boost_miss),
            Self::Shield => shield(lang, rules.amount(lang, skills.shield_bonus)),
            Self::Thief => thief(lang, rules.leaders, skills.theft),
            Self::Gambit => gambit(lang, skills.gambit),
            Self::Tide => {
                tide(lang, tenths(lang, skills.tide_step_tenths.unsigned_abs()), skills.tide_cap)
            }
            Self::Fog => fog(lang, rules.leaders),
        }
    }
}

impl SkillLock {
    pub fn explain(self, lang: Lang) -> String {
        match self {
            Self::FewPlayers { needed } => few_players(lang, PLAYERS.count(lang, needed)),
            Self::Leading { top } => leading(lang, top),
            Self::OnlyTeammates => lang
                .pick("Все лидеры — из вашей команды.", "All the leaders are your teammates.")
                .into(),
        }
    }
}

impl GameError for SkillLock {
    fn code(&self) -> ErrorCode {
        ErrorCode::SkillUnavailable
    }

    fn explanation(&self, lang: Lang) -> String {
        self.explain(lang)
    }
}
