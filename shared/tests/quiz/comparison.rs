//! What an author is shown of two versions of a quiz.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::comparison::{differences, split_at_change};
use stihia_shared::quiz::content::{Kind, Picture, QuestionDraft, QuizDraft};
use stihia_shared::quiz::text::files::place_in_quiz;
use stihia_shared::text::Lang;

use crate::seeded;

fn quiz(texts: &[&str]) -> QuizDraft {
    let question = |text: &&str| QuestionDraft {
        text: (*text).into(),
        options: vec![format!("{text} a"), format!("{text} b")],
        correct: vec![0],
        ..QuestionDraft::default()
    };
    QuizDraft {
        title: "Lakes".into(),
        questions: texts.iter().map(question).collect(),
        cover: None,
    }
}

fn shown(mine: &QuizDraft, theirs: &QuizDraft) -> Vec<String> {
    let found = differences(mine, theirs, Lang::En).into_iter();
    found.map(|it| format!("{}: {} | {}", it.place, it.mine.text, it.theirs.text)).collect()
}

#[test]
fn an_added_question_is_one_difference_however_many_it_shifts() {
    let (mut mine, theirs) = (quiz(&["One", "Two"]), quiz(&["New", "One", "Two"]));
    mine.questions[1].text = "Two?".into();
    assert_eq!(
        shown(&mine, &theirs),
        ["Question 2 · The question: Two? | Two", "Question 1:  | New\n✓ New a\n· New b"]
    );
}

#[test]
fn a_rewritten_question_stands_beside_what_it_was() {
    let (mine, theirs) = (quiz(&["One", "Mine", "Three"]), quiz(&["One", "Theirs", "Three"]));
    let found = shown(&mine, &theirs);
    assert_eq!(found[0], "Question 2 · The question: Mine | Theirs");
    assert_eq!(found.len(), 2);
}

#[test]
fn a_moved_question_is_a_change_of_order() {
    let (mine, theirs) = (quiz(&["One", "Two", "Three"]), quiz(&["Three", "One", "Two"]));
    assert_eq!(shown(&mine, &theirs), ["The order of the questions: 1, 2, 3 | 3, 1, 2"]);
}

#[test]
fn a_fault_is_placed_in_an_authors_words() {
    for (path, place) in [
        ("quiz.questions[0].text", Some("Вопрос 1, текст вопроса")),
        ("quiz.questions[11].options[3]", Some("Вопрос 12, ответ 4")),
        ("quiz.questions[2].picture", Some("Вопрос 3, картинка")),
        ("quiz.title", Some("Название")),
        ("name", None),
    ] {
        assert_eq!(place_in_quiz(Lang::Ru, path).as_deref(), place);
    }
}

const EDITS: [fn(&mut QuizDraft, usize); 14] = [
    |quiz, _| quiz.title.push('!'),
    |quiz, _| quiz.cover = Some(Picture { id: "cover".into(), alt: String::new() }),
    |quiz, at| quiz.questions.insert(at, quiz.questions[0].clone()),
    |quiz, at| quiz.questions.swap(0, at),
    |quiz, at| quiz.questions[at].text.push('?'),
    |quiz, at| quiz.questions[at].change_kind(Kind::Multiple, Lang::En),
    |quiz, at| quiz.questions[at].options.push(String::new()),
    |quiz, at| quiz.questions[at].mark(1, true),
    |quiz, at| quiz.questions[at].picture = Some(Picture { id: "one".into(), alt: String::new() }),
    |quiz, at| quiz.questions[at].tolerance.push('1'),
    |quiz, at| quiz.questions[at].exact = true,
    |quiz, at| (quiz.questions[at].time_s, quiz.questions[0].points) = (-1, 5),
    |quiz, at| quiz.questions[at].explanation.push('.'),
    |quiz, at| quiz.questions[at].bonuses = vec![Bonus::TopThree],
];

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn something_is_shown_exactly_when_the_versions_differ(
        edits in vec((0..2_usize, select(&EDITS), 0..3_usize), 0..4),
    ) {
        let mut versions = [quiz(&["One", "Two", "One"]), quiz(&["One", "Two", "One"])];
        for (version, edit, at) in edits {
            edit(&mut versions[version], at);
        }
        prop_assert_eq!(shown(&versions[0], &versions[1]).is_empty(), versions[0] == versions[1]);
    }

    #[test]
    fn two_texts_split_into_the_same_start_and_end(one in "[аяb ]{0,6}", other in "[аяb ]{0,6}") {
        let (ours, theirs) = (split_at_change(&one, &other), split_at_change(&other, &one));
        prop_assert_eq!((ours[0], ours[2]), (theirs[0], theirs[2]));
        prop_assert_eq!(ours[1] == theirs[1], one == other);
        prop_assert_eq!(&ours.concat(), &one);
    }
}
