//! Whether a draft is within its limits, and which field is at fault if not.

use std::ops::RangeInclusive;

use super::content::{
    ANSWER_COUNT, BASE_POINTS, Kind, MAX_ALT_CHARS, MAX_OPTION_CHARS, MAX_QUESTION_CHARS,
    MAX_TITLE_CHARS, MAX_TYPED_CHARS, OPTION_COUNT, Picture, QUESTION_COUNT, Question, Quiz,
    QuizDraft, TIME_S,
};
use super::figure::{read_as_thousands, read_figure};
use crate::input::{check_length, check_range, require};
use crate::refusal::{Fault, Problem};

impl TryFrom<QuizDraft> for Quiz {
    type Error = Fault;

    fn try_from(draft: QuizDraft) -> Result<Self, Fault> {
        draft.check().map(|()| Self(draft))
    }
}

impl QuizDraft {
    /// Whether it can be played.
    pub fn check(&self) -> Result<(), Fault> {
        self.title_faults().into_iter().next().map_or(Ok(()), Err)?;
        check_count("questions", self.questions.len(), QUESTION_COUNT)?;
        self.questions.iter().enumerate().try_for_each(|(index, question)| {
            question.check().map_err(|fault| fault.inside(&format!("questions[{index}]")))
        })
    }

    /// What is wrong outside the questions.
    pub fn title_faults(&self) -> Vec<Fault> {
        let title = check_text("title", &self.title, MAX_TITLE_CHARS);
        [title, check_alt("cover.alt", &self.cover)].into_iter().filter_map(Result::err).collect()
    }

    /// All that is asked of a draft that is saved unfinished.
    pub fn check_size(&self) -> Result<(), Fault> {
        check_count("questions", self.questions.len(), 0..=*QUESTION_COUNT.end())?;
        self.questions.iter().enumerate().try_for_each(|(index, question)| {
            question.check_size().map_err(|fault| fault.inside(&format!("questions[{index}]")))
        })
    }
}

impl Question {
    /// All that is asked of an unfinished question.
    pub fn check_size(&self) -> Result<(), Fault> {
        let most = 0..=*OPTION_COUNT.end();
        check_count("options", self.options.len(), most.clone())?;
        check_count("correct", self.correct.len(), most)?;
        check_count("answers", self.answers.len(), 0..=*ANSWER_COUNT.end())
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
        let one_reading = |field: &str, text: &str| {
            require(!numeric || read_as_thousands(text).is_none(), field, Problem::TwoReadings)
        };
        let mut checks = vec![check_count("answers", self.answers.len(), ANSWER_COUNT)];
        for (index, answer) in self.answers.iter().enumerate().take(*ANSWER_COUNT.end()) {
            let field = format!("answers[{index}]");
            let readable = !numeric || read_figure(answer).is_some();
            let readable = require(readable, &field, Problem::NotANumber);
            checks.push(
                check_text(&field, answer, MAX_TYPED_CHARS)
                    .and(readable)
                    .and(one_reading(&field, answer)),
            );
        }
        checks.push(require(!numeric || self.margin().is_some(), "tolerance", Problem::NotANumber));
        checks.push(one_reading("tolerance", &self.tolerance));
        checks
    }
}

/// One or more different options out of `option_count`.
pub(super) fn check_choice(
    field: &str,
    choice: &[usize],
    option_count: usize,
) -> Result<(), Fault> {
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

pub(super) fn check_text(field: &str, text: &str, max: usize) -> Result<(), Fault> {
    require(!text.trim().is_empty(), field, Problem::Empty)?;
    check_length(field, text, max)
}

fn check_alt(field: &str, picture: &Option<Picture>) -> Result<(), Fault> {
    picture.iter().try_for_each(|picture| check_length(field, &picture.alt, MAX_ALT_CHARS))
}

/// Stops at the first repeat, which comes early in a long list of few possible values.
fn check_distinct<T: PartialEq>(field: &str, items: &[T]) -> Result<(), Fault> {
    let distinct = items.iter().enumerate().all(|(index, item)| !items[..index].contains(item));
    require(distinct, field, Problem::Repeated)
}
