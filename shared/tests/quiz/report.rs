//! The host's report.

use stihia_shared::account::UserId;
use stihia_shared::quiz::game::Action;
use stihia_shared::refusal::Refusal;

use crate::table::*;

/// All four are right on the first question, one on the second and two on the third.
fn finished() -> Table {
    let mut table = Table::playing(4);
    for (index, right) in [4, 1, 2].into_iter().enumerate() {
        for id in 1..=4 {
            table.wait(1_000);
            table.answer(id, index, if id <= right { RIGHT } else { WRONG }).unwrap();
        }
        table.next(index);
    }
    table
}

#[test]
fn a_report_has_the_spread_the_times_and_the_hardest_questions() {
    let table = finished();
    let report = table.game().report(caller(HOST)).unwrap();
    let second = &report.questions[1];
    assert_eq!((&second.votes, second.stats.right_percent()), (&vec![3, 1, 0], 25));
    assert_eq!((second.fastest_ms, second.median_ms), (Some(1_000), Some(2_500)));
    assert_eq!(report.hardest, [1, 2]);
    let ends = report.leaders.iter().map(|it| (it.person.id, it.totals[2]));
    assert!(ends.eq(table.results().standings.iter().map(|it| (it.person.id, it.total_points))));
}

#[test]
fn only_the_host_reads_it_and_only_at_the_end() {
    let table = finished();
    assert_eq!(table.game().report(caller(1)), Err(Refusal::WatchersOnly));
    assert_eq!(table.game().player_score(caller(1), UserId(2)), Err(Refusal::WatchersOnly));
    assert_eq!(
        table.game().player_score(caller(HOST), UserId(2)),
        table.game().my_score(UserId(2))
    );

    let mut running = Table::playing(1);
    assert_eq!(running.game().report(caller(HOST)), Err(Refusal::WrongPhase));
    running.host(Action::Abort).unwrap();
    assert_eq!(running.game().report(caller(HOST)).unwrap().questions, []);
}
