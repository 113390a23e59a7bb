//! A quiz as its author writes it: one flat shape for every kind of question, which may be unfinished.
//! It is what the editor holds, the API carries and the database stores.

use std::fmt;

use serde::de::{self, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize};

use super::{DEFAULT_POINTS, DEFAULT_TIME_S, Kind, Picture, QUESTION_COUNT};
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
    /// For `Order`, every option in its right order. Empty means the order they are listed in.
    #[serde(default)]
    pub correct: Vec<usize>,
    /// The accepted answers of a typed kind. They are apart from `options`, which players see.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    /// How far a number may be off, either way. Empty is none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub tolerance: String,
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
        }
    }
}

impl QuizDraft {
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.cover.iter().chain(self.questions.iter().filter_map(|it| it.picture.as_ref()))
    }
}

impl QuestionDraft {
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
