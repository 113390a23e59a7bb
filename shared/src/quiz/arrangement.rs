//! The order in which one game shows its questions and their options.

use std::collections::BTreeMap;

use super::content::{Kind, Question, Quiz};
use crate::chance::Seed;

impl Quiz {
    /// The items of an `Order` question are always mixed, or their list would be its key.
    pub(super) fn arrange(&mut self, seed: &Seed, mix_questions: bool, mix_options: bool) {
        let questions = &mut self.0.questions;
        for (index, question) in questions.iter_mut().enumerate() {
            question.arrange(seed, index, mix_options);
        }
        if mix_questions {
            let order = seed.permutation("questions", 0, questions.len());
            *questions = order.into_iter().map(|index| questions[index].clone()).collect();
        }
    }

    /// Undoes [`Self::arrange`]. An `Order` question stays mixed, which changes nothing in it.
    pub(super) fn unarrange(&mut self, seed: &Seed, mix_questions: bool, mix_options: bool) {
        let questions = &mut self.0.questions;
        if mix_questions {
            *questions = put_back(questions, &seed.permutation("questions", 0, questions.len()));
        }
        for (index, question) in questions.iter_mut().enumerate() {
            if mix_options && matches!(question.kind, Kind::Choice | Kind::Multiple) {
                let shown = seed.permutation("options", index as i64, question.options.len());
                question.options = put_back(&question.options, &shown);
                question.correct.iter_mut().for_each(|option| *option = shown[*option]);
                question.correct.sort_unstable();
            }
        }
    }
}

/// `origins` says where each item came from.
fn put_back<T: Clone>(items: &[T], origins: &[usize]) -> Vec<T> {
    BTreeMap::from_iter(origins.iter().zip(items)).into_values().cloned().collect()
}

impl Question {
    pub fn arrange(&mut self, seed: &Seed, index: usize, mix_options: bool) {
        match self.kind {
            Kind::Order => {}
            Kind::Choice | Kind::Multiple if mix_options => {}
            _ => return,
        }
        let key = self.key();
        let mut shown = seed.permutation("options", index as i64, self.options.len());
        // Of two items, "never as shown" would be the whole answer.
        if self.kind == Kind::Order && shown == key && key.len() > 2 {
            shown.rotate_left(1);
        }
        self.options = self.texts_of(&shown);
        self.correct = key.iter().filter_map(|old| shown.iter().position(|it| it == old)).collect();
        if self.kind != Kind::Order {
            self.correct.sort_unstable();
        }
    }
}
