//! No tournament makes or loses an item or a coin, however it goes and ends.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use stihia_shared::game::{Game, Timeline};

use super::cup::*;
use crate::seeded::seeded;

const CHESTS: [&str; 2] = ["One", "Two"];

#[derive(Clone, Debug)]
enum Step {
    Attack,
    Intervene,
    Round(u8),
    Use(usize),
    Drop,
    Armour(bool),
    Surrender,
    Go(Place),
    Wait(Millis),
    Disconnect,
    Restart(Millis),
    Stop,
    /// `{}` is the other player.
    Order(&'static str),
    Withdraw,
}

#[derive(Clone, Copy, Debug)]
enum Ending {
    Time,
    Named,
    LastLeft,
    EventRemoved,
    PlayersDeleted,
}

fn step() -> impl Strategy<Value = (usize, usize, Step)> {
    let orders = &[
        "disqualify 1 {}",
        "team chest take One sword",
        "team chest remove Two",
        "org remove Guild",
        "sector remove Cup",
        "team remove 1 RED",
        "decline 1 {}",
    ];
    let step = prop_oneof![
        12 => Just(Step::Attack),
        6 => Just(Step::Intervene),
        14 => any::<u8>().prop_map(Step::Round),
        10 => (0..4_usize).prop_map(Step::Use),
        2 => Just(Step::Drop),
        2 => any::<bool>().prop_map(Step::Armour),
        1 => Just(Step::Surrender),
        4 => select(&[REGION, REGION, REGION, Place::Temple, Place::Shore]).prop_map(Step::Go),
        4 => (0..MINUTE).prop_map(Step::Wait),
        1 => Just(Step::Disconnect),
        3 => (0..3 * MINUTE).prop_map(Step::Restart),
        1 => Just(Step::Stop),
        2 => select(orders).prop_map(Step::Order),
        1 => Just(Step::Withdraw),
    ];
    (0..6_usize, 0..6_usize, step)
}

fn prepared(in_teams: bool, respawns: i64) -> (Cup, Vec<UserId>) {
    use ItemKind::*;

    let mut cup =
        Cup::on(Isle::tuned(|rules| (rules.power_base, rules.dagger.durability) = (150, 1)));
    let players = if in_teams { cup.teams::<3>().concat() } else { cup.loners::<6>().into() };
    let [one, other] = if in_teams { ["RED", "BLUE"] } else { ["", ""] };
    cup.order(&format!("team chest add 1 {one} One"));
    cup.order(&format!("team org 1 {other} Guild"));
    cup.order("org chest Guild Two");
    for (chest, tag) in CHESTS.into_iter().zip([one, other]) {
        cup.order(&format!("respawn count 1 {tag} {respawns}"));
        cup.stock(chest, 1, &[Potion, Dagger, WolfScroll, Sword]);
        cup.stock(chest, 2, &[Mail, Potion]);
    }
    for &player in &players {
        [Potion, Dagger].into_iter().for_each(|kind| _ = cup.equip(player, kind));
    }
    (cup, players)
}

fn take(cup: &mut Cup, by: UserId, other: UserId, step: &Step) {
    let (me, their_fight) = (cup.me(by), cup.me(other).fight);
    let (fight, item) =
        (me.fight.unwrap_or(FightId(0)), |at: usize| me.items.get(at).map_or(0, |it| it.id));
    let _may_be_refused = match *step {
        Step::Attack => cup.try_attack(by, other),
        Step::Intervene => cup.intervene(by, their_fight.unwrap_or(FightId(0)), other),
        Step::Use(at) => cup.act(by, Action::Use { fight, item: item(at) }),
        Step::Drop => cup.act(by, Action::Drop(item(0))),
        Step::Armour(on) => cup.act(by, Action::Armour(on)),
        Step::Surrender => cup.act(by, Action::Surrender(fight)),
        Step::Go(place) => cup.act(by, Action::Go(place)),
        Step::Order(typed) => cup.try_order(&typed.replace("{}", &other.to_string())),
        Step::Stop => cup.command(Command::Stop(0)),
        Step::Withdraw => cup.say(by, "unpart 1"),
        Step::Round(right) => {
            let hitters = Vec::from_iter((0..8).filter(|bit| right >> bit & 1 == 1).map(UserId));
            return me
                .fight
                .or(their_fight)
                .into_iter()
                .for_each(|fight| cup.round(fight, &hitters));
        }
        Step::Wait(duration) => return cup.wait(duration),
        Step::Disconnect if cup.online.contains(&by) => return cup.disconnect(by),
        Step::Disconnect => return cup.connect(by),
        Step::Restart(downtime) => {
            cup.restart();
            return cup.outage(downtime);
        }
    };
}

fn end(cup: &mut Cup, players: &[UserId], ending: Ending) {
    match ending {
        Ending::Time => cup.wait(3 * HOUR),
        Ending::EventRemoved => cup.order("remove 1"),
        Ending::Named => {
            let names = players.iter().map(UserId::to_string).chain(["RED".into(), "BLUE".into()]);
            assert!(
                { names }.any(|name| cup.try_order(&format!("win 1 {name}")).is_ok())
                    || cup.board().over
            );
        }
        Ending::LastLeft => {
            players.iter().for_each(|it| _ = cup.try_order(&format!("disqualify 1 {it}")))
        }
        Ending::PlayersDeleted => {
            players[1..].iter().for_each(|&it| cup.act(it, Action::Forget).unwrap())
        }
    }
}

/// Where each item is: with whom, or in which chest.
fn whereabouts(cup: &Cup, people: &[UserId]) -> BTreeMap<ItemId, (String, i64)> {
    let held = people.iter().map(|&it| (it.to_string(), cup.me(it).items));
    let stored = CHESTS
        .map(|it| (it.to_owned(), cup.island().own_chest(cup.creator, it).unwrap().rows.concat()));
    let all = Vec::from_iter(held.chain(stored).flat_map(|(at, items)| {
        items.into_iter().map(move |it| (it.id, (at.clone(), it.durability)))
    }));
    let distinct = BTreeMap::from_iter(all.clone());
    assert_eq!(distinct.len(), all.len(), "an item is in two places");
    distinct
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_item_is_back_with_its_owner_or_in_its_chest_after_any_ending(
        (in_teams, respawns) in (any::<bool>(), -1..3_i64),
        steps in prop::collection::vec(step(), 0..120),
        ending in select(&[Ending::Time, Ending::Named, Ending::LastLeft, Ending::EventRemoved, Ending::PlayersDeleted]),
    ) {
        let (mut cup, players) = prepared(in_teams, respawns);
        let kept = if matches!(ending, Ending::PlayersDeleted) { &players[..1] } else { &players };
        let people = [kept, &[cup.creator]].concat();
        let purses = |cup: &Cup| Vec::from_iter(people.iter().map(|&it| (cup.me(it).gold, cup.me(it).experience)));
        let (mut wanted, gold) = (whereabouts(&cup, &people), purses(&cup));
        cup.order("start 1");
        let issued = Vec::from_iter(players.iter().flat_map(|&it| cup.me(it).items).map(|item| item.id));
        prop_assert_eq!(issued.len(), 12);

        let (stored, journalled) = (cup.island().clone(), cup.journal.len());
        for (by, other, step) in &steps {
            // Those who are out are free to wear out or drop what is their own.
            if cup.me(players[*by]).event.is_some() {
                take(&mut cup, players[*by], players[*other], step);
            }
        }
        cup.restart();
        end(&mut cup, &players, ending);

        wanted.iter_mut().filter(|(id, _)| issued.contains(id)).for_each(|(_, (_, it))| *it = (*it + 1) / 2);
        prop_assert_eq!(whereabouts(&cup, &people), wanted);
        prop_assert_eq!(purses(&cup), gold);
        prop_assert!(people.iter().all(|&it| (cup.me(it).event, cup.me(it).fight, cup.me(it).revives_at) == (None, None, None)));

        let mut replay = Timeline::new(Island::restore(stored));
        for entry in &cup.journal[journalled..] {
            replay.replay(&serde_json::from_value(serde_json::json!(entry)).unwrap()).unwrap();
        }
        prop_assert_eq!(replay.game(), cup.island());
    }
}
