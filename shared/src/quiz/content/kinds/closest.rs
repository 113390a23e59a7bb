//! A number to guess. The nearest guess is right, so nobody is judged before the close.

use std::ops::RangeInclusive;

use super::answers::{check_answers, require_figure};
use super::definition::{Definition, Example, Judge, Wording};
use super::options::Checks;
use crate::input::{check_count, require};
use crate::quiz::content::{COMPOSING_TIME_S, QuestionDraft};
use crate::quiz::figure::{Decimal, read_as_thousands, read_figure};
use crate::refusal::{Fault, Problem};
use crate::text::Lang;

texts! {
    name { ru: "Кто ближе", en: "Closest number" }
    instruction {
        ru: "Игроки называют число. Очки получает ближайший, а при равенстве все ближайшие.",
        en: "Players guess a number. The nearest scores, and so do all who tie.",
    }
    task { ru: "Введите число: победит ближайшее", en: "Type a number: the nearest wins" }
    example { ru: "Сколько костей в скелете взрослого человека?|206", en: "How many bones does an adult human have?|206" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Closest(Vec<String>);

impl Closest {
    /// 1,500 has two readings, and gets the better.
    pub fn distance(&self, typed: &str) -> Option<Decimal> {
        let key = read_figure(self.0.first()?)?;
        read_figure(typed)
            .into_iter()
            .chain(read_as_thousands(typed))
            .map(|it| (it - key).abs())
            .min()
    }
}

impl Definition for Closest {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["closest", "nearest", "ближайший", "ближайшее", "ближайшеечисло"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[] });
    const TASK: Option<Wording> = Some(task);
    const TIME_S: i64 = COMPOSING_TIME_S;
    const IS_TYPED: bool = true;
    const LISTED: RangeInclusive<usize> = 1..=1;

    fn check(draft: &QuestionDraft) -> Checks {
        let one = check_count("answers", draft.answers.len(), Self::LISTED);
        [vec![one], check_answers(draft, require_figure)].concat()
    }

    fn read(draft: QuestionDraft) -> Self {
        Self(draft.answers)
    }

    fn write(self, draft: &mut QuestionDraft) {
        draft.answers = self.0;
    }

    fn adopt(draft: &mut QuestionDraft, _: bool, _: Lang) {
        draft.answers.truncate(1);
    }

    fn typed_key(&self) -> Vec<String> {
        self.0.iter().map(|answer| answer.trim().into()).collect()
    }

    fn judge_text(&self, typed: &str, _: &impl Judge) -> Result<bool, Fault> {
        require(read_figure(typed).is_some(), "text", Problem::NotANumber).map(|()| false)
    }
}
