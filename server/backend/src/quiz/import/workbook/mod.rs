//! Workbooks as sheets of text: XLSX, XLS and ODS.

mod cells;
mod ods;
mod xls;
mod xls_records;
mod xlsx;

use std::ops::RangeInclusive;

use calamine::{Dimensions, SheetType, SheetVisible};
use stihia_shared::refusal::FileProblem;

use super::parsed::Parsed;
use super::table::{self, Sheet};
use super::text::{Document, Line};

pub fn read_xlsx(bytes: Vec<u8>, parsed: &mut Parsed) -> Result<(), FileProblem> {
    read(xlsx::sheets(bytes, parsed)?, parsed)
}

pub fn read_xls(bytes: &[u8], parsed: &mut Parsed) -> Result<(), FileProblem> {
    read(xls::sheets(bytes, parsed)?, parsed)
}

pub fn read_ods(content: &str, parsed: &mut Parsed) -> Result<(), FileProblem> {
    read(ods::sheets(content)?, parsed)
}

/// A test that was pasted into a sheet, a line in each row, is still a text.
fn read(sheets: Vec<Sheet>, parsed: &mut Parsed) -> Result<(), FileProblem> {
    if sheets.iter().any(table::has_header) {
        return table::read(sheets, parsed);
    }
    let line = |sheet: &Sheet, number: usize, cells: &[String]| Line {
        number,
        text: cells.join(" "),
        highlight: sheet.highlight(number, cells.len() - 1),
        is_paragraph: true,
    };
    let lines = Vec::from_iter(sheets.iter().flat_map(|sheet| {
        sheet.rows.iter().map(move |(&number, cells)| line(sheet, number, cells))
    }));
    let is_narrow = sheets.iter().flat_map(|it| it.rows.values()).all(|cells| cells.len() <= 2);
    match Some(lines).filter(|_| is_narrow).map(Document::of) {
        Some(text) if text.answered_count() > 0 => text.read(parsed),
        _ => table::read(sheets, parsed),
    }
}

/// Each with its place among all the sheets.
fn visible_names(sheets: &[calamine::Sheet]) -> Vec<(usize, String)> {
    let is_shown = |it: &calamine::Sheet| {
        it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet
    };
    sheets
        .iter()
        .enumerate()
        .filter(|(_, it)| is_shown(it))
        .map(|(at, it)| (at, it.name.clone()))
        .collect()
}

fn merge(sheet: &mut Sheet, regions: Vec<Dimensions>) -> Result<(), FileProblem> {
    let span = |from: u32, to: u32| RangeInclusive::new(from as usize, to as usize);
    regions
        .into_iter()
        .try_for_each(|it| sheet.merge(span(it.start.0, it.end.0), span(it.start.1, it.end.1)))
}
