//! What each column of a table holds, told by how its header begins.

use std::collections::BTreeMap;

use super::labels::Labelling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    RowNumber,
    Kind,
    Question,
    Explanation,
    Correct,
    /// A wrong option, where the correct one has a column of its own.
    Wrong,
    Option,
    Time,
    Points,
    Bonuses,
    Tolerance,
    Exact,
    Alt,
    Picture,
    /// What an option is to be matched with.
    Match,
    Min,
    Max,
    Step,
    Wager,
    Topic,
    Notes,
    /// In an export, what no other cell can hold.
    Media,
    /// In an export, how many answers an unfinished question has, blank ones included.
    Draft,
}

/// The first that fits wins, so "Question Type" comes before "Question".
const BEGINNINGS: [(Field, &[&str]); 16] = [
    (
        Field::Correct,
        &[
            "correct",
            "right answer",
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
    (Field::Question, &["question", "вопрос", "текст вопроса"]),
    (
        Field::Explanation,
        &["answer explanation", "explanation", "пояснени", "объяснени", "комментари"],
    ),
    (Field::Wrong, &["incorrect", "wrong", "неверн", "неправильн"]),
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
const WHOLE_NAMES: [(Field, &[&str]); 8] = [
    (Field::Correct, &["key", "answer key", "ключ"]),
    (Field::Min, &["minimum", "min", "минимум", "от"]),
    (Field::Max, &["maximum", "max", "максимум", "до"]),
    (Field::Step, &["step", "шаг"]),
    (Field::Wager, &["stakes", "stake", "wager", "ставка", "ставки"]),
    (Field::Topic, &["topic of the stakes", "topic", "тема ставки", "тема"]),
    (Field::Notes, &["notes", "note", "host's notes", "заметки", "заметка", "заметки ведущего"]),
    (Field::Media, &["media (json)", "медиа (json)"]),
];

pub struct Columns {
    /// By column. `None` is a column that is not used.
    pub fields: Vec<Option<Field>>,
    /// The column of each option, by the option's position.
    pub options: Vec<Option<usize>>,
    /// The column of each option's match, by the same position.
    pub matches: BTreeMap<usize, usize>,
    pub labelling: Labelling,
    pub time_in_minutes: bool,
}

struct Header {
    field: Field,
    /// What follows the beginning. For an option, its letter or number, if it has one.
    rest: String,
}

fn classify(header: &str) -> Option<Header> {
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
    if let Some(&(field, _)) = WHOLE_NAMES.iter().find(|(_, names)| names.contains(&&*header)) {
        return Some(Header { field, rest: String::new() });
    }
    let (field, rest) = BEGINNINGS.iter().find_map(|&(field, beginnings)| {
        Some((field, beginnings.iter().find_map(|beginning| header.strip_prefix(beginning))?))
    })?;
    match rest.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty()) {
        _ if !matches!(field, Field::Option | Field::Match) => {
            Some(Header { field, rest: rest.into() })
        }
        None => Some(Header { field, rest: String::new() }),
        // «Ответственный» and "Answer image" are no options.
        Some(word) => is_label(word).then(|| Header { field, rest: word.into() }),
    }
}

impl Columns {
    /// `None` unless this row is a header: it names a question, and answers of some sort.
    pub fn of(row: &[impl AsRef<str>]) -> Option<Self> {
        let headers = Vec::from_iter(row.iter().map(|header| classify(header.as_ref())));
        let holding = |field| {
            headers.iter().enumerate().filter_map(move |(column, it)| {
                Some((column, &it.as_ref().filter(|it| it.field == field)?.rest))
            })
        };
        // Of "Question ID" and "Question", the plainer is meant.
        let plainest = |field| holding(field).min_by_key(|(_, rest)| rest.len());
        plainest(Field::Question)?;
        let used = |(column, header): (usize, &Option<Header>)| {
            let field = header.as_ref()?.field;
            // Elsewhere a topic is a category.
            plainest(if field == Field::Topic { Field::Wager } else { field })?;
            (matches!(field, Field::Option | Field::Wrong | Field::Match)
                || plainest(field)?.0 == column)
                .then_some(field)
        };
        let mut columns = Self {
            fields: headers.iter().enumerate().map(used).collect(),
            options: Vec::new(),
            matches: BTreeMap::new(),
            labelling: Labelling::of(&Vec::from_iter(
                holding(Field::Option).map(|(_, label)| label.as_str()),
            )),
            time_in_minutes: plainest(Field::Time).is_some_and(|(_, rest)| {
                rest.split(|c: char| !c.is_alphabetic())
                    .any(|word| ["min", "minutes", "мин", "минуты", "минутах"].contains(&word))
                    && !rest.contains("sec")
                    && !rest.contains("сек")
            }),
        };
        columns.place_options(holding(Field::Option));
        for (count, (column, label)) in holding(Field::Match).enumerate() {
            columns.matches.insert(columns.labelling.position(label).unwrap_or(count), column);
        }
        (columns.has(Field::Correct) || columns.has(Field::Option)).then_some(columns)
    }

    fn place_options<'a>(&mut self, labelled: impl Iterator<Item = (usize, &'a String)>) {
        let mut unplaced = Vec::new();
        for (column, label) in labelled {
            match self
                .labelling
                .position(label)
                .filter(|&it| self.options.get(it).is_none_or(Option::is_none))
            {
                Some(position) => {
                    self.options.resize(self.options.len().max(position + 1), None);
                    self.options[position] = Some(column);
                }
                None => unplaced.push(column),
            }
        }
        match unplaced[..] {
            // A lone "Answer" is the answer.
            [column] if !self.has(Field::Correct) => self.fields[column] = Some(Field::Correct),
            _ => self.options.extend(unplaced.into_iter().map(Some)),
        }
        // With options from 2 on, the correct answer's own text stands for the first.
        if self.options.first() == Some(&None) {
            self.options
                .drain(..)
                .flatten()
                .for_each(|column| self.fields[column] = Some(Field::Wrong));
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields.contains(&Some(field))
    }

    pub fn known_count(&self) -> usize {
        self.fields.iter().flatten().count()
    }

    /// The cells of `row` that hold this field.
    pub fn cells<'a>(&self, row: &'a [String], field: Field) -> impl Iterator<Item = &'a str> {
        let cells = self.fields.iter().zip(row).filter(move |(held, _)| **held == Some(field));
        cells.map(|(_, cell)| cell.as_str()).filter(|cell| !cell.is_empty())
    }
}
