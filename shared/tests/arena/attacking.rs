//! Who may attack and intervene, and where.

use stihia_shared::arena::Missing;
use stihia_shared::arena::rules::MAX_SIDE;

use crate::isle::*;

#[test]
fn a_newcomer_stands_in_the_first_sector_with_the_starting_values() {
    let mut isle = Isle::new();
    let user = isle.enter(Fire);
    let me = isle.me(user);
    assert_eq!((me.person.level, me.bloodlust, me.gold, me.status_changes), (1, 10, 1_000, 5));
    assert_eq!((me.place, me.stats), (Place::Shore, Stats { health: 264, power: 44 }));
    isle.enter_as(user, Fire);
    assert_eq!(isle.me(user), me);
}

#[test]
fn a_faction_can_be_changed_once_in_thirty_days_and_not_in_a_fight() {
    let mut isle = Isle::new();
    let (user, other) = (isle.enter(Fire), isle.enter(Air));
    let change = |faction| Action::Enter { name: "P".into(), faction };
    isle.wait(30 * DAY - 1);
    assert_eq!(isle.act(user, change(Water)), banned(ArenaError::FactionLocked));
    isle.wait(1);
    let fight = isle.attack(user, other);
    assert_eq!(isle.act(user, change(Water)), banned(ArenaError::InFight));
    isle.act(user, Action::Surrender(fight)).unwrap();
    isle.act(user, change(Water)).unwrap();
    assert_eq!((isle.me(user).person.faction, isle.me(user).gold), (Water, 1_000));
    assert_eq!(isle.act(user, change(Earth)), banned(ArenaError::FactionLocked));
}

#[test]
fn fights_happen_only_within_one_sector() {
    let mut isle = Isle::new();
    let (attacker, victim) = (isle.enter(Fire), isle.enter(Water));
    isle.go(victim, Place::Temple);
    assert_eq!(isle.try_attack(attacker, victim), banned(ArenaError::TargetSafe));
    isle.go(attacker, Place::Temple);
    assert_eq!(isle.try_attack(attacker, victim), banned(ArenaError::TargetSafe));
    isle.go(victim, Place::Crater);
    assert_eq!(isle.try_attack(attacker, victim), banned(ArenaError::SafePlace));
    isle.go(attacker, Place::Ruins);
    assert_eq!(isle.try_attack(attacker, victim), banned(ArenaError::TargetElsewhere));
    assert_eq!(isle.act(attacker, Action::Go(Place::FirePrison)), banned(ArenaError::NoWayIn));
    isle.go(attacker, Place::Crater);
    let fight = isle.attack(attacker, victim);
    assert_eq!(isle.view(fight).sides.map(|side| side.members), [[attacker], [victim]]);
    assert_eq!(isle.act(victim, Action::Go(Place::Temple)), banned(ArenaError::InFight));

    isle.wait(30 * SECOND);
    let stranger = isle.enter(Air);
    assert_eq!(isle.intervene(stranger, fight, victim), banned(ArenaError::TargetElsewhere));
}

#[test]
fn both_must_be_connected_and_a_silent_node_loses_its_people() {
    let mut isle = Isle::new();
    let (attacker, victim) = (isle.enter(Fire), isle.enter(Water));
    isle.disconnect(victim);
    assert_eq!(isle.try_attack(attacker, victim), banned(ArenaError::TargetOffline));
    assert_eq!(isle.try_attack(victim, attacker), banned(ArenaError::NotConnected));

    isle.command(Command::Presence { node: 7, came: vec![victim, attacker], went: Vec::new() })
        .unwrap();
    isle.wait(LEASE_MS - 1);
    assert!(isle.island().is_connected(victim));
    isle.wait(1);
    assert_eq!([attacker, victim].map(|it| isle.island().is_connected(it)), [true, false]);
}

#[test]
fn attacking_and_intervening_take_bloodlust_above_zero_but_defending_does_not() {
    let mut isle = Isle::new();
    let (fight, _, victim) = isle.duel();
    let (sated, other) = (isle.enter(Air), isle.enter(Earth));
    isle.wait(30 * SECOND);
    isle.set(sated, "bloodlust", 0);
    assert_eq!(isle.try_attack(sated, other), banned(ArenaError::NoBloodlust));
    assert_eq!(isle.intervene(sated, fight, victim), banned(ArenaError::NoBloodlust));
    isle.set(other, "bloodlust", 1);
    assert_eq!(isle.try_attack(other, sated), Ok(()));
}

#[test]
fn nobody_fights_against_a_living_member_of_their_faction() {
    let mut isle = Isle::deadly();
    let (one, other) = (isle.enter(Earth), isle.enter(Earth));
    assert_eq!(isle.try_attack(one, other), banned(ArenaError::OwnFaction));
    assert_eq!(isle.try_attack(one, one), banned(ArenaError::OwnFaction));

    let (fight, attacker, victim) = isle.duel();
    let (friend, late) = (isle.enter(Air), isle.enter(Water));
    isle.wait(30 * SECOND);
    isle.intervene(friend, fight, attacker).unwrap();
    assert_eq!(isle.intervene(late, fight, victim), banned(ArenaError::OwnFaction));
    assert_eq!(isle.intervene(late, fight, friend), banned(ArenaError::OwnFaction));
    isle.round(fight, &[attacker]);
    assert_eq!(isle.intervene(late, fight, victim), banned(ArenaError::TargetOut));
    assert_eq!(isle.intervene(late, fight, friend), Ok(()));
    assert_eq!(isle.view(fight).sides[0].members, [attacker, late]);
}

#[test]
fn the_dead_lie_still_for_a_minute_and_revive_in_the_temple() {
    let mut isle = Isle::deadly();
    let (killer, victim) = (isle.enter(Fire), isle.enter(Water));
    isle.kill(killer, victim);
    isle.wait(MINUTE - 1);
    assert_eq!(isle.try_attack(killer, victim), banned(ArenaError::TargetDead));
    assert_eq!(isle.try_attack(victim, killer), banned(ArenaError::Dead));
    assert_eq!(isle.act(victim, Action::Go(Place::Temple)), banned(ArenaError::Dead));
    assert_eq!(isle.me(victim).place, Place::Shore);
    isle.wait(1);
    assert_eq!((isle.me(victim).place, isle.me(victim).revives_at), (Place::Temple, None));
}

#[test]
fn nobody_is_in_two_fights_or_twice_in_one() {
    let mut isle = Isle::new();
    let (fight, attacker, victim) = isle.duel();
    let (other_fight, ..) = isle.duel();
    let third = isle.enter(Air);
    assert_eq!(isle.try_attack(victim, attacker), banned(ArenaError::InFight));
    assert_eq!(isle.try_attack(third, victim), banned(ArenaError::TargetInFight));
    isle.wait(30 * SECOND);
    isle.intervene(third, fight, victim).unwrap();
    let stranger = isle.view(other_fight).sides[0].members[0];
    assert_eq!(isle.intervene(third, other_fight, stranger), banned(ArenaError::InFight));
    isle.act(third, Action::Surrender(fight)).unwrap();
    assert_eq!(isle.intervene(third, fight, attacker), banned(ArenaError::AlreadyFought));
    assert_eq!(isle.intervene(third, fight, stranger), banned(ArenaError::AlreadyFought));
    assert_eq!(isle.intervene(third, other_fight, stranger), Ok(()));
}

#[test]
fn a_side_has_a_limit() {
    let mut isle = Isle::new();
    let (fight, [fire, water]) = isle.brawl([MAX_SIDE, 1]);
    let late = isle.enter(Air);
    assert_eq!(isle.intervene(late, fight, water[0]), banned(ArenaError::SideFull));
    assert_eq!(isle.intervene(late, fight, fire[0]), Ok(()));
}

#[test]
fn the_portal_is_one_attack_in_any_sector_and_its_fight_is_closed_for_good() {
    let mut isle = Isle::new();
    let (attacker, victim, friend) = (isle.enter(Fire), isle.enter(Water), isle.enter(Water));
    let by_portal = Action::Attack { victim, portal: true };
    assert_eq!(isle.act(attacker, by_portal.clone()), banned(ArenaError::NoPortal));
    isle.go(attacker, Place::Temple);
    isle.act(attacker, Action::Buy(Ware::Portal)).unwrap();
    isle.go(victim, Place::Temple);
    assert_eq!(isle.act(attacker, by_portal.clone()), banned(ArenaError::TargetSafe));
    [victim, friend].into_iter().for_each(|it| isle.go(it, Place::Marsh));
    isle.act(attacker, by_portal).unwrap();

    let me = isle.me(attacker);
    let fight = me.fight.unwrap();
    assert_eq!(
        (me.gold, me.portals, me.place, isle.view(fight).open),
        (500, 0, Place::Marsh, false)
    );
    for (by, open) in [(victim, true), (victim, false), (attacker, false)] {
        assert_eq!(
            isle.act(by, Action::SetStatus { fight, open }),
            banned(ArenaError::StatusFixed)
        );
    }
    isle.wait(30 * SECOND);
    assert_eq!(isle.intervene(friend, fight, attacker), banned(ArenaError::FightClosed));
}

#[test]
fn a_portal_fight_has_no_status_to_wait_for() {
    let mut isle = Isle::tuned(|rules| rules.shortest_round_ms = 0);
    let (attacker, victim) = (isle.enter(Fire), isle.enter(Water));
    isle.go(attacker, Place::Temple);
    isle.act(attacker, Action::Buy(Ware::Portal)).unwrap();
    isle.act(attacker, Action::Attack { victim, portal: true }).unwrap();
    let fight = isle.me(attacker).fight.unwrap();
    [attacker, victim].into_iter().for_each(|it| isle.answer(it, fight, false));
    isle.wait(RECAP + SECOND);
    assert_eq!(isle.view(fight).round, 2);
}

#[test]
fn someone_alone_spars_with_a_bot_and_nothing_is_won_or_lost() {
    for (accuracy, hits, winner) in [(0, true, Side::Attackers), (100, false, Side::Defenders)] {
        let mut isle = Isle::tuned(|rules| rules.bot_accuracy = accuracy);
        let (user, _ally, enemy) = (isle.enter(Fire), isle.enter(Fire), isle.enter(Air));
        let potion = isle.equip(user, ItemKind::Potion);
        assert_eq!(isle.act(user, Action::Spar), banned(ArenaError::NotAlone));
        isle.go(enemy, Place::Temple);
        let before = isle.me(user);
        isle.act(user, Action::Spar).unwrap();
        let fight = isle.me(user).fight.unwrap();
        assert!(isle.view(fight).sides[1].members[0].is_bot() && !isle.view(fight).open);

        let hitters = Vec::from_iter(hits.then_some(user));
        isle.round(fight, &hitters);
        assert_eq!(isle.now(), before.server_time, "a bot keeps nobody waiting");
        assert_eq!(isle.act(user, Action::Use { fight, item: potion }).is_ok(), !hits);
        isle.finish(fight, &hitters);
        assert_eq!(isle.view(fight).winner, Some(winner));
        assert_eq!(
            CharacterView { past: Vec::new(), server_time: before.server_time, ..isle.me(user) },
            before
        );
    }
}

#[test]
fn a_deleted_account_surrenders_and_leaves_no_name() {
    let mut isle = Isle::new();
    let (fight, attacker, victim) = isle.duel();
    isle.act(attacker, Action::Forget).unwrap();
    assert_eq!((isle.view(fight).winner, isle.me(victim).fight), (Some(Side::Defenders), None));
    assert_eq!(isle.fighter(fight, attacker).person.name, "—");
    assert!(!serde_json::to_string(isle.island()).unwrap().contains("P1"));
    assert_eq!(isle.try_attack(victim, attacker), Err(Missing::Character.into()));
}
