//! A character that plays at random, and fetches what the app would.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use stihia_shared::arena::wire::News;
use tokio::time::{sleep, sleep_until, timeout_at};

use crate::client::{Line, Member, text};
use crate::figures::timed;
use crate::socket::Socket;

/// The first waits out the fight's status, and the brawl is whole from the second.
const ROUNDS: u32 = 5;
const ARRIVAL_GAP: Duration = Duration::from_millis(10);

/// Times are in milliseconds.
#[derive(Default)]
pub struct Figures {
    /// Attacks, interventions, aims, answers and surrenders.
    pub moves: Vec<f64>,
    pub fetches: Vec<f64>,
}

#[derive(Deserialize)]
struct Fight {
    round: u32,
    stage: String,
    question: Option<IgnoredAny>,
    sides: [Side; 2],
}

#[derive(Deserialize)]
struct Side {
    members: Vec<i64>,
}

pub struct Fighter {
    pub member: Member,
    socket: Socket,
    pub id: i64,
    /// 0 for the attackers.
    pub side: usize,
    /// In whose tournament it plays.
    pub event: Option<String>,
    pub chance: SmallRng,
    pub figures: Figures,
}

impl Fighter {
    pub async fn land(address: SocketAddr, number: usize) -> Result<Self> {
        sleep(ARRIVAL_GAP * number as u32).await;
        let (side, line) = (number % 2, Line::new(address));
        let member = Member::sign_in(line, &format!("Боец {number}"), "").await?;
        let faction = ["FIRE", "WATER"][side];
        let entered: Value = member.ask("arena/enter", json!({ "faction": faction })).await?;
        Ok(Self {
            socket: Socket::open(&member, json!({ "arena": true })).await?,
            id: serde_json::from_value(entered["id"].clone())?,
            chance: SmallRng::seed_from_u64(number as u64),
            figures: Figures::default(),
            event: None,
            member,
            side,
        })
    }

    pub async fn make(&mut self, name: &str, body: Value) -> Result<Value> {
        let start = Instant::now();
        let reply = self.member.ask(name, body).await?;
        self.figures.moves.push(start.elapsed().as_secs_f64() * 1_000.0);
        Ok(reply)
    }

    /// Keeps its socket alive meanwhile. With `on_map` it follows the island, as that page does.
    pub async fn wait(&mut self, until: Instant, on_map: bool) -> Result<()> {
        loop {
            let news = tokio::select! {
                () = sleep_until(until.into()) => return Ok(()),
                news = self.socket.event() => news?,
            };
            if on_map && matches!(news, News::Island) {
                self.fetch("arena/island", json!({})).await?;
                if let Some(event) = self.event.clone() {
                    self.fetch("event/scoreboard", json!({ "event": event, "limit": 0 })).await?;
                }
            }
        }
    }

    async fn fetch(&mut self, name: &str, body: Value) -> Result<()> {
        self.figures.fetches.push(timed(self.member.call(name, body)).await?);
        Ok(())
    }

    /// Follows an event's page, as a spectator does.
    pub async fn watch(&mut self, event: &str, until: Instant) -> Result<()> {
        while let Ok(news) = timeout_at(until.into(), self.socket.event()).await {
            if matches!(news?, News::Island) {
                self.fetch("event/get", json!({ "event": event })).await?;
                self.fetch("event/info", json!({ "event": event, "limit": 10 })).await?;
            }
        }
        Ok(())
    }

    /// Aims and answers at random in each round, and surrenders after the last. Returns how many
    /// the smaller side had.
    pub async fn fight(&mut self, fight: &str) -> Result<usize> {
        let (mut answered, mut answer_at) = (0, None::<Instant>);
        loop {
            let start = Instant::now();
            let view: Fight = self.member.ask("arena/fight", json!({ "fight": fight })).await?;
            self.figures.fetches.push(start.elapsed().as_secs_f64() * 1_000.0);
            if view.round > ROUNDS || view.stage == "over" {
                ensure!(view.round >= ROUNDS, "a fight ended early, so a move was lost");
                // The other side may have gone first.
                let _ = self.make("arena/surrender", json!({ "fight": fight })).await;
                return Ok(view.sides.iter().map(|side| side.members.len()).min().unwrap_or(0));
            }
            if view.stage == "asking" && view.question.is_some() && view.round > answered {
                answered = view.round;
                answer_at =
                    Some(start + Duration::from_secs_f64(self.chance.random_range(0.5..8.0)));
            }
            if self.news_before(answer_at).await? {
                continue;
            }
            let enemies = &view.sides[1 - self.side].members;
            let target = enemies[self.chance.random_range(0..enemies.len())];
            // The target may have fallen, which is a refusal and not a failure.
            let _ = self.make("arena/aim", json!({ "fight": fight, "target": target })).await;
            let options = [self.chance.random_range(0..4)];
            self.make(
                "arena/answer",
                json!({ "fight": fight, "round": answered, "options": options }),
            )
            .await?;
            answer_at = None;
        }
    }

    /// Whether news of its fight came before that time.
    async fn news_before(&mut self, time: Option<Instant>) -> Result<bool> {
        loop {
            let news = tokio::select! {
                () = sleep_until(time.unwrap_or_else(Instant::now).into()), if time.is_some() => return Ok(false),
                news = self.socket.event() => news?,
            };
            match news {
                News::Fight { .. } => return Ok(true),
                News::Character => self.fetch("arena/island", json!({})).await?,
                News::Island => {}
            }
        }
    }

    pub async fn attack(&mut self, victim: i64) -> Result<String> {
        text(&self.make("arena/attack", json!({ "user": victim })).await?, "fight")
    }
}
