//! Hook on the rules page.

use crate::hook::RULES;
use crate::text::Lang;
use crate::text::numbers::{seconds, span};

texts! {
    teaser { ru: "В чате Telegram: игра на удачу", en: "In a Telegram chat: a game of luck" }
    title { ru: "Крюк", en: "Hook" }
    intro {
        ru: "Игра на удачу для дней между квизами. Она идёт прямо в группе Telegram, куда добавлен бот.",
        en: "A game of luck for the days between quizzes. It is played right in a Telegram group that has the bot.",
    }
    start(steps, time, percent, overall) {
        ru: "Напишите «!Крюк» или /hook. Бот проведёт вас через {steps} шагов по {time}. На каждом шанс сорваться {percent}%, всего {overall}%. Исход вы узнаете на последнем.",
        en: "Send /hook. The bot takes you through {steps} steps of {time}. Each is a {percent}% chance to slip off, {overall}% in all. You learn the result at the last.",
    }
    loss(mute) {
        ru: "Не сорвались — {mute} не сможете писать в чат. Мут пройдёт сам, и бот не снимет его даже по просьбе администратора.",
        en: "If you stay on, you cannot write in the chat for {mute}. The mute ends by itself, and the bot will not lift it even for an admin.",
    }
    rest(cooldown) {
        ru: "Между попытками {cooldown}. Если был мут, отсчёт идёт с его конца. Если написать раньше, бот скажет, сколько осталось.",
        en: "There are {cooldown} between tries, counted from the end of the mute if there was one. Come too early, and the bot says how long is left.",
    }
    protection {
        ru: "Владельца, администраторов и модераторов мут не берёт: у них только перерыв. Модератора назначает администратор, ответив /mod на его сообщение.",
        en: "The owner, admins and moderators get only the cooldown. An admin names a moderator by replying /mod to their message.",
    }
    statistics {
        ru: "«Стата крюк» или /hookstats покажет ваши попытки, побеги и поражения. В каждом чате счёт свой.",
        en: "/hookstats shows your attempts, escapes and losses. Each chat keeps its own count.",
    }
    for_admins {
        ru: "Для мутов нужны супергруппа и право бота блокировать участников. От имени чата или канала играть нельзя.",
        en: "Mutes need a supergroup, and the bot's right to ban users. Anonymous admins and channels cannot play.",
    }
    odds { ru: "С каждым шагом надежды меньше", en: "Hope fades with each step" }
    commands_title { ru: "Команды", en: "Commands" }
    step { ru: "Шаг", en: "Step" }
    chance_left { ru: "Шанс за оставшиеся шаги", en: "Chance in the steps left" }
}

/// Each rule's name and text.
pub fn rules(lang: Lang) -> [(&'static str, String); 6] {
    let (time, overall) = (seconds(lang, RULES.step_ms), RULES.chance_within(RULES.steps));
    [
        (
            lang.pick("Попытка", "A try"),
            start(lang, RULES.steps, time, RULES.escape_percent, overall),
        ),
        (lang.pick("Мут", "The mute"), loss(lang, span(lang, RULES.mute_ms))),
        (lang.pick("Перерыв", "The cooldown"), rest(lang, span(lang, RULES.cooldown_ms))),
        (lang.pick("Защита", "Protection"), protection(lang).into()),
        (lang.pick("Статистика", "Statistics"), statistics(lang).into()),
        (lang.pick("Администраторам", "For admins"), for_admins(lang).into()),
    ]
}

/// What each command does, and the command.
pub fn commands(lang: Lang) -> [[&'static str; 2]; 5] {
    [
        [lang.pick("Сыграть", "Play"), "/hook"],
        [lang.pick("Узнать свой счёт", "See your count"), "/hookstats"],
        [lang.pick("Выключить, включить", "Turn it off, on"), "/hook off, /hook on"],
        [lang.pick("Назначить, снять модератора", "Name, dismiss a moderator"), "/mod, /unmod"],
        [lang.pick("Снять мут не за «Крюк»", "Lift a mute that is not Hook's"), "/unmute"],
    ]
}
