//! The one reader of every table: ours, Kahoot's, Quizizz's, Blooket's and their variants.

use stihia_shared::quiz::content::Picture;
use stihia_shared::quiz::text::files as t;
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;

use super::columns::{Columns, Field};
use super::grid::{EXPORTED_SHEET, Sheet};
use super::labels::Labelling;
use super::parsed::{Parsed, excerpt};
use super::row::Row;
use crate::ids::is_id;

const QUIZIZZ_HELP: &str = "text of the question";

/// Every sheet that has a header is read, since hosts keep a round on each.
pub fn read(sheets: &[Sheet], parsed: &mut Parsed) -> Result<(), FileProblem> {
    let headed = |sheet| Some((sheet, header_of(sheet)?));
    let (tables, keyless): (Vec<_>, Vec<_>) = (sheets.iter().filter_map(headed))
        .partition(|(_, (_, columns))| columns.has(Field::Correct) || columns.has(Field::Kind));
    match (tables.len(), keyless.len()) {
        (0, 0) => return Err(FileProblem::UnknownForm),
        (0, _) => return Err(FileProblem::NoKeyColumn),
        _ => {}
    }
    let (lang, several) = (parsed.lang, tables.len() + keyless.len() > 1);
    let place = |sheet: &Sheet, row| match several {
        true => t::at_sheet_row(lang, excerpt(&sheet.name), row),
        false => t::at_row(lang, row),
    };
    let looks_like_questions = |sheet: &&Sheet| sheet.rows.values().any(|cells| cells.len() > 2);
    for sheet in sheets.iter().filter(looks_like_questions).filter(|it| header_of(it).is_none()) {
        parsed.remark(0, t::headless_sheet(lang, excerpt(&sheet.name)));
    }
    for (sheet, (header, _)) in keyless {
        let cause = FileProblem::NoKeyColumn.message(lang);
        parsed.remark(header, format!("{}. {cause}", place(sheet, header)));
    }
    for (sheet, (header, columns)) in tables {
        sheet.rows.range(..header).for_each(|(_, cells)| read_label(cells, parsed));
        parsed.has_title |=
            sheet.name == EXPORTED_SHEET && sheet.rows.contains_key(&1) && header > 1;
        let unused = unused_columns(sheet, header, &columns);
        if !unused.is_empty() {
            let note = t::unused_columns(lang, unused.join(", "));
            parsed.remark(header, format!("{}: {note}.", place(sheet, header)));
        }
        for (&number, cells) in
            sheet.rows.range(header..).filter(|(_, it)| **it != sheet.rows[&header])
        {
            let row = Row { cells, columns: &columns, exported: sheet.name == EXPORTED_SHEET };
            let is_help = row.cell(Field::Question).to_lowercase().starts_with(QUIZIZZ_HELP);
            if row.is_blank() || (is_help && !row.exported) {
                continue;
            }
            parsed.take(number, &place(sheet, number), |entry| {
                let filled = row.fill(entry);
                let spilt = sheet.widths.get(&header).is_some_and(|&width| cells.len() > width);
                if spilt { Err(t::extra_cells(lang).into()) } else { filled }
            })?;
        }
    }
    Ok(())
}

/// The first row that names three columns, or failing that two: a title can begin like two.
fn header_of(sheet: &Sheet) -> Option<(usize, Columns)> {
    let header = |(&row, cells): (&usize, &Vec<String>)| {
        let in_two_rows = sheet
            .rows
            .get(&row.saturating_add(1))
            .and_then(|below| Columns::of(&stacked(cells, below)?));
        in_two_rows.map(|it| (row + 1, it)).or_else(|| Some((row, Columns::of(cells)?)))
    };
    let headers = || sheet.rows.iter().filter_map(header);
    headers().find(|(_, columns)| columns.known_count() > 2).or_else(|| headers().next())
}

/// A merged «Варианты ответов» has only the options' letters in the row below it.
fn stacked<'a>(above: &'a [String], below: &'a [String]) -> Option<Vec<&'a str>> {
    let filled = Vec::from_iter(below.iter().map(|it| it.trim()).filter(|it| !it.is_empty()));
    let labelling = Labelling::of(&filled);
    let counts_up =
        filled.iter().enumerate().all(|(at, label)| labelling.position(label) == Some(at));
    let cell = |row: &'a [String], column: usize| {
        row.get(column).map(String::as_str).filter(|it| !it.is_empty())
    };
    let merged = (0..above.len().max(below.len()))
        .map(|it| cell(below, it).or(cell(above, it)).unwrap_or_default());
    (counts_up && filled.len() > 1).then(|| merged.collect())
}

/// Above the header, a row can give the title or the cover.
fn read_label(cells: &[String], parsed: &mut Parsed) {
    let [label, value, rest @ ..] = cells else { return };
    let label = label.trim().trim_end_matches(':').to_lowercase();
    let is = |name: fn(Lang) -> &'static str| {
        Lang::ALL.iter().any(|&it| name(it).to_lowercase() == label)
    };
    if is(t::title) {
        parsed.quiz.title.clone_from(value);
    } else if is(t::cover) && is_id(value) {
        let alt = rest.first().cloned().unwrap_or_default();
        parsed.quiz.cover = Some(Picture { id: value.clone(), alt });
    }
}

/// Those that hold something, by header or else by letter. Bare row numbers are no loss.
fn unused_columns(sheet: &Sheet, header: usize, columns: &Columns) -> Vec<String> {
    let below = || sheet.rows.range(header..).skip(1).map(|(_, cells)| cells);
    let width = sheet.widths.get(&header).copied().or(below().map(Vec::len).max()).unwrap_or(0);
    let name = |column: usize| {
        let title = sheet.rows[&header].get(column).filter(|title| !title.is_empty());
        let counts = |cell: &String| title.is_none() && cell.trim().parse::<usize>().is_ok();
        let lost = below().filter_map(|it| it.get(column)).any(|it| !it.is_empty() && !counts(it));
        let letter = || rust_xlsxwriter::utility::column_number_to_name(column as u16);
        lost.then(|| title.map_or_else(letter, |title| excerpt(title)))
    };
    let unused =
        (0..width).filter(|&column| columns.fields.get(column).is_none_or(Option::is_none));
    unused.filter_map(name).collect()
}
