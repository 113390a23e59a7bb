//! A quiz as its author writes it, and the checked form that a game can play.

use std::ops::{Deref, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Bonus, Points};
use crate::Millis;
use crate::refusal::{Fault, Problem};

pub const MAX_TITLE_CHARS: usize = 300;
pub const MAX_QUESTION_CHARS: usize = 2_000;
pub const MAX_OPTION_CHARS: usize = 500;
pub const QUESTION_COUNT: RangeInclusive<usize> = 1..=500;
pub const OPTION_COUNT: RangeInclusive<usize> = 2..=10;
pub const TIME_S: RangeInclusive<i64> = 5..=3_600;
pub const BASE_POINTS: RangeInclusive<Points> = 0..=100_000;
pub const DEFAULT_TIME_S: i64 = 20;
pub const DEFAULT_POINTS: Points = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizDraft {
    pub title: String,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub options: Vec<String>,
    pub correct: Vec<usize>,
    #[serde(default = "default_time_s")]
    pub time_s: i64,
    #[serde(default = "default_points")]
    pub points: Points,
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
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
pub struct Quiz(QuizDraft);

impl Deref for Quiz {
    type Target = QuizDraft;

    fn deref(&self) -> &QuizDraft {
        &self.0
    }
}

impl TryFrom<QuizDraft> for Quiz {
    type Error = Fault;

    fn try_from(draft: QuizDraft) -> Result<Self, Fault> {
        check_text("title", &draft.title, MAX_TITLE_CHARS)?;
        check_count("questions", draft.questions.len(), QUESTION_COUNT)?;
        for (index, question) in draft.questions.iter().enumerate() {
            question.check().map_err(|fault| fault.inside(&format!("questions[{index}]")))?;
        }
        Ok(Self(draft))
    }
}

impl Question {
    pub fn time_ms(&self) -> Millis {
        self.time_s * 1_000
    }

    /// Right means exactly the correct options, in any order. `choice` holds no repeats.
    pub fn is_right(&self, choice: &[usize]) -> bool {
        choice.len() == self.correct.len()
            && choice.iter().all(|option| self.correct.contains(option))
    }

    fn check(&self) -> Result<(), Fault> {
        check_text("text", &self.text, MAX_QUESTION_CHARS)?;
        check_count("options", self.options.len(), OPTION_COUNT)?;
        for (index, option) in self.options.iter().enumerate() {
            check_text(&format!("options[{index}]"), option, MAX_OPTION_CHARS)?;
        }
        check_choice("correct", &self.correct, self.options.len())?;
        check_range("time_s", self.time_s, TIME_S)?;
        check_range("points", self.points, BASE_POINTS)?;
        check_distinct("bonuses", &self.bonuses)
    }
}

/// One or more different options out of `option_count`.
pub fn check_choice(field: &str, choice: &[usize], option_count: usize) -> Result<(), Fault> {
    check_count(field, choice.len(), 1..=option_count)?;
    if choice.iter().any(|&option| option >= option_count) {
        return Err(Fault::new(field, Problem::Range { min: 0, max: option_count as i64 - 1 }));
    }
    check_distinct(field, choice)
}

pub(super) fn check_count(
    field: &str,
    count: usize,
    allowed: RangeInclusive<usize>,
) -> Result<(), Fault> {
    let problem = Problem::Count { min: *allowed.start(), max: *allowed.end() };
    require(allowed.contains(&count), field, problem)
}

pub(super) fn check_range(
    field: &str,
    value: i64,
    allowed: RangeInclusive<i64>,
) -> Result<(), Fault> {
    let problem = Problem::Range { min: *allowed.start(), max: *allowed.end() };
    require(allowed.contains(&value), field, problem)
}

fn check_text(field: &str, text: &str, max: usize) -> Result<(), Fault> {
    require(!text.trim().is_empty(), field, Problem::Empty)?;
    require(text.chars().count() <= max, field, Problem::TooLong { max })
}

/// Stops at the first repeat, which comes early in a long list of few possible values.
fn check_distinct<T: PartialEq>(field: &str, items: &[T]) -> Result<(), Fault> {
    let distinct = items.iter().enumerate().all(|(index, item)| !items[..index].contains(item));
    require(distinct, field, Problem::Repeated)
}

fn require(holds: bool, field: &str, problem: Problem) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(field, problem)) }
}
