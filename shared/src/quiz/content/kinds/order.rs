//! Items to be put in order.

use super::definition::{Definition, Example, Wording};
use super::options::{Checks, Options, Shuffle, check_order};
use crate::quiz::content::{COMPOSING_TIME_S, QuestionDraft};
use crate::refusal::Fault;
use crate::text::Lang;

texts! {
    name { ru: "Порядок", en: "Order" }
    instruction {
        ru: "Запишите в верном порядке, а игра перемешает.",
        en: "Write them in the right order, and the game will mix them.",
    }
    task { ru: "Расставьте по порядку", en: "Put these in order" }
    example {
        ru: "Расставьте планеты по удалению от Солнца.|Меркурий|Венера|Земля|Марс",
        en: "Put the planets in order from the Sun.|Mercury|Venus|Earth|Mars",
    }
}

/// The key has every option, in its right order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(Options);

impl Definition for Order {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["reorder", "puzzle", "попорядку"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[] });
    const IS_SIMPLE: bool = true;
    const TASK: Option<Wording> = Some(task);
    const TIME_S: i64 = COMPOSING_TIME_S;
    const IS_ORDERED: bool = true;

    fn check(draft: &QuestionDraft) -> Checks {
        let (mut checks, options) = (Options::check_texts(draft, Self::LISTED), &draft.options);
        checks.extend(Options::check_unlike("options", options));
        if !draft.correct.is_empty() {
            checks.push(check_order("correct", &draft.correct, options.len()));
        }
        checks
    }

    fn read(draft: QuestionDraft) -> Self {
        let mut options = Options::read(draft);
        if options.key.is_empty() {
            options.key = (0..options.texts.len()).collect();
        }
        Self(options)
    }

    fn write(self, draft: &mut QuestionDraft) {
        self.0.write(draft);
    }

    fn adopt(draft: &mut QuestionDraft, _: bool, _: Lang) {
        draft.correct.clear();
    }

    fn straighten(draft: &mut QuestionDraft) {
        if check_order("correct", &draft.correct, draft.options.len()).is_ok() {
            let order = std::mem::take(&mut draft.correct);
            draft.change_option_pictures(|all| {
                *all = order.iter().map(|&it| all[it].clone()).collect()
            });
            draft.options = order.into_iter().map(|it| draft.options[it].clone()).collect();
        }
    }

    fn options(&self) -> Option<&Options> {
        Some(&self.0)
    }

    fn judge_options(&self, picks: &[usize]) -> Result<bool, Fault> {
        check_order("options", picks, self.0.texts.len())?;
        Ok(picks == self.0.key)
    }

    fn vote(&self, place: usize, pick: usize) -> Option<usize> {
        (self.0.key.get(place) == Some(&pick)).then_some(pick)
    }

    /// Always, or the list would be its own key. It stays mixed, which changes nothing in it.
    fn shuffle(&mut self, order: Shuffle, _: bool) {
        let mut shown = order(self.0.texts.len());
        // Of two items, "never as shown" would be the whole answer.
        if shown == self.0.key && shown.len() > 2 {
            shown.rotate_left(1);
        }
        self.0.reorder(&shown);
    }
}
