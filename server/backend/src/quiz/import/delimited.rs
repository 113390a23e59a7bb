//! CSV, TSV and pasted cells.

use stihia_shared::refusal::FileProblem;

use super::columns::Columns;
use super::damaged;
use super::grid::{MAX_COLUMNS, Sheet};

/// A header is looked for this far down.
const HEADER_WITHIN_ROWS: usize = 100;

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The separator under which a header has the most known columns, and how many that is.
pub fn separator(text: &str) -> (u8, usize) {
    let known = |separator| {
        let rows = reader(text, separator).into_records().take(HEADER_WITHIN_ROWS).flatten();
        let headers =
            rows.filter_map(|row| Columns::of(&Vec::from_iter(row.iter().take(MAX_COLUMNS))));
        (separator, headers.map(|columns| columns.known_count()).max().unwrap_or(0))
    };
    b"|,;\t".map(known).into_iter().max_by_key(|&(_, known)| known).unwrap_or((b',', 0))
}

fn is_quoted(cell: &str, record: &str) -> bool {
    record.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

/// A cell may begin with a quotation. A clipboard adds quotes only where they are needed.
fn lost_own_quotes(cell: &str, typed: &str, record: &str, from_clipboard: bool) -> bool {
    let was_unquoted = cell != typed && !cell.is_empty() && !typed.ends_with(' ');
    was_unquoted
        && (!is_quoted(cell, record) || (from_clipboard && !cell.contains([',', '"', '\n'])))
}

/// Rows are numbered as a spreadsheet would: a blank line is one, and a break in a cell is not.
pub fn sheet(text: &str, separator: u8) -> Result<Sheet, FileProblem> {
    let (mut records, mut record) = (reader(text, separator), csv::StringRecord::new());
    let (mut sheet, mut row, mut origin, mut start) = (Sheet::default(), 0, 0, 0);
    let from_clipboard = separator == b'\t' && !text.starts_with('"');
    while records.read_record(&mut record).map_err(damaged)? {
        let end = origin + records.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let blank_lines = raw.bytes().take_while(|&byte| byte == b'\n').count();
        let line = raw[blank_lines..].lines().next().unwrap_or_default();
        let as_typed = Vec::from_iter(line.split(char::from(separator)).take(MAX_COLUMNS));
        let mut cells = Vec::from_iter(record.iter().take(MAX_COLUMNS));

        if cells.iter().any(|cell| cell.contains('\n') && !is_quoted(cell, raw)) {
            // A stray quote has swallowed the lines below, which are read anew.
            cells = as_typed;
            origin = text.len().min(start + blank_lines + line.len() + 1);
            (records, start) = (reader(&text[origin..], separator), origin);
        } else {
            if as_typed.len() == cells.len() {
                for (cell, typed) in cells.iter_mut().zip(as_typed) {
                    if lost_own_quotes(cell, typed, raw, from_clipboard) {
                        *cell = typed;
                    }
                }
            }
            start = end;
        }
        row += blank_lines;
        cells.iter().enumerate().try_for_each(|(column, cell)| sheet.put(row, column, cell))?;
        row += 1;
        if sheet.rows.contains_key(&row) {
            sheet.widths.insert(row, cells.len());
        }
    }
    Ok(sheet)
}
