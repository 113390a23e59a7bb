//! Cornered, Team Spirit and Fear of Loneliness.

use stihia_shared::arena::AuraId::{Cornered, FearOfLoneliness, TeamSpirit};

use crate::isle::*;

#[test]
fn a_lower_victim_is_cornered_by_seven_and_a_half_percent_a_level_with_no_cap() {
    for (levels, tenths, stats) in [
        ([2, 1], 75, Stats { health: 284, power: 47 }),
        ([7, 3], 300, Stats { health: 406, power: 68 }),
        ([50, 1], 3_675, Stats { health: 1_234, power: 206 }),
    ] {
        let mut isle = Isle::new();
        let (attacker, victim) = (isle.veteran(Fire, levels[0]), isle.veteran(Water, levels[1]));
        let fight = isle.attack(attacker, victim);
        isle.round(fight, &[victim]);
        isle.wait(RECAP);
        assert_eq!(isle.auras(fight), [None, Some((Cornered, tenths))]);
        let (strong, cornered) = (isle.fighter(fight, attacker), isle.fighter(fight, victim));
        assert_eq!((cornered.stats, cornered.health), (stats, stats.health));
        assert_eq!(strong.health, 240 + 24 * levels[0] - stats.power);
    }
}

#[test]
fn an_equal_or_higher_victim_has_no_aura_and_neither_has_the_attacker() {
    for victim_level in [3, 9] {
        let mut isle = Isle::new();
        let (attacker, victim) = (isle.veteran(Fire, 3), isle.veteran(Water, victim_level));
        let fight = isle.attack(attacker, victim);
        assert_eq!(isle.auras(fight), [None, None]);
    }
}

#[test]
fn the_first_intervention_replaces_cornered_for_good() {
    let mut isle = Isle::new();
    let (attacker, victim, friend) = (isle.veteran(Fire, 5), isle.enter(Water), isle.enter(Fire));
    let fight = isle.attack(attacker, victim);
    isle.wait(30 * SECOND);
    isle.intervene(friend, fight, victim).unwrap();
    assert_eq!(isle.auras(fight), [Some((TeamSpirit, 100)), Some((FearOfLoneliness, -50))]);
    isle.act(friend, Action::Surrender(fight)).unwrap();
    isle.round(fight, &[]);
    isle.wait(RECAP);
    assert_eq!(isle.auras(fight), [None, None]);
}

#[test]
fn the_larger_side_gains_ten_percent_a_fighter_and_the_smaller_loses_five_down_to_ninety() {
    for (larger, spirit, fear, weakened) in [
        (5, 300, -150, Stats { health: 224, power: 37 }),
        (20, 1_800, -900, Stats { health: 26, power: 4 }),
        (23, 2_100, -900, Stats { health: 26, power: 4 }),
    ] {
        let mut isle = Isle::new();
        let (fight, [fire, water]) = isle.brawl([2, larger]);
        assert_eq!(isle.auras(fight), [Some((FearOfLoneliness, fear)), Some((TeamSpirit, spirit))]);
        assert_eq!(isle.fighter(fight, fire[1]).stats, weakened);
        assert_eq!(
            isle.fighter(fight, water[0]).stats.power,
            (44 * (1_000 + spirit) + 500) / 1_000
        );
    }
    let mut isle = Isle::new();
    let (fight, _) = isle.brawl([4, 4]);
    assert_eq!(isle.auras(fight), [None, None]);
}

#[test]
fn the_dead_and_the_timed_out_are_counted_each_round_and_the_surrendered_are_not() {
    let mut isle = Isle::deadly();
    let (fight, [fire, water]) = isle.brawl([4, 4]);
    isle.aim(water[0], fight, fire[0]);
    isle.round_without(fight, &[water[0]], &[fire[1]]);
    isle.wait(RECAP);
    assert_eq!([0, 1].map(|n| isle.fighter(fight, fire[n]).fate), [Fate::Killed, Fate::TimedOut]);
    assert_eq!(isle.auras(fight), [None, None]);

    isle.act(fire[2], Action::Surrender(fight)).unwrap();
    assert_eq!(isle.auras(fight), [None, None]);
    isle.round(fight, &[]);
    isle.wait(RECAP);
    assert_eq!(isle.auras(fight), [Some((FearOfLoneliness, -50)), Some((TeamSpirit, 100))]);
}

#[test]
fn health_keeps_its_share_however_often_an_aura_changes() {
    let mut isle = Isle::new();
    let (fight, attacker, victim) = isle.duel();
    (0..3).for_each(|_| isle.round(fight, &[attacker]));
    let health = |isle: &Isle| {
        (isle.fighter(fight, victim).health, isle.fighter(fight, victim).stats.health)
    };
    assert_eq!(health(&isle), (132, 264));
    let mut reinforce = |faction, enemy| {
        for _ in 0..10 {
            let friend = isle.enter(faction);
            isle.intervene(friend, fight, enemy).unwrap();
        }
        health(&isle)
    };
    assert_eq!(reinforce(Water, attacker), (264, 528));
    assert_eq!(reinforce(Fire, victim), (132, 264));
    assert_eq!(reinforce(Fire, victim), (66, 132));
}
