//! The projector, the demo, and what a screen reader is told.

use crate::quiz::wire::{Title, TitleKind};
use crate::text::Lang;
use crate::text::numbers::seconds;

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
    music { ru: "Музыка", en: "Music" }
    light { ru: "Светлый фон", en: "Light background" }
    held { ru: "Время вышло. Ведущий смотрит ответы", en: "Time is up. The host is looking at the answers" }
    masked { ru: "Залу ваше имя показано иначе. Если это ошибка, скажите ведущему.", en: "The room is shown another name for you. If that is a mistake, tell the host." }
    kept_for_podium { ru: "Кто впереди, покажет подиум", en: "The podium will tell who is ahead" }
    show_third { ru: "Показать третье место", en: "Show third place" }
    show_second { ru: "Показать второе место", en: "Show second place" }
    show_first { ru: "Показать победителя", en: "Show the winner" }
    show_all { ru: "Показать всех сразу", en: "Show them all at once" }
    awaiting_podium { ru: "Сейчас узнаем победителей", en: "The winners are about to be named" }
    calling_place(place) { ru: "{place} место…", en: "In {place} place…" }
    calling_winner { ru: "И побеждает…", en: "And the winner is…" }
    hidden_place { ru: "Ещё не объявлено", en: "Not named yet" }
    element_race { ru: "Битва стихий", en: "The battle of the elements" }
    right_share(percent) { ru: "верно {percent}%", en: "{percent}% right" }
    titles { ru: "Звания вечера", en: "Titles of the night" }
    mean_time(time) { ru: "в среднем {time}", en: "{time} on average" }
    in_a_row(count) { ru: "верных подряд: {count}", en: "{count} right in a row" }
    places_gained(count) { ru: "мест отыграно: {count}", en: "up {count} places" }
    alone_on(number) { ru: "единственный верный ответ на вопрос {number}", en: "the only right answer to question {number}" }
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

impl TitleKind {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            TitleKind::Fastest => lang.pick("Молния", "Lightning"),
            TitleKind::Streak => lang.pick("Без промаха", "Unbroken"),
            TitleKind::Comeback => lang.pick("Феникс", "Phoenix"),
            TitleKind::OnlyOne => lang.pick("Один в поле", "The one who knew"),
        }
    }
}

impl Title {
    /// The fact that earned it.
    pub fn feat(&self, lang: Lang) -> String {
        match self.kind {
            TitleKind::Fastest => mean_time(lang, seconds(lang, self.figure)),
            TitleKind::Streak => in_a_row(lang, self.figure),
            TitleKind::Comeback => places_gained(lang, self.figure),
            TitleKind::OnlyOne => alone_on(lang, self.figure),
        }
    }
}

pub fn bot_names(lang: Lang) -> [&'static str; 5] {
    lang.pick(
        ["Уголёк", "Капля", "Кремень", "Вихрь", "Огонёк"],
        ["Ember", "Droplet", "Flint", "Whirl", "Flicker"],
    )
}
