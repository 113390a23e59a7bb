//! A sheet as text, whatever it was saved as.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use stihia_shared::refusal::FileProblem;

use crate::quiz::import::markup::html_to_text;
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
    /// The rows and columns of cells that are bold or coloured.
    pub highlighted: BTreeSet<(usize, usize)>,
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

    pub fn highlight(&mut self, row: usize, column: usize) {
        self.highlighted.insert((row.saturating_add(1), column));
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
