//! The accepted answers of a kind that players type.

use super::definition::Checks;
use crate::input::{check_count, check_text};
use crate::quiz::content::{ANSWER_COUNT, MAX_TYPED_CHARS, QuestionDraft};
use crate::refusal::Fault;

/// Their number, and then each of them, which must also pass `also`.
pub fn check_answers(draft: &QuestionDraft, also: fn(&str, &str) -> Result<(), Fault>) -> Checks {
    let answers = draft.answers.iter().enumerate().take(*ANSWER_COUNT.end());
    let each = answers.map(|(index, answer)| {
        let field = format!("answers[{index}]");
        check_text(&field, answer, MAX_TYPED_CHARS).and(also(&field, answer))
    });
    [check_count("answers", draft.answers.len(), ANSWER_COUNT)].into_iter().chain(each).collect()
}
