//! A character that plays at random, and follows what the app would.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use stihia_shared::arena::wire::OWN_NEWS_ONLY;
use tokio::time::{sleep, timeout_at};

use super::screen::Screen;
use crate::client::{Line, Member, text};

/// The first waits out the fight's status, and the brawl is whole from the second.
const ROUNDS: u32 = 5;
const ARRIVAL_GAP: Duration = Duration::from_millis(10);

/// Times are in milliseconds.
#[derive(Default)]
pub struct Figures {
    /// Attacks, interventions, aims, answers and surrenders.
    pub moves: Vec<f64>,
    /// How many views the pages fetched and began to follow, and how many the server sent.
    pub fetched: usize,
    pub follows: usize,
    pub told: usize,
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
    pub screen: Screen,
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
            screen: Screen::open(&member).await?,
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

    /// On the map, or else in the fight that it is already in.
    pub async fn wait(&mut self, until: Instant, on_map: bool) -> Result<()> {
        let mut views = vec![island(on_map)];
        let board = self.event.as_ref().filter(|_| on_map);
        views
            .extend(board.map(|event| json!(["event/scoreboard", { "event": event, "limit": 0 }])));
        self.look(views, until).await
    }

    /// Follows an event's page, as a spectator does.
    pub async fn watch(&mut self, event: &str, until: Instant) -> Result<()> {
        let views = vec![
            island(false),
            json!(["event/get", { "event": event }]),
            json!(["event/info", { "event": event, "limit": 10 }]),
        ];
        self.look(views, until).await
    }

    async fn look(&mut self, views: Vec<Value>, until: Instant) -> Result<()> {
        self.screen.show(views).await?;
        while let Ok(view) = timeout_at(until.into(), self.screen.view()).await {
            view?;
        }
        Ok(())
    }

    /// Aims and answers at random in each round, and surrenders after the last. Returns how many
    /// the smaller side had.
    pub async fn fight(&mut self, fight: &str) -> Result<usize> {
        let (mut answered, mut answer_at) = (0, None::<Instant>);
        self.screen.show(vec![island(false), json!(["arena/fight", { "fight": fight }])]).await?;
        let mut view = self.next_view().await?;
        loop {
            if view.round > ROUNDS || view.stage == "over" {
                ensure!(view.round >= ROUNDS, "a fight ended early, so a move was lost");
                // The other side may have gone first.
                let _ = self.make("arena/surrender", json!({ "fight": fight })).await;
                return Ok(view.sides.iter().map(|side| side.members.len()).min().unwrap_or(0));
            }
            if view.stage == "asking" && view.question.is_some() && view.round > answered {
                answered = view.round;
                answer_at = Some(
                    Instant::now() + Duration::from_secs_f64(self.chance.random_range(0.5..8.0)),
                );
            }
            let next = match answer_at {
                Some(time) => timeout_at(time.into(), self.next_view()).await.ok(),
                None => Some(self.next_view().await),
            };
            if let Some(next) = next {
                view = next?;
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

    async fn next_view(&mut self) -> Result<Fight> {
        #[derive(Deserialize)]
        struct Reply {
            ok: Fight,
        }
        loop {
            let (name, json) = self.screen.view().await?;
            if name == "arena/fight" {
                return Ok(serde_json::from_str::<Reply>(&json)?.ok);
            }
        }
    }

    pub async fn attack(&mut self, victim: i64) -> Result<String> {
        text(&self.make("arena/attack", json!({ "user": victim })).await?, "fight")
    }
}

fn island(on_map: bool) -> Value {
    if on_map { json!(["arena/island", {}]) } else { json!(["arena/island", {}, OWN_NEWS_ONLY]) }
}
