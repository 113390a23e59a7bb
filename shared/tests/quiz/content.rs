//! The limits of a quiz.

use serde_json::{Value, json};
use stihia_shared::quiz::content::{Quiz, QuizDraft};

use crate::table::draft;

/// The field at fault when the second question gets this value.
fn fault(field: &str, value: Value) -> Option<String> {
    let mut quiz = json!(draft(2));
    quiz["questions"][1][field] = value;
    Quiz::try_from(serde_json::from_value::<QuizDraft>(quiz).unwrap()).err().map(|it| it.field)
}

#[test]
fn a_question_has_defaults() {
    let question = &draft(1).questions[0];
    assert_eq!((question.time_s, question.points, question.bonuses.len()), (20, 1000, 0));
}

#[test]
fn each_limit_admits_its_edge_and_names_the_field_past_it() {
    let limits = [
        ("text", json!("я".repeat(2000)), json!("я".repeat(2001))),
        ("text", json!("?"), json!(" \n")),
        ("options", json!(vec!["x"; 10]), json!(vec!["x"; 11])),
        ("options", json!(["x", "y"]), json!(["x"])),
        ("correct", json!([0, 2]), json!([3])),
        ("correct", json!([0]), json!([])),
        ("correct", json!([0, 1, 2]), json!([1, 1])),
        ("time_s", json!(5), json!(4)),
        ("time_s", json!(3600), json!(3601)),
        ("points", json!(0), json!(-1)),
        ("points", json!(100_000), json!(100_001)),
        ("bonuses", json!(["TOP_THREE", "LUCKY_PLUS"]), json!(["TOP_THREE", "TOP_THREE"])),
    ];
    for (field, edge, past) in limits {
        assert_eq!(fault(field, edge), None, "{field}");
        assert_eq!(fault(field, past), Some(format!("questions[1].{field}")));
    }
    assert_eq!(fault("options", json!(["x", "ы".repeat(500)])), None);
    assert_eq!(fault("options", json!(["x", "ы".repeat(501)])).unwrap(), "questions[1].options[1]");
}

#[test]
fn a_quiz_needs_a_title_and_1_to_500_questions() {
    let field = |draft: QuizDraft| Quiz::try_from(draft).err().map(|fault| fault.field);
    assert_eq!(field(draft(500)), None);
    assert_eq!(field(draft(501)).unwrap(), "questions");
    assert_eq!(field(draft(0)).unwrap(), "questions");
    assert_eq!(field(QuizDraft { title: " ".into(), ..draft(1) }).unwrap(), "title");
}

#[test]
fn a_flood_of_questions_is_refused_while_it_is_being_read() {
    let flood = json!({"title": "", "questions": vec![json!({"text": ""}); 6_000]});
    let error = serde_json::from_value::<QuizDraft>(flood).unwrap_err().to_string();
    assert!(error.contains("5001") && error.contains("at most 500 questions"), "{error}");
}
