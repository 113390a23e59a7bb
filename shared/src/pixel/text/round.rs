//! What the group is told while a round runs, and between rounds.

use super::{lines, pixels};
use crate::Millis;
use crate::account::User;
use crate::chat::mention;
use crate::pixel::rules::{Pixels, TURN_MS};
use crate::pixel::{Cause, Picture};
use crate::text::Lang;
use crate::text::markup::bold;
use crate::text::numbers::span;

texts! {
    started(creator) { ru: "🎬 Новый раунд! Загадывает {creator}.", en: "🎬 A new round, set by {creator}!" }
    started_hard { ru: "🔥 <b>Хардмод!</b> Этот раунд загадываю я.", en: "🔥 <b>Hard mode!</b> I set this round myself." }
    turn_taken(player) {
        ru: "🔥 <b>Хардмод!</b> {player}, эту очередь я забираю себе. Победа и награда остаются у вас.",
        en: "🔥 <b>Hard mode!</b> {player}, I am taking this turn. Your win and its reward stay yours.",
    }
    after_miss { ru: "❌ Мимо, и попытки этапа кончились. Вот картинка почётче.", en: "❌ No, and that was the last try. Here is a sharper picture." }
    after_silence { ru: "⏳ Догадок давно нет. Вот картинка почётче.", en: "⏳ Nobody has guessed for a while. Here is a sharper picture." }
    moved { ru: "📌 Раунд продолжается здесь.", en: "📌 The round goes on here." }
    set_by(creator) { ru: "🎬 Загадывает {creator}.", en: "🎬 Set by {creator}." }
    hard_mode { ru: "🔥 <b>Хардмод</b>", en: "🔥 <b>Hard mode</b>" }
    stage(number, of) { ru: "Этап {number} из {of}", en: "Stage {number} of {of}" }
    hard_turn(number, of) { ru: "Ход {number} из {of}", en: "Turn {number} of {of}" }
    tries(count) { ru: "попыток: {count}", en: "tries left: {count}" }
    prize(pixels) { ru: "Награда: {pixels}", en: "Prize: {pixels}" }
    and_pot(pixels) { ru: " и банк {pixels}", en: " and a pot of {pixels}" }
    how_to_guess { ru: "Ответ: <code>/guess название</code> · /shop · /pass", en: "To answer: <code>/guess title</code> · /shop · /pass" }
    sharper_in(time) { ru: "Без догадок картинка станет чётче через {time}.", en: "With no guess, the picture sharpens in {time}." }
    ends_in(time) { ru: "Без догадок раунд закончится через {time}.", en: "With no guess, the round ends in {time}." }
    limit_in(time) { ru: "На весь раунд осталось {time}.", en: "The whole round has {time} left." }
    nudge { ru: "👀 Раунд ещё идёт! Показать картинку: /status", en: "👀 The round is still on! To see the picture: /status" }
    missed(count) { ru: "❌ Мимо. Осталось попыток на этом этапе: {count}.", en: "❌ No. Tries left at this stage: {count}." }
    pass_given(votes, needed) {
        ru: "🏳 За то, чтобы сдаться: {votes}/{needed}. Повторный /pass отзывает голос.",
        en: "🏳 Votes to give up: {votes}/{needed}. Another /pass takes yours back.",
    }
    pass_withdrawn(votes, needed) { ru: "↩️ Голос отозван. За то, чтобы сдаться: {votes}/{needed}.", en: "↩️ Vote withdrawn. Votes to give up: {votes}/{needed}." }
    bounty_added(player, amount, pot) {
        ru: "💰 {player} добавляет {amount}. Победитель заберёт весь банк: {pot}.",
        en: "💰 {player} adds {amount}. The winner takes the whole pot: {pot}.",
    }
    bounty_usage { ru: "Укажите сумму: <code>/bounty 50</code>", en: "Give an amount: <code>/bounty 50</code>" }
    whose_guess { ru: "Чей ответ засчитать?", en: "Whose answer should count?" }
    cancel { ru: "Отмена", en: "Cancel" }
    not_me { ru: "Я в этой игре не игрок: выберите человека.", en: "I am no player in this game: choose a person." }
    unknown_player {
        ru: "Я не знаю этого игрока. Пусть напишет что-нибудь мне или в игровую тему. Можно и ответить командой на его сообщение.",
        en: "I do not know that player. They should write anything to me or in the game's topic. You can also send the command as a reply to them.",
    }
    not_in_group(player) { ru: "{player} не состоит в этой группе.", en: "{player} is not in this group." }
    elsewhere { ru: "«Пиксель» идёт в другой теме этой группы. Напишите там.", en: "Pixel is played in another topic of this group. Write there." }
    in_private { ru: "Это делается у меня в личке.", en: "That is done in private." }
    open_private { ru: "Открыть чат с ботом", en: "Open the chat with the bot" }
}

// The turn.
texts! {
    start_round { ru: "🎬 Загадать", en: "🎬 Set a round" }
    turn_is_open { ru: "🔓 Очередь открыта: следующий раунд может начать любой.", en: "🔓 The turn is open: anyone may start the next round." }
    turn_of(player, time) { ru: "Следующий раунд начинает {player}. На это есть {time}.", en: "{player} starts the next round, and has {time} to do it." }
    drafting(player) { ru: "✍️ {player} готовит раунд.", en: "✍️ {player} is setting a round up." }
    voting(time) { ru: "🗳 Идёт голосование за самую близкую догадку. Осталось {time}.", en: "🗳 The vote on the closest guess is on, for {time} more." }
    skip_menu { ru: "Кому передать очередь?", en: "Who gets the turn?" }
    open_to_all { ru: "🔓 Открыть для всех", en: "🔓 Open to all" }
    called(username) {
        ru: "⏰ @{username}, следующий раунд за вами! Пришлите мне в личку скриншот или /newgame. Отказаться: /skip",
        en: "⏰ @{username}, the next round is yours! Send me a screenshot or /newgame in private. To decline: /skip",
    }
    nameless {
        ru: "⏰ Следующий раунд за игроком, которого я не могу позвать: ни в личке, ни по имени. Любой может отправить /skip и открыть очередь.",
        en: "⏰ The next round belongs to a player whom I cannot call, in private or by name. Anyone can send /skip to open the turn.",
    }
    turn_expired { ru: "⌛ Время на запуск раунда вышло. Теперь загадать может любой.", en: "⌛ The time to start a round is up. Now anyone may set one." }
}

pub fn step(lang: Lang, hard: bool, step: usize, steps: usize) -> String {
    if hard { hard_turn(lang, step + 1, steps) } else { stage(lang, step + 1, steps) }
}

/// With no cause it is the answer to `/status`, which also tells the time left.
pub fn caption(lang: Lang, picture: &Picture, cause: Option<&Cause>) -> String {
    let creator = picture.creator.as_ref().map(|creator| bold(&creator.name));
    let opening = match (cause, creator) {
        (Some(Cause::Start), Some(creator)) => started(lang, creator),
        (Some(Cause::Start), None) => started_hard(lang).into(),
        (Some(Cause::TurnTaken(player)), _) => turn_taken(lang, mention(player)),
        (Some(Cause::Miss(_)), _) => after_miss(lang).into(),
        (Some(Cause::Silence), _) => after_silence(lang).into(),
        (Some(Cause::Moved), _) => moved(lang).into(),
        (None, Some(creator)) => set_by(lang, creator),
        (None, None) => hard_mode(lang).into(),
    };
    let step = step(lang, picture.creator.is_none(), picture.step, picture.steps);
    let pot =
        if picture.pot > 0 { and_pot(lang, pixels(lang, picture.pot)) } else { String::new() };
    lines([
        Some(opening + "\n"),
        Some(format!("<b>{step}</b> · {}", tries(lang, picture.tries_left))),
        Some(prize(lang, pixels(lang, picture.prize)) + &pot),
        cause.is_none().then(|| time_left(lang, picture)),
        cause.is_none().then(|| limit_in(lang, span(lang, picture.round_ms))),
        Some(how_to_guess(lang).into()),
    ])
}

fn time_left(lang: Lang, picture: &Picture) -> String {
    let (time, last) = (span(lang, picture.step_ms), picture.step + 1 == picture.steps);
    if last || picture.step_ms == picture.round_ms {
        ends_in(lang, time)
    } else {
        sharper_in(lang, time)
    }
}

pub fn nudged(lang: Lang, picture: &Picture) -> String {
    format!("{}\n{}", nudge(lang), time_left(lang, picture))
}

pub fn bounty(lang: Lang, by: &User, amount: Pixels, pot: Pixels) -> String {
    bounty_added(lang, bold(&by.name), pixels(lang, amount), pixels(lang, pot))
}

pub fn turn(lang: Lang, holder: &User, left_ms: Millis) -> String {
    turn_of(lang, bold(&holder.name), span(lang, left_ms))
}

/// It notifies the new holder.
pub fn turn_given(lang: Lang, to: Option<&User>) -> String {
    to.map_or_else(
        || turn_is_open(lang).into(),
        |to| turn_of(lang, mention(to), span(lang, TURN_MS)),
    )
}
