//! Pixel on the rules page, with the default amounts.

use super::pixels;
use crate::pixel::rules::{self, DEFAULT, HARD_STAGES, HOST_BONUS_STAGES};
use crate::text::Lang;
use crate::text::numbers::{POINTS, span};

texts! {
    teaser { ru: "В чате Telegram: угадайте по скриншоту", en: "In a Telegram chat: guess from a screenshot" }
    title { ru: "Пиксель", en: "Pixel" }
    intro {
        ru: "Угадайте название по скриншоту, разбитому на пиксели. Игра придумана для аниме, но подходит для чего угодно и идёт прямо в группе Telegram. Суммы и цены администраторы могут менять.",
        en: "Guess the title from a pixelated screenshot. It is made for anime, suits any subject, and is played right in a Telegram group. Admins can change the amounts and the prices.",
    }
    setting(draft) {
        ru: "Пришлите боту в личку скриншот, название и, если хотите, ещё кадры на продажу. Или возьмите готовую загадку: /newgame. Брошенная подготовка отменяется через {draft}.",
        en: "Send the bot a screenshot in private, then the title, and more frames to sell if you like. Or take a ready one with /newgame. A set-up that is left for {draft} is cancelled.",
    }
    guessing(gap) {
        ru: "Пишите /guess и название, не чаще раза в {gap}. Регистр, знаки, номер сезона и мелкие опечатки не важны. Попытки общие на всю группу: кончатся — картинка станет чётче.",
        en: "Send /guess and the title, at most once in {gap}. Case, signs, the season's number and small typos do not matter. The whole group shares the tries: when they run out, the picture sharpens.",
    }
    winning(from, to, bonus, points, wins) {
        ru: "Побеждает первый верный ответ. Если бот его не узнал, ведущий засчитает его через /correct. За победу на этапах {from}–{to} ведущий получает {bonus} и {points}. У одной пары ведущего и победителя оплачиваются {wins} победы в сутки.",
        en: "The first right answer wins, and the host can count one that the bot missed with /correct. A win at stages {from}–{to} gives the host {bonus} and {points}. One host and one winner are paid for {wins} wins a day.",
    }
    spending(start, bounty, last, first, shape, shots) {
        ru: "У каждого на старте {start}. /bounty добавляет в банк победителя от {bounty}. В /shop продаются последняя буква ({last}), первая ({first}), форма названия ({shape}) и кадры ({shots}). Купленные кадры в конце видят все.",
        en: "Everyone starts with {start}. /bounty adds {bounty} or more to the winner's pot. /shop sells the last letter ({last}), the first ({first}), the title's shape ({shape}) and frames ({shots}). Everyone sees the bought frames at the end.",
    }
    unsolved(nudge, advance, limit, passes) {
        ru: "Через {nudge} тишины бот напомнит о раунде, через {advance} сменит этап. Раунд проигран после последнего этапа, через {limit} или если /pass отправит половина игравших за сутки, но не меньше {passes}. Банк возвращается.",
        en: "After {nudge} of silence the bot nudges, and after {advance} it moves a stage on. A round is lost after its last stage, after {limit}, or when half of the last day's players, and at least {passes}, send /pass. The pot is returned.",
    }
    turns(reminder, limit) {
        ru: "Следующий раунд начинает победитель. Через {reminder} бот напомнит, через {limit} очередь откроется для всех. /skip отдаёт её сразу. Ведущий или администратор может остановить раунд: /stop в личке, с возвратом всех 💠.",
        en: "The winner starts the next round. The bot reminds them after {reminder}, and the turn opens to all after {limit}. /skip gives it away at once. The host or an admin can stop a round with /stop in private, and every 💠 is refunded.",
    }
    hard(idle, odds, turns, factor, vote, votes) {
        ru: "Если разрешено, бот загадывает сам: после {idle} открытой очереди, а в 1 случае из {odds} сразу после раунда. Два кадра, {turns} хода по одной попытке, награды ×{factor}. Если никто не угадал, группа {vote} выбирает ближайшую догадку; нужно от {votes} голосов.",
        en: "If allowed, the bot sets rounds itself: after {idle} of an open turn, and 1 time in {odds} right after a round. Two frames, {turns} turns of one try, rewards ×{factor}. If nobody wins, the group has {vote} to pick the closest guess, by at least {votes} votes.",
    }
    for_admins {
        ru: "Сделайте бота администратором: иначе Telegram не доставит ему команду без @имени, если последним писал другой бот. /pixel on включает игру в этой теме, а /pixel открывает настройки и библиотеку загадок. В тихие часы (/quiethours, /timezone) бот не пишет сам, а его таймеры стоят.",
        en: "Make the bot an admin, or Telegram will not pass it a command without its @name whenever another bot wrote last. /pixel on starts the game in that topic, and /pixel opens its settings and its library. In quiet hours (/quiethours, /timezone) the bot says nothing by itself, and its timers stand still.",
    }
    stages { ru: "Пять этапов раунда", en: "The five stages of a round" }
    stage { ru: "Этап", en: "Stage" }
    blocks { ru: "Блоков", en: "Blocks" }
    tries { ru: "Попыток", en: "Tries" }
    points { ru: "Очки", en: "Points" }
    commands_title { ru: "Ещё команды", en: "More commands" }
}

/// Each rule's name and text.
pub fn rules(lang: Lang) -> [(&'static str, String); 8] {
    let (time, cost) = (|ms| span(lang, ms), |amount| pixels(lang, amount));
    let (from, to) = (HOST_BONUS_STAGES.start() + 1, HOST_BONUS_STAGES.end() + 1);
    let (bonus, points) = (cost(DEFAULT.host_bonus), POINTS.count(lang, DEFAULT.host_points));
    let shots = DEFAULT.screenshots.map(|price| price.to_string()).join(", ");
    [
        (lang.pick("Загадать", "Setting a round"), setting(lang, time(rules::DRAFT_MS))),
        (lang.pick("Угадать", "Guessing"), guessing(lang, time(rules::GUESS_GAP_MS))),
        (lang.pick("Победа", "A win"), winning(lang, from, to, bonus, points, DEFAULT.paid_wins)),
        (
            lang.pick("Банк и подсказки", "The pot and the clues"),
            spending(
                lang,
                cost(DEFAULT.start),
                cost(DEFAULT.min_bounty),
                DEFAULT.last_letter,
                DEFAULT.first_letter,
                DEFAULT.shape,
                shots,
            ),
        ),
        (
            lang.pick("Никто не угадал", "Nobody guesses"),
            unsolved(
                lang,
                time(rules::NUDGE_MS),
                time(rules::ADVANCE_MS),
                time(rules::ROUND_MS),
                rules::MIN_PASSES,
            ),
        ),
        (
            lang.pick("Очередь", "The turn"),
            turns(lang, time(rules::REMINDER_MS), time(rules::TURN_MS)),
        ),
        (
            lang.pick("Хардмод", "Hard mode"),
            hard(
                lang,
                time(rules::OWN_ROUND_MS),
                rules::TAKEN_TURN_ODDS,
                HARD_STAGES.len(),
                DEFAULT.hard_factor,
                time(rules::VOTE_MS),
                rules::MIN_VOTES,
            ),
        ),
        (lang.pick("Администраторам", "For admins"), for_admins(lang).into()),
    ]
}

/// What each command does, and the command.
pub fn commands(lang: Lang) -> [[&'static str; 2]; 4] {
    [
        [lang.pick("Показать картинку снова", "See the picture again"), "/status"],
        [lang.pick("Узнать свой баланс", "See your balance"), "/balance"],
        [lang.pick("Открыть чемпионат", "See the championship"), "/leaderboard"],
        [lang.pick("Посмотреть достижения", "See your achievements"), "/achievements"],
    ]
}
