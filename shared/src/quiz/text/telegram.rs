//! What the bot says about a quiz, in Telegram's HTML, and what the report says about that.

use crate::quiz::wire::Reach;
use crate::text::Lang;

texts! {
    welcome_line { ru: "/quiz — собрать чат на квиз", en: "/quiz — gather the chat for a quiz" }
    help {
        ru: "<b>Квиз</b>\n/quiz — выбрать квиз и позвать группу; слова после команды ищут среди ваших. В конце я покажу подиум и поздравлю призёров лично.\nПришлите мне в личку файл или текст с вопросами, и я сделаю из него квиз.",
        en: "<b>Quiz</b>\n/quiz — pick a quiz and invite the group; words after it search your own. At the end I post the podium and congratulate the winners in private.\nSend me a file or a text with questions in private, and I will make a quiz of it.",
    }
    about_quiz { ru: "Собрать чат на квиз", en: "Gather the chat for a quiz" }
    pick(host) { ru: "{host}, какой квиз проведём?", en: "{host}, which quiz shall we play?" }
    only_bundled {
        ru: "Это готовые квизы. Свой можно написать в приложении.",
        en: "These come ready-made. You can write your own in the app.",
    }
    nothing_found {
        ru: "Среди ваших готовых к игре квизов такого нет. Весь список: /quiz",
        en: "None of your finished quizzes has those words. The whole list: /quiz",
    }
    earlier { ru: "‹ Назад", en: "‹ Back" }
    later { ru: "Ещё ›", en: "More ›" }
    cancel { ru: "Отмена", en: "Cancel" }
    foreign_menu {
        ru: "Выбирает тот, кто вызвал список. Для своей игры отправьте /quiz",
        en: "This list is for whoever asked for it. To host a game, send /quiz",
    }
    invitation(title, questions, host, code) {
        ru: "🔥💧 Собираемся на квиз! 🌿🌪\n\n{title}\n{questions} · ведёт {host}\n\nКод игры: <code>{code}</code>",
        en: "🔥💧 Quiz time! 🌿🌪\n\n{title}\n{questions} · hosted by {host}\n\nGame code: <code>{code}</code>",
    }
    in_browser(url) { ru: "В браузере: {url}", en: "In a browser: {url}" }
    join { ru: "Войти в игру", en: "Join the game" }
    game_with_code(code) { ru: "Игра с кодом <code>{code}</code>", en: "The game with code <code>{code}</code>" }
    played(title) { ru: "Квиз {title} сыгран.", en: "The quiz {title} has been played." }
    stopped(title) { ru: "Квиз {title} остановлен.", en: "The quiz {title} was stopped." }
    podium(title, players) { ru: "🏆 {title}: итоги\n{players}", en: "🏆 {title}: the results\n{players}" }
    more_winners(count) { ru: "Ещё призёров: {count}", en: "More prize winners: {count}" }
    random_winner(name) { ru: "🎁 Случайный приз: {name}", en: "🎁 Random prize: {name}" }
    placed(medal, place, title) {
        ru: "{medal} Поздравляем! У вас {place} место в квизе {title}.",
        en: "{medal} Congratulations! You took {place} place in {title}.",
    }
    team_placed(medal, team, place, title) {
        ru: "{medal} Поздравляем! У вашей команды {team} {place} место в квизе {title}.",
        en: "{medal} Congratulations! Your team {team} took {place} place in {title}.",
    }
    drawn(title) {
        ru: "🎁 Поздравляем! Вам достался случайный приз квиза {title}.",
        en: "🎁 Congratulations! You won the random prize in {title}.",
    }
    score(points, correct, host) {
        ru: "{points} · {correct}\nО призе расскажет ведущий: {host}",
        en: "{points} · {correct}\nAsk the host about your prize: {host}",
    }
    results { ru: "Открыть итоги", en: "See the results" }
    unreached(names, title) {
        ru: "🎉 {names} — у вас приз в квизе {title}! Написать вам лично у меня не вышло: нажмите кнопку и запустите бота.",
        en: "🎉 {names}: you won a prize in {title}! I could not write to you in private, so press the button and start the bot.",
    }
    get_congratulation { ru: "Получить поздравление", en: "Get my congratulation" }

    congratulations { ru: "Поздравления в Telegram", en: "Congratulations in Telegram" }
    reached(count, total) { ru: "Доставлено: {count} из {total}", en: "Delivered: {count} of {total}" }
    mentioned { ru: "Бот упомянул игрока в группе.", en: "The bot mentioned them in the group." }
}

const PLAIN_MEDAL: &str = "🏅";

/// What begins a line of a table: a medal on the podium, and a number below it.
pub fn place_mark(rank: usize) -> String {
    if medal(rank) == PLAIN_MEDAL { format!("{rank}.") } else { medal(rank).into() }
}

pub fn medal(rank: usize) -> &'static str {
    match rank {
        1 => "🥇",
        2 => "🥈",
        3 => "🥉",
        _ => PLAIN_MEDAL,
    }
}

impl Reach {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Sending => lang.pick("В пути", "On its way"),
            Self::Delivered => lang.pick("Доставлено", "Delivered"),
            _ => lang.pick("Не дошло", "Not reached"),
        }
    }

    pub fn cause(self, lang: Lang) -> Option<&'static str> {
        Some(match self {
            Self::Sending | Self::Delivered => return None,
            Self::Guest => {
                lang.pick("Гость без аккаунта Telegram.", "A guest with no Telegram account.")
            }
            Self::NeverStarted => lang.pick(
                "Боту не разрешили писать. Поздравление придёт, когда игрок его запустит.",
                "They have not let the bot write. It will once they start it.",
            ),
            Self::Blocked => lang.pick("Бота заблокировали.", "They have blocked the bot."),
            Self::Deleted => lang.pick("Аккаунт удалён.", "The account has been deleted."),
            Self::Expired => lang
                .pick("Telegram был недоступен сутки.", "Telegram could not be reached for a day."),
            Self::Refused => {
                lang.pick("Telegram отклонил сообщение.", "Telegram refused the message.")
            }
        })
    }
}

// A quiz from a file or a text.
texts! {
    imported(title, questions) {
        ru: "Квиз {title} готов: {questions}. Он сохранён в «Моих квизах», а в группе его запустит /quiz.",
        en: "The quiz {title} is ready: {questions}. It is saved in My quizzes, and /quiz starts it in a group.",
    }
    nothing_imported { ru: "Ни одного вопроса прочитать не удалось.", en: "No question could be read." }
    more_notes(count, skipped) {
        ru: "Ещё замечаний: {count}, из них о пропущенных вопросах: {skipped}. Все они видны на странице импорта.",
        en: "More notes: {count}, of which on skipped questions: {skipped}. The import page shows them all.",
    }
    first_taken(max) {
        ru: "В квиз помещаются только первые {max}. Выбрать другие можно на странице импорта.",
        en: "A quiz has room only for the first {max}. Choose others on the import page.",
    }
    correct_in_app { ru: "Если я угадал неверно, столбцы можно указать на странице импорта.", en: "If I guessed wrongly, point out the columns on the import page." }
    text_may_be_cut {
        ru: "Длинный текст Telegram режет на сообщения, и каждое становится отдельным квизом. Надёжнее прислать файл.",
        en: "Telegram cuts a long text into messages, and each becomes a quiz of its own. A file is safer.",
    }
    file_too_large(mib) {
        ru: "Telegram не отдаёт ботам файлы больше {mib} МиБ. Загрузите его на странице импорта.",
        en: "Telegram gives bots no file over {mib} MiB. Upload it on the import page.",
    }
    file_not_fetched { ru: "Не удалось скачать файл. Пришлите его ещё раз.", en: "I could not fetch the file. Please send it again." }
    open_editor { ru: "Открыть в редакторе", en: "Open in the editor" }
    open_import { ru: "Страница импорта", en: "The import page" }
}
