//! A number that players type or choose on a slider, which may be off by a tolerance.

use std::ops::RangeInclusive;

use super::answers::{check_answers, require_figure, require_one_reading};
use super::definition::{Definition, Example, Judge, Wording};
use super::options::Checks;
use super::slider::Slider;
use crate::input::require;
use crate::quiz::content::{ANSWER_COUNT, COMPOSING_TIME_S, QuestionDraft};
use crate::quiz::figure::{Decimal, read_figure};
use crate::refusal::{Fault, Problem};

texts! {
    name { ru: "Число", en: "Number" }
    instruction {
        ru: "Игрок вводит число. Допуск решает, насколько можно ошибиться.",
        en: "A player types a number. The tolerance is how far off it may be.",
    }
    task { ru: "Введите число", en: "Type a number" }
    example {
        ru: "В каком году человек впервые полетел в космос?|1961",
        en: "In what year did a human first fly to space?|1961",
    }
}

/// All of it is as its author wrote it, since that is how it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    answers: Vec<String>,
    tolerance: String,
    pub(super) slider: Option<Slider>,
}

fn margin(tolerance: &str) -> Option<Decimal> {
    match tolerance.trim().trim_start_matches('±') {
        "" => Some(Decimal::ZERO),
        tolerance => read_figure(tolerance).map(|margin| margin.abs()),
    }
}

impl Number {
    /// The lowest and the highest right number around each accepted one.
    pub fn ranges(&self) -> impl Iterator<Item = (Decimal, Decimal)> {
        let margin = margin(&self.tolerance).unwrap_or_default();
        let figures = self.answers.iter().filter_map(|answer| read_figure(answer));
        figures.map(move |figure| (figure - margin, figure + margin))
    }
}

impl Definition for Number {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["numeric", "numerical"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[] });
    const IS_SIMPLE: bool = true;
    const TASK: Option<Wording> = Some(task);
    const TIME_S: i64 = COMPOSING_TIME_S;
    const IS_TYPED: bool = true;
    const LISTED: RangeInclusive<usize> = ANSWER_COUNT;

    fn check(draft: &QuestionDraft) -> Checks {
        let mut checks = check_answers(draft, require_figure);
        checks.push(require(margin(&draft.tolerance).is_some(), "tolerance", Problem::NotANumber));
        checks.push(require_one_reading("tolerance", &draft.tolerance));
        if let Some(slider) = Slider::of(draft) {
            let number = Self {
                answers: draft.answers.clone(),
                tolerance: draft.tolerance.clone(),
                slider: None,
            };
            checks.push(slider.check(number.ranges()));
        }
        checks
    }

    fn read(draft: QuestionDraft) -> Self {
        Self { slider: Slider::of(&draft), answers: draft.answers, tolerance: draft.tolerance }
    }

    fn write(self, draft: &mut QuestionDraft) {
        (draft.answers, draft.tolerance) = (self.answers, self.tolerance);
        let Slider { min, max, step } = self.slider.unwrap_or_default();
        (draft.min, draft.max, draft.step) = (min, max, step);
    }

    fn typed_key(&self) -> Vec<String> {
        let shown = |answer: &String| match margin(&self.tolerance).filter(|it| !it.is_zero()) {
            Some(_) => format!("{} ± {}", answer.trim(), self.tolerance.trim()),
            None => answer.trim().into(),
        };
        self.answers.iter().map(shown).collect()
    }

    fn judge_text(&self, typed: &str, judge: &impl Judge) -> Result<bool, Fault> {
        let readings = judge.numbers_in(typed);
        require(!readings.is_empty(), "text", Problem::NotANumber)?;
        Ok(self.ranges().any(|(low, high)| readings.iter().any(|it| (low..=high).contains(it))))
    }
}
