//! Typed answers and orders in a game.

use serde_json::{Value, json};
use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::wire::Outcome;
use stihia_shared::refusal::ErrorCode;

use crate::judging::draft as question;
use crate::table::*;

fn asking(fields: Value) -> Table {
    let quiz = QuizDraft { questions: vec![question(fields)], ..draft(1) };
    Table::lobby_of(setup(quiz, 0), 4).begin()
}

fn lake() -> Table {
    asking(json!({
        "kind": "text", "answers": ["Байкал"], "options": ["left over"], "explanation": "1642 м",
        "bonuses": [Bonus::Progressive],
    }))
}

fn write(table: &mut Table, id: i64, text: &str) {
    table.wait(1_000);
    table.act(id, Action::Write { index: 0, text: text.into(), fits: None }).unwrap();
}

fn accept(text: &str, accepted: bool) -> Action {
    Action::Accept { index: 0, text: text.into(), accepted }
}

#[test]
fn the_accepted_answers_and_the_explanation_wait_for_the_close() {
    let mut table = lake();
    write(&mut table, 1, "Онега");
    let seen = json!([table.state(1), table.state(2), table.broadcasts()]).to_string();
    assert!(!["Байкал", "1642 м", "left over"].iter().any(|it| seen.contains(it)), "{seen}");
    assert_eq!(table.me(1).text.unwrap(), "Онега");

    table.close(0);
    let shown = table.state(2).question.unwrap();
    assert!(!json!(shown).to_string().contains("Онега"));
    let reveal = shown.reveal.unwrap();
    assert_eq!((reveal.answers, reveal.explanation), (vec!["Байкал".into()], "1642 м".into()));
}

#[test]
fn an_accepted_miss_scores_as_if_it_had_been_right_all_along() {
    let totals = |miss: &str| {
        let mut table = lake();
        write(&mut table, 1, miss);
        write(&mut table, 2, "Байкал");
        table.host(accept("озеро БАЙКАЛ", true)).unwrap();
        write(&mut table, 3, miss);
        write(&mut table, 4, "Ладога");
        table.close(0);
        [1, 2, 3, 4].map(|id| table.rank(id).total_points)
    };
    assert_eq!(totals("Озеро Байкал"), totals("Байкал"));
    assert_ne!(totals("Онега"), totals("Байкал"));
}

#[test]
fn the_host_sees_spellings_together_and_can_take_an_acceptance_back() {
    let mut table = lake();
    for (id, text) in [(1, "ладога"), (2, "ЛАДОГА!"), (3, "ладога"), (4, "Байкал")]
    {
        write(&mut table, id, text);
    }
    assert_eq!(code(table.act(1, accept("ладога", true))), ErrorCode::Forbidden);
    table.host(accept("Ладога", true)).unwrap();
    let typed = table.game().live(caller(HOST), EVERYONE).unwrap().typed;
    let typed = Vec::from_iter(typed.iter().map(|it| (it.text.as_str(), it.count, it.accepted)));
    assert_eq!(typed, [("ладога", 3, true), ("Байкал", 1, false)]);

    table.host(accept("Ладога", false)).unwrap();
    assert_eq!(
        [2, 4].map(|id| table.rank(id).outcome),
        [Some(Outcome::Wrong), Some(Outcome::Right)]
    );
    table.close(0);
    table.host(accept("Ладога", true)).unwrap();
    assert_eq!(table.rank(2).outcome, Some(Outcome::Right));
}

#[test]
fn an_answer_of_the_wrong_shape_costs_no_attempt() {
    let mut table = asking(json!({"kind": "number", "answers": ["10"], "tolerance": "1"}));
    assert_eq!(code(table.answer(1, 0, 0)), ErrorCode::Invalid);
    assert_eq!(
        code(table.act(1, Action::Write { index: 0, text: "ten".into(), fits: None })),
        ErrorCode::Invalid
    );
    write(&mut table, 1, "11");
    assert_eq!(table.rank(1).outcome, Some(Outcome::Right));
}

#[test]
fn an_order_is_right_only_as_a_whole() {
    let mut table = asking(json!({"kind": "order", "options": ["a", "b", "c"]}));
    let shown = table.state(1).question.unwrap().options;
    assert_ne!(shown, ["a", "b", "c"]);
    let mut send = |id, order: &[&str]| {
        let options = order.iter().map(|it| shown.iter().position(|o| o == it).unwrap()).collect();
        table.act(id, Action::Answer { index: 0, options })
    };
    assert_eq!(code(send(1, &["a", "b"])), ErrorCode::Invalid);
    send(1, &["a", "b", "c"]).unwrap();
    send(2, &["a", "c", "b"]).unwrap();
    table.close(0);
    let reveal = table.state(1).question.unwrap().reveal.unwrap();
    assert_eq!((reveal.stats.right, reveal.stats.wrong), (1, 1));
    assert_eq!(Vec::from_iter(reveal.correct.iter().map(|&it| reveal.votes[it])), [2, 1, 1]);
}
