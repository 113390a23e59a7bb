//! Experience and levels.

use proptest::prelude::*;
use stihia_shared::quiz::character::{experience_from, level_of};
use stihia_shared::quiz::game::{Action, Command};
use stihia_shared::quiz::{Element, Kit};

use crate::seeded::seeded;
use crate::table::{RIGHT, Table, caller};

#[test]
fn the_first_two_levels_cost_the_same_and_each_later_one_more() {
    let levels =
        [0, 3_999, 4_000, 7_999, 8_000, 12_834, 12_835, 18_504, 18_505].map(|it| level_of(it).0);
    assert_eq!(levels, [0, 0, 1, 1, 2, 2, 3, 3, 4]);
    // 50 × 4,000 + 835 × (1 + 2 + … + 48)
    assert_eq!([1_181_959, 1_181_960, i64::MAX].map(|it| level_of(it).0), [49, 50, 50]);
}

#[test]
fn only_a_total_above_zero_is_experience_and_the_avatar_splits_it() {
    assert_eq!(experience_from(Kit::Water, 900), [(Element::Water, 900)]);
    assert_eq!(experience_from(Kit::Avatar, 1_003), Element::ALL.map(|it| (it, 250)));
    for (kit, total) in [(Kit::Fire, 0), (Kit::Fire, -500), (Kit::Avatar, -500), (Kit::Plain, 900)]
    {
        assert_eq!(experience_from(kit, total), []);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_level_shows_and_changes_no_score(levels in prop::collection::vec(1..=50_u8, 4), wait in 0..19_000_i64) {
        let play = |levels: Vec<Option<u8>>| {
            let mut table = Table::lobby(4);
            for ((id, level), element) in (1..).zip(levels).zip(Element::ALL) {
                let choice = Action::Element { element: Some(element) };
                table.send(Command { level, ..Command::new(caller(id), choice) }).unwrap();
            }
            let mut table = table.begin();
            table.wait(wait);
            (1..=4).for_each(|id| table.answer(id, 0, RIGHT).unwrap());
            table.close(0);
            (table.totals::<4>(), table.me(2).person.level)
        };
        let (totals, level) = play(levels.iter().copied().map(Some).collect());
        prop_assert_eq!((totals, level), (play(vec![None; 4]).0, Some(levels[1])));
    }
}
