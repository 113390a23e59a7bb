//! The rules page: how a game goes and how points are earned.

use super::Trait;
use crate::quiz::StreakRank;
use crate::quiz::rules::Rules;
use crate::text::Lang;
use crate::text::numbers::{PLAYERS, seconds};

texts! {
    title { ru: "Правила", en: "Rules" }
    intro {
        ru: "Отвечайте верно и быстро. Остальное решат стихия, способности и немного удачи.",
        en: "Be right and be quick. Your element, your skills and a little luck do the rest.",
    }
    phases_title { ru: "Как идёт игра", en: "How a game goes" }
    scoring_title { ru: "Очки", en: "Points" }
    elements_title { ru: "Стихии и аватар", en: "Elements and the avatar" }
    skills_title { ru: "Способности", en: "Skills" }
    skills_intro(players, top) {
        ru: "Каждую можно сыграть раз за игру, по одной на вопрос, до или после ответа. Вор и Туман доступны тем, кто вне топ-{top}, если в игре хотя бы {players}.",
        en: "Each can be played once a game, one per question, before or after you answer. Thief and Fog are for those outside the top {top}, in a game of at least {players}.",
    }
    bonuses_title { ru: "Бонусы вопроса", en: "Question bonuses" }
    bonuses_intro {
        ru: "Их назначает автор квиза. Действующие бонусы видны на карточке вопроса.",
        en: "The author of a quiz sets these. The ones in force are shown on the question card.",
    }
    lobby {
        ru: "Игроки входят по коду и выбирают стихию, ведущий назначает призовые места.",
        en: "Players join by code and pick an element, while the host sets the prize places.",
    }
    check_in(time) {
        ru: "На подтверждение участия даётся {time}. Кто не успел или пришёл позже, может смотреть.",
        en: "Players have {time} to check in. Anyone who misses it, or comes later, can watch.",
    }
    start(time) {
        ru: "За {time} до первого вопроса один из игроков становится аватаром и меняет свою стихию на его силы.",
        en: "{time} before the first question, one player becomes the avatar and trades their element for its powers.",
    }
    questions {
        ru: "На вопрос даётся один ответ. Вопрос закрывает таймер или ведущий.",
        en: "You get one answer to a question. The timer or the host closes it.",
    }
    finish(share) {
        ru: "Кроме призовых мест разыгрывается случайный приз среди остальных, кто верно ответил хотя бы на {share}% вопросов.",
        en: "Besides the prize places, a random prize is drawn among the rest who got at least {share}% of the questions right.",
    }
    speed(time, floor) {
        ru: "Верный ответ в первые {time} приносит всю стоимость вопроса. К концу таймера награда падает до {floor}%.",
        en: "A correct answer in the first {time} earns the question's whole worth. By the end of the timer that falls to {floor}%.",
    }
    streak(step, cap, ranks) {
        ru: "Каждый верный ответ подряд добавляет к следующему {step}%, до {cap}%. Ошибка или пропуск обнуляют серию. Звания: {ranks}.",
        en: "Each correct answer in a row adds {step}% to the next, up to {cap}%. A wrong answer or none ends the streak. The ranks: {ranks}.",
    }
    lucky(top, percent) {
        ru: "После вопроса один из верно ответивших вне топ-{top} получает {percent}% его стоимости.",
        en: "After a question, one of those who were right and are outside the top {top} gets {percent}% of its worth.",
    }
}

pub fn skills_note(lang: Lang, rules: &Rules) -> String {
    skills_intro(lang, PLAYERS.count(lang, rules.skills.attack_min_players), rules.leaders)
}

pub fn random_prize(lang: Lang, rules: &Rules) -> String {
    finish(lang, rules.random_prize_share)
}

pub fn phases(lang: Lang, rules: &Rules) -> Vec<Trait> {
    vec![
        Trait::new(lang.pick("Лобби", "Lobby"), lobby(lang).into()),
        Trait::new(
            lang.pick("Перекличка", "Check-in"),
            check_in(lang, seconds(lang, rules.check_in_ms)),
        ),
        Trait::new(lang.pick("Старт", "Start"), start(lang, seconds(lang, rules.start_card_ms))),
        Trait::new(lang.pick("Вопросы", "Questions"), questions(lang).into()),
        Trait::new(lang.pick("Финиш", "Finish"), random_prize(lang, rules)),
    ]
}

pub fn scoring(lang: Lang, rules: &Rules) -> Vec<Trait> {
    let plain = &rules.kits.plain;
    let ranks = StreakRank::ALL.map(|rank| rank.name(lang)).join(", ");
    let full_speed = seconds(lang, rules.full_speed_ms);
    vec![
        Trait::new(lang.pick("Скорость", "Speed"), speed(lang, full_speed, rules.speed_floor)),
        Trait::new(
            lang.pick("Серия", "Streak"),
            streak(lang, plain.streak_step, plain.streak_cap, ranks),
        ),
        Trait::new(lang.pick("Случайный бонус", "Lucky"), lucky(lang, rules.leaders, plain.lucky)),
    ]
}
