//! The workbook that a host fills in: an example of each kind, and a sheet of help.

use rust_xlsxwriter::{Format, Workbook};
use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::{Example, Kind, QuestionDraft};
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::files as t;
use stihia_shared::text::Lang;

use super::quiz::write_table;
use super::{ExportError, File, file_name};

/// `None` for a kind that a table cannot hold.
fn example(kind: Kind, lang: Lang) -> Option<QuestionDraft> {
    let Example { cells, correct } = kind.example()?;
    let mut texts = cells(lang).split('|').map(String::from);
    let (text, time_s) = (texts.next().unwrap_or_default(), kind.time_s());
    let mut item =
        QuestionDraft { kind, text, time_s, correct: correct.into(), ..Default::default() };
    for text in texts {
        let (own, matched) = text.split_once('=').unzip();
        item.listed_mut().push(own.unwrap_or(&text).into());
        item.matches.extend(matched.map(String::from));
    }
    Some(item)
}

/// A slider with stakes and notes, which brings their columns into the template.
fn final_example(lang: Lang) -> QuestionDraft {
    QuestionDraft {
        kind: Kind::Number,
        text: t::example_slider(lang).into(),
        answers: vec!["330".into()],
        tolerance: "10".into(),
        min: "100".into(),
        max: "500".into(),
        step: "5".into(),
        wager: true,
        topic: t::example_topic(lang).into(),
        notes: t::example_notes(lang).into(),
        ..Default::default()
    }
}

pub fn template_file(lang: Lang) -> Result<File, ExportError> {
    let mut kinds = Kind::ALL;
    // A round's title belongs above its questions.
    kinds.sort_by_key(|&kind| kind != Kind::Round);
    let examples = kinds.into_iter().filter_map(|kind| example(kind, lang));
    let examples = Vec::from_iter(examples.chain([final_example(lang)]));
    let mut workbook = Workbook::new();
    write_table(workbook.add_worksheet().set_name(t::questions_sheet(lang))?, 0, &examples, lang)?;

    let help = workbook.add_worksheet().set_name(t::help_sheet(lang))?.set_column_width(0, 120)?;
    let lines = [
        t::help_rows,
        t::help_correct,
        t::help_typed,
        t::help_order,
        t::help_pairs,
        t::help_numbers,
        t::help_programme,
        t::help_stakes,
        t::help_media,
        t::help_bonuses,
    ];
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
