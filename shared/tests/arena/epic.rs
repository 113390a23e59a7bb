//! The table of large fights, the factions' activity, and what they are told.

use stihia_shared::chat::{ChatId, Venue};
use stihia_shared::text::Lang;

use crate::isle::*;

const TABLE: [(usize, &str, i64, i64); 10] = [
    (3, "Средний бой", 2, 1),
    (6, "Средний бой", 4, 2),
    (10, "Большой бой", 6, 3),
    (15, "Большой бой", 8, 4),
    (20, "Масштабный бой", 10, 5),
    (30, "Масштабный бой", 12, 6),
    (40, "Эпический бой", 14, 7),
    (50, "Эпический бой", 16, 8),
    (70, "Мясорубка!", 18, 9),
    (90, "Хлеборезка!", 20, 10),
];

/// Kills pay nothing, so whatever is earned is the bonus. The second round is the last.
fn bonuses_only() -> Isle {
    Isle::tuned(|rules| (rules.kill_experience, rules.kill_points, rules.rounds) = (0, 0, 2))
}

fn bonus(isle: &Isle, user: UserId) -> i64 {
    assert_eq!(isle.me(user).experience, isle.me(user).points);
    isle.me(user).points
}

fn activity(isle: &Isle, viewer: UserId) -> Vec<(Faction, usize, i64)> {
    let table = isle.island().factions(viewer).unwrap().table;
    table.into_iter().map(|row| (row.faction, row.rank, row.points)).collect()
}

#[test]
fn every_row_pays_both_sides_and_half_to_those_who_surrendered_or_timed_out() {
    for (size, name, winner, loser) in TABLE {
        let mut isle = bonuses_only();
        let (fight, [fire, water]) = isle.brawl([size, size]);
        assert_eq!(isle.view(fight).epic.unwrap().scale.name(Lang::Ru), name);
        for user in [fire[0], water[0]] {
            isle.act(user, Action::Surrender(fight)).unwrap();
        }
        isle.aim(fire[2], fight, water[2]);
        isle.round_without(fight, &[fire[2]], &[fire[1], water[1]]);
        assert_eq!(isle.view(fight).winner, Some(Side::Attackers));

        for (side, full) in [(&fire, winner), (&water, loser)] {
            let expected = Vec::from_iter((0..size).map(|n| if n < 2 { full / 2 } else { full }));
            assert_eq!(Vec::from_iter(side.iter().map(|&it| bonus(&isle, it))), expected, "{size}");
        }
        let total = |full: i64| full * (size as i64 - 2) + full / 2 * 2;
        assert_eq!(
            activity(&isle, fire[0])[..2],
            [(Fire, 1, total(winner)), (Water, 2, total(loser))]
        );
    }
}

#[test]
fn the_row_is_that_of_the_smaller_side() {
    let rows_below = [0].into_iter().chain(TABLE.map(|row| row.0));
    for ((size, ..), below) in TABLE.into_iter().zip(rows_below) {
        let mut isle = Isle::new();
        let (fight, _) = isle.brawl([size + 5, size - 1]);
        assert_eq!(isle.view(fight).epic.map_or(0, |row| row.fighters), below);
    }
}

#[test]
fn a_draw_pays_both_sides_as_losers_and_the_killed_lose_nothing() {
    let mut isle = Isle::tuned(|rules| {
        (rules.kill_experience, rules.kill_points, rules.power_base) = (0, 0, 10_000)
    });
    let (fight, [fire, water]) = isle.brawl([6, 6]);
    for (&one, &other) in fire.iter().zip(&water) {
        isle.aim(one, fight, other);
        isle.aim(other, fight, one);
    }
    let everyone = [fire, water].concat();
    isle.round(fight, &everyone);
    assert_eq!((isle.view(fight).stage, isle.view(fight).winner), (FightStage::Over, None));
    assert_eq!(Vec::from_iter(everyone.iter().map(|&it| bonus(&isle, it))), [2; 12]);
}

#[test]
fn the_factions_hear_from_six_against_six_and_again_at_each_new_row() {
    let mut isle = Isle::new();
    let [shared, own, former] = [-1, -2, -3].map(|id| Venue::from(ChatId(id)));
    for (faction, venue) in [
        (Some(Fire), shared),
        (Some(Earth), shared),
        (Some(Air), own),
        (Some(Water), former),
        (None, former),
    ] {
        isle.command(Command::Bind { faction, venue }).unwrap();
    }
    isle.brawl([5, 30]);
    let onlooker = isle.enter(Air);
    assert_eq!(isle.island().factions(onlooker).unwrap().feed, []);

    isle.brawl([91, 91]);
    let told = Vec::from_iter(isle.events.iter().filter_map(|event| match event {
        Output::Announced { announcement, chats } => Some((*announcement, chats.clone())),
        _ => None,
    }));
    assert_eq!(told.len(), 9);
    for ((announcement, chats), (size, name, ..)) in told.iter().zip(&TABLE[1..]) {
        let wording = announcement.wording(Lang::Ru).replace('\u{A0}', " ");
        assert_eq!(wording, format!("{name} ({size} на {size}) в секторе «Алый берег»"));
        assert_eq!(chats, &[shared, own]);
    }
    let feed = isle.island().factions(onlooker).unwrap().feed;
    assert_eq!(feed, Vec::from_iter(told.iter().rev().map(|it| it.0)));
}

#[test]
fn a_deleted_account_takes_its_points_out_of_the_week() {
    let mut isle = Isle::deadly();
    let (killer, victim) = (isle.enter(Fire), isle.enter(Water));
    isle.kill(killer, victim);
    isle.act(killer, Action::Forget).unwrap();
    assert_eq!(activity(&isle, victim)[0], (Fire, 1, 0));
}

#[test]
fn kills_count_in_the_week_which_turns_on_monday() {
    let mut isle = Isle::deadly();
    let (killer, victim) = (isle.enter(Earth), isle.enter(Water));
    isle.kill(killer, victim);
    isle.wait(MONDAY_NOON + 6 * DAY + 12 * HOUR - 1 - isle.now());
    assert_eq!(activity(&isle, killer), [(Earth, 1, 1), (Fire, 2, 0), (Water, 2, 0), (Air, 2, 0)]);
    assert_eq!(isle.island().factions(killer).unwrap().table[0].champions[0].person.id, killer);
    isle.wait(1);
    let Factions { table, feed, .. } = isle.island().factions(killer).unwrap();
    assert_eq!(feed, [Announcement::Week { at: isle.now(), rank: 1, points: 1 }]);
    assert_eq!((table[2].points, table[2].last_week_points, table[2].champions.len()), (0, 1, 0));
}
