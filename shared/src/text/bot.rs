//! What the bot says apart from any game, in Telegram's HTML.

texts! {
    welcome {
        ru: "👋 Это <b>Стихия</b>: живые квизы и игры для ваших чатов.\n\nОткройте приложение, чтобы сыграть или провести свой квиз. Если выиграете приз, я напишу сюда.\n\nВсе команды: /help\n🇬🇧 English: /lang",
        en: "👋 This is <b>Stihia</b>: live quizzes and games for your chats.\n\nOpen the app to play, or to host a quiz of your own. If you win a prize, I will write to you here.\n\nAll commands: /help\n🇷🇺 По-русски: /lang",
    }
    welcome_group(games, rights) {
        ru: "👋 Это <b>Стихия</b>: живые квизы и игры для вашего чата.\n\n{games}\n/help — все команды\n\n{rights}🇬🇧 English: /lang",
        en: "👋 This is <b>Stihia</b>: live quizzes and games for your chat.\n\n{games}\n/help — all commands\n\n{rights}🇷🇺 По-русски: /lang",
    }
    other_games(lines) { ru: "<b>Ещё игры</b>\n{lines}", en: "<b>More games</b>\n{lines}" }
    help(games) {
        ru: "{games}\n\n<b>Настройки</b>\n/lang — язык чата (в группе меняет администратор)",
        en: "{games}\n\n<b>Settings</b>\n/lang — the chat's language (in a group, for admins)",
    }
    open_app { ru: "Открыть Стихию", en: "Open Stihia" }
    add_to_group { ru: "Добавить в группу", en: "Add to a group" }
    not_understood {
        ru: "Я понимаю команды из /help и шестизначный код игры. А из файла или текста с вопросами и ответами сделаю квиз.",
        en: "I understand the commands in /help, and a game's six-digit code. I can also make a quiz of a file or a text with questions and answers.",
    }
    groups_only {
        ru: "Эта команда работает в группах. Добавьте меня в свою и повторите её там.",
        en: "This command works in groups. Add me to yours and send it there.",
    }
    admins_only {
        ru: "Это может сделать только администратор чата.",
        en: "Only an admin of this chat can do that.",
    }
    anonymous {
        ru: "Сообщение отправлено от имени чата или канала, и я не вижу автора. Напишите от своего имени.",
        en: "That was sent on behalf of a chat or a channel, so I cannot see who wrote it. Send it as yourself.",
    }
    gave_up {
        ru: "Не получилось: Telegram не даёт проверить или изменить права. Повторите позже, а если не поможет, сделайте меня администратором.",
        en: "That did not work: Telegram will not let me check or change anyone's rights. Try later, and if it still fails, make me an admin.",
    }
    stale_button { ru: "Эта кнопка устарела.", en: "That button is out of date." }
    choose_lang { ru: "Язык чата · Chat language", en: "Chat language · Язык чата" }
    lang_chosen { ru: "Теперь я говорю здесь по-русски.", en: "I speak English here from now on." }

    about_start { ru: "Открыть Стихию", en: "Open Stihia" }
    about_help { ru: "Команды и правила", en: "Commands and rules" }
    about_lang { ru: "Язык · Language", en: "Language · Язык" }
}
