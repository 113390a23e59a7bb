//! The island's hours, and the turn of its day.

use crate::isle::*;

fn open(hours: &str, zone: &str) -> Isle {
    let mut isle = Isle::new();
    isle.command(Command::SetOpening(Opening::read(hours, zone).unwrap())).unwrap();
    isle
}

#[test]
fn no_fight_begins_while_it_is_closed_but_one_that_runs_goes_on() {
    // It is 15:00 in Moscow.
    let mut isle = open("18:00 – 2.00", "moscow");
    let (attacker, victim, friend) = (isle.enter(Fire), isle.enter(Water), isle.enter(Water));
    assert_eq!(isle.look(attacker, None).opens_at, Some(MONDAY_NOON + 3 * HOUR));
    isle.wait(3 * HOUR - 1);
    assert_eq!(isle.try_attack(attacker, victim), banned(ArenaError::IslandClosed));
    isle.wait(1);
    assert_eq!(isle.look(attacker, None).opens_at, None);

    isle.wait(8 * HOUR - 30 * SECOND);
    let fight = isle.attack(attacker, victim);
    isle.wait(30 * SECOND);
    assert_eq!(isle.intervene(friend, fight, attacker), banned(ArenaError::IslandClosed));
    isle.finish(fight, &[attacker]);
    assert_eq!(isle.me(attacker).kills, 1);
}

#[test]
fn the_day_turns_at_closing_or_else_at_local_midnight() {
    for (hours, zone, turns_in) in
        [("", "UTC", 12), (" ", "utc+3", 9), ("10-20", "UTC", 8), ("20-10", "Tokyo", 13)]
    {
        let mut isle = open(hours, zone);
        let user = isle.enter(Fire);
        for day in [turns_in * HOUR, DAY] {
            isle.set(user, "bloodlust", 17);
            isle.wait(day - 1);
            assert_eq!(isle.me(user).bloodlust, 17, "{hours} {zone}");
            isle.wait(1);
            assert_eq!(isle.me(user).bloodlust, 10, "{hours} {zone}");
        }
    }
}

#[test]
fn a_day_on_which_the_clocks_change_is_an_hour_shorter() {
    let opening = Opening::read("", "Berlin").unwrap();
    // The midnight before 29 March 2026.
    let midnight = opening.day_turns_at(MONDAY_NOON + 82 * DAY);
    assert_eq!(opening.day_turns_at(midnight) - midnight, 23 * HOUR);
}

#[test]
fn hours_and_zones_that_make_no_sense_name_their_field() {
    for (hours, zone, field) in [
        ("evening", "UTC", "hours"),
        ("9-9", "UTC", "hours"),
        ("9-25", "UTC", "hours"),
        ("", "Mars", "zone"),
    ] {
        assert_eq!(Opening::read(hours, zone).unwrap_err().field, field);
    }
}

#[test]
fn another_zone_neither_adds_nor_skips_a_week() {
    // An hour after the week's turn the west has not had it yet. An hour before, the east has.
    for (offset, zone) in [(HOUR, "America/New_York"), (-HOUR, "Europe/Moscow")] {
        let mut isle = Isle::deadly();
        let (killer, victim) = (isle.enter(Fire), isle.enter(Water));
        isle.kill(killer, victim);
        isle.wait(MONDAY_NOON + 6 * DAY + 12 * HOUR + offset - isle.now());
        isle.command(Command::SetOpening(Opening::read("", zone).unwrap())).unwrap();
        isle.wait(DAY);
        let table = isle.island().factions(killer).unwrap().table;
        let fire = table.iter().find(|row| row.faction == Fire).unwrap();
        assert_eq!((fire.points, fire.last_week_points), (0, 1), "{zone}");
    }
}

#[test]
fn points_stay_with_the_faction_that_they_were_won_for_and_so_does_its_prison() {
    let mut isle = Isle::tuned(|rules| rules.faction_change_days = 0);
    let (fight, turncoat, victim) = isle.duel();
    isle.finish(fight, &[turncoat]);
    let jailer = isle.enter(Air);
    let fight = isle.attack(jailer, turncoat);
    isle.round_without(fight, &[], &[turncoat]);
    isle.wait(5 * MINUTE);
    assert_eq!(isle.me(turncoat).place, Place::FirePrison);

    isle.enter_as(turncoat, Earth);
    let table = isle.island().factions(victim).unwrap().table;
    let row = |faction| table.iter().find(|row| row.faction == faction).unwrap();
    assert_eq!((row(Fire).points, row(Earth).points), (1, 0));
    assert_eq!((row(Earth).champions.len(), isle.me(turncoat).place), (0, Place::Temple));
}

#[test]
fn hours_from_midnight_to_midnight_are_all_day() {
    assert_eq!(Opening::read("00:00-24:00", "МСК"), Opening::read("", "Europe/Moscow"));
}
