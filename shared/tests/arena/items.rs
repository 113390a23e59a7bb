//! Weapons, armour, potions and monsters.

use stihia_shared::arena::ItemKind::*;
use stihia_shared::arena::Missing;

use crate::isle::*;

#[test]
fn the_best_weapon_and_the_best_armour_add_to_the_parameters_and_auras_multiply_the_sum() {
    let mut isle = Isle::new();
    let (attacker, victim) = (isle.veteran(Fire, 5), isle.enter(Water));
    for kind in [Dagger, Sword, Sword, Mail, Jerkin] {
        isle.equip(victim, kind);
    }
    assert_eq!(isle.me(victim).stats, Stats { health: 294, power: 49 });
    let fight = isle.attack(attacker, victim);
    assert_eq!(isle.fighter(fight, victim).stats, Stats { health: 382, power: 64 });
}

#[test]
fn there_are_nine_slots_and_nothing_is_dropped_in_a_fight() {
    let mut isle = Isle::new();
    let (user, other) = (isle.enter(Fire), isle.enter(Water));
    let items = [Potion; 9].map(|kind| isle.equip(user, kind));
    assert_eq!(isle.buy(user, Ware::Item(Potion)), banned(ArenaError::SlotsFull));
    assert_eq!(isle.act(other, Action::Drop(items[0])), Err(Missing::Item.into()));
    isle.act(user, Action::Drop(items[0])).unwrap();
    assert_eq!(isle.buy(user, Ware::Item(Potion)), Ok(()));
    isle.attack(user, other);
    assert_eq!(isle.act(user, Action::Drop(items[1])), banned(ArenaError::InFight));
}

#[test]
fn each_fight_takes_one_durability_however_it_ends() {
    let mut isle = Isle::deadly();
    let (user, other) = (isle.enter(Fire), isle.enter(Water));
    isle.equip(user, WolfScroll);
    isle.equip(user, Dagger);
    let left = |isle: &Isle| Vec::from_iter(isle.me(user).items.iter().map(|item| item.durability));
    for (quitter, rounds, after) in [(user, 1, [3, 9]), (other, 1, [2, 8]), (user, 0, [1, 7])] {
        let fight = isle.attack(user, other);
        (0..rounds).for_each(|_| isle.round(fight, &[]));
        isle.act(quitter, Action::Surrender(fight)).unwrap();
        assert_eq!(left(&isle), after);
    }
    isle.kill(other, user);
    assert_eq!(left(&isle), [6]);
}

#[test]
fn attacking_and_surrendering_at_once_wears_nothing_of_the_victims() {
    let mut isle = Isle::new();
    let (pest, victim) = (isle.enter(Fire), isle.enter(Water));
    isle.equip(victim, Sword);
    let before = isle.me(victim).items;
    for _ in 0..20 {
        let fight = isle.attack(pest, victim);
        isle.answer(victim, fight, true);
        isle.act(pest, Action::Surrender(fight)).unwrap();
    }
    assert_eq!(isle.me(victim).items, before);
}

#[test]
fn a_potion_heals_once_and_one_is_allowed_a_fight() {
    let mut isle = Isle::new();
    let (attacker, victim) = (isle.enter(Fire), isle.enter(Water));
    let [first, second, sword] = [Potion, Potion, Sword].map(|kind| isle.equip(victim, kind));
    let fight = isle.attack(attacker, victim);
    let drink = |item| Action::Use { fight, item };
    assert_eq!(isle.act(victim, drink(first)), banned(ArenaError::Unhurt));
    assert_eq!(isle.act(victim, drink(sword)), banned(ArenaError::ItemPassive));
    isle.round(fight, &[attacker]);
    isle.act(victim, drink(first)).unwrap();
    assert_eq!(isle.fighter(fight, victim).health, 264 - 44 + 40);
    assert_eq!(isle.act(victim, drink(first)), Err(Missing::Item.into()));
    assert_eq!(isle.act(victim, drink(second)), banned(ArenaError::OnceAFight));
}

#[test]
fn a_monster_hits_every_other_round_and_is_not_counted() {
    let mut isle = Isle::new();
    let (attacker, victim, friend) = (isle.enter(Fire), isle.enter(Water), isle.enter(Water));
    let [wolf, golem] = [WolfScroll, GolemScroll].map(|kind| isle.equip(attacker, kind));
    let fight = isle.attack(attacker, victim);
    isle.act(attacker, Action::Use { fight, item: wolf }).unwrap();
    assert_eq!(
        isle.act(attacker, Action::Use { fight, item: golem }),
        banned(ArenaError::OnceAFight)
    );
    let taken = [(); 5].map(|()| {
        isle.round(fight, &[]);
        isle.fighter(fight, victim).last.unwrap().taken
    });
    assert_eq!((taken, isle.auras(fight)), ([0, 10, 0, 10, 0], [None, None]));
    isle.intervene(friend, fight, attacker).unwrap();
    assert_eq!(isle.auras(fight)[1], Some((AuraId::TeamSpirit, 100)));
}

#[test]
fn a_monster_of_the_pause_waits_out_the_next_round_and_goes_with_its_summoner() {
    let mut isle = Isle::new();
    let (fight, [_, defenders]) = isle.brawl([2, 1]);
    let summoner = isle.enter(Fire);
    let item = isle.equip(summoner, WolfScroll);
    isle.round(fight, &[]);
    isle.intervene(summoner, fight, defenders[0]).unwrap();
    isle.act(summoner, Action::Use { fight, item }).unwrap();
    let taken = [0, 1, 2, 3].map(|round| {
        if round == 2 {
            isle.act(summoner, Action::Surrender(fight)).unwrap();
        }
        isle.round(fight, &[]);
        isle.fighter(fight, defenders[0]).last.unwrap().taken
    });
    assert_eq!(taken, [0, 10, 0, 0]);
}

#[test]
fn a_monsters_kill_is_its_summoners_with_the_experience_and_the_bloodlust() {
    for (level, bloodlust) in [(1, 11), (2, 8)] {
        let mut isle = Isle::tuned(|rules| rules.golem_scroll.strength = 1_000);
        let (summoner, victim) = (isle.veteran(Fire, level), isle.enter(Water));
        let (item, before) = (isle.equip(summoner, GolemScroll), isle.me(summoner).experience);
        let fight = isle.attack(summoner, victim);
        isle.act(summoner, Action::Use { fight, item }).unwrap();
        isle.finish(fight, &[]);
        assert_eq!(isle.killer_of(fight, victim), Some(summoner));
        assert_eq!(
            (isle.me(summoner).experience - before, isle.me(summoner).bloodlust),
            (3, bloodlust)
        );
    }
}

#[test]
fn the_best_of_everything_does_not_make_up_for_knowing_half_as_much() {
    for first_hit in [0, 1] {
        let mut isle = Isle::new();
        let (rich, wise) = (isle.enter(Fire), isle.enter(Water));
        let [_, _, potion, golem] =
            [Sword, Mail, Potion, GolemScroll].map(|kind| isle.equip(rich, kind));
        let fight = isle.attack(rich, wise);
        isle.act(rich, Action::Use { fight, item: golem }).unwrap();
        for round in 0.. {
            isle.round(
                fight,
                if round % 2 == first_hit { [wise, rich] } else { [wise; 2] }.as_slice(),
            );
            if round == 0 {
                isle.act(rich, Action::Use { fight, item: potion }).unwrap();
            } else if isle.view(fight).stage == FightStage::Over {
                break;
            }
        }
        assert_eq!(isle.view(fight).winner, Some(Side::Defenders));
    }
}

#[test]
fn tuned_rules_name_a_number_that_is_unknown_or_out_of_range() {
    let read = |json| serde_json::from_str::<Rules>(json).map_err(|error| error.to_string());
    assert_eq!(read("{}").unwrap().check(), Ok(()));
    assert!(read(r#"{"helth_base": 1}"#).unwrap_err().contains("helth_base"));
    for (json, field) in [
        (r#"{"level_experience": 0}"#, "level_experience"),
        (r#"{"bloodlust_max": 9}"#, "bloodlust_start"),
        (r#"{"mail": {"price": 1, "strength": 1, "durability": 0}}"#, "mail.durability"),
    ] {
        assert_eq!(read(json).unwrap().check().unwrap_err().field, field);
    }
}
