//! The balanced rules: even chances, and elements that still differ.

use serde_json::json;
use stihia_shared::quiz::rules::{BALANCED, CLASSIC, Rules};
use stihia_shared::quiz::simulation::{Crowd, Model, Simulation, Wins};
use stihia_shared::quiz::{Element, Kit};

use crate::sheets::case;

fn simulation(rules: &Rules, model: Model, players: usize) -> Simulation {
    let (crowd, rules) = (model.crowd(), rules.clone());
    Simulation {
        players,
        questions: 15,
        points: 1_000,
        time_s: 20,
        bonuses: 0,
        crowd,
        seed: 0,
        rules,
    }
}

fn wins(simulation: &Simulation, games: u32) -> Wins {
    Wins((0..games).map(|number| simulation.play(number).unwrap()).collect())
}

fn assert_even(model: Model, players: usize, games: u32) {
    let wins = wins(&simulation(&BALANCED, model, players), games);
    let shares = Element::ALL.map(|element| wins.of_element(element).percent);
    assert!(shares.iter().all(|share| (20.0..=30.0).contains(share)), "{shares:?}");
    // The avatar's wins are too few in a small sample to be judged without their error.
    let avatar = wins.of_avatar();
    assert!(avatar.percent - avatar.error <= 200.0 / players as f64, "{avatar:?}");
}

#[test]
fn a_dozen_mixed_players_have_even_chances() {
    assert_even(Model::Mixed, 12, 2_000);
}

#[test]
fn a_hundred_experts_have_even_chances() {
    assert_even(Model::Experts, 100, 1_000);
}

#[test]
fn the_chances_are_even_whatever_a_question_is_worth_and_in_a_short_game() {
    for (points, questions, bounds) in
        [(100, 15, 20.0..=30.0), (5_000, 15, 20.0..=30.0), (1_000, 5, 15.0..=35.0)]
    {
        let wins = wins(
            &Simulation { points, questions, ..simulation(&BALANCED, Model::Mixed, 20) },
            1_000,
        );
        let shares = Element::ALL.map(|element| wins.of_element(element).percent);
        assert!(
            shares.iter().all(|share| bounds.contains(share)),
            "{points}, {questions}: {shares:?}"
        );
    }
}

#[test]
fn under_the_classic_rules_water_takes_a_large_room() {
    let wins = wins(&simulation(&CLASSIC, Model::Mixed, 100), 60);
    assert!(wins.of_element(Element::Water).percent > 90.0);
}

#[test]
fn a_simulated_game_depends_only_on_its_seed_and_number() {
    let first = Simulation { bonuses: 50, ..simulation(&BALANCED, Model::Party, 7) };
    let backwards = Vec::from_iter((0..40).rev().map(|number| first.play(number).unwrap()));
    assert!(wins(&first, 40).0.iter().eq(backwards.iter().rev()));
    assert_ne!(wins(&first, 40).0, wins(&Simulation { seed: 1, ..first }, 40).0);
}

#[test]
fn a_room_where_nobody_answers_in_time_is_won_by_gusts() {
    let crowd = Crowd { median_s: 3_600.0, spread: 0.0, ..Model::Mixed.crowd() };
    let wins = wins(&Simulation { crowd, ..simulation(&CLASSIC, Model::Mixed, 12) }, 50);
    assert!(wins.of_element(Element::Air).percent > 70.0);
}

/// The Wilson intervals for 25 and 0 of 100 reach up to 34.3% and 3.7%.
#[test]
fn a_share_leaves_out_the_avatar_and_knows_its_error() {
    let wins = Wins([[Kit::Fire; 25].as_slice(), &[Kit::Water; 75], &[Kit::Avatar; 25]].concat());
    let rounded = |element| {
        let share = wins.of_element(element);
        (share.percent, (share.error * 100.0).round() / 100.0)
    };
    assert_eq!([Element::Fire, Element::Air].map(rounded), [(25.0, 9.3), (0.0, 3.7)]);
    assert_eq!(wins.of_avatar().percent, 20.0);
}

/// An element's points for one answer in a room, summed over an even spread of rolls.
fn worth(element: Element, room: usize, streak: u32, right_at_ms: Option<i64>) -> i64 {
    let points = |roll: i64| {
        let rolls = json!({"drawback": roll, "ash": roll * 37 % 100, "gust": roll * 59 % 100,
            "gust_double": roll * 71 % 100});
        let me = json!({"element": element, "streak": streak, "rolls": rolls, "total": 9_000});
        let sheet = case().with("rules", "balanced").with("base", 1_000).player(me).plain(room - 1);
        let sheet =
            sheet.answer(2, 0, true).answer(1, right_at_ms.unwrap_or(0), right_at_ms.is_some());
        sheet.answer(3, 13_000, true).row(1).points
    };
    (0..100).map(points).sum()
}

#[test]
fn each_element_keeps_its_character() {
    let best =
        |worth: &dyn Fn(Element) -> i64| Element::ALL.into_iter().max_by_key(|&it| worth(it));
    assert_eq!(best(&|it| worth(it, 6, 0, Some(1_000))), Some(Element::Fire), "a quick answer");
    let gain = |it, from, to| worth(it, to, 0, Some(1_000)) - worth(it, from, 0, Some(1_000));
    assert_eq!(best(&|it| gain(it, 6, 16)), Some(Element::Water), "a crowd");
    assert_eq!(best(&|it| worth(it, 6, 7, Some(1_000))), Some(Element::Earth), "a long streak");
    assert_eq!(best(&|it| worth(it, 6, 0, None)), Some(Element::Air), "a miss");
    assert_eq!(gain(Element::Water, 16, 200), 0);
}

#[test]
fn the_order_of_answers_never_costs_more_than_a_sixth_of_a_question() {
    let sheet = |rules| case().with("rules", rules).bonus("SEQUENTIAL_ORDER_BONUS").plain(2_000);
    let first = |rules| sheet(rules).right([1]).effects(1)["q_sequential_order_bonus"].clone();
    assert_eq!([first("classic"), first("balanced")], [-40_000, -320]);
    let capped = sheet("balanced").with("hall_cap", 5).right([1]);
    assert_eq!(capped.effects(1)["q_sequential_order_bonus"], -100);
}
