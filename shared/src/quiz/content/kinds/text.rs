//! A word or a phrase that players type.

use std::ops::RangeInclusive;

use super::answers::check_answers;
use super::definition::{Definition, Example, Judge, Wording};
use super::options::Checks;
use crate::quiz::content::{ANSWER_COUNT, COMPOSING_TIME_S, QuestionDraft};
use crate::refusal::Fault;

texts! {
    name { ru: "Текст", en: "Text" }
    instruction {
        ru: "Игрок вводит ответ сам. Регистр, ё, пробелы и мелкие опечатки не важны, а числа должны совпасть.",
        en: "A player types the answer. Case, spacing and small typos do not matter, but numbers must match.",
    }
    task { ru: "Введите ответ", en: "Type your answer" }
    example {
        ru: "Как называется высочайшая гора Земли?|Эверест|Джомолунгма",
        en: "What is the highest mountain on Earth?|Everest|Chomolungma",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    answers: Vec<String>,
    /// No typo is forgiven.
    exact: bool,
}

impl Definition for Text {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] =
        &["fillintheblank", "fillintheblanks", "shortanswer", "typeanswer", "ввод"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[] });
    const IS_SIMPLE: bool = true;
    const TASK: Option<Wording> = Some(task);
    const TIME_S: i64 = COMPOSING_TIME_S;
    const IS_TYPED: bool = true;
    const LISTED: RangeInclusive<usize> = ANSWER_COUNT;
    const HAS_NEAR_MISSES: bool = true;

    fn check(draft: &QuestionDraft) -> Checks {
        check_answers(draft, |_, _| Ok(()))
    }

    fn read(draft: QuestionDraft) -> Self {
        Self { answers: draft.answers, exact: draft.exact }
    }

    fn write(self, draft: &mut QuestionDraft) {
        (draft.answers, draft.exact) = (self.answers, self.exact);
    }

    fn typed_key(&self) -> Vec<String> {
        self.answers.iter().map(|answer| answer.trim().into()).collect()
    }

    fn judge_text(&self, typed: &str, judge: &impl Judge) -> Result<bool, Fault> {
        let fits = |key: &String| match self.exact {
            true => judge.is_spelt_as(key, typed),
            false => judge.means(key, typed),
        };
        Ok(self.answers.iter().any(fits))
    }
}
