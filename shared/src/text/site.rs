//! The home page, the way in, and what every page shares.

texts! {
    cannot_open { ru: "Не удалось открыть", en: "This could not be opened" }
    bot { ru: "бот", en: "bot" }
    between_quizzes { ru: "Между квизами", en: "Between quizzes" }
    brand { ru: "Стихия", en: "Stihia" }
    description {
        ru: "Живая викторина со стихиями и способностями.",
        en: "A live quiz with elements and skills.",
    }
    headline { ru: "Выберите\u{A0}стихию. Обгоните\u{A0}всех.", en: "Pick your element. Outplay the room." }
    code_label { ru: "Код игры", en: "Game code" }
    code_incomplete(digits) { ru: "В коде игры {digits}.", en: "A game code has {digits}." }
    enter { ru: "Войти", en: "Join" }
    scan { ru: "Сканировать QR-код", en: "Scan a QR code" }
    scan_hint { ru: "Наведите камеру на QR-код игры", en: "Point the camera at the game's QR code" }
    not_an_invitation { ru: "Это не QR-код игры.", en: "That is not a game's QR code." }
    telegram_only { ru: "Здесь играют только через Telegram.", en: "This site can be played only through Telegram." }
    open_in_telegram { ru: "Открыть в Telegram", en: "Open in Telegram" }
    try_now { ru: "Попробовать сейчас", en: "Try it now" }
    rehearse { ru: "Или отрепетируйте с ботами", en: "Or rehearse it with bots" }
    try_now_hint { ru: "Игра с ботами на две минуты", en: "A two-minute game with bots" }
    try_as_player { ru: "Сыграть", en: "As a player" }
    try_as_player_hint { ru: "Выберите стихию и обгоните ботов", en: "Pick an element and outplay the bots" }
    try_as_host { ru: "Побыть ведущим", en: "As the host" }
    try_as_host_hint { ru: "Ведите игру и смотрите, как отвечают боты", en: "Run the game and watch the bots answer" }
    guest { ru: "Гость", en: "Guest" }
    return_to_game { ru: "Вернуться в игру", en: "Back to the game" }
    see_results { ru: "Смотреть итоги", en: "See the results" }
    host_title { ru: "Проведите свою игру", en: "Host a game" }
    host_hint {
        ru: "Выберите квиз и покажите игрокам код. Регистрация не нужна.",
        en: "Pick a quiz and show the code to your players. No sign-up needed.",
    }
    import_action { ru: "Загрузить вопросы", en: "Import questions" }
    import_hint { ru: "Excel, CSV, Kahoot, Quizizz, Moodle", en: "Excel, CSV, Kahoot, Quizizz, Moodle" }
    my_quizzes { ru: "Мои квизы", en: "My quizzes" }
    my_quizzes_hint { ru: "Напишите свой квиз с картинками", en: "Write your own, with pictures" }
    profile { ru: "Профиль", en: "Profile" }
    profile_hint { ru: "Прошлые игры и отчёты", en: "Past games and reports" }
    host_action { ru: "Провести", en: "Host" }
    host_name_title { ru: "Как представить ведущего?", en: "What should we call the host?" }
    create_game { ru: "Создать игру", en: "Create the game" }
    name_label { ru: "Ваше имя", en: "Your name" }
    name_problem(problem) { ru: "Имя: {problem}.", en: "Name: {problem}." }
    join_title(code) { ru: "Игра {code}", en: "Game {code}" }
    join_hint { ru: "Это имя увидят ведущий и игроки.", en: "The host and the players will see this name." }
    join_action { ru: "Войти в игру", en: "Join the game" }
    already_here(name, role) {
        ru: "Вы уже в этой игре: {name}, {role}.",
        en: "You are already in this game: {name}, {role}.",
    }
    another_player { ru: "Или добавьте игрока в этой вкладке", en: "Or add a player in this tab" }
    another_code { ru: "Ввести другой код", en: "Enter another code" }
    home { ru: "На главную", en: "Home" }
    close { ru: "Закрыть", en: "Close" }
    cancel { ru: "Отмена", en: "Cancel" }
    never_mind { ru: "Не надо", en: "Never mind" }
    retry { ru: "Повторить", en: "Try again" }
    loading { ru: "Загружаем…", en: "Loading…" }
    offline {
        ru: "Нет связи с сервером. Проверьте интернет и попробуйте ещё раз.",
        en: "The server cannot be reached. Check your connection and try again.",
    }
    not_found_title { ru: "Такой страницы нет", en: "There is no such page" }
    not_found_hint {
        ru: "Проверьте ссылку или введите код игры на главной.",
        en: "Check the link, or type the game's code on the home page.",
    }
    needs_scripts {
        ru: "Правила можно читать и так, а чтобы играть, включите JavaScript.",
        en: "The rules can be read as they are, but playing needs JavaScript.",
    }
    back_to_game { ru: "К игре", en: "Back to the game" }
    game_needs_you { ru: "Вас ждут в игре", en: "Your game is waiting" }
    fight_needs_you { ru: "Вас ждут в бою", en: "Your fight is waiting" }
    no_connection { ru: "Нет связи", en: "You are offline" }
    opens_when_online {
        ru: "Страница откроется сама, как только связь появится.",
        en: "The page will open as soon as the connection is back.",
    }
    cannot_start {
        ru: "Игра не запустилась. Обновите страницу; если не поможет, нужен браузер не старше Chrome 105, Safari и iOS 15.5 или Firefox 128.",
        en: "The game could not start. Reload the page; if that fails, it needs Chrome 105, Safari or iOS 15.5, Firefox 128, or anything newer.",
    }
}
