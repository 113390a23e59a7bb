//! The editor's preview asks here, so that it judges as the game does.

use stihia_shared::input::check_length;
use stihia_shared::quiz::content::{MAX_TYPED_CHARS, Question, QuestionDraft};
use stihia_shared::quiz::wire::Verdict;
use stihia_shared::refusal::Refusal;

use crate::{Call, judge};

impl Call {
    pub async fn judge_answer(
        &self,
        question: QuestionDraft,
        text: String,
    ) -> Result<Verdict, Refusal> {
        check_length("text", &text, MAX_TYPED_CHARS)?;
        question
            .answers
            .iter()
            .try_for_each(|key| check_length("question.answers", key, MAX_TYPED_CHARS))?;
        self.caller().await?;
        judge::load().await;
        let question = Question::from(question);
        Ok(Verdict { correct: question.verdict_on(&text, judge::verdict(&question, &text))? })
    }
}
