//! Gathers each question's options and key, from its columns, from a list or from several rows.

use stihia_shared::quiz::content::OPTION_COUNT;
use stihia_shared::quiz::text::import as t;
use stihia_shared::quiz::wire::Field;

use super::grid::{EXPORTED_SHEET, Sheet, cell, filled_count};
use super::plan::Plan;
use crate::quiz::import::key::{Slots, mark_of, truth_of};
use crate::quiz::import::labels::Labelling;
use crate::quiz::import::lists;

const QUIZIZZ_HELP: &str = "text of the question";

/// One question, as its rows hold it.
#[derive(Default)]
pub struct Held<'a> {
    /// Its first row.
    pub number: usize,
    pub cells: &'a [String],
    pub pictures: &'a [(usize, String)],
    pub round: &'a str,
    pub text: String,
    /// Blank ones keep their places.
    pub options: Vec<String>,
    pub labelling: Labelling,
    pub wrong: Vec<String>,
    pub key: String,
    /// The right options, where they are marked rather than named.
    pub marked: Option<Vec<usize>>,
    /// Answers to type, each of which came with its share of the credit.
    pub weighed: Vec<(String, bool)>,
    /// The key is to be read as true or false if it can be.
    pub takes_truth: bool,
}

impl Held<'_> {
    pub fn lone_cell(&self) -> Option<&str> {
        self.cells.last().map(|it| it.trim()).filter(|_| filled_count(self.cells) == 1)
    }

    fn is_typed(&self) -> bool {
        self.options.iter().all(String::is_empty) && self.wrong.is_empty() && !self.key.is_empty()
    }
}

pub fn gather<'a>(sheet: &'a Sheet, plan: &mut Plan) -> Vec<Held<'a>> {
    let (columns, exported) = (&plan.columns, sheet.name == EXPORTED_SHEET);
    let question =
        |cells: &'a [String]| columns.first(Field::Question).map_or("", |it| cell(cells, it));
    let rows = plan
        .body(sheet)
        .filter(|(_, it)| exported || !question(it).to_lowercase().starts_with(QUIZIZZ_HELP));
    let rows = Vec::from_iter(rows);
    let listed = [columns.all(Field::Option), columns.all(Field::Options)].concat();
    let goes_on = |above: &(usize, &'a [String]), row: &(usize, &'a [String])| {
        matches!(listed[..], [only] if !cell(row.1, only).is_empty() && !cell(above.1, only).is_empty()
            && [question(above.1), ""].contains(&question(row.1))
            && (columns.has(Field::Mark) || lists::split(cell(row.1, only)).0.len() < 3))
    };
    let mut guesses = Vec::new();
    let groups = rows.chunk_by(|above, row| !exported && goes_on(above, row));
    let mut held =
        Vec::from_iter(groups.map(|group| hold(sheet, plan, group, &listed, &mut guesses)));
    guesses.sort_unstable();
    guesses.dedup();
    plan.guesses.extend(guesses.into_iter().map(String::from));
    settle_truths(&mut held, plan);
    let alphabet = Labelling::alphabet_of(
        held.iter().filter(|it| !it.options.contains(&it.key)).map(|it| &*it.key),
    );
    held.iter_mut().for_each(|it| it.labelling = it.labelling.for_key(&it.key, alphabet));
    held
}

fn hold<'a>(
    sheet: &'a Sheet,
    plan: &Plan,
    group: &[(usize, &'a [String])],
    listed: &[usize],
    guesses: &mut Vec<&'static str>,
) -> Held<'a> {
    let (columns, (number, cells)) = (&plan.columns, group[0]);
    let exported = sheet.name == EXPORTED_SHEET;
    let tidy = |text: &'a str| if exported { text } else { text.trim() };
    let first =
        |field| group.iter().find_map(|(_, it)| columns.cells(it, field).next()).map_or("", tidy);
    let slot = |column: &Option<usize>| {
        column.and_then(|it| cells.get(it)).map_or("", |it| tidy(it)).into()
    };
    let mut held = Held {
        number,
        cells,
        pictures: sheet.pictures.get(&number).map_or(&[], |it| it),
        round: first(Field::Round),
        text: first(Field::Question).into(),
        options: columns.options.iter().map(slot).collect(),
        labelling: columns.labelling,
        wrong: columns.cells(cells, Field::Wrong).map(|it| it.trim().into()).collect(),
        key: first(Field::Correct).into(),
        ..Held::default()
    };
    if exported {
        return held;
    }
    let mut split = |list: &str| {
        let (items, by_commas) = lists::split(list);
        guesses.extend(by_commas.then(|| t::split_at_commas(plan.lang)));
        items
    };
    // Where each option stands, to see whether it is highlighted.
    let mut places =
        Vec::from_iter(columns.options.iter().map(|it| (number, it.unwrap_or(usize::MAX))));
    let marks = Vec::from_iter(
        group.iter().map(|(_, it)| columns.cells(it, Field::Mark).next().unwrap_or_default()),
    );
    match *listed {
        [only] if group.len() > 1 => {
            held.options = group.iter().map(|(_, it)| cell(it, only).into()).collect();
            places = group.iter().map(|(number, _)| (*number, only)).collect();
        }
        [only] if !marks[0].is_empty() => {
            let shares = marks[0].split(';').map(|it| mark_of(it) == Some(true));
            held.weighed =
                cell(cells, only).split(';').map(|it| it.trim().into()).zip(shares).collect();
        }
        [only] => (held.options, places) = (split(cell(cells, only)), Vec::new()),
        _ => held.options.extend(columns.cells(cells, Field::Options).flat_map(&mut split)),
    }
    if let ([list], 1) = (&held.wrong[..], columns.all(Field::Wrong).len()) {
        held.wrong = split(list);
    }
    // A column of all the options can be headed as the wrong ones, and the other way round.
    held.wrong.retain(|it| *it != held.key);
    if held.is_typed() || (held.key.is_empty() && held.options.iter().all(String::is_empty)) {
        take_options_from_text(&mut held);
    }
    if held.key.is_empty() {
        let beside = Vec::from_iter(columns.all(Field::Mark).into_iter().map(|it| cell(cells, it)));
        let marks = if beside.len() > 1 { beside } else { marks };
        let by_column =
            Vec::from_iter((0..marks.len()).filter(|&it| mark_of(marks[it]) == Some(true)));
        let bold = sheet
            .highlighted(&places)
            .filter(|_| !columns.has(Field::Correct) && !columns.has(Field::Kind));
        held.marked = Some(by_column)
            .filter(|it| !it.is_empty())
            .or_else(|| lists::take_marks(&mut held.options));
        guesses
            .extend((held.marked.is_none() && bold.is_some()).then(|| t::bold_is_right(plan.lang)));
        held.marked = held.marked.take().or(bold);
    }
    held.labelling = lists::take_labels(&mut held.options).unwrap_or(held.labelling);
    held
}

/// A flashcard, and many a host, lists the options under the question in its own cell.
fn take_options_from_text(held: &mut Held) {
    let lines = Vec::from_iter(held.text.lines().flat_map(lists::options_on).map(String::from));
    let is_list = |&from: &usize| lists::take_labels(&mut lines[from..].to_vec()).is_some();
    let nearest = lines.len().saturating_sub(*OPTION_COUNT.end()).max(1);
    let Some(from) = (nearest..lines.len()).find(is_list) else { return };
    let mut options = lines[from..].to_vec();
    let labelling = lists::take_labels(&mut options).unwrap_or_default();
    // A blitz has numbered parts too, and an answer of its own.
    if held.key.is_empty() || (Slots { texts: &options, labelling }).fits(&held.key) {
        (held.text, held.options) = (lines[..from].join("\n"), lines[from..].into());
    }
}

/// «Правда» can be a newspaper, and 1 a sum. The other rows tell.
fn settle_truths(rows: &mut [Held], plan: &mut Plan) {
    let keys = Vec::from_iter(rows.iter().filter(|it| it.is_typed()).map(|it| it.key.clone()));
    let are_bits =
        keys.iter().all(|it| it == "0" || it == "1") && keys.iter().any(|it| *it != keys[0]);
    let are_usual = 4 * keys.iter().filter(|it| truth_of(it).is_some()).count() >= keys.len();
    if are_bits && !plan.columns.has(Field::Kind) && plan.columns.options.is_empty() {
        rows.iter_mut()
            .filter(|it| it.is_typed())
            .for_each(|it| it.key = (it.key == "1").to_string());
        plan.guesses.push(t::ones_are_true(plan.lang).into());
    }
    for row in rows {
        let is_plain =
            ["да", "нет", "yes", "no", "true", "false"].contains(&&*row.key.to_lowercase());
        row.takes_truth = are_bits || are_usual || (is_plain && row.text.ends_with('?'));
    }
}
