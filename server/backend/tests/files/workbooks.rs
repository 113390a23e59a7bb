//! XLSX, XLS and ODS, and files made to do harm.

use rust_xlsxwriter::{ExcelDateTime, Format, FormatScript, Workbook};
use stihia_backend::export::template_file;
use stihia_shared::quiz::content::Kind;
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;

use crate::{import, lines, messages, problem, read};

pub const XLS: &[u8] = include_bytes!("lakes.xls");

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    crate::zipped(&[(name, content)])
}

fn ods(rows: &str) -> Vec<u8> {
    let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let header =
        ["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Correct"].map(cell).concat();
    let table = format!(
        "<table:table table:name=\"Q\"><table:table-row>{header}</table:table-row>{rows}</table:table>"
    );
    zipped("content.xml", table.as_bytes())
}

#[test]
fn kahoot() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_column(
            1,
            1,
            ["Quiz template", "Add questions, at least two answers, and a time limit."],
        )
        .unwrap();
    let header = [
        "Question - max 120 characters",
        "Answer 1 - max 75 characters",
        "Answer 2 - max 75 characters",
        "Answer 3 - max 75 characters",
        "Answer 4 - max 75 characters",
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ];
    sheet.write_row(7, 1, header).unwrap().write_column(8, 0, 1..=100).unwrap();
    sheet
        .write(8, 1, "War's end?")
        .unwrap()
        .write_row(8, 2, [1941, 1945])
        .unwrap()
        .write_row(8, 6, [30, 2])
        .unwrap();
    sheet.write_row(10, 1, ["Rivers?", "Ob", "Elbrus", "Lena"]).unwrap().write(10, 7, 1.3).unwrap();
    let imported = read(workbook.save_to_buffer().unwrap());
    assert_eq!(lines(&imported), ["War's end? | 1941 | *1945", "Rivers? | *Ob | Elbrus | *Lena"]);
    assert_eq!(
        (imported.quiz.questions[0].time_s, imported.quiz.title.as_str(), imported.notes),
        (30, "night", vec![])
    );
}

#[test]
fn cells_read_as_the_host_saw_them() {
    let (mut workbook, shaped) = (Workbook::new(), |code| Format::new().set_num_format(code));
    let (sheet, day) = (workbook.add_worksheet(), ExcelDateTime::from_ymd(1961, 4, 12).unwrap());
    sheet.write_row(0, 0, ["Question", "Correct", "A", "B", "C", "D", "E", "F", "G"]).unwrap();
    sheet
        .write_row(1, 0, ["Q", "A"])
        .unwrap()
        .write(1, 2, 0.1 + 0.2)
        .unwrap()
        .write(1, 3, true)
        .unwrap();
    sheet
        .write_with_format(1, 4, 0.71, &shaped("0%"))
        .unwrap()
        .write_with_format(1, 5, 7, &shaped("000"))
        .unwrap();
    sheet.write_with_format(1, 6, &day, &Format::new().set_num_format_index(14)).unwrap();
    sheet
        .write_with_format(1, 7, &day, &shaped("d mmmm yyyy"))
        .unwrap()
        .write_with_format(1, 8, 2.5, &shaped("0.00"))
        .unwrap();
    let file = workbook.save_to_buffer().unwrap();
    let shown = |lang| lines(&import(&file, "", lang).unwrap());
    assert_eq!(
        shown(Lang::En),
        ["Q | *0.3 | TRUE | 71% | 007 | 1961-04-12 | 12 April 1961 | 2.50"]
    );
    assert_eq!(
        shown(Lang::Ru),
        ["Q | *0,3 | ИСТИНА | 71% | 007 | 12.04.1961 | 12 апреля 1961 | 2,50"]
    );
}

#[test]
fn a_date_before_1900_and_a_huge_number_keep_their_shape() {
    let mut workbook = Workbook::new();
    let sheet = workbook
        .add_worksheet()
        .write_row_matrix(0, 0, [["Question", "Correct", "A", "B"], ["Q", "A", "", ""]])
        .unwrap();
    sheet
        .write_with_format(1, 2, -31_890, &Format::new().set_num_format("dd.mm.yyyy"))
        .unwrap()
        .write(1, 3, 6.02e23)
        .unwrap();
    assert_eq!(lines(&read(workbook.save_to_buffer().unwrap())), ["Q | *1812-09-07 | 6.02E23"]);
}

#[test]
fn a_hidden_ods_sheet_is_left_out_and_a_headless_one_is_told() {
    let row = |cells: [&str; 4]| {
        format!(
            "<table:table-row>{}</table:table-row>",
            cells
                .map(|it| format!("<table:table-cell><text:p>{it}</text:p></table:table-cell>"))
                .concat()
        )
    };
    let (header, question) = (row(["Question", "A", "B", "Correct"]), row(["Q", "a", "b", "1"]));
    let content = format!(
        r#"<style:style style:name="off"><style:table-properties table:display="false"/></style:style>
        <table:table table:name="Shown">{header}{question}</table:table>
        <table:table table:name="Hidden" table:style-name="off">{header}{question}</table:table>
        <table:table table:name="Bare">{question}</table:table>"#
    );
    let imported = read(zipped("content.xml", content.as_bytes()));
    assert_eq!(lines(&imported), ["Q | *a | b"]);
    assert_eq!(messages(&imported, false), ["Sheet “Bare” is left out: it has no header row."]);
}

#[test]
fn every_visible_round_is_read_and_a_far_cell_costs_nothing() {
    let mut workbook = Workbook::new();
    for (name, key) in [("One", "1"), ("Two", "9"), ("Hidden", "1"), ("Three", "2")] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap().set_hidden(name == "Hidden");
        sheet
            .write_row_matrix(0, 0, [["Question", "A", "B", "Correct"], [name, "a", "b", key]])
            .unwrap();
        sheet.write(1_048_575, 16_383, "stray").unwrap();
    }
    let imported = read(workbook.save_to_buffer().unwrap());
    assert_eq!(lines(&imported), ["One | *a | b", "Three | a | *b"]);
    assert!(messages(&imported, true)[0].starts_with("Sheet “Two”, row 2:"));
}

#[test]
fn xls() {
    assert_eq!(
        lines(&read(XLS)),
        ["Глубина Байкала, м? | 730 | *1642", "Какие из них озёра? | *Ладога | Обь | *Онега"]
    );
}

#[test]
fn ods_with_its_repeats_and_shown_values() {
    let imported = read(ods(
        r#"<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>
        <table:table-row><table:table-cell><office:annotation><text:p>check</text:p></office:annotation>
          <text:p>Sea &amp;<text:s/><text:span>ice</text:span></text:p><text:p>cover?</text:p></table:table-cell>
        <table:table-cell office:value-type="percentage" office:value="0.71"><text:p>71%</text:p></table:table-cell>
        <table:table-cell table:number-columns-repeated="2"/>
        <table:table-cell table:number-columns-repeated="2"><text:p>4</text:p></table:table-cell></table:table-row>
        <table:table-row><table:table-cell><text:p>Alone</text:p></table:table-cell></table:table-row>
        <table:table-row table:number-rows-repeated="1048570"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#,
    ));
    assert_eq!(lines(&imported), ["Sea & ice\ncover? | 71% | *4"]);
    assert_eq!(imported.notes[0].row, 5);
}

#[test]
fn the_template_imports_as_one_question_of_each_kind() {
    for lang in Lang::ALL {
        let imported = read(template_file(lang).unwrap().bytes);
        let items = &imported.quiz.questions;
        let lacks = |kind: &Kind| items.iter().all(|it| it.kind != *kind);
        assert_eq!(Vec::from_iter(Kind::ALL.into_iter().filter(lacks)), [Kind::Pin]);
        assert!(items.iter().any(|it| it.wager && it.max == "500" && !it.notes.is_empty()));
        assert_eq!(imported.notes, []);
    }
}

#[test]
fn a_bomb_is_refused_whatever_size_it_declares() {
    let mut bomb = zipped("xl/sharedStrings.xml", &vec![b' '; 41 << 20]);
    assert!(matches!(problem(&bomb), FileProblem::UnpacksTooLarge { .. }));
    let declared = (41_u32 << 20).to_le_bytes();
    while let Some(at) = bomb.windows(4).position(|bytes| bytes == declared) {
        bomb[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
    }
    assert!(matches!(problem(&bomb), FileProblem::UnpacksTooLarge { .. } | FileProblem::Damaged));

    let repeated = ods(r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="16000"><text:p>x</text:p></table:table-cell></table:table-row>"#);
    assert_eq!(problem(repeated), FileProblem::TooManyRows { max: 20_000 });
}

#[test]
fn raised_letters_dotted_dates_and_merged_cells() {
    let (mut workbook, plain) = (Workbook::new(), Format::new());
    let [raised, lowered] = [FormatScript::Superscript, FormatScript::Subscript]
        .map(|it| Format::new().set_font_script(it));
    let (sheet, day) = (workbook.add_worksheet(), ExcelDateTime::from_ymd(1961, 4, 12).unwrap());
    sheet.write_row(0, 0, ["Раунд", "Вопрос"]).unwrap().write(0, 4, "Верный").unwrap();
    sheet
        .merge_range(0, 2, 0, 3, "Варианты ответов", &plain)
        .unwrap()
        .merge_range(1, 0, 2, 0, "Наука", &plain)
        .unwrap();
    sheet
        .write_row(1, 1, ["Тысяча?", "", "103", "1"])
        .unwrap()
        .write_row(2, 1, ["Когда?", "", "", "1"])
        .unwrap();
    sheet.write_rich_string(1, 2, &[(&plain, "10"), (&raised, "3")]).unwrap();
    sheet.write_with_format(2, 2, &day, &Format::new().set_num_format("dd.mm.yyyy")).unwrap();
    sheet
        .write_rich_string(
            2,
            3,
            &[(&plain, "H"), (&lowered, "2"), (&plain, "O & 1"), (&raised, "st")],
        )
        .unwrap();
    let imported = import(&workbook.save_to_buffer().unwrap(), "", Lang::Ru).unwrap();
    assert_eq!(
        lines(&imported),
        ["Round: Наука", "Тысяча? | *10³ | 103", "Когда? | *12.04.1961 | H₂O & 1st"]
    );
}

#[test]
fn options_under_a_merged_question_with_the_right_one_in_bold() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Question", "Options"]).unwrap();
    sheet
        .merge_range(1, 0, 2, 0, "Lake?", &Format::new())
        .unwrap()
        .merge_range(3, 0, 4, 0, "River?", &Format::new())
        .unwrap();
    sheet
        .write(1, 1, "Ob")
        .unwrap()
        .write_with_format(2, 1, "Baikal", &Format::new().set_bold())
        .unwrap();
    sheet
        .write_with_format(3, 1, "Ob", &Format::new().set_background_color("#00FF00"))
        .unwrap()
        .write(4, 1, "Baikal")
        .unwrap();
    let imported = read(workbook.save_to_buffer().unwrap());
    assert_eq!(lines(&imported), ["Lake? | Ob | *Baikal", "River? | *Ob | Baikal"]);
    assert!(crate::guesses(&imported).contains("highlighted"));
}

/// LibreOffice made both from one XLSX.
#[test]
fn xls_and_ods_read_as_they_were_shown() {
    for file in [&include_bytes!("shown.xls")[..], include_bytes!("shown.ods")] {
        assert_eq!(
            lines(&import(file, "", Lang::Ru).unwrap()),
            ["Сколько воды? | *71% | 007", "Сколько воды? | 10³ | *12.04.1961"]
        );
    }
}

#[test]
fn a_key_on_its_own_sheet_or_in_green_among_red() {
    let rows = [["№", "Вопрос", "А", "Б"], ["7", "Раз?", "x", "y"]];
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    workbook.add_worksheet().set_name("Ответы").unwrap().write_row(0, 0, ["7", "Б"]).unwrap();
    assert_eq!(lines(&read(workbook.save_to_buffer().unwrap())), ["Раз? | x | *y"]);

    let (mut workbook, filled) =
        (Workbook::new(), |colour| Format::new().set_background_color(colour));
    let sheet = workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    sheet
        .write_with_format(1, 2, "x", &filled("#FFC7CE"))
        .unwrap()
        .write_with_format(1, 3, "y", &filled("#C6EFCE"))
        .unwrap();
    assert_eq!(lines(&read(workbook.save_to_buffer().unwrap())), ["Раз? | x | *y"]);
}
