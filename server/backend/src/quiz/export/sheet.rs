//! A table as a sheet of a workbook.

use rust_xlsxwriter::{Workbook, XlsxError};

use super::header_format;

const MAX_COLUMN_PIXELS: u32 = 420;

pub enum Cell {
    Text(String),
    Number(f64),
}

pub fn text(text: impl Into<String>) -> Cell {
    Cell::Text(text.into())
}

pub fn number(value: impl TryInto<i64>) -> Cell {
    Cell::Number(value.try_into().unwrap_or(i64::MAX) as f64)
}

/// The first row is the header.
pub fn add_sheet(
    workbook: &mut Workbook,
    name: &str,
    rows: impl Iterator<Item = Vec<Cell>>,
) -> Result<(), XlsxError> {
    let sheet = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) if row == 0 => {
                    sheet.write_string_with_format(row, column, text, &header_format())?
                }
                Cell::Text(text) => sheet.write_string(row, column, text)?,
                Cell::Number(value) => sheet.write_number(row, column, value)?,
            };
        }
    }
    sheet.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
    Ok(())
}
