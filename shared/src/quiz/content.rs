//! A quiz as its author writes it, and the checked form that a game can play.

use std::ops::{Deref, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::figure::read_figure;
use super::{Bonus, Points};
use crate::Millis;
use crate::refusal::{Fault, Problem};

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

impl TryFrom<QuizDraft> for Quiz {
    type Error = Fault;

    fn try_from(draft: QuizDraft) -> Result<Self, Fault> {
        draft.title_faults().into_iter().next().map_or(Ok(()), Err)?;
        check_count("questions", draft.questions.len(), QUESTION_COUNT)?;
        for (index, question) in draft.questions.iter().enumerate() {
            question.check().map_err(|fault| fault.inside(&format!("questions[{index}]")))?;
        }
        Ok(Self(draft))
    }
}

impl QuizDraft {
    /// What is wrong outside the questions.
    pub fn title_faults(&self) -> Vec<Fault> {
        let title = check_text("title", &self.title, MAX_TITLE_CHARS);
        [title, check_alt("cover.alt", &self.cover)].into_iter().filter_map(Result::err).collect()
    }

    /// All that is asked of a draft that is saved unfinished.
    pub fn check_size(&self) -> Result<(), Fault> {
        check_count("questions", self.questions.len(), 0..=*QUESTION_COUNT.end())?;
        self.questions.iter().enumerate().try_for_each(|(index, question)| {
            let most = 0..=*OPTION_COUNT.end();
            (check_count("options", question.options.len(), most.clone()))
                .and(check_count("correct", question.correct.len(), most))
                .and(check_count("answers", question.answers.len(), 0..=*ANSWER_COUNT.end()))
                .map_err(|fault| fault.inside(&format!("questions[{index}]")))
        })
    }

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

    pub fn check(&self) -> Result<(), Fault> {
        self.faults().into_iter().next().map_or(Ok(()), Err)
    }

    /// Every field at fault, in the order of the editor.
    pub fn faults(&self) -> Vec<Fault> {
        let mut checks = vec![check_text("text", &self.text, MAX_QUESTION_CHARS)];
        checks.push(check_alt("picture.alt", &self.picture));
        checks.extend(if self.kind.is_typed() {
            self.check_answers()
        } else {
            self.check_options()
        });
        checks.extend([
            check_range("time_s", self.time_s, TIME_S),
            check_range("points", self.points, BASE_POINTS),
            check_distinct("bonuses", &self.bonuses),
            check_length("explanation", &self.explanation, MAX_QUESTION_CHARS),
        ]);
        checks.into_iter().filter_map(Result::err).collect()
    }

    fn check_options(&self) -> Vec<Result<(), Fault>> {
        let count = self.options.len();
        let allowed = if self.kind == Kind::TrueFalse { 2..=2 } else { OPTION_COUNT };
        let mut checks = vec![check_count("options", count, allowed)];
        for (index, option) in self.options.iter().enumerate().take(*OPTION_COUNT.end()) {
            let field = format!("options[{index}]");
            // Nobody could tell which of two equal items goes first.
            let repeat = self.kind == Kind::Order && self.options[..index].contains(option);
            let distinct = require(!repeat, &field, Problem::Repeated);
            checks.push(check_text(&field, option, MAX_OPTION_CHARS).and(distinct));
        }
        checks.push(match self.kind {
            Kind::Order if self.correct.is_empty() => Ok(()),
            _ if self.correct.is_empty() => Err(Fault::new("correct", Problem::NothingMarked)),
            _ => self.check_picks("correct", &self.correct),
        });
        checks
    }

    /// Whether these options could be an answer to a question of this kind.
    pub(super) fn check_picks(&self, field: &str, picks: &[usize]) -> Result<(), Fault> {
        let count = self.options.len();
        match self.kind {
            Kind::Order => check_count(field, picks.len(), count..=count)?,
            Kind::TrueFalse => check_count(field, picks.len(), 1..=1)?,
            _ => {}
        }
        check_choice(field, picks, count)
    }

    fn check_answers(&self) -> Vec<Result<(), Fault>> {
        let numeric = self.kind == Kind::Number;
        let mut checks = vec![check_count("answers", self.answers.len(), ANSWER_COUNT)];
        for (index, answer) in self.answers.iter().enumerate().take(*ANSWER_COUNT.end()) {
            let field = format!("answers[{index}]");
            let readable = !numeric || read_figure(answer).is_some();
            let readable = require(readable, &field, Problem::NotANumber);
            checks.push(check_text(&field, answer, MAX_TYPED_CHARS).and(readable));
        }
        checks.push(require(!numeric || self.margin().is_some(), "tolerance", Problem::NotANumber));
        checks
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

pub(super) fn check_text(field: &str, text: &str, max: usize) -> Result<(), Fault> {
    require(!text.trim().is_empty(), field, Problem::Empty)?;
    check_length(field, text, max)
}

fn check_alt(field: &str, picture: &Option<Picture>) -> Result<(), Fault> {
    picture.iter().try_for_each(|picture| check_length(field, &picture.alt, MAX_ALT_CHARS))
}

fn check_length(field: &str, text: &str, max: usize) -> Result<(), Fault> {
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
