//! What the editor says of rounds, stakes, clips and the kinds of item beyond the simple ones.

texts! {
    from_template { ru: "Вечер из четырёх раундов", en: "A night of four rounds" }
    length(questions, minutes) { ru: "{questions} · около {minutes} мин", en: "{questions} · about {minutes} min" }
    fold_round(title) { ru: "Вопросы раунда: {title}", en: "The items of the round {title}" }
    round_earlier { ru: "Передвинуть раунд раньше", en: "Move the round earlier" }
    round_later { ru: "Передвинуть раунд позже", en: "Move the round later" }
    duplicate_round { ru: "Дублировать раунд с вопросами", en: "Duplicate the round with its items" }
    delete_round { ru: "Убрать заголовок раунда", en: "Remove the round's title" }
    round_deleted { ru: "Заголовок убран, а вопросы остались", en: "The title is removed, and its items stay" }
    scored_kinds { ru: "На очки", en: "For points" }
    opinion_kinds { ru: "Мнение зала", en: "The room's opinion" }
    card_kinds { ru: "Программа вечера", en: "The programme" }
    round_title { ru: "Название раунда", en: "The round's title" }
    card_text { ru: "Текст", en: "The text" }
    wager { ru: "Вопрос со ставками", en: "Play it for stakes" }
    wager_hint {
        ru: "Игроки видят только тему и ставят свои очки. Кто набрал меньше стоимости вопроса, ставит до неё",
        en: "Players see only the topic, and stake their points. Someone with less than its worth may stake up to that",
    }
    topic_hint { ru: "Например, «Космос»", en: "Such as Space" }
    reveal { ru: "Картинка или клип к ответу", en: "A picture or a clip for the answer" }
    reveal_hint { ru: "Их покажут после закрытия вопроса.", en: "They are shown once the question has closed." }
    notes_hint { ru: "Их видите только вы", en: "Only you see them" }
    is_set { ru: "есть", en: "added" }
    option_picture(number) { ru: "Картинка варианта {number}", en: "The picture of option {number}" }
    with_pictures { ru: "Варианты-картинки", en: "Pictures as options" }
    as_slider { ru: "Ползунок", en: "A slider" }
    as_slider_hint { ru: "Игрок выбирает число на шкале, а не вводит", en: "A player picks the number on a scale rather than types it" }
    circle_size { ru: "Размер круга", en: "The size of the circle" }
    target_keys { ru: "Верное место. Стрелки двигают круг", en: "The right place. The arrow keys move the circle" }
    nearest_wins { ru: "В игре очки получит ближайший", en: "In a game the nearest guess scores" }
    picture_and_clip { ru: "Пока у вопроса есть видео, картинку не видно.", en: "The picture is not shown while the item has a video." }
}

// Clips.
texts! {
    add_clip { ru: "Звук или видео", en: "Sound or video" }
    remove_clip { ru: "Убрать клип", en: "Remove the clip" }
    sending(percent) { ru: "Загружаем: {percent}%", en: "Uploading: {percent}%" }
    converting(percent) { ru: "Обрабатываем: {percent}%", en: "Converting: {percent}%" }
    waiting_to_convert { ru: "Обрабатываем…", en: "Converting…" }
    clip_start { ru: "Начало отрывка", en: "Where the clip starts" }
    clip_end { ru: "Конец отрывка", en: "Where the clip ends" }
    start_here { ru: "Начало здесь", en: "Start here" }
    end_here { ru: "Конец здесь", en: "End here" }
    play_part { ru: "Послушать отрывок", en: "Play the clip" }
    stop { ru: "Остановить", en: "Stop" }
    trim_hint { ru: "Тяните края или нажмите на дорожку, чтобы слушать с этого места.", en: "Drag the edges, or tap the waveform to listen from there." }
    longer_than_clock { ru: "Отрывок длиннее времени на ответ, и его конец не прозвучит.", en: "The clip is longer than the time to answer, so its end will not be heard." }
    preview_clip(length) { ru: "Клип: {length}", en: "A clip of {length}" }
}
