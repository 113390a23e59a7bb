//! The scale of a number that players choose rather than type.

use super::answers::require_figure;
use crate::input::{check_length, require};
use crate::quiz::content::QuestionDraft;
use crate::quiz::figure::{Decimal, read_figure};
use crate::refusal::{Fault, Problem};

/// A browser's slider counts in floats, which are exact for this many digits.
const MAX_CHARS: usize = 15;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slider {
    pub min: String,
    pub max: String,
    /// Empty is 1.
    pub step: String,
}

impl Slider {
    pub(super) fn of(QuestionDraft { min, max, step, .. }: &QuestionDraft) -> Option<Self> {
        let is_given = [min, max, step].iter().any(|it| !it.trim().is_empty());
        is_given.then(|| Self { min: min.clone(), max: max.clone(), step: step.clone() })
    }

    fn fields(&self) -> [(&'static str, &str); 3] {
        let step = if self.step.trim().is_empty() { "1" } else { &self.step };
        [("min", &self.min), ("max", &self.max), ("step", step)]
    }

    fn figures(&self) -> [Decimal; 3] {
        self.fields().map(|(_, text)| read_figure(text).unwrap_or_default())
    }

    /// As a browser reads numbers: with a point, and no spaces.
    pub fn plain(&self) -> Self {
        let [min, max, step] = self.figures().map(|it| it.to_string());
        Self { min, max, step }
    }

    /// `right` has the lowest and the highest of each range of right numbers.
    pub(super) fn check(
        &self,
        right: impl Iterator<Item = (Decimal, Decimal)>,
    ) -> Result<(), Fault> {
        for (field, text) in self.fields() {
            require_figure(field, text)?;
            check_length(field, text.trim(), MAX_CHARS)?;
        }
        let [min, max, step] = self.figures();
        let unfit = |ru, en| Problem::Unfit { ru, en };
        require(
            min < max,
            "max",
            unfit("должен быть больше минимума", "must be above the minimum"),
        )?;
        let wide = unfit(
            "должен быть больше нуля и умещаться на шкале",
            "must be above zero, and fit the scale",
        );
        require(step > Decimal::ZERO && step <= max - min, "step", wide)?;
        let is_reached = |&(low, high): &(Decimal, Decimal)| {
            let steps = (low.max(min) - min).checked_div(step).map(|steps| steps.ceil());
            let first = steps.and_then(|steps| steps.checked_mul(step)?.checked_add(min));
            first.is_some_and(|first| first <= high.min(max))
        };
        let right = Vec::from_iter(right);
        let missed = unfit(
            "ползунок не может встать на верный ответ: проверьте минимум, максимум и шаг",
            "the slider cannot stop at a correct answer: check its minimum, maximum and step",
        );
        require(right.is_empty() || right.iter().any(is_reached), "answers", missed)
    }
}
