//! The sector's list, and its three options.

use crate::isle::*;

const PLAIN: ListOptions =
    ListOptions { pvp_first: false, hide_allies: false, mark_fighting: false };

/// The viewer is of Air. The others are listed from the highest level down.
fn sector() -> (Isle, UserId, [UserId; 5]) {
    let mut isle = Isle::deadly();
    let viewer = isle.enter(Air);
    let others = [(Air, 5), (Water, 4), (Fire, 3), (Water, 3), (Fire, 1)];
    let others @ [_, dead, attacker, victim, free] =
        others.map(|(it, level)| isle.veteran(it, level));
    isle.kill(free, dead);
    isle.attack(attacker, victim);
    let (away, gone) = (isle.enter(Fire), isle.enter(Fire));
    isle.go(away, Place::Forest);
    [gone, victim].into_iter().for_each(|it| isle.disconnect(it));
    (isle, viewer, others)
}

fn listed<T>(
    isle: &mut Isle,
    viewer: UserId,
    options: ListOptions,
    read: fn(ListRow) -> T,
) -> Vec<T> {
    isle.act(viewer, Action::SetList(options)).unwrap();
    isle.look(viewer, None).people.items.into_iter().map(read).collect()
}

#[test]
fn it_has_the_connected_and_the_fighting_and_says_who_is_dead_or_busy() {
    let (mut isle, viewer, others) = sector();
    assert_eq!(listed(&mut isle, viewer, PLAIN, |row| row.person.id), others);
    let greyed = listed(&mut isle, viewer, PLAIN, |row| (row.dead, row.fight.is_some()));
    assert_eq!(
        greyed,
        [(false, false), (true, false), (false, true), (false, true), (false, false)]
    );
    let bans = [
        ArenaError::OwnFaction,
        ArenaError::TargetDead,
        ArenaError::StatusPending,
        ArenaError::StatusPending,
    ];
    assert_eq!(listed(&mut isle, viewer, PLAIN, |row| row.ban)[..4], bans.map(Some));
    assert_eq!(
        isle.look(viewer, None).places[0],
        PlaceCount {
            sector: events::wire::SectorView { place: Place::Shore, name: None },
            people: 6,
            fights: 1
        }
    );
}

#[test]
fn pvp_first_puts_those_who_can_be_attacked_now_at_the_top() {
    let (mut isle, viewer, [ally, dead, attacker, victim, free]) = sector();
    let options = ListOptions { pvp_first: true, ..PLAIN };
    assert_eq!(
        listed(&mut isle, viewer, options, |row| row.person.id),
        [free, ally, dead, attacker, victim]
    );
    isle.wait(30 * SECOND);
    let ways =
        [(attacker, Approach::Intervene), (victim, Approach::Intervene), (free, Approach::Attack)];
    assert_eq!(
        listed(&mut isle, viewer, options, |row| Some((row.person.id, row.approach?)))[..3],
        ways.map(Some)
    );
}

#[test]
fn ones_own_faction_can_be_hidden() {
    let (mut isle, viewer, others) = sector();
    let options = ListOptions { hide_allies: true, ..PLAIN };
    assert_eq!(listed(&mut isle, viewer, options, |row| row.person.id), others[1..]);
}

#[test]
fn crossed_swords_mark_those_who_fight_and_lead_to_the_log() {
    let (mut isle, viewer, [_, _, attacker, victim, _]) = sector();
    assert_eq!(listed(&mut isle, viewer, PLAIN, |row| row.swords), [false; 5]);
    let options = ListOptions { mark_fighting: true, ..PLAIN };
    let marked = listed(&mut isle, viewer, options, |row| row.fight.filter(|_| row.swords));
    let fight = isle.me(attacker).fight;
    assert_eq!(marked, [None, None, fight, fight, None]);
    assert_eq!(
        isle.stored(fight.unwrap()).log_of(None).deeds,
        [Deed::Attacked { by: attacker, whom: victim }]
    );
}

#[test]
fn another_sectors_people_can_be_reached_only_with_a_portal() {
    let (mut isle, viewer, _) = sector();
    let way = |isle: &Isle| {
        isle.look(viewer, Some(Place::Forest)).people.items.pop().map(|it| (it.approach, it.ban))
    };
    assert_eq!(way(&isle), Some((None, Some(ArenaError::TargetElsewhere))));
    isle.buy(viewer, Ware::Portal).unwrap();
    assert_eq!(way(&isle), Some((Some(Approach::Portal), None)));
}
