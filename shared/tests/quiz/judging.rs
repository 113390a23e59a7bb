//! What counts as the right answer, and the order in which a game shows things.

use proptest::prelude::*;
use serde_json::{Value, json};
use stihia_shared::chance::Seed;
use stihia_shared::quiz::content::{Question, QuestionDraft};
use stihia_shared::quiz::figure::read_figure;

pub fn draft(mut fields: Value) -> QuestionDraft {
    fields["text"] = json!("?");
    serde_json::from_value(fields).unwrap()
}

fn question(fields: Value) -> Question {
    draft(fields).into()
}

fn fits(answer: &str, typed: &str) -> bool {
    question(json!({"kind": "text", "answers": [answer]})).verdict_on(typed, None).unwrap()
}

#[test]
fn case_spacing_punctuation_and_small_typos_are_forgiven() {
    let pairs = [
        ("Пётр I", "петр i"),
        ("Пётр I", "Пётр 1"),
        ("Пётр II", "петрII"),
        ("XX век", "ХХ век"),
        ("Санкт-Петербург", "санкт петербург"),
        ("Санкт-Петербург", "санктпитербурк"),
        ("Байкал", "  Байкл! "),
        ("Байкал", "Бакйал"),
        ("Café", "cafe"),
        ("Apollo 11", "Ａｐｏｌｌｏ１１"),
        ("DiCaprio", "di caprio"),
        ("1 000", "1000"),
        ("3,14", "3.14"),
        ("1941–1945", "1941 - 1945"),
        ("1941–1945", "1941 -1945"),
        ("2, 3, 5", "2,3,5"),
        ("12.04.1961", "12 04 1961"),
        ("0,5", ".5"),
        ("A+", "a +"),
        ("Ту-144", "ту 144"),
        ("🔥", " 🔥"),
    ];
    for (answer, typed) in pairs {
        assert!(fits(answer, typed), "{typed} for {answer}");
    }
}

#[test]
fn numbers_numerals_and_short_words_are_exact() {
    let pairs = [
        ("1945", "1946"),
        ("Олимпиада 1980", "Олимпиада 1984"),
        ("Пётр I", "Пётр II"),
        ("Людовик XIV", "Людовик XVI"),
        ("Людовик XIV", "Людовик"),
        ("3.14", "314"),
        ("1/2", "12"),
        ("-5", "5"),
        ("x=-5", "x=5"),
        ("5", "—5"),
        ("5", ".5"),
        ("10²", "102"),
        ("2+2", "22"),
        ("3/4", "3.4"),
        ("Li", "51"),
        ("мой", "мои"),
        ("Иран", "Ирак"),
        ("Австралия", "Австрия"),
        ("Гамбия", "Замбия"),
        ("Витамин А", "Витамин В"),
        ("C++", "C#"),
        ("🔥", "💧"),
        ("Байкал", "?"),
    ];
    for (answer, typed) in pairs {
        assert!(!fits(answer, typed), "{typed} for {answer}");
    }
}

#[test]
fn an_exact_question_forgives_case_but_no_typo() {
    let exact = question(json!({"kind": "text", "answers": ["Исландия"], "exact": true}));
    assert_eq!(
        ["исландия", "Ирландия"].map(|it| exact.verdict_on(it, None).unwrap()),
        [true, false]
    );
}

#[test]
fn a_number_is_read_as_people_type_it() {
    let cases = [
        ("1 642", "1642"),
        ("−3,50", "-3.5"),
        (",5", "0.5"),
        ("+7.", "7"),
        ("1,234,567", "1234567"),
        ("1.234,5", "1234.5"),
        ("1,234.5", "1234.5"),
    ];
    for (typed, value) in cases {
        assert_eq!(read_figure(typed).unwrap().to_string(), value);
    }
    for typed in ["", "-", "семь", "12 м", "1.2.3", "1e9", "1_0", "--1", &"9".repeat(25)] {
        assert_eq!(read_figure(typed), None, "{typed}");
    }
}

#[test]
fn a_tolerance_includes_its_edges() {
    let pi = question(json!({"kind": "number", "answers": ["3.1415"], "tolerance": "0,0005"}));
    let verdicts =
        ["3.141", "3,142", "3.14099", "3.14201"].map(|it| pi.verdict_on(it, None).unwrap());
    assert_eq!(verdicts, [true, true, false, false]);
    assert_eq!(pi.verdict_on("three", None).unwrap_err().field, "text");
    let depth = question(json!({"kind": "number", "answers": ["1642"]}));
    assert_eq!(["1,642", "1643"].map(|it| depth.verdict_on(it, None).unwrap()), [true, false]);
}

#[test]
fn each_kind_names_its_own_faults() {
    let cases = [
        (json!({"kind": "text"}), vec!["answers"]),
        (
            json!({"kind": "number", "answers": ["384,400"], "tolerance": "1,000"}),
            vec!["answers[0]", "tolerance"],
        ),
        (
            json!({"kind": "number", "answers": ["x"], "tolerance": "y"}),
            vec!["answers[0]", "tolerance"],
        ),
        (json!({"kind": "true_false", "options": ["a", "b"], "correct": [0, 1]}), vec!["correct"]),
        (json!({"kind": "order", "options": ["a", "b", "a"]}), vec!["options[2]"]),
        (json!({"kind": "order", "options": ["a", "b", "c"], "correct": [1, 0]}), vec!["correct"]),
        (json!({"options": ["", "b"], "time_s": 1}), vec!["options[0]", "correct", "time_s"]),
    ];
    for (fields, faults) in cases {
        assert_eq!(Vec::from_iter(draft(fields).faults().into_iter().map(|it| it.field)), faults);
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn an_answer_fits_itself_in_any_case_and_spacing(words in prop::collection::vec("[а-яёa-z]{1,9}|[0-9]{1,4}", 1..5)) {
        let answer = words.join(" ");
        prop_assert!(fits(&answer, &words.join("  ").to_uppercase().replace('Ё', "Е")));
        let numbers_touch = words.windows(2).any(|pair| pair.iter().all(|it| it.parse::<u32>().is_ok()));
        prop_assert!(numbers_touch || fits(&answer, &words.concat()));
    }

    #[test]
    fn another_number_never_fits(word in "[а-я]{2,20}", ours in 0..3_000, theirs in 0..3_000) {
        let (answer, typed) = (format!("{word} {ours}"), format!("{word} {theirs}"));
        prop_assert_eq!(fits(&answer, &typed), ours == theirs);
    }

    #[test]
    fn any_text_gets_a_verdict_that_holds_both_ways(ours in "\\PC{0,12}", theirs in "\\PC{0,12}") {
        prop_assert!(fits(&ours, &ours));
        prop_assert_eq!(fits(&ours, &theirs), fits(&theirs, &ours));
    }

    #[test]
    fn mixing_keeps_the_answer_and_hides_an_order(seed: u8, count in 3..=10_usize, ordered: bool) {
        let options = Vec::from_iter((0..count).map(|it| it.to_string()));
        let (kind, correct) = if ordered { ("order", vec![]) } else { ("choice", vec![1]) };
        let written = question(json!({"kind": kind, "options": options, "correct": correct}));
        let mut shown = written.clone();
        shown.arrange(&Seed([seed; 32]), 0, true);
        prop_assert_eq!(shown.key_texts(), written.key_texts());
        prop_assert_eq!(shown.body.judge_options(shown.body.key()), Ok(true));
        prop_assert!(!ordered || shown.body.options() != written.body.options());
    }
}
