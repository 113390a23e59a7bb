//! What a club's pages say.

texts! {
    clubs { ru: "Клубы", en: "Clubs" }
    clubs_hint { ru: "Вечера по расписанию и таблица сезона", en: "Nights on a schedule, and a season's table" }
    about_clubs {
        ru: "Клуб — это компания, которая играет регулярно: у неё есть расписание вечеров, таблица сезона и чемпионы. Группа в Telegram становится клубом по команде /club.",
        en: "A club is a crowd that plays regularly. It has a schedule of nights, a season's table and champions. A Telegram group becomes a club with /club.",
    }
    found { ru: "Основать клуб", en: "Found a club" }
    club_name { ru: "Название клуба", en: "The club's name" }
    numbered_season(number) { ru: "Сезон {number}", en: "Season {number}" }
    invited { ru: "Вас зовут в клуб", en: "You are invited to a club" }
    join { ru: "Вступить", en: "Join" }
    to_club { ru: "В клуб", en: "To the club" }
    current_season { ru: "К текущему сезону", en: "To the current season" }

    nights { ru: "Ближайшие вечера", en: "Nights ahead" }
    no_nights { ru: "Следующий вечер ещё не назначен.", en: "The next night has not been booked yet." }
    playing_now { ru: "Игра идёт сейчас", en: "On now" }
    enter { ru: "Войти", en: "Enter" }
    weekly { ru: "Каждую неделю", en: "Every week" }
    weekly_hint { ru: "В тот же день и час. Квиз вы выбираете каждый раз", en: "On the same day and hour. You pick the quiz each time" }
    no_quiz_yet { ru: "Квиз ещё не выбран", en: "No quiz picked yet" }
    going { ru: "Я иду", en: "I'm going" }
    going_count(count) { ru: "Идут: {count}", en: "Going: {count}" }
    calendar { ru: "В календарь", en: "Add to calendar" }
    book_for(when) { ru: "Выбрать квиз: {when}", en: "Pick a quiz for {when}" }
    book { ru: "Назначить вечер", en: "Book a night" }
    pick_quiz { ru: "Выбрать квиз", en: "Pick a quiz" }
    play_now { ru: "Сыграть сейчас", en: "Play now" }
    date_label(zone) { ru: "Дата и время, {zone}", en: "Date and time, {zone}" }
    tap_a_quiz { ru: "Нажмите на квиз, и вечер будет объявлен.", en: "Tap a quiz, and the night is announced." }
    ready_made { ru: "готовый", en: "ready-made" }
    manage_night { ru: "Изменить вечер", en: "Change the night" }
    to_console { ru: "К пульту игры", en: "To the game's console" }
    open_lobby { ru: "Открыть лобби сейчас", en: "Open the lobby now" }
    move_night { ru: "Перенести", en: "Move" }
    swap_quiz { ru: "Заменить квиз", en: "Change the quiz" }
    stand_in { ru: "Вести этот вечер", en: "Host this night" }
    stand_in_question { ru: "Вы получите пульт этой игры и увидите ответы, поэтому играть в ней уже не сможете.", en: "You will get this game's console and see its answers, so you will not be able to play in it." }
    cancel_night { ru: "Отменить вечер", en: "Cancel the night" }
    cancel_question(when) { ru: "Отменить вечер ({when})? Те, кто собирался, увидят отмену.", en: "Cancel the night of {when}? Those who were going will see that." }

    season_table { ru: "Таблица сезона", en: "The season's table" }
    best_of(count) { ru: "лучших в зачёт: {count}", en: "the best {count} count" }
    empty_table { ru: "Таблица появится после первого вечера.", en: "The table will appear after the first night." }
    how_points(points, rest) { ru: "Первые десять мест вечера получают {points}, остальные ответившие — по {rest}.", en: "A night's first ten places get {points}, and everyone else who answered gets {rest}." }
    my_place(place, points) { ru: "{place} место · {points}", en: "{place} place · {points}" }
    no_place_yet { ru: "В этом сезоне вы ещё не играли", en: "You have not played this season" }
    players { ru: "Игроки", en: "Players" }
    teams { ru: "Команды", en: "Teams" }
    form { ru: "Форма игрока", en: "A player's form" }
    form_hint { ru: "Очки за каждый из последних вечеров", en: "The points of each recent night" }
    missed { ru: "пропуск", en: "missed" }
    left_early { ru: "не до конца", en: "left early" }
    moved_up(count) { ru: "выше на {count}", en: "up {count}" }
    moved_down(count) { ru: "ниже на {count}", en: "down {count}" }
    rank_column { ru: "Место", en: "Rank" }
    name_column { ru: "Имя", en: "Name" }
    points_column { ru: "Очки", en: "Points" }
    nights_column { ru: "Вечера", en: "Nights" }
    wins_column { ru: "Победы", en: "Wins" }

    past_nights { ru: "Прошедшие вечера", en: "Past nights" }
    past_night { ru: "Прошедший вечер", en: "A past night" }
    not_counted { ru: "вне зачёта", en: "not counted" }
    counts { ru: "В зачёт сезона", en: "Counts in the season" }
    counts_hint { ru: "Таблица пересчитается сразу", en: "The table changes at once" }
    champions { ru: "Чемпионы", en: "Champions" }

    settings { ru: "Настройки клуба", en: "The club's settings" }
    short_settings { ru: "Настройки", en: "Settings" }
    invite { ru: "Пригласить", en: "Invite" }
    invite_hint { ru: "Любой, у кого есть эта ссылка, может вступить в клуб.", en: "Anyone who has this link can join the club." }
    new_link { ru: "Заменить ссылку", en: "Replace the link" }
    new_link_question { ru: "Старая ссылка и старые кнопки бота перестанут работать. Участники останутся.", en: "The old link and the bot's old buttons will stop working. The members stay." }
    time_zone { ru: "Часовой пояс", en: "Time zone" }
    save { ru: "Сохранить", en: "Save" }
    saved { ru: "Сохранено", en: "Saved" }
    logo { ru: "Загрузить логотип", en: "Upload a logo" }
    remove_logo { ru: "Убрать логотип", en: "Remove the logo" }
    offers_later { ru: "Предлагать пропустившим", en: "Offer nights to those who missed them" }
    offers_later_hint { ru: "Каждый вечер ещё неделю можно сыграть наперегонки с залом", en: "For a week, each night can be played as a race against the room" }
    season_name { ru: "Название сезона", en: "The season's name" }
    best_label { ru: "Сколько лучших вечеров в зачёт (пусто — все)", en: "How many best nights count (empty for all)" }
    close_season { ru: "Завершить сезон", en: "Close the season" }
    close_season_hint(season) { ru: "«{season}» закончится, его лидеры станут чемпионами, и начнётся новый сезон. Это не отменить.", en: "“{season}” ends, its leaders become champions, and a new season begins. This cannot be undone." }
    next_season_name { ru: "Название нового сезона", en: "The new season's name" }
    member { ru: "Участник", en: "A member" }
    members { ru: "Участники", en: "Members" }
    host(name) { ru: "Ведёт {name}", en: "Host: {name}" }
    hosts(names) { ru: "Ведущие: {names}", en: "Hosts: {names}" }
    find_member { ru: "Найти по имени", en: "Find by name" }
    role_host { ru: "ведущий", en: "host" }
    role_admin { ru: "админ группы", en: "the group's admin" }
    role_removed { ru: "не в клубе", en: "removed" }
    make_host { ru: "Сделать ведущим", en: "Make a host" }
    make_member { ru: "Сделать участником", en: "Make a member" }
    remove { ru: "Убрать из клуба", en: "Remove from the club" }
    remove_hint { ru: "Убранный участник пропадает из таблицы сезона и не может вернуться сам. Назначенные им вечера отменяются.", en: "A removed member leaves the season's table, and cannot come back by themselves. The nights that they have booked are cancelled." }
    leave { ru: "Выйти из клуба", en: "Leave the club" }
    leave_question { ru: "Вы перестанете видеть клуб. Ваши очки останутся в таблице.", en: "You will no longer see the club. Your points stay in its table." }
}
