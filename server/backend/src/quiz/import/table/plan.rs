//! How a sheet is to be read: by its header, by a guess, or as its host has pointed out.

use stihia_shared::quiz::text::import as t;
use stihia_shared::quiz::wire::{Field, KeyStyle, Layout, column_letter};
use stihia_shared::text::Lang;

use super::columns::Columns;
use super::grid::{MAX_COLUMNS, Sheet, cell, filled_count};
use super::guess::{self, Sample};
use crate::quiz::import::excerpt;
use crate::quiz::import::key::mark_of;
use crate::quiz::import::labels::Labelling;

/// A header is looked for this far down.
pub const HEADER_WITHIN_ROWS: usize = 100;

pub struct Plan {
    pub lang: Lang,
    /// The row of the header, or else of the first question.
    pub top: usize,
    pub header: Option<usize>,
    pub columns: Columns,
    /// In text cut by a separator, a row with more cells has one that holds the separator.
    pub width: Option<usize>,
    pub key: Option<KeyStyle>,
    /// What has been assumed so far.
    pub guesses: Vec<String>,
}

impl Plan {
    pub fn of(sheet: &Sheet, lang: Lang) -> Option<Self> {
        let Some((top, header, columns)) = header_of(sheet) else {
            return Self::guessed(sheet, lang);
        };
        let width = sheet.widths.get(&header).copied();
        let mut plan = Self {
            lang,
            top,
            header: Some(header),
            columns,
            width,
            key: None,
            guesses: Vec::new(),
        };
        plan.complete(sheet);
        Some(plan)
    }

    fn guessed(sheet: &Sheet, lang: Lang) -> Option<Self> {
        let (&top, first) = sheet.rows.iter().find(|(_, cells)| filled_count(cells) > 1)?;
        let header = guess::is_header(first, &Sample::of(sheet, top + 1)).then_some(top);
        let sample = Sample::of(sheet, top + usize::from(header.is_some()));
        let fields = sample.fields()?;
        let mut guesses = vec![t::guessed_columns(lang, in_words(&fields, lang))];
        guesses.extend(header.map(|row| header_guess(sheet, row, lang)));
        let is_first_right = fields.windows(2).any(|it| it == [Field::Correct, Field::Wrong]);
        guesses.extend(is_first_right.then(|| t::first_is_right(lang).into()));
        let width = (!sheet.widths.is_empty()).then_some(fields.len());
        Some(Self {
            lang,
            top,
            header,
            columns: Columns::from_fields(fields),
            width,
            key: None,
            guesses,
        })
    }

    /// What the header leaves unsaid, the rows may tell.
    fn complete(&mut self, sheet: &Sheet) {
        let (Some(header), mut fields) = (self.header, self.columns.fields.clone()) else { return };
        let (sample, titles) = (Sample::of(sheet, header + 1), &sheet.rows[&header]);
        fields.resize(fields.len().max(self.width.unwrap_or(sample.width)), Field::Unused);
        let found = fields.clone();
        // Saved as CSV, a merged header stands over its first column alone.
        if let Some(list) = self.columns.first(Field::Options) {
            let is_under =
                |&column: &usize| cell(titles, column).is_empty() && sample.is_filled(column);
            for column in (list + 1..fields.len()).take_while(is_under) {
                (fields[list], fields[column]) = (Field::Option, Field::Option);
            }
        }
        let holding = |fields: &[Field], field| {
            Vec::from_iter((0..fields.len()).filter(|&it| fields[it] == field))
        };
        let (options, list) = (holding(&fields, Field::Option), holding(&fields, Field::Options));
        let has_key =
            [Field::Correct, Field::Mark, Field::Kind].iter().any(|it| fields.contains(it));
        match (self.columns.first(Field::Correct), &list[..]) {
            (Some(key), _)
                if options.len() + list.len() == 1
                    && sample.all(key, |it| mark_of(it).is_some())
                    && self.columns.first(Field::Question).is_some_and(|it| sample.repeats(it)) =>
            {
                fields[key] = Field::Mark
            }
            (Some(key), [])
                if options.len() > 1
                    && !fields.contains(&Field::Kind)
                    && sample.leaves_out_keys(key, &options) =>
            {
                options.iter().for_each(|&it| fields[it] = Field::Wrong);
                self.guesses.push(t::options_are_wrong(self.lang).into());
            }
            _ if has_key || sample.has_marks(&[&options[..], &list].concat()) => {}
            (_, &[list])
                if !cell(titles, list).to_lowercase().contains("вариант")
                    && !sample.is_list(list) =>
            {
                fields[list] = Field::Correct
            }
            _ => match holding(&fields, Field::Unused)
                .into_iter()
                .find(|&it| sample.is_key(it, &options))
            {
                Some(key) => {
                    fields[key] = Field::Correct;
                    let name = Some(excerpt(cell(titles, key))).filter(|it| !it.is_empty());
                    self.guesses
                        .push(t::guessed_key_column(self.lang, name.unwrap_or(column_letter(key))));
                }
                None if options.len() > 1 => {
                    options.iter().for_each(|&it| fields[it] = Field::Wrong);
                    fields[options[0]] = Field::Correct;
                    self.guesses.push(t::first_is_right(self.lang).into());
                }
                None => {}
            },
        }
        if fields != found {
            self.set_fields(fields);
        }
    }

    fn set_fields(&mut self, fields: Vec<Field>) {
        let before = std::mem::replace(&mut self.columns, Columns::from_fields(fields));
        // The header knows the order of its options, and their letters.
        if before.all(Field::Option) == self.columns.all(Field::Option) {
            (self.columns.options, self.columns.labelling) = (before.options, before.labelling);
        }
        (self.columns.time_in_minutes, self.columns.key_header) =
            (before.time_in_minutes, before.key_header);
    }

    pub fn corrected(mut self, sheet: &Sheet, layout: &Layout) -> Self {
        match (layout.header, self.header) {
            (Some(true), None) => self.header = Some(self.top),
            (Some(false), Some(row)) if !sheet.is_list => {
                self.guesses.retain(|it| *it != header_guess(sheet, row, self.lang));
                self.header = None;
            }
            _ => {}
        }
        if !layout.columns.is_empty() {
            let fields = Vec::from_iter(layout.columns.iter().copied().take(MAX_COLUMNS));
            self.width = self.width.map(|width| width.max(fields.len()));
            self.set_fields(fields);
            self.guesses.clear();
        }
        Self { key: layout.key, ..self }
    }

    pub fn layout(&self) -> Layout {
        Layout {
            header: Some(self.header.is_some()),
            columns: self.columns.fields.clone(),
            key: self.key,
        }
    }

    /// The rows of questions. Each printed page may repeat the header.
    pub fn body<'a>(
        &self,
        sheet: &'a Sheet,
    ) -> impl Iterator<Item = (usize, &'a [String])> + use<'a> {
        let titles = self.header.map(|it| &sheet.rows[&it]);
        let rows = sheet.rows.range(self.header.unwrap_or(self.top)..);
        rows.filter(move |(_, cells)| Some(*cells) != titles)
            .map(|(&number, cells)| (number, &cells[..]))
    }
}

fn header_guess(sheet: &Sheet, row: usize, lang: Lang) -> String {
    t::guessed_header(lang, excerpt(&sheet.rows[&row].join(", ")))
}

/// `A — question, B–E — option, F — correct answer`.
fn in_words(fields: &[Field], lang: Lang) -> String {
    let numbered = Vec::from_iter(fields.iter().enumerate());
    let runs =
        numbered.chunk_by(|one, next| one.1 == next.1).filter(|run| *run[0].1 != Field::Unused);
    let named = runs.map(|run| {
        let letters = match run {
            [(first, _), .., (last, _)] => {
                format!("{}–{}", column_letter(*first), column_letter(*last))
            }
            _ => column_letter(run[0].0),
        };
        format!("{letters} — {}", run[0].1.name(lang).to_lowercase())
    });
    Vec::from_iter(named).join(", ")
}

/// The first row that names three columns, or failing that two: a title can begin like two. It
/// gives the header's first and last rows.
pub fn header_of(sheet: &Sheet) -> Option<(usize, usize, Columns)> {
    let header = |&row: &usize| {
        let below = sheet.rows.get(&row.saturating_add(1));
        let in_two_rows = below.and_then(|below| Columns::of(&stacked(&sheet.rows[&row], below)?));
        in_two_rows
            .map(|it| (row, row + 1, it))
            .or_else(|| Some((row, row, Columns::of(&sheet.spread(row))?)))
    };
    let headers = || sheet.rows.keys().take(HEADER_WITHIN_ROWS).filter_map(header);
    // Among many rows of questions, one can begin like two headers.
    let is_near_top = |(row, ..): &(usize, usize, Columns)| {
        sheet.rows.range(..row).filter(|(_, cells)| filled_count(cells) > 1).nth(3).is_none()
    };
    headers()
        .find(|(.., columns)| columns.known_count() > 2)
        .or_else(|| headers().find(is_near_top))
}

/// A merged «Варианты ответов» has only the options' letters in the row below it.
fn stacked<'a>(above: &'a [String], below: &'a [String]) -> Option<Vec<&'a str>> {
    let filled = Vec::from_iter(
        (0..below.len())
            .map(|at| (cell(below, at), cell(above, at)))
            .filter(|(it, over)| !it.is_empty() && it != over)
            .map(|it| it.0),
    );
    let labelling = Labelling::of(&filled);
    let counts_up =
        filled.iter().enumerate().all(|(at, label)| labelling.position(label) == Some(at));
    let filled_cell = |row: &'a [String], column: usize| {
        row.get(column).map(String::as_str).filter(|it| !it.is_empty())
    };
    let merged = (0..above.len().max(below.len()))
        .map(|it| filled_cell(below, it).or(filled_cell(above, it)).unwrap_or_default());
    (counts_up && filled.len() > 1).then(|| merged.collect())
}
