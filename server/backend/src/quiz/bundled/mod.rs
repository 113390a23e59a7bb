//! The questions of the bundled quizzes. They are model-written.

mod elements;
pub mod media;
mod night;
mod space;
mod stories;

use stihia_shared::quiz::bundled::{BUNDLED_QUESTIONS, Bundled};
use stihia_shared::quiz::content::{DEFAULT_POINTS, DEFAULT_TIME_S, QuestionDraft, QuizDraft};
use stihia_shared::quiz::text::show;
use stihia_shared::quiz::{Bonus, Points};
use stihia_shared::text::Lang;

/// The final is worth more, so that the table can still turn.
const FINAL_POINTS: Points = 1_500;
/// Choosing several options takes longer.
const MULTIPLE_TIME_S: i64 = 30;

const DEMO_TIME_S: i64 = 15;

/// A question and its four options.
type Wording = (&'static str, [&'static str; 4]);

struct Card {
    ru: Wording,
    en: Wording,
    correct: &'static [usize],
    bonuses: &'static [Bonus],
}

type Deck = [Card; BUNDLED_QUESTIONS];

pub fn draft(name: Bundled, lang: Lang) -> QuizDraft {
    let deck = match name {
        Bundled::Elements => &elements::DECK,
        Bundled::Space => &space::DECK,
        Bundled::Stories => &stories::DECK,
        Bundled::Night => return night::draft(lang),
    };
    let question = |(index, card): (usize, &Card)| {
        let (text, options) = lang.pick(card.ru, card.en);
        QuestionDraft {
            text: text.into(),
            options: options.map(String::from).into(),
            correct: card.correct.into(),
            time_s: if card.correct.len() > 1 { MULTIPLE_TIME_S } else { DEFAULT_TIME_S },
            points: if index + 1 == deck.len() { FINAL_POINTS } else { DEFAULT_POINTS },
            bonuses: card.bonuses.into(),
            ..QuestionDraft::default()
        }
    };
    let questions = deck.iter().enumerate().map(question).collect();
    QuizDraft { title: name.title(lang).into(), questions, cover: None }
}

/// Four quick questions: a plain one, one with several answers, and two with bonuses.
pub fn demo(lang: Lang) -> QuizDraft {
    let all = draft(Bundled::Elements, lang).questions;
    let quick = |index: usize| QuestionDraft { time_s: DEMO_TIME_S, ..all[index].clone() };
    QuizDraft {
        title: show::demo_title(lang).into(),
        questions: [0, 2, 7, 11].map(quick).into(),
        cover: None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use stihia_shared::quiz::content::{Kind, Programme, Quiz};

    use super::*;

    #[test]
    fn every_bundled_quiz_is_playable_in_both_languages() {
        for name in Bundled::ALL {
            for lang in Lang::ALL {
                assert_eq!(Bundled::from_quiz_id(&name.quiz_id(lang)), Some((name, lang)));
                let quiz = Quiz::try_from(draft(name, lang)).unwrap();
                assert_eq!(quiz.scored_count(), name.question_count());
                for question in &quiz.questions {
                    let options = question.option_labels();
                    assert_eq!(options.iter().collect::<HashSet<_>>().len(), options.len());
                    assert_eq!(
                        question.text.contains(|c| ('а'..='я').contains(&c)),
                        lang == Lang::Ru
                    );
                }
            }
        }
    }

    #[test]
    fn the_night_has_every_kind_of_item() {
        let night = draft(Bundled::Night, Lang::Ru);
        assert_eq!(
            Vec::from_iter(Kind::ALL.iter().filter(|&&kind| !night.kinds().any(|it| it == kind))),
            [&Kind::Choice; 0]
        );
    }

    #[test]
    fn between_them_they_show_every_bonus() {
        let questions = Bundled::ALL.into_iter().flat_map(|name| draft(name, Lang::En).questions);
        let bonuses: HashSet<_> = questions.flat_map(|question| question.bonuses).collect();
        assert_eq!(bonuses, Bonus::ALL.into());
    }
}
