//! Reads the quiz files that hosts already have. A file's form is told by its content.

mod aiken;
mod cells;
mod columns;
mod delimited;
mod gift;
mod gift_syntax;
mod grid;
mod harvest;
mod json;
mod key;
mod labels;
mod ods;
mod row;
mod table;
mod workbook;

use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::wire::Imported;
use stihia_shared::refusal::{FileProblem, Refusal};
use stihia_shared::text::Lang;

use self::harvest::Harvest;
pub(super) use self::table::EXPORTED_SHEET;

/// The file's name is the title, unless the file has one. `lang` is that of the notes, and of the
/// way a spreadsheet showed its numbers and dates.
pub fn import(bytes: &[u8], file_name: &str, lang: Lang) -> Result<Imported, Refusal> {
    if bytes.len() > MAX_UPLOAD_BYTES {
        return Err(Refusal::TooLarge { max_bytes: MAX_UPLOAD_BYTES });
    }
    let mut harvest = Harvest::new(lang);
    match workbook::sheets(bytes, &mut harvest)? {
        Some(sheets) => table::read(&sheets, &mut harvest)?,
        None => read_text(bytes, &mut harvest)?,
    }
    Ok(harvest.finish(file_name))
}

fn read_text(bytes: &[u8], harvest: &mut Harvest) -> Result<(), FileProblem> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(FileProblem::NotUtf8);
    }
    if text.trim().is_empty() {
        return Err(FileProblem::Empty);
    }
    if json::is_json(&text) {
        return json::read(&text, harvest);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (separator, known_columns) = delimited::separator(&text);
    // Prose can begin like two headers by chance, but hardly like three.
    match (aiken::signs(&text), gift::signs(&text)) {
        signs if known_columns > 2 || signs == (0, 0) => {
            table::read(&[delimited::sheet(&text, separator)?], harvest)
        }
        (of_aiken, of_gift) if of_aiken > of_gift => aiken::read(&text, harvest),
        _ => gift::read(&text, harvest),
    }
}

/// A reader's own words would tell a host nothing.
fn damaged<E>(_cause: E) -> FileProblem {
    FileProblem::Damaged
}
