//! A quiz as a file that imports as the same quiz.

use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};
use stihia_shared::quiz::content::{DEFAULT_POINTS, Kind, QuestionDraft, QuizDraft};
use stihia_shared::quiz::text::files as t;
use stihia_shared::quiz::wire::QuizFormat;
use stihia_shared::text::Lang;

use super::{ExportError, File, file_name, header_format, text_format};
use crate::quiz::import::EXPORTED_SHEET;
use crate::quiz::media_cell::MediaCell;

/// The columns of answers that a table has even if no question fills them.
const USUAL_ANSWERS: usize = 4;
/// A spreadsheet's limit, which only an unfinished draft can pass.
const MAX_CELL_CHARS: usize = 32_767;

pub fn quiz_file(quiz: &QuizDraft, format: QuizFormat, lang: Lang) -> Result<File, ExportError> {
    let name = file_name(&quiz.title, format.extension());
    if format == QuizFormat::Json {
        return Ok(File { name, bytes: serde_json::to_vec_pretty(quiz)?.into() });
    }
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(EXPORTED_SHEET)?;
    write_texts(sheet, 0, [t::title(lang), &quiz.title])?;
    if let Some(cover) = &quiz.cover {
        write_texts(sheet, 1, [t::cover(lang), &cover.id, &cover.alt])?;
    }
    write_table(sheet, 2, &quiz.questions, lang)?;
    Ok(File { name, bytes: workbook.save_to_buffer()?.into() })
}

fn write_texts<'a>(
    sheet: &mut Worksheet,
    row: u32,
    texts: impl IntoIterator<Item = &'a str>,
) -> Result<(), XlsxError> {
    for (column, text) in (0..).zip(texts).filter(|(_, text)| !text.is_empty()) {
        let fitting: String = text.chars().take(MAX_CELL_CHARS).collect();
        sheet.write_string_with_format(row, column, fitting, &text_format())?;
    }
    Ok(())
}

/// Columns, each with its name and its width, and their cells for an item.
type Group = (Vec<(String, u16)>, Box<dyn Fn(&QuestionDraft) -> Vec<String>>);

fn group<const N: usize>(
    columns: [(&str, u16); N],
    cells: impl Fn(&QuestionDraft) -> [String; N] + 'static,
) -> Group {
    (columns.map(|(name, width)| (name.into(), width)).into(), Box::new(move |it| cells(it).into()))
}

/// A column for each of `count` texts.
fn numbered(
    count: usize,
    name: impl Fn(usize) -> String,
    list: fn(&QuestionDraft) -> &[String],
) -> Group {
    let cell = move |item: &QuestionDraft, at| list(item).get(at).cloned().unwrap_or_default();
    let columns = (1..=count).map(|number| (name(number), 20)).collect();
    (columns, Box::new(move |item| (0..count).map(|at| cell(item, at)).collect()))
}

/// Those that every table has. The time and the points are left blank, since they are numbers.
fn usual_columns(answers: usize, lang: Lang) -> [Group; 3] {
    let columns = [
        (t::correct(lang), 10),
        (t::time(lang), 9),
        (t::points(lang), 9),
        (t::bonuses(lang), 22),
        (t::explanation(lang), 40),
        (t::kind(lang), 19),
        (t::tolerance(lang), 11),
        (t::exact(lang), 14),
    ];
    let cells = move |item: &QuestionDraft| {
        let correct = item.correct.iter().filter(|_| !item.kind.is_typed());
        [
            Vec::from_iter(correct.map(|option| option.saturating_add(1).to_string())).join(", "),
            String::new(),
            String::new(),
            Vec::from_iter(item.bonuses.iter().map(|bonus| bonus.name(lang))).join(", "),
            item.explanation.clone(),
            if item.kind == Kind::Choice { "" } else { item.kind.name(lang) }.into(),
            item.tolerance.clone(),
            yes_or_blank(item.exact, lang),
        ]
    };
    [
        group([(t::question(lang), 48)], |it| [it.text.clone()]),
        numbered(answers, |number| t::answer(lang, number), QuestionDraft::listed),
        group(columns, cells),
    ]
}

/// Each group is written only if some item fills it.
fn optional_columns(matches: usize, lang: Lang) -> [Group; 7] {
    [
        numbered(matches, |number| t::pair(lang, number), |it| &it.matches),
        group([(t::min(lang), 11), (t::max(lang), 11), (t::step(lang), 9)], |it| {
            [&it.min, &it.max, &it.step].map(String::clone)
        }),
        group([(t::wager(lang), 9), (t::topic(lang), 20)], move |it| {
            [yes_or_blank(it.wager, lang), it.topic.clone()]
        }),
        group([(t::notes(lang), 40)], |it| [it.notes.clone()]),
        group([(t::picture(lang), 34), (t::alt(lang), 30)], |it| {
            it.picture.clone().map(|picture| [picture.id, picture.alt]).unwrap_or_default()
        }),
        group([(t::media(lang), 34)], |it| [MediaCell::write(it)]),
        group([(t::draft_answers(lang), 20)], |it| {
            [it.check().map_or_else(|_| it.listed().len().to_string(), |()| String::new())]
        }),
    ]
}

fn yes_or_blank(flag: bool, lang: Lang) -> String {
    if flag { t::yes(lang) } else { "" }.into()
}

pub(super) fn write_table(
    sheet: &mut Worksheet,
    top: u32,
    items: &[QuestionDraft],
    lang: Lang,
) -> Result<(), XlsxError> {
    let answers = items.iter().map(|it| it.listed().len()).fold(USUAL_ANSWERS, usize::max);
    let matches = items.iter().map(|it| it.matches.len()).fold(USUAL_ANSWERS, usize::max);
    let is_filled = |(_, cells): &Group| items.iter().flat_map(cells).any(|it| !it.is_empty());
    let optional = optional_columns(matches, lang).into_iter().filter(is_filled);
    let groups = Vec::from_iter(usual_columns(answers, lang).into_iter().chain(optional));
    let time_column = answers as u16 + 2;
    for (column, (name, width)) in (0..).zip(groups.iter().flat_map(|(columns, _)| columns)) {
        sheet.set_column_width(column, *width)?;
        sheet.write_string_with_format(top, column, name, &header_format())?;
        if !(time_column..time_column + 2).contains(&column) {
            sheet.set_column_format(column, &text_format())?;
        }
    }
    sheet.set_freeze_panes(top + 1, 1)?;

    let number = Format::new().set_align(FormatAlign::Top).set_align(FormatAlign::Left);
    for (row, item) in (top + 1..).zip(items) {
        let cells = Vec::from_iter(groups.iter().flat_map(|(_, cells)| cells(item)));
        write_texts(sheet, row, cells.iter().map(String::as_str))?;
        if item.kind.is_timed() || item.time_s != item.kind.time_s() {
            sheet.write_number_with_format(row, time_column, item.time_s as f64, &number)?;
        }
        if item.kind.is_scored() || item.points != DEFAULT_POINTS {
            sheet.write_number_with_format(row, time_column + 1, item.points as f64, &number)?;
        }
    }
    Ok(())
}
