//! The season's table.

use proptest::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::club::season::Standings;
use stihia_shared::quiz::game::Places;

use crate::seeded::seeded;

/// The players in order of place.
fn night(order: &[i64]) -> Places {
    Places { players: order.iter().map(|&id| UserId(id)).zip(1..).collect(), ..Places::default() }
}

/// Each row's player, rank and points.
fn table(nights: &[Places], best: Option<usize>) -> Vec<(i64, usize, i64)> {
    Standings::of(nights, best, |_| true)
        .players
        .iter()
        .map(|it| (it.who.0, it.rank, it.points))
        .collect()
}

#[test]
fn ten_places_have_their_points_and_everyone_else_has_one() {
    let night = Places { departed: vec![UserId(13)], ..night(&Vec::from_iter(1..=12)) };
    assert_eq!(
        Vec::from_iter(table(&[night], None).iter().map(|it| it.2)),
        [25, 18, 15, 12, 10, 8, 6, 4, 3, 2, 1, 1, 1]
    );
}

#[test]
fn equal_points_go_by_wins_and_then_by_the_latest_night() {
    // 25 against 15 + 10.
    let by_wins = table(&[night(&[1, 7, 2]), night(&[7, 8, 9, 6, 2])], None);
    assert_eq!(by_wins[1..3], [(1, 2, 25), (2, 3, 25)]);
    assert_eq!(table(&[night(&[1, 2]), night(&[2, 1])], None), [(2, 1, 43), (1, 2, 43)]);
    assert_eq!(table(&[night(&[1]), night(&[2])], None), [(2, 1, 25), (1, 2, 25)]);
}

#[test]
fn teammates_share_a_rank_and_a_team_is_known_however_it_is_spelt() {
    let teams = |names: [&str; 2]| Places {
        players: vec![(UserId(1), 1), (UserId(2), 1), (UserId(3), 2)],
        teams: names.map(String::from).into_iter().zip(1..).collect(),
        ..Places::default()
    };
    let nights = [teams(["Ёжики", "Совы"]), teams(["ЕЖИКИ", "совы"])];
    assert_eq!(table(&nights, None), [(1, 1, 50), (2, 1, 50), (3, 3, 36)]);
    let teams = Standings::of(&nights, None, |_| true).teams;
    assert_eq!(
        Vec::from_iter(teams.iter().map(|it| (it.who.as_str(), it.points))),
        [("ЕЖИКИ", 50), ("совы", 36)]
    );
}

fn seasons() -> impl Strategy<Value = Vec<Vec<i64>>> {
    prop::collection::vec(
        prop::sample::subsequence(Vec::from_iter(1..=14), 1..=14).prop_shuffle(),
        1..8,
    )
}

/// The rules in the most direct words: everything that orders a player, the greater the better.
fn merit(nights: &[Vec<i64>], best: Option<usize>, id: i64) -> (i64, usize, Vec<usize>) {
    let places =
        Vec::from_iter(nights.iter().rev().map(|night| night.iter().position(|&it| it == id)));
    let mut points = Vec::from_iter(
        places
            .iter()
            .flatten()
            .map(|&it| *[25, 18, 15, 12, 10, 8, 6, 4, 3, 2].get(it).unwrap_or(&1)),
    );
    points.sort_by(|one, other| other.cmp(one));
    points.truncate(best.unwrap_or(100));
    let wins = places.iter().filter(|it| **it == Some(0)).count();
    (points.iter().sum(), wins, places.iter().map(|it| it.map_or(0, |place| 100 - place)).collect())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_table_is_what_the_rules_say(orders in seasons(), best in prop::option::of(1..5_usize), removed in 0..20_i64) {
        let nights = Vec::from_iter(orders.iter().map(|it| night(it)));
        let rank = |orders: &[Vec<i64>], id| {
            let others = (1..=14).filter(|&other| other != removed);
            orders.concat().contains(&id).then(|| others.filter(|&other| merit(orders, best, other) > merit(orders, best, id)).count() + 1)
        };
        prop_assume!(orders.last().unwrap() != &[removed]);
        let lines = Standings::of(&nights, best, |user| user.0 != removed).players;
        prop_assert_eq!(lines.len(), (1..=14).filter(|&id| id != removed && rank(&orders, id).is_some()).count());
        prop_assert!(lines.is_sorted_by_key(|it| it.rank));
        for line in lines {
            let (points, wins, _) = merit(&orders, best, line.who.0);
            prop_assert_eq!((line.points, line.wins, Some(line.rank)), (points, wins, rank(&orders, line.who.0)));
            prop_assert_eq!(line.previous_rank, rank(&orders[..orders.len() - 1], line.who.0));
        }
    }
}
