//! A word from each player, shown as a cloud.

use std::ops::RangeInclusive;

use super::definition::{Asks, Definition, Example, Judge, Wording};
use super::options::Checks;
use crate::input::check_text;
use crate::quiz::content::{COMPOSING_TIME_S, MAX_CLOUD_CHARS, QuestionDraft};
use crate::refusal::Fault;

texts! {
    name { ru: "Облако слов", en: "Word cloud" }
    instruction {
        ru: "Каждый пишет слово, без очков. Вы увидите слова первыми и сможете скрыть лишние.",
        en: "Everyone writes a word, for no points. You see the words first, and can hide any.",
    }
    task { ru: "Напишите слово или два", en: "Write a word or two" }
    example { ru: "Ваше настроение одним словом?", en: "Your mood in one word?" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cloud;

impl Definition for Cloud {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["cloud", "облако"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[] });
    const ASKS: Asks = Asks::Opinion;
    const TASK: Option<Wording> = Some(task);
    const TIME_S: i64 = COMPOSING_TIME_S;
    const IS_TYPED: bool = true;
    const LISTED: RangeInclusive<usize> = 0..=0;

    fn check(_: &QuestionDraft) -> Checks {
        Vec::new()
    }

    fn read(_: QuestionDraft) -> Self {
        Self
    }

    fn write(self, _: &mut QuestionDraft) {}

    fn judge_text(&self, typed: &str, _: &impl Judge) -> Result<bool, Fault> {
        check_text("text", typed, MAX_CLOUD_CHARS).map(|()| false)
    }
}
