//! The questions that come with the Arena. They are model-written.
//!
//! In the file each is a Russian line and an English one: the question, the right option, and the
//! wrong ones. A fight mixes the options.

use stihia_shared::arena::Card;
use stihia_shared::quiz::content::{Question, QuestionDraft};

pub fn cards() -> impl Iterator<Item = Card> {
    include_str!("questions.txt").split("\n\n").filter_map(|block| {
        let mut wordings = block.lines().map(question);
        Some(Card::new(wordings.next()?, wordings.next()))
    })
}

fn question(line: &str) -> Question {
    let mut cells = line.split(" | ").map(String::from);
    let text = cells.next().unwrap_or_default();
    QuestionDraft { text, options: cells.collect(), correct: vec![0], ..QuestionDraft::default() }
        .into()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use stihia_shared::arena::rules::MAX_ROUNDS;
    use stihia_shared::quiz::content::{Quiz, QuizDraft};
    use stihia_shared::text::Lang;

    use super::*;

    #[test]
    fn there_are_enough_for_the_longest_fight_and_all_are_playable_in_both_languages() {
        let ids = HashSet::<_>::from_iter(cards().map(|card| card.id));
        assert_eq!(ids.len(), cards().count());
        assert!(ids.len() as i64 >= MAX_ROUNDS);
        for lang in Lang::ALL {
            let questions = cards().map(|card| card.wording(lang).clone().into()).collect();
            let quiz = Quiz::try_from(QuizDraft { title: "Arena".into(), questions, cover: None });
            for QuestionDraft { text, options, .. } in &QuizDraft::from(quiz.unwrap()).questions {
                assert_eq!(HashSet::<_>::from_iter(options).len(), 4, "{text}");
                assert_eq!(text.contains(|c| ('а'..='я').contains(&c)), lang == Lang::Ru, "{text}");
            }
        }
    }
}
