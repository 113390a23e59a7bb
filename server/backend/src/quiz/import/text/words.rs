//! The words by which a text labels its parts.

use crate::quiz::folded;

/// A part of a question, other than its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Answer,
    Accepted,
    Rejected,
    Comment,
    Source,
    Author,
    Options,
}

/// What a label before a colon can announce.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Part(Part),
    /// The answers of one question, its options, or the key to many.
    Answers,
    Round,
    Title,
    /// Of the pack as a whole.
    About,
}

const LABELS: [(Label, &[&str]); 11] = [
    (
        Label::Part(Part::Answer),
        &[
            "ответ",
            "answer",
            "верный ответ",
            "правильный ответ",
            "correct answer",
            "correct",
            "right answer",
            "верный",
            "правильный",
            "верно",
            "правильно",
            "верный вариант",
            "правильный вариант",
            "отв",
        ],
    ),
    (
        Label::Answers,
        &[
            "ответы",
            "answers",
            "верные ответы",
            "правильные ответы",
            "correct answers",
            "ключ",
            "ключи",
            "key",
            "answer key",
            "ключ к тесту",
            "ключи к тесту",
            "ключ ответов",
            "ответы к тесту",
            "ответы на тест",
            "ответы на вопросы",
            "ответы к викторине",
            "ключ к викторине",
            "эталоны ответов",
        ],
    ),
    (
        Label::Part(Part::Accepted),
        &["зачет", "зачеты", "также засчитывается", "accept", "also accept", "accepted"],
    ),
    (Label::Part(Part::Rejected), &["незачет", "не зачет", "do not accept"]),
    (
        Label::Part(Part::Comment),
        &[
            "комментарий",
            "комментарии",
            "коммент",
            "пояснение",
            "объяснение",
            "справка",
            "обоснование",
            "интересный факт",
            "explanation",
            "comment",
            "comments",
            "feedback",
        ],
    ),
    (Label::Part(Part::Source), &["источник", "источники", "источник(и)", "source", "sources"]),
    (
        Label::Part(Part::Author),
        &["автор", "авторы", "автор(ы)", "авторка", "автор вопроса", "author"],
    ),
    (
        Label::Part(Part::Options),
        &["варианты", "варианты ответа", "варианты ответов", "options", "choices"],
    ),
    (Label::Round, &["тур", "раунд", "round"]),
    (Label::Title, &["чемпионат", "пакет", "название", "турнир", "title"]),
    (
        Label::About,
        &[
            "дата",
            "редактор",
            "редакторы",
            "редактор тура",
            "редакторы тура",
            "инфо",
            "вид",
            "тип",
            "url",
            "копирайт",
            "обработан",
            "рейтинг",
            "тема",
        ],
    ),
];
const LONGEST_LABEL_BYTES: usize = 48;
const QUESTION_WORDS: [&str; 5] = ["вопрос", "задание", "задача", "question", "q"];
const UNNUMBERED: [&str; 6] =
    ["разминочный", "нулевой", "запасной", "дополнительный", "тренировочный", "финальный"];
const ROUND_WORDS: [&str; 4] = ["тур", "раунд", "round", "tour"];
const ORDINALS: [&str; 13] = [
    "первый",
    "второй",
    "третий",
    "четвертый",
    "пятый",
    "шестой",
    "седьмой",
    "восьмой",
    "девятый",
    "десятый",
    "финальный",
    "разминочный",
    "final",
];
const ROUND_TITLE_CHARS: usize = 80;

pub fn label(words: &str) -> Option<Label> {
    let words = folded(Some(words).filter(|it| it.len() <= LONGEST_LABEL_BYTES)?);
    let words =
        words.trim_start_matches(|c: char| !c.is_alphanumeric()).trim_end_matches(['*', '_']);
    LABELS.iter().find(|(_, names)| names.contains(&words)).map(|&(label, _)| label)
}

/// `Вариант 2` of a school test, which its key can follow after a colon.
pub fn is_variant_title(line: &str) -> bool {
    let is_ordinal = |it: &str| ["1", "2", "3", "4", "i", "ii", "iii", "iv"].contains(&it);
    let short = if line.len() < 32 { folded(line) } else { String::new() };
    if let Some(("вариант", count) | (count, "вариант")) =
        short.trim_end_matches([':', '.']).split_once(' ')
        && is_ordinal(count)
    {
        return true;
    }
    let (word, rest) = first_word(line);
    let after = leading_number(rest.trim_start_matches(['№', ' ']))
        .map(|(_, it)| it.trim_start_matches([':', '.', ' ']));
    word == "вариант"
        && after.is_some_and(|it| it.is_empty() || (it.starts_with('1') && it.contains(',')))
}

/// `А1.` or `B2 -`, as an exam numbers its tasks. Each part has its own hundred.
pub fn exam_number(line: &str) -> Option<(usize, &str)> {
    let part = ["АA", "ВB", "СC"].iter().position(|it| line.starts_with(|c| it.contains(c)))?;
    let (number, rest) = leading_number(line.trim_start_matches(char::is_alphabetic))
        .filter(|_| line.chars().nth(1).is_some_and(|it| it.is_ascii_digit()))?;
    Some((
        100 * part + number,
        rest.trim_start().strip_prefix(['.', ')', '-', '–', '—', ':'])?.trim(),
    ))
}

/// By which a key names a round: its first two words.
pub fn round_name(title: &str) -> String {
    Vec::from_iter(
        folded(title).split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).take(2),
    )
    .join(" ")
}

/// A handout or a word to the host, either of which can stand before its question's number.
pub fn is_prelude(line: &str) -> bool {
    ["Раздаточный материал", "Раздатка", "Ведущему:", "Чтецу:"]
        .iter()
        .any(|it| line.trim_start_matches('[').starts_with(it))
}

/// The leading number of at most four digits, and what follows it.
pub fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok().filter(|_| digits.len() <= 4)?, rest))
}

fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    (folded(word), rest.trim_start())
}

/// `Вопрос 3:` or `Разминочный вопрос`, as its number and the text after it.
pub fn question_start(line: &str) -> Option<(Option<usize>, &str)> {
    let (mut word, mut rest) = first_word(line);
    if UNNUMBERED.contains(&&*word) {
        (word, rest) = first_word(rest);
    }
    QUESTION_WORDS.contains(&&*word).then_some(())?;
    let (number, rest) = match leading_number(rest.trim_start_matches(['№', '#', ' '])) {
        Some((number, rest)) => (Some(number), rest.trim_start()),
        None => (None, rest),
    };
    // «Вопрос 1861 года…» goes on as a sentence.
    let goes_on = if number.is_some() {
        rest.starts_with(char::is_lowercase)
    } else {
        !rest.is_empty() && rest != "." && !rest.starts_with(':')
    };
    (!goes_on)
        .then(|| (number, rest.strip_prefix(['.', ':', ')', '-', '–', '—']).unwrap_or(rest).trim()))
}

/// `Тур 2`, `2-й тур`, `Второй раунд: кино` or `Round IV`.
pub fn is_round_title(line: &str) -> bool {
    if line.len() > 4 * ROUND_TITLE_CHARS
        || line.chars().count() > ROUND_TITLE_CHARS
        || line.contains('?')
    {
        return false;
    }
    let line = folded(line).replace(['№', '#'], " ");
    let mut words = line.trim_start_matches(|c: char| !c.is_alphanumeric()).split_whitespace();
    let (Some(first), Some(second), third) = (words.next(), words.next(), words.next()) else {
        return false;
    };
    let bare = |word: &str| word.trim_end_matches(|c: char| !c.is_alphanumeric()).to_owned();
    let counts = |word: &str| {
        let is_short = leading_number(word)
            .is_some_and(|(number, rest)| number < 100 && rest.chars().count() < 4);
        is_short
            || ORDINALS.contains(&word)
            || (!word.is_empty() && word.chars().all(|it| "ivx".contains(it)))
    };
    let last = bare(line.rsplit(' ').next().unwrap_or_default());
    let is_adjective = first.ends_with("ый") || first.ends_with("ий") || first.ends_with("ой");
    if is_adjective && third.is_none() && ["тур", "раунд", "конкурс"].contains(&&*last)
    {
        return true;
    }
    // «Второй тур выборов…» goes on as a sentence.
    let ends =
        second != bare(second) || third.is_none_or(|it| !it.starts_with(char::is_alphanumeric));
    (ROUND_WORDS.contains(&first) && counts(&bare(second)))
        || (counts(first) && ROUND_WORDS.contains(&&*bare(second)) && ends)
}
