//! Which questions a fight gets, and who may know what about them.

use std::collections::BTreeSet;

use stihia_shared::quiz::content::{Kind, QuestionDraft};
use stihia_shared::text::Lang;

use crate::isle::*;

fn asked(isle: &Isle, viewer: UserId, fight: FightId) -> Asked {
    isle.view_as(viewer, fight).question.unwrap()
}

#[test]
fn all_get_the_same_question_with_mixed_options_and_none_comes_twice() {
    let mut isle = Isle::new();
    (0..40).for_each(|n| {
        isle.deck.add(Some(UserId(99)), Card::new(question(format!("Q{n}")).into(), None))
    });
    let (fight, attacker, victim) = isle.duel();
    let all = [(); 30].map(|()| {
        isle.round(fight, &[]);
        assert_eq!(asked(&isle, attacker, fight), asked(&isle, victim, fight));
        asked(&isle, attacker, fight)
    });
    assert_eq!(BTreeSet::from_iter(all.iter().map(|it| &it.text)).len(), 30);
    assert_eq!(
        BTreeSet::from_iter(all.iter().map(|it| it.options.iter().position(|it| it == "right")))
            .len(),
        4
    );
}

#[test]
fn a_quiz_is_not_drawn_in_a_round_that_its_owner_fights() {
    let mut isle = Isle::new();
    let owner = isle.enter(Air);
    (0..4_000).for_each(|n| {
        isle.deck.add(Some(owner), Card::new(question(format!("Own {n}")).into(), None))
    });
    let (fight, attacker, _) = isle.duel();
    let owned_of_next = |isle: &mut Isle| {
        let is_owned = |_: &i32| {
            isle.round(fight, &[]);
            asked(isle, attacker, fight).text.starts_with("Own")
        };
        (0..8).filter(is_owned).count()
    };
    assert!(owned_of_next(&mut isle) >= 7);
    isle.intervene(owner, fight, attacker).unwrap();
    assert_eq!(owned_of_next(&mut isle), 0);
    isle.act(owner, Action::Surrender(fight)).unwrap();
    assert!(owned_of_next(&mut isle) >= 7);
}

#[test]
fn until_the_round_ends_no_view_and_no_event_tells_a_right_answer_from_a_wrong_one() {
    let [after_right, after_wrong] = [true, false].map(|right| {
        let mut isle = Isle::new();
        let (fight, [fire, water]) = isle.brawl([2, 2]);
        isle.answer(fire[0], fight, right);
        let mut own = isle.view_as(fire[0], fight);
        own.me.as_mut().unwrap().options.clear();
        let views =
            [own, isle.view_as(fire[1], fight), isle.view_as(water[0], fight), isle.view(fight)];
        assert!(views.iter().all(|view| view.key.is_none()));
        let seen = (views, isle.stored(fight).log_of(None), isle.me(fire[0]), isle.events.clone());

        isle.round(fight, &[]);
        let ended = isle.view_as(fire[0], fight);
        assert_eq!(ended.question.unwrap().options[ended.key.unwrap().correct[0]], "right");
        assert_eq!(ended.me.unwrap().right, Some(right));
        assert_eq!((isle.view(fight).question, isle.view(fight).key), (None, None));
        seen
    });
    assert_eq!(after_right, after_wrong);
}

#[test]
fn surrendering_does_not_buy_the_key() {
    let mut isle = Isle::new();
    let (fight, [fire, water]) = isle.brawl([2, 1]);
    isle.answer(water[0], fight, true);
    for quitter in fire {
        isle.act(quitter, Action::Surrender(fight)).unwrap();
        for view in [quitter, water[0]].map(|it| isle.view_as(it, fight)) {
            assert_eq!((view.key, view.me.unwrap().right), (None, None));
        }
    }
}

#[test]
fn each_fighter_reads_a_bundled_question_in_their_language_with_one_key() {
    let mut isle = Isle::new();
    let russian = QuestionDraft {
        options: ["да", "нет", "ни", "не"].map(String::from).into(),
        ..question("В".into())
    };
    isle.deck = Deck::default();
    isle.deck.add(None, Card::new(russian.into(), Some(question("Q".into()).into())));
    let (fight, attacker, _) = isle.duel();
    let [ru, en] = Lang::ALL.map(|lang| {
        isle.island().fight_view(isle.stored(fight), attacker, lang, 0).question.unwrap()
    });
    assert_eq!([&ru.text, &en.text], ["В", "Q"]);
    assert_eq!(
        ru.options.iter().position(|it| it == "да"),
        en.options.iter().position(|it| it == "right")
    );
}

#[test]
fn a_typed_question_is_judged_as_in_a_quiz() {
    let mut isle = Isle::new();
    let typed = QuestionDraft {
        kind: Kind::Text,
        answers: vec!["Байкал".into()],
        ..question("Озеро?".into())
    };
    isle.deck = Deck::default();
    isle.deck.add(None, Card::new(typed.into(), None));
    let (fight, attacker, victim) = isle.duel();
    assert_eq!(asked(&isle, attacker, fight).options, [""; 0]);
    let answer = |text: String| Action::Answer {
        fits: None,
        fight,
        round: 1,
        options: Vec::new(),
        text: Some(text),
    };
    assert!(matches!(isle.act(attacker, answer("я".repeat(201))), Err(Refusal::Invalid(_))));
    isle.act(attacker, answer(" байкал ".into())).unwrap();
    isle.act(victim, answer("Ладога".into())).unwrap();
    isle.close(fight);
    assert_eq!([attacker, victim].map(|it| isle.fighter(fight, it).health), [264, 220]);
    assert_eq!(isle.view_as(victim, fight).key.unwrap().answers, ["Байкал"]);
}
