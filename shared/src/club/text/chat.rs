//! What the bot says for a club, in Telegram's HTML.

use crate::club::wire::Row;
use crate::text::Lang;

texts! {
    welcome_line { ru: "/club — ближайший вечер и таблица сезона", en: "/club — the next night and the season's table" }
    help {
        ru: "<b>Клуб</b>\n/quiz пятница 20:00 — назначить вечер; «каждую пятницу» повторяет его (админы)\n/club — ближайшие вечера и страница клуба\n/season — таблица сезона\n/club Екатеринбург — часовой пояс клуба (админы)",
        en: "<b>Club</b>\n/quiz Friday 20:00 — book a night; “every Friday” repeats it (admins)\n/club — the nights ahead and the club's page\n/season — the season's table\n/club Europe/Berlin — the club's time zone (admins)",
    }
    about_club { ru: "Клуб и ближайшие вечера", en: "The club and its nights ahead" }
    about_season { ru: "Таблица сезона", en: "The season's table" }

    bad_date(reason) { ru: "{reason}\nНичего не назначено.", en: "{reason}\nNothing has been booked." }
    no_quiz_for_date(words) { ru: "Слова «{words}» не похожи ни на дату, ни на название вашего квиза.", en: "The words “{words}” fit neither a date nor the title of one of your quizzes." }
    date_example { ru: "Назначить вечер: <code>/quiz пятница 20:00</code>", en: "To book a night: <code>/quiz Friday 20:00</code>" }
    dates_for_hosts {
        ru: "Назначать вечера могут админы группы и ведущие клуба. Сыграть прямо сейчас: /quiz",
        en: "The group's admins and the club's hosts can book a night. To play right now: /quiz",
    }
    not_counted {
        ru: "В таблицу сезона игра попадёт, только если её зачтёт ведущий клуба.",
        en: "The game counts in the season only if one of the club's hosts adds it.",
    }
    date_line(when) { ru: "🗓 {when}", en: "🗓 {when}" }
    every_week { ru: "каждую неделю", en: "every week" }

    announcement(title, when, questions) { ru: "🗓 Квиз {title}\n<b>{when}</b>\n{questions}", en: "🗓 Quiz night: {title}\n<b>{when}</b>\n{questions}" }
    was_moved { ru: "⏰ Время изменилось.", en: "⏰ The time has changed." }
    going_hint {
        ru: "Нажмите «Я иду», и я напишу вам, когда откроется лобби.",
        en: "Press “I'm going”, and I will write to you when the lobby opens.",
    }
    going_button(count) { ru: "✋ Я иду · {count}", en: "✋ I'm going · {count}" }
    not_going_button { ru: "Не смогу", en: "I can't come" }
    calendar_button { ru: "📅 В календарь", en: "📅 Add to calendar" }
    you_are_going {
        ru: "Вы в списке! Когда откроется лобби, я напишу в личку, если вы нажимали «Запустить» в чате со мной.",
        en: "You are on the list! When the lobby opens I will write in private, if you have pressed Start in a chat with me.",
    }
    you_are_not_going { ru: "Вас нет в списке.", en: "You are not on the list." }
    cancelled(title, when) { ru: "❌ Квиз {title} отменён.\n<s>{when}</s>", en: "❌ The quiz {title} is cancelled.\n<s>{when}</s>" }
    moved(title, when) { ru: "⏰ Квиз {title} перенесён: <b>{when}</b>", en: "⏰ The quiz {title} has moved: <b>{when}</b>" }
    swapped(title) { ru: "🔄 Вместо квиза {title} будет другой. Объявление ниже.", en: "🔄 Another quiz takes the place of {title}. See the announcement below." }
    over(title, when) { ru: "🗓 Квиз {title}\n{when}", en: "🗓 Quiz night: {title}\n{when}" }
    in_a_day(title, when, going) { ru: "🔔 Завтра квиз {title}\n<b>{when}</b>\nУже идут: {going}", en: "🔔 Tomorrow is quiz night: {title}\n<b>{when}</b>\nGoing so far: {going}" }
    in_an_hour(title, when, going) { ru: "🔔 Через час квиз {title}\n<b>{when}</b>\nУже идут: {going}", en: "🔔 The quiz {title} is in an hour\n<b>{when}</b>\nGoing so far: {going}" }
    count_me_in { ru: "✋ Я иду", en: "✋ I'm going" }
    lobby_is_open(title, when, code) {
        ru: "🔥💧 Лобби открыто! 🌿🌪\n\n{title}\n{when}\n\nКод игры: <code>{code}</code>",
        en: "🔥💧 The lobby is open! 🌿🌪\n\n{title}\n{when}\n\nGame code: <code>{code}</code>",
    }
    needs_quiz(club, when) {
        ru: "🗓 {club}: следующий вечер — <b>{when}</b>. Какой квиз проведём? Я объявлю его, как только вы выберете.",
        en: "🗓 {club}: the next night is <b>{when}</b>. Which quiz shall it be? I will announce it as soon as you pick one.",
    }
    pick_quiz { ru: "Выбрать квиз", en: "Pick a quiz" }
    lapsed(club) {
        ru: "{club}: несколько недель подряд вечер остаётся без квиза, поэтому я больше не повторяю его. Назначьте новый, когда захотите.",
        en: "{club}: the weekly night has had no quiz for several weeks, so I have stopped repeating it. Book a new one whenever you like.",
    }

    club_head(name, members) { ru: "🏠 Клуб {name}\n{members}", en: "🏠 The club {name}\n{members}" }
    no_nights { ru: "Вечеров впереди нет.", en: "No night is booked." }
    quiz_to_come { ru: "квиз ещё не выбран", en: "no quiz picked yet" }
    open_club { ru: "Открыть клуб", en: "Open the club" }
    zone_line(zone) { ru: "Часовой пояс: {zone}", en: "Time zone: {zone}" }
    unknown_zone {
        ru: "Я не знаю такого пояса, и ничего не изменил. Например: <code>/club Екатеринбург</code> или <code>/club UTC+5</code>",
        en: "I do not know that zone, and have changed nothing. For example: <code>/club Europe/Berlin</code> or <code>/club UTC+5</code>",
    }

    table_head(season, nights) { ru: "📊 {season} · {nights}", en: "📊 {season} · {nights}" }
    empty_table {
        ru: "В этом сезоне ещё не играли. Очки дают квизы, которые проводят админы группы и ведущие клуба.",
        en: "No night has been played this season. The quizzes that the group's admins and the club's hosts run give points.",
    }
    season_over(season) { ru: "🏆 {season}: итоги", en: "🏆 {season}: the final table" }
    season_over_line { ru: "итоги", en: "the final table" }
    champions(names) { ru: "Чемпионский титул: {names}!", en: "The title goes to {names}!" }
    climber(name, places) { ru: "🚀 Рывок вечера: {name} ▲{places}", en: "🚀 The night's best climb: {name} ▲{places}" }
    whole_table { ru: "Вся таблица", en: "The whole table" }
    newcomer { ru: "дебют", en: "new" }
}

/// Such as `▲2`. It is empty for no change, and on a season's first night.
pub fn movement(lang: Lang, row: &Row, night_count: usize) -> String {
    match row.previous_rank {
        None if night_count > 1 => newcomer(lang).into(),
        Some(previous) if previous > row.rank => format!("▲{}", previous - row.rank),
        Some(previous) if previous < row.rank => format!("▼{}", row.rank - previous),
        _ => String::new(),
    }
}
