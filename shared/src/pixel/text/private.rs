//! What one player is told in private: setting a round up, the shop, and stopping.

use super::{lines, pixels};
use crate::pixel::rules::{DRAFT_MS, Pixels};
use crate::pixel::{Clue, Draft, Item, ShopOffers, Stoppable};
use crate::text::Lang;
use crate::text::markup::{bold, plain};
use crate::text::numbers::span;

texts! {
    no_group {
        ru: "Я не знаю, в какой группе вы играете в «Пиксель». Отправьте /status в её игровой теме и возвращайтесь.",
        en: "I do not know which group you play Pixel in. Send /status in its game topic, and come back.",
    }
    in_the_topic { ru: "Эту команду отправляют в группе, в игровой теме.", en: "That command is sent in the group, in the game's topic." }
    which_group { ru: "Для какой группы этот раунд?", en: "Which group is this round for?" }
    group_chosen(group) { ru: "Раунд для группы {group}.", en: "A round for {group}." }
    how_to_start(group) {
        ru: "🎬 Загадайте раунд для группы {group}: пришлите мне скриншот. Или возьмите готовый из библиотеки: /newgame",
        en: "🎬 Set a round for {group}: send me a screenshot. Or take a ready one from the library: /newgame",
    }
    reminder(group) {
        ru: "⏰ В группе {group} следующий раунд за вами. Пришлите мне скриншот или возьмите готовый: /newgame",
        en: "⏰ The next round in {group} is yours. Send me a screenshot, or take a ready one: /newgame",
    }
    empty_library(group) {
        ru: "В библиотеке группы {group} пока пусто. Пришлите свой скриншот.",
        en: "The library of {group} is empty. Send a screenshot of your own.",
    }
    not_a_picture {
        ru: "Это не картинка. Пришлите скриншот как фото или файлом JPEG, PNG, WebP или GIF.",
        en: "That is not a picture. Send a screenshot as a photo, or as a JPEG, PNG, WebP or GIF file.",
    }
    download_failed { ru: "Telegram не отдал мне этот файл. Пришлите его ещё раз.", en: "Telegram would not give me that file. Send it again." }
    draft_title(group) { ru: "✍️ <b>Раунд для группы</b> {group}", en: "✍️ <b>A round for</b> {group}" }
    ask_title {
        ru: "Скриншот у меня. Как это называется? Другие названия, которые тоже надо засчитать, пишите каждое с новой строки.",
        en: "I have the screenshot. What is the title? Put any other names that should count on lines of their own.",
    }
    preview { ru: "Таким группа увидит первый этап.", en: "This is how the group will see stage 1." }
    title(title) { ru: "Название: {title}", en: "Title: {title}" }
    other_titles(titles) { ru: "Другие названия: {titles}", en: "Other names: {titles}" }
    extras(count) { ru: "Скриншотов на продажу как подсказки: {count}", en: "Screenshots to sell as clues: {count}" }
    add_more { ru: "Можно прислать ещё названия и скриншоты.", en: "You can send more names and screenshots." }
    launch { ru: "▶️ Начать раунд", en: "▶️ Start the round" }
    retitle { ru: "✏️ Названия заново", en: "✏️ Retype the names" }
    discard { ru: "Отменить", en: "Cancel" }
    launched(group) { ru: "▶️ Раунд в группе {group} начался. Остановить его: /stop", en: "▶️ The round in {group} has begun. To stop it: /stop" }
    discarded { ru: "Подготовка раунда отменена.", en: "The set-up is cancelled." }
    expired(time) { ru: "⌛ Вас не было {time}, и я отменил подготовку раунда.", en: "⌛ You were away for {time}, so I have cancelled the set-up." }
    draft_stopped { ru: "🛑 Администратор группы отменил подготовку вашего раунда.", en: "🛑 An admin of the group has cancelled your set-up." }
}

texts! {
    shop(group, balance) { ru: "🛒 <b>Подсказки</b> · {group}\nУ вас {balance}. Подсказку увидите только вы.", en: "🛒 <b>Clues</b> · {group}\nYou have {balance}. Only you will see a clue." }
    nothing_left { ru: "Вы купили всё, что есть в этом раунде.", en: "You have bought all that this round has." }
    last_letter(letter) { ru: "Последняя буква названия: {letter}", en: "The title's last letter: {letter}" }
    first_letter(letter) { ru: "Первая буква названия: {letter}", en: "The title's first letter: {letter}" }
    shape(shape, lengths) { ru: "Форма названия:\n{shape}\nБукв в словах: {lengths}", en: "The title's shape:\n{shape}\nLetters in each word: {lengths}" }
    screenshot { ru: "Ещё один кадр оттуда же.", en: "Another frame from the same title." }
    left(balance) { ru: "Осталось {balance}.", en: "You have {balance} left." }
    refunded(price) { ru: "Я не смог доставить подсказку и вернул {price}.", en: "I could not deliver your clue, so {price} have been refunded." }
}

texts! {
    nothing_to_stop {
        ru: "Останавливать нечего. Раунд может остановить тот, кто его загадал, или администратор группы.",
        en: "There is nothing for you to stop. A round can be stopped by whoever set it, or by an admin of the group.",
    }
    stop_what(group, title) { ru: "Остановить раунд в группе {group}{title}?", en: "Stop the round in {group}{title}?" }
    stop_warning {
        ru: "Вернуть его будет нельзя. Всё потраченное на него возместится, а очередь откроется для всех.",
        en: "It cannot be brought back. Everything spent on it is refunded, and the turn opens to all.",
    }
    stop_yes { ru: "🛑 Да, остановить", en: "🛑 Yes, stop it" }
    stop_and_reveal { ru: "🔎 Остановить и раскрыть", en: "🔎 Stop and reveal" }
    stop_no { ru: "❌ Нет, продолжить", en: "❌ No, go on" }
    stopped { ru: "🛑 Раунд остановлен.", en: "🛑 The round has been stopped." }
    revealed { ru: "🔎 Раунд остановлен, и группа увидит ответ.", en: "🔎 The round has been stopped, and the group will see the answer." }
    not_stopped { ru: "Хорошо, я ничего не останавливаю.", en: "All right, nothing is stopped." }
}

impl Draft {
    pub fn card(&self, lang: Lang, group: &str) -> String {
        let head = draft_title(lang, plain(group)) + "\n";
        let Some((first, others)) = self.puzzle.titles.split_first() else {
            return format!("{head}\n{}", ask_title(lang));
        };
        let others = Vec::from_iter(others.iter().map(|title| plain(title))).join(" · ");
        lines([
            Some(head),
            Some(title(lang, bold(first))),
            (!others.is_empty()).then(|| other_titles(lang, others)),
            Some(extras(lang, self.puzzle.shots.len().saturating_sub(1)) + "\n"),
            Some(add_more(lang).into()),
        ])
    }
}

pub fn draft_expired(lang: Lang) -> String {
    expired(lang, span(lang, DRAFT_MS))
}

impl ShopOffers {
    pub fn heading(&self, lang: Lang, group: &str) -> String {
        let head = shop(lang, plain(group), pixels(lang, self.balance));
        lines([Some(head), self.offers.is_empty().then(|| nothing_left(lang).into())])
    }
}

impl Item {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::LastLetter => lang.pick("Последняя буква", "The last letter"),
            Self::FirstLetter => lang.pick("Первая буква", "The first letter"),
            Self::Shape => lang.pick("Форма названия", "The title's shape"),
            Self::Screenshot => lang.pick("Ещё один скриншот", "Another screenshot"),
        }
    }
}

impl Clue {
    pub fn tell(&self, lang: Lang, balance: Pixels) -> String {
        let letter = |letter: &char| bold(&String::from_iter(letter.to_uppercase()));
        let clue = match self {
            Self::LastLetter(last) => last_letter(lang, letter(last)),
            Self::FirstLetter(first) => first_letter(lang, letter(first)),
            Self::Shape(boxes) => {
                let lengths = boxes.split(' ').map(|word| word.matches('▢').count());
                let lengths = Vec::from_iter(lengths.filter(|&it| it > 0).map(|it| it.to_string()));
                shape(lang, plain(&boxes.replace(' ', "\u{2003}")), lengths.join(", "))
            }
            Self::Screenshot { .. } => screenshot(lang).into(),
        };
        format!("🔍 {clue}\n{}", left(lang, pixels(lang, balance)))
    }
}

impl Stoppable {
    pub fn question(&self, lang: Lang, group: &str) -> String {
        let title = self.title.as_deref().filter(|title| !title.is_empty());
        let title = title.map(|title| format!(" ({})", bold(title))).unwrap_or_default();
        format!("{}\n{}", stop_what(lang, bold(group), title), stop_warning(lang))
    }
}
