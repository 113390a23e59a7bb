//! XLSX and XLS workbooks, and the guard around anything zipped.

use std::io::{self, Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};
use stihia_shared::quiz::text::files as t;
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;
use zip::ZipArchive;

use super::cells::shown;
use super::grid::{MAX_COLUMNS, MAX_UNPACKED_BYTES, Sheet, TOO_LARGE};
use super::parsed::{MAX_ROWS, Parsed};
use super::{damaged, ods};

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const XLS_MAGIC: &[u8] = b"\xD0\xCF\x11\xE0";

/// The visible sheets, or `None` if this is no workbook.
pub fn sheets(bytes: &[u8], parsed: &mut Parsed) -> Result<Option<Vec<Sheet>>, FileProblem> {
    if bytes.starts_with(XLS_MAGIC) {
        return xls(bytes, parsed).map(Some);
    }
    if !bytes.starts_with(ZIP_MAGIC) {
        return Ok(None);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = check_unpacked_size(&mut archive)?;
    let has = |prefix: &str| names.iter().any(|name| name.starts_with(prefix));
    if has("xl/media/") || has("Pictures/") {
        parsed.remark(0, t::embedded_pictures(parsed.lang));
    }
    if has("content.xml") {
        ods::sheets(archive.by_name("content.xml").map_err(damaged)?).map(Some)
    } else if has("xl/") {
        xlsx(bytes, parsed.lang).map(Some)
    } else {
        Err(FileProblem::NotUtf8)
    }
}

/// Unpacks into nothing, since the sizes that an archive declares can lie. Returns its file names.
fn check_unpacked_size(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
) -> Result<Vec<String>, FileProblem> {
    let (mut left, mut names) = (MAX_UNPACKED_BYTES as u64, Vec::new());
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        names.push(String::from_utf8_lossy(file.name_raw()).into_owned());
        left.checked_sub(file.size()).ok_or(TOO_LARGE)?;
        let size = io::copy(&mut file.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(TOO_LARGE)?;
    }
    Ok(names)
}

fn visible_names(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown = sheets
        .iter()
        .filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    shown.map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell: a whole range would be as large as its two farthest cells are apart.
fn xlsx(bytes: &[u8], lang: Lang) -> Result<Vec<Sheet>, FileProblem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_names(workbook.sheets_metadata());
    let read = |name: String| {
        let (mut sheet, mut cells) =
            (Sheet::named(&name), workbook.worksheet_cells_reader(&name).map_err(damaged)?);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let (row, column) = cell.get_position();
            sheet.put(
                row as usize,
                column as usize,
                &shown(cell.get_value().clone().into(), format, lang),
            )?;
        }
        Ok(sheet)
    };
    names.into_iter().map(read).collect()
}

fn xls(bytes: &[u8], parsed: &mut Parsed) -> Result<Vec<Sheet>, FileProblem> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_ROWS * MAX_COLUMNS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in visible_names(workbook.sheets_metadata()) {
        let (mut sheet, range) =
            (Sheet::named(&name), workbook.worksheet_range(&name).map_err(damaged)?);
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            sheet.put(
                top as usize + row,
                left as usize + column,
                &shown(data.clone(), None, parsed.lang),
            )?;
        }
        sheets.push(sheet);
    }
    parsed.remark(0, t::old_format(parsed.lang));
    Ok(sheets)
}
