//! What the host's tools in a game say.

use crate::quiz::wire::Setting;
use crate::text::Lang;

texts! {
    begin { ru: "Начать, не дожидаясь", en: "Start without waiting" }
    pause { ru: "Пауза", en: "Pause" }
    resume { ru: "Продолжить", en: "Resume" }
    add_time(seconds) { ru: "Добавить {seconds}", en: "Add {seconds}" }
    skip { ru: "Сразу дальше", en: "Straight to the next" }
    skip_hint { ru: "Закрыть вопрос и не показывать ответ", en: "Close the question without showing its answer" }
    typed_title { ru: "Что ввели игроки", en: "What players typed" }
    typed_hint { ru: "Засчитать можно и после закрытия.", en: "You can also accept one after the close." }
    near_miss { ru: "похоже на верный", en: "a near miss" }
    show_answer { ru: "Показать ответ", en: "Show the answer" }
    next_item { ru: "Дальше", en: "Next" }
    question(number) { ru: "вопрос {number}", en: "question {number}" }
    next_results { ru: "Итоги игры", en: "The results" }
    participant { ru: "Участник", en: "Participant" }
    search { ru: "Найти по имени", en: "Search by name" }
    admit_all { ru: "Взять всех в игроки", en: "Let them all play" }
    given_name(name) { ru: "Скрыто от зала: {name}", en: "Hidden from the room: {name}" }
    allow_name { ru: "Разрешить имя", en: "Allow the name" }
    cohost { ru: "Соведущий", en: "Co-host" }
    cohost_link { ru: "Ссылка для соведущего", en: "The co-host's link" }
    cohost_hint {
        ru: "Кто откроет эту ссылку, поведёт игру вместе с вами и увидит ответы. Ваши квизы, отчёт и аккаунт останутся только у вас.",
        en: "Whoever opens this link runs the game with you, and sees its answers. Your quizzes, the report and your account stay yours alone.",
    }
    cohosts(names) { ru: "Сейчас ведут с вами: {names}", en: "Hosting with you now: {names}" }
    revoke { ru: "Отозвать ссылку и доступ", en: "Revoke the link and their access" }
    cohost_invited { ru: "Вас зовут в соведущие", en: "You are invited to co-host" }
    cohost_warning {
        ru: "Вы будете вести игру и видеть ответы, поэтому сыграть в неё уже не сможете.",
        en: "You will run the game and see its answers, so you can no longer play in it.",
    }
    become_cohost { ru: "Вести игру", en: "Co-host the game" }
    cannot_start { ru: "Квиз нужно поправить", en: "The quiz needs a fix" }
    edit_quiz { ru: "Открыть редактор", en: "Open the editor" }
    start_as_opened { ru: "Играть прежнюю версию", en: "Play the earlier version" }
    rehearse { ru: "Репетиция с ботами", en: "Rehearse with bots" }
    more_bonuses { ru: "Ещё", en: "More" }
    play { ru: "Играть", en: "Play" }
    choose_element { ru: "Выбрать стихию", en: "Choose an element" }
    choose_table { ru: "Выбрать или сменить стол", en: "Choose or change your table" }
    play_hint { ru: "Остался один шаг, и со следующего вопроса вы в игре.", en: "One more step, and you play from the next question." }
    late_for_team {
        ru: "Счёт команды — среднее её игроков, поэтому опоздавший его снижает.",
        en: "A team's score is its players' mean, so a latecomer lowers it.",
    }
    accept { ru: "Засчитать", en: "Accept" }
    unaccept { ru: "Отменить", en: "Take back" }
    missed { ru: "Пропустили перекличку", en: "Missed check-in" }
    admit { ru: "В игроки", en: "Let play" }
    kick_warning(name) {
        ru: "{name} покинет игру и не сможет войти без вашего разрешения.",
        en: "{name} will be out of the game, and cannot come back unless you allow it.",
    }
    no_observers { ru: "Зрителей нет.", en: "There are no observers." }
    let_watch { ru: "В зрители", en: "Let watch" }
    too_late { ru: "Это последний вопрос: взять в игроки уже нельзя.", en: "This is the last question, so nobody can be let play." }
    latecomers(count) { ru: "Опоздавших: {count}", en: "Latecomers: {count}" }
    admitted { ru: "со следующего вопроса", en: "from the next question" }
    rename(name) { ru: "Переименовать: {name}", en: "Rename {name}" }
    rename_action { ru: "Переименовать", en: "Rename" }
    new_name { ru: "Новое имя", en: "New name" }
    save { ru: "Сохранить", en: "Save" }
    report { ru: "Отчёт", en: "Report" }
    play_again { ru: "Сыграть ещё", en: "Play again" }
    play_again_hint {
        ru: "Игроки, код и экран для зала останутся прежними, а счёт начнётся с нуля.",
        en: "The players, the code and the big screen stay, and the scores start from zero.",
    }
    same_quiz { ru: "Этот же квиз", en: "The same quiz" }
}

impl Setting {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::ShuffleQuestions => lang.pick("Перемешать вопросы", "Shuffle the questions"),
            Self::ShuffleOptions => lang.pick("Перемешать варианты", "Shuffle the options"),
            Self::TelegramOnly => lang.pick("Только через Telegram", "Telegram accounts only"),
            Self::Sealed => lang.pick("Результат после закрытия", "Verdicts at the close"),
            Self::AutoAdvance => lang.pick("Автопереход", "Advance automatically"),
            Self::ReadFirst => lang.pick("Сначала прочитать вопрос", "Read the question first"),
            Self::Locked => lang.pick("Закрыть вход", "Lock the game"),
            Self::Teams => lang.pick("Играть командами", "Play in teams"),
        }
    }

    pub fn hint(self, lang: Lang) -> &'static str {
        let (ru, en) = match self {
            Self::ShuffleQuestions => ("Порядок выберет случай", "Chance picks their order"),
            Self::ShuffleOptions => ("Одинаково у всех игроков", "The same way for every player"),
            Self::TelegramOnly => {
                ("Гости выйдут из игры и не смогут войти", "Guests are shown out, and cannot join")
            }
            Self::Sealed => (
                "Верен ли ответ, видно только после закрытия вопроса. Само включается, когда игроков больше 12",
                "Players learn if they were right only at the close. It turns itself on past 12 players",
            ),
            Self::AutoAdvance => {
                ("Следующий вопрос откроется сам", "The next question opens by itself")
            }
            Self::ReadFirst => (
                "Варианты и время появятся по вашему сигналу",
                "The options and the clock wait for your signal",
            ),
            Self::Locked => ("Новые люди войти не смогут", "Nobody new can join"),
            Self::Teams => (
                "Каждый стол сканирует свой QR-код и играет за средние очки",
                "Each table scans its own QR code, and plays for its mean points",
            ),
        };
        lang.pick(ru, en)
    }
}
