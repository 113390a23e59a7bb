//! How a quiz's items fall into rounds, and which of them have numbers.

use std::ops::Range;

use super::{Kind, Question, QuestionDraft, Quiz, QuizDraft};
use crate::text::Lang;

texts! {
    question(number) { ru: "Вопрос {number}", en: "Question {number}" }
}

pub trait Programme {
    fn kinds(&self) -> impl Iterator<Item = Kind>;

    fn scored_count(&self) -> usize {
        self.scored_before(usize::MAX)
    }

    fn scored_before(&self, index: usize) -> usize {
        self.kinds().take(index).filter(|kind| kind.is_scored()).count()
    }

    /// From 1. Only a scored question has one.
    fn number_of(&self, index: usize) -> Option<usize> {
        self.kinds().nth(index)?.is_scored().then(|| self.scored_before(index) + 1)
    }

    /// The items of each round, its title first. What comes before the first title is in no round.
    fn rounds(&self) -> Vec<Range<usize>> {
        let mut rounds: Vec<Range<usize>> = Vec::new();
        for (index, kind) in self.kinds().enumerate() {
            match rounds.last_mut() {
                _ if kind == Kind::Round => rounds.push(index..index + 1),
                Some(round) => round.end = index + 1,
                None => {}
            }
        }
        rounds
    }

    /// The round that an item is in, counted from 0, and that round's items.
    fn round_of(&self, index: usize) -> Option<(usize, Range<usize>)> {
        self.rounds().into_iter().enumerate().find(|(_, items)| items.contains(&index))
    }
}

impl Programme for [Kind] {
    fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.iter().copied()
    }
}

impl Programme for Quiz {
    fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.questions.iter().map(Question::kind)
    }
}

impl Programme for QuizDraft {
    fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.questions.iter().map(QuestionDraft::played_kind)
    }
}

impl QuizDraft {
    /// As its author knows it: "Question 3", "Round 2" or "Slide".
    pub fn name_of(&self, index: usize, lang: Lang) -> String {
        let kind = self.kinds().nth(index).unwrap_or_default();
        match (self.number_of(index), self.round_of(index)) {
            (Some(number), _) => question(lang, number),
            (_, Some((round, _))) if kind == Kind::Round => {
                format!("{} {}", kind.name(lang), round + 1)
            }
            _ => kind.name(lang).into(),
        }
    }

    /// The items that move and are copied together with this one: all of a round, for its title.
    pub fn block_of(&self, index: usize) -> Range<usize> {
        let round = self.round_of(index).map(|(_, items)| items);
        round.filter(|items| items.start == index).unwrap_or(index..index + 1)
    }

    /// Moves an item to `to`, or a round past the round that `to` is in. Returns its new place.
    pub fn move_block(&mut self, from: usize, to: usize) -> usize {
        if from.max(to) >= self.questions.len() {
            return from;
        }
        let passed = match self.questions[from].kind {
            Kind::Round => {
                self.round_of(to).map(|(_, items)| items).or(self.rounds().first().cloned())
            }
            _ => None,
        };
        let (block, passed) = (self.block_of(from), passed.unwrap_or(to..to + 1));
        if passed.start < block.start {
            self.questions[passed.start..block.end].rotate_right(block.len());
            passed.start
        } else {
            self.questions[block.start..passed.end].rotate_left(block.len());
            passed.end - block.len()
        }
    }

    /// Where a new item goes: last in the round of the open item, though before the round's break.
    pub fn place_for(&self, kind: Kind, open: Option<usize>) -> usize {
        let Some((_, round)) = open.and_then(|index| self.round_of(index)) else {
            return self.questions.len();
        };
        let ends_in_break = self.questions[round.end - 1].kind == Kind::Break;
        round.end - usize::from(ends_in_break && kind != Kind::Round)
    }
}
