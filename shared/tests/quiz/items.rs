//! One item of each kind that a night adds, and a night made of any of them.

use serde_json::{Value, json};
use stihia_shared::quiz::content::{Point, QuestionDraft, QuizDraft};

use crate::table::RIGHT;

const MEDIA: &str = "0123456789abcdef0123456789abcdef";
pub const UNSCORED: [&str; 5] = ["round", "slide", "break", "poll", "cloud"];
pub const SCORED: [&str; 7] = ["choice", "slider", "closest", "match", "pin", "stakes", "tune"];

pub fn item(name: &str) -> QuestionDraft {
    let choice = |more: Value| {
        let mut fields = json!({"options": ["a", "b", "c"], "correct": [RIGHT]});
        fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        fields
    };
    let mut fields = match name {
        "choice" => choice(json!({})),
        "stakes" => choice(json!({"wager": true, "topic": "Rivers"})),
        "tune" => choice(json!({"clip": {"id": MEDIA, "from_ms": 500, "to_ms": 4_500}})),
        "slider" => {
            json!({"kind": "number", "answers": ["40"], "tolerance": "5", "min": "0", "max": "100", "step": "5"})
        }
        "closest" => json!({"kind": "closest", "answers": ["100"]}),
        "match" => json!({"kind": "match", "options": ["a", "b", "c"], "matches": ["A", "B", "C"]}),
        "pin" => {
            json!({"kind": "pin", "picture": {"id": MEDIA}, "target": {"x": 0.5, "y": 0.25, "radius": 0.1}})
        }
        "poll" => json!({"kind": "poll", "options": ["a", "b", "c"]}),
        kind => json!({"kind": kind}),
    };
    (fields["text"], fields["notes"]) = (json!(format!("About {name}")), json!("For the host"));
    serde_json::from_value(fields).unwrap()
}

pub fn night_of(names: &[&str]) -> QuizDraft {
    QuizDraft {
        title: "Night".into(),
        questions: names.iter().map(|it| item(it)).collect(),
        cover: None,
    }
}

pub fn point(x: f64, y: f64) -> Point {
    Point { x: x.into(), y: y.into() }
}
