//! The editor's changes to a question.

use serde_json::json;
use stihia_shared::quiz::content::{Kind, Question, QuestionDraft};
use stihia_shared::text::Lang;

use crate::judging::draft;

fn key_texts(draft: &QuestionDraft) -> Vec<String> {
    Question::from(draft.clone()).key_texts()
}

#[test]
fn removing_an_option_keeps_the_key_on_its_texts() {
    for (removed, key) in
        [(0, vec!["b", "d"]), (1, vec!["d"]), (2, vec!["b", "d"]), (9, vec!["b", "d"])]
    {
        let mut edited = draft(json!({"options": ["a", "b", "c", "d"], "correct": [1, 3]}));
        edited.remove_listed(removed);
        assert_eq!(key_texts(&edited), key);
    }
}

#[test]
fn the_correct_answer_survives_a_change_of_kind_and_nothing_hidden_does() {
    let mut edited = draft(json!({"options": ["1941", "1945"], "correct": [1]}));
    for kind in [Kind::Number, Kind::Text, Kind::Multiple, Kind::Choice] {
        edited.change_kind(kind, Lang::En);
        assert_eq!(key_texts(&edited), ["1945"]);
        assert!(edited.options.is_empty() || edited.answers.is_empty());
    }
}

#[test]
fn straightening_changes_no_answer() {
    let mut edited =
        draft(json!({"kind": "order", "options": ["b", "c", "a"], "correct": [2, 0, 1]}));
    edited.straighten();
    assert_eq!(edited.options, ["a", "b", "c"]);
    assert_eq!(key_texts(&edited), edited.options);
}

#[test]
fn blank_options_go_only_if_enough_are_left() {
    for (options, left) in [(json!(["", "a", "", "b"]), 2), (json!(["", "", "", "b"]), 4)] {
        let mut edited = draft(json!({"options": options, "correct": [3]}));
        edited.drop_unused();
        assert_eq!((edited.options.len(), key_texts(&edited)), (left, vec!["b".into()]));
    }
}
