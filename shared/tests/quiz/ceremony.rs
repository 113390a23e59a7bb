//! The podium's naming, the titles and the race of the elements.

use stihia_shared::account::UserId;
use stihia_shared::quiz::Element;
use stihia_shared::quiz::game::{Action, Output};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::wire::{Setting, TitleKind};
use stihia_shared::refusal::Refusal;

use crate::random_play::lobby;
use crate::table::*;

fn ended(players: i64, auto_advance: bool) -> Table {
    let mut table = Table::playing(players);
    table.host(Action::Set { setting: Setting::AutoAdvance, on: auto_advance }).unwrap();
    (0..3).for_each(|index| table.next(index));
    table
}

/// How many places are hidden, and how often the winners have been given out.
fn progress(table: &Table) -> (usize, usize) {
    (
        table.state(1).hidden_places,
        table.outputs.iter().filter(|it| **it == Output::Crowned).count(),
    )
}

#[test]
fn the_host_names_the_places_and_a_double_tap_names_no_more() {
    let mut table = ended(5, false);
    assert_eq!(table.act(1, Action::Podium { place: 1 }), Err(Refusal::HostOnly));
    for (place, expected) in [(3, (2, 0)), (3, (2, 0)), (2, (1, 0)), (1, (0, 1)), (1, (0, 1))] {
        table.host(Action::Podium { place }).unwrap();
        assert_eq!(progress(&table), expected);
    }
    table.wait(600_000);
    assert_eq!(progress(&table), (0, 1));
}

#[test]
fn a_host_who_has_gone_holds_the_winners_back_for_two_minutes_at_most() {
    let mut table = ended(5, false);
    table.wait(100_000);
    table.host(Action::Podium { place: 3 }).unwrap();
    table.wait(19_999);
    assert_eq!(progress(&table), (2, 0));
    table.wait(1);
    assert_eq!(progress(&table), (0, 1));
}

#[test]
fn under_auto_advance_a_place_comes_every_five_seconds() {
    let mut table = ended(2, true);
    for expected in [(2, 0), (1, 0), (0, 1)] {
        assert_eq!(progress(&table), expected);
        table.wait(5_000);
    }
}

#[test]
fn a_stopped_game_has_no_podium_to_wait_for() {
    let mut table = Table::playing(4);
    table.next(0);
    table.host(Action::Abort).unwrap();
    assert_eq!(progress(&table), (0, 1));
}

#[test]
fn the_titles_come_from_the_facts_and_score_nothing() {
    let mut table = Table::lobby_of(setup_under(RulesChoice::Plain, draft(8), 0), 5).begin();
    // They answer a second apart, in this order.
    let sheets = ["+-+-+-+-", "+++++---", "++-+----", "-+++----", "----++++"];
    for index in 0..8 {
        for (id, sheet) in (1..).zip(sheets) {
            table.wait(1_000);
            table
                .answer(id, index, if sheet.as_bytes()[index] == b'+' { RIGHT } else { WRONG })
                .unwrap();
        }
        assert_eq!(table.game().titles(UserId(1)), Err(Refusal::WrongPhase));
        table.next(index);
    }
    let titles = table.game().titles(UserId(1)).unwrap().titles;
    assert_eq!(
        Vec::from_iter(titles.iter().map(|it| (it.kind, it.person.id.0, it.figure))),
        [
            (TitleKind::Fastest, 1, 1_000),
            (TitleKind::Streak, 2, 5),
            (TitleKind::Comeback, 1, 2),
            (TitleKind::OnlyOne, 5, 8)
        ]
    );
    assert_eq!(table.totals(), [4_000, 5_000, 3_000, 3_000, 4_000]);
}

#[test]
fn the_elements_race_by_their_means_as_of_the_last_close() {
    let mut table = lobby(&setup(draft(2), 0)).begin();
    let fire = |table: &Table| {
        table
            .game()
            .element_scores(UserId(2))
            .unwrap()
            .elements
            .into_iter()
            .find(|it| it.element == Element::Fire)
            .unwrap()
    };
    table.answer(1, 0, RIGHT).unwrap();
    assert_eq!((fire(&table).mean_points, fire(&table).right), (0, 0));
    table.close(0);
    let mean = (table.rank(1).total_points + table.rank(5).total_points) as f64 / 2.0;
    assert_eq!(
        (fire(&table).players, fire(&table).right, fire(&table).mean_points),
        (2, 1, mean.round() as i64)
    );
}
