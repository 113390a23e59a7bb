//! Voiding, rekeying, accepting, adjusting and appealing, and their record.

use serde_json::{Value, json};
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::record::Record;
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::wire::{CorrectionKind, Outcome};
use stihia_shared::quiz::{MAX_CORRECTIONS, QuizError};
use stihia_shared::refusal::{ErrorCode, Refusal};
use stihia_shared::text::Lang;

use crate::items::night_of;
use crate::table::*;

fn rekey(index: usize, correct: &[usize]) -> Action {
    Action::Rekey { index, correct: correct.into(), answers: vec![], fits: None }
}

fn adjust(user: i64, points: i64) -> Action {
    Action::Adjust { user: UserId(user), points, reason: "A phone under the table".into() }
}

fn accept(text: &str, accepted: bool) -> Action {
    Action::Accept { index: 0, text: text.into(), accepted }
}

/// A pub quiz whose first question has closed. Each of three players chose another option.
fn one_closed() -> Table {
    let mut table = Table::lobby_of(setup_under(RulesChoice::Plain, draft(3), 0), 3).begin();
    (1..=3).for_each(|id| table.answer(id, 0, id as usize - 1).unwrap());
    table.close(0);
    table
}

/// The key is "Пушкин", and the second question is open.
fn typed(texts: &[&str]) -> Table {
    let mut quiz = draft(2);
    (quiz.questions[0].kind, quiz.questions[0].answers) = (Kind::Text, vec!["Пушкин".into()]);
    let mut table =
        Table::lobby_of(setup_under(RulesChoice::Plain, quiz, 0), texts.len() as i64).begin();
    for (id, text) in (1..).zip(texts) {
        table.act(id, Action::Write { index: 0, text: (*text).into(), fits: None }).unwrap();
    }
    table.next(0);
    table
}

fn told(table: &Table, id: i64) -> Vec<(CorrectionKind, i64, Option<Outcome>)> {
    let all = table.game().corrections(UserId(id)).unwrap().corrections;
    all.iter().map(|it| (it.kind, it.own_points, it.own_outcome)).collect()
}

#[test]
fn a_new_key_moves_the_points_and_each_player_is_told_their_own_part() {
    let mut table = one_closed();
    table.next(0);
    table.host(rekey(0, &[2])).unwrap();
    assert_eq!(table.totals(), [0, 0, 1_000]);
    assert_eq!(told(&table, 1), [(CorrectionKind::Rekey, 0, None)]);
    assert_eq!(told(&table, 2), [(CorrectionKind::Rekey, -1_000, Some(Outcome::Wrong))]);
    assert_eq!(told(&table, 3), [(CorrectionKind::Rekey, 1_000, Some(Outcome::Right))]);
    assert_eq!(table.game().my_score(UserId(1)).unwrap().questions[0].correct_options, ["c"]);
}

#[test]
fn several_options_of_a_single_choice_are_each_right() {
    let mut table = one_closed();
    table.host(rekey(0, &[2, 1])).unwrap();
    assert_eq!(table.totals(), [0, 1_000, 1_000]);
    assert_eq!(table.state(1).question.unwrap().reveal.unwrap().correct, [1, 2]);
}

#[test]
fn an_explanation_goes_with_the_answer_that_it_explains() {
    let mut quiz = draft(2);
    quiz.questions[0].explanation = "Because b".into();
    let mut table = Table::lobby_of(setup(quiz, 0), 1).begin();
    table.close(0);
    for (key, expected) in [(&[RIGHT, 2][..], "Because b"), (&[2], "")] {
        table.host(rekey(0, key)).unwrap();
        assert_eq!(table.state(1).question.unwrap().reveal.unwrap().explanation, expected);
        assert_eq!(table.game().my_score(UserId(1)).unwrap().questions[0].explanation, expected);
    }
}

#[test]
fn a_void_question_breaks_no_streak_and_can_count_again() {
    let mut table = Table::playing(2);
    for (index, option) in [RIGHT, WRONG, RIGHT].into_iter().enumerate() {
        table.answer(1, index, option).unwrap();
        table.close(index);
        (index < 2).then(|| table.next(index));
    }
    let before = table.rank(1);
    table.host(Action::Void { index: 1, on: true }).unwrap();
    assert_eq!((before.streak, table.rank(1).streak), (1, 2));
    assert_eq!(table.game().my_score(UserId(1)).unwrap().questions[1].outcome, Outcome::Void);
    table.host(Action::Void { index: 1, on: false }).unwrap();
    assert_eq!(table.rank(1), before);
}

#[test]
fn a_repeated_correction_is_made_once() {
    let mut table = one_closed();
    for action in [rekey(0, &[RIGHT]), rekey(0, &[0]), Action::Void { index: 0, on: true }] {
        (0..2).for_each(|_| table.host(action.clone()).unwrap());
    }
    assert_eq!(table.state(1).correction_count, 2);
}

#[test]
fn only_a_host_corrects_and_only_what_has_closed_in_a_running_game() {
    let mut table = one_closed();
    table.next(0);
    table.join(9).unwrap();
    let all =
        [rekey(0, &[0]), Action::Void { index: 0, on: true }, adjust(1, 5), accept("a", true)];
    for (action, id) in all.iter().flat_map(|it| [(it, 1), (it, 9)]) {
        assert_eq!(table.act(id, action.clone()), Err(Refusal::HostOnly));
        assert_eq!(table.game().review(UserId(id), 0), Err(Refusal::HostOnly));
    }
    for index in [1, 2, 3, usize::MAX] {
        assert_eq!(table.host(rekey(index, &[0])), Err(QuizError::NotClosed.into()));
        assert_eq!(table.game().review(UserId(HOST), index), Err(QuizError::NotClosed.into()));
    }
    for key in [&[][..], &[3], &[1, 1]] {
        assert_eq!(code(table.host(rekey(0, key))), ErrorCode::Invalid);
    }
    assert_eq!(table.host(adjust(9, 5)), Err(Refusal::NoSuchMember));
    (1..3).for_each(|index| table.next(index));
    all.into_iter().for_each(|it| assert_eq!(table.host(it), Err(Refusal::WrongPhase)));
}

#[test]
fn a_pin_can_only_be_voided_and_a_poll_has_nothing_to_correct() {
    let mut table = Table::lobby_of(setup(night_of(&["pin", "poll", "choice"]), 0), 1).begin();
    (0..2).for_each(|index| table.next(index));
    assert_eq!(code(table.host(rekey(0, &[0]))), ErrorCode::Invalid);
    table.host(Action::Void { index: 0, on: true }).unwrap();
    assert_eq!(table.host(Action::Void { index: 1, on: true }), Err(QuizError::NotClosed.into()));
}

#[test]
fn an_adjustment_is_public_outlasts_a_rescoring_and_has_a_limit() {
    let mut table = one_closed();
    table.host(adjust(2, -300)).unwrap();
    table.host(rekey(0, &[0])).unwrap();
    assert_eq!(table.totals(), [1_000, -300, 0]);
    let seen = table.game().corrections(UserId(3)).unwrap().corrections.remove(0);
    assert_eq!(
        (seen.person.unwrap().name, seen.points, seen.text),
        ("P2".into(), -300, "A phone under the table".into())
    );
    (2..MAX_CORRECTIONS).for_each(|_| table.host(adjust(1, 1)).unwrap());
    assert_eq!(table.host(adjust(1, 1)), Err(QuizError::TooManyCorrections.into()));
}

#[test]
fn appeals_of_one_text_are_grouped_and_one_acceptance_settles_them() {
    let mut table = typed(&["Пушкин", "солнце поэзии", "Солнце  поэзии!", "Гоголь"]);
    assert_eq!(table.act(1, Action::Appeal { index: 0 }), Err(QuizError::NothingToAppeal.into()));
    [2, 3, 3, 4].into_iter().for_each(|id| table.act(id, Action::Appeal { index: 0 }).unwrap());
    let waiting = |table: &Table| {
        let typed = table.game().review(UserId(HOST), 0).unwrap().typed;
        Vec::from_iter(typed.iter().map(|it| it.appeals).filter(|&it| it > 0))
    };
    assert_eq!(waiting(&table), [2, 1]);

    table.host(accept("солнце поэзии", true)).unwrap();
    assert_eq!((table.totals(), waiting(&table)), ([1_000, 1_000, 1_000, 0], vec![1]));
    table.host(accept("Гоголь", false)).unwrap();
    table.act(4, Action::Appeal { index: 0 }).unwrap();
    assert_eq!((waiting(&table), table.state(4).correction_count), (vec![], 1));

    table.host(accept("солнце поэзии", false)).unwrap();
    assert_eq!(table.totals(), [1_000, 0, 0, 0]);
}

/// The game has one correction of each kind that moves points.
fn corrected_record() -> Value {
    let mut table = one_closed();
    table.next(0);
    table.answer(1, 1, RIGHT).unwrap();
    table.next(1);
    for action in [rekey(0, &[2]), Action::Void { index: 1, on: true }, adjust(1, 250)] {
        table.host(action).unwrap();
    }
    table.next(2);
    assert_eq!(table.totals(), [250, 0, 1_000]);
    json!(table.game().record(UserId(1)).unwrap())
}

fn faults(file: Value) -> Vec<String> {
    let record: Record = serde_json::from_value(file).unwrap();
    record.check(None).map_or_else(|it| vec![it.to_string()], |it| record.tell(Lang::En, &it))
}

#[test]
fn a_record_with_a_forged_correction_fails() {
    assert_eq!(faults(corrected_record()), [""; 0]);
    let forgeries = [
        ("/corrections/0/right", json!([1]), "Question 1, the points of P1"),
        ("/corrections/0/wrong", json!([]), "Question 1, the points of P2"),
        ("/corrections/0/right", json!([2, 3]), "Correction 1: the game could not have made it"),
        ("/corrections/0/after", json!(0), "Correction 1: the game could not have made it"),
        ("/corrections/1/question", json!(2), "Correction 2: the game could not have made it"),
        ("/corrections/1/question", json!(0), "Question 1, the points of P3"),
        ("/corrections/2/points", json!(2_500), "The total of P1"),
        ("/corrections/2/player", json!(77), "Correction 3: the game could not have made it"),
        ("/corrections", json!([]), "Question 1, the points of P2"),
    ];
    for (pointer, value, expected) in forgeries {
        let mut file = corrected_record();
        *file.pointer_mut(pointer).unwrap() = value;
        let found = faults(file);
        assert!(found.iter().any(|it| it.starts_with(expected)), "{pointer}: {found:?}");
    }
}

#[test]
fn no_number_in_a_correction_makes_the_check_panic() {
    let paths =
        crate::descriptions::number_paths(&corrected_record()["corrections"], "/corrections");
    let mut failed = 0;
    for (path, number) in paths.iter().flat_map(|it| [-1, 9, i64::MAX, i64::MIN].map(|n| (it, n))) {
        let mut file = corrected_record();
        *file.pointer_mut(path).unwrap() = number.into();
        failed += usize::from(
            serde_json::from_value::<Record>(file.clone()).is_err() || !faults(file).is_empty(),
        );
    }
    assert!(failed > 3 * paths.len(), "{failed} of {}", paths.len());
}
