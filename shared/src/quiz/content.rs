//! A quiz as its author writes it, and the checked form that a game can play.

use std::fmt;
use std::ops::{Deref, RangeInclusive};

use serde::de::{self, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Bonus, Points};
use crate::Millis;

pub const MAX_TITLE_CHARS: usize = 300;
pub const MAX_QUESTION_CHARS: usize = 2_000;
pub const MAX_OPTION_CHARS: usize = 500;
pub const MAX_TYPED_CHARS: usize = 200;
pub const MAX_ALT_CHARS: usize = 300;
pub const ANSWER_COUNT: RangeInclusive<usize> = 1..=10;
pub const QUESTION_COUNT: RangeInclusive<usize> = 1..=500;
pub const OPTION_COUNT: RangeInclusive<usize> = 2..=10;
pub const TIME_S: RangeInclusive<i64> = 5..=3_600;
pub const BASE_POINTS: RangeInclusive<Points> = 0..=100_000;
pub const DEFAULT_TIME_S: i64 = 20;
pub const DEFAULT_POINTS: Points = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizDraft {
    pub title: String,
    #[serde(deserialize_with = "bounded_questions")]
    pub questions: Vec<Question>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub id: String,
    #[serde(default)]
    pub alt: String,
}

/// How a question is answered. Every kind is judged right or wrong, and then scored alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Played as `Multiple` if more than one option is correct.
    #[default]
    Choice,
    Multiple,
    TrueFalse,
    Text,
    Number,
    Order,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Choice, Self::Multiple, Self::TrueFalse, Self::Text, Self::Number, Self::Order];

    pub fn is_typed(self) -> bool {
        matches!(self, Self::Text | Self::Number)
    }

    fn is_choice(&self) -> bool {
        *self == Self::Choice
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    #[serde(default, skip_serializing_if = "Kind::is_choice")]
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

impl Default for Question {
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

/// Gives up far past the limit: a million empty questions take twenty times the memory of their JSON.
fn bounded_questions<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Question>, D::Error> {
    struct Visitor;
    impl<'de> de::Visitor<'de> for Visitor {
        type Value = Vec<Question>;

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

/// A draft that passed every check. Only storage may deserialise one: it is not checked again,
/// so that a stored quiz opens whatever the limits become.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Quiz(pub(super) QuizDraft);

impl Deref for Quiz {
    type Target = QuizDraft;

    fn deref(&self) -> &QuizDraft {
        &self.0
    }
}

impl QuizDraft {
    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.cover.iter().chain(self.questions.iter().filter_map(|it| it.picture.as_ref()))
    }
}

impl Question {
    pub fn time_ms(&self) -> Millis {
        self.time_s * 1_000
    }

    /// The kind as players meet it.
    pub fn played_kind(&self) -> Kind {
        if self.kind == Kind::Choice && self.correct.len() > 1 { Kind::Multiple } else { self.kind }
    }
}
