//! What the screens of a game say.

use crate::quiz::wire::{Outcome, Role, SkillState};
use crate::text::Lang;

// The frame and its menu.
texts! {
    menu { ru: "Меню", en: "Menu" }
    reconnecting { ru: "Нет связи. Подключаемся заново…", en: "Offline. Reconnecting…" }
    cannot_enter { ru: "В игру не попасть", en: "You can't enter this game" }
    not_signed_in {
        ru: "Этот браузер ещё не входил в игру. Введите её код на главной.",
        en: "This browser has not joined the game. Type its code on the home page.",
    }
    started_without_you { ru: "Игра уже идёт", en: "The game has begun" }
    ended_without_you { ru: "Игра окончена", en: "The game is over" }
    join_next { ru: "Войти по тому же коду", en: "Join with the same code" }
    watch { ru: "Смотреть игру", en: "Watch the game" }
    join_again { ru: "Войти снова", en: "Join again" }
    invite { ru: "Пригласить", en: "Invite" }
    people { ru: "Участники", en: "People" }
    settings { ru: "Настройки игры", en: "Game options" }
    paused { ru: "На паузе", en: "Paused" }
    become_observer { ru: "Перейти в зрители", en: "Become an observer" }
    observe_warning {
        ru: "Вы покинете таблицу и увидите ответы игроков. Вернуться в игроки после старта нельзя.",
        en: "You will leave the table and see the players' answers. After the start you cannot play again.",
    }
    leave { ru: "Выйти из игры", en: "Leave the game" }
    leave_warning {
        ru: "Вы пропадёте из таблицы и не получите приза. После старта вернуться можно только зрителем. Если просто закрыть страницу, место сохранится.",
        en: "You will be out of the table, and win no prize. After the start you can come back only to watch. If you just close the page, you keep your place.",
    }
    abort { ru: "Прервать игру", en: "Stop the game" }
    abort_warning {
        ru: "Игра закончится для всех. Открытый вопрос не засчитается, призов не будет.",
        en: "The game ends for everyone. An open question is void, and nobody wins a prize.",
    }
    players { ru: "Игроки", en: "Players" }
    observers { ru: "Зрители", en: "Observers" }
    kicked { ru: "Исключённые", en: "Removed" }
    kick { ru: "Исключить", en: "Remove" }
    readmit { ru: "Впустить", en: "Let back" }
    nobody { ru: "Здесь никого нет.", en: "Nobody here." }
    you { ru: "вы", en: "you" }
    previous_page { ru: "Назад", en: "Previous" }
    next_page { ru: "Дальше", en: "Next" }
    page_range(first, last, total) { ru: "{first}–{last} из {total}", en: "{first}–{last} of {total}" }
}

// The lobby, check-in and the start card.
texts! {
    hosted_by(name) { ru: "Ведёт {name}", en: "Hosted by {name}" }
    scan_or_type(site) { ru: "Наведите камеру или введите код на {site}", en: "Scan, or enter the code at {site}" }
    qr_label { ru: "QR-код со ссылкой на игру", en: "A QR code with the game's link" }
    qr_code { ru: "QR-код", en: "A QR code" }
    link_label { ru: "Ссылка на игру", en: "The game's link" }
    share { ru: "Отправить в чат", en: "Send to a chat" }
    share_text(title, code) { ru: "Играем в «{title}»! Код игры: {code}", en: "Come and play {title}! The game code is {code}" }
    allow_messages { ru: "Разрешить боту сообщить о призе", en: "Let the bot tell you about a prize" }
    copy { ru: "Копировать", en: "Copy" }
    copied { ru: "Скопировано", en: "Copied" }
    who_is_here { ru: "Кто здесь", en: "Who is here" }
    nobody_yet { ru: "Пока никого. Покажите игрокам код.", en: "Nobody yet. Show the code to your players." }
    and_more(count) { ru: "и ещё {count}", en: "and {count} more" }
    pick_element { ru: "Выберите стихию", en: "Pick your element" }
    pick_element_hint {
        ru: "У каждой свои бонусы и свой риск. Можно играть и без стихии.",
        en: "Each has its perks and its risk. You can also play without one.",
    }
    drop_element { ru: "Играть без стихии", en: "Play without an element" }
    prize_places { ru: "Призовые места", en: "Prize places" }
    no_prize_places { ru: "Призовых мест нет.", en: "There are no prize places." }
    place(ordinal) { ru: "{ordinal} место", en: "{ordinal} place" }
    other_place { ru: "Другое место", en: "Another place" }
    add { ru: "Добавить", en: "Add" }
    random_prize_hint(share) {
        ru: "И случайный приз для остальных, у кого от {share}% верных ответов.",
        en: "Plus a random prize among the rest with {share}% or more correct.",
    }
    waiting_for_host { ru: "Ждём, когда ведущий начнёт игру", en: "Waiting for the host to start" }
    waiting_for_players { ru: "Ждём первого игрока", en: "Waiting for the first player" }
    nobody_confirmed {
        ru: "Никто не подтвердил участие, поэтому игра вернулась в лобби.",
        en: "Nobody checked in, so the game is back in the lobby.",
    }
    start { ru: "Начать игру", en: "Start the game" }
    check_in_title { ru: "Перекличка", en: "Check-in" }
    check_in_prompt {
        ru: "Подтвердите, что вы здесь, иначе игра начнётся без вас.",
        en: "Confirm that you are here, or the game starts without you.",
    }
    check_in_wait {
        ru: "Начнём, когда отзовутся все или выйдет время.",
        en: "We start once everyone has checked in, or when time is up.",
    }
    check_in_action { ru: "Участвую", en: "I'm in" }
    checked_in { ru: "Вы в игре", en: "You're in" }
    ready { ru: "на месте", en: "checked in" }
    confirmed_count(done, total) { ru: "На месте {done} из {total}", en: "{done} of {total} checked in" }
    starting { ru: "Игра начинается", en: "The game begins" }
    avatar_is { ru: "Аватар игры", en: "The game's avatar" }
    avatar_is_you {
        ru: "Это вы! Вместо стихии у вас силы аватара.",
        en: "That's you! The avatar's powers replace your element.",
    }
    avatar_hint {
        ru: "Так решил жребий. Вместо стихии у аватара свои силы.",
        en: "Drawn at random, and plays with the avatar's powers instead of an element.",
    }
    time_left { ru: "Осталось секунд", en: "Seconds left" }
}

// A question.
texts! {
    question_number(number, total) { ru: "Вопрос {number} из {total}", en: "Question {number} of {total}" }
    answered_count(done, total) { ru: "Ответили {done} из {total}", en: "{done} of {total} answered" }
    tap_in_order { ru: "Нажимайте в верном порядке", en: "Tap them in the right order" }
    change_sign { ru: "Сменить знак", en: "Change the sign" }
    type_on_phones { ru: "Введите ответ у себя на экране", en: "Type the answer on your own screen" }
    players_type { ru: "Игроки вводят ответ сами", en: "Players type their answers" }
    placed_right { ru: "Верный порядок. Справа — сколько игроков угадали место.", en: "The right order, and how many players got each place." }
    also_accepted(answers) { ru: "Засчитывается и: {answers}", en: "Also accepted: {answers}" }
    sealed { ru: "Ответ принят", en: "Your answer is in" }
    sealed_hint { ru: "Верен ли он, вы узнаете, когда вопрос закроется.", en: "You will learn if it is right when the question closes." }
    explanation { ru: "Пояснение", en: "Explanation" }
    next_in(seconds) { ru: "Дальше через {seconds}", en: "Next in {seconds}" }
    submit { ru: "Ответить", en: "Answer" }
    sending { ru: "Отправляем ответ…", en: "Sending your answer…" }
    late { ru: "Ответ опоздал", en: "Too late" }
    late_hint {
        ru: "Вопрос закрылся раньше, чем ваш ответ дошёл до сервера, поэтому он не засчитан.",
        en: "The question closed before your answer reached the server, so it does not count.",
    }
    late_for(number) {
        ru: "Ваш ответ на вопрос {number} опоздал и не засчитан.",
        en: "Your answer to question {number} came too late, and does not count.",
    }
    more_below { ru: "Листайте вниз", en: "More below" }
    unfold { ru: "Весь вопрос", en: "The whole question" }
    fold { ru: "Свернуть", en: "Show less" }
    time_is_up { ru: "Время вышло", en: "Time is up" }
    your_answer { ru: "Ваш ответ", en: "Your answer" }
    correct_answer { ru: "Верный ответ", en: "Correct answer" }
    points_so_far {
        ru: "Итог может измениться, когда вопрос закроется.",
        en: "This can still change when the question closes.",
    }
    skills { ru: "Способности", en: "Skills" }
    activate { ru: "Активировать", en: "Activate" }
    skill_terms {
        ru: "Один раз за игру, до или после ответа.",
        en: "Once a game, before or after you answer.",
    }
    skill_locked { ru: "недоступна", en: "locked" }
    skill_pending { ru: "отправляется", en: "on its way" }
    skill_on_its_way(name) { ru: "Отправляем «{name}»…", en: "Sending {name}…" }
    skill_paused {
        ru: "Игра на паузе. Способность можно сыграть, когда она продолжится.",
        en: "The game is paused. You can play this once it resumes.",
    }
    skill_refused(name, reason) { ru: "Способность «{name}» не сыграна. {reason}", en: "{name} was not played. {reason}" }
    skill_is_active { ru: "Действует на этом вопросе.", en: "In force on this question." }
    skill_target(name) { ru: "Цель: {name}", en: "Target: {name}" }
    skill_is_used { ru: "Уже потрачена в этой игре.", en: "Already spent in this game." }
    skill_other_active(name) {
        ru: "На этом вопросе уже действует «{name}», а можно только одну способность.",
        en: "{name} is already in force, and a question allows only one skill.",
    }
    skill_question_closed {
        ru: "Вопрос закрыт. Способность можно сыграть на следующем.",
        en: "The question has closed. You can play this on the next one.",
    }
    right_count { ru: "Верно", en: "Right" }
    wrong_count { ru: "Неверно", en: "Wrong" }
    abstained_count { ru: "Без ответа", en: "No answer" }
    answers_title { ru: "Ответы", en: "Answers" }
    your_rank { ru: "Ваш рейтинг", en: "Your standing" }
    out_of(total) { ru: "из {total}", en: "of {total}" }
    streak(count) { ru: "серия {count}", en: "streak {count}" }
    behind(points) { ru: "До следующего места — {points}", en: "{points} behind the next place" }
    moved_up(places) { ru: "выше на {places}", en: "up {places}" }
    moved_down(places) { ru: "ниже на {places}", en: "down {places}" }
    level { ru: "Очков столько же, сколько у игрока выше", en: "Level on points with the player above" }
    first_place { ru: "Вы впереди всех. Держите темп!", en: "You lead the room. Keep the pace!" }
    second_place { ru: "Лидер уже оглядывается на вас!", en: "The leader is looking over their shoulder!" }
    third_place { ru: "Вы на подиуме. Не отдавайте его!", en: "You're on the podium. Hold on to it!" }
    prize_badge { ru: "Призовое место", en: "Prize place" }
    lucky_you { ru: "Повезло!", en: "Lucky you!" }
    lucky_you_hint { ru: "Случайный бонус достался вам", en: "The random bonus is yours" }
    lucky_other { ru: "Случайный бонус", en: "Lucky" }
    leaders { ru: "Лидеры", en: "Leaders" }
    waiting_for_next { ru: "Ждём следующий вопрос", en: "Waiting for the next question" }
    waiting_for_results { ru: "Ждём итогов", en: "Waiting for the results" }
}

// The host's console and the observer's view.
texts! {
    close_question { ru: "Закрыть вопрос", en: "Close the question" }
    next_question { ru: "Следующий вопрос", en: "Next question" }
    finish { ru: "Подвести итоги", en: "Show the results" }
    all_answered { ru: "Ответили все", en: "Everyone has answered" }
    live_answers { ru: "Ответы игроков", en: "Players' answers" }
    hide_answers { ru: "Скрыть", en: "Hide" }
    show_answers { ru: "Показать", en: "Show" }
    answers_hidden {
        ru: "До закрытия вопроса ответы скрыты: этот экран можно показывать игрокам.",
        en: "Answers stay hidden until the close, so it is safe to show this screen to players.",
    }
    thinking { ru: "думает…", en: "thinking…" }
    no_skills_yet { ru: "На этом вопросе их не играли.", en: "None played on this question." }
    watching { ru: "Вы смотрите игру как зритель", en: "You are watching as an observer" }
    playing_next { ru: "Со следующего вопроса вы играете", en: "You play from the next question" }
}

// The end.
texts! {
    results { ru: "Итоги", en: "Results" }
    aborted { ru: "Игра прервана", en: "The game was stopped" }
    aborted_hint {
        ru: "Призов нет. В таблице учтены только закрытые вопросы.",
        en: "There are no prizes. The table counts only the questions that closed.",
    }
    your_result { ru: "Ваш результат", en: "Your result" }
    prizes { ru: "Призы", en: "Prizes" }
    random_prize { ru: "Случайный приз", en: "Random prize" }
    no_random_prize(share) {
        ru: "Случайный приз не разыгран: вне призовых мест нет никого с {share}% верных ответов.",
        en: "No random prize: nobody outside the prize places got {share}% right.",
    }
    table { ru: "Таблица", en: "The table" }
    correct_count(correct, total) { ru: "верно {correct} из {total}", en: "{correct} of {total} right" }
    by_question { ru: "Ваши ответы", en: "Your answers" }
    skill_played { ru: "Способность", en: "Skill" }
    next_game { ru: "В следующую игру", en: "On to the next game" }
    new_game { ru: "Новая игра", en: "New game" }
}

pub fn option_letter(lang: Lang, option: usize) -> char {
    lang.pick("АБВГДЕЖЗИК", "ABCDEFGHIJ").chars().nth(option).unwrap_or('?')
}

impl Role {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Player => lang.pick("игрок", "player"),
            Self::Host => lang.pick("ведущий", "host"),
            Self::Observer => lang.pick("зритель", "observer"),
        }
    }
}

impl Outcome {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Right => lang.pick("Верно!", "Correct!"),
            Self::Wrong => lang.pick("Неверно", "Not this time"),
            Self::Abstained => lang.pick("Без ответа", "No answer"),
            Self::Void => lang.pick("Вопрос снят", "Question voided"),
        }
    }

    /// As a report says it, of someone else.
    pub fn tally_name(self, lang: Lang) -> &'static str {
        match self {
            Self::Right => right_count(lang),
            Self::Wrong => wrong_count(lang),
            Self::Abstained => abstained_count(lang),
            Self::Void => self.name(lang),
        }
    }
}

impl SkillState {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Available => lang.pick("доступна", "available"),
            Self::Active => lang.pick("действует", "active"),
            Self::Used => lang.pick("потрачена", "used"),
        }
    }
}
