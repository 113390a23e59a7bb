//! What takes minutes or days, on a clock that the test moves. The rest is tested from outside.

#![allow(clippy::unwrap_used)]

#[path = "../../backend/tests/scratch/mod.rs"]
mod scratch;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::Path;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use stihia_backend::telegram::{OutboxAction, OutboxItem, Post, Priority};
use stihia_backend::{Backend, Config};
use stihia_bot::Settings;
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;

/// Writes the outbox items, starts the bot `downtime` later, and returns the texts that it sends and the
/// users that it mutes.
async fn after(downtime: Millis, items: impl FnOnce(Millis) -> Vec<OutboxItem>) -> Vec<Value> {
    let scratch = scratch::Scratch::new();
    let database = scratch.url.clone();
    let backend = Backend::start(Config { database, ..Config::default() }).await.unwrap();
    let (clock, database) = (&backend.config().clock, backend.database());
    let statements = items(clock.now()).into_iter().flat_map(|item| item.write(clock.now()));
    database.commit(statements.collect()).await.unwrap();
    clock.skip(downtime);

    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let telegram = async move |Path(method): Path<String>, Json(parameters): Json<Value>| {
        let result = match method.as_str() {
            "getMe" => json!({"id": 1, "is_bot": true, "first_name": "Bot", "username": "a_bot"}),
            "getUpdates" => json!([]),
            "getChatMember" => json!({"status": "member"}),
            "sendMessage" | "restrictChatMember" => {
                log.lock()
                    .unwrap()
                    .extend(parameters.get("text").or(parameters.get("user_id")).cloned());
                json!({"message_id": 1})
            }
            _ => json!(true),
        };
        Json(json!({"ok": true, "result": result}))
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let api_url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    tokio::spawn(
        axum::serve(listener, Router::new().route("/bot1:key/{method}", post(telegram)))
            .into_future(),
    );
    let _running = stihia_bot::start(
        backend.clone(),
        Settings { token: "1:key".into(), api_url, webhook: None, ffmpeg: "ffmpeg".into() },
    )
    .unwrap();

    let emptied = async {
        while sqlx::query("SELECT 1 FROM outbox")
            .fetch_optional(database.pool())
            .await
            .unwrap()
            .is_some()
        {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(120), emptied).await.expect("the outbox is stuck");
    seen.lock().unwrap().clone()
}

#[tokio::test]
async fn results_go_first_and_last_longest() {
    let items = |_| {
        let item = |priority| Post::new(|_| format!("{priority:?}")).to(ChatId(-1), priority);
        [Priority::Frame, Priority::Reply, Priority::News].map(item).into()
    };
    assert_eq!(after(-DAY, items).await, ["News", "Reply", "Frame"]);
    assert_eq!(after(MINUTE, items).await, ["News", "Reply"]);
    assert_eq!(after(DAY - 10 * MINUTE, items).await, ["News"]);
    assert_eq!(after(DAY, items).await, [""; 0]);
}

#[tokio::test]
async fn a_mute_that_was_left_waiting_is_sent_only_with_a_minute_to_run() {
    let mute = |now| {
        let action = OutboxAction::Job(
            json!({"hook_mute": {"attempt": 1, "user": 7, "until": now + 5 * MINUTE}}),
        );
        vec![OutboxItem::new(ChatId(-1), Priority::Job, action)]
    };
    assert_eq!(after(MINUTE, mute).await, [7]);
    for downtime in [241_000, 280_000, DAY] {
        assert_eq!(after(downtime, mute).await, [0; 0]);
    }
}

#[tokio::test]
async fn a_job_that_cannot_be_done_expires() {
    let items = |_| {
        let job = OutboxItem::new(
            ChatId(-1),
            Priority::Job,
            OutboxAction::MentionWinners { game: "gone".into() },
        );
        vec![job, Post::new(|_| "Too late").to(ChatId(-1), Priority::News)]
    };
    assert_eq!(after(DAY, items).await, [""; 0]);
}
