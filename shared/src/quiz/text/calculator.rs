//! The calculator of the rules page.

texts! {
    title { ru: "Калькулятор", en: "Calculator" }
    intro(points, time, times) {
        ru: "Считает тот же код, что и в игре. Вопрос стоит {points}, на него даётся {time}. Все соперники впереди вас. Их верные ответы приходят через {times}, остальные ошибаются.",
        en: "The game's own code does the sum. The question is worth {points} and lasts {time}. All your rivals are ahead of you. Their correct answers come after {times}, and the rest miss.",
    }
    needs_scripts { ru: "Чтобы менять условия, нужен JavaScript.", en: "Changing the terms needs JavaScript." }
    element { ru: "Стихия", en: "Element" }
    streak { ru: "Серия до вопроса", en: "Streak so far" }
    time { ru: "Время ответа", en: "Answer time" }
    players { ru: "Игроков в зале", en: "Players in the room" }
    skill { ru: "Способность", en: "Skill" }
    no_skill { ru: "Нет", en: "None" }
    bonuses { ru: "Бонусы вопроса", en: "Question bonuses" }
    outcome { ru: "Как всё сложилось", en: "How it went" }
    correct { ru: "Ответ верный", en: "The answer is right" }
    good_luck { ru: "Повезло", en: "Luck is with you" }
    bad_luck { ru: "Сработал недостаток", en: "The drawback fires" }
    result { ru: "Итог вопроса", en: "Points" }
    next_streak(count) { ru: "Серия после вопроса: {count}", en: "Streak afterwards: {count}" }
}
