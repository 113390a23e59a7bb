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

/// Rows are numbered as a spreadsheet would: a blank line is one, and a break in a cell is not.
pub fn sheet(text: &str, separator: u8) -> Result<Sheet, FileProblem> {
    let (mut reader, mut record) = (reader(text, separator), csv::StringRecord::new());
    let (mut sheet, mut row, mut start) = (Sheet::default(), 0, 0);
    sheet.delimited = true;
    while reader.read_record(&mut record).map_err(damaged)? {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        row += raw.bytes().take_while(|&byte| byte == b'\n').count();
        let pasted: Vec<&str> = raw.trim_matches('\n').split('\t').take(MAX_COLUMNS).collect();
        for (column, cell) in record.iter().enumerate().take(MAX_COLUMNS) {
            // A clipboard does not quote a cell that merely begins with a quotation.
            let unquoted = pasted.get(column).filter(|raw| {
                separator == b'\t' && pasted.len() == record.len() && !raw.trim_end().ends_with('"')
            });
            sheet.put(row, column, unquoted.unwrap_or(&cell))?;
        }
        (row, start) = (row + 1, end);
    }
    Ok(sheet)
}
