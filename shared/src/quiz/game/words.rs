//! The typed answers that the room is shown: a cloud's words, and the best guesses at a number.

use super::{Context, QuizGame, typed};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::content::{Body, Kind};
use crate::quiz::wire::Word;
use crate::refusal::Refusal;

const CLOUD_WORDS: usize = 40;
const BEST_GUESSES: usize = 5;

impl QuizGame {
    pub(super) fn hide_word(
        &mut self,
        by: UserId,
        index: usize,
        text: &str,
        hidden: bool,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        let is_cloud = self.current_item().is_some_and(|it| it.kind() == Kind::Cloud);
        if !is_cloud || self.current_index() != Some(index) || self.ending().is_some() {
            return Err(Refusal::WrongPhase);
        }
        let word = (index, typed::group_key(text));
        let changed =
            if hidden { self.hidden_words.insert(word) } else { self.hidden_words.remove(&word) };
        if !changed {
            return Ok(Change::None);
        }
        if index < self.reveals.len() {
            self.reveals[index].words = self.shown_words(index);
        }
        Ok(self.announce_update(cx))
    }

    /// A cloud has only words that its host has been shown.
    pub(super) fn shown_words(&self, index: usize) -> Vec<Word> {
        match &self.setup.quiz.questions[index].body {
            Body::Cloud(_) => {
                let words = self.typed_answers(index).into_iter().filter(|it| !it.hidden);
                words.take(CLOUD_WORDS).map(|it| Word { text: it.text, count: it.count }).collect()
            }
            Body::Closest(key) => {
                let texts = self.answers_to(index).filter_map(|answer| answer.text.as_deref());
                let mut guesses = Vec::from_iter(texts.map(|text| (key.distance(text), text)));
                guesses.sort_unstable();
                let word = |same: &[(_, &str)]| Word { text: same[0].1.into(), count: same.len() };
                guesses.chunk_by(|one, next| one == next).take(BEST_GUESSES).map(word).collect()
            }
            _ => Vec::new(),
        }
    }
}
