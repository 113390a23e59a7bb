//! Reads the quiz files that hosts already have. A file's form is told by its content.

mod aiken;
mod cells;
mod columns;
mod delimited;
mod extras;
mod gift;
mod gift_syntax;
mod grid;
mod json;
mod key;
mod labels;
mod ods;
mod parsed;
mod row;
mod table;
mod workbook;

use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::wire::Imported;
use stihia_shared::refusal::{FileProblem, Refusal};
use stihia_shared::text::Lang;

pub(super) use self::grid::EXPORTED_SHEET;
use self::parsed::Parsed;

/// The file's name is the title, unless the file has one. `lang` is that of the notes, and of the
/// way a spreadsheet showed its numbers and dates.
pub fn import(bytes: &[u8], file_name: &str, lang: Lang) -> Result<Imported, Refusal> {
    if bytes.len() > MAX_UPLOAD_BYTES {
        return Err(Refusal::TooLarge { max_bytes: MAX_UPLOAD_BYTES });
    }
    let mut parsed = Parsed::new(lang);
    match workbook::sheets(bytes, &mut parsed)? {
        Some(sheets) => table::read(&sheets, &mut parsed)?,
        None => read_text(bytes, &mut parsed)?,
    }
    Ok(parsed.finish(file_name))
}

fn read_text(bytes: &[u8], parsed: &mut Parsed) -> Result<(), FileProblem> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(FileProblem::NotUtf8);
    }
    if text.trim().is_empty() {
        return Err(FileProblem::Empty);
    }
    if json::is_json(&text) {
        return json::read(&text, parsed);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (separator, known_columns) = delimited::separator(&text);
    // Prose can begin like two headers by chance, but hardly like three.
    match (aiken::signs(&text), gift::signs(&text)) {
        signs if known_columns > 2 || signs == (0, 0) => {
            table::read(&[delimited::sheet(&text, separator)?], parsed)
        }
        (of_aiken, of_gift) if of_aiken > of_gift => aiken::read(&text, parsed),
        _ => gift::read(&text, parsed),
    }
}

/// A reader's own words would tell a host nothing.
fn damaged<E>(_cause: E) -> FileProblem {
    FileProblem::Damaged
}
