//! What a column holds, told by how its header begins.

use stihia_shared::quiz::wire::Field;

use crate::quiz::import::labels::Labelling;

/// The first that fits wins, so "Question Type" comes before "Question".
const BEGINNINGS: [(Field, &[&str]); 19] = [
    (Field::Mark, &["is correct", "iscorrect", "is right", "is true", "правильность", "верность"]),
    (
        Field::Round,
        &["раунд", "round", "номер раунда", "№ раунда", "номер тура", "№ тура", "название раунда"],
    ),
    (Field::Accepted, &["зачет", "зачёт", "accepted", "also accept"]),
    (
        Field::Correct,
        &[
            "correct",
            "right answer",
            "right option",
            "rightanswer",
            "answer index",
            "answerindex",
            "номер ответа",
            "верн",
            "правильн",
            "номер верн",
            "номер правильн",
            "№ верн",
            "№ правильн",
        ],
    ),
    (
        Field::RowNumber,
        &["question #", "question no", "question number", "вопрос №", "№", "#", "номер"],
    ),
    (Field::Kind, &["question type", "type", "kind", "тип"]),
    (Field::Question, &["question", "вопрос", "текст вопроса", "текст задания", "формулировка"]),
    (
        Field::Explanation,
        &[
            "answer explanation",
            "explanation",
            "пояснени",
            "объяснени",
            "комментари",
            "comment",
            "generalfeedback",
            "general feedback",
            "справка",
        ],
    ),
    (Field::Wrong, &["incorrect", "wrong", "distractor", "неверн", "неправильн"]),
    (Field::Option, &["answer", "option", "choice", "вариант ответа", "ответ", "вариант"]),
    (Field::Time, &["time", "seconds", "время", "таймер", "секунд"]),
    (Field::Points, &["points", "очки", "балл"]),
    (Field::Bonuses, &["bonus", "бонус"]),
    (Field::Tolerance, &["tolerance", "допуск"]),
    (Field::Exact, &["no typos", "без опечаток"]),
    (Field::Alt, &["picture description", "описание картинки"]),
    (Field::Picture, &["image", "picture", "картинк", "изображени"]),
    (Field::Draft, &["draft: answers", "черновик: ответов"]),
    (Field::Match, &["match", "пара", "соответствие"]),
];

/// These must be the whole header: "Max points" is no end of a slider.
const WHOLE_NAMES: [(Field, &[&str]); 12] = [
    (Field::Correct, &["key", "answer key", "ключ", "right"]),
    (Field::Question, &["text", "текст", "задание", "front"]),
    (
        Field::Options,
        &[
            "options",
            "choices",
            "answers",
            "variants",
            "варианты",
            "варианты ответов",
            "варианты ответа",
            "ответы",
        ],
    ),
    (Field::Round, &["тур", "tour"]),
    (Field::Mark, &["fraction"]),
    (Field::Min, &["minimum", "min", "минимум", "от"]),
    (Field::Max, &["maximum", "max", "максимум", "до"]),
    (Field::Step, &["step", "шаг"]),
    (Field::Wager, &["stakes", "stake", "wager", "ставка", "ставки"]),
    (Field::Topic, &["topic of the stakes", "topic", "тема ставки", "тема"]),
    (Field::Notes, &["notes", "note", "host's notes", "заметки", "заметка", "заметки ведущего"]),
    (Field::Media, &["media (json)", "медиа (json)"]),
];

pub struct Header {
    pub field: Field,
    /// What follows the beginning. For an option, its letter or number, if it has one.
    pub rest: String,
}

/// A header is a name, and never a whole question.
const MAX_HEADER_BYTES: usize = 400;

pub fn classify(header: &str) -> Option<Header> {
    // «Правильно ответили» counts players.
    if header.len() > MAX_HEADER_BYTES || header.contains("ответил") {
        return None;
    }
    let asks = header.trim_end().ends_with('?') && header.trim().contains(' ');
    let header = header.to_lowercase().replace(['_', '"'], " ");
    let header = Vec::from_iter(header.split_whitespace()).join(" ");
    let is_label = |word: &str| word == "0" || Labelling::default().position(word).is_some();
    let bare = header
        .trim_end_matches("вариант")
        .trim_end_matches("ответ")
        .trim_end_matches([' ', ')', '.']);
    if is_label(bare) {
        return Some(Header { field: Field::Option, rest: bare.into() });
    }
    if let Some(&(field, _)) =
        WHOLE_NAMES.iter().find(|(_, names)| names.contains(&header.trim_end_matches(':')))
    {
        return Some(Header { field, rest: String::new() });
    }
    let (field, rest) = BEGINNINGS.iter().find_map(|&(field, beginnings)| {
        Some((field, beginnings.iter().find_map(|beginning| header.strip_prefix(beginning))?))
    })?;
    match rest.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty()) {
        _ if asks && field == Field::Question => None,
        _ if !matches!(field, Field::Option | Field::Match) => {
            Some(Header { field, rest: rest.into() })
        }
        None => Some(Header { field, rest: String::new() }),
        // «Ответственный» and "Answer image" are no options.
        Some(word) => is_label(word).then(|| Header { field, rest: word.into() }),
    }
}
