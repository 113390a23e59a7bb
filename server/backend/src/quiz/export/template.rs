//! The workbook that a host fills in: an example of each kind, and a sheet of help.

use rust_xlsxwriter::{Format, Workbook};
use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::{Kind, Question};
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::files as t;
use stihia_shared::text::Lang;

use super::quiz::write_table;
use super::{ExportError, File, file_name};

/// Model-written. Each is its kind, its correct options, and its text and answers in each language.
const EXAMPLES: [(Kind, &[usize], &str, &str); 6] = [
    (
        Kind::Choice,
        &[1],
        "Какое озеро самое глубокое?|Ладожское|Байкал|Виктория|Титикака",
        "Which lake is the deepest?|Ladoga|Baikal|Victoria|Titicaca",
    ),
    (
        Kind::Multiple,
        &[0, 2],
        "Какие из этих планет — газовые гиганты?|Юпитер|Марс|Сатурн|Венера",
        "Which of these planets are gas giants?|Jupiter|Mars|Saturn|Venus",
    ),
    (Kind::TrueFalse, &[0], "Лёд легче воды.|Правда|Ложь", "Ice is lighter than water.|True|False"),
    (
        Kind::Text,
        &[],
        "Как называется высочайшая гора Земли?|Эверест|Джомолунгма",
        "What is the highest mountain on Earth?|Everest|Chomolungma",
    ),
    (
        Kind::Number,
        &[],
        "В каком году человек впервые полетел в космос?|1961",
        "In what year did a human first fly to space?|1961",
    ),
    (
        Kind::Order,
        &[],
        "Расставьте планеты по удалению от Солнца.|Меркурий|Венера|Земля|Марс",
        "Put the planets in order from the Sun.|Mercury|Venus|Earth|Mars",
    ),
];

pub fn template_file(lang: Lang) -> Result<File, ExportError> {
    let example = |(kind, correct, ru, en): (Kind, &[usize], &str, &str)| {
        let mut texts = lang.pick(ru, en).split('|').map(String::from);
        let text = texts.next().unwrap_or_default();
        let mut question = Question { kind, text, correct: correct.into(), ..Question::default() };
        *question.listed_mut() = texts.collect();
        question
    };
    let mut workbook = Workbook::new();
    write_table(
        workbook.add_worksheet().set_name(t::questions_sheet(lang))?,
        0,
        &EXAMPLES.map(example),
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
