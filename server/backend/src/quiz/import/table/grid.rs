//! A sheet as text, whatever it was saved as.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use stihia_shared::refusal::FileProblem;

use crate::quiz::import::markup::{Highlight, html_to_text};
use crate::quiz::import::parsed::{MAX_ROWS, TOO_MANY_ROWS};
use crate::quiz::import::{MAX_UNPACKED_BYTES, TOO_LARGE};

/// The sheet of an export, whose cells are taken to the last space.
pub const EXPORTED_SHEET: &str = "Stihia";

/// Several times the widest form.
pub const MAX_COLUMNS: usize = 100;

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    /// The rows that hold anything, by their number from 1.
    pub rows: BTreeMap<usize, Vec<String>>,
    /// For rows cut from text by a separator, which a careless cell can also hold: how many cells
    /// each was cut into.
    pub widths: BTreeMap<usize, usize>,
    /// By row, each with its column.
    pub pictures: BTreeMap<usize, Vec<(usize, String)>>,
    /// By row and column.
    highlights: BTreeMap<(usize, usize), Highlight>,
    /// The last column of a merged cell, by its row and its first column.
    pub spans: BTreeMap<(usize, usize), usize>,
    /// It was a list in JSON: row 0 has the keys, and each other row is a question.
    pub is_list: bool,
    /// Those that the file itself says are neither a question nor an answer.
    pub reserved_columns: Vec<usize>,
    is_from_html: bool,
    bytes: usize,
}

impl Sheet {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Both count from 0.
    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), FileProblem> {
        self.bytes += text.len();
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(TOO_LARGE);
        }
        let is_blank = if self.name == EXPORTED_SHEET { text } else { text.trim() }.is_empty();
        if column < MAX_COLUMNS && !is_blank {
            let cells = self.rows.entry(row.saturating_add(1)).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text.into();
        }
        if self.rows.len() > MAX_ROWS + 1 { Err(TOO_MANY_ROWS) } else { Ok(()) }
    }

    pub fn read_as_html(&mut self) {
        if !std::mem::replace(&mut self.is_from_html, true) {
            self.rows.values_mut().flatten().for_each(|cell| *cell = html_to_text(cell));
        }
    }

    pub fn put_picture(&mut self, row: usize, column: usize, name: String) {
        self.pictures.entry(row.saturating_add(1)).or_default().push((column, name));
    }

    pub fn put_highlight(&mut self, row: usize, column: usize, highlight: Highlight) {
        self.highlights.extend(
            (highlight > Highlight::None).then_some(((row.saturating_add(1), column), highlight)),
        );
    }

    /// By the row's number.
    pub fn highlight(&self, number: usize, column: usize) -> Highlight {
        self.highlights.get(&(number, column)).copied().unwrap_or_default()
    }

    /// Of the filled cells among these, those that stand out, by their places in the list.
    pub fn highlighted(&self, cells: &[(usize, usize)]) -> Option<Vec<usize>> {
        let is_filled = |&at: &usize| {
            self.rows.get(&cells[at].0).is_some_and(|it| !cell(it, cells[at].1).is_empty())
        };
        let filled = Vec::from_iter((0..cells.len()).filter(is_filled));
        let highlights =
            Vec::from_iter(filled.iter().map(|&at| self.highlight(cells[at].0, cells[at].1)));
        Some(Highlight::strongest(&highlights)?.into_iter().map(|it| filled[it]).collect())
    }

    /// A copy with only these rows, by their numbers, and these columns.
    pub fn part(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let own = |cells: &[String]| {
            let end = cells
                .iter()
                .take(columns.end)
                .rposition(|it| !it.is_empty())
                .filter(|&it| it >= columns.start)?;
            Some(Vec::from_iter(
                (0..=end)
                    .map(|at| if at < columns.start { String::new() } else { cells[at].clone() }),
            ))
        };
        let pictures = |all: &Vec<(usize, String)>| {
            all.iter().filter(|it| columns.contains(&it.0)).cloned().collect()
        };
        let cells = (rows.start, 0)..(rows.end, 0);
        Self {
            rows: self
                .rows
                .range(rows.clone())
                .filter_map(|(&number, cells)| Some((number, own(cells)?)))
                .collect(),
            widths: self
                .widths
                .range(rows.clone())
                .map(|(&number, &width)| (number, width))
                .collect(),
            pictures: self
                .pictures
                .range(rows)
                .map(|(&number, all)| (number, pictures(all)))
                .collect(),
            highlights: self
                .highlights
                .range(cells.clone())
                .map(|(&cell, &it)| (cell, it))
                .collect(),
            spans: self.spans.range(cells).map(|(&cell, &it)| (cell, it)).collect(),
            ..Self::named(&self.name)
        }
    }

    /// A merged cell belongs to each of its rows that holds anything else. Both count from 0.
    pub fn merge(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
    ) -> Result<(), FileProblem> {
        let (top, left) = (rows.start().saturating_add(1), *columns.start());
        let Some(text) = self.rows.get(&top).and_then(|it| it.get(left)).cloned() else {
            return Ok(());
        };
        self.spans.insert((top, left), *columns.end().min(&(MAX_COLUMNS - 1)));
        let below = self.rows.range(top..=top.max(rows.end().saturating_add(1))).skip(1);
        let below = Vec::from_iter(below.map(|(&number, _)| number));
        below.into_iter().try_for_each(|number| self.put(number - 1, left, &text))
    }

    /// A row with each merged cell repeated across its columns.
    pub fn spread(&self, row: usize) -> Vec<String> {
        let mut cells = self.rows.get(&row).cloned().unwrap_or_default();
        for (&(_, left), &right) in self.spans.range((row, 0)..(row, MAX_COLUMNS)) {
            cells.resize(cells.len().max(right + 1), String::new());
            (left + 1..=right).for_each(|column| cells[column] = cells[left].clone());
        }
        cells
    }
}

pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |it| it.trim())
}

pub fn filled_count(row: &[String]) -> usize {
    row.iter().filter(|it| !it.is_empty()).count()
}
