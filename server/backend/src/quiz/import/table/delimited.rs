//! CSV, TSV and pasted cells.

use stihia_shared::refusal::FileProblem;

use super::columns::Columns;
use super::grid::{MAX_COLUMNS, Sheet};
use super::guess::asks;
use super::plan::HEADER_WITHIN_ROWS;
use crate::quiz::import::damaged;
use crate::quiz::import::markup::{is_html, without_bold};

/// The likelier to be meant as one, the later. Quiz bots put a star before the answer.
const SEPARATORS: [u8; 5] = *b",*|;\t";

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).quoting(separator != b'*').has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes())
}

fn first_rows(text: &str, separator: u8) -> Vec<csv::StringRecord> {
    let start: String = text.split_inclusive('\n').take(10 * HEADER_WITHIN_ROWS).collect();
    let start = without_padding(&start, separator);
    reader(&start, separator).into_records().take(HEADER_WITHIN_ROWS).flatten().collect()
}

/// The separator under which a header has the most known columns, and how many that is.
pub fn separator_by_header(text: &str) -> (u8, usize) {
    let known = |separator| {
        let rows = first_rows(text, separator);
        let headers = rows
            .iter()
            .filter_map(|row| Columns::of(&Vec::from_iter(row.iter().take(MAX_COLUMNS))));
        (separator, headers.map(|columns| columns.known_count()).max().unwrap_or(0))
    };
    SEPARATORS.map(known).into_iter().max_by_key(|&(_, known)| known).unwrap_or((b',', 0))
}

/// For a table with no header: the separator that cuts most lines, and cuts them alike.
pub fn separator_by_shape(text: &str) -> Option<u8> {
    let merit = |separator| {
        let rows = first_rows(text, separator);
        let filled =
            |row: &csv::StringRecord| row.iter().filter(|it| !it.trim().is_empty()).count();
        let rows = Vec::from_iter(rows.iter().filter(|it| filled(it) > 0));
        let cut = Vec::from_iter(rows.iter().filter(|it| filled(it) > 1));
        let alike =
            cut.iter().map(|row| cut.iter().filter(|it| it.len() == row.len()).count()).max()?;
        let asked = cut.iter().filter(|row| row.iter().take(row.len() - 1).any(asks)).count();
        // Prose has commas too, but a space after each.
        let is_spaced = |row: &csv::StringRecord| row.iter().skip(1).all(|it| it.starts_with(' '));
        let is_prose = b",;".contains(&separator)
            && 2 * asked < cut.len()
            && (alike < 3 || cut.iter().all(|it| is_spaced(it)) && alike < cut.len());
        (2 * cut.len() > rows.len() - usize::from(cut.len() > 1)
            && !(is_prose && cut.iter().any(|it| is_spaced(it))))
        .then_some((cut.len() + alike + asked, separator))
    };
    SEPARATORS.into_iter().filter_map(merit).max_by_key(|&(merit, _)| merit).map(|(_, it)| it)
}

/// People put a space between a comma and a quoted cell, which would make its quotes plain text.
fn without_padding(text: &str, separator: u8) -> String {
    let (mut kept, mut is_quoted, mut cell_start) = (String::with_capacity(text.len()), false, 0);
    let mut may_pad = separator == b',';
    for letter in text.chars() {
        if letter == '"' && !is_quoted && kept[cell_start..].bytes().all(|it| it == b' ') {
            is_quoted = may_pad || cell_start == kept.len();
            may_pad |= is_quoted && separator == b';';
            kept.truncate(if is_quoted { cell_start } else { kept.len() });
        } else if letter == '"' {
            is_quoted = !is_quoted && kept.ends_with('"') && kept[cell_start..].starts_with('"');
        }
        kept.push(letter);
        if !is_quoted && (letter == '\n' || letter == char::from(separator)) {
            cell_start = kept.len();
            may_pad = separator == b',' || (may_pad && letter != '\n');
        }
    }
    kept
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

/// In a list of pairs, a star between figures multiplies, and each later one adds an answer.
fn as_pair(pieces: &[&str], has_pairs: bool) -> Vec<String> {
    let multiplies = |&at: &usize| {
        pieces[at - 1].trim_end().ends_with(char::is_numeric)
            && pieces[at].trim_start().starts_with(char::is_numeric)
    };
    let first_answer = 1 + (1..pieces.len().saturating_sub(1)).take_while(multiplies).count();
    match pieces.split_at_checked(first_answer).filter(|_| has_pairs) {
        Some((question, [answer])) => vec![question.join("*"), (*answer).into()],
        Some((question, answers @ [_, ..])) => {
            vec![question.join("*"), serde_json::json!(answers).to_string()]
        }
        _ => pieces.iter().map(|&it| it.into()).collect(),
    }
}

/// Rows are numbered as a spreadsheet would: a blank line is one, and a break in a cell is not.
pub fn sheet(text: &str, separator: u8) -> Result<Sheet, FileProblem> {
    let text = &without_padding(text, separator);
    let (mut records, mut record) = (reader(text, separator), csv::StringRecord::new());
    let (mut sheet, mut row, mut origin, mut start) = (Sheet::default(), 0, 0, 0);
    let from_clipboard = separator == b'\t' && !text.trim_start().starts_with('"');
    let has_pairs = separator == b'*' && text.lines().any(|it| it.matches('*').count() == 1);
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
        let cells = match separator {
            b'*' => as_pair(&cells, has_pairs),
            b'|' => cells.iter().map(|it| without_bold(&it.replace("<br>", "\n")).0).collect(),
            _ => Vec::from_iter(cells.into_iter().map(String::from)),
        };
        cells.iter().enumerate().try_for_each(|(column, cell)| sheet.put(row, column, cell))?;
        row += 1;
        if sheet.rows.contains_key(&row) {
            sheet.widths.insert(row, cells.len());
        }
    }
    // Flashcards are HTML. Under a header, a tag is likelier to be what the question is about.
    let with_html = sheet.rows.values().filter(|cells| cells.iter().any(|it| is_html(it))).count();
    if sheet.rows.len() < 2 * with_html && !super::has_header(&sheet) {
        sheet.read_as_html();
    }
    Ok(sheet)
}
