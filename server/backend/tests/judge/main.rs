//! The judge of typed answers, against what a fair host would say.

#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stihia_backend::judge::{means, names_title, verdict};
use stihia_shared::quiz::content::{Kind, Question, QuestionDraft};

fn pairs(file: &str) -> Vec<(&str, &str)> {
    let lines = file.lines().filter_map(|line| line.split_once(" = "));
    lines.flat_map(|(key, typed)| typed.split(" | ").map(move |it| (key, it))).collect()
}

/// Run with `--nocapture` for the shares that `docs/hosting.md` gives.
fn assert_misjudged_at_most(file: &str, is_right: bool, one_in: usize) {
    let all = pairs(file);
    let misjudged = Vec::from_iter(all.iter().filter(|(key, typed)| means(key, typed) != is_right));
    println!("{} of {} misjudged: {misjudged:?}", misjudged.len(), all.len());
    assert!(all.len() > 100 && misjudged.len() * one_in <= all.len());
}

#[test]
fn at_most_one_right_answer_in_twenty_fails() {
    assert_misjudged_at_most(include_str!("right.txt"), true, 20);
}

#[test]
fn at_most_one_wrong_answer_in_thirty_passes() {
    assert_misjudged_at_most(include_str!("wrong.txt"), false, 30);
}

/// These were written once the judge was finished. Tuning it to them would spoil the measure.
#[test]
fn pairs_that_it_was_not_tuned_to_are_judged_nearly_as_well() {
    assert_misjudged_at_most(include_str!("untuned_right.txt"), true, 7);
    assert_misjudged_at_most(include_str!("untuned_wrong.txt"), false, 20);
}

fn question(kind: Kind, key: &str) -> Question {
    QuestionDraft { kind, answers: vec![key.into()], ..QuestionDraft::default() }.into()
}

#[test]
fn a_number_may_be_in_words_or_have_a_unit() {
    let cases = [
        ("7", "семь", Some(true)),
        ("7", "восемь", Some(false)),
        ("1961", "1961 год", Some(true)),
        ("1961", "в 1961 г.", Some(true)),
        ("1961", "тысяча девятьсот шестьдесят один", Some(true)),
        ("71", "71%", Some(true)),
        ("5", "$5", Some(true)),
        ("-40", "минус сорок", Some(true)),
        ("-40", "−40 °C", Some(true)),
        ("40", "-40", Some(false)),
        ("1500000", "1,5 млн", Some(true)),
        ("300", "300 тысяч", Some(true)),
        ("300000", "300 000 км/с", Some(true)),
        ("2300", "two thousand three hundred", Some(true)),
        ("105", "one hundred and five", Some(true)),
        ("20", "XX век", Some(true)),
        ("100", "100 м²", Some(true)),
        ("5", "5 или 6", None),
        ("5", "5-7", None),
        ("5", "не 5", None),
        ("5", "много", None),
    ];
    for (key, typed, expected) in cases {
        assert_eq!(verdict(&question(Kind::Number, key), typed), expected, "{typed}");
    }
}

#[test]
fn an_exact_question_forgives_only_what_looks_the_same() {
    let exact =
        QuestionDraft { exact: true, ..question(Kind::Text, "Достоевский").into() }.into();
    let judged = ["достоевский", "Дoстoевский", "Достаевский"].map(|it| verdict(&exact, it));
    assert_eq!(judged, [Some(true), Some(true), Some(false)]);
}

#[test]
fn a_title_needs_no_season_but_is_not_another_word() {
    assert!(names_title("Attack on Titan Season 2", "atack on titan"));
    assert!(names_title("Тетрадь смерти", "ntnhflm cvthnb"));
    assert!(!names_title("Monster", "Mobster"));
    assert!(!names_title("Death Note", "Note"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(16), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_judged_and_means_itself(key in "[\\PC&&\\S]\\PC{0,30}", typed in "[а-яa-z0-9 .,()&-]{0,30}") {
        prop_assert!(means(&key, &key));
        means(&key, &typed);
        means(&typed, &key);
        verdict(&question(Kind::Number, "1"), &typed);
        verdict(&question(Kind::Number, "1"), &key);
    }

    #[test]
    fn another_number_never_passes(word in "[а-я]{5,9}", one in 0..3_000u32, other in 0..3_000u32) {
        prop_assert_eq!(means(&format!("{word} {one}"), &format!("{word} {other}")), one == other);
    }
}

#[test]
fn a_lost_vowel_a_first_letter_and_a_remark_inside_a_remark() {
    for (key, typed) in [
        ("Лисёнок", "с лисёнком"),
        ("Швейцария", "Щвейцария"),
        ("Гейт (где th (ти эйч) выше)", "гейт"),
    ] {
        assert!(means(key, typed), "{typed}");
    }
    assert!(!means("Гамбия", "Замбия") && !means("Замок", "замша"));
}
