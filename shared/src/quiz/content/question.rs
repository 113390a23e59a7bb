//! An item as a game plays it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Body, Clip, Judge, Kind, Picture, QuestionDraft};
use crate::Millis;
use crate::account::name_key;
use crate::chance::Seed;
use crate::input::{check_choice, require};
use crate::matcher::Phrase;
use crate::quiz::figure::{Decimal, read_as_thousands, read_figure};
use crate::quiz::{Bonus, Points};
use crate::refusal::{Fault, Problem};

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
    pub clip: Option<Clip>,
    pub reveal_picture: Option<Picture>,
    pub reveal_clip: Option<Clip>,
    pub wager: bool,
    pub topic: String,
    pub notes: String,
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
            clip: draft.clip.take(),
            reveal_picture: draft.reveal_picture.take(),
            reveal_clip: draft.reveal_clip.take(),
            wager: draft.wager,
            topic: std::mem::take(&mut draft.topic),
            notes: std::mem::take(&mut draft.notes),
            body: Body::read(draft),
        }
    }
}

impl From<Question> for QuestionDraft {
    fn from(question: Question) -> Self {
        let mut draft = Self {
            kind: question.kind(),
            text: question.text,
            time_s: question.time_s,
            points: question.points,
            bonuses: question.bonuses,
            explanation: question.explanation,
            picture: question.picture,
            clip: question.clip,
            reveal_picture: question.reveal_picture,
            reveal_clip: question.reveal_clip,
            wager: question.wager,
            topic: question.topic,
            notes: question.notes,
            ..Self::default()
        };
        question.body.write(&mut draft);
        draft
    }
}

impl Question {
    pub fn kind(&self) -> Kind {
        self.body.kind()
    }

    pub fn time_ms(&self) -> Millis {
        self.time_s.saturating_mul(1_000)
    }

    /// It is answered by tapping or typing words, and judged by itself. The Arena asks no others.
    pub fn is_simple(&self) -> bool {
        self.kind().is_simple()
            && self.clip.is_none()
            && self.body.option_pictures().is_empty()
            && self.body.slider().is_none()
    }

    pub fn clips(&self) -> impl Iterator<Item = &Clip> {
        self.clip.iter().chain(&self.reveal_clip)
    }

    /// `fits` is the server's verdict. It has none for an answer that it refuses, and journals of
    /// database format 7 have none at all.
    pub fn verdict_on(&self, typed: &str, fits: Option<bool>) -> Result<bool, Fault> {
        fits.filter(|_| self.kind().is_typed())
            .map_or_else(|| self.body.judge_text(typed, &Format7Judge), Ok)
    }

    /// The host may accept a typed answer that the judge has not, and a player may ask for that.
    pub fn takes_appeals(&self) -> bool {
        matches!(self.kind(), Kind::Text | Kind::Number)
    }

    /// The same question with another key. Where a player picks one option, any of `correct` is
    /// right, and the question keeps the first.
    pub fn with_key(&self, correct: &[usize], answers: &[String]) -> Result<Self, Fault> {
        let (kind, mut draft) = (self.kind(), QuestionDraft::from(self.clone()));
        let no_key = Problem::Unfit {
            ru: "ответ этого вопроса не исправить, но его можно снять",
            en: "this question's key cannot be changed, but the question can be voided",
        };
        require(kind != Kind::Pin, "index", no_key)?;
        if kind.is_typed() {
            draft.answers = answers.iter().map(|it| it.trim().into()).collect();
        } else {
            check_choice("correct", correct, draft.options.len())?;
            draft.correct =
                correct[..if self.takes_one_option() { 1 } else { correct.len() }].into();
        }
        kind.check(&draft).into_iter().collect::<Result<(), _>>()?;
        Ok(draft.into())
    }

    pub fn takes_one_option(&self) -> bool {
        matches!(self.kind(), Kind::Choice | Kind::TrueFalse)
    }

    /// The same for a question wherever it is copied to, and however its options are ordered.
    pub fn fingerprint(&self) -> String {
        let mut parts = Vec::from_iter(self.key_texts().iter().map(|it| name_key(it)));
        parts.sort_unstable();
        parts.push(name_key(&self.text));
        hex::encode(&Sha256::digest(parts.join("\n"))[..16])
    }

    /// The correct answer in words.
    pub fn key_texts(&self) -> Vec<String> {
        let target = Vec::from_iter(self.body.target().map(|it| it.centre().label()));
        [self.texts_of(self.body.key()), self.body.typed_key(), target].concat()
    }

    /// An answer in words.
    pub fn texts_of(&self, picks: &[usize]) -> Vec<String> {
        let labels = self.option_labels();
        match self.body.matches() {
            [] => picks.iter().filter_map(|&option| labels.get(option).cloned()).collect(),
            matches => (labels.iter().zip(picks))
                .filter_map(|(label, &place)| Some(format!("{label} — {}", matches.get(place)?)))
                .collect(),
        }
    }

    /// An option that is only a picture goes by its description, or else by its number.
    pub fn option_labels(&self) -> Vec<String> {
        let label = |(option, text): (usize, &String)| match self
            .body
            .option_pictures()
            .get(option)
            .and_then(Option::as_ref)
        {
            Some(picture) if text.is_empty() && picture.alt.is_empty() => {
                format!("#{}", option + 1)
            }
            Some(picture) if text.is_empty() => picture.alt.clone(),
            _ => text.clone(),
        };
        self.body.options().iter().enumerate().map(label).collect()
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
