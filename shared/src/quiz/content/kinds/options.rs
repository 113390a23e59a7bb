//! Options with a key, which several kinds are made of.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::input::{check_choice, check_count, check_length, check_text, require};
use crate::quiz::content::{MAX_OPTION_CHARS, OPTION_COUNT, Picture, QuestionDraft};
use crate::refusal::{Fault, Problem};

pub type Checks = Vec<Result<(), Fault>>;
/// An order for so many options: for each place, the option that goes there.
pub type Shuffle<'a> = &'a dyn Fn(usize) -> Vec<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub texts: Vec<String>,
    /// Empty, or one for each text.
    pub pictures: Vec<Option<Picture>>,
    pub key: Vec<usize>,
}

impl Options {
    /// The number of options, and then each of them.
    pub fn check_texts(draft: &QuestionDraft, allowed: RangeInclusive<usize>) -> Checks {
        let options = draft.options.iter().enumerate().take(*OPTION_COUNT.end());
        let texts = options.map(|(index, text)| {
            let check =
                if draft.option_picture(index).is_some() { check_length } else { check_text };
            check(&format!("options[{index}]"), text, MAX_OPTION_CHARS)
        });
        let pictures =
            check_count("option_pictures", draft.option_pictures.len(), 0..=draft.options.len());
        [check_count("options", draft.options.len(), allowed).and(pictures)]
            .into_iter()
            .chain(texts)
            .collect()
    }

    /// Where the key tells items apart, nobody could know which of two equal ones is meant.
    pub fn check_unlike(field: &str, texts: &[String]) -> Checks {
        let check = |(index, text): (usize, &String)| {
            let is_new = text.is_empty() || !texts[..index].contains(text);
            require(is_new, &format!("{field}[{index}]"), Problem::Repeated)
        };
        texts.iter().enumerate().take(*OPTION_COUNT.end()).map(check).collect()
    }

    pub fn check_key(draft: &QuestionDraft) -> Result<(), Fault> {
        if draft.correct.is_empty() {
            return Err(Fault::new("correct", Problem::NothingMarked));
        }
        check_choice("correct", &draft.correct, draft.options.len())
    }

    pub fn read(draft: QuestionDraft) -> Self {
        let mut pictures = draft.option_pictures;
        let has_any = pictures.iter().any(Option::is_some);
        pictures.resize(if has_any { draft.options.len() } else { 0 }, None);
        Self { texts: draft.options, pictures, key: draft.correct }
    }

    pub fn write(self, draft: &mut QuestionDraft) {
        (draft.options, draft.option_pictures, draft.correct) =
            (self.texts, self.pictures, self.key);
    }

    /// Right means exactly the correct options, in any order.
    pub fn judge(&self, picks: &[usize]) -> Result<bool, Fault> {
        check_choice("options", picks, self.texts.len())?;
        Ok(picks.len() == self.key.len() && picks.iter().all(|it| self.key.contains(it)))
    }

    /// `shown` has, for each place, the option that goes there. The key keeps its order.
    pub fn reorder(&mut self, shown: &[usize]) {
        self.texts = shown.iter().map(|&old| self.texts[old].clone()).collect();
        self.pictures = shown.iter().filter_map(|&old| self.pictures.get(old).cloned()).collect();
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
        self.pictures = put_back(&self.pictures, &shown);
        self.key.iter_mut().for_each(|option| *option = shown[*option]);
        self.key.sort_unstable();
    }
}

/// Each of `count` options once.
pub fn check_order(field: &str, order: &[usize], count: usize) -> Result<(), Fault> {
    check_count(field, order.len(), count..=count)?;
    check_choice(field, order, count)
}

/// `origins` says where each item came from.
pub fn put_back<T: Clone>(items: &[T], origins: &[usize]) -> Vec<T> {
    BTreeMap::from_iter(origins.iter().zip(items)).into_values().cloned().collect()
}
