//! XLS. calamine gives its values, and `xls_records` how they were shown.

use std::io::Cursor;

use calamine::{Data, Reader, Xls, XlsOptions};
use stihia_shared::quiz::text::import as t;
use stihia_shared::refusal::FileProblem;

use super::cells::shown;
use super::xls_records::Looks;
use super::{merge, visible_names};
use crate::quiz::import::damaged;
use crate::quiz::import::markup::Highlight;
use crate::quiz::import::parsed::{MAX_ROWS, Parsed};
use crate::quiz::import::table::{MAX_COLUMNS, Sheet};

pub fn sheets(bytes: &[u8], parsed: &mut Parsed) -> Result<Vec<Sheet>, FileProblem> {
    let (looks, mut options) = (Looks::of(bytes)?, XlsOptions::default());
    options.max_cells = MAX_ROWS * MAX_COLUMNS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(damaged)?;
    let mut sheets = Vec::new();
    for (place, name) in visible_names(workbook.sheets_metadata()) {
        let (mut sheet, range) =
            (Sheet::named(&name), workbook.worksheet_range(&name).map_err(damaged)?);
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            let cell = (place, row, column);
            let text = match data {
                Data::String(text) => looks.with_scripts(cell, text),
                other => shown(other.clone(), looks.format(cell), parsed.lang),
            };
            sheet.put(row, column, &text)?;
            sheet.put_highlight(row, column, Highlight::Strong.when(looks.is_highlighted(cell)));
        }
        merge(&mut sheet, workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?)?;
        sheets.push(sheet);
    }
    if let Some(pictures) = workbook.pictures().filter(|it| !it.is_empty()) {
        parsed.remark(0, t::pictures_in_xls(parsed.lang, pictures.len()));
    }
    Ok(sheets)
}
