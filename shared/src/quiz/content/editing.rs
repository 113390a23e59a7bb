//! The editor's changes to a question, which keep its key on the same texts.

use super::{Kind, Picture, Question, QuestionDraft, QuizDraft};
use crate::text::Lang;
use crate::toggle;

const USUAL_OPTIONS: usize = 4;

impl QuestionDraft {
    pub fn blank(kind: Kind, lang: Lang) -> Self {
        let options = vec![String::new(); USUAL_OPTIONS];
        let mut question = Self { options, time_s: kind.time_s(), ..Self::default() };
        question.change_kind(kind, lang);
        question
    }

    /// Carries over what the new kind has a use for.
    pub fn change_kind(&mut self, kind: Kind, lang: Lang) {
        let was = std::mem::replace(&mut self.kind, kind);
        if kind.is_typed() && !was.is_typed() {
            self.answers =
                self.correct.iter().filter_map(|&it| self.options.get(it).cloned()).collect();
            self.answers.resize(self.answers.len().max(1), String::new());
            (self.options, self.correct) = (Vec::new(), Vec::new());
        } else if was.is_typed() && !kind.is_typed() {
            self.options = std::mem::take(&mut self.answers);
            self.options.resize(self.options.len().max(USUAL_OPTIONS), String::new());
            self.correct = if self.options[0].is_empty() { vec![] } else { vec![0] };
        }
        // Reading it as the new kind drops the settings that only other kinds have.
        let own = Self::from(Question::from(self.clone()));
        let Self { options, correct, answers, .. } = std::mem::take(self);
        *self = Self { kind, options, correct, answers, ..own };
        kind.adopt(self, was != kind, lang);
    }

    /// The same question in the form that the editor shows: an order listed in its right order, and
    /// its kind as it is played.
    pub fn straighten(&mut self) {
        self.kind = self.played_kind();
        self.kind.straighten(self);
    }

    /// The options, or for a typed kind the accepted answers.
    pub fn listed(&self) -> &[String] {
        if self.kind.is_typed() { &self.answers } else { &self.options }
    }

    pub fn listed_mut(&mut self) -> &mut Vec<String> {
        if self.kind.is_typed() { &mut self.answers } else { &mut self.options }
    }

    /// Unless there can be `several`, it takes the mark from any other option.
    pub fn mark(&mut self, option: usize, several: bool) {
        if !several {
            self.correct.clear();
        }
        toggle(&mut self.correct, option);
        self.correct.sort_unstable();
    }

    /// A question begins with four options, and its author may need fewer.
    pub fn drop_unused(&mut self) {
        let fewest = *self.kind.listed().start();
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

impl QuizDraft {
    /// Of a question, or with `None`, of the cover.
    pub fn set_picture(&mut self, question: Option<usize>, picture: Option<Picture>) {
        match question {
            Some(index) => _ = self.questions.get_mut(index).map(|it| it.picture = picture),
            None => self.cover = picture,
        }
    }
}
