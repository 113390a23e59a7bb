//! Pixel's settings, its help, and the descriptions of its commands.

use super::lines;
use crate::Millis;
use crate::pixel::rules::{Amount, Rules};
use crate::pixel::{PixelGame, QuietHours, Schedule};
use crate::text::Lang;
use crate::text::markup::plain;

texts! {
    welcome_line { ru: "/pixel on — угадывать по скриншотам", en: "/pixel on — guess titles from screenshots" }
    help {
        ru: "<b>Пиксель</b>: угадайте название по скриншоту\n/guess название — догадка\n/status — картинка, попытки и время\n/pass — голос за то, чтобы сдаться\n/bounty 50 — добавить 💠 в банк\n/correct — засчитать чужой ответ в своём раунде\n/skip — отдать свою очередь\n/balance, /leaderboard, /achievements\nВ личке: скриншот или /newgame — загадать, /shop — подсказки, /stop — остановить раунд\n/pixel — включение и настройки",
        en: "<b>Pixel</b>: guess the title from a screenshot\n/guess title — a guess\n/status — the picture, the tries and the time\n/pass — vote to give up\n/bounty 50 — add 💠 to the pot\n/correct — count an answer in your own round\n/skip — give your turn away\n/balance, /leaderboard, /achievements\nIn private: a screenshot or /newgame sets a round, /shop sells clues, /stop stops a round\n/pixel — turning it on, and its settings",
    }
    turned_on {
        ru: "🎬 <b>«Пиксель» идёт здесь!</b> Один загадывает скриншот, остальные угадывают название по пикселям. Чтобы загадать, пришлите скриншот мне в личку.\n\nЧтобы закреплять картинку, мне нужно право закреплять сообщения. Команды: /help · Настройки: /pixel",
        en: "🎬 <b>Pixel is played here!</b> One of you sets a screenshot, and the rest guess its title from the pixels. To set one, send it to me in private.\n\nTo pin the picture I need the right to pin messages. Commands: /help · Settings: /pixel",
    }
    turned_off { ru: "«Пиксель» выключен. Балансы, чемпионат и библиотека сохранены.", en: "Pixel is off. Balances, the championship and the library are kept." }
    settings { ru: "⚙️ <b>Настройки «Пикселя»</b>", en: "⚙️ <b>Pixel's settings</b>" }
    own_rounds_on { ru: "Я сам начинаю раунды из библиотеки. Выключить: <code>/pixel auto off</code>", en: "I start rounds of my own from the library. To stop that: <code>/pixel auto off</code>" }
    own_rounds_off { ru: "Сам я раунды не начинаю. Включить: <code>/pixel auto on</code>", en: "I start no rounds of my own. To let me: <code>/pixel auto on</code>" }
    quiet(hours) { ru: "Тихие часы: {hours}. Убрать: <code>/quiethours off</code>", en: "Quiet hours: {hours}. To drop them: <code>/quiethours off</code>" }
    not_quiet { ru: "Тихих часов нет. Задать: <code>/quiethours 23:00-08:00</code>", en: "No quiet hours. To set them: <code>/quiethours 23:00-08:00</code>" }
    zone(zone, time) {
        ru: "Часовой пояс: {zone}, сейчас {time}. Сменить: <code>/timezone Europe/Moscow</code>",
        en: "Time zone: {zone}, where it is {time}. To change it: <code>/timezone Europe/London</code>",
    }
    quiet_usage(hours) {
        ru: "Напишите начало и конец, не больше {hours} часов: <code>/quiethours 23:00-08:00</code>. Убрать: <code>/quiethours off</code>",
        en: "Give the start and the end, at most {hours} hours apart: <code>/quiethours 23:00-08:00</code>. To drop them: <code>/quiethours off</code>",
    }
    zone_usage {
        ru: "Я не знаю такого пояса. Напишите его латиницей или как сдвиг: <code>/timezone Europe/Moscow</code>, <code>/timezone UTC+3</code>",
        en: "I do not know that zone. Give its name or its offset: <code>/timezone Europe/London</code>, <code>/timezone UTC+3</code>",
    }
    change_amounts {
        ru: "Изменить со следующего раунда: <code>/pixel set bounty 20</code>\nВернуть все числа: <code>/pixel reset</code>\nПеренести игру в эту тему: <code>/pixel on</code> · Выключить: <code>/pixel off</code>",
        en: "To change one from the next round: <code>/pixel set bounty 20</code>\nTo restore them all: <code>/pixel reset</code>\nTo move the game to this topic: <code>/pixel on</code> · To turn it off: <code>/pixel off</code>",
    }
    library { ru: "📚 Библиотека", en: "📚 The library" }

    about_pixel { ru: "«Пиксель»: включить и настроить", en: "Pixel: turn on and set up" }
    about_guess { ru: "Угадать название", en: "Guess the title" }
    about_status { ru: "Картинка, попытки и время", en: "The picture, the tries and the time" }
    about_pass { ru: "Голос за то, чтобы сдаться", en: "Vote to give up" }
    about_bounty { ru: "Добавить 💠 в банк раунда", en: "Add 💠 to the round's pot" }
    about_correct { ru: "Засчитать ответ в своём раунде", en: "Count an answer in your round" }
    about_skip { ru: "Отдать свою очередь", en: "Give your turn away" }
    about_balance { ru: "Ваши 💠", en: "Your 💠" }
    about_leaderboard { ru: "Чемпионат «Пикселя»", en: "The Pixel championship" }
    about_achievements { ru: "Ваши достижения", en: "Your achievements" }
    about_newgame { ru: "«Пиксель»: раунд из библиотеки", en: "Pixel: a round from the library" }
    about_shop { ru: "Купить подсказку", en: "Buy a clue" }
    about_stop { ru: "Остановить раунд", en: "Stop the round" }
    about_quiet_hours { ru: "Тихие часы «Пикселя»", en: "Pixel's quiet hours" }
    about_timezone { ru: "Часовой пояс группы", en: "The group's time zone" }
}

pub fn own_rounds(lang: Lang, on: bool) -> &'static str {
    if on { own_rounds_on(lang) } else { own_rounds_off(lang) }
}

pub fn schedule(lang: Lang, schedule: &Schedule, now: Millis) -> String {
    let hours = schedule.quiet.map_or_else(|| not_quiet(lang).into(), |hours| quiet(lang, hours));
    format!("{hours}\n{}", zone(lang, plain(&schedule.zone), schedule.time_of_day(now)))
}

pub fn bad_quiet_hours(lang: Lang) -> String {
    quiet_usage(lang, QuietHours::MAX_HOURS)
}

pub(super) fn spaced(values: &[i64]) -> String {
    Vec::from_iter(values.iter().map(i64::to_string)).join(" ")
}

pub fn amount(lang: Lang, amount: Amount, values: &[i64]) -> String {
    format!("<code>{} {}</code> — {}", amount.slug(), spaced(values), amount.name(lang))
}

pub fn amounts(lang: Lang, rules: &Rules) -> String {
    lines(Amount::ALL.map(|it| Some(amount(lang, it, &it.values(rules)))))
}

pub fn overview(lang: Lang, game: &PixelGame, now: Millis) -> String {
    let (own, times) =
        (own_rounds(lang, game.starts_own_rounds()), schedule(lang, game.schedule(), now));
    let amounts = amounts(lang, game.rules());
    format!("{}\n{own}\n{times}\n\n{amounts}\n\n{}", settings(lang), change_amounts(lang))
}

impl Amount {
    fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Blocks => lang.pick("ширина в блоках по этапам", "width in blocks, by stage"),
            Self::Tries => lang.pick("попытки", "tries"),
            Self::Prizes => lang.pick("💠 победителю", "💠 for the winner"),
            Self::Points => lang.pick("очки чемпионата", "championship points"),
            Self::Hard => lang.pick("множитель хардмода", "hard mode's multiplier"),
            Self::HostBonus => lang.pick("💠 ведущему", "💠 for the host"),
            Self::HostPoints => lang.pick("очки ведущему", "points for the host"),
            Self::PaidWins => {
                lang.pick("побед с наградой у одной пары за сутки", "paid wins a day for one pair")
            }
            Self::Start => lang.pick("💠 новичку", "💠 for a newcomer"),
            Self::Bounty => lang.pick("наименьший взнос в банк", "the least bounty"),
            Self::Last => lang.pick("цена последней буквы", "price of the last letter"),
            Self::First => lang.pick("цена первой буквы", "price of the first letter"),
            Self::Shape => lang.pick("цена формы названия", "price of the title's shape"),
            Self::Shots => lang.pick("цены скриншотов", "prices of screenshots"),
        }
    }
}
