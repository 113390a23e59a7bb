//! What each column of a table holds, told by how its header begins.

use super::key::letter_index;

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
}

/// The first that fits wins, so "Question Type" comes before "Question".
const BEGINNINGS: [(Field, &[&str]); 14] = [
    (
        Field::Correct,
        &[
            "correct",
            "right answer",
            "key",
            "верн",
            "правильн",
            "номер верн",
            "номер правильн",
            "№ верн",
            "№ правильн",
            "ключ",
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
];

pub struct Columns {
    /// By column. `None` is a column that is not used.
    pub fields: Vec<Option<Field>>,
    /// The column of each option, by the option's number from 0.
    pub options: Vec<Option<usize>>,
}

/// The field, and for an option its number from 0 if the header has one.
fn classify(header: &str) -> Option<(Field, Option<usize>)> {
    let header = header.to_lowercase().replace(['_', '"'], " ");
    let header = Vec::from_iter(header.split_whitespace()).join(" ");
    if let Some(index) = letter_index(header.trim_end_matches([')', '.'])) {
        return Some((Field::Option, Some(index)));
    }
    BEGINNINGS.iter().find_map(|&(field, beginnings)| {
        let rest = beginnings.iter().find_map(|beginning| header.strip_prefix(beginning))?;
        let label = rest.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        let number = |label: &str| usize::from(label.parse::<u8>().ok()?).checked_sub(1);
        Some((field, label.and_then(|label| number(label).or(letter_index(label)))))
    })
}

impl Columns {
    /// `None` unless this row is a header: it names a question, and answers of some sort.
    pub fn of(row: &[impl AsRef<str>]) -> Option<Self> {
        let mut columns = Self { fields: Vec::new(), options: Vec::new() };
        let mut unnumbered = Vec::new();
        for (column, header) in row.iter().enumerate() {
            let found = classify(header.as_ref());
            let repeats =
                |field| !matches!(field, Field::Option | Field::Wrong) && columns.has(field);
            columns.fields.push(found.map(|(field, _)| field).filter(|&field| !repeats(field)));
            match found {
                Some((Field::Option, Some(number)))
                    if columns.options.get(number).is_none_or(Option::is_none) =>
                {
                    columns.options.resize(columns.options.len().max(number + 1), None);
                    columns.options[number] = Some(column);
                }
                Some((Field::Option, _)) => unnumbered.push(column),
                _ => {}
            }
        }
        match unnumbered[..] {
            // A lone "Answer" is the answer.
            [column] if !columns.has(Field::Correct) => {
                columns.fields[column] = Some(Field::Correct)
            }
            _ => columns.options.extend(unnumbered.into_iter().map(Some)),
        }
        let answered = columns.has(Field::Correct) || columns.has(Field::Option);
        (columns.has(Field::Question) && answered).then_some(columns)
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
