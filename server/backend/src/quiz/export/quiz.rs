//! A quiz as a file that imports as the same quiz.

use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};
use stihia_shared::quiz::content::{Kind, QuestionDraft, QuizDraft};
use stihia_shared::quiz::text::files as t;
use stihia_shared::quiz::wire::QuizFormat;
use stihia_shared::text::Lang;

use super::{ExportError, File, file_name, header_format, text_format};
use crate::quiz::import::EXPORTED_SHEET;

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

pub(super) fn write_table(
    sheet: &mut Worksheet,
    top: u32,
    questions: &[QuestionDraft],
    lang: Lang,
) -> Result<(), XlsxError> {
    let answers = questions.iter().map(|it| it.listed().len()).fold(USUAL_ANSWERS, usize::max);
    let mut columns = vec![(t::question(lang).to_owned(), 48)];
    columns.extend((1..=answers).map(|number| (t::answer(lang, number), 20)));
    let rest = [
        (t::correct(lang), 10),
        (t::time(lang), 9),
        (t::points(lang), 9),
        (t::bonuses(lang), 22),
        (t::explanation(lang), 40),
        (t::kind(lang), 19),
        (t::tolerance(lang), 11),
        (t::exact(lang), 14),
    ];
    let pictured = questions.iter().any(|it| it.picture.is_some());
    let pictures = [(t::picture(lang), 34), (t::alt(lang), 30)].into_iter().filter(|_| pictured);
    columns.extend(rest.into_iter().chain(pictures).map(|(name, width)| (name.to_owned(), width)));
    let (draft_column, is_unfinished) =
        (columns.len() as u16, |it: &QuestionDraft| it.check().is_err());
    columns
        .extend(questions.iter().any(is_unfinished).then(|| (t::draft_answers(lang).into(), 20)));
    let time_column = answers as u16 + 2;
    for (column, (name, width)) in (0..).zip(columns) {
        sheet.set_column_width(column, width)?.write_string_with_format(
            top,
            column,
            name,
            &header_format(),
        )?;
        if !(time_column..time_column + 2).contains(&column) {
            sheet.set_column_format(column, &text_format())?;
        }
    }
    sheet.set_freeze_panes(top + 1, 1)?;

    let number = Format::new().set_align(FormatAlign::Top).set_align(FormatAlign::Left);
    for (row, question) in (top + 1..).zip(questions) {
        write_texts(sheet, row, cells(question, answers, lang).iter().map(String::as_str))?;
        sheet.write_number_with_format(row, time_column, question.time_s as f64, &number)?;
        sheet.write_number_with_format(row, time_column + 1, question.points as f64, &number)?;
        if is_unfinished(question) {
            let count = question.listed().len().to_string();
            sheet.write_string_with_format(row, draft_column, count, &text_format())?;
        }
    }
    Ok(())
}

/// With the time and the points left blank, which are numbers.
fn cells(question: &QuestionDraft, answers: usize, lang: Lang) -> Vec<String> {
    let mut cells = [std::slice::from_ref(&question.text), question.listed()].concat();
    cells.resize(1 + answers, String::new());
    let correct = question.correct.iter().filter(|_| !question.kind.is_typed());
    let plain = question.kind == Kind::Choice;
    let picture = question.picture.clone();
    let (id, alt) = picture.map(|picture| (picture.id, picture.alt)).unwrap_or_default();
    cells.extend([
        Vec::from_iter(correct.map(|option| option.saturating_add(1).to_string())).join(", "),
        String::new(),
        String::new(),
        Vec::from_iter(question.bonuses.iter().map(|bonus| bonus.name(lang))).join(", "),
        question.explanation.clone(),
        if plain { "" } else { question.kind.name(lang) }.into(),
        question.tolerance.clone(),
        if question.exact { t::yes(lang) } else { "" }.into(),
        id,
        alt,
    ]);
    cells
}
