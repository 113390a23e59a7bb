//! A database of each released format opens whole. Each `.sql` is a dump of one that its own release
//! wrote, and the `.json` beside it holds what that release replied. Neither may ever be edited.

#![allow(clippy::unwrap_used)]

#[path = "../scratch/mod.rs"]
mod scratch;

mod in_progress;

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use futures::future::BoxFuture;
use scratch::Scratch;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sqlx::migrate::MigrateDatabase;
use sqlx::{Connection, PgConnection, Postgres, SqliteConnection};
use stihia_backend::storage::{Database, back_up, restore};
use stihia_backend::telegram::{GroupAdmins, OutboxAction};
use stihia_backend::{Backend, Call, Clock, Config, Visitor};
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::hook::HookGame;
use stihia_shared::pixel::PixelGame;
use stihia_shared::quiz::record::Record;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;
use tempfile::TempDir;

/// A tournament and a quiz in teams, and then an evening of every other game.
const DUMPS: [(&str, &str); 2] = [
    (include_str!("7.sql"), include_str!("7.json")),
    (include_str!("7-evening.sql"), include_str!("7-evening.json")),
];

struct Everyone;

impl GroupAdmins for Everyone {
    fn has(&self, _: i64, _: UserId) -> BoxFuture<'_, Result<bool, Refusal>> {
        Box::pin(async { Ok(true) })
    }

    fn list(&self, _: i64) -> BoxFuture<'_, Option<Vec<UserId>>> {
        Box::pin(async { None })
    }
}

async fn ask(call: &Call, name: &str, id: String) -> Value {
    match name {
        "game/results" => json!(call.results(id, None, None).await.unwrap()),
        "game/table" => json!(call.table(id, None, None, None).await.unwrap()),
        "game/my-score" => json!(call.my_score(id).await.unwrap()),
        "game/report" => json!(call.report(id).await.unwrap()),
        "game/record" => {
            let path = call.export_record(id).await.unwrap().path;
            let file = call.download(path.trim_start_matches("/files/")).await.unwrap();
            serde_json::from_slice(&axum::body::to_bytes(file.body, usize::MAX).await.unwrap())
                .unwrap()
        }
        "quiz/peek" => json!(call.peek_quiz(id).await.unwrap()),
        "pictures" => json!(hex::encode(call.picture(&id).await.unwrap())),
        "pixel/library" => json!(call.pixel_library(ChatId(id.parse().unwrap())).await.unwrap()),
        "shots" => json!(hex::encode(call.shot(&id).await.unwrap())),
        "quiz/get" => json!(call.get_quiz(id).await.unwrap()),
        "arena/me" => json!(call.arena_me().await.unwrap()),
        "arena/fight" => json!(call.arena_fight(id).await.unwrap()),
        "arena/log" => json!(call.arena_log(id, Some(1)).await.unwrap()),
        "arena/ledger" => json!(call.arena_ledger(None, None).await.unwrap()),
        "arena/factions" => json!(call.arena_factions().await.unwrap()),
        "arena/offers" => json!(call.arena_offers().await.unwrap()),
        "event/get" => json!(call.event_get(id).await.unwrap()),
        "event/info" => json!(call.event_info(id, None, None, None).await.unwrap()),
        "event/stat" => json!(call.event_stat(None, None, None).await.unwrap()),
        "event/estate" => json!(call.event_assets().await.unwrap()),
        "game/teams" => json!(call.teams(id).await.unwrap()),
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

/// Up to format 7 an account's id was its Telegram id.
fn with_new_ids(then: &Value, key: &str, ids: &[(i64, i64)]) -> Value {
    let names_people =
        "id winners random_winner avatar starters teams player target lucky members by whom user";
    match then {
        Value::Object(fields) => {
            fields.iter().map(|(key, it)| (key.clone(), with_new_ids(it, key, ids))).collect()
        }
        Value::Array(items) => items.iter().map(|it| with_new_ids(it, key, ids)).collect(),
        _ if !names_people.split(' ').any(|it| it == key) => then.clone(),
        _ => ids.iter().find(|(old, _)| then == old).map_or(then.clone(), |(_, new)| json!(new)),
    }
}

/// These tables are of running games, where someone who has not answered holds no prize place.
fn forget_provisional_prizes(call: &str, then: &mut Value) {
    let rows = then.get_mut("items").and_then(Value::as_array_mut).filter(|_| call == "game/table");
    for row in rows.into_iter().flatten().filter(|row| row["correct"] == 0) {
        row.as_object_mut().unwrap().remove("prize_place");
    }
}

fn checks_out(record: &Value) -> bool {
    serde_json::from_value::<Record>(record.clone()).unwrap().check(None) == Ok(Vec::new())
}

/// What only the bot reads must still mean the same.
async fn rereads<T: Serialize + DeserializeOwned>(database: &Database, query: &'static str) {
    for stored in sqlx::query_scalar::<_, String>(query).fetch_all(database.pool()).await.unwrap() {
        let read = json!(serde_json::from_str::<T>(&stored).unwrap());
        assert!(includes(&read, &serde_json::from_str(&stored).unwrap()), "{stored}");
    }
}

/// Returns the database's address, and about when it was dumped.
async fn load(dump: &'static str, file: &Path) -> (String, i64) {
    let address = format!("sqlite://{}?mode=rwc", file.display());
    let mut connection = SqliteConnection::connect(&address).await.unwrap();
    sqlx::raw_sql(dump).execute(&mut connection).await.unwrap();
    let latest = sqlx::query_scalar("SELECT MAX(created_at) FROM tokens");
    let dumped_at = latest.fetch_one(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    (address, dumped_at)
}

async fn start(database: String, dumped_at: i64) -> Arc<Backend> {
    // Otherwise its games would time out, and its outbox items be swept away.
    let clock = Clock::default();
    clock.skip(dumped_at - clock.now());
    Backend::start(Config { database, clock, ..Config::default() }).await.unwrap()
}

fn call_with(backend: &Arc<Backend>, token: &str) -> Call {
    let (address, token) = (Ipv4Addr::LOCALHOST.into(), Some(token.into()));
    Call::new(backend.clone(), Visitor { address, token, lang: Lang::En, origin: None })
}

async fn check(database: String, replies: &str, dumped_at: i64) {
    let backend = start(database, dumped_at).await;
    backend.group_admins.get_or_init(|| Arc::new(Everyone));
    let query = sqlx::query_as("SELECT telegram_id, id FROM users WHERE telegram_id IS NOT NULL");
    let ids: Vec<(i64, i64)> = query.fetch_all(backend.database().pool()).await.unwrap();
    for old in serde_json::from_str::<Vec<Value>>(replies).unwrap() {
        let text = |field: &str| old[field].as_str().unwrap().to_owned();
        let call = call_with(&backend, &text("token"));
        let reply = ask(&call, &text("call"), text("id")).await;
        if text("call") == "game/results" {
            let past = call.career(None, None).await.unwrap().games.items;
            assert!(past.iter().any(|it| it.game == text("id")), "{past:?}");
        }
        assert!(old["reply"]["format"].is_null() || checks_out(&reply), "{reply}");
        assert_eq!(with_new_ids(&reply, "", &ids), reply, "a Telegram id is left");
        let mut then = with_new_ids(&old["reply"], "", &ids);
        then.as_object_mut().map(|reply| reply.remove("format"));
        forget_provisional_prizes(&text("call"), &mut then);
        assert!(includes(&reply, &then), "{reply}\nwas\n{then}");
    }
    rereads::<OutboxAction>(backend.database(), "SELECT errand FROM outbox").await;
    rereads::<HookGame>(backend.database(), "SELECT snapshot FROM rooms WHERE kind = 'hook'").await;
    rereads::<PixelGame>(backend.database(), "SELECT snapshot FROM rooms WHERE kind = 'pixel'")
        .await;
    backend.database().close().await;
}

#[tokio::test]
async fn every_released_format_gives_the_same_replies_in_place_and_through_backups() {
    for (dump, replies) in DUMPS {
        let folder = TempDir::new().unwrap();
        let [old, backup] = ["old.db", "backup.db"].map(|name| folder.path().join(name));
        let (in_place, dumped_at) = load(dump, &old).await;

        let [first, second] = [Scratch::new(), Scratch::new()];
        restore(&old, &first.url).await.unwrap();
        back_up(&first.url, &backup).await.unwrap();
        restore(&backup, &second.url).await.unwrap();
        for database in [in_place, second.url.clone()] {
            check(database, replies, dumped_at).await;
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_database_of_format_7_opens_in_place() {
    let database = Scratch::new();
    Postgres::create_database(&database.url).await.unwrap();
    let mut connection = PgConnection::connect(&database.url).await.unwrap();
    sqlx::raw_sql(include_str!("7-evening.postgres.sql")).execute(&mut connection).await.unwrap();
    let latest = sqlx::query_scalar("SELECT MAX(created_at) FROM public.tokens");
    let dumped_at = latest.fetch_one(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    check(database.url.clone(), include_str!("7-evening.json"), dumped_at).await;
}

#[tokio::test]
async fn a_new_database_has_the_tables_and_indexes_of_an_upgraded_one() {
    let folder = TempDir::new().unwrap();
    let (upgraded, _) = load(DUMPS[0].0, &folder.path().join("old.db")).await;
    let mut schemas = Vec::new();
    for address in [upgraded, format!("sqlite://{}", folder.path().join("new.db").display())] {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT json_array(it.name, col.name, col.type, col.[notnull], col.dflt_value, col.pk)
             FROM sqlite_master AS it, pragma_table_info(it.name) AS col
             UNION SELECT json_array(it.name, key.[table], key.[from], key.on_delete)
             FROM sqlite_master AS it, pragma_foreign_key_list(it.name) AS key
             UNION SELECT json_array(name, sql) FROM sqlite_master WHERE type = 'index' ORDER BY 1",
        );
        schemas
            .push(query.fetch_all(Database::open(&address).await.unwrap().pool()).await.unwrap());
    }
    assert!(schemas[0].len() > 200);
    assert_eq!(schemas[0], schemas[1]);
}
