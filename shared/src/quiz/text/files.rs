//! What exported files say, and the names of a quiz's fields.

use crate::refusal::Fault;
use crate::text::Lang;

texts! {
    untitled { ru: "Новый квиз", en: "New quiz" }
    at_question(number) { ru: "Вопрос {number}", en: "Question {number}" }
}

// The headers of a quiz's table, which are also the names of its fields.
texts! {
    title { ru: "Название", en: "Title" }
    cover { ru: "Обложка", en: "Cover" }
    question { ru: "Вопрос", en: "Question" }
    answer(number) { ru: "Ответ {number}", en: "Answer {number}" }
    answers { ru: "Ответы", en: "Answers" }
    correct { ru: "Верный", en: "Correct" }
    time { ru: "Время", en: "Time" }
    points { ru: "Очки", en: "Points" }
    bonuses { ru: "Бонусы", en: "Bonuses" }
    explanation { ru: "Пояснение", en: "Explanation" }
    kind { ru: "Тип", en: "Type" }
    tolerance { ru: "Допуск", en: "Tolerance" }
    exact { ru: "Без опечаток", en: "No typos" }
    picture { ru: "Картинка", en: "Picture" }
    alt { ru: "Описание картинки", en: "Picture description" }
    pair(number) { ru: "Пара {number}", en: "Match {number}" }
    pairs { ru: "Пары", en: "Matches" }
    min { ru: "Минимум", en: "Minimum" }
    max { ru: "Максимум", en: "Maximum" }
    step { ru: "Шаг", en: "Step" }
    wager { ru: "Ставка", en: "Stakes" }
    topic { ru: "Тема ставки", en: "Topic of the stakes" }
    notes { ru: "Заметки", en: "Notes" }
    media { ru: "Медиа (JSON)", en: "Media (JSON)" }
    clip { ru: "Клип", en: "Clip" }
    target { ru: "Верное место", en: "The right place" }
    reveal_picture { ru: "Картинка к ответу", en: "The answer's picture" }
    reveal_clip { ru: "Клип к ответу", en: "The answer's clip" }
    option_pictures { ru: "Картинки вариантов", en: "The options' pictures" }
    draft_answers { ru: "Черновик: ответов", en: "Draft: answers" }
    yes { ru: "да", en: "yes" }
}

// The template's help.
texts! {
    questions_sheet { ru: "Вопросы", en: "Questions" }
    help_sheet { ru: "Справка", en: "Help" }
    template_name { ru: "Шаблон квиза", en: "Quiz template" }
    help_rows {
        ru: "Одна строка — один вопрос. Обязательны только текст, ответы и «Верный». Замените примеры своими.",
        en: "One row is one question. Only the text, the answers and Correct are needed. Replace the examples with your own.",
    }
    help_correct {
        ru: "«Верный»: номер ответа, несколько номеров через запятую, буква или сам текст ответа.",
        en: "Correct: an answer's number, several numbers with commas, a letter, or the answer's text.",
    }
    help_typed {
        ru: "Типы «Текст» и «Число»: в ответах перечислите всё, что засчитывается. «Верный» не нужен.",
        en: "The Text and Number types: list everything that counts under the answers. Correct is not needed.",
    }
    help_order {
        ru: "Тип «Порядок»: запишите ответы в верном порядке, игра их перемешает.",
        en: "The Order type: write the answers in their right order, and the game will mix them.",
    }
    help_pairs {
        ru: "Тип «Пары»: «Ответ 1» соединяется с «Парой 1», и так далее. Игра их перемешает.",
        en: "The Matching type: Answer 1 goes with Match 1, and so on. The game will mix them.",
    }
    help_numbers {
        ru: "С минимумом, максимумом и шагом «Число» становится ползунком. В типе «Кто ближе» ответ один.",
        en: "With a minimum, a maximum and a step, a Number is a slider. A Closest number has one answer.",
    }
    help_programme {
        ru: "Раунду, слайду, перерыву и облаку слов нужен только текст, а опросу не нужен «Верный». Время перерыва можно записать как «10 мин».",
        en: "A round, a slide, a break and a word cloud need only their text, and a poll needs no Correct. A break's time can be written as 10 min.",
    }
    help_stakes {
        ru: "«Ставка»: с «да» игроки сначала видят только тему и ставят очки. «Заметки» видит только ведущий.",
        en: "Stakes: with yes, players first see only the topic, and stake their points. Only the host sees Notes.",
    }
    help_media {
        ru: "Картинки, звук, видео и «Точку на картинке» добавляют в редакторе.",
        en: "Pictures, sound, video and pins on a picture are added in the editor.",
    }
    example_slider { ru: "Какова высота Эйфелевой башни в метрах?", en: "How tall is the Eiffel Tower, in metres?" }
    example_topic { ru: "Архитектура", en: "Architecture" }
    example_notes { ru: "Напомните, что это последний вопрос.", en: "Remind the room that this is the last question." }
    help_bonuses { ru: "«Бонусы»: названия через запятую.", en: "Bonuses: names, with commas between them." }
}

// The report.
texts! {
    report { ru: "Отчёт", en: "Report" }
    rank { ru: "Место", en: "Place" }
    player { ru: "Игрок", en: "Player" }
    element { ru: "Стихия", en: "Element" }
    right_answers { ru: "Верных ответов", en: "Correct answers" }
    prize { ru: "Приз", en: "Prize" }
    right_share { ru: "Верно, %", en: "Right, %" }
    median_time { ru: "Медиана времени, с", en: "Median time, s" }
    spread { ru: "Как ответили", en: "How they answered" }
    given_answer { ru: "Ответ", en: "Answer" }
    outcome { ru: "Итог", en: "Outcome" }
    seconds { ru: "Время, с", en: "Time, s" }
    effects { ru: "Из чего сложились очки", en: "What the points are made of" }
    answers_cut(max) { ru: "Здесь помещаются только первые {max} ответов.", en: "Only the first {max} answers fit here." }
}

/// A field of a quiz or of a question as an author knows it, by its path in any JSON that is read.
pub fn field_name(lang: Lang, path: &str) -> Option<String> {
    let (name, rest) = path.split_once('[').unwrap_or((path, ""));
    let index = rest.split(']').next().and_then(|it| it.parse::<usize>().ok());
    let name = match (name, index) {
        ("options" | "answers", Some(index)) => return Some(answer(lang, index + 1)),
        ("matches", Some(index)) => return Some(pair(lang, index + 1)),
        ("questions", Some(index)) => return Some(at_question(lang, index + 1)),
        ("questions", None) => questions_sheet(lang),
        ("text" | "question", _) => lang.pick("Текст вопроса", "The question's text"),
        ("options" | "answers" | "incorrect_answers", _) => answers(lang),
        ("correct" | "solution" | "solutions", _) => correct(lang),
        ("kind", _) => kind(lang),
        ("time_s", _) => time(lang),
        ("points", _) => points(lang),
        ("bonuses", _) => bonuses(lang),
        ("tolerance", _) => tolerance(lang),
        ("exact", _) => exact(lang),
        ("explanation", _) => explanation(lang),
        ("matches", _) => pairs(lang),
        ("min", _) => min(lang),
        ("max", _) => max(lang),
        ("step", _) => step(lang),
        ("wager", _) => wager(lang),
        ("topic", _) => topic(lang),
        ("notes", _) => notes(lang),
        ("clip", _) => clip(lang),
        ("target", _) => target(lang),
        ("reveal_picture", _) => reveal_picture(lang),
        ("reveal_clip", _) => reveal_clip(lang),
        ("option_pictures", _) => option_pictures(lang),
        ("title", _) => title(lang),
        ("cover", _) => cover(lang),
        ("picture" | "picture.id", _) => picture(lang),
        _ if name.ends_with(".alt") => alt(lang),
        _ => return None,
    };
    Some(name.into())
}

/// Where a path such as `quiz.questions[0].text` points: "Question 1, the question's text".
pub fn place_in_quiz(lang: Lang, path: &str) -> Option<String> {
    let path = path.strip_prefix("quiz.")?;
    let inner = path.split_once("].").and_then(|(_, inner)| field_name(lang, inner));
    let outer = field_name(lang, path)?;
    Some(inner.into_iter().fold(outer, |outer, inner| format!("{outer}, {}", inner.to_lowercase())))
}

impl Fault {
    /// A question's fault, with its field named as an author knows it.
    pub fn in_words(&self, lang: Lang) -> String {
        let field = field_name(lang, &self.field).unwrap_or_else(|| question(lang).into());
        format!("{} — {}", field.to_lowercase(), self.problem.message(lang))
    }
}
