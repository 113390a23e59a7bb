//! One option is correct.

use super::definition::{Definition, Example, Wording};
use super::options::{Checks, Options, Shuffle};
use crate::quiz::content::QuestionDraft;
use crate::refusal::Fault;
use crate::text::Lang;

texts! {
    name { ru: "Один верный", en: "One correct" }
    instruction { ru: "Отметьте верный вариант.", en: "Mark the correct option." }
    example {
        ru: "Какое озеро самое глубокое?|Ладожское|Байкал|Виктория|Титикака",
        en: "Which lake is the deepest?|Ladoga|Baikal|Victoria|Titicaca",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice(Options);

impl Definition for Choice {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["multiplechoice", "choice", "single", "quiz", "выбор", "один"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[1] });
    const IS_SIMPLE: bool = true;

    fn check(draft: &QuestionDraft) -> Checks {
        [Options::check_texts(draft, Self::LISTED), vec![Options::check_key(draft)]].concat()
    }

    fn read(draft: QuestionDraft) -> Self {
        Self(Options::read(draft))
    }

    fn write(self, draft: &mut QuestionDraft) {
        self.0.write(draft);
    }

    fn adopt(draft: &mut QuestionDraft, _: bool, _: Lang) {
        draft.correct.truncate(1);
    }

    fn options(&self) -> Option<&Options> {
        Some(&self.0)
    }

    fn judge_options(&self, picks: &[usize]) -> Result<bool, Fault> {
        self.0.judge(picks)
    }

    fn shuffle(&mut self, order: Shuffle, is_asked: bool) {
        if is_asked {
            self.0.shuffle(order);
        }
    }

    fn unshuffle(&mut self, order: Shuffle) {
        self.0.unshuffle(order);
    }
}
