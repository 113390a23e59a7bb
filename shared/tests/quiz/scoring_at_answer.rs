//! Stage 1, rule by rule. Expected values are worked out from the rules, on a base of 2,000.

use serde_json::json;

use crate::sheets::{Case, case};

const ELEMENTS: [&str; 4] = ["FIRE", "WATER", "EARTH", "AIR"];

/// Players 1 to 4 hold the elements, 5 is the avatar and 6 has no element.
fn every_kit(fields: serde_json::Value) -> Case {
    let with = |key: &str, value: serde_json::Value| {
        let mut fields = fields.clone();
        fields[key] = value;
        fields
    };
    let case = ELEMENTS.iter().fold(case(), |case, &it| case.player(with("element", it.into())));
    case.player(with("avatar", true.into())).player(fields.clone())
}

#[test]
fn speed_is_whole_for_three_seconds_and_then_falls_to_30_percent() {
    let times = [0, 3_000, 3_001, 8_000, 12_999, 13_000];
    let case = (1..).zip(times).fold(case().plain(6), |case, (id, at)| case.answer(id, at, true));
    assert_eq!(case.column("speed"), [2000, 2000, 1999, 1300, 600, 600]);
}

#[test]
fn the_largest_question_does_not_overflow() {
    let case = case().with("base", 100_000).with("time_ms", 3_600_000).plain(1);
    assert_eq!(case.answer(1, 3_600_000, true).row(1).points, 30_000);
}

#[test]
fn a_wrong_answer_and_no_answer_score_alike() {
    let missing = every_kit(json!({"streak": 4, "rolls": {"drawback": 0, "gust": 0}}));
    for player in 1..=6 {
        assert_eq!(missing.clone().wrong(player).row(player), missing.row(player));
        assert_eq!(missing.row(player).streak, 0);
    }
}

#[test]
fn each_kit_has_its_streak_step_and_cap() {
    let bonus = |streak| every_kit(json!({"streak": streak})).right(1..=6).column("streak_bonus");
    assert_eq!(bonus(0), [0; 6]);
    // Fire's is a share of its pace, 2,300.
    assert_eq!(bonus(2), [230, 200, 240, 160, 240, 200]);
    assert_eq!(bonus(40), [805, 700, 900, 840, 720, 700]);
}

#[test]
fn the_spark_goes_to_the_first_correct_answer_not_the_first_answer() {
    let case = case().plain(1).element("FIRE").element("FIRE").wrong(1).right([2, 3]);
    assert_eq!(case.effects(2), json!({"speed": 2000, "fire_speed": 300, "fire_spark": 200}));
    assert_eq!(case.effects(3), json!({"speed": 2000, "fire_speed": 300}));
}

#[test]
fn water_grows_with_the_room_up_to_the_cap() {
    let case = case().element("WATER").plain(8).answer(1, 8_000, true);
    assert_eq!(case.effects(1), json!({"speed": 1300, "water_flow": 65, "water_empathy": 45}));
    assert_eq!(case.with("hall_cap", 4).effects(1)["water_empathy"], 20);
}

#[test]
fn a_gust_fires_below_its_chance_on_any_outcome() {
    let gust = |gust, double| {
        let rolls = json!({"gust": gust, "gust_double": double});
        case().player(json!({"element": "AIR", "rolls": rolls})).effects(1)
    };
    assert_eq!(gust(40, 0), json!({}));
    assert_eq!(gust(39, 20), json!({"air_gust": 140}));
    assert_eq!(gust(39, 19), json!({"air_gust_double": 280}));
}

#[test]
fn the_avatar_drops_their_own_element() {
    let case = case().player(json!({"element": "FIRE", "avatar": true, "rolls": {"ash": 0}}));
    let expected =
        json!({"speed": 2000, "avatar_aura": 140, "avatar_first": 160, "avatar_presence": 7});
    assert_eq!(case.right([1]).effects(1), expected);
}

#[test]
fn each_drawback_has_its_chance_loss_and_cut() {
    let drawbacks = [
        (1, "fire_burn", 17, -260, 4),
        (2, "water_whirlpool", 16, -360, 6),
        (3, "earth_collapse", 17, -300, 4),
        (4, "air_draft", 18, -280, 5),
        (5, "avatar_rift", 16, -500, 4),
    ];
    for (player, effect, chance, loss, streak) in drawbacks {
        let rolled =
            |roll| every_kit(json!({"streak": 5, "rolls": {"drawback": roll}})).right([player]);
        assert_eq!(rolled(chance - 1).effects(player)[effect], loss);
        assert_eq!(rolled(chance - 1).row(player).streak, streak);
        assert!(rolled(chance).effects(player)[effect].is_null());
        assert_eq!(rolled(chance).row(player).streak, 6);
    }
}

#[test]
fn a_cut_never_takes_a_streak_below_zero() {
    assert_eq!(every_kit(json!({"rolls": {"drawback": 0}})).right([1]).row(1).streak, 0);
}

#[test]
fn ash_burns_the_bonuses_but_not_speed_losses_or_the_skill() {
    let fire = |ash| json!({"element": "FIRE", "streak": 1, "rolls": {"ash": ash, "drawback": 0}});
    let case = case().player(fire(14)).player(fire(15)).right([1, 2]).skill(1, "BOOST");
    assert_eq!(case.column("fire_ash"), [-(300 + 115 + 200), 0]);
    assert_eq!(case.row(1).points, 2000 - 260 + 240);
}

#[test]
fn boost_pays_on_a_miss_too() {
    let case = case().plain(3).right([1]).wrong(2);
    let case = (1..=3).fold(case, |case, player| case.skill(player, "BOOST"));
    assert_eq!(case.column("skill_boost"), [240, 120, 120]);
}

#[test]
fn a_shield_cancels_losses_but_not_ash_and_keeps_the_streak() {
    let fire = json!({"element": "FIRE", "streak": 3, "rolls": {"drawback": 0, "ash": 0}});
    let case = case().bonus("REVERSE_SCORING").player(fire.clone()).player(fire).right([1]);
    let case = case.skill(1, "SHIELD").skill(2, "SHIELD");
    assert_eq!(case.column("skill_shield"), [260 + 100, 260]);
    assert_eq!(case.column("skill_shield_bonus"), [30, 0]);
    assert_eq!([1, 2].map(|id| case.row(id).points), [2030, 0]);
    assert_eq!([1, 2].map(|id| case.row(id).streak), [4, 3]);
}

#[test]
fn fog_removes_perks_and_drawbacks_through_a_shield_but_spares_the_avatar() {
    let case = every_kit(json!({"streak": 1, "rolls": {"drawback": 16}})).right([3, 5]);
    let case = case.skill(3, "SHIELD").attack(6, "FOG", 3).attack(4, "FOG", 5);
    assert_eq!(
        case.effects(3),
        json!({"speed": 2000, "streak_bonus": 100, "skill_shield_bonus": 30})
    );
    assert_eq!(case.effects(5)["avatar_aura"], 140);
}

#[test]
fn the_very_first_answer_can_lose_its_element() {
    let case = every_kit(json!({"rolls": {"drawback": 0}})).bonus("FIRST_ANSWERER_LOSE_ELEMENT");
    let wrong_first = case.clone().wrong(3).right([1]);
    assert_eq!(wrong_first.effects(3), json!({}));
    assert_eq!(wrong_first.effects(1)["fire_spark"], 200);
    assert!(case.clone().right([1]).effects(1)["fire_speed"].is_null());
    assert_eq!(case.right([5]).effects(5)["avatar_first"], 160);
}

#[test]
fn a_miss_can_turn_elements_off() {
    let case = every_kit(json!({"rolls": {"drawback": 0, "gust": 0}}));
    let case = case.bonus("WRONG_ANSWER_DISABLE_ELEMENT").wrong(1);
    assert_eq!([1, 2, 3, 4, 5].map(|id| case.row(id).points), [0, 0, 0, 0, -500]);
    assert_eq!(case.right([4]).effects(4)["air_gust"], 140);
}

#[test]
fn reverse_scoring_taxes_the_right_and_pays_the_rest() {
    let case = case().bonus("REVERSE_SCORING").plain(3).right([1]).wrong(2);
    assert_eq!(case.column("q_reverse_scoring"), [-100, 200, 200]);
}

#[test]
fn the_element_boost_raises_perks_and_nothing_else() {
    let rolls = json!({"rolls": {"gust": 54, "gust_double": 25}, "total": 0});
    let case = every_kit(rolls).bonus("ALL_ELEMENTS_BOOST").right([1, 3, 2, 4, 5]);
    assert_eq!(case.effects(1), json!({"speed": 2000, "fire_speed": 440, "fire_spark": 260}));
    assert_eq!([case.column("water_flow")[1], case.column("water_empathy")[1]], [160, 42]);
    assert_eq!(case.column("earth_patience")[2], 300);
    assert_eq!(case.column("air_gust")[3], 180);
    assert_eq!(case.column("avatar_aura")[4], 140);

    let rolls = json!({"rolls": {"gust": 0, "gust_double": 24, "drawback": 0}});
    let case = every_kit(rolls).bonus("ALL_ELEMENTS_BOOST");
    assert_eq!(case.effects(4), json!({"air_gust_double": 360, "air_draft": -280}));
}

#[test]
fn the_progressive_bonus_climbs_with_each_correct_answer() {
    let case = case().bonus("PROGRESSIVE_BONUS").plain(4).wrong(4).right([3, 1, 2]);
    assert_eq!(case.column("q_progressive_bonus"), [100, 140, 60, 0]);
    assert_eq!(case.with("hall_cap", 2).column("q_progressive_bonus"), [60, 100, 60, 0]);
}

#[test]
fn the_progressive_bonus_counts_perks_but_not_the_drawback() {
    let fire = json!({"element": "FIRE", "rolls": {"drawback": 0}});
    let case = case().bonus("PROGRESSIVE_BONUS").player(fire).right([1]);
    assert_eq!(case.effects(1)["q_progressive_bonus"], 75);
}

#[test]
fn sequential_order_runs_from_minus_n_to_n_with_halves_away_from_zero() {
    let column = |players| {
        let case = case().bonus("SEQUENTIAL_ORDER_BONUS").plain(players);
        case.right(1..=players as i64).column("q_sequential_order_bonus")
    };
    assert_eq!(column(5), [-100, -60, 0, 60, 100]);
    assert_eq!(column(1), [0]);
}
