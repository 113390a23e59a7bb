//! The editor's changes to a question, which keep its key on the same texts.

use super::content::{Kind, Question};
use super::text::files;
use crate::text::Lang;
use crate::toggle;

const USUAL_OPTIONS: usize = 4;
/// Typing and ordering take longer than a tap.
const COMPOSING_TIME_S: i64 = 30;

impl Question {
    pub fn blank(kind: Kind, lang: Lang) -> Self {
        let mut question = Self { options: vec![String::new(); USUAL_OPTIONS], ..Self::default() };
        question.change_kind(kind, lang);
        if kind.is_typed() || kind == Kind::Order {
            question.time_s = COMPOSING_TIME_S;
        }
        question
    }

    /// Carries over what the new kind has a use for.
    pub fn change_kind(&mut self, kind: Kind, lang: Lang) {
        let was = std::mem::replace(&mut self.kind, kind);
        if kind.is_typed() && !was.is_typed() {
            self.answers = self.texts_of(&self.correct);
            self.answers.resize(self.answers.len().max(1), String::new());
            (self.options, self.correct) = (Vec::new(), Vec::new());
        } else if was.is_typed() && !kind.is_typed() {
            self.options = std::mem::take(&mut self.answers);
            self.options.resize(self.options.len().max(USUAL_OPTIONS), String::new());
            self.correct = if self.options[0].is_empty() { vec![] } else { vec![0] };
        }
        match kind {
            Kind::TrueFalse if was != kind => {
                self.options = vec![files::truth(lang).into(), files::falsehood(lang).into()];
                self.correct.clear();
            }
            Kind::Order => self.correct.clear(),
            Kind::Choice => self.correct.truncate(1),
            _ => {}
        }
        self.exact &= kind == Kind::Text;
        if kind != Kind::Number {
            self.tolerance.clear();
        }
    }

    /// The same question in the form that the editor shows: an order listed in its right order, and
    /// its kind as it is played.
    pub fn straighten(&mut self) {
        self.kind = self.played_kind();
        if self.kind == Kind::Order && self.check_picks("correct", &self.correct).is_ok() {
            self.options = self.key_texts();
            self.correct.clear();
        }
    }

    /// The options, or for a typed kind the accepted answers.
    pub fn listed(&self) -> &[String] {
        if self.kind.is_typed() { &self.answers } else { &self.options }
    }

    pub fn listed_mut(&mut self) -> &mut Vec<String> {
        if self.kind.is_typed() { &mut self.answers } else { &mut self.options }
    }

    pub fn mark(&mut self, option: usize) {
        if self.kind != Kind::Multiple {
            self.correct.clear();
        }
        toggle(&mut self.correct, option);
        self.correct.sort_unstable();
    }

    /// A question begins with four options, and its author may need fewer.
    pub fn drop_unused(&mut self) {
        let fewest = if self.kind.is_typed() { 1 } else { 2 };
        let unused =
            |(index, text): &(usize, &String)| text.is_empty() && !self.correct.contains(index);
        let unused =
            Vec::from_iter(self.listed().iter().enumerate().filter(unused).map(|(index, _)| index));
        if self.listed().len() - unused.len() >= fewest {
            unused.into_iter().rev().for_each(|index| self.remove_listed(index));
        }
    }

    pub fn remove_listed(&mut self, index: usize) {
        if index < self.listed().len() {
            self.listed_mut().remove(index);
            self.correct.retain(|&option| option != index);
            self.correct
                .iter_mut()
                .filter(|option| **option > index)
                .for_each(|option| *option -= 1);
        }
    }
}

/// Does nothing if either place is past the end.
pub fn move_item<T>(items: &mut Vec<T>, from: usize, to: usize) {
    if from.max(to) < items.len() {
        let item = items.remove(from);
        items.insert(to, item);
    }
}
