//! Whether an answer is right, for every kind of question.

use super::content::{Kind, Question};
use super::figure::{Decimal, read_as_thousands, read_figure};
use crate::matcher::Phrase;
use crate::refusal::{Fault, Problem};

impl Question {
    /// Right means exactly the correct options: in any order, unless order is what is asked.
    pub fn judge_options(&self, picks: &[usize]) -> Result<bool, Fault> {
        if self.kind.is_typed() {
            return Err(Fault::new("text", Problem::Empty));
        }
        self.check_picks("options", picks)?;
        Ok(match self.kind {
            Kind::Order => picks == self.key(),
            _ => {
                picks.len() == self.correct.len()
                    && picks.iter().all(|it| self.correct.contains(it))
            }
        })
    }

    /// `fits` is the server's verdict. It has none for text that is no number, which is refused so
    /// that it costs no attempt. Journals of format 7 have none at all, and are judged as they were.
    pub fn verdict_on(&self, typed: &str, fits: Option<bool>) -> Result<bool, Fault> {
        if let Some(fits) = fits.filter(|_| self.kind.is_typed()) {
            return Ok(fits);
        }
        match self.kind {
            Kind::Text => {
                let (typed, mut accepted) =
                    (Phrase::new(typed), self.answers.iter().map(|it| Phrase::new(it)));
                let fits = if self.exact { Phrase::is_same } else { Phrase::is_close };
                Ok(accepted.any(|answer| fits(&answer, &typed)))
            }
            Kind::Number => {
                let figure = read_figure(typed).ok_or(Fault::new("text", Problem::NotANumber))?;
                let readings = [Some(figure), read_as_thousands(typed)];
                let holds =
                    |(low, high)| readings.iter().flatten().any(|it| (low..=high).contains(it));
                Ok(self.ranges().any(holds))
            }
            _ => Err(Fault::new("options", Problem::Empty)),
        }
    }

    /// The correct options. For `Order`, all of them in their right order.
    pub fn key(&self) -> Vec<usize> {
        match self.kind {
            Kind::Text | Kind::Number => Vec::new(),
            Kind::Order if self.correct.is_empty() => (0..self.options.len()).collect(),
            _ => self.correct.clone(),
        }
    }

    /// The correct answer in words.
    pub fn key_texts(&self) -> Vec<String> {
        if self.kind.is_typed() { self.typed_key() } else { self.texts_of(&self.key()) }
    }

    pub fn texts_of(&self, options: &[usize]) -> Vec<String> {
        options.iter().filter_map(|&option| self.options.get(option).cloned()).collect()
    }

    /// The accepted answers, a number's with its tolerance. Empty for a kind with options.
    pub fn typed_key(&self) -> Vec<String> {
        let margin = self.margin().filter(|it| self.kind == Kind::Number && !it.is_zero());
        let shown = |answer: &String| match margin {
            Some(_) => format!("{} ± {}", answer.trim(), self.tolerance.trim()),
            None => answer.trim().into(),
        };
        self.answers.iter().filter(|_| self.kind.is_typed()).map(shown).collect()
    }

    /// What players are offered. A typed kind may still hold the options of an earlier kind.
    pub fn offered(&self) -> &[String] {
        if self.kind.is_typed() { &[] } else { &self.options }
    }

    /// The lowest and the highest right number around each accepted one.
    pub fn ranges(&self) -> impl Iterator<Item = (Decimal, Decimal)> {
        let margin = self.margin().unwrap_or_default();
        let figures = self.answers.iter().filter_map(|answer| read_figure(answer));
        figures.map(move |figure| (figure - margin, figure + margin))
    }

    pub(super) fn margin(&self) -> Option<Decimal> {
        match self.tolerance.trim().trim_start_matches('±') {
            "" => Some(Decimal::ZERO),
            tolerance => read_figure(tolerance).map(|margin| margin.abs()),
        }
    }
}
