//! Open and closed fights, and the changes that decide which.

use crate::isle::*;

fn set(isle: &mut Isle, by: UserId, fight: FightId, open: bool) -> Tried {
    isle.act(by, Action::SetStatus { fight, open })
}

#[test]
fn a_fight_is_open_by_default_but_not_for_its_first_thirty_seconds() {
    let mut isle = Isle::new();
    let (fight, attacker, _) = isle.duel();
    let friend = isle.enter(Water);
    assert!(isle.view(fight).open);
    isle.wait(30 * SECOND - 1);
    assert_eq!(isle.intervene(friend, fight, attacker), banned(ArenaError::StatusPending));
    isle.wait(1);
    assert_eq!(isle.intervene(friend, fight, attacker), Ok(()));
}

#[test]
fn the_attacker_may_close_the_victim_may_close_or_open_and_the_last_change_stands() {
    for (changes, open) in [
        (&[(0, false)][..], false),
        (&[(1, false)], false),
        (&[(0, false), (1, true)], true),
        (&[(0, false), (1, true), (0, false)], false),
    ] {
        let mut isle = Isle::new();
        let (fight, attacker, victim) = isle.duel();
        let (pair, friend) = ([attacker, victim], isle.enter(Water));
        isle.wait(30 * SECOND - 1);
        changes.iter().for_each(|&(by, open)| set(&mut isle, pair[by], fight, open).unwrap());
        assert_eq!(set(&mut isle, attacker, fight, true), banned(ArenaError::AttackerCannotOpen));
        assert_eq!(set(&mut isle, friend, fight, false), banned(ArenaError::NotFighting));
        isle.wait(1);
        assert_eq!(set(&mut isle, victim, fight, !open), banned(ArenaError::StatusSettled));
        let expected = if open { Ok(()) } else { banned(ArenaError::FightClosed) };
        assert_eq!(isle.intervene(friend, fight, attacker), expected);
    }
}

#[test]
fn each_of_five_tries_is_spent_even_if_it_changes_nothing() {
    let mut isle = Isle::new();
    let (fight, attacker, victim) = isle.duel();
    for left in (0..5).rev() {
        set(&mut isle, victim, fight, true).unwrap();
        assert_eq!(isle.me(victim).status_changes, left);
    }
    assert_eq!(set(&mut isle, victim, fight, false), banned(ArenaError::NoStatusChanges));
    assert_eq!((isle.view(fight).open, isle.me(attacker).status_changes), (true, 5));
    assert_eq!(
        isle.stored(fight).log_of(None).deeds[1..],
        [Deed::Status { by: victim, open: true }; 5]
    );
}

#[test]
fn the_temple_sells_five_for_two_and_a_half() {
    let mut isle = Isle::new();
    let user = isle.enter(Fire);
    assert_eq!(isle.act(user, Action::Buy(Ware::StatusChanges)), banned(ArenaError::NotInTemple));
    isle.buy(user, Ware::StatusChanges).unwrap();
    assert_eq!((isle.me(user).status_changes, isle.me(user).gold), (10, 750));
    isle.set(user, "gold", 249);
    assert_eq!(isle.buy(user, Ware::StatusChanges), banned(ArenaError::NoGold));
}

#[test]
fn no_more_than_twenty_are_bought_in_a_day() {
    let mut isle = Isle::new();
    let user = isle.enter(Fire);
    isle.set(user, "gold", 10_000);
    for _ in 0..4 {
        isle.buy(user, Ware::StatusChanges).unwrap();
        isle.set(user, "status_changes", 0);
    }
    assert_eq!(isle.buy(user, Ware::StatusChanges), banned(ArenaError::DailyPurchaseLimit));
    isle.wait(12 * HOUR);
    assert_eq!(isle.buy(user, Ware::StatusChanges), Ok(()));
}

#[test]
fn none_are_sold_to_someone_with_more_than_twenty() {
    let mut isle = Isle::new();
    let user = isle.enter(Fire);
    isle.set(user, "status_changes", 21);
    assert_eq!(isle.buy(user, Ware::StatusChanges), banned(ArenaError::TooManyStatusChanges));
    isle.set(user, "status_changes", 20);
    isle.buy(user, Ware::StatusChanges).unwrap();
    assert_eq!(isle.me(user).status_changes, 25);
}

#[test]
fn more_than_five_carry_over_and_fewer_become_five() {
    for (left, next_day) in [(0, 5), (4, 5), (5, 5), (6, 6), (25, 25)] {
        let mut isle = Isle::new();
        let user = isle.enter(Fire);
        isle.set(user, "status_changes", left);
        isle.wait(12 * HOUR - 1);
        assert_eq!(isle.me(user).status_changes, left);
        isle.wait(1);
        assert_eq!(isle.me(user).status_changes, next_day);
    }
}
