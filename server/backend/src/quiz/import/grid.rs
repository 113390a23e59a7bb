//! A sheet as text, whatever it was saved as.

use std::collections::BTreeMap;

use stihia_shared::refusal::FileProblem;

use super::parsed::MAX_ROWS;

/// The sheet of an export, whose cells are taken to the last space.
pub const EXPORTED_SHEET: &str = "Stihia";

/// Several times the widest form.
pub const MAX_COLUMNS: usize = 100;
/// Twice what the largest quiz takes, or the largest upload.
pub const MAX_UNPACKED_BYTES: usize = 40 << 20;
pub const TOO_LARGE: FileProblem = FileProblem::UnpacksTooLarge { max_bytes: MAX_UNPACKED_BYTES };

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    /// The rows that hold anything, by their number from 1.
    pub rows: BTreeMap<usize, Vec<String>>,
    /// For rows cut from text by a separator, which a careless cell can also hold: how many cells
    /// each was cut into.
    pub widths: BTreeMap<usize, usize>,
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
        if self.rows.len() > MAX_ROWS {
            Err(FileProblem::TooManyRows { max: MAX_ROWS })
        } else {
            Ok(())
        }
    }
}
