//! A quiz that has passed every check.

use serde::{Deserialize, Serialize};

use super::kinds::put_back;
use super::{Picture, Question, QuestionDraft, QuizDraft};
use crate::account::ERASED_NAME;
use crate::chance::Seed;
use crate::refusal::Fault;

/// Outside this crate one comes only from a draft that passes, or from storage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Quiz {
    pub title: String,
    pub questions: Vec<Question>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<Picture>,
}

impl TryFrom<QuizDraft> for Quiz {
    type Error = Fault;

    fn try_from(draft: QuizDraft) -> Result<Self, Fault> {
        draft.check()?;
        let QuizDraft { title, questions, cover } = draft;
        Ok(Self { title, questions: questions.into_iter().map(Question::from).collect(), cover })
    }
}

impl From<Quiz> for QuizDraft {
    fn from(Quiz { title, questions, cover }: Quiz) -> Self {
        Self { title, questions: questions.into_iter().map(QuestionDraft::from).collect(), cover }
    }
}

impl Quiz {
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.cover.iter().chain(self.questions.iter().filter_map(|it| it.picture.as_ref()))
    }

    /// Puts the questions and their options in the order in which one game shows them.
    pub(crate) fn arrange(&mut self, seed: &Seed, mix_questions: bool, mix_options: bool) {
        for (index, question) in self.questions.iter_mut().enumerate() {
            question.arrange(seed, index, mix_options);
        }
        if mix_questions {
            let order = seed.permutation("questions", 0, self.questions.len());
            self.questions = order.into_iter().map(|index| self.questions[index].clone()).collect();
        }
    }

    /// Undoes [`Self::arrange`].
    pub(crate) fn unarrange(&mut self, seed: &Seed, mix_questions: bool, mix_options: bool) {
        if mix_questions {
            let order = seed.permutation("questions", 0, self.questions.len());
            self.questions = put_back(&self.questions, &order);
        }
        for (index, question) in self.questions.iter_mut().enumerate().filter(|_| mix_options) {
            question.unarrange(seed, index);
        }
    }

    /// Leaves only what scoring needs: the kinds, the times, the points and the options' keys.
    pub(crate) fn erase(&mut self) {
        (self.title, self.cover) = (ERASED_NAME.into(), None);
        for question in &mut self.questions {
            let QuestionDraft {
                kind,
                options,
                correct,
                answers,
                exact,
                time_s,
                points,
                bonuses,
                ..
            } = question.clone().into();
            let erased = |texts: Vec<String>| vec![ERASED_NAME.into(); texts.len()];
            let (text, options, answers) = (ERASED_NAME.into(), erased(options), erased(answers));
            // A field that is not named here is dropped, so a new kind's fields cannot leak.
            let rest = QuestionDraft::default();
            *question = QuestionDraft {
                kind,
                text,
                options,
                correct,
                answers,
                exact,
                time_s,
                points,
                bonuses,
                ..rest
            }
            .into();
        }
    }
}
