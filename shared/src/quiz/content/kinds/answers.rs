//! The accepted answers of a kind that players type.

use super::options::Checks;
use crate::input::{check_count, check_text, require};
use crate::quiz::content::{ANSWER_COUNT, MAX_TYPED_CHARS, QuestionDraft};
use crate::quiz::figure::{read_as_thousands, read_figure};
use crate::refusal::{Fault, Problem};

pub fn require_one_reading(field: &str, text: &str) -> Result<(), Fault> {
    require(read_as_thousands(text).is_none(), field, Problem::TwoReadings)
}

pub fn require_figure(field: &str, text: &str) -> Result<(), Fault> {
    require(read_figure(text).is_some(), field, Problem::NotANumber)?;
    require_one_reading(field, text)
}

/// Their number, and then each of them, which must also pass `also`.
pub fn check_answers(draft: &QuestionDraft, also: fn(&str, &str) -> Result<(), Fault>) -> Checks {
    let answers = draft.answers.iter().enumerate().take(*ANSWER_COUNT.end());
    let each = answers.map(|(index, answer)| {
        let field = format!("answers[{index}]");
        check_text(&field, answer, MAX_TYPED_CHARS).and(also(&field, answer))
    });
    [check_count("answers", draft.answers.len(), ANSWER_COUNT)].into_iter().chain(each).collect()
}
