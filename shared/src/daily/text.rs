//! What is said of the daily question and of `/blitz`. What goes to a chat is in Telegram's HTML.

texts! {
    welcome_line { ru: "/blitz — десять вопросов прямо в чате", en: "/blitz — ten questions right in the chat" }
    help {
        ru: "<b>Вопрос дня и блиц</b>\n/blitz — десять опросов подряд; /blitz stop останавливает (админы)\n/daily — ваша серия и таблица недели\n/daily 10:00, /daily off — час вопроса дня (админы)",
        en: "<b>The daily question and blitz</b>\n/blitz — ten polls in a row; /blitz stop ends it (admins)\n/daily — your streak and the week's table\n/daily 10:00, /daily off — the daily question's hour (admins)",
    }
    about_blitz { ru: "Десять вопросов в чате", en: "Ten questions in the chat" }
    about_daily { ru: "Вопрос дня: серия и таблица", en: "The daily question: streak and table" }

    no_chat { ru: "Вопрос дня и блиц идут в группе Telegram, а у этого клуба её нет.", en: "The daily question and blitz need a Telegram group, and this club has none." }
    blitz_is_on { ru: "Блиц уже идёт.", en: "A blitz is already on." }
    no_blitz { ru: "Сейчас блиц не идёт.", en: "No blitz is on." }
    too_soon(left) {
        ru: "Участники могут запускать блиц раз в сутки. Следующий — через {left}, а ведущие клуба могут и раньше.",
        en: "Members can start one blitz a day. The next is in {left}, though the club's hosts can start one sooner.",
    }
    too_few(needed, left) {
        ru: "Для блица нужно {needed}, а несыгранных осталось {left}. Ведущие могут добавить квизы на странице клуба.",
        en: "A blitz needs {needed}, and the pool has {left} left. The hosts can add quizzes on the club's page.",
    }

    wrong_kind { ru: "в опросе Telegram можно только выбирать из вариантов", en: "a Telegram poll can only offer options" }
    has_media { ru: "в нём есть картинка, звук или видео", en: "it has a picture, sound or video" }
    long_question(max) { ru: "вопрос длиннее {max} символов", en: "the question is over {max} characters" }
    long_option(max) { ru: "вариант длиннее {max} символов", en: "an option is over {max} characters" }
    long_explanation(max, lines) { ru: "пояснение длиннее {max} символов или {lines} строк", en: "the explanation is over {max} characters or {lines} lines" }
    unfinished { ru: "он не дописан", en: "it is not finished" }

    daily_question { ru: "Вопрос дня", en: "The daily question" }
    blitz_question(number, count) { ru: "Блиц: {number} из {count}", en: "Blitz: {number} of {count}" }
    week_head { ru: "📅 <b>Вопрос дня: итоги недели</b>", en: "📅 <b>The daily question: the week's table</b>" }
    week_so_far { ru: "📅 <b>Вопрос дня на этой неделе</b>", en: "📅 <b>The daily question this week</b>" }
    blitz_winner(name) { ru: "⚡ Блиц выигрывает {name}!", en: "⚡ {name} wins the blitz!" }
    blitz_nobody { ru: "⚡ Блиц окончен. Верных ответов не было.", en: "⚡ The blitz is over. Nobody got one right." }
    blitz_unsent {
        ru: "⚡ Блиц не состоялся: у меня не вышло отправить опрос. Проверьте, разрешены ли опросы в группе.",
        en: "⚡ There was no blitz, since I could not send a poll. Check that the group allows polls.",
    }
    out_of(right, asked) { ru: "{right} из {asked}", en: "{right} of {asked}" }
    more_players(count) { ru: "И ещё: {count}", en: "And {count} more" }
    running_out(club, questions) {
        ru: "⏳ {club}: в запасе для вопроса дня и блица — {questions}. Добавьте квиз, пока они не кончились.",
        en: "⏳ {club}: the pool for the daily question and blitz is down to {questions}. Add a quiz before it runs out.",
    }
    run_out(club) {
        ru: "⏳ {club}: вопросы для вопроса дня и блица кончились. Ведущие могут добавить квизы на странице клуба.",
        en: "⏳ {club}: the pool for the daily question and blitz is empty. The hosts can add quizzes on the club's page.",
    }
    open_pool { ru: "Запас вопросов", en: "The pool of questions" }
    every_day_at(hour) { ru: "Каждый день в {hour}.", en: "Every day at {hour}." }
    is_off { ru: "Вопрос дня выключен.", en: "The daily question is off." }
    how_to_turn_on { ru: "Админы включают его так: <code>/daily 10:00</code>", en: "Admins turn it on with <code>/daily 10:00</code>" }
    left_in_pool(questions) { ru: "В запасе: {questions}.", en: "The pool has {questions} left." }
    pool_is_empty { ru: "Запас пуст: добавьте квизы, иначе спрашивать будет нечего.", en: "The pool is empty. Add quizzes, or there will be nothing to ask." }
    your_streak(streak) { ru: "Ваша серия: {streak}", en: "Your streak: {streak}" }
    bad_hour { ru: "Не получилось понять время, и ничего не изменилось. Например: <code>/daily 10:00</code>", en: "That time is not clear, and nothing has changed. For example: <code>/daily 10:00</code>" }

    page_hint { ru: "Бот каждый день задаёт в группе один несыгранный вопрос. Из того же запаса идёт /blitz.", en: "Each day the bot asks the group one question that it has not had. /blitz draws on the same pool." }
    hour_label { ru: "Время", en: "The hour" }
    turn_on { ru: "Включить", en: "Turn on" }
    turn_off { ru: "Выключить", en: "Turn off" }
    add_quiz { ru: "Добавить квиз", en: "Add a quiz" }
    take_out { ru: "Убрать из запаса", en: "Take out of the pool" }
    quiz_counts(left, played) { ru: "осталось {left} · сыграно {played}", en: "{left} left · {played} played" }
    passed_over(count) { ru: "Не подходят для опроса: {count}", en: "Unfit for a poll: {count}" }
    this_week { ru: "На этой неделе", en: "This week" }
    streak_of(streak) { ru: "серия {streak}", en: "streak of {streak}" }
    set_up { ru: "Настроить", en: "Set it up" }
}
