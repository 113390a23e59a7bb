//! Several options are correct, and a player needs all of them and no others.

use super::definition::{Definition, Example, Wording};
use super::options::{Checks, Options, Shuffle};
use crate::quiz::content::QuestionDraft;
use crate::refusal::Fault;

texts! {
    name { ru: "Несколько верных", en: "Several correct" }
    instruction {
        ru: "Отметьте верные. Игроку нужно выбрать их все и ничего лишнего.",
        en: "Mark the correct ones. A player needs all of them and no others.",
    }
    task { ru: "Отметьте все верные варианты", en: "Choose every correct option" }
    example {
        ru: "Какие из этих планет — газовые гиганты?|Юпитер|Марс|Сатурн|Венера",
        en: "Which of these planets are gas giants?|Jupiter|Mars|Saturn|Venus",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Multiple(Options);

impl Definition for Multiple {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["checkbox", "multiple", "multiselect", "несколько"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[0, 2] });
    const IS_SIMPLE: bool = true;
    const TASK: Option<Wording> = Some(task);

    fn check(draft: &QuestionDraft) -> Checks {
        [Options::check_texts(draft, Self::LISTED), vec![Options::check_key(draft)]].concat()
    }

    fn read(draft: QuestionDraft) -> Self {
        Self(Options::read(draft))
    }

    fn write(self, draft: &mut QuestionDraft) {
        self.0.write(draft);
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
