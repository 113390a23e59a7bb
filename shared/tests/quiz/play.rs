//! Answers and skills in a running game.

use std::collections::BTreeSet;

use stihia_shared::account::UserId;
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::wire::{Outcome, SkillState};
use stihia_shared::quiz::{EffectId, Skill, SkillLock};
use stihia_shared::refusal::ErrorCode;

use crate::table::*;

#[test]
fn an_answer_is_timed_from_the_opening() {
    let mut table = Table::playing(1);
    table.wait(11_500);
    table.answer(1, 0, RIGHT).unwrap();
    let reply = table.game().answer_reply(UserId(1)).unwrap();
    let speed = reply.breakdown.effects().find(|effect| effect.id == EffectId::Speed).unwrap();
    assert_eq!((reply.correct, speed.points), (Some(true), 650));
}

#[test]
fn one_answer_counts_and_a_late_tap_never_reaches_the_next_question() {
    let mut table = Table::playing(2);
    table.answer(1, 0, WRONG).unwrap();
    assert_eq!(code(table.answer(1, 0, RIGHT)), ErrorCode::AlreadyAnswered);
    table.wait(20_000);
    assert_eq!(code(table.answer(2, 0, RIGHT)), ErrorCode::QuestionClosed);
    table.next(0);
    assert_eq!(code(table.answer(1, 0, RIGHT)), ErrorCode::AlreadyAnswered);
    assert_eq!(code(table.answer(2, 0, RIGHT)), ErrorCode::QuestionClosed);
    assert!(!table.me(1).answered && !table.me(2).answered);
}

#[test]
fn a_malformed_choice_does_not_use_up_the_answer() {
    let mut table = Table::playing(1);
    for options in [vec![], vec![3], vec![1, 1], vec![usize::MAX], vec![0; 1000]] {
        assert_eq!(code(table.act(1, Action::Answer { index: 0, options })), ErrorCode::Invalid);
    }
    assert_eq!(table.answer(1, 0, RIGHT), Ok(()));
}

#[test]
fn several_correct_options_need_exactly_those() {
    let mut quiz = draft(1);
    quiz.questions[0].correct = vec![0, 2];
    let mut table = Table::lobby_of(setup(quiz, 0), 4).begin();
    assert!(table.state(1).question.unwrap().multiple);
    for (id, options) in (1..).zip([vec![2, 0], vec![0], vec![0, 1, 2], vec![0, 1]]) {
        table.act(id, Action::Answer { index: 0, options }).unwrap();
        assert_eq!(table.rank(id).outcome == Some(Outcome::Right), id == 1);
    }
}

#[test]
fn a_skill_is_one_per_question_and_once_per_game() {
    let mut table = Table::playing(1);
    table.skill(1, 0, Skill::Boost).unwrap();
    assert_eq!(table.me(1).skills[&Skill::Boost], SkillState::Active);
    assert_eq!(code(table.skill(1, 0, Skill::Boost)), ErrorCode::SkillUsed);
    assert_eq!(code(table.skill(1, 0, Skill::Thief)), ErrorCode::SkillActive);
    assert_eq!(code(table.skill(1, 1, Skill::Tide)), ErrorCode::WrongPhase);
    table.next(0);
    assert_eq!(code(table.skill(1, 0, Skill::Boost)), ErrorCode::QuestionClosed);
    table.skill(1, 1, Skill::Tide).unwrap();
    assert_eq!(code(table.skill(1, 1, Skill::Boost)), ErrorCode::SkillUsed);
    let states = [Skill::Boost, Skill::Tide, Skill::Fog].map(|skill| table.me(1).skills[&skill]);
    assert_eq!(states, [SkillState::Used, SkillState::Active, SkillState::Available]);
}

#[test]
fn attacks_need_four_players_and_a_place_outside_the_top_three() {
    for skill in [Skill::Thief, Skill::Fog] {
        let few = SkillLock::FewPlayers { needed: 4 };
        assert_eq!(Table::playing(3).skill(3, 0, skill), Err(few.into()));

        let mut table = Table::playing(4);
        let leading = SkillLock::Leading { top: 3 };
        assert_eq!(table.skill(3, 0, skill), Err(leading.into()));
        assert_eq!(table.me(3).skills[&skill], SkillState::Available);
        // The standings are those of the opening, whatever has been earned since.
        table.answer(4, 0, RIGHT).unwrap();
        assert_eq!((table.me(4).attack_lock, table.skill(4, 0, skill)), (None, Ok(())));
    }
}

#[test]
fn a_target_is_any_of_the_top_three() {
    let target = |seed| {
        let mut table = Table::lobby_of(setup(draft(1), seed), 6).begin();
        table.skill(6, 0, Skill::Fog).unwrap();
        table.game().skill_reply(UserId(6)).unwrap().target.unwrap().0
    };
    assert_eq!((0..30).map(target).collect::<BTreeSet<_>>(), [1, 2, 3].into());
}

#[test]
fn rank_and_total_wait_for_the_close_while_effects_do_not() {
    let mut table = Table::playing(2);
    assert_eq!((table.rank(2).outcome, table.rank(2).breakdown.points), (None, 0));
    table.answer(2, 0, RIGHT).unwrap();
    let early = table.rank(2);
    assert_eq!((early.rank, early.total_points, early.streak), (2, 0, 0));
    assert!(early.breakdown.points > 0);
    assert!(table.game().my_score(UserId(2)).unwrap().questions.is_empty());

    table.close(0);
    let (first, second) = (table.rank(2), table.rank(1));
    assert_eq!((first.rank, first.points_to_prev), (1, None));
    assert_eq!(first.total_points, first.breakdown.points);
    assert_eq!(second.points_to_prev, Some(first.total_points - second.total_points));
    assert_eq!(second.outcome, Some(Outcome::Abstained));
}

#[test]
fn streaks_carry_from_question_to_question() {
    let mut table = Table::playing(2);
    let plain = 3 - table.state(1).element_avatar_id.unwrap().0;
    for index in 0..3 {
        table.answer(plain, index, RIGHT).unwrap();
        table.next(index);
    }
    let score = table.game().my_score(UserId(plain)).unwrap();
    let points: Vec<_> = score.questions.iter().map(|it| it.breakdown.points).collect();
    assert_eq!((points, score.total_points), (vec![1000, 1050, 1100], 3150));
    assert_eq!(table.rank(plain).streak, 3);
}
