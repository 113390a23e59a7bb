//! Workbooks in which a sheet is not one table: several tables on a sheet, or the key on its own.

use std::collections::HashMap;

use stihia_shared::quiz::text::import as t;
use stihia_shared::quiz::wire::Field;
use stihia_shared::refusal::FileProblem;

use super::columns::Columns;
use super::grid::{EXPORTED_SHEET, MAX_COLUMNS, Sheet, cell, filled_count};
use super::plan::header_of;
use crate::quiz::folded;
use crate::quiz::import::excerpt;
use crate::quiz::import::parsed::Parsed;

const QUESTION_TITLES: [&str; 4] = ["вопрос", "текст вопроса", "question", "question text"];
const KEY_SHEETS: [&str; 6] = ["ответы", "ключ", "ключи", "answers", "key", "answer key"];

fn is_question_title(cell: &str) -> bool {
    cell.len() < 32 && QUESTION_TITLES.contains(&&*folded(cell))
}

/// Tables can stand side by side, or one under another with a header of its own.
pub fn tables_of(sheet: Sheet) -> Vec<Sheet> {
    let Some((_, header, _)) =
        header_of(&sheet).filter(|_| sheet.name != EXPORTED_SHEET && !sheet.is_list)
    else {
        return vec![sheet];
    };
    let titles = &sheet.rows[&header];
    let questions = Vec::from_iter((0..titles.len()).filter(|&it| is_question_title(&titles[it])));
    // A number or a round can stand before each question.
    let lead = questions
        .first()
        .map_or(0, |first| first - titles.iter().position(|it| !it.is_empty()).unwrap_or(0));
    let lefts = Vec::from_iter(
        [0].into_iter().chain(questions.iter().skip(1).map(|it| it - lead)).chain([MAX_COLUMNS]),
    );
    let (mut tops, mut last) = (vec![0], titles);
    for (&number, cells) in
        sheet.rows.range(header..).filter(|(_, it)| it.iter().any(|it| is_question_title(it)))
    {
        if cells != last
            && Columns::of(cells).is_some_and(|it| it.known_count() == filled_count(cells))
        {
            tops.push(number);
            last = cells;
        }
    }
    tops.push(usize::MAX);
    let has_answers =
        |edges: &[usize]| Columns::of(&titles[edges[0]..edges[1].min(titles.len())]).is_some();
    let lefts = if lefts.windows(2).all(has_answers) { lefts } else { vec![0, MAX_COLUMNS] };
    if tops.len() + lefts.len() == 4 {
        return vec![sheet];
    }
    let beside = |rows: &[usize]| {
        Vec::from_iter(lefts.windows(2).map(|it| sheet.part(rows[0]..rows[1], it[0]..it[1])))
    };
    tops.windows(2).flat_map(beside).collect()
}

/// Moves the keys on a sheet of their own into the one table that has numbers and lacks them.
pub fn join_keys(sheets: &mut Vec<Sheet>, parsed: &mut Parsed) -> Result<(), FileProblem> {
    let is_keys = |it: &Sheet| {
        KEY_SHEETS.contains(&&*folded(&it.name)) && it.rows.values().all(|cells| cells.len() <= 2)
    };
    let (Some(at), 2) = (sheets.iter().position(is_keys), sheets.len()) else { return Ok(()) };
    let Some((_, header, columns)) =
        header_of(&sheets[1 - at]).filter(|it| !it.2.has(Field::Correct))
    else {
        return Ok(());
    };
    let keys = sheets.remove(at);
    let by_number = HashMap::<_, _>::from_iter(
        keys.rows.values().map(|it| (cell(it, 0).trim_end_matches('.'), cell(it, 1))),
    );
    let (table, column) = (&mut sheets[0], columns.first(Field::RowNumber));
    let key_of = |((&number, cells), place): ((&usize, &Vec<String>), usize)| {
        let own =
            column.map_or(place.to_string(), |it| cell(cells, it).trim_end_matches('.').into());
        Some((number, *by_number.get(&*own)?))
    };
    let found = Vec::from_iter(table.rows.range(header + 1..).zip(1..).filter_map(key_of));
    let width = table.rows.values().map(Vec::len).max().unwrap_or(0);
    parsed.guess(t::keys_from_sheet(parsed.lang, excerpt(&keys.name)));
    [(header, Field::Correct.name(parsed.lang))]
        .into_iter()
        .chain(found)
        .try_for_each(|(number, key)| table.put(number - 1, width, key))
}
