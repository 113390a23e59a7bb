//! Chests, and the kits that come out of them.

use ItemKind::{Dagger, Mail, Potion, Sword};
use stihia_shared::arena::Missing;
use stihia_shared::arena::events::EventError;

use super::cup::*;

#[test]
fn a_chest_holds_the_creators_own_items_in_rows_of_nine() {
    let mut cup = Cup::new();
    let creator = cup.creator;
    cup.order("team chest add 1 Box");
    assert_eq!(cup.try_order("team chest put Box sword"), Err(Missing::Item.into()));
    cup.stock("Box", 1, &[Dagger; 9]);
    cup.equip(creator, Sword);
    assert_eq!(cup.try_order("team chest put Box sword 1"), refused(EventError::RowFull));
    assert_eq!(faulty_field(cup.try_order("team chest put Box sword 51")), "row");
    assert_eq!(cup.try_order("team chest put Bag sword"), missing(Missing::Chest));
    cup.order("team chest put box меч");
    for kind in [Sword, Mail] {
        let item = cup.equip(creator, kind);
        cup.order(&format!("team chest put Box {item}"));
    }
    assert_eq!(cup.chest("Box")[1..], [vec![(Sword, 15), (Mail, 15)], vec![(Sword, 15)]]);
    assert_eq!(cup.me(creator).items, []);

    assert_eq!(cup.try_order("team chest take Box potion"), missing(Missing::ChestItem));
    (0..9).for_each(|_| cup.order("team chest take Box dagger"));
    assert_eq!(cup.try_order("team chest take Box Chain mail"), banned(ArenaError::SlotsFull));
    assert_eq!((cup.chest("Box").len(), cup.me(creator).items.len()), (2, 9));
}

#[test]
fn a_chest_serves_one_team_and_keeps_its_items_when_it_is_taken_away() {
    let mut cup = Cup::new();
    cup.teams::<0>();
    cup.order("team chest add 1 RED Box");
    cup.order("team chest add 1 BLUE BOX");
    cup.stock("Box", 1, &[Sword]);
    let serves = |cup: &Cup| {
        cup.island()
            .own_chest(cup.creator, "box")
            .map(|it| it.serves.and_then(|it| it.team).map(|it| it.tag))
    };
    assert_eq!((serves(&cup), cup.page().teams[0].camp.chests.len()), (Ok(Some(tag("BLUE"))), 0));
    cup.order("team chest remove Box");
    assert_eq!(serves(&cup), Ok(None));
    cup.order("team chest take Box sword");
    cup.order("team chest remove Box");
    assert_eq!(serves(&cup), Err(Missing::Chest.into()));
}

#[test]
fn each_player_gets_a_row_and_one_with_none_left_gets_nothing_after_a_warning() {
    let mut cup = Cup::new();
    let [[first, second, unlucky], [blue, ..]] = cup.teams();
    cup.order("team chest add 1 RED One");
    cup.order("team chest add 1 RED Two");
    cup.stock("One", 1, &[Sword, Mail]);
    cup.stock("Two", 1, &[Dagger]);
    cup.equip(unlucky, Mail);
    let bare = cup.me(blue).stats;
    assert!(cup.checklist().warnings.contains(&Warning::NoKit { tag: Some(tag("RED")), count: 1 }));

    cup.order("start 1");
    let kits = [first, second, unlucky, blue].map(|it| wear(&cup.me(it).items));
    assert_eq!(kits, [vec![(Sword, 15), (Mail, 15)], vec![(Dagger, 10)], vec![], vec![]]);
    assert_eq!((cup.me(first).stats.health - bare.health, cup.me(unlucky).stats), (30, bare));
    assert_eq!(cup.chest("One"), [[]]);
    assert_eq!(cup.try_order("team chest take One sword"), refused(EventError::KitIssued));
}

#[test]
fn own_items_are_out_of_reach_and_issued_ones_cannot_be_dropped() {
    let mut cup = Cup::new();
    let ([other], creator) = (cup.loners(), cup.creator);
    cup.order("part 1");
    cup.order(&format!("accept 1 {creator}"));
    cup.order("team chest add 1 Box");
    cup.stock("Box", 1, &[Dagger]);
    cup.stock("Box", 2, &[Sword]);
    let own = cup.equip(creator, Potion);
    cup.order("respawn count 1 -1");
    cup.order("start 1");

    for item in [own, cup.me(creator).items[0].id] {
        assert_eq!(cup.act(creator, Action::Drop(item)), banned(ArenaError::ItemsHidden));
    }
    assert_eq!(cup.try_order("team chest put Box potion"), banned(ArenaError::ItemsHidden));
    assert_eq!(cup.buy(creator, Ware::Item(Dagger)), banned(ArenaError::ItemsHidden));
    let fight = cup.attack(creator, other);
    assert_eq!(cup.act(creator, Action::Use { fight, item: own }), Err(Missing::Item.into()));
    cup.finish(fight, &[creator]);
    cup.order(&format!("win 1 {creator}"));
    assert_eq!(wear(&cup.me(creator).items), [(Potion, 10)]);
}

#[test]
fn armour_comes_off_between_fights_and_a_respawn_puts_it_on_again() {
    let mut cup = Cup::new();
    let [armed, bare] = cup.loners();
    cup.equip(bare, Mail);
    assert_eq!(cup.act(bare, Action::Armour(false)), banned(ArenaError::NoIssuedArmour));
    cup.order("respawn count 1 -1");
    cup.order("team chest add 1 Box");
    cup.stock("Box", 1, &[Mail]);
    cup.order("start 1");
    assert_eq!(cup.act(bare, Action::Armour(false)), banned(ArenaError::NoIssuedArmour));
    for (on, health) in [(false, 264), (true, 294), (false, 264), (false, 264)] {
        cup.act(armed, Action::Armour(on)).unwrap();
        let me = cup.me(armed);
        assert_eq!((me.stats.health, me.armour_off, me.items.len()), (health, !on, 1));
    }

    let fight = cup.attack(bare, armed);
    assert_eq!(cup.act(armed, Action::Armour(true)), banned(ArenaError::InFight));
    assert_eq!(cup.fighter(fight, armed).health, 264);
    cup.finish(fight, &[bare]);
    cup.wait(MINUTE);
    assert_eq!(cup.me(armed).stats.health, 294);
}

#[test]
fn a_respawn_renews_the_kit_and_the_end_returns_it_with_half_its_durability() {
    let mut cup =
        Cup::on(Isle::tuned(|rules| (rules.power_base, rules.dagger.durability) = (150, 1)));
    let [armed, other] = cup.loners();
    cup.order("respawn count 1 -1");
    cup.order("team chest add 1 Box");
    cup.stock("Box", 1, &[Dagger, Mail, Potion]);
    cup.order("start 1");
    let issued = cup.me(armed).items;

    let fight = cup.attack(other, armed);
    cup.round(fight, &[other]);
    cup.act(armed, Action::Use { fight, item: issued[2].id }).unwrap();
    cup.finish(fight, &[other]);
    assert_eq!(wear(&cup.me(armed).items), [(Mail, 14)]);
    cup.wait(MINUTE);
    assert_eq!(cup.me(armed).items, issued);

    cup.order(&format!("win 1 {other}"));
    assert_eq!(cup.chest("Box"), [[(Dagger, 1), (Mail, 8), (Potion, 5)]]);
    assert_eq!(cup.me(armed).items, []);
}
