//! The same game on Fuiz, an open quiz server that stores nothing, to measure against.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result};
use futures::future::try_join_all;
use futures::{SinkExt, StreamExt};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::client::{Line, connect, text};
use crate::plan::{OPTIONS, Plan, QUESTION};

/// Its room of 1,000 counts the host.
const MAX_PLAYERS: usize = 999;

struct Watcher(WebSocketStream<TcpStream>);

impl Watcher {
    async fn open(address: SocketAddr, game: &str, greeting: Value) -> Result<Self> {
        let url = format!("ws://{address}/watch/{game}/none");
        let mut watcher = Self(client_async(url, connect(address).await?).await?.0);
        watcher.say(json!({ "Ghost": greeting })).await?;
        Ok(watcher)
    }

    async fn say(&mut self, message: Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    /// Reading also answers pings.
    async fn read(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("Fuiz closed a socket")?? {
                return Ok(text);
            }
        }
    }

    /// Reads up to the message that has this key, or one that begins so, and returns it.
    async fn until(&mut self, key: &str) -> Result<Utf8Bytes> {
        loop {
            let text = self.read().await?;
            if text.contains(&format!("\"{key}")) {
                return Ok(text);
            }
        }
    }

    /// Keeps reading while it waits.
    async fn during<T>(&mut self, wait: impl Future<Output = T>) -> Result<T> {
        let mut wait = pin!(wait);
        loop {
            tokio::select! {
                done = &mut wait => return Ok(done),
                read = self.read() => drop(read?),
            }
        }
    }
}

pub async fn play(address: SocketAddr, plan: Plan) -> Result<()> {
    let option = |(place, text)| json!({ "correct": place == 0, "content": { "Text": text } });
    let slide = json!({ "MultipleChoice": {
        "title": QUESTION,
        "answers": Vec::from_iter(OPTIONS.into_iter().enumerate().map(option)),
        "introduce_slide": 0,
        "introduce_question": 0,
        "time_limit": 20_000,
        "points_awarded": 1_000,
    }});
    let quiz = json!({
        "config": { "title": "Озёра", "slides": vec![slide; plan.questions] },
        "options": { "show_answers": true, "no_leaderboard": false },
    });
    let created: Value = Line::new(address).post("/add", "", &quiz).await?;
    let game = text(&created, "game_id")?;
    let host = Watcher::open(address, &game, json!({ "ClaimId": created["watcher_id"] })).await?;
    let (count, (progress, steps)) = (plan.players.min(MAX_PLAYERS), mpsc::unbounded_channel());
    let players = (0..count).map(|number| player(address, &game, number, plan, progress.clone()));
    tokio::try_join!(try_join_all(players), lead(host, count, plan, steps)).map(drop)
}

async fn lead(
    mut host: Watcher,
    players: usize,
    plan: Plan,
    mut steps: mpsc::UnboundedReceiver<()>,
) -> Result<Watcher> {
    let next = |screen| json!({ "Host": { "Next": screen } });
    let mut everyone = async || {
        for _ in 0..players {
            steps.recv().await;
        }
    };
    host.during(everyone()).await?;
    host.say(next(json!("Lobby"))).await?;
    for index in 0..plan.questions {
        host.until("AnswersResults").await?;
        let results = json!({ "MultipleChoice": { "index": index, "phase": "AnswersResults" } });
        host.say(next(json!({ "Slide": results }))).await?;
        host.during(everyone()).await?;
        host.during(sleep(plan.talk())).await?;
        host.say(next(json!({ "Leaderboard": { "index": index } }))).await?;
    }
    Ok(host)
}

/// Says on `progress` when it has joined, and when it has learnt each score.
async fn player(
    address: SocketAddr,
    game: &str,
    number: usize,
    plan: Plan,
    progress: mpsc::UnboundedSender<()>,
) -> Result<Watcher> {
    let mut chance = SmallRng::seed_from_u64(number as u64);
    sleep(plan.arrival_gap * number as u32).await;
    let mut me = Watcher::open(address, game, json!("DemandId")).await?;
    me.until("NameChoose").await?;
    // Its filter takes some numbers for rude words.
    for suffix in (number..).step_by(plan.players + 1) {
        me.say(json!({ "Unassigned": { "NameRequest": format!("Игрок {suffix}") } })).await?;
        if me.until("Name").await?.contains("NameAssign") {
            break;
        }
    }
    progress.send(())?;
    for _ in 0..plan.questions {
        me.until("AnswersAnnouncement").await?;
        me.during(sleep(Duration::from_secs_f64(plan.reaction(&mut chance)))).await?;
        me.say(json!({ "Player": { "IndexAnswer": chance.random_range(0..4) } })).await?;
        me.until("Score").await?;
        progress.send(())?;
    }
    me.until("Summary").await?;
    Ok(me)
}
