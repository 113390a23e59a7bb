//! A quiz that has passed every check.

use serde::{Deserialize, Serialize};

use super::kinds::put_back;
use super::{Clip, Picture, Question, QuestionDraft, QuizDraft};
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
    /// Of all its pictures and clips.
    pub fn media_ids(&self) -> impl Iterator<Item = &str> {
        let in_items = self.questions.iter().flat_map(|it| {
            let pictures =
                [&it.picture, &it.reveal_picture].into_iter().chain(it.body.option_pictures());
            pictures.flatten().map(|it| &*it.id).chain(it.clips().map(|it| &*it.id))
        });
        self.cover.iter().map(|cover| &*cover.id).chain(in_items)
    }

    pub fn clips(&self) -> impl Iterator<Item = &Clip> {
        self.questions.iter().flat_map(Question::clips)
    }

    /// It has nothing but simple questions, so its players' pages need less code.
    pub fn is_simple(&self) -> bool {
        self.questions.iter().all(|it| it.is_simple() && !it.wager && it.reveal_clip.is_none())
    }

    /// For each place, the item that goes there. Questions mix only with their neighbours, so each
    /// stays in its round and after its slide, and one with stakes stays where it is.
    fn mixed_order(&self, seed: &Seed) -> Vec<usize> {
        let moves = |&index: &usize| {
            self.questions[index].kind().is_scored() && !self.questions[index].wager
        };
        let mut order = Vec::from_iter(0..self.questions.len());
        let places = put_back(&order, &seed.permutation("questions", 0, order.len()));
        for run in order.chunk_by_mut(|one, next| moves(one) && moves(next)) {
            run.sort_by_key(|&index| places[index]);
        }
        order
    }

    /// Puts the questions and their options in the order in which one game shows them.
    pub(crate) fn arrange(&mut self, seed: &Seed, mix_questions: bool, mix_options: bool) {
        for (index, question) in self.questions.iter_mut().enumerate() {
            question.arrange(seed, index, mix_options);
        }
        if mix_questions {
            let order = self.mixed_order(seed);
            self.questions = order.into_iter().map(|index| self.questions[index].clone()).collect();
        }
    }

    /// Undoes [`Self::arrange`].
    pub(crate) fn unarrange(&mut self, seed: &Seed, mix_questions: bool, mix_options: bool) {
        if mix_questions {
            self.questions = put_back(&self.questions, &self.mixed_order(seed));
        }
        for (index, question) in self.questions.iter_mut().enumerate().filter(|_| mix_options) {
            question.unarrange(seed, index);
        }
    }

    /// Leaves only what scoring needs: the kinds, the times, the points and the options' keys.
    pub(crate) fn erase(&mut self) {
        (self.title, self.cover) = (ERASED_NAME.into(), None);
        for question in &mut self.questions {
            let whole = QuestionDraft::from(question.clone());
            let erased = |texts: Vec<String>| vec![ERASED_NAME.into(); texts.len()];
            // A field that is not named here is dropped, so a new kind's fields cannot leak.
            *question = QuestionDraft {
                kind: whole.kind,
                text: ERASED_NAME.into(),
                options: erased(whole.options),
                matches: erased(whole.matches),
                correct: whole.correct,
                answers: erased(whole.answers),
                exact: whole.exact,
                time_s: whole.time_s,
                points: whole.points,
                bonuses: whole.bonuses,
                wager: whole.wager,
                ..QuestionDraft::default()
            }
            .into();
        }
    }
}
