//! The calculator of the rules page.

use stihia_shared::quiz::calculator::{PLAYERS, Scenario, TIME_MS};
use stihia_shared::quiz::rules::{BALANCED, CLASSIC};
use stihia_shared::quiz::{Bonus, EffectId, Kit, Skill};

fn effect(scenario: Scenario, id: EffectId) -> i64 {
    scenario.score(&CLASSIC).unwrap().effects.get(id)
}

#[test]
fn the_time_decides_the_place_among_the_rivals() {
    let at = |at_ms, kit| Scenario { at_ms, kit, ..Scenario::default() };
    assert_eq!([3_000, 3_100].map(|it| effect(at(it, Kit::Fire), EffectId::FireSpark)), [100, 0]);
    let patience = [11_000, TIME_MS].map(|it| effect(at(it, Kit::Earth), EffectId::EarthPatience));
    assert_eq!(patience, [0, 170]);
}

#[test]
fn luck_comes_only_when_it_is_asked_for() {
    for kit in Kit::ALL {
        let with =
            |good_luck, bad_luck| Scenario { kit, good_luck, bad_luck, ..Scenario::default() };
        assert_eq!(effect(with(false, false), EffectId::LuckyBonus), 0);
        assert!(effect(with(true, false), EffectId::LuckyBonus) > 0);
        if let Some(drawback) = kit.drawback_effect() {
            assert_eq!(effect(with(true, false), drawback), 0);
            assert!(effect(with(false, true), drawback) < 0);
        }
    }
}

#[test]
fn every_skill_can_be_tried_under_every_bonus() {
    let points = |skill| {
        let scenario = Scenario { skill, bonuses: Bonus::ALL.into(), ..Scenario::default() };
        scenario.score(&CLASSIC).unwrap().effects.sum()
    };
    for skill in Skill::ALL {
        // Fog takes from a leader and gives nothing.
        assert_eq!(points(Some(skill)) > points(None), skill != Skill::Fog, "{skill:?}");
    }
}

#[test]
fn the_room_grows_waters_points_as_far_as_the_rules_let_it() {
    let empathy = |rules| {
        [*PLAYERS.start(), *PLAYERS.end()].map(|players| {
            let scenario = Scenario { kit: Kit::Water, players, ..Scenario::default() };
            scenario.score(rules).unwrap().effects.get(EffectId::WaterEmpathy)
        })
    };
    assert_eq!([empathy(&CLASSIC), empathy(&BALANCED)], [[30, 500], [6, 16]]);
}
