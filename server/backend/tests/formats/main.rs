//! A database of each released format opens whole. `N.sql` is a dump of one, with a finished game
//! and a running one, and `N.json` holds what its own version replied. Neither may ever be edited.

#![allow(clippy::unwrap_used)]

use std::net::Ipv4Addr;

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use stihia_backend::{Backend, Call, Config, Visitor};
use stihia_shared::text::Lang;
use tempfile::TempDir;

const FORMATS: [(&str, &str); 2] = [
    (include_str!("1.sql"), include_str!("1.json")),
    (include_str!("2.sql"), include_str!("2.json")),
];

async fn ask(call: &Call, name: &str, id: String) -> Value {
    match name {
        "game/results" => json!(call.results(id, None, None).await.unwrap()),
        "game/table" => json!(call.table(id, None, None).await.unwrap()),
        "game/my-score" => json!(call.my_score(id).await.unwrap()),
        "game/report" => json!(call.report(id).await.unwrap()),
        "quiz/peek" => json!(call.peek_quiz(id).await.unwrap()),
        "pictures" => json!(hex::encode(call.picture(&id).await.unwrap())),
        "quiz/get" => json!(call.get_quiz(id).await.unwrap()),
        "account/me" => json!(call.profile().await.unwrap()),
        other => panic!("the fixture makes an unknown call: {other}"),
    }
}

/// A later version may add fields to a reply.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter().all(|(key, it)| includes(&now[key], it))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

#[tokio::test]
async fn every_released_format_gives_the_same_replies() {
    for (dump, replies) in FORMATS {
        let folder = TempDir::new().unwrap();
        let database = format!("sqlite://{}/old.db?mode=rwc", folder.path().display());
        let mut connection = SqliteConnection::connect(&database).await.unwrap();
        sqlx::raw_sql(dump).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        let (backend, _) = Backend::start(Config { database, ..Config::default() }).await.unwrap();

        for old in serde_json::from_str::<Vec<Value>>(replies).unwrap() {
            let text = |field: &str| old[field].as_str().unwrap().to_owned();
            let token = Some(text("token"));
            let visitor = Visitor {
                address: Ipv4Addr::LOCALHOST.into(),
                token,
                lang: Lang::En,
                origin: None,
            };
            let call = Call::new(backend.clone(), visitor);
            let reply = ask(&call, &text("call"), text("id")).await;
            if text("call") == "game/results" {
                let past = call.career(None, None).await.unwrap().games.items;
                assert!(past.iter().any(|it| it.game == text("id")), "{past:?}");
            }
            assert!(includes(&reply, &old["reply"]), "{reply}\nwas\n{}", old["reply"]);
        }
    }
}
