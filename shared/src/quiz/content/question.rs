//! A question as a game plays it.

use serde::{Deserialize, Serialize};

use super::{Body, Judge, Kind, Picture, QuestionDraft};
use crate::Millis;
use crate::chance::Seed;
use crate::matcher::Phrase;
use crate::quiz::figure::{Decimal, read_as_thousands, read_figure};
use crate::quiz::{Bonus, Points};
use crate::refusal::Fault;

/// It is stored as a draft, and not checked again, so that it opens whatever the limits become.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "QuestionDraft", into = "QuestionDraft")]
pub struct Question {
    pub text: String,
    pub body: Body,
    pub time_s: i64,
    pub points: Points,
    pub bonuses: Vec<Bonus>,
    pub explanation: String,
    pub picture: Option<Picture>,
}

impl From<QuestionDraft> for Question {
    fn from(mut draft: QuestionDraft) -> Self {
        Self {
            text: std::mem::take(&mut draft.text),
            time_s: draft.time_s,
            points: draft.points,
            bonuses: std::mem::take(&mut draft.bonuses),
            explanation: std::mem::take(&mut draft.explanation),
            picture: draft.picture.take(),
            body: Body::read(draft),
        }
    }
}

impl From<Question> for QuestionDraft {
    fn from(
        Question { text, body, time_s, points, bonuses, explanation, picture }: Question,
    ) -> Self {
        let kind = body.kind();
        let mut draft =
            Self { kind, text, time_s, points, bonuses, explanation, picture, ..Self::default() };
        body.write(&mut draft);
        draft
    }
}

impl Question {
    pub fn kind(&self) -> Kind {
        self.body.kind()
    }

    pub fn time_ms(&self) -> Millis {
        self.time_s * 1_000
    }

    /// `fits` is the server's verdict. It has none for an answer that it refuses, and journals of
    /// database format 7 have none at all.
    pub fn verdict_on(&self, typed: &str, fits: Option<bool>) -> Result<bool, Fault> {
        fits.filter(|_| self.kind().is_typed())
            .map_or_else(|| self.body.judge_text(typed, &Format7Judge), Ok)
    }

    /// The correct answer in words.
    pub fn key_texts(&self) -> Vec<String> {
        [self.texts_of(self.body.key()), self.body.typed_key()].concat()
    }

    pub fn texts_of(&self, options: &[usize]) -> Vec<String> {
        options.iter().filter_map(|&option| self.body.options().get(option).cloned()).collect()
    }

    /// Puts its options in the order in which a game shows them.
    pub fn arrange(&mut self, seed: &Seed, index: usize, mix_options: bool) {
        self.body.shuffle(&|count| seed.permutation("options", index as i64, count), mix_options);
    }

    /// Undoes [`Self::arrange`] with mixed options.
    pub(super) fn unarrange(&mut self, seed: &Seed, index: usize) {
        self.body.unshuffle(&|count| seed.permutation("options", index as i64, count));
    }
}

/// Judges as the release of database format 7 did, so that its games replay as they were played.
struct Format7Judge;

impl Judge for Format7Judge {
    fn is_spelt_as(&self, key: &str, typed: &str) -> bool {
        Phrase::new(key).is_same(&Phrase::new(typed))
    }

    fn means(&self, key: &str, typed: &str) -> bool {
        Phrase::new(key).is_close(&Phrase::new(typed))
    }

    fn numbers_in(&self, typed: &str) -> Vec<Decimal> {
        let with_other_reading =
            |figure| [figure].into_iter().chain(read_as_thousands(typed)).collect();
        read_figure(typed).map(with_other_reading).unwrap_or_default()
    }
}
