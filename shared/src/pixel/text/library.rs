//! The page of a group's library.

texts! {
    title { ru: "Библиотека «Пикселя»", en: "Pixel's library" }
    intro {
        ru: "Это загадки для команды /newgame и для раундов самого бота. Загадка не повторится, пока не сыграны все, а тот, кто её добавил, угадывать не сможет.",
        en: "/newgame and the bot's own rounds take their puzzles from here. None comes again until all have been played, and whoever added one cannot guess it.",
    }
    no_groups {
        ru: "Библиотеку ведут администраторы группы. Откройте эту страницу из Telegram: отправьте в группе /pixel и нажмите «Библиотека».",
        en: "A library is kept by its group's admins. Open this page from Telegram: send /pixel in the group, and press The library.",
    }
    groups { ru: "Все группы", en: "All groups" }
    add { ru: "Добавить загадку", en: "Add a puzzle" }
    change { ru: "Изменить", en: "Edit" }
    edit { ru: "Загадка", en: "A puzzle" }
    empty { ru: "Загадок пока нет. Для каждой нужны название и хотя бы два скриншота.", en: "No puzzles yet. Each needs a title and at least two screenshots." }
    sealed { ru: "Чужая загадка", en: "Someone else's puzzle" }
    sealed_hint(author) { ru: "Автор: {author}. Она скрыта, чтобы вы могли угадывать.", en: "By {author}. It is hidden, so that you can guess it." }
    shots(count) { ru: "Скриншотов: {count}", en: "Screenshots: {count}" }
    used { ru: "Сыграна", en: "Played" }
    usage(count, fresh, mib, max_mib) {
        ru: "Загадок: {count}, из них не сыграно: {fresh}. Занято {mib}\u{A0}из\u{A0}{max_mib}\u{A0}МиБ.",
        en: "Puzzles: {count}, not yet played: {fresh}. They take {mib}\u{A0}of\u{A0}{max_mib}\u{A0}MiB.",
    }
    main_title { ru: "Название", en: "Title" }
    other_titles { ru: "Другие названия, каждое с новой строки", en: "Other names, one on each line" }
    screenshots { ru: "Скриншоты", en: "Screenshots" }
    screenshots_hint {
        ru: "По первому угадывают, в хардмоде — по первым двум. Остальные продаются как подсказки.",
        en: "The first is the one to guess from, and in hard mode the first two. The rest are sold as clues.",
    }
    add_shots { ru: "Добавить скриншоты", en: "Add screenshots" }
    uploading(count) { ru: "Загружается: {count}", en: "Uploading: {count}" }
    shot(number) { ru: "Скриншот {number}", en: "Screenshot {number}" }
    make_first(number) { ru: "Сделать первым: скриншот {number}", en: "Put screenshot {number} first" }
    remove(number) { ru: "Убрать скриншот {number}", en: "Remove screenshot {number}" }
    too_many_shots(max) { ru: "В загадке не больше {max} скриншотов: лишние не добавлены.", en: "A puzzle has at most {max} screenshots: the rest were not added." }
    needs_shots(count) { ru: "Нужно скриншотов: не меньше {count}.", en: "It needs at least {count} screenshots." }
    save { ru: "Сохранить", en: "Save" }
    delete { ru: "Удалить загадку", en: "Delete the puzzle" }
    delete_warning { ru: "Вернуть её будет нельзя. Если она играется сейчас, раунд дойдёт до конца.", en: "It cannot be brought back. If it is being played now, that round goes on." }
}
