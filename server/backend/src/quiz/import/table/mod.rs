//! The one reader of every table: ours, Kahoot's, Quizizz's, Blooket's and whatever a host has made.

pub mod anki;
mod columns;
pub mod delimited;
mod extras;
mod grid;
mod guess;
mod headers;
mod key_style;
mod plan;
mod reshape;
mod row;
mod rows;

use stihia_shared::quiz::content::Picture;
use stihia_shared::quiz::text::{files, import as t};
use stihia_shared::quiz::wire::{Field, ImportedTable, column_letter};
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::shortened;

use self::grid::filled_count;
pub use self::grid::{EXPORTED_SHEET, MAX_COLUMNS, Sheet};
use self::plan::Plan;
use super::excerpt;
use super::parsed::Parsed;
use super::text::is_round_title;
use crate::ids::is_id;

/// What a host sees of a table, to tell its columns apart.
const SHOWN_ROWS: usize = 4;
const SHOWN_CHARS: usize = 60;

pub fn has_header(sheet: &Sheet) -> bool {
    plan::header_of(sheet).is_some()
}

/// Every sheet is read, since hosts keep a round on each. Beside a sheet that has a header, one
/// that has none is likelier to hold help or sums.
pub fn read(mut sheets: Vec<Sheet>, parsed: &mut Parsed) -> Result<(), FileProblem> {
    reshape::join_keys(&mut sheets, parsed)?;
    let mut sheets = Vec::from_iter(sheets.into_iter().flat_map(reshape::tables_of));
    let (lang, mut plans) = (parsed.lang, Vec::new());
    let any_has_header = sheets.iter().any(has_header);
    sheets.iter_mut().filter(|_| !any_has_header).for_each(guess::align_keys);
    for sheet in &sheets {
        match Plan::of(sheet, lang).filter(|_| !any_has_header || has_header(sheet)) {
            Some(plan) => plans.push((sheet, plan)),
            None if sheet.rows.values().any(|cells| cells.len() > 2) => {
                parsed.remark(0, t::headless_sheet(lang, excerpt(&sheet.name)));
            }
            None => {}
        }
    }
    let (several, mut found) = (plans.iter().any(|(it, _)| it.name != plans[0].0.name), Vec::new());
    for (sheet, plan) in plans {
        let shape = (plan.header.is_some(), plan.columns.fields.clone());
        let table = found.iter().position(|it| *it == shape).unwrap_or(found.len());
        found.extend((table == found.len()).then_some(shape));
        let layout = parsed.layouts.get(table).cloned().unwrap_or_default();
        let place = |row| match (sheet.is_list, several) {
            (true, _) => files::at_question(lang, row),
            (_, true) => t::at_sheet_row(lang, excerpt(&sheet.name), row),
            _ => t::at_row(lang, row),
        };
        let mut plan = plan.corrected(sheet, &layout);
        read_sheet(sheet, &mut plan, &place, parsed)?;
        match parsed.tables.get_mut(table) {
            Some(alike) => alike.sheets.push(sheet.name.clone()),
            None => parsed.tables.push(shown(sheet, &plan)),
        }
    }
    if found.is_empty() { Err(FileProblem::UnknownForm) } else { Ok(()) }
}

fn read_sheet(
    sheet: &Sheet,
    plan: &mut Plan,
    place: &dyn Fn(usize) -> String,
    parsed: &mut Parsed,
) -> Result<(), FileProblem> {
    let (lang, exported) = (parsed.lang, sheet.name == EXPORTED_SHEET);
    if is_round_title(&sheet.name) && parsed.last_round() != sheet.name {
        parsed.begin_round(&sheet.name);
    }
    for (&number, cells) in sheet.rows.range(..plan.top) {
        match &cells[cells.len() - 1] {
            title if filled_count(cells) == 1 && is_round_title(title) => parsed.begin_round(title),
            _ if plan.header.is_some() => read_label(cells, parsed),
            _ => parsed.pass_over(number, &place(number), &cells.join(" ")),
        }
    }
    parsed.has_title |= exported && plan.top > 1 && sheet.rows.contains_key(&1);
    let unused = unused_columns(sheet, plan);
    if !unused.is_empty() {
        let note = t::unused_columns(lang, unused.join(", "));
        parsed.remark(plan.top, format!("{}: {note}.", place(plan.top.max(1))));
    }
    let rows = rows::gather(sheet, plan);
    let (style, is_lettered) =
        (key_style::settle(&rows, sheet, plan), key_style::is_lettered(&rows));
    plan.guesses.drain(..).for_each(|guess| parsed.guess(guess));
    let mut round = "";
    for row in &rows {
        let named = row::Row { held: row, columns: &plan.columns, exported, style, is_lettered };
        if ![round, ""].contains(&row.round) {
            round = row.round;
            parsed.begin_round(round);
        }
        match row.lone_cell().filter(|it| !exported && is_round_title(it)) {
            Some(title) => parsed.begin_round(title),
            None if named.is_blank() => {}
            None => parsed.take(row.number, &place(row.number), |entry| {
                let filled = named.fill(entry);
                let spilt = plan.width.is_some_and(|width| row.cells.len() > width);
                if spilt { Err(t::extra_cells(lang).into()) } else { filled }
            })?,
        }
    }
    Ok(())
}

fn shown(sheet: &Sheet, plan: &Plan) -> ImportedTable {
    let rows = Vec::from_iter(sheet.rows.range(plan.header.unwrap_or(plan.top)..).take(SHOWN_ROWS));
    let mut layout = plan.layout();
    let width = rows.iter().map(|(_, cells)| cells.len()).fold(layout.columns.len(), usize::max);
    layout.columns.resize(width, Field::Unused);
    let row = |cells| (0..width).map(|at| shortened(grid::cell(cells, at), SHOWN_CHARS)).collect();
    ImportedTable {
        sheets: vec![sheet.name.clone()],
        layout,
        rows: rows.into_iter().map(|(_, it)| row(it)).collect(),
    }
}

/// Above the header, a row can give the title or the cover.
fn read_label(cells: &[String], parsed: &mut Parsed) {
    let [label, value, rest @ ..] = cells else { return };
    let label = label.trim().trim_end_matches(':').to_lowercase();
    let is = |name: fn(Lang) -> &'static str| {
        Lang::ALL.iter().any(|&it| name(it).to_lowercase() == label)
    };
    if is(files::title) {
        parsed.quiz.title.clone_from(value);
    } else if is(files::cover) && is_id(value) {
        let alt = rest.first().cloned().unwrap_or_default();
        parsed.quiz.cover = Some(Picture { id: value.clone(), alt });
    }
}

/// Those that hold something, by header or else by letter. Bare row numbers are no loss.
fn unused_columns(sheet: &Sheet, plan: &Plan) -> Vec<String> {
    let width = plan.width.or(plan.body(sheet).map(|(_, it)| it.len()).max()).unwrap_or(0);
    let name = |column: usize| {
        let title =
            plan.header.map(|it| grid::cell(&sheet.rows[&it], column)).filter(|it| !it.is_empty());
        let counts =
            |cell: &str| plan.header.is_some() && title.is_none() && cell.parse::<usize>().is_ok();
        let mut cells = plan.body(sheet).map(|(_, it)| grid::cell(it, column));
        let lost = cells.any(|it| !it.is_empty() && !counts(it) && !is_round_title(it));
        lost.then(|| title.map_or_else(|| column_letter(column), excerpt))
    };
    let is_unused =
        |&column: &usize| plan.columns.fields.get(column).is_none_or(|&it| it == Field::Unused);
    (0..width).filter(is_unused).filter_map(name).collect()
}
