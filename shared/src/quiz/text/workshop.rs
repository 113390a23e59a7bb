//! What the library, the import, the editor, the report and the profile say.

// The library.
texts! {
    new_quiz { ru: "Новый квиз", en: "New quiz" }
    unnamed { ru: "Без названия", en: "Untitled" }
    search { ru: "Поиск по названиям и вопросам", en: "Search titles and questions" }
    no_quizzes { ru: "Здесь будут ваши квизы", en: "Your quizzes will be here" }
    no_quizzes_hint {
        ru: "Загрузите таблицу с вопросами или напишите квиз с нуля.",
        en: "Import a spreadsheet of questions, or write a quiz from scratch.",
    }
    nothing_found { ru: "Ничего не нашлось.", en: "Nothing was found." }
    draft { ru: "черновик", en: "draft" }
    shared { ru: "есть ссылка", en: "shared" }
    unsent { ru: "не все правки отправлены", en: "has unsent changes" }
    finish_quiz { ru: "Дописать", en: "Finish it" }
    more(title) { ru: "Действия: {title}", en: "Actions for {title}" }
    actions { ru: "Что сделать с квизом", en: "What to do with the quiz" }
    edit { ru: "Редактировать", en: "Edit" }
    duplicate { ru: "Дублировать", en: "Duplicate" }
    copy_title(title) { ru: "{title} (копия)", en: "{title} (copy)" }
    share { ru: "Поделиться копией", en: "Share a copy" }
    share_hint {
        ru: "По этой ссылке любой сможет взять себе копию квиза вместе с верными ответами. Не отправляйте её игрокам.",
        en: "Anyone with this link can take a copy of the quiz, correct answers included. Do not send it to your players.",
    }
    share_link { ru: "Ссылка на копию", en: "The link to a copy" }
    unshare { ru: "Отключить ссылку", en: "Turn the link off" }
    download_whole { ru: "Скачать с картинками и клипами", en: "Download with pictures and clips" }
    download(format) { ru: "Скачать {format}", en: "Download {format}" }
    delete { ru: "Удалить", en: "Delete" }
    quiz_deleted { ru: "Квиз удалён", en: "The quiz is deleted" }
    shared_quiz_deleted { ru: "Квиз удалён, а ссылка на него выключена насовсем", en: "The quiz is deleted, and its link is off for good" }
    undo { ru: "Вернуть", en: "Undo" }
    deleted { ru: "Удалённые за неделю", en: "Deleted in the last week" }
    restore { ru: "Восстановить", en: "Restore" }
    quota(quizzes, most, used, room) {
        ru: "Квизов: {quizzes} из {most}. Занято {used} из {room} МиБ.",
        en: "Quizzes: {quizzes} of {most}. Space: {used} of {room} MiB.",
    }
    shared_with_you { ru: "С вами поделились квизом", en: "A quiz has been shared with you" }
    take_copy { ru: "Сохранить копию себе", en: "Save a copy" }
}

// The import.
texts! {
    choose_file { ru: "Выберите файл", en: "Choose a file" }
    or_drop { ru: "или перетащите его сюда", en: "or drop it here" }
    forms {
        ru: "Таблица, документ Word, пакет ЧГК или SIGame, тест, карточки. Читаются и файлы Kahoot, Quizizz, Blooket и Moodle. До\u{A0}20\u{A0}МиБ, а\u{A0}.siq и .zip — до\u{A0}500.",
        en: "A spreadsheet, a Word document, a SIGame pack, a test or flashcards. Files of Kahoot, Quizizz, Blooket and Moodle are read too. Up to 20\u{A0}MiB, or 500 for .siq and .zip.",
    }
    paste { ru: "Или вставьте текст, ячейки или ответ чат-бота", en: "Or paste a text, cells or a chat assistant's reply" }
    paste_example { ru: "1. Какое озеро самое глубокое?\nа) Ладога\nб) Байкал\nОтвет: б", en: "1. Which lake is the deepest?\nA) Ladoga\nB) Baikal\nAnswer: B" }
    read_pasted { ru: "Прочитать", en: "Read it" }
    reading { ru: "Читаем файл…", en: "Reading the file…" }
    template { ru: "Скачать шаблон", en: "Download the template" }
    found(questions) { ru: "Прочитано: {questions}", en: "Read: {questions}" }
    skipped(count) { ru: "Пропущено: {count}", en: "Skipped: {count}" }
    remarks(count) { ru: "Замечания: {count}", en: "Notes: {count}" }
    sending_file(percent) { ru: "Отправляем файл: {percent}%", en: "Sending the file: {percent}%" }
    storing_media(percent) { ru: "Переносим картинки и записи: {percent}%", en: "Bringing in pictures and recordings: {percent}%" }
    assumed { ru: "Проверьте, так ли это", en: "Check that this is right" }
    columns { ru: "Что в каком столбце", en: "What each column holds" }
    columns_of(sheets) { ru: "Что в каком столбце: {sheets}", en: "What each column holds: {sheets}" }
    column(letter) { ru: "Столбец {letter}", en: "Column {letter}" }
    first_row_is_header { ru: "Первая строка — заголовки", en: "The first row is a header" }
    number_means { ru: "Число в верном ответе — это", en: "A number as the correct answer is" }
    no_question_column { ru: "Укажите, в каком столбце вопрос.", en: "Point out the column of the question." }
    too_long_file(max) {
        ru: "В квиз поместится не больше {max}, поэтому файл не войдёт целиком.",
        en: "The quiz has room for {max} at most, so the whole file does not fit.",
    }
    choose_questions { ru: "Выбрать вопросы", en: "Choose the questions" }
    choice_made { ru: "Готово", en: "Done" }
    chosen_of(count, all) { ru: "Выбрано {count} из {all}", en: "{count} of {all} chosen" }
    take_first(count) { ru: "Первые {count}", en: "The first {count}" }
    take_all { ru: "Все", en: "All" }
    take_found { ru: "Только найденные", en: "Only those found" }
    take_random(count) { ru: "Случайные {count}", en: "{count} at random" }
    take_none { ru: "Снять всё", en: "Clear" }
    find_in_file { ru: "Найти в файле", en: "Search the file" }
    choose_fewer(count) { ru: "Лишних: {count}", en: "{count} too many" }
    choose_some { ru: "Отметьте хотя бы один вопрос.", en: "Tick at least one question." }
    show_more(count) { ru: "Показать ещё ({count})", en: "Show more ({count})" }
    with_clip { ru: "со звуком или видео", en: "with sound or video" }
    another_file { ru: "Другой файл", en: "Another file" }
    finish_first {
        ru: "Не все вопросы дописаны. Закончите их в редакторе, и квиз можно будет провести.",
        en: "Some questions are unfinished. Complete them in the editor, and then you can host the quiz.",
    }
    to_editor { ru: "В редактор", en: "Open the editor" }
    add_to_quiz { ru: "Добавить в квиз", en: "Add to the quiz" }
    too_many(max) { ru: "В квизе может быть не больше {max} вопросов.", en: "A quiz can have at most {max} questions." }
}

// The editor.
texts! {
    editor { ru: "Редактор квиза", en: "Quiz editor" }
    title { ru: "Название квиза", en: "The quiz's title" }
    saved { ru: "Сохранено", en: "Saved" }
    saving { ru: "Сохраняем…", en: "Saving…" }
    saving_offline { ru: "Нет связи, правки ждут", en: "Offline: changes wait here" }
    not_saved { ru: "Не сохранено", en: "Not saved" }
    conflict_hint { ru: "Какую версию оставить?", en: "Which version should stay?" }
    this_version { ru: "Моя", en: "Mine" }
    other_version { ru: "Другая", en: "The other" }
    nothing_here { ru: "ничего", en: "nothing" }
    more_differences(count) { ru: "И ещё отличий: {count}", en: "And {count} more differences" }
    version_replaced { ru: "Одна из версий заменена", en: "One version is replaced" }
    host_once_saved {
        ru: "Игра не создана: последние правки ещё не сохранены.",
        en: "No game was created: the last changes are not saved yet.",
    }
    host_without_picture { ru: "Игра не создана: файл не загрузился.", en: "No game was created: the file did not upload." }
    unsent_first {
        ru: "На этом устройстве есть правки, которых нет на сервере. Откройте квиз, чтобы сохранить их.",
        en: "This device has changes that the server lacks. Open the quiz to save them.",
    }
    bin_hint(count) {
        ru: "Здесь хранятся последние {count}. Ссылка на удалённый квиз выключается насовсем.",
        en: "The last {count} are kept. Deleting a quiz turns its link off for good.",
    }
    offer_withdrawn {
        ru: "Квиз восстановлен, но на Арену не вернулся: там больше нет места для ваших вопросов.",
        en: "The quiz is restored, but not to the Arena, which has no more room for your questions.",
    }
    download_cancelled { ru: "Telegram не скачал файл", en: "Telegram did not download the file" }
    open_in_browser { ru: "Открыть в браузере", en: "Open in a browser" }
    sign_out { ru: "Выйти на этом устройстве", en: "Sign out on this device" }
    sign_out_others { ru: "Выйти на других устройствах", en: "Sign out on other devices" }
    signed_out_others { ru: "Готово: аккаунт открыт только здесь.", en: "Done: the account is open only here." }
    sign_out_warning {
        ru: "Чтобы снова войти здесь, понадобится ссылка с другого устройства.",
        en: "To sign in here again, you will need a link from another device.",
    }
    sign_out_others_warning {
        ru: "Другие браузеры потеряют доступ к аккаунту, а ссылка для входа перестанет работать.",
        en: "Other browsers will lose the account, and any sign-in link will stop working.",
    }
    account_id(id) { ru: "Номер аккаунта: {id}", en: "Account id: {id}" }
    deletion_leaves {
        ru: "Останутся: ваши очки и ответы в сыгранных играх и турнирах (без имени), чужие копии ваших квизов, ваши записи и счёт в Пикселе у групп, сообщения в Telegram и резервные копии владельца сайта.",
        en: "What stays: your points and answers in past games and tournaments (with no name), other people's copies of your quizzes, your Pixel entries and score in groups, messages in Telegram, and the site owner's backups.",
    }
    keep_both { ru: "Обе: мою сделать копией", en: "Both: make mine a copy" }
    keep_mine { ru: "Мою", en: "Mine" }
    keep_theirs { ru: "Другую", en: "The other one" }
    save_as_copy { ru: "Сохранить как новый квиз", en: "Save as a new quiz" }
    fix_first { ru: "Сначала исправьте отмеченное", en: "Fix what is marked first" }
    has_faults { ru: "есть ошибки", en: "has faults" }
    questions { ru: "Вопросы", en: "Questions" }
    add_question { ru: "Добавить вопрос", en: "Add a question" }
    from_file { ru: "Из файла или таблицы", en: "From a file or a spreadsheet" }
    question_text { ru: "Текст вопроса", en: "The question" }
    question_kind { ru: "Тип вопроса", en: "Kind of question" }
    earlier { ru: "Переместить раньше", en: "Move earlier" }
    later { ru: "Переместить позже", en: "Move later" }
    duplicate_question { ru: "Дублировать вопрос", en: "Duplicate the question" }
    delete_question { ru: "Удалить вопрос", en: "Delete the question" }
    question_deleted { ru: "Вопрос удалён", en: "The question is deleted" }
    kind_changed { ru: "Тип вопроса изменён", en: "The kind is changed" }
    undo_step { ru: "Отменить правку", en: "Undo the change" }
    redo_step { ru: "Повторить правку", en: "Redo the change" }
    add_answer { ru: "Ещё один верный ответ", en: "Another correct answer" }
    add_option { ru: "Добавить вариант", en: "Add an option" }
    option(number) { ru: "Вариант {number}", en: "Option {number}" }
    mark_correct(number) { ru: "Вариант {number} верный", en: "Option {number} is correct" }
    remove_option(number) { ru: "Убрать вариант {number}", en: "Remove option {number}" }
    raise_option(number) { ru: "Поднять вариант {number}", en: "Raise option {number}" }
    exact { ru: "Не прощать опечаток", en: "Forgive no typos" }
    exact_hint { ru: "Для вопросов на правописание и похожих слов", en: "For spelling, and for words that look alike" }
    tolerance { ru: "Допуск, ±", en: "Tolerance, ±" }
    counts_from(low, high) { ru: "Засчитывается от {low} до {high}", en: "Anything from {low} to {high} counts" }
    counts_only(value) { ru: "Засчитывается только {value}", en: "Only {value} counts" }
    time { ru: "Время, с", en: "Time, s" }
    for_all { ru: "Такие же время и очки всем вопросам", en: "Give every question this time and these points" }
    applied_to_all { ru: "Время и очки заданы всем вопросам", en: "Every question has this time and these points" }
    explanation_hint { ru: "Игроки увидят его после закрытия вопроса", en: "Players see it after the close" }
    add_picture { ru: "Добавить картинку", en: "Add a picture" }
    remove_picture { ru: "Убрать картинку", en: "Remove the picture" }
    uploading { ru: "Загружаем…", en: "Uploading…" }
    alt_hint { ru: "Его читают вслух незрячим. Не выдайте ответ", en: "Read aloud to blind players. Do not give the answer away" }
    cover_hint { ru: "Её видно в лобби и в списке квизов.", en: "It shows in the lobby and in your list of quizzes." }
    preview { ru: "Глазами игрока", en: "As a player sees it" }
    try_again { ru: "Ещё раз", en: "Try again" }
}

// The report.
texts! {
    right_overall { ru: "верных ответов", en: "answered right" }
    over_time { ru: "Очки лидеров по ходу игры", en: "The leaders' points over the game" }
    after_question { ru: "После вопроса", en: "After question" }
    hardest { ru: "Самые трудные вопросы", en: "The hardest questions" }
    right_share(percent) { ru: "верно {percent}%", en: "{percent}% right" }
    times(median, fastest) { ru: "Время ответа: медиана {median}, лучшее {fastest}.", en: "Median time {median}, fastest answer {fastest}." }
    question_order { ru: "Порядок вопросов", en: "The order of the questions" }
    table_hint { ru: "Нажмите на имя, чтобы увидеть ответы.", en: "Choose a player to see their answers." }
    departed_title { ru: "Выбыли до итогов", en: "Out before the results" }
    departed_hint { ru: "Их нет в таблице, но их ответы учтены в итогах вопросов.", en: "They are not in the table, but the questions count their answers." }
    questions_played(played, all) { ru: "вопросов: {played} из {all}", en: "{played} of {all} questions" }
    player_answers { ru: "Ответы игрока", en: "A player's answers" }
    nothing_played { ru: "Игра закончилась раньше первого вопроса.", en: "The game ended before its first question." }
}

// The profile.
texts! {
    played { ru: "Сыграно", en: "Played" }
    wins { ru: "Побед", en: "Wins" }
    podiums { ru: "В тройке", en: "Top three" }
    favourite { ru: "Любимая стихия", en: "Favourite element" }
    past_games { ru: "Прошлые игры", en: "Past games" }
    no_games { ru: "Законченных игр пока нет.", en: "No finished games yet." }
    stopped { ru: "прервана", en: "stopped" }
    account { ru: "Аккаунт", en: "Account" }
    name_saved { ru: "Имя сохранено", en: "The name is saved" }
    guest_hint {
        ru: "Гостевой аккаунт хранится только в этом браузере. Откройте его на втором устройстве, чтобы не потерять квизы.",
        en: "A guest account lives only in this browser. Open it on a second device, so as not to lose your quizzes.",
    }
    carry { ru: "Открыть на другом устройстве", en: "Open on another device" }
    carry_hint {
        ru: "Ссылка даёт полный доступ к аккаунту, так что никому её не показывайте. Она работает один раз в течение часа.",
        en: "This link gives full access to your account, so show it to nobody. It works once, within an hour.",
    }
    carry_link { ru: "Личная ссылка для входа", en: "Your private sign-in link" }
    arrive { ru: "Вход по личной ссылке", en: "Signing in by a private link" }
    arrive_hint {
        ru: "Здесь откроется аккаунт, в котором создана ссылка. Продолжайте, только если создали её сами.",
        en: "This opens the account in which the link was made. Go on only if you made it yourself.",
    }
    arrive_replaces(name) {
        ru: "Сейчас здесь открыт аккаунт «{name}». Его квизы и игры станут недоступны с этого устройства.",
        en: "The account “{name}” is open here now. Its quizzes and games will be out of this device's reach.",
    }
    arrive_action { ru: "Войти в аккаунт", en: "Sign in" }
    signed_out_here(name) {
        ru: "Вход в аккаунт «{name}» здесь больше не действует: из него вышли или его удалили. Чтобы вернуться, нажмите «Открыть на другом устройстве» в профиле там, где вход остался. Несохранённые правки дождутся вас здесь.",
        en: "This device is no longer signed in to “{name}”: it was signed out, or the account was deleted. To get back, press “Open on another device” in the profile of a device that is still signed in. Unsaved edits will wait for you here.",
    }
    delete_account { ru: "Удалить аккаунт", en: "Delete the account" }
    delete_account_warning {
        ru: "Навсегда пропадут квизы, картинки, черновики, история и вопросы проведённых вами игр, а на Арене — персонаж, золото, предметы и созданные вами ивенты. Игры, которые вы ведёте, прервутся. В таблицах сыгранных игр вместо вашего имени останется прочерк.",
        en: "Your quizzes, pictures, drafts and history will be gone for good, as will the questions of games that you hosted, your Arena character with its gold and items, and the events that you made. Games that you are hosting will stop. In the tables of past games a dash will stand for your name.",
    }
    delete_for_good { ru: "Удалить навсегда", en: "Delete for good" }
}

/// Why someone is not in the final table.
pub fn departure(lang: crate::text::Lang, kicked: bool) -> &'static str {
    if kicked {
        lang.pick("исключение", "removed")
    } else {
        lang.pick("выход из игры", "left")
    }
}
