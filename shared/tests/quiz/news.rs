//! What the room is told.

use serde_json::{Value, json};
use stihia_shared::quiz::Element;
use stihia_shared::quiz::game::Action;

use crate::table::*;

fn of_type(table: &Table, kind: &str) -> Vec<Value> {
    table.broadcasts().iter().map(|it| json!(it)).filter(|it| it["type"] == kind).collect()
}

#[test]
fn a_question_is_told_in_order() {
    let mut table = Table::playing(5);
    table.outputs.clear();
    (1..=5).for_each(|id| table.answer(id, 0, RIGHT).unwrap());
    table.next(0);
    let kinds: Vec<_> = table.broadcasts().iter().map(|it| json!(it)["type"].clone()).collect();
    assert_eq!(kinds, ["answers", "question-end", "lucky-bonus", "question-start"]);

    let lucky = &of_type(&table, "lucky-bonus")[0];
    let score = table.game().my_score(serde_json::from_value(lucky["user"].clone()).unwrap());
    let effects = json!(score.unwrap().questions[0].breakdown.element_effects);
    assert!(
        effects
            .as_array()
            .unwrap()
            .contains(&json!({"id": "lucky_bonus", "points": lucky["points"]}))
    );
}

#[test]
fn answers_that_come_together_are_merged() {
    let mut table = Table::playing(3);
    table.answer(2, 0, RIGHT).unwrap();
    table.wait(299);
    table.answer(1, 0, WRONG).unwrap();
    table.wait(1);
    let seq = table.state(1).seq;
    let expected = json!({"type": "answers", "index": 0, "count": 2, "users": [2, 1], "seq": seq});
    assert_eq!(of_type(&table, "answers"), [expected]);
}

#[test]
fn the_roster_news_tells_who_changed_and_who_left() {
    let mut table = Table::lobby(3);
    table.wait(300);
    table.act(3, Action::Element { element: Some(Element::Fire) }).unwrap();
    table.act(1, Action::Leave).unwrap();
    table.wait(300);
    let news = &of_type(&table, "roster")[1];
    assert_eq!(
        news["players"],
        json!([{"id": 3, "name": "P3", "element": "FIRE", "confirmed": false}])
    );
    assert_eq!((&news["left"], &news["player_count"]), (&json!([1]), &json!(2)));
}

#[test]
fn neither_traffic_nor_the_state_grows_with_the_room() {
    let sizes = |players: i64| {
        let mut table = Table::playing(players);
        let state = json!(table.state(1)).to_string().len();
        table.outputs.clear();
        let opened = table.now();
        for id in 1..=players {
            table.wait(opened + id * 8_000 / players - table.now());
            table.answer(id, 0, RIGHT).unwrap();
        }
        table.next(0);
        (json!(table.broadcasts()).to_string().len(), state)
    };
    let ((small_news, small_state), (large_news, large_state)) = (sizes(100), sizes(10_000));
    // Only the counts get longer.
    assert!(large_news < small_news + 150, "{small_news} and {large_news}");
    assert!(large_state < small_state + 20, "{small_state} and {large_state}");
}
