//! A place to find on a picture.

use std::ops::RangeInclusive;

use super::definition::{Definition, Example, Judge, Wording};
use super::options::Checks;
use crate::input::require;
use crate::quiz::content::{COMPOSING_TIME_S, Point, QuestionDraft, Target};
use crate::refusal::{Fault, Problem};

texts! {
    name { ru: "Точка на картинке", en: "Pin on a picture" }
    instruction {
        ru: "Нажмите на верное место и задайте размер круга. Засчитывается всё, что внутри.",
        en: "Tap the right place, and set the size of the circle. Anything inside it counts.",
    }
    task { ru: "Отметьте место на картинке", en: "Put a pin on the picture" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin(pub(super) Option<Target>);

impl Definition for Pin {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["pin", "pinanswer", "точка"];
    const EXAMPLE: Option<Example> = None;
    const TASK: Option<Wording> = Some(task);
    const TIME_S: i64 = COMPOSING_TIME_S;
    const LISTED: RangeInclusive<usize> = 0..=0;

    fn check(draft: &QuestionDraft) -> Checks {
        let no_picture = Problem::Unfit {
            ru: "добавьте картинку в редакторе",
            en: "add a picture in the editor",
        };
        let no_target = Problem::Unfit {
            ru: "отметьте верное место", en: "mark the right place"
        };
        let target = draft.target.ok_or(Fault::new("target", no_target));
        vec![
            require(draft.picture.is_some(), "picture", no_picture),
            target.and_then(|it| it.check("target")),
        ]
    }

    fn read(draft: QuestionDraft) -> Self {
        Self(draft.target)
    }

    fn write(self, draft: &mut QuestionDraft) {
        draft.target = self.0;
    }

    fn judge_options(&self, _: &[usize]) -> Result<bool, Fault> {
        Err(Fault::new("point", Problem::Empty))
    }

    fn judge_text(&self, _: &str, _: &impl Judge) -> Result<bool, Fault> {
        self.judge_options(&[])
    }

    fn judge_point(&self, point: Point) -> Result<bool, Fault> {
        Ok(self.0.is_some_and(|target| target.holds(point)))
    }
}
