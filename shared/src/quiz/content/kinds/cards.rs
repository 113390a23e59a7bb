//! The items that are only shown: a round's title, a slide and a break.

use std::ops::RangeInclusive;

use super::definition::{Asks, Definition, Example, Wording};
use super::options::Checks;
use crate::quiz::content::{BREAK_TIME_S, QuestionDraft};
use crate::text::Lang;

texts! {
    round_name { ru: "Раунд", en: "Round" }
    round_instruction {
        ru: "Раунд идёт до следующего раунда и кончается своей таблицей.",
        en: "A round lasts until the next one, and ends with its own standings.",
    }
    round_example { ru: "Разминка", en: "Warm-up" }
    slide_name { ru: "Слайд", en: "Slide" }
    slide_instruction {
        ru: "Текст, картинка или клип без вопроса: правила, вступление, объявление.",
        en: "Text, a picture or a clip with no question: the rules, an introduction, a notice.",
    }
    slide_example { ru: "Спасибо, что пришли!", en: "Thank you for coming!" }
    break_name { ru: "Перерыв", en: "Break" }
    break_instruction {
        ru: "Зал видит отсчёт и таблицу. Перерыв заканчиваете вы.",
        en: "The room sees a countdown and the standings. You end the break.",
    }
}

/// They differ only in their constants.
macro_rules! card {
    ($kind:ident { $($own:item)* }) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $kind;

        impl Definition for $kind {
            const ASKS: Asks = Asks::Nothing;
            const LISTED: RangeInclusive<usize> = 0..=0;
            $($own)*

            fn check(_: &QuestionDraft) -> Checks {
                Vec::new()
            }

            fn read(_: QuestionDraft) -> Self {
                Self
            }

            fn write(self, _: &mut QuestionDraft) {}
        }
    };
}

card!(Round {
    const NAME: Wording = round_name;
    const INSTRUCTION: Wording = round_instruction;
    const ALIASES: &[&str] = &["тур"];
    const EXAMPLE: Option<Example> = Some(Example { cells: round_example, correct: &[] });
    const IS_TIMED: bool = false;
});

card!(Slide {
    const NAME: Wording = slide_name;
    const INSTRUCTION: Wording = slide_instruction;
    const ALIASES: &[&str] = &["заставка"];
    const EXAMPLE: Option<Example> = Some(Example { cells: slide_example, correct: &[] });
    const IS_TIMED: bool = false;
});

card!(Break {
    const NAME: Wording = break_name;
    const INSTRUCTION: Wording = break_instruction;
    const ALIASES: &[&str] = &["pause", "intermission", "пауза", "антракт"];
    const EXAMPLE: Option<Example> = Some(Example { cells: break_name, correct: &[] });
    const TIME_S: i64 = BREAK_TIME_S;

    fn adopt(draft: &mut QuestionDraft, _: bool, lang: Lang) {
        if draft.text.is_empty() {
            draft.text = break_name(lang).into();
        }
    }
});
