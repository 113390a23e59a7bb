//! A round's clock, its hits, timeouts, surrender, and whose a kill is.

use std::collections::BTreeSet;

use crate::isle::*;

#[test]
fn the_first_round_lasts_a_minute_and_the_others_thirty_seconds() {
    for (rounds_before, limit) in [(0, MINUTE), (1, 30 * SECOND)] {
        let mut isle = Isle::new();
        let (fight, attacker, victim) = isle.duel();
        for _ in 0..rounds_before {
            isle.round(fight, &[]);
            isle.wait(RECAP);
        }
        isle.answer(attacker, fight, false);
        isle.wait(limit - 1);
        assert_eq!(isle.view(fight).stage, FightStage::Asking);
        isle.wait(1);
        assert_eq!(isle.fighter(fight, victim).fate, Fate::TimedOut);
        assert_eq!(isle.try_answer(victim, fight, true), banned(ArenaError::FightOver));
    }
}

#[test]
fn a_round_ends_once_all_have_answered_but_not_before_thirty_seconds_or_eight() {
    let mut isle = Isle::new();
    let (fight, ..) = isle.duel();
    for (thinking, lasts) in [(0, 30 * SECOND), (0, 8 * SECOND), (9 * SECOND, 9 * SECOND)] {
        let opened_at = isle.now();
        isle.wait(thinking);
        isle.round(fight, &[]);
        assert_eq!((isle.view(fight).stage, isle.now() - opened_at), (FightStage::Recap, lasts));
        isle.wait(RECAP);
    }
    assert_eq!(isle.view(fight).round, 4);
}

#[test]
fn a_hit_follows_the_quizs_speed_curve_and_a_miss_does_nothing() {
    let mut isle = Isle::tuned(|rules| (rules.power_base, rules.health_base) = (96, 976));
    let (fight, attacker, victim) = isle.duel();
    for (at_ms, damage) in [(31_500, 65), (3_000, 100), (16_500, 65), (29_999, 30)] {
        let before = isle.fighter(fight, victim).health;
        isle.wait(at_ms);
        isle.round(fight, &[attacker]);
        assert_eq!(before - isle.fighter(fight, victim).health, damage);
        assert_eq!(isle.fighter(fight, attacker).last, Some(Tally { dealt: damage, taken: 0 }));
        isle.wait(RECAP);
    }
    assert_eq!(isle.fighter(fight, attacker).health, 1_000);
}

#[test]
fn only_the_first_answer_counts_and_only_for_its_own_round() {
    let mut isle = Isle::new();
    let (fight, attacker, _) = isle.duel();
    let answer = |round, options: &[usize]| Action::Answer {
        fits: None,
        fight,
        round,
        options: options.into(),
        text: None,
    };
    assert!(matches!(isle.act(attacker, answer(1, &[4])), Err(Refusal::Invalid(_))));
    assert_eq!(isle.act(attacker, answer(2, &[0])), Err(Refusal::QuestionClosed));
    isle.answer(attacker, fight, false);
    assert_eq!(isle.try_answer(attacker, fight, true), Err(Refusal::AlreadyAnswered));
    isle.round(fight, &[]);
    isle.wait(RECAP);
    assert_eq!(isle.act(attacker, answer(1, &[0])), Err(Refusal::QuestionClosed));
}

#[test]
fn a_hit_goes_to_the_chosen_enemy_and_by_default_to_the_weakest() {
    let mut isle = Isle::new();
    let (fight, [fire, water]) = isle.brawl([3, 3]);
    let healths =
        |isle: &Isle| water.iter().map(|&it| isle.fighter(fight, it).health).collect::<Vec<_>>();
    assert_eq!(
        isle.act(fire[0], Action::Aim { fight, target: Some(fire[1]) }),
        banned(ArenaError::NotAnEnemy)
    );
    isle.aim(fire[0], fight, water[2]);
    isle.round(fight, &fire[..1]);
    isle.aim(fire[0], fight, water[1]);
    isle.round(fight, &fire);
    assert_eq!(healths(&isle), [264, 220, 132]);
    isle.act(water[1], Action::Surrender(fight)).unwrap();
    isle.round(fight, &fire[..1]);
    assert_eq!(isle.fighter(fight, water[2]).last.unwrap().taken, 48);
}

#[test]
fn hits_land_together_so_both_can_fall() {
    let mut isle = Isle::new();
    let (fight, attacker, victim) = isle.duel();
    isle.finish(fight, &[attacker, victim]);
    assert_eq!((isle.view(fight).round, isle.view(fight).winner), (6, None));
    for me in [attacker, victim].map(|it| isle.me(it)) {
        assert_eq!((me.kills, me.deaths, me.past[0].outcome), (1, 1, Outcome::Draw));
    }
}

#[test]
fn of_several_who_fell_one_fighter_the_killer_is_who_hurt_it_most_in_the_fight() {
    let mut isle = Isle::new();
    let (fight, [fire, water]) = isle.brawl([3, 3]);
    fire.iter().for_each(|&it| isle.aim(it, fight, water[0]));
    // The first deals most, but has no part in the last round.
    for hitters in [&fire[..1], &fire[..1], &fire[..2], &fire[1..]] {
        isle.round(fight, hitters);
    }
    assert_eq!(isle.killer_of(fight, water[0]), Some(fire[1]));
    assert_eq!(fire.iter().map(|&it| isle.me(it).kills).collect::<Vec<_>>(), [0, 1, 0]);
}

#[test]
fn a_timeout_is_a_kill_by_whoever_dealt_most_and_leads_to_the_factions_prison() {
    let mut isle = Isle::new();
    let (fight, [fire, water]) = isle.brawl([2, 2]);
    fire.iter().for_each(|&it| isle.aim(it, fight, water[0]));
    isle.round(fight, &[fire[1]]);
    isle.round(fight, &[fire[1]]);
    isle.round_without(fight, &[fire[0]], &[water[0]]);
    assert_eq!(isle.killer_of(fight, water[0]), Some(fire[1]));
    assert_eq!((isle.me(fire[1]).experience, isle.me(fire[1]).bloodlust), (3, 11));
    assert_eq!(isle.me(water[0]).place, Place::WaterPrison);

    isle.wait(5 * MINUTE - 1);
    assert_eq!(isle.act(water[0], Action::Go(Place::Shore)), banned(ArenaError::Dead));
    isle.wait(1);
    assert_eq!((isle.me(water[0]).place, isle.me(water[0]).revives_at), (Place::WaterPrison, None));
    isle.go(water[0], Place::Shore);
}

#[test]
fn one_who_times_out_unhurt_goes_to_a_random_living_enemy() {
    let killers = BTreeSet::from_iter((0..20).map(|seed| {
        let mut isle = Isle::seeded(seed);
        let (fight, [fire, water]) = isle.brawl([3, 1]);
        isle.round_without(fight, &[], &[water[0], fire[0]]);
        assert_eq!(isle.killer_of(fight, fire[0]), None, "no enemy of theirs is alive");
        fire.iter().position(|&it| Some(it) == isle.killer_of(fight, water[0]))
    }));
    assert_eq!(killers, [Some(1), Some(2)].into());
}

#[test]
fn a_surrender_is_no_kill_and_takes_back_the_answer() {
    let mut isle = Isle::new();
    let (fight, [fire, water]) = isle.brawl([2, 1]);
    isle.answer(fire[1], fight, true);
    isle.act(fire[1], Action::Surrender(fight)).unwrap();
    isle.round(fight, &[]);
    assert_eq!(isle.fighter(fight, water[0]).last.unwrap().taken, 0);
    for _repeat in 0..2 {
        isle.act(fire[0], Action::Surrender(fight)).unwrap();
    }
    assert_eq!(isle.view(fight).winner, Some(Side::Defenders));
    let (winner, loser) = (isle.me(water[0]), isle.me(fire[0]));
    assert_eq!((winner.kills, winner.experience, winner.gold, winner.bloodlust), (0, 0, 1_000, 10));
    assert_eq!((loser.revives_at, loser.place, loser.fight), (None, Place::Shore, None));
}

#[test]
fn an_intervener_plays_from_the_next_round_and_keeps_the_fight_alive() {
    let mut isle = Isle::deadly();
    let (fight, attacker, victim) = isle.duel();
    let friend = isle.enter(Water);
    isle.wait(30 * SECOND);
    isle.intervene(friend, fight, attacker).unwrap();
    assert_eq!(isle.view_as(friend, fight).question, None);
    assert_eq!(isle.try_answer(friend, fight, true), banned(ArenaError::NotPlayingYet));
    isle.aim(attacker, fight, friend);
    isle.round(fight, &[attacker]);
    assert_eq!(
        [victim, friend].map(|it| isle.fighter(fight, it).fate),
        [Fate::Killed, Fate::Standing]
    );
    isle.round(fight, &[friend]);
    assert_eq!(isle.view(fight).winner, Some(Side::Defenders));
    assert_eq!(isle.me(victim).past[0].outcome, Outcome::Won);
}

#[test]
fn after_thirty_rounds_the_larger_share_of_health_wins() {
    // The same damage is a smaller share of the higher level's health.
    for (level, winner) in [(1, None), (2, Some(Side::Defenders))] {
        let mut isle = Isle::tuned(|rules| rules.power_per_level = 0);
        let (attacker, victim) = (isle.enter(Fire), isle.veteran(Water, level));
        let fight = isle.attack(attacker, victim);
        isle.round(fight, &[attacker, victim]);
        isle.finish(fight, &[]);
        assert_eq!((isle.view(fight).round, isle.view(fight).winner), (30, winner));
        assert_eq!((isle.me(attacker).revives_at, isle.me(victim).kills), (None, 0));
    }
}

#[test]
fn neither_a_last_moment_intervener_nor_one_who_surrendered_moves_the_final_share() {
    let mut isle = Isle::tuned(|rules| rules.rounds = 4);
    let (fight, attacker, victim) = isle.duel();
    let (traitor, latecomer) = (isle.enter(Air), isle.enter(Water));
    isle.round(fight, &[attacker, victim]);
    isle.round(fight, &[attacker]);
    isle.intervene(traitor, fight, victim).unwrap();
    isle.act(traitor, Action::Surrender(fight)).unwrap();
    isle.round(fight, &[]);
    isle.wait(RECAP);
    let more = [latecomer, isle.enter(Water)];
    more.into_iter().for_each(|it| isle.intervene(it, fight, attacker).unwrap());
    isle.finish(fight, &[]);
    assert_eq!(isle.view(fight).winner, Some(Side::Attackers));
}

#[test]
fn the_wounded_cannot_win_the_last_round_by_leaving() {
    let mut isle = Isle::tuned(|rules| rules.rounds = 4);
    let (fight, [attackers, defenders]) = isle.brawl([3, 3]);
    defenders.iter().for_each(|&it| isle.aim(it, fight, attackers[0]));
    isle.round(fight, &[&defenders[..], &attackers[..1]].concat());
    isle.round(fight, &[]);
    isle.wait(RECAP);
    isle.act(attackers[0], Action::Surrender(fight)).unwrap();
    isle.finish(fight, &[]);
    assert_eq!(isle.view(fight).winner, Some(Side::Defenders));
}

#[test]
fn an_unaimed_hit_goes_to_any_of_the_weakest() {
    let targets = BTreeSet::from_iter((0..16).map(|seed| {
        let mut isle = Isle::seeded(seed);
        let (fight, [attackers, defenders]) = isle.brawl([2, 2]);
        isle.round(fight, &attackers[..1]);
        defenders.iter().position(|&it| isle.fighter(fight, it).health < 264)
    }));
    assert_eq!(targets, [Some(0), Some(1)].into());
}

#[test]
fn a_fighter_keeps_the_level_of_its_entering() {
    let mut isle = Isle::new();
    let (fight, attacker, victim) = isle.duel();
    isle.set(attacker, "experience", 1_000);
    isle.round(fight, &[attacker]);
    assert_eq!(
        (isle.me(attacker).person.level, isle.fighter(fight, attacker).person.level),
        (11, 1)
    );
    assert_eq!(isle.fighter(fight, victim).health, 264 - 44);
}

#[test]
fn only_a_fight_of_up_to_twelve_is_told_of_each_answer() {
    for (sizes, told) in [([6, 6], vec![true]), ([7, 6], vec![])] {
        let mut isle = Isle::new();
        let (fight, [attackers, _]) = isle.brawl(sizes);
        isle.events.clear();
        isle.answer(attackers[0], fight, true);
        let urgency =
            |it: &Output| if let Output::Fight { urgent, .. } = it { Some(*urgent) } else { None };
        assert_eq!(Vec::from_iter(isle.events.iter().filter_map(urgency)), told);
    }
}

#[test]
fn a_restart_leaves_a_rounds_time_to_those_who_have_not_answered() {
    for (down, deadline) in [(10 * SECOND, MINUTE), (59 * SECOND, 89 * SECOND)] {
        let mut isle = Isle::new();
        let (fight, _, victim) = isle.duel();
        isle.outage(down);
        isle.command(Command::Resume).unwrap();
        isle.wait(deadline - down - 1);
        assert_eq!(isle.fighter(fight, victim).fate, Fate::Standing);
        isle.wait(1);
        assert_eq!(isle.fighter(fight, victim).fate, Fate::TimedOut);
    }
}

#[test]
fn an_outage_past_the_deadline_kills_nobody() {
    let mut isle = Isle::new();
    let (fight, attacker, victim) = isle.duel();
    isle.answer(attacker, fight, true);
    isle.outage(10 * MINUTE);
    assert_eq!(isle.view(fight).deadline, Some(isle.now() + 30 * SECOND));
    isle.round(fight, &[victim]);
    assert_eq!([attacker, victim].map(|it| isle.fighter(fight, it).health), [264 - 13, 264 - 44]);
}
