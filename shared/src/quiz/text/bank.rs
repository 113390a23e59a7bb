//! The search of a host's own questions, and the warnings of those that a club has heard.

texts! {
    title { ru: "Из моих квизов", en: "From my quizzes" }
    search { ru: "Слова из вопроса или ответа", en: "Words of a question or its answer" }
    found(questions) { ru: "Найдено: {questions}", en: "Found: {questions}" }
    nothing_found { ru: "В других квизах таких вопросов нет, или они уже есть в этом.", en: "Your other quizzes have no such question, or this one has it already." }
    empty { ru: "Здесь будут вопросы из других ваших квизов.", en: "The questions of your other quizzes will be here." }
    add(questions) { ru: "Добавить {questions}", en: "Add {questions}" }
    tick_some { ru: "Отметьте вопросы", en: "Tick some questions" }
    never_played { ru: "Ещё не играли", en: "Not played yet" }
    played(date, place, right, asked) {
        ru: "Играли {date}, {place}: верно {right} из {asked}",
        en: "Played {date}, {place}: {right} of {asked} right",
    }
    heard(club, date) { ru: "Клуб «{club}» уже слышал этот вопрос {date}", en: "{club} already heard this question on {date}" }
    heard_reworded(club, date) { ru: "Клуб «{club}» слышал похожий вопрос {date}", en: "{club} heard a question like this on {date}" }
    heard_mark { ru: "клуб его слышал", en: "a club has heard it" }
    heard_title { ru: "Есть повторы", en: "Some questions repeat" }
    heard_count(questions) { ru: "Клуб уже слышал {questions} из этого квиза, дословно или почти:", en: "The club has heard {questions} of this quiz, word for word or nearly:" }
    take_anyway { ru: "Всё равно взять", en: "Take it anyway" }
    take_another { ru: "Выбрать другой", en: "Choose another" }
}
