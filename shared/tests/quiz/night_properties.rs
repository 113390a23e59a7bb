//! What holds for any night.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use stihia_shared::account::UserId;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::content::{Kind, QuizDraft};
use stihia_shared::quiz::game::{Action, Setup};
use stihia_shared::quiz::rules::RulesChoice;

use crate::items::*;
use crate::random_play::*;
use crate::table::*;

/// Each player's option and skill on one question.
type Moves = Vec<(Option<usize>, Option<Skill>)>;

fn any_moves() -> impl Strategy<Value = Moves> {
    vec(
        (option::weighted(0.8, 0..3_usize), option::weighted(0.3, select(&Skill::ALL))),
        PLAYERS as usize,
    )
}

fn play(table: &mut Table, index: usize, moves: &Moves) {
    for (id, &(option, skill)) in (1..).zip(moves) {
        table.wait(1_000);
        let _locked_or_spent = skill.map(|skill| table.skill(id, index, skill));
        let _no_such_answer = option.map(|option| table.answer(id, index, option));
    }
    table.next(index);
}

fn totals(table: &Table) -> Vec<i64> {
    (1..=PLAYERS).map(|id| table.rank(id).total_points).collect()
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn unscored_items_change_no_score_streak_skill_or_roll(
        setup in any_setup(), moves in vec(any_moves(), 4), idle in any_moves(),
        fillers in vec((any::<Index>(), select(&UNSCORED)), 1..5),
    ) {
        let outcome = |fillers: &[(Index, &str)]| {
            let mut quiz = QuizDraft::from(setup.quiz.clone());
            for (at, name) in fillers {
                quiz.questions.insert(at.index(quiz.questions.len() + 1), item(name));
            }
            let mut table = lobby(&Setup { quiz: quiz.clone().try_into().unwrap(), ..setup.clone() }).begin();
            let mut moves = moves.iter();
            for (index, item) in quiz.questions.iter().enumerate() {
                play(&mut table, index, if item.kind.is_scored() { moves.next().unwrap() } else { &idle });
            }
            table.game().record(UserId(HOST)).unwrap()
        };
        prop_assert_eq!(outcome(&fillers), outcome(&[]));
    }

    #[test]
    fn the_plain_rules_count_right_answers_and_break_ties_by_their_time(
        setup in any_setup(), moves in vec(any_moves(), 4),
    ) {
        let mut quiz = QuizDraft::from(setup.quiz);
        quiz.questions.retain(|it| it.kind == Kind::Choice);
        let mut table = lobby(&setup_under(RulesChoice::Plain, quiz, 1)).begin();
        (0..3).for_each(|index| play(&mut table, index, &moves[index]));
        let right = |id: i64| moves[..3].iter().filter(|it| it[id as usize - 1].0 == Some(RIGHT)).count() as i64;
        // Each player answers a second after the one before.
        let mut expected = Vec::from_iter((1..=PLAYERS).map(|id| (id, 1_000 * right(id))));
        expected.sort_by_key(|&(id, total)| (-total, id));
        let standings = table.results().standings;
        prop_assert_eq!(Vec::from_iter(standings.iter().map(|it| (it.person.id.0, it.total_points))), expected);
    }

    #[test]
    fn nothing_but_the_stake_counts_on_a_question_with_stakes(
        seed: u8, rules in select(&RulesChoice::ALL), before in vec(any_moves(), 2), last in any_moves(),
        shares in vec(option::of(0..=100_i64), PLAYERS as usize),
    ) {
        let mut table = lobby(&setup_under(rules, night_of(&["choice", "choice", "stakes"]), seed)).begin();
        (0..2).for_each(|index| play(&mut table, index, &before[index]));
        let mut expected = totals(&table);
        for ((id, total), (share, (option, _))) in (1..).zip(&mut expected).zip(shares.iter().zip(&last)) {
            let points = share.map(|share| (*total).max(1_000) * share / 100);
            points.into_iter().for_each(|points| table.act(id, Action::Wager { index: 2, points }).unwrap());
            *total += points.unwrap_or(0) * if *option == Some(RIGHT) { 1 } else { -1 };
        }
        table.host(Action::Open { index: 2, from: None }).unwrap();
        play(&mut table, 2, &last);
        prop_assert_eq!(totals(&table), expected);
    }

    #[test]
    fn the_closest_guesses_and_no_others_score(guesses in vec(80..120_i64, PLAYERS as usize)) {
        let mut table = lobby(&setup_under(RulesChoice::Plain, night_of(&["closest"]), 0)).begin();
        for (id, guess) in (1..).zip(&guesses) {
            table.act(id, Action::Write { index: 0, text: guess.to_string(), fits: None }).unwrap();
        }
        table.close(0);
        let nearest = guesses.iter().map(|it| (it - 100).abs()).min().unwrap();
        let expected = guesses.iter().map(|it| if (it - 100).abs() == nearest { 1_000 } else { 0 });
        prop_assert_eq!(totals(&table), Vec::from_iter(expected));
    }
}
