//! What a person is told when a call is refused.

use super::{Absence, Problem, Refusal};
use crate::text::Lang;
use crate::text::numbers::{CHARACTERS, DIGITS, PLAYERS, number};

texts! {
    invalid(field, problem) { ru: "Поле {field}: {problem}.", en: "Field {field}: {problem}." }
    too_long(max) { ru: "слишком длинно, предел — {max}", en: "too long, the limit is {max}" }
    count(min, max) { ru: "нужно от {min} до {max} значений", en: "needs {min} to {max} items" }
    range(min, max) { ru: "нужно число от {min} до {max}", en: "must be from {min} to {max}" }
    digits(count) { ru: "нужно ровно {count}", en: "must be exactly {count}" }
    game_full(players) { ru: "Мест нет: предел игры — {players}.", en: "The game is full: its limit is {players}." }
    not_a_tag(max) { ru: "нужно от 1 до {max} латинских букв", en: "must be 1 to {max} Latin letters" }
    exactly(count) { ru: "нужно значений: {count}", en: "needs exactly {count}" }
    too_many_quizzes(max) {
        ru: "Достигнут предел квизов: {max}. Удалите ненужный.",
        en: "You have reached the limit of quizzes: {max}. Delete one that you do not need.",
    }
    too_many_games(megabytes) {
        ru: "Каждая игра хранит копию своего квиза, и ваши игры за 30 дней уже заняли {megabytes} МБ. Возьмите квиз поменьше или подождите.",
        en: "Each game keeps a copy of its quiz, and your games of the last 30 days already take {megabytes} MB. Use a smaller quiz, or wait.",
    }
    only_key {
        ru: "Это единственный вход в ваш гостевой аккаунт: без него вы потеряете всё. Сначала войдите на другом устройстве или удалите аккаунт.",
        en: "This is the only way into your guest account, and you would lose everything. Sign in on another device first, or delete the account.",
    }
    server_full {
        ru: "На сервере кончается место, и остаток нужен идущим играм. Сообщите владельцу сайта.",
        en: "The server is running out of space, and keeps the rest for live games. Tell the site's owner.",
    }
    guest_space_full {
        ru: "Место для гостей на этом сайте закончилось. Войдите через Telegram или сообщите владельцу сайта.",
        en: "This site has no space left for guests. Sign in through Telegram, or tell the site's owner.",
    }
    out_of_space(mib) {
        ru: "Место закончилось: на квизы, картинки и клипы даётся {mib} МиБ. Удалите ненужное.",
        en: "You are out of space: quizzes, pictures and clips may take {mib} MiB. Delete something.",
    }
    file_too_large(mib) { ru: "Файл слишком велик: предел — {mib} МиБ.", en: "The file is too large: the limit is {mib} MiB." }
    too_large(kib) { ru: "Запрос слишком велик: предел — {kib} КиБ.", en: "The request is too large: the limit is {kib} KiB." }
}

impl Problem {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Empty => lang.pick("не может быть пустым", "cannot be empty").into(),
            Self::ControlCharacter => {
                lang.pick("содержит управляющий символ", "holds a control character").into()
            }
            Self::TooLong { max } => too_long(lang, CHARACTERS.count(lang, *max)),
            Self::Count { min, max } if min == max => exactly(lang, min),
            Self::Count { min, max } => count(lang, min, max),
            Self::Range { min, max } => range(lang, number(lang, *min), number(lang, *max)),
            Self::Repeated => lang.pick("значение повторяется", "repeats a value").into(),
            Self::Digits { count } => digits(lang, DIGITS.count(lang, *count)),
            Self::IsHost => lang.pick("это сам ведущий", "is the host").into(),
            Self::NotANumber => lang.pick("нужно число", "must be a number").into(),
            Self::TwoReadings => lang
                .pick(
                    "непонятно, дробь это или тысячи: поставьте точку или уберите запятую",
                    "could be a fraction or thousands: use a point, or drop the comma",
                )
                .into(),
            Self::NothingMarked => {
                lang.pick("отметьте верный вариант", "mark the correct option").into()
            }
            Self::UnknownPicture => lang
                .pick(
                    "такой картинки нет, загрузите её заново",
                    "is not on this server, so upload it again",
                )
                .into(),
            Self::NotATag { max_letters } => not_a_tag(lang, max_letters),
            Self::Unfit { ru, en } => lang.pick(*ru, *en).into(),
            Self::Malformed(cause) => cause.clone(),
        }
    }

    /// For a person, who sees it beside the field and has no use for a parser's words.
    pub fn sentence(&self, lang: Lang) -> String {
        let message = match self {
            Self::Empty => lang.pick("заполните это поле", "fill this in").into(),
            Self::Malformed(_) => {
                lang.pick("такое значение не подходит", "that value will not do").into()
            }
            _ => self.message(lang),
        };
        let mut letters = message.chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .chain(['.'])
            .collect()
    }
}

impl Refusal {
    pub fn message(&self, lang: Lang) -> String {
        let (ru, en) = match self {
            Self::Invalid(fault) => {
                return invalid(lang, &fault.field, fault.problem.message(lang));
            }
            Self::Game(game) => return game.error.explanation(lang),
            Self::GameFull { max } => return game_full(lang, PLAYERS.count(lang, *max)),
            Self::BadFile(problem) => return problem.message(lang),
            Self::TooManyQuizzes { max } => return too_many_quizzes(lang, max),
            Self::TooManyGames { max_bytes } => {
                return too_many_games(lang, max_bytes.div_ceil(1 << 20));
            }
            Self::OnlyKey => return only_key(lang).into(),
            Self::ServerFull => return server_full(lang).into(),
            Self::GuestSpaceFull => return guest_space_full(lang).into(),
            Self::OutOfSpace { max_bytes } => return out_of_space(lang, max_bytes >> 20),
            Self::TooLarge { max_bytes } if *max_bytes >= 1 << 20 => {
                return file_too_large(lang, max_bytes >> 20);
            }
            Self::TooLarge { max_bytes } => return too_large(lang, max_bytes / 1024),
            Self::Unauthenticated => ("Сначала нужно войти.", "Sign in first."),
            Self::BadLaunch => (
                "Не удалось проверить вход через Telegram. Закройте приложение и откройте его из бота.",
                "The Telegram sign-in could not be verified. Close the app and open it from the bot.",
            ),
            Self::StaleLaunch => (
                "Вход через Telegram устарел. Закройте приложение и откройте его снова.",
                "The Telegram sign-in has expired. Close the app and open it again.",
            ),
            Self::NoTelegram => (
                "Вход через Telegram не настроен: владельцу сайта нужно задать STIHIA_BOT_TOKEN.",
                "Telegram sign-in is not set up: the site's owner needs to set STIHIA_BOT_TOKEN.",
            ),
            Self::NoGuests => return crate::text::site::telegram_only(lang).into(),
            Self::NoSkillsHere => {
                ("На этом вопросе способностей нет.", "This question is played without skills.")
            }
            Self::AdminsOnly => ("Это могут только админы.", "Only admins can do that."),
            Self::NoSuchUser => (
                "Пользователя с таким ID нет. Попросите человека сначала открыть приложение.",
                "Nobody has that ID. Ask them to open the app first.",
            ),
            Self::Stranger => (
                "Вас нет в этой игре. Войдите по её коду.",
                "You are not in this game. Join with its code.",
            ),
            Self::Absent(Absence::Kicked) => (
                "Вас исключили из игры. Вернуться можно только с разрешения ведущего.",
                "The host removed you from the game. You can return once they allow it.",
            ),
            Self::Absent(Absence::MissedCheckIn) => (
                "Вы не подтвердили участие, и игра началась без вас. Можно вступить со следующего вопроса или смотреть как зритель.",
                "You did not check in, so the game began without you. You can play from the next question, or watch.",
            ),
            Self::Absent(Absence::GameOver) => (
                "Игра закончилась без вас. Если сыграют ещё, код останется прежним.",
                "The game ended without you. If the room plays again, the code stays the same.",
            ),
            Self::Absent(Absence::TelegramOnly) => (
                "В эту игру пускают только через Telegram. Откройте приглашение там.",
                "This game is for Telegram accounts only. Open the invitation there.",
            ),
            Self::StaleLink => (
                "Ссылка уже использована или устарела. Создайте новую в профиле на первом устройстве.",
                "The link has been used or has expired. Make a new one in the profile on your first device.",
            ),
            Self::NoSuchLink => ("Эта ссылка больше не работает.", "This link no longer works."),
            Self::HostingForTelegram => (
                "Проводить игры здесь можно только через Telegram.",
                "Only Telegram users can host here.",
            ),
            Self::HostingForStaff => (
                "Проводить игры здесь могут только админы и менеджеры.",
                "Only admins and managers can host here.",
            ),
            Self::Locked => (
                "Вход в игру закрыт. Попросите ведущего открыть его.",
                "The host has locked the game. Ask them to open it.",
            ),
            Self::Paused => ("Игра на паузе.", "The game is paused."),
            Self::MovedOn => (
                "Нажатие опоздало и не сработало: игра уже ушла дальше.",
                "That came too late and did nothing: the game had moved on.",
            ),
            Self::NoQuestionLeft => {
                ("Вопросов больше не осталось.", "There are no questions left.")
            }
            Self::EditedElsewhere => (
                "Этот квиз изменили в другой вкладке или на другом устройстве.",
                "This quiz was changed in another tab or on another device.",
            ),
            Self::OutcomeUnknown => (
                "Сервер прервался на этом действии. Проверьте, выполнено ли оно, прежде чем повторять.",
                "The server was interrupted while doing that. See whether it was done before you try again.",
            ),
            Self::HostOnly => ("Это может только ведущий.", "Only the host can do that."),
            Self::PlayersOnly => ("Это могут только игроки.", "Only players can do that."),
            Self::StaffOnly => (
                "Это доступно только админам и менеджерам.",
                "Only admins and managers can do that.",
            ),
            Self::WatchersOnly => {
                ("В вашей роли в игре этого не видно.", "Your role in the game does not show that.")
            }
            Self::HostCannotLeave => (
                "Ведущий не может выйти из игры, но может её прервать.",
                "The host cannot leave the game, but can stop it.",
            ),
            Self::ForeignQuiz => ("Это чужой квиз.", "That quiz belongs to someone else."),
            Self::NoSuchCode => (
                "Игры с таким кодом нет. Сверьте цифры с ведущим.",
                "No game has that code. Check the digits with the host.",
            ),
            Self::NoSuchGame => ("Такой игры нет.", "There is no such game."),
            Self::NoSuchQuiz => ("Такого квиза нет.", "There is no such quiz."),
            Self::NoSuchMember => ("Этого человека нет в игре.", "That person is not in the game."),
            Self::NoTeams => ("В этой игре нет команд.", "This game has no teams."),
            Self::TurnedOff => {
                ("На этом сайте эта игра выключена.", "This game is turned off on this site.")
            }
            Self::NoSuchCall => ("В API нет такого вызова.", "The API has no such call."),
            Self::NotOverSocket => (
                "Этот вызов нельзя так сделать через сокет. Отправьте его по HTTP.",
                "This call cannot be made over a socket in that way. Send it over HTTP.",
            ),
            Self::GameOver => (
                "Эта игра уже закончилась. Попросите у ведущего новый код.",
                "That game is over. Ask the host for a new code.",
            ),
            Self::AlreadyAnswered => {
                ("Вы уже ответили на этот вопрос.", "You have already answered this question.")
            }
            Self::QuestionClosed => ("Вопрос уже закрыт.", "The question has closed."),
            Self::WrongPhase => {
                ("Сейчас этого сделать нельзя.", "That cannot be done at this point in the game.")
            }
            Self::NoPlayers => {
                ("Для старта нужен хотя бы один игрок.", "It takes at least one player to start.")
            }
            Self::SkillUsed => {
                ("Эта способность уже потрачена.", "You have already spent that skill.")
            }
            Self::SkillActive => (
                "На одном вопросе действует только одна способность.",
                "Only one skill can be played on a question.",
            ),
            Self::RateLimited => (
                "Слишком много запросов. Подождите несколько секунд.",
                "Too many requests. Wait a few seconds.",
            ),
            Self::TooManyGuesses => (
                "Слишком много неверных кодов. Подождите минуту.",
                "Too many wrong codes. Wait a minute.",
            ),
            Self::Unavailable => (
                "Сервер не смог это сохранить, ничего не записано. Попробуйте ещё раз.",
                "The server could not save that, and nothing was recorded. Try again.",
            ),
        };
        lang.pick(ru, en).into()
    }
}
