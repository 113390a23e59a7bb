//! The empty night that a new quiz can start from.

use super::{Kind, QuestionDraft, QuizDraft};
use crate::text::Lang;

texts! {
    warm_up { ru: "Разминка", en: "Warm-up" }
    pictures { ru: "Картинки", en: "Pictures" }
    music { ru: "Музыка", en: "Music" }
    last_round { ru: "Финал", en: "The final" }
}

impl QuizDraft {
    /// Four rounds of blank questions, with a break in the middle and stakes on the last.
    pub fn night_template(lang: Lang) -> Self {
        use Kind::{Break, Choice, Closest, Match, Number, Order, Pin, Text, TrueFalse};

        let rounds: [(&str, &[Kind]); 4] = [
            (warm_up(lang), &[Choice, Choice, TrueFalse, Number, Match]),
            (pictures(lang), &[Choice, Choice, Text, Text, Pin, Break]),
            (music(lang), &[Choice, Choice, Choice, Text, Text]),
            (last_round(lang), &[Choice, Order, Closest, Text]),
        ];
        let blank = |kind: &Kind| QuestionDraft::blank(*kind, lang);
        let mut questions = Vec::new();
        for (title, kinds) in rounds {
            questions.push(QuestionDraft { text: title.into(), ..blank(&Kind::Round) });
            questions.extend(kinds.iter().map(blank));
        }
        questions.last_mut().into_iter().for_each(|last| last.wager = true);
        Self { questions, ..Self::default() }
    }
}
