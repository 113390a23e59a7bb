//! What a game says of rounds, breaks, stakes, clips and the kinds of item beyond the simple ones.

use crate::quiz::wire::QuestionView;
use crate::text::Lang;

texts! {
    round_number(number) { ru: "Раунд {number}", en: "Round {number}" }
    round_standings(number) { ru: "Итоги раунда {number}", en: "Round {number} standings" }
    overall { ru: "Общий счёт", en: "Overall" }
    next { ru: "Дальше", en: "Next" }
    waiting_for_host { ru: "Ведущий скоро продолжит", en: "The host will go on shortly" }
    end_break { ru: "Закончить перерыв", en: "End the break" }
    break_over { ru: "Скоро продолжим", en: "Back any moment" }
    notes { ru: "Заметки ведущего", en: "Host's notes" }
    no_points { ru: "без очков", en: "no points" }
    closest_hint { ru: "Кто ближе, узнаем, когда вопрос закроется.", en: "The close will tell who is nearest." }
    best_guesses { ru: "Ближайшие ответы", en: "The nearest guesses" }
    show_cloud { ru: "Показать облако", en: "Show the cloud" }
    close_poll { ru: "Показать голоса", en: "Show the votes" }
    hide_hint { ru: "Зал увидит слова, когда вы покажете облако.", en: "The room sees the words once you show the cloud." }
    hide_word { ru: "Скрыть", en: "Hide" }
    unhide_word { ru: "Вернуть", en: "Bring back" }
    no_words { ru: "Слов нет.", en: "There are no words." }
    said_closed { ru: "Ответы больше не принимаются.", en: "Answers are closed." }
}

// Reading time.
texts! {
    reading_hint { ru: "Время ещё не идёт", en: "The clock has not started" }
    start_clock { ru: "Запустить время", en: "Start the clock" }
}

// Stakes.
texts! {
    stakes { ru: "Ставки", en: "Stakes" }
    for_stakes { ru: "на ставку", en: "for your stake" }
    topic { ru: "Тема вопроса", en: "The topic" }
    no_topic { ru: "Делайте ставки", en: "Place your stakes" }
    stake_rule {
        ru: "Верный ответ принесёт столько, сколько вы поставили. Ошибка или пропуск столько же отнимут, даже в минус.",
        en: "A right answer wins what you have staked. A wrong answer or none loses it, even below zero.",
    }
    stake_label(most) { ru: "Ваша ставка, до {most}", en: "Your stake, up to {most}" }
    stake_nothing { ru: "Ничего", en: "Nothing" }
    stake_half { ru: "Половина", en: "Half" }
    stake_all { ru: "Всё", en: "All" }
    staked(points) { ru: "Ставка принята: {points}. Её пока можно изменить.", en: "Your stake is in: {points}. You can still change it." }
    not_staked { ru: "Вы ещё ничего не поставили.", en: "You have staked nothing yet." }
    own_stake(points) { ru: "ваша ставка: {points}", en: "your stake: {points}" }
    staked_count(done, total) { ru: "Поставили {done} из {total}", en: "{done} of {total} have staked" }
    show_question { ru: "Показать вопрос", en: "Show the question" }
}

// Clips.
texts! {
    listen_here { ru: "Я не в зале: играть звук здесь", en: "I am not in the room: play sound here" }
    listen_on_device { ru: "Играть звук на этом устройстве", en: "Play sound on this device" }
    listen_hint { ru: "В игре есть музыка или видео", en: "This game has music or video" }
    check_sound { ru: "Проверить звук", en: "Check the sound" }
    check_sound_hint { ru: "Не слышно сигнала? Прибавьте громкость.", en: "Heard no chime? Turn the volume up." }
    on_big_screen { ru: "Играет на большом экране", en: "It plays on the big screen" }
    play_here { ru: "Включить здесь", en: "Play it here" }
    unblock { ru: "Включить звук", en: "Turn the sound on" }
    listen { ru: "Слушайте", en: "Listen" }
    clip_over { ru: "Отрывок закончился", en: "The clip has ended" }
    clip_failed { ru: "Клип не загрузился. Пробуем снова…", en: "The clip did not load. Trying again…" }
    replay { ru: "Ещё раз", en: "Play again" }
    said_audio { ru: "Звучит отрывок", en: "A sound clip plays" }
    said_video { ru: "Идёт видео", en: "A video plays" }
}

// Pads.
texts! {
    move_slider { ru: "Сдвиньте ползунок", en: "Move the slider" }
    less { ru: "Меньше", en: "Less" }
    more { ru: "Больше", en: "More" }
    slide_on_phones { ru: "Выберите число у себя на экране", en: "Choose the number on your own screen" }
    unpaired { ru: "пары нет", en: "no match yet" }
    match_for(option) { ru: "Пара для: {option}", en: "The match of {option}" }
    paired_right { ru: "Верные пары, и сколько игроков собрали каждую.", en: "The right pairs, and how many players got each." }
    pin_keys { ru: "Стрелки двигают метку, Enter отправляет ответ", en: "The arrow keys move the pin, and Enter sends it" }
    pin_at(across, down) { ru: "Метка: {across}% вправо, {down}% вниз", en: "The pin is {across}% across and {down}% down" }
}

/// What the bots of a rehearsal write in a cloud.
pub fn bot_words(lang: Lang) -> [&'static str; 4] {
    lang.pick(["азарт", "музыка", "огонь", "весело"], ["thrill", "music", "fire", "fun"])
}

impl QuestionView {
    /// `scored_count` is that of the quiz.
    pub fn heading(&self, lang: Lang, scored_count: usize) -> String {
        match self.number {
            Some(number) => super::screens::question_number(lang, number, scored_count),
            None => self.kind.name(lang).into(),
        }
    }
}
