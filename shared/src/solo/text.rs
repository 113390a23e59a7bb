//! What is said of playing later.

texts! {
    no_such_key { ru: "Такой игры нет. Проверьте, вся ли ссылка скопировалась.", en: "There is no such game. Check that the whole link was copied." }
    was_there { ru: "Вы были на этом вечере и знаете вопросы. Эта игра для тех, кто его пропустил.", en: "You were there that night and know the questions. This is for those who missed it." }
    knows_keys { ru: "Вы ведёте эту игру и знаете ответы.", en: "You host this game, and know its answers." }
    players_only { ru: "Это видят те, кто здесь играл.", en: "Only those who have played here can see this." }
    is_closed { ru: "Время этой игры вышло.", en: "This game has closed." }
    nothing_to_ask {
        ru: "Здесь нет вопросов, на которые можно ответить в одиночку: опросам и «Кто ближе» нужен зал.",
        en: "It has no question that can be answered alone. Polls and closest numbers need a room.",
    }

    offer_race(title, when) {
        ru: "🏁 Пропустили квиз {title}? Сыграйте его сейчас и узнайте, какое место заняли бы в зале.\nЗакроется: {when}",
        en: "🏁 Missed {title}? Play it now, and see where you would have stood in the room.\nIt closes on {when}",
    }
    offer_quiz(title, when) {
        ru: "🕰 Квиз {title} можно сыграть в любое время. Попытка одна.\nЗакроется: {when}",
        en: "🕰 You can play {title} whenever you like. You get one attempt.\nIt closes on {when}",
    }
    play { ru: "Играть", en: "Play" }

    title { ru: "Сыграть позже", en: "Play later" }
    teaser { ru: "Квиз по ссылке, в удобное каждому время", en: "A quiz by link, in everyone's own time" }
    race { ru: "Гонка с залом", en: "A race against the room" }
    practice { ru: "Тренировка", en: "Practice" }
    practice_hint { ru: "Верный ответ виден сразу после каждого вопроса", en: "Each answer is shown right after its question" }
    until(when) { ru: "до {when}", en: "until {when}" }
    closed { ru: "закрыта", en: "closed" }
    one_attempt { ru: "Попытка одна. Время идёт, только пока открыт вопрос: между вопросами можно прерваться.", en: "You get one attempt. The clock runs only while a question is open, so you can stop between them." }
    race_hint(players) { ru: "Вечер уже прошёл, но его можно догнать. В зале тогда: {players}. После каждого вопроса вы увидите своё место среди них.", en: "The night is over, but you can still play it. The room had {players}. After each question you will see your place among them." }
    keys_later { ru: "Верные ответы откроются, когда игра закроется.", en: "The answers will be shown when the game closes." }
    no_season_points { ru: "Очков сезона эта игра не даёт.", en: "It gives no season points." }
    begin { ru: "Начать", en: "Begin" }
    come_back_later { ru: "Продолжить позже", en: "Come back later" }
    go_on { ru: "Продолжить", en: "Go on" }
    next_question { ru: "Следующий вопрос", en: "Next question" }
    see_result { ru: "Мой результат", en: "My result" }
    answer_taken { ru: "Ответ принят", en: "Your answer is in" }
    place_in_room(place, count) { ru: "В зале: {place} место из {count}", en: "In the room you would now be {place} of {count}" }
    final_place(place, count) { ru: "В зале это было бы {place} место из {count}", en: "In the room you would have come {place} of {count}" }
    rank_here(place, count) { ru: "{place} место из {count} среди сыгравших позже", en: "{place} of the {count} who have played later" }
    finishers { ru: "Уже сыграли", en: "Played so far" }
    nobody_yet { ru: "Пока никто не дошёл до конца.", en: "Nobody has finished yet." }
    review { ru: "Ваши ответы", en: "Your answers" }
    link { ru: "Ссылка для игроков", en: "The players' link" }
    close_now { ru: "Закрыть сейчас", en: "Close it now" }
    close_question { ru: "Никто больше не сможет сыграть, а сыгравшие увидят верные ответы.", en: "Nobody else will be able to play, and those who have will see the answers." }

    set_up_hint { ru: "Каждый играет сам, когда ему удобно, по одной ссылке. Слайды, опросы, облака слов и «Кто ближе» пропускаются: им нужен зал.", en: "Everyone plays alone, in their own time, from one link. Slides, polls, word clouds and closest numbers need a room, and are left out." }
    set_up_race_hint { ru: "Те, кто пропустил вечер, сыграют наперегонки с ответами зала. Кто там был, войти не сможет.", en: "Those who missed the night race against the room's answers. Those who were there cannot enter." }
    already_open(when) { ru: "Этот вечер уже открыт для пропустивших, до {when}.", en: "This night is already open to those who missed it, until {when}." }
    to_game { ru: "Ссылка и результаты", en: "Its link and results" }
    open_for { ru: "Сколько держать открытой", en: "How long it stays open" }
    open_it { ru: "Открыть игру", en: "Open the game" }
    offer_to_absent { ru: "Дать сыграть пропустившим", en: "Offer it to those who missed it" }
    offer_a_quiz { ru: "Предложить квиз", en: "Offer a quiz" }
    none_open { ru: "Сейчас ничего не открыто.", en: "Nothing is open now." }
    state_finished { ru: "Сыграно", en: "Played" }
    state_table { ru: "Таблица", en: "Table" }
}
