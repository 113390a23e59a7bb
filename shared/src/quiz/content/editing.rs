//! The editor's changes to a question, which keep its key on the same texts.

use super::{Clip, Kind, Picture, Question, QuestionDraft, QuizDraft};
use crate::text::Lang;
use crate::{move_item, toggle};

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
            self.option_pictures.clear();
        } else if was.is_typed() && !kind.is_typed() {
            self.options = std::mem::take(&mut self.answers);
            self.options.resize(self.options.len().max(USUAL_OPTIONS), String::new());
            self.correct = if self.options[0].is_empty() { vec![] } else { vec![0] };
        }
        // Reading it as the new kind drops the settings that only other kinds have.
        let own = Self::from(Question::from(self.clone()));
        let Self { options, correct, answers, .. } = std::mem::take(self);
        *self = Self { kind, options, correct, answers, ..own };
        if *kind.listed().end() == 0 {
            (self.options, self.answers, self.correct) = Default::default();
        } else if self.listed().is_empty() {
            let count = if kind.is_typed() { 1 } else { USUAL_OPTIONS };
            self.listed_mut().resize(count, String::new());
        }
        if !kind.is_scored() {
            (self.correct, self.bonuses, self.wager, self.topic) = Default::default();
        }
        if kind.is_card() {
            (self.explanation, self.reveal_picture, self.reveal_clip) = Default::default();
        }
        if (was == Kind::Break) != (kind == Kind::Break) {
            self.time_s = kind.time_s();
        }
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
        let unused = |&(index, text): &(usize, &String)| {
            text.is_empty()
                && !self.correct.contains(&index)
                && self.option_picture(index).is_none()
                && self.matches.get(index).is_none_or(String::is_empty)
        };
        let unused =
            Vec::from_iter(self.listed().iter().enumerate().filter(unused).map(|(index, _)| index));
        if self.listed().len() - unused.len() >= fewest {
            unused.into_iter().rev().for_each(|index| self.remove_listed(index));
        }
    }

    pub fn add_listed(&mut self) {
        self.listed_mut().push(String::new());
        if self.kind == Kind::Match {
            self.matches.resize(self.options.len(), String::new());
        }
    }

    /// Of an order, whose key is the list itself.
    pub fn move_option(&mut self, from: usize, to: usize) {
        move_item(&mut self.options, from, to);
        self.change_option_pictures(|pictures| move_item(pictures, from, to));
    }

    /// `change` gets a place for every option.
    pub(super) fn change_option_pictures(
        &mut self,
        change: impl FnOnce(&mut Vec<Option<Picture>>),
    ) {
        self.option_pictures.resize(self.options.len(), None);
        change(&mut self.option_pictures);
        while self.option_pictures.pop_if(|last| last.is_none()).is_some() {}
    }

    pub fn remove_listed(&mut self, index: usize) {
        if index < self.options.len() {
            self.change_option_pictures(|pictures| drop(pictures.remove(index)));
        }
        if index < self.matches.len() {
            self.matches.remove(index);
        }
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

/// A place for a picture or a clip, with the index of its item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Cover,
    Question(usize),
    Reveal(usize),
    Option(usize, usize),
}

impl QuizDraft {
    pub fn picture(&self, slot: Slot) -> Option<&Picture> {
        match slot {
            Slot::Cover => self.cover.as_ref(),
            Slot::Question(index) => self.questions.get(index)?.picture.as_ref(),
            Slot::Reveal(index) => self.questions.get(index)?.reveal_picture.as_ref(),
            Slot::Option(index, option) => self.questions.get(index)?.option_picture(option),
        }
    }

    pub fn set_picture(&mut self, slot: Slot, picture: Option<Picture>) {
        match (slot, self.item_mut(slot)) {
            (Slot::Question(_), Some(item)) => item.picture = picture,
            (Slot::Reveal(_), Some(item)) => item.reveal_picture = picture,
            (Slot::Option(_, option), Some(item)) => {
                item.change_option_pictures(|all| _ = all.get_mut(option).map(|it| *it = picture));
            }
            (Slot::Cover, _) => self.cover = picture,
            (_, None) => {}
        }
    }

    pub fn clip(&self, slot: Slot) -> Option<&Clip> {
        match slot {
            Slot::Question(index) => self.questions.get(index)?.clip.as_ref(),
            Slot::Reveal(index) => self.questions.get(index)?.reveal_clip.as_ref(),
            Slot::Cover | Slot::Option(..) => None,
        }
    }

    pub fn set_clip(&mut self, slot: Slot, clip: Option<Clip>) {
        match (slot, self.item_mut(slot)) {
            (Slot::Question(_), Some(item)) => item.clip = clip,
            (Slot::Reveal(_), Some(item)) => item.reveal_clip = clip,
            _ => {}
        }
    }

    fn item_mut(&mut self, slot: Slot) -> Option<&mut QuestionDraft> {
        match slot {
            Slot::Cover => None,
            Slot::Question(index) | Slot::Reveal(index) | Slot::Option(index, _) => {
                self.questions.get_mut(index)
            }
        }
    }
}
