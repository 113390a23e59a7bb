//! Options to vote for. None is correct.

use super::definition::{Asks, Definition, Example, Wording};
use super::options::{Checks, Options};
use crate::input::{check_choice, check_count};
use crate::quiz::content::QuestionDraft;
use crate::refusal::Fault;

texts! {
    name { ru: "Опрос", en: "Poll" }
    instruction { ru: "Верного ответа и очков нет: зал просто голосует.", en: "There is no correct answer and no points: the room just votes." }
    example { ru: "О чём будет следующий вечер?|Кино|Музыка|Наука", en: "What should the next night be about?|Films|Music|Science" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poll(Options);

impl Definition for Poll {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["survey", "голосование"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[] });
    const ASKS: Asks = Asks::Opinion;

    fn check(draft: &QuestionDraft) -> Checks {
        Options::check_texts(draft, Self::LISTED)
    }

    fn read(draft: QuestionDraft) -> Self {
        Self(Options { key: Vec::new(), ..Options::read(draft) })
    }

    fn write(self, draft: &mut QuestionDraft) {
        self.0.write(draft);
    }

    fn options(&self) -> Option<&Options> {
        Some(&self.0)
    }

    fn judge_options(&self, picks: &[usize]) -> Result<bool, Fault> {
        check_count("options", picks.len(), 1..=1)?;
        check_choice("options", picks, self.0.texts.len()).map(|()| false)
    }
}
