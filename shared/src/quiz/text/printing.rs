//! A quiz on paper: the host's script, and the teams' answer sheets.

texts! {
    menu { ru: "Сценарий и бланки для печати", en: "Script and answer sheets to print" }
    title { ru: "Печать", en: "Print" }
    script { ru: "Сценарий", en: "Script" }
    sheets { ru: "Бланки ответов", en: "Answer sheets" }
    script_hint { ru: "Вопросы с ответами, пояснениями и вашими заметками.", en: "The questions with their answers, explanations and your notes." }
    sheets_hint { ru: "По бланку на каждый раунд, без вопросов. Буквы те же, что в сценарии.", en: "A sheet for each round, with no questions on it. The letters are those of the script." }
    teams { ru: "Сколько команд", en: "How many teams" }
    team { ru: "Команда", en: "Team" }
    total { ru: "Итого", en: "Total" }
    stake { ru: "Ставка", en: "Stake" }
    answer { ru: "Ответ:", en: "Answer:" }
    on_picture { ru: "место обведено на картинке", en: "the place is circled in the picture" }
    minutes(count) { ru: "{count} мин", en: "{count} min" }
    notes { ru: "Заметки:", en: "Notes:" }
    stakes_on(topic) { ru: "Сначала ставки. Тема: {topic}", en: "Stakes first. The topic: {topic}" }
    play_clip(length) { ru: "Включите запись ({length})", en: "Play the recording ({length})" }
    play_reveal_clip(length) { ru: "После ответа включите запись ({length})", en: "After the answer, play the recording ({length})" }
    unfinished(count) { ru: "Недописанные вопросы не печатаются: {count}.", en: "Unfinished questions are not printed: {count}." }
}
