//! Stage 2, rule by rule, on a base of 2,000.

use serde_json::json;

use crate::sheets::{Case, case};

/// Players 1 to 3 are far ahead.
fn leaders() -> Case {
    (0..3).fold(case(), |case, _| case.player(json!({"total": 50_000})))
}

fn whirlpool() -> serde_json::Value {
    json!({"element": "WATER", "rolls": {"drawback": 0}})
}

fn ashed() -> serde_json::Value {
    json!({"element": "FIRE", "rolls": {"ash": 0}})
}

#[test]
fn the_first_and_last_three_are_paid_on_what_they_were_awarded() {
    let case = case().bonus("TOP_THREE").bonus("BOTTOM_THREE").plain(5).wrong(5);
    let case = case.right([4, 3, 2, 1]).skill(3, "BOOST");
    assert_eq!(case.column("q_top_three"), [0, 200, 224, 200, 0]);
    assert_eq!(case.column("q_bottom_three"), [240, 240, 268, 0, 0]);
}

#[test]
fn the_lowest_two_break_a_tie_by_the_later_answer() {
    let case = case().bonus("BOTTOM_TWO_BY_SCORE_PLUS").plain(5).right([2, 1, 3]);
    assert_eq!(
        case.answer(4, 8_000, true).column("q_bottom_two_by_score_plus"),
        [0, 0, 300, 195, 0]
    );
}

#[test]
fn a_bonus_on_a_negative_award_is_nothing() {
    let case = case().bonus("TOP_THREE").bonus("SEQUENTIAL_ORDER_BONUS").plain(40);
    assert_eq!(
        case.answer(1, 13_000, true).effects(1),
        json!({"speed": 600, "q_sequential_order_bonus": -800, "lucky_bonus": 240})
    );
}

#[test]
fn an_ashed_player_keeps_their_place_and_gets_nothing_for_it() {
    let case = leaders().player(ashed()).player(whirlpool()).bonus("TOP_THREE");
    let case = case.right([4, 1, 2, 3]).skill(4, "TIDE");
    assert_eq!(case.column("q_top_three"), [200, 200, 0, 0, 0]);
    assert_eq!(case.column("water_whirlpool_share"), [180, 180, 180, 0, 0]);
    assert_eq!(case.column("lucky_bonus"), [0; 5]);
    assert_eq!(case.effects(4)["skill_tide"], 90);
}

#[test]
fn patience_goes_to_the_last_correct_answer_if_it_is_earth() {
    let case = case().element("EARTH").element("EARTH").plain(1);
    assert_eq!(case.clone().right([2, 1]).wrong(3).column("earth_patience"), [340, 0, 0]);
    assert_eq!(case.clone().right([2, 1, 3]).column("earth_patience"), [0, 0, 0]);
    let boosted = case.bonus("ALL_ELEMENTS_BOOST").right([2, 1]);
    assert_eq!(boosted.column("earth_patience"), [300, 300, 0]);
}

#[test]
fn whirlpool_shares_are_added_exactly_and_rounded_once() {
    // Pools of 28: player 1's is split in two and player 2's in three.
    let case = case().with("base", 104).player(whirlpool()).player(whirlpool()).plain(2);
    assert_eq!(case.clone().right([1, 3, 4]).column("water_whirlpool_share"), [9, 0, 23, 23]);
    // Two pools of 29 among three: 58 / 3 is 19, where 29 / 3 twice would be 18.
    let outside = case.with("base", 108).plain(1).right([3, 4, 5]);
    assert_eq!(outside.column("water_whirlpool_share"), [0, 0, 19, 19, 19]);
}

#[test]
fn a_shielded_whirlpool_makes_no_pool_and_an_owner_takes_none_of_their_own() {
    let case = case().player(whirlpool()).plain(1);
    let shielded = case.clone().right([2]).skill(1, "SHIELD");
    assert_eq!(shielded.column("water_whirlpool_share"), [0, 0]);
    assert_eq!(case.right([1]).column("water_whirlpool_share"), [0, 0]);
}

#[test]
fn presence_pays_on_a_miss_up_to_the_cap() {
    let case = case().player(json!({"avatar": true})).plain(5).right(2..=6);
    assert_eq!(case.effects(1), json!({"avatar_presence": 35}));
    assert_eq!(case.with("hall_cap", 3).effects(1), json!({"avatar_presence": 21}));
}

#[test]
fn tide_counts_the_other_correct_answers_up_to_its_cap() {
    let tide = |right| case().plain(15).right(1..=right).skill(1, "TIDE").column("skill_tide")[0];
    assert_eq!([1, 2, 10, 11, 15].map(tide), [0, 30, 270, 300, 300]);
    assert_eq!(case().plain(3).right([2, 3]).skill(1, "TIDE").effects(1), json!({}));
}

#[test]
fn lucky_picks_by_id_among_the_correct_outside_the_top_three() {
    let case = leaders().plain(3).right([6, 1, 4]).wrong(5);
    let lucky = |roll: u64| case.clone().with("lucky_roll", roll).column("lucky_bonus");
    assert_eq!(lucky(0), [0, 0, 0, 240, 0, 0]);
    assert_eq!(lucky(u64::MAX), [0, 0, 0, 0, 0, 240]);
}

#[test]
fn lucky_counts_this_question_toward_the_top_three() {
    let case = case().player(json!({"total": 10})).plain(3);
    assert_eq!(case.clone().right([4]).column("lucky_bonus"), [0; 4]);
    let slowest_leader = case.right([2, 3, 4]).answer(1, 8_000, true);
    assert_eq!(slowest_leader.column("lucky_bonus"), [240, 0, 0, 0]);
}

#[test]
fn lucky_follows_the_kit_and_the_bonus() {
    let lucky = |case: Case| case.right([4]).column("lucky_bonus")[3];
    assert_eq!(lucky(leaders().element("AIR")), 480);
    assert_eq!(lucky(leaders().player(json!({"avatar": true}))), 360);
    assert_eq!(lucky(leaders().element("AIR").bonus("LUCKY_PLUS")), 580);
    assert_eq!(lucky(leaders().element("AIR").plain(1).attack(5, "FOG", 4)), 240);
}

#[test]
fn gambit_grows_the_whole_row_either_way() {
    let burnt = json!({"element": "FIRE", "rolls": {"drawback": 0}});
    let case = leaders().plain(1).player(burnt).right([4]).skill(4, "GAMBIT").skill(5, "GAMBIT");
    assert_eq!(case.column("skill_gambit")[3..], [(2000 + 240) / 4, -65]);
    // −13 × 25% is −3.25, cut toward zero.
    assert_eq!(case.with("base", 100).effects(5)["skill_gambit"], -3);
}

#[test]
fn only_the_first_thief_robs_a_target_and_gambit_leaves_the_theft_alone() {
    let case = leaders().plain(2).right([1]).skill(1, "GAMBIT");
    let case = case.attack(5, "THIEF", 1).attack(4, "THIEF", 1);
    assert_eq!(
        case.effects(1),
        json!({"speed": 2000, "skill_gambit": 500, "skill_thief_loss": -160})
    );
    assert_eq!(case.column("skill_thief_gain"), [0, 0, 0, 0, 160]);
}

#[test]
fn a_theft_stops_at_a_shield_and_at_the_targets_row() {
    let case = leaders().plain(3).right([1]).skill(1, "SHIELD").skill(2, "BOOST");
    let case = case.attack(4, "THIEF", 1).attack(5, "THIEF", 2).attack(6, "THIEF", 3);
    assert_eq!(case.column("skill_thief_gain"), [0, 0, 0, 0, 120, 0]);
    assert_eq!(case.column("skill_thief_loss"), [0, -120, 0, 0, 0, 0]);
}
