//! A statement that is true or false. Its two options are never mixed.

use std::ops::RangeInclusive;

use super::definition::{Definition, Example, Wording};
use super::options::{Checks, Options};
use crate::input::check_count;
use crate::quiz::content::QuestionDraft;
use crate::refusal::Fault;
use crate::text::Lang;

texts! {
    name { ru: "Правда или ложь", en: "True or false" }
    instruction { ru: "Отметьте, верно ли утверждение.", en: "Mark whether the statement is true." }
    truth { ru: "Правда", en: "True" }
    falsehood { ru: "Ложь", en: "False" }
    example { ru: "Лёд легче воды.|Правда|Ложь", en: "Ice is lighter than water.|True|False" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrueFalse(Options);

impl Definition for TrueFalse {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["truefalse", "правдаложь", "данет", "верноневерно"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[0] });
    const IS_SIMPLE: bool = true;
    const LISTED: RangeInclusive<usize> = 2..=2;

    fn check(draft: &QuestionDraft) -> Checks {
        let key = match draft.correct.len() {
            marked @ 2.. => check_count("correct", marked, 1..=1),
            _ => Options::check_key(draft),
        };
        [Options::check_texts(draft, Self::LISTED), vec![key]].concat()
    }

    fn read(draft: QuestionDraft) -> Self {
        Self(Options::read(draft))
    }

    fn write(self, draft: &mut QuestionDraft) {
        self.0.write(draft);
    }

    fn adopt(draft: &mut QuestionDraft, was_another: bool, lang: Lang) {
        if was_another {
            draft.options = vec![truth(lang).into(), falsehood(lang).into()];
            draft.correct.clear();
            draft.option_pictures.clear();
        }
    }

    fn options(&self) -> Option<&Options> {
        Some(&self.0)
    }

    fn judge_options(&self, picks: &[usize]) -> Result<bool, Fault> {
        check_count("options", picks.len(), 1..=1)?;
        self.0.judge(picks)
    }
}
