//! The projector, the demo, and what a screen reader is told.

use crate::text::Lang;

texts! {
    projector { ru: "Экран для зала", en: "Big screen" }
    projector_hint {
        ru: "Откройте эту ссылку на проекторе или телевизоре. По ней можно только смотреть, и верных ответов до закрытия вопроса там нет.",
        en: "Open this link on a projector or a TV. It can only watch, and shows no answer before a question closes.",
    }
    projector_link { ru: "Ссылка на экран для зала", en: "The big screen's link" }
    open_projector { ru: "Открыть в новой вкладке", en: "Open in a new tab" }
    bad_link { ru: "Эта ссылка не работает", en: "This link does not work" }
    bad_link_hint {
        ru: "Попросите ведущего скопировать её заново: «Меню», затем «Экран для зала».",
        en: "Ask the host to copy it again: Menu, then Big screen.",
    }
    sound { ru: "Звук", en: "Sound" }
    full_screen { ru: "На весь экран", en: "Full screen" }
    check_in_on_phones { ru: "Нажмите «Участвую» у себя на экране", en: "Press “I'm in” on your own screen" }
    space_key { ru: "Пробел", en: "Space" }
    bot_host { ru: "Автоведущий", en: "Autohost" }
    demo_title { ru: "Пробная игра", en: "Demo game" }
    demo_starts_soon { ru: "Выберите стихию, и автоведущий начнёт", en: "Pick an element and the autohost will start" }
    demo_starting { ru: "Автоведущий сейчас начнёт", en: "The autohost is about to start" }
    try_a_skill { ru: "Попробуйте способность: нажмите на любую", en: "Try a skill: tap any of these" }
    demo_again { ru: "Сыграть ещё раз", en: "Play it again" }
    demo_host_again { ru: "Провести ещё раз", en: "Host it again" }
    no_prizes_for_bots { ru: "Боты призов не получают.", en: "Bots win no prizes." }
    boosted_here { ru: "На этом вопросе числа выше:", en: "On this question the numbers are higher:" }
    said_key(options) { ru: "Вопрос закрыт. Верный ответ: {options}.", en: "The question has closed. The correct answer: {options}." }
    said_bonus(name) { ru: "Бонус вопроса: {name}", en: "Question bonus: {name}" }
    said_standing(place, points) { ru: "У вас {place} и {points}.", en: "You are in {place} with {points}." }
}

pub fn bot_names(lang: Lang) -> [&'static str; 5] {
    lang.pick(
        ["Уголёк", "Капля", "Кремень", "Вихрь", "Огонёк"],
        ["Ember", "Droplet", "Flint", "Whirl", "Flicker"],
    )
}
