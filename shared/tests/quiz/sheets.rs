//! A short way to write a sheet, and the sheets that are impossible.

use serde_json::{Value, json};
use stihia_shared::quiz::scoring::{ScoredPlayer, SheetDraft, SheetError};

/// A question worth 2,000 points in 13 s: speed falls by 140 points a second after the third.
#[derive(Clone)]
pub struct Case(Value);

pub fn case() -> Case {
    Case(json!({"base": 2000, "time_ms": 13000, "players": [], "answers": [], "skills": [],
        "bonuses": []}))
}

impl Case {
    fn push(mut self, list: &str, item: Value) -> Self {
        self.0[list].as_array_mut().unwrap().push(item);
        self
    }

    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Self {
        self.0[field] = value.into();
        self
    }

    /// Players are numbered from 1, as they are added.
    pub fn player(self, mut fields: Value) -> Self {
        fields["id"] = (self.0["players"].as_array().unwrap().len() + 1).into();
        self.push("players", fields)
    }

    pub fn element(self, element: &str) -> Self {
        self.player(json!({"element": element}))
    }

    pub fn plain(self, count: usize) -> Self {
        (0..count).fold(self, |case, _| case.player(json!({})))
    }

    pub fn bonus(self, bonus: &str) -> Self {
        self.push("bonuses", bonus.into())
    }

    pub fn answer(self, player: i64, at_ms: i64, correct: bool) -> Self {
        self.push("answers", json!({"player": player, "at_ms": at_ms, "correct": correct}))
    }

    /// Correct answers at full speed, in this order.
    pub fn right(self, players: impl IntoIterator<Item = i64>) -> Self {
        players.into_iter().fold(self, |case, player| case.answer(player, 1000, true))
    }

    pub fn wrong(self, player: i64) -> Self {
        self.answer(player, 1000, false)
    }

    pub fn skill(self, player: i64, skill: &str) -> Self {
        self.push("skills", json!({"player": player, "skill": skill}))
    }

    pub fn attack(self, player: i64, skill: &str, target: i64) -> Self {
        self.push("skills", json!({"player": player, "skill": skill, "target": target}))
    }

    fn draft(&self) -> SheetDraft {
        serde_json::from_value(self.0.clone()).unwrap()
    }

    pub fn row(&self, player: i64) -> ScoredPlayer {
        self.draft().score().unwrap().players.into_iter().find(|row| row.id.0 == player).unwrap()
    }

    pub fn effects(&self, player: i64) -> Value {
        json!(self.row(player).effects)
    }

    /// One effect of every player, by id.
    pub fn column(&self, effect: &str) -> Vec<i64> {
        let players = 1..=self.draft().players.len() as i64;
        players.map(|player| self.effects(player)[effect].as_i64().unwrap_or(0)).collect()
    }

    fn error(&self) -> SheetError {
        self.draft().score().unwrap_err()
    }
}

#[test]
fn an_impossible_sheet_names_its_cause() {
    let two = || case().plain(2);
    let avatar = json!({"avatar": true});
    let cases = [
        (two().right([3]), "unknown player 3"),
        (two().skill(9, "BOOST"), "unknown player 9"),
        (two().attack(1, "FOG", 7), "unknown player 7"),
        (two().right([1]).wrong(1), "two answers from player 1"),
        (two().skill(2, "BOOST").skill(2, "TIDE"), "two skills from player 2"),
        (two().answer(1, 13_001, true), "outside the limit of 13000 ms"),
        (two().answer(1, -1, true), "outside the limit"),
        (two().skill(1, "THIEF"), "needs another player"),
        (two().attack(1, "THIEF", 1), "needs another player"),
        (two().push("players", json!({"id": 2})), "listed twice"),
        (case().player(avatar.clone()).player(avatar), "more than one"),
        (case().player(json!({"rolls": {"ash": 100}})), "a roll of player 1 is 100"),
        (case().player(json!({"total": i64::MAX})), "the total of player 1"),
        (two().with("base", -1), "base is -1"),
        (two().with("time_ms", 0), "time_ms is 0"),
    ];
    for (case, cause) in cases {
        let message = case.error().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn ranks_go_by_total_and_then_by_the_smaller_id() {
    let case = [-50, 700, 700, 0]
        .into_iter()
        .fold(case(), |case, total| case.player(json!({"total": total})));
    assert_eq!([1, 2, 3, 4].map(|id| case.row(id).rank), [4, 1, 2, 3]);
}
