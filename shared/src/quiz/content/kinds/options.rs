//! Options with a key, which several kinds are made of.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::definition::{Checks, Shuffle};
use crate::input::{check_choice, check_count, check_text};
use crate::quiz::content::{MAX_OPTION_CHARS, OPTION_COUNT, QuestionDraft};
use crate::refusal::{Fault, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub texts: Vec<String>,
    pub key: Vec<usize>,
}

impl Options {
    /// The number of options, and then each of them.
    pub fn check_texts(draft: &QuestionDraft, allowed: RangeInclusive<usize>) -> Checks {
        let options = draft.options.iter().enumerate().take(*OPTION_COUNT.end());
        let texts = options
            .map(|(index, it)| check_text(&format!("options[{index}]"), it, MAX_OPTION_CHARS));
        [check_count("options", draft.options.len(), allowed)].into_iter().chain(texts).collect()
    }

    pub fn check_key(draft: &QuestionDraft) -> Result<(), Fault> {
        if draft.correct.is_empty() {
            return Err(Fault::new("correct", Problem::NothingMarked));
        }
        check_choice("correct", &draft.correct, draft.options.len())
    }

    pub fn read(draft: QuestionDraft) -> Self {
        Self { texts: draft.options, key: draft.correct }
    }

    pub fn write(self, draft: &mut QuestionDraft) {
        (draft.options, draft.correct) = (self.texts, self.key);
    }

    /// Right means exactly the correct options, in any order.
    pub fn judge(&self, picks: &[usize]) -> Result<bool, Fault> {
        check_choice("options", picks, self.texts.len())?;
        Ok(picks.len() == self.key.len() && picks.iter().all(|it| self.key.contains(it)))
    }

    /// `shown` has, for each place, the option that goes there. The key keeps its order.
    pub fn reorder(&mut self, shown: &[usize]) {
        self.texts = shown.iter().map(|&old| self.texts[old].clone()).collect();
        self.key =
            self.key.iter().filter_map(|old| shown.iter().position(|it| it == old)).collect();
    }

    pub fn shuffle(&mut self, order: Shuffle) {
        self.reorder(&order(self.texts.len()));
        self.key.sort_unstable();
    }

    pub fn unshuffle(&mut self, order: Shuffle) {
        let shown = order(self.texts.len());
        self.texts = put_back(&self.texts, &shown);
        self.key.iter_mut().for_each(|option| *option = shown[*option]);
        self.key.sort_unstable();
    }
}

/// `origins` says where each item came from.
pub fn put_back<T: Clone>(items: &[T], origins: &[usize]) -> Vec<T> {
    BTreeMap::from_iter(origins.iter().zip(items)).into_values().cloned().collect()
}
