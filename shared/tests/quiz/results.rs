//! The end: prizes, the random prize and an abort.

use std::collections::BTreeSet;

use stihia_shared::account::UserId;
use stihia_shared::quiz::game::Action;
use stihia_shared::refusal::ErrorCode;

use crate::table::*;

/// Player `n` gets the first `correct[n - 1]` of 20 questions right.
fn play(seed: u8, places: &[i64], correct: &[usize]) -> Table {
    let mut table = Table::lobby_of(setup(draft(20), seed), correct.len() as i64);
    table.host(Action::Prizes { places: places.into() }).unwrap();
    let mut table = table.begin();
    for index in 0..20 {
        for (id, _) in (1..).zip(correct).filter(|&(_, &count)| index < count) {
            table.answer(id, index, RIGHT).unwrap();
        }
        table.next(index);
    }
    table
}

#[test]
fn prizes_go_to_the_places_that_exist() {
    let table = play(0, &[1, 3, 9], &[2, 20, 10]);
    let results = table.results();
    let rows: Vec<_> =
        results.standings.iter().map(|it| (it.person.id.0, it.rank, it.correct)).collect();
    assert_eq!(rows, [(2, 1, 20), (3, 2, 10), (1, 3, 2)]);
    assert_eq!(results.winners, [UserId(2), UserId(1)]);
    assert_eq!([1, 2, 3].map(|id| table.rank(id).prize_place), [true, true, false]);
}

#[test]
fn the_random_prize_needs_55_percent_and_no_prize_place() {
    let winner = |seed| play(seed, &[1], &[20, 11, 12, 10]).results().random_winner.unwrap().0;
    assert_eq!((0..20).map(winner).collect::<BTreeSet<_>>(), [2, 3].into());
    assert_eq!(play(0, &[1], &[20, 10]).results().random_winner, None);
}

#[test]
fn with_no_prize_places_only_the_random_prize_is_left() {
    let results = play(0, &[], &[20, 0]).results();
    assert_eq!((results.winners, results.random_winner), (vec![], Some(UserId(1))));
}

#[test]
fn a_game_with_one_silent_player_ends_with_no_winner() {
    let results = play(0, &[1, 2, 3], &[0]).results();
    assert_eq!((results.closed_count, results.winners), (20, vec![]));
}

#[test]
fn an_abort_voids_the_open_question_and_every_prize() {
    let mut table = Table::playing(2);
    assert_eq!(code(table.game().results(UserId(1), EVERYONE)), ErrorCode::WrongPhase);
    table.answer(1, 0, RIGHT).unwrap();
    table.next(0);
    let total = table.rank(1).total_points;
    table.answer(1, 1, RIGHT).unwrap();
    table.host(Action::Abort).unwrap();

    let results = table.results();
    assert!(results.aborted && table.state(1).aborted && !table.rank(1).prize_place);
    assert_eq!((results.winners, results.random_winner), (vec![], None));
    assert_eq!((results.standings[0].total_points, results.closed_count), (total, 1));
    assert_eq!(table.state(1).question, None);
    assert_eq!(code(table.answer(2, 1, RIGHT)), ErrorCode::QuestionClosed);
}

#[test]
fn nothing_changes_a_finished_game() {
    let mut table = play(0, &[1], &[20, 0]);
    let before = table.results();
    table.act(1, Action::Leave).unwrap();
    assert_eq!(code(table.host(Action::Abort)), ErrorCode::WrongPhase);
    assert_eq!(code(table.host(Action::Kick { user: UserId(1) })), ErrorCode::WrongPhase);
    assert_eq!(table.results(), before);
}
