//! What holds for any quiz and for any file.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use stihia_backend::export::{quiz_file, template_file};
use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::{Clip, Kind, Picture, QuestionDraft, Quiz, QuizDraft, Target};
use stihia_shared::quiz::wire::{Field, KeyStyle, Layout, QuizFormat};
use stihia_shared::text::Lang;

use crate::containers::{MOODLE, SIQ, WORD_BODY, docx};
use crate::prose::{KEY_AT_END, PACK, SUITE};
use crate::texts::{AIKEN, GIFT};
use crate::workbooks::XLS;
use crate::{import, import_as};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x57_1A1A),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Text that a spreadsheet, or the table reader, could take for something else.
const TRICKY: [&str; 18] = [
    "=1+1",
    "+7",
    "-5",
    "@me",
    "1",
    "2",
    "1, 2",
    "B",
    "007",
    "1945.0",
    "TRUE",
    " padded ",
    "a\r\nb",
    "_x000D_",
    "Question",
    "Text of the question",
    "<r>&amp;</r>",
    "a\u{1}b",
];
const PIECES: [&str; 56] = [
    "Ответ:",
    "Ответы:",
    "Тур 1",
    "Вопрос 2.",
    "Зачёт:",
    "1.",
    "2)",
    "+",
    "*",
    "**",
    "? ",
    "# ",
    "(pic: a.png)",
    "['",
    "]",
    "```",
    "б)",
    "<",
    ">",
    "|",
    "{",
    "}",
    "=",
    "~",
    "#",
    "####",
    "::",
    "\\",
    "%",
    "..",
    ":",
    "[html]",
    "<p>",
    "&#",
    "&amp",
    ";",
    ",",
    "\t",
    "\"",
    "\n",
    "\n\n",
    "A)",
    "Б.",
    "ANSWER:",
    "Вопрос",
    "Ответ 255",
    "Верный",
    "Время",
    "T",
    "1",
    "0",
    "-",
    "ё",
    "İ",
    " ",
    "99999999999999999999",
];

fn any_text() -> impl Strategy<Value = String> {
    let text = prop_oneof![select(&TRICKY).prop_map(String::from), "\\PC{1,30}"];
    text.prop_filter("not blank", |text| !text.trim().is_empty())
}

fn any_picture() -> impl Strategy<Value = Option<Picture>> {
    proptest::option::of(("[0-9a-f]{32}", any_text()).prop_map(|(id, alt)| Picture { id, alt }))
}

prop_compose! {
    fn any_question()(
        kind in select(&Kind::ALL), text in any_text(), mut listed in vec(any_text(), 2..=10),
        order in Just(Vec::from_iter(0..10_usize)).prop_shuffle(), marked in 1..4_usize, flag: bool,
        numbers in vec("-?[0-9]{1,4}([.,][0-9]{1,3})?", 2..4), time_s in 5..=3_600_i64, points in 0..=100_000_i64,
        bonuses in subsequence(&Bonus::ALL, 0..4), explanation in proptest::option::of(any_text()), picture in any_picture(),
        reveal_picture in any_picture(), notes in proptest::option::of(any_text()), topic in proptest::option::of(any_text()), clip in proptest::option::of(200..9_000_i64),
    ) -> QuestionDraft {
        let explanation = explanation.unwrap_or_default();
        let base = QuestionDraft { kind, text, time_s, points, bonuses, explanation, picture, ..QuestionDraft::default() };
        let clip = clip.map(|to_ms| Clip::new("c".repeat(32), 0, to_ms));
        let base = QuestionDraft { clip, reveal_picture: reveal_picture.clone(), notes: notes.unwrap_or_default(), ..base };
        let base = match topic {
            _ if !kind.is_scored() => QuestionDraft { bonuses: vec![], ..base },
            Some(topic) => QuestionDraft { wager: true, topic, bonuses: vec![], ..base },
            None => base,
        };
        let numbered = Vec::from_iter(listed.iter().enumerate().map(|(at, text)| format!("{at}{text}")));
        listed.truncate(if kind == Kind::TrueFalse { 2 } else { 10 });
        let picks = |count| order.iter().copied().filter(|&it| it < listed.len()).take(count).collect();
        match kind {
            Kind::Text => QuestionDraft { answers: listed, exact: flag, ..base },
            Kind::Number if flag => QuestionDraft { answers: vec!["7".into()], min: "-1".into(), max: "9,5".into(), step: "0.5".into(), ..base },
            Kind::Closest => QuestionDraft { answers: numbers[..1].into(), ..base },
            Kind::Match => QuestionDraft { correct: picks(if flag { 10 } else { 0 }), matches: numbered.clone(), options: numbered, ..base },
            Kind::Poll => QuestionDraft { options: listed, ..base },
            Kind::Pin => {
                let target = Some(Target { x: 0.25.into(), y: 0.5.into(), radius: 0.1.into() });
                QuestionDraft { target, picture: Some(Picture { id: "a".repeat(32), alt: String::new() }), ..base }
            }
            Kind::Cloud | Kind::Round | Kind::Slide | Kind::Break => base,
            Kind::Choice if flag && reveal_picture.is_some() => {
                let correct = picks(marked);
                listed[0].clear();
                QuestionDraft { correct, options: listed, option_pictures: vec![reveal_picture], ..base }
            }
            Kind::Number => QuestionDraft { tolerance: numbers[0].clone(), answers: numbers[1..].into(), ..base },
            Kind::Order => QuestionDraft { correct: picks(if flag { 10 } else { 0 }), options: listed, ..base },
            Kind::TrueFalse => QuestionDraft { correct: picks(1), options: listed, ..base },
            Kind::Choice | Kind::Multiple => QuestionDraft { correct: picks(marked), options: listed, ..base },
        }
    }
}

prop_compose! {
    /// As the editor can leave it.
    fn any_unfinished_question()(
        mut question in any_question(), blanks in vec((any::<Index>(), select(&["", " "])), 0..4),
        no_text: bool, no_key: bool, untouched: bool, time_s in select(&[-1, 2, 20, 999_999_999]), points in select(&[-1, 0, 200_000]),
    ) -> QuestionDraft {
        let has_list = !question.listed().is_empty();
        for (at, blank) in blanks.into_iter().filter(|_| has_list) {
            *at.get_mut(question.listed_mut()) = blank.into();
        }
        if no_text {
            question.text.clear();
        }
        if no_key {
            question.correct.clear();
        }
        let time_s = if question.kind.is_timed() { time_s } else { question.time_s };
        let points = if question.kind.is_scored() { points } else { question.points };
        if untouched { QuestionDraft::blank(question.kind, Lang::Ru) } else { QuestionDraft { time_s, points, ..question } }
    }
}

const WORDS: [&str; 9] =
    ["Обь", "Лев Толстой", "1945", "100 рублей", "Ртуть", "C++", "нет", "«Мы»", "Земля и Луна"];
const LETTERS: [&str; 6] = ["а", "б", "в", "г", "д", "е"];

fn written_as(form: usize, number: usize, options: &[&str], right: usize) -> String {
    let each = |write: &dyn Fn(usize, &str, bool) -> String| {
        Vec::from_iter(options.iter().enumerate().map(|(at, it)| write(at, it, at == right)))
    };
    let (text, sign) = (
        format!("Что в коробке {number}?"),
        |is_right: bool, sign: &'static str| if is_right { sign } else { "" },
    );
    let lettered = each(&|at, it, _| format!("{}) {it}", LETTERS[at]));
    match form {
        0 => format!("{number}. {text}\n{}", lettered.join("\n")),
        1 => format!(
            "{number}. {text}\n{}",
            each(&|at, it, on| format!("{}{}) {it}", sign(on, "+"), LETTERS[at])).join("\n")
        ),
        2 => format!(
            "{number}) {text}\n{}",
            each(&|at, it, on| format!("{}) {it}{}", at + 1, sign(on, " *"))).join("\n")
        ),
        3 => format!("{text}\n{}\nОТВЕТ: {}", lettered.join("\n"), LETTERS[right].to_uppercase()),
        4 => format!(
            "Вопрос {number}. {text}\n{}\nПравильный ответ: {}",
            lettered.join(" "),
            lettered[right]
        ),
        5 => format!(
            "# {text}\n{}",
            each(&|_, it, on| format!("{} {it}", if on { "+" } else { "-" })).join("\n")
        ),
        6 => format!(
            "**{number}. {text}**\n{}",
            each(&|at, it, on| format!("- {}) {it}{}", LETTERS[at], sign(on, " ✅"))).join("\n")
        ),
        7 => format!("{text};{};{}", options.join(";"), right + 1),
        _ => format!("{text}\t{}", each(&|_, it, on| format!("{}{it}", sign(on, "*"))).join("\t")),
    }
}

/// Whatever is read can be played, or is said to be a draft.
fn survives(file: &[u8], lang: Lang) {
    if let Some(imported) =
        import(file, "file", lang).ok().filter(|it| !it.quiz.questions.is_empty())
    {
        imported.quiz.check_size().unwrap();
        let kept_as_draft = lang.pick("перенесён как черновик", "kept as a draft");
        if !imported.notes.iter().any(|it| it.message.contains(kept_as_draft)) {
            Quiz::try_from(imported.quiz).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn export_then_import_gives_the_same_quiz(
        title in any_text(), cover in any_picture(), lang in select(&Lang::ALL), other in select(&Lang::ALL),
        questions in vec(any_question().prop_filter("valid", |it| it.check().is_ok()), 1..6),
    ) {
        let quiz = QuizDraft { title, questions, cover };
        for format in [QuizFormat::Xlsx, QuizFormat::Json] {
            let file = quiz_file(&quiz, format, lang).unwrap();
            prop_assert_eq!(&import(&file.bytes, &file.name, other).unwrap().quiz, &quiz);
        }
    }

    #[test]
    fn an_exported_draft_comes_back_as_it_was(
        title in prop_oneof![Just(String::new()), any_text()], lang in select(&Lang::ALL), other in select(&Lang::ALL),
        questions in vec(prop_oneof![any_question(), any_unfinished_question()], 1..5),
    ) {
        let quiz = QuizDraft { title, questions, cover: None };
        let unfinished = quiz.questions.iter().filter(|it| it.check().is_err()).count();
        for format in [QuizFormat::Xlsx, QuizFormat::Json] {
            let file = quiz_file(&quiz, format, lang).unwrap();
            let imported = import(&file.bytes, &file.name, other).unwrap();
            prop_assert_eq!(&imported.quiz, &quiz);
            prop_assert_eq!(imported.notes.len(), unfinished);
        }
    }

    #[test]
    fn a_damaged_workbook_is_survived(old: bool, damage in vec(any::<(Index, u8)>(), 1..12)) {
        let mut file = if old { XLS.into() } else { template_file(Lang::Ru).unwrap().bytes.to_vec() };
        for (at, byte) in damage {
            *at.get_mut(&mut file) = byte;
        }
        survives(&file, Lang::Ru);
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn mangled_text_is_survived(
        start in select(&[
            "", GIFT, AIKEN, PACK, SUITE, KEY_AT_END, MOODLE, SIQ, "Q?;a;b;c;2\nR?;d;e;f;0\n", "#separator:tab\nQ<br>1. a<br>2. b\t2. b\n",
"question,answer,is_correct\nQ, \"a\", True\nQ,b,False\n", "Вопрос;Ответ 1;Ответ 2;Верный;Время;Очки;Тип;Допуск\nQ;a;b;1;20;5;;\nN;3;;;1:00;;Число;1\n",
            r#"{"questions": [{"question": "Q", "answers": [1, 2], "solution": 1, "time": 5}, {"text": "T", "kind": "order", "options": ["a", "b"], "correct": [1, 0]}]}"#,
        ]),
        edits in vec((any::<Index>(), select(&PIECES), 0..3_usize), 0..14), lang in select(&Lang::ALL),
    ) {
        let mut text: Vec<char> = start.chars().collect();
        for (at, piece, removed) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), piece.chars());
        }
        survives(String::from_iter(text).as_bytes(), lang);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mangled_word_document_is_survived(edits in vec((any::<Index>(), select(&PIECES)), 0..6)) {
        let mut texts = Vec::from_iter(WORD_BODY.split("</w:t>").map(String::from));
        let last = texts.len() - 1;
        edits.into_iter().for_each(|(at, piece)| *at.get_mut(&mut texts[..last]) += piece);
        survives(&docx(&texts.join("</w:t>")), Lang::Ru);
    }

    #[test]
    fn any_columns_can_be_pointed_out(
        columns in vec(select(&[Field::Question, Field::Correct, Field::Wrong, Field::Option, Field::Options, Field::Mark, Field::Round, Field::Match, Field::Draft, Field::Unused]), 0..8),
        header: Option<bool>, key in proptest::option::of(select(&KeyStyle::ALL)),
    ) {
        let file = "Вопрос;А;Б;Верный\nQ;a, b;1;2\nQ;c;0\n;;x\n".as_bytes();
        let imported = import_as(file, "", Lang::En, vec![Layout { header, columns, key }]).unwrap();
        prop_assert!(imported.tables[0].rows.iter().all(|row| row.len() == imported.tables[0].layout.columns.len()));
    }

    /// However a test is written down, it is the same test.
    #[test]
    fn every_form_of_a_test_gives_its_key(
        questions in vec((subsequence(&WORDS, 3..=6).prop_shuffle(), any::<Index>()), 4..9), form in 0..9_usize, gap in select(&["\n", "\n\n"]),
    ) {
        let keyed = Vec::from_iter(questions.iter().map(|(options, right)| (options, right.index(options.len()))));
        let written = keyed.iter().zip(1..).map(|(&(options, right), number)| written_as(form, number, options, right));
        let keys = Vec::from_iter(keyed.iter().zip(1..).map(|((_, right), number)| format!("{number}-{}", LETTERS[*right])));
        let ending = if form == 0 { format!("\nОтветы: {}", keys.join(", ")) } else { String::new() };
        let imported = import((Vec::from_iter(written).join(gap) + &ending).as_bytes(), "", Lang::Ru).unwrap();
        let read = Vec::from_iter(imported.items().map(|it| (it.options.clone(), it.correct.clone())));
        let meant = Vec::from_iter(keyed.iter().map(|(options, right)| (Vec::from_iter(options.iter().map(|it| it.to_string())), vec![*right])));
        prop_assert_eq!(read, meant);
    }

    #[test]
    fn random_bytes_are_survived(magic in select(vec![&b""[..], b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"\xFF\xFE"]), rest in vec(any::<u8>(), 0..600)) {
        survives(&[magic, &rest].concat(), Lang::En);
    }
}
