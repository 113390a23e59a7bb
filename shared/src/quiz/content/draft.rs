//! A quiz as its author writes it: one flat shape for every kind of question, which may be unfinished.
//! It is what the editor holds, the API carries and the database stores.

use std::fmt;

use serde::de::{self, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Clip, DEFAULT_POINTS, DEFAULT_TIME_S, Kind, Picture, QUESTION_COUNT, Target};
use crate::quiz::{Bonus, Points};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizDraft {
    pub title: String,
    #[serde(deserialize_with = "bounded_questions")]
    pub questions: Vec<QuestionDraft>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionDraft {
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Kind,
    pub text: String,
    #[serde(default)]
    pub options: Vec<String>,
    /// By option. It may be shorter than `options`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub option_pictures: Vec<Option<Picture>>,
    /// For `Match`, one for each option.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub matches: Vec<String>,
    /// For `Order`, every option in its right order, and for `Match`, the match of each. Empty means
    /// as they are listed.
    #[serde(default)]
    pub correct: Vec<usize>,
    /// The accepted answers of a typed kind. They are apart from `options`, which players see.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    /// How far a number may be off, either way. Empty is none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub tolerance: String,
    /// With these three a number is chosen on a slider.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub min: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub max: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub step: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    /// A typed answer is forgiven no typo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exact: bool,
    #[serde(default = "default_time_s")]
    pub time_s: i64,
    #[serde(default = "default_points")]
    pub points: Points,
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
    /// Shown after the close.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clip: Option<Clip>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reveal_picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reveal_clip: Option<Clip>,
    /// It is played for what each player stakes on its `topic`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wager: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub topic: String,
    /// For the host alone.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

impl Default for QuestionDraft {
    fn default() -> Self {
        Self {
            kind: Kind::Choice,
            text: String::new(),
            options: Vec::new(),
            correct: Vec::new(),
            answers: Vec::new(),
            tolerance: String::new(),
            exact: false,
            time_s: DEFAULT_TIME_S,
            points: DEFAULT_POINTS,
            bonuses: Vec::new(),
            explanation: String::new(),
            picture: None,
            option_pictures: Vec::new(),
            matches: Vec::new(),
            min: String::new(),
            max: String::new(),
            step: String::new(),
            target: None,
            clip: None,
            reveal_picture: None,
            reveal_clip: None,
            wager: false,
            topic: String::new(),
            notes: String::new(),
        }
    }
}

impl QuizDraft {
    /// Of all its pictures and clips.
    pub fn media_ids(&self) -> impl Iterator<Item = &str> {
        let in_items = self.questions.iter().flat_map(QuestionDraft::media_ids);
        self.cover.iter().map(|cover| &*cover.id).chain(in_items)
    }
}

impl QuestionDraft {
    /// Each with the name of its field.
    pub fn pictures(&self) -> impl Iterator<Item = (&'static str, &Picture)> {
        let options = self.option_pictures.iter().map(|it| ("option_pictures", it));
        let all = [("picture", &self.picture), ("reveal_picture", &self.reveal_picture)];
        all.into_iter().chain(options).filter_map(|(field, it)| Some((field, it.as_ref()?)))
    }

    pub fn clips(&self) -> impl Iterator<Item = (&'static str, &Clip)> {
        let all = [("clip", &self.clip), ("reveal_clip", &self.reveal_clip)];
        all.into_iter().filter_map(|(field, it)| Some((field, it.as_ref()?)))
    }

    pub fn media_ids(&self) -> impl Iterator<Item = &str> {
        self.pictures().map(|(_, it)| &*it.id).chain(self.clips().map(|(_, it)| &*it.id))
    }

    /// Gives each picture and clip the id that `new_id` has for it, and takes out those with none.
    pub fn replace_media(&mut self, mut new_id: impl FnMut(&str) -> Option<String>) {
        let pictures = [&mut self.picture, &mut self.reveal_picture].into_iter();
        for picture in pictures.chain(&mut self.option_pictures) {
            *picture = picture.take().and_then(|it| it.with_id(&mut new_id));
        }
        for clip in [&mut self.clip, &mut self.reveal_clip] {
            *clip = clip.take().and_then(|it| Some(Clip { id: new_id(&it.id)?, ..it }));
        }
    }

    pub fn option_picture(&self, option: usize) -> Option<&Picture> {
        self.option_pictures.get(option)?.as_ref()
    }

    /// The kind as players meet it.
    pub fn played_kind(&self) -> Kind {
        if self.kind == Kind::Choice && self.correct.len() > 1 { Kind::Multiple } else { self.kind }
    }
}

/// Gives up far past the limit: a million empty questions take twenty times the memory of their JSON.
fn bounded_questions<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<QuestionDraft>, D::Error> {
    struct Visitor;
    impl<'de> de::Visitor<'de> for Visitor {
        type Value = Vec<QuestionDraft>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            write!(formatter, "a list of at most {} questions", QUESTION_COUNT.end())
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
            let mut questions = Vec::new();
            while let Some(question) = items.next_element()? {
                questions.push(question);
                if questions.len() > 10 * QUESTION_COUNT.end() {
                    return Err(de::Error::invalid_length(questions.len(), &self));
                }
            }
            Ok(questions)
        }
    }
    list.deserialize_seq(Visitor)
}

fn default_time_s() -> i64 {
    DEFAULT_TIME_S
}

fn default_points() -> Points {
    DEFAULT_POINTS
}

fn is_default(kind: &Kind) -> bool {
    *kind == Kind::default()
}
