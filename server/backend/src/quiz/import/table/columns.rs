//! Which column of a table holds what.

use std::collections::BTreeMap;

use stihia_shared::quiz::wire::Field;

use super::headers::{Header, classify};
use crate::quiz::import::labels::Labelling;

#[derive(Default)]
pub struct Columns {
    /// By column.
    pub fields: Vec<Field>,
    /// The column of each option, by the option's position.
    pub options: Vec<Option<usize>>,
    /// The column of each option's match, by the same position.
    pub matches: BTreeMap<usize, usize>,
    pub labelling: Labelling,
    pub time_in_minutes: bool,
    /// In lower case.
    pub key_header: String,
}

impl Columns {
    /// `None` unless this row is a header: it names a question, and answers of some sort.
    pub fn of(row: &[impl AsRef<str>]) -> Option<Self> {
        let mut headers = Vec::from_iter(row.iter().map(|header| classify(header.as_ref())));
        // A merged «Варианты ответов» stands over one option in each column.
        if headers.iter().flatten().filter(|it| it.field == Field::Options).count() > 1 {
            let lists = headers.iter_mut().flatten().filter(|it| it.field == Field::Options);
            lists.for_each(|it| it.field = Field::Option);
        }
        // Each option can have a «Верно?» of its own.
        let count = |fields: &[Field]| {
            headers.iter().flatten().filter(|it| fields.contains(&it.field)).count()
        };
        if count(&[Field::Option]) > 1
            && count(&[Field::Option]) == count(&[Field::Correct, Field::Mark])
        {
            headers
                .iter_mut()
                .flatten()
                .filter(|it| it.field == Field::Correct)
                .for_each(|it| it.field = Field::Mark);
        }
        let holding = |field| {
            headers.iter().enumerate().filter_map(move |(column, it)| {
                Some((column, &it.as_ref().filter(|it| it.field == field)?.rest))
            })
        };
        // Of "Question ID" and "Question", the plainer is meant.
        let plainest = |field| {
            let is_vague = |column: usize| {
                row[column].as_ref().trim().eq_ignore_ascii_case("text")
                    || row[column].as_ref().trim().to_lowercase() == "текст"
            };
            holding(field).min_by_key(|&(column, rest)| (is_vague(column), rest.len()))
        };
        plainest(Field::Question)?;
        let used = |(column, header): (usize, &Option<Header>)| {
            let field = header.as_ref()?.field;
            // Elsewhere a topic is a category.
            plainest(if field == Field::Topic { Field::Wager } else { field })?;
            (matches!(field, Field::Option | Field::Wrong | Field::Match | Field::Mark)
                || plainest(field)?.0 == column)
                .then_some(field)
        };
        let mut columns = Self {
            fields: headers
                .iter()
                .enumerate()
                .map(|it| used(it).unwrap_or(Field::Unused))
                .collect(),
            key_header: plainest(Field::Correct)
                .map_or(String::new(), |(column, _)| row[column].as_ref().to_lowercase()),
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
        [Field::Correct, Field::Option, Field::Options]
            .iter()
            .any(|&it| columns.has(it))
            .then_some(columns)
    }

    /// With the options in the order of their columns.
    pub fn from_fields(fields: Vec<Field>) -> Self {
        let holding =
            |field| fields.iter().zip(0..).filter(move |(it, _)| **it == field).map(|(_, at)| at);
        let (options, matches) = (
            holding(Field::Option).map(Some).collect(),
            holding(Field::Match).enumerate().collect(),
        );
        Self { fields, options, matches, ..Self::default() }
    }

    pub fn first(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&it| it == field)
    }

    pub fn all(&self, field: Field) -> Vec<usize> {
        (0..self.fields.len()).filter(|&column| self.fields[column] == field).collect()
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
            [column] if !self.has(Field::Correct) && !self.has(Field::Mark) => {
                self.fields[column] = Field::Correct
            }
            _ => self.options.extend(unplaced.into_iter().map(Some)),
        }
        // With options from 2 on, the correct answer's own text stands for the first.
        if self.options.first() == Some(&None) {
            self.options.drain(..).flatten().for_each(|column| self.fields[column] = Field::Wrong);
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields.contains(&field)
    }

    pub fn known_count(&self) -> usize {
        self.fields.iter().filter(|&&it| it != Field::Unused).count()
    }

    /// The cells of `row` that hold this field.
    pub fn cells<'a>(&self, row: &'a [String], field: Field) -> impl Iterator<Item = &'a str> {
        let cells = self.fields.iter().zip(row).filter(move |(held, _)| **held == field);
        cells.map(|(_, cell)| cell.as_str()).filter(|cell| !cell.is_empty())
    }
}
