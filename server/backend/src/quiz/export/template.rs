//! The workbook that a host fills in: an example of each kind, and a sheet of help.

use rust_xlsxwriter::{Format, Workbook};
use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::{Example, Kind, QuestionDraft};
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::files as t;
use stihia_shared::text::Lang;

use super::quiz::write_table;
use super::{ExportError, File, file_name};

pub fn template_file(lang: Lang) -> Result<File, ExportError> {
    let example = |kind: Kind| {
        let Example { cells, correct } = kind.example();
        let mut texts = cells(lang).split('|').map(String::from);
        let text = texts.next().unwrap_or_default();
        let mut question =
            QuestionDraft { kind, text, correct: correct.into(), ..QuestionDraft::default() };
        *question.listed_mut() = texts.collect();
        question
    };
    let mut workbook = Workbook::new();
    write_table(
        workbook.add_worksheet().set_name(t::questions_sheet(lang))?,
        0,
        &Kind::ALL.map(example),
        lang,
    )?;

    let help = workbook.add_worksheet().set_name(t::help_sheet(lang))?.set_column_width(0, 120)?;
    let lines = [t::help_rows, t::help_correct, t::help_typed, t::help_order, t::help_bonuses];
    let bonuses = Bonus::ALL.map(|it| format!("• {}. {}", it.name(lang), it.rule(lang, &CLASSIC)));
    for (row, line) in (0..).zip(lines.map(|line| line(lang).to_owned()).into_iter().chain(bonuses))
    {
        help.write_string_with_format(row, 0, line, &Format::new().set_text_wrap())?;
    }
    Ok(File {
        name: file_name(t::template_name(lang), "xlsx"),
        bytes: workbook.save_to_buffer()?.into(),
    })
}
